"""spaCy's DocBin files as a source."""

import zlib
from collections.abc import Iterator

from ..sources.article import Article, Link
from ..sources.chunks import Chunk
from ..sources.malformed import Malformed

_NO_ENTITY_ID = "NIL"  # written by spaCy's entity linker


def parse_docbin(chunk: Chunk) -> Iterator[Article | Malformed]:
    """Yield an article for each Doc, with its sentences, and its entities as typed links."""
    from spacy.tokens import DocBin
    from spacy.vocab import Vocab

    try:
        for index, doc in enumerate(DocBin().from_bytes(chunk.data).get_docs(Vocab()), 1):
            sentences = doc.sents if doc.has_annotation("SENT_START") else ()
            yield Article(
                text=doc.text,
                title=f"{chunk.name} {index}",
                links=[
                    Link(ent.start_char, ent.end_char, _get_entity_id(ent.kb_id_), ent.label_)
                    for ent in doc.ents
                ],
                sents=[(sentence.start_char, sentence.end_char) for sentence in sentences],
            )
    except (ValueError, KeyError, TypeError, zlib.error):
        yield Malformed(0, "not a spaCy DocBin file")


def _get_entity_id(kb_id: str) -> str:
    return "" if kb_id == _NO_ENTITY_ID else kb_id
