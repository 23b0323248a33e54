"""Visualizes a Doc's entities and relations in the style of displaCy."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from spacy.tokens import Doc

from ..annotations.mentions import Mention, get_mentions
from ..annotations.metadata import get_metadata
from ..annotations.relations import RelationRecord, get_relation_records
from ..annotations.sentences import get_boundaries
from ..errors import DistsupError
from ..extraction.evidence import find_sentence_index, get_sentence_offsets
from ..files import write_atomically
from .arc_layout import Cell, Line, lay_out_sentence
from .html import render_template

COLOR_COUNT = 8  # the classes `color-0` to `color-7` of doc.css


class Rendering(str):
    """A complete HTML page. Jupyter displays `fragment`, its body, inline."""

    fragment: str

    def _repr_html_(self) -> str:
        return self.fragment


class _Paragraph(NamedTuple):
    heading: str
    lines: list[Line]


def render(doc: Doc, path: str | Path | None = None, *, attribute: str = "relations") -> Rendering:
    """Draw each relation of `doc` as an arc over its best evidence sentence.

    Args:
        path: A file to write the page to.
        attribute: The name of the Doc extension that holds the relations.
    """
    if not isinstance(doc, Doc):
        raise DistsupError(
            f"render takes one Doc, not a {type(doc).__name__}. Join several with `Doc.from_docs`, "
            "or convert a Span with `Span.as_doc(copy_user_data=True)`."
        )
    relations = get_relation_records(doc, attribute)
    mentions, metadata = get_mentions(doc), get_metadata(doc)
    variables = {
        "title": metadata.id or metadata.title,
        "lang": doc.lang_,
        "direction": doc.vocab.writing_system.get("direction", "ltr"),
        "paragraphs": _lay_out_paragraphs(doc, mentions, relations),
        "entity_count": len({mention.id for mention in mentions}),
        "relation_count": len(relations),
        "has_zero_subject": any(record.evidence[0].implicit for record in relations),
        "get_color_index": lambda entity_type: crc32(entity_type.encode()) % COLOR_COUNT,
    }
    fragment = render_template("doc.html", **variables)
    rendering = Rendering(render_template("doc_page.html", fragment=fragment, **variables))
    rendering.fragment = fragment
    if path is not None:
        with write_atomically(Path(path)) as temporary_path:
            temporary_path.write_text(rendering, "utf-8")
    return rendering


def _lay_out_paragraphs(
    doc: Doc, mentions: list[Mention], relations: list[RelationRecord]
) -> list[_Paragraph]:
    text, offsets = doc.text, get_sentence_offsets(doc)
    paragraph_offsets = {doc[token_index].idx for token_index in get_boundaries(doc)[1].tolist()}
    headings = {
        find_sentence_index(offsets, start): title for start, title in get_metadata(doc).sections
    }
    mentions_by_sentence, relations_by_sentence = defaultdict(list), defaultdict(list)
    for mention in mentions:
        mentions_by_sentence[find_sentence_index(offsets, mention.start)].append(mention)
    for record in relations:
        tail_start = record.evidence[0].tail[0]
        relations_by_sentence[find_sentence_index(offsets, tail_start)].append(record)
    paragraphs: list[_Paragraph] = []
    for index, (start, end) in enumerate(pairwise([*offsets, len(text)])):
        if start in paragraph_offsets:
            paragraphs.append(_Paragraph(headings.get(index, ""), []))
        records = relations_by_sentence[index]
        visible_mentions = _drop_overlapping_mentions(mentions_by_sentence[index], records)
        cells = list(_create_cells(text, start, end, visible_mentions))
        lines = lay_out_sentence(cells, records, text) if records else [Line(cells)]
        paragraphs[-1].lines.extend(lines)
    return paragraphs


def _drop_overlapping_mentions(
    mentions: list[Mention], relations: list[RelationRecord]
) -> list[Mention]:
    """Resolve overlaps in favor of a relation's tail, then its head, then the longest mention."""
    tails = {(record.evidence[0].tail, record.tail_id) for record in relations}
    heads = {(record.evidence[0].head, record.head_id) for record in relations}

    def get_sort_key(mention: Mention) -> tuple[bool, bool, int]:
        argument = (mention.start, mention.end), mention.id
        return argument not in tails, argument not in heads, mention.start - mention.end

    selected, covered_offsets = [], set[int]()
    for mention in sorted(mentions, key=get_sort_key):
        if covered_offsets.isdisjoint(offsets := range(mention.start, mention.end)):
            covered_offsets.update(offsets)
            selected.append(mention)
    return sorted(selected)


def _create_cells(text: str, start: int, end: int, mentions: list[Mention]) -> Iterator[Cell]:
    cursor = start
    for mention in mentions:
        if cursor < mention.start:
            yield Cell(text[cursor : mention.start])
        entity_type = mention.type or ("date" if mention.origin == "value" else "")
        mention_text = text[mention.start : min(mention.end, end)]
        yield Cell(mention_text, "entity", mention.id, entity_type, (mention.start, mention.end))
        cursor = mention.end
    if cursor < end:
        yield Cell(text[cursor:end])
