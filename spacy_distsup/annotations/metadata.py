"""The metadata of the article that a Doc was made from."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.tokens import Doc

from ..sources.article import Article
from ..sources.json_records import parse_record
from . import user_data
from .sentences import set_sentences
from .tokenization import tokenize_text

KEY = "distsup_page"


class DocumentMetadata(NamedTuple):
    """Saved in `Doc.user_data` as a plain tuple, so the field order is fixed."""

    id: str = ""  # the entity that the document is about, if any
    title: str = ""
    names: Sequence[str] = ()  # of that entity
    links: Sequence[tuple[int, int, str, str]] = ()  # start, end, id and type
    fully_linked: bool = False
    sections: Sequence[tuple[int, str]] = ()  # start and title
    has_record_id: bool = False  # the linker clears `id` unless it is one of the KB's entities


def make_doc(nlp: Language, article: Article | dict[str, Any]) -> Doc:
    """Tokenize an article, and store its title, links and sections on the Doc, as in training.

    Args:
        article: An `Article`, or a dict with the fields of a JSONL record.
    """
    if not isinstance(article, Article):
        article = parse_record(article)
    doc = tokenize_text(nlp, article.text)
    if article.sents:
        set_sentences(doc, [start for start, _ in article.sents])
    metadata = DocumentMetadata(
        id=article.id,
        title=article.title,
        names=list(article.names),
        links=list(_strip_links(article)),
        fully_linked=article.fully_linked,
        sections=[(start, title) for start, title in article.sections],
        has_record_id=article.has_record_id,
    )
    set_metadata(doc, metadata)
    return doc


def set_metadata(doc: Doc, metadata: DocumentMetadata) -> None:
    """Replace the Doc's metadata."""
    user_data.set_user_data(doc, KEY, tuple(metadata))


def get_metadata(doc: Doc) -> DocumentMetadata:
    """Return the Doc's metadata. After `Doc.from_docs`, `id` is set only if all parts agree."""
    parts = [
        (offset, DocumentMetadata(*record)) for offset, record in user_data.get_user_data(doc, KEY)
    ]
    if not parts:
        return DocumentMetadata()
    if len(parts) == 1 and parts[0][0] == 0:
        return parts[0][1]
    records = [part for _, part in parts]
    entity = _get_common_value({part.id for part in records})
    title = _get_common_value({part.title for part in records})
    names = dict.fromkeys(name for part in records for name in part.names if entity or title)
    links = [
        (offset + start, offset + end, target, label)
        for offset, part in parts
        for start, end, target, label in part.links
    ]
    sections = [(offset + start, name) for offset, part in parts for start, name in part.sections]
    fully_linked = parts[0][0] == 0 and all(part.fully_linked for part in records)
    has_record_id = all(part.has_record_id for part in records)
    return DocumentMetadata(
        entity, title, list(names), links, fully_linked, sections, has_record_id
    )


def _strip_links(article: Article) -> Iterator[tuple[int, int, str, str]]:
    """Yield the links without surrounding whitespace, except those that have nothing else."""
    for start, end, entity, label in article.links:
        anchor = article.text[start:end]
        if name := anchor.strip():
            start += anchor.index(name)
            yield start, start + len(name), entity, label


def _get_common_value(values: set[str]) -> str:
    return values.pop() if len(values) == 1 else ""
