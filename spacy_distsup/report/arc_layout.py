"""Lays out a sentence as lines of text and entity cells, with relation arcs above them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple
from unicodedata import east_asian_width

from ..annotations.relations import CharSpan, RelationRecord
from ..extraction.evidence import format_entity

LINE_WIDTH = 112  # in half-width characters
ENTITY_PADDING = 3
# Chinese and Japanese text may break after any character.
_UNBREAKABLE_RUN = re.compile(r"[^\s\u3040-\u9fff]{1,30}\s*|\s+|.")

# The last two are placeholders for an argument that has no mention on the line.
type CellKind = Literal["text", "entity", "zero-subject", "off-line"]


class Cell(NamedTuple):
    """A run of text, an entity mention or a placeholder. `kind` is also its CSS class."""

    text: str
    kind: CellKind = "text"
    entity_id: str = ""
    entity_type: str = ""
    char_span: CharSpan | None = None


class Arc(NamedTuple):
    """The relations between two cells of a line, as (label, score). Level 1 is the lowest."""

    head_index: int
    tail_index: int
    level: int
    labels: list[tuple[str, float]]


@dataclass
class Line:
    """A row of cells. A line without arcs is inline text, which the browser wraps."""

    cells: list[Cell]
    arcs: list[Arc] = field(default_factory=list)


def lay_out_sentence(
    cells: Sequence[Cell], relations: Sequence[RelationRecord], text: str
) -> Iterator[Line]:
    """Wrap `cells` into lines, and draw each relation on the line of its tail.

    Args:
        relations: At least one relation whose tail is in the sentence.
        text: The text of the whole Doc.
    """
    pending = sorted(relations, key=lambda record: record.evidence[0].tail, reverse=True)
    placeholder_width = max(_measure_width(record.head_id) for record in relations)
    lines = list(_wrap_cells(cells, LINE_WIDTH - min(placeholder_width, LINE_WIDTH // 3)))
    for line in lines:
        line_end = max((cell.char_span[1] for cell in line if cell.char_span), default=0)
        line_relations = []
        while pending and (pending[-1].evidence[0].tail[0] < line_end or line is lines[-1]):
            line_relations.append(pending.pop())
        yield _create_line(line, line_relations, text)


def _wrap_cells(cells: Sequence[Cell], max_width: int) -> Iterator[list[Cell]]:
    line: list[Cell] = []
    line_width = 0
    for cell in cells:
        is_text = cell.kind == "text"
        padding = 0 if is_text else ENTITY_PADDING + len(cell.entity_type) * 3 // 4
        for word in _UNBREAKABLE_RUN.findall(cell.text) if is_text else [cell.text]:
            word_width = _measure_width(word) + padding
            if line and line_width + word_width > max_width and any(map(str.isalnum, word)):
                yield line
                line, line_width = [], 0
            line_width += word_width
            if is_text and line and line[-1].kind == "text":
                word = line.pop().text + word
            line.append(cell._replace(text=word))
    if line:
        yield line


def _create_line(cells: list[Cell], relations: list[RelationRecord], text: str) -> Line:
    mention_cells = {(cell.char_span, cell.entity_id): cell for cell in cells}
    head_placeholders: dict[str, Cell] = {}
    tail_placeholders: dict[str, Cell] = {}

    def get_cell(
        entity_id: str, span: CharSpan | None, kind: CellKind, placeholders: dict[str, Cell]
    ) -> Cell:
        if cell := mention_cells.get((span, entity_id)):
            return cell
        name = format_entity(entity_id, text[slice(*span)] if span else "")
        return placeholders.setdefault(entity_id, Cell(name, kind, entity_id))

    labels_by_pair: dict[tuple[Cell, Cell], list[tuple[str, float]]] = {}
    for head_id, label, tail_id, score, (evidence, *_), _ in relations:
        head_kind: CellKind = "zero-subject" if evidence.implicit else "off-line"
        head = get_cell(head_id, evidence.head, head_kind, head_placeholders)
        tail = get_cell(tail_id, evidence.tail, "off-line", tail_placeholders)
        labels_by_pair.setdefault((head, tail), []).append((label, score))
    line = Line([*head_placeholders.values(), *cells, *tail_placeholders.values()])
    arcs = [
        Arc(line.cells.index(head), line.cells.index(tail), 0, labels)
        for (head, tail), labels in labels_by_pair.items()
    ]
    for arc in sorted(arcs, key=lambda arc: abs(arc.head_index - arc.tail_index)):
        occupied_levels = (other.level for other in line.arcs if _do_arcs_overlap(arc, other))
        line.arcs.append(arc._replace(level=max(occupied_levels, default=0) + 1))
    return line


def _do_arcs_overlap(first: Arc, second: Arc) -> bool:
    first_start, first_end = sorted((first.head_index, first.tail_index))
    second_start, second_end = sorted((second.head_index, second.tail_index))
    return first_start < second_end and second_start < first_end


def _measure_width(text: str) -> int:
    return sum(2 if east_asian_width(character) == "W" else 1 for character in text)
