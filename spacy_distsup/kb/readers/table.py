"""KB tables: CSV files, TSV files and spreadsheets."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ...errors import DistsupError
from ...sources.malformed import Malformed
from ...tables import Table, read_tables
from ..records import (
    AliasRecord,
    FactRecord,
    IgnoredRecord,
    KbRecord,
    Note,
    TypeRecord,
    decode_url_title,
    normalize_id,
)
from .cells import (
    MISSING_VALUES,
    SEPARATOR_PATTERN,
    UNAMBIGUOUS_SEPARATOR_PATTERN,
    split_cell,
    unescape_cell,
)
from .review import is_review_header, read_review_table
from .spreadsheet_dates import CellKind, DateColumn
from .table_layout import TableLayout, find_layout, is_long_header

_SPECIAL_CELL_PATTERN = re.compile(r"^'|[|;\n]")
_DATE_MESSAGES = {
    CellKind.DAY_NUMBER: "skipped spreadsheet day numbers (use YYYY-MM-DD)",
    CellKind.POSSIBLE_DAY_NUMBER: "numbers read as entities (if day numbers, use YYYY-MM-DD)",
}


def read_table_file(path: Path, lang: str, encoding: str) -> Iterator[KbRecord | Malformed]:
    """Yield the records of each table in a file.

    A sheet whose layout is unknown is skipped with a note, unless no sheet can be read.
    """
    errors, table_count = [], 0
    for table in read_tables(path, is_long_header, encoding):
        table_count += 1
        if table.header and is_review_header(table.header[1]):
            yield from _read_reviewed_facts(table, lang)
            continue
        try:
            layout = find_layout(table)
        except DistsupError as error:
            errors.append(error)
            yield Note(f"skipped sheet {table.sheet_name!r}: {error}")
        else:
            yield from _TableReader(table, layout, lang).read_records()
    if errors and len(errors) == table_count:
        raise errors[0]


def _read_reviewed_facts(table: Table, lang: str) -> Iterator[KbRecord]:
    """Yield the facts that are marked correct, or all facts if no row is marked."""
    rows = read_review_table(table, lang, include_unmarked=True)
    has_marks = any(row.is_correct is not None for row in rows)
    for row in rows:
        if row.is_correct or not has_marks:
            yield FactRecord(*row.fact, row.is_date)
        else:
            reason = "unmarked rows" if row.is_correct is None else "rows marked incorrect"
            yield Note(f"skipped {reason}", table.describe_row(row.line))
            yield IgnoredRecord()


class _TableReader:
    """Converts the rows of one table. Facts whose tail may be a date are yielded last."""

    def __init__(self, table: Table, layout: TableLayout, lang: str) -> None:
        self._table = table
        self._layout = layout
        self._lang = lang
        self._date_columns: dict[str, DateColumn] = {}
        self._buffered_heads: dict[str, dict[str, list[str]]] = defaultdict(dict)
        self._has_url_titles = _has_url_titles(table, layout)

    def read_records(self) -> Iterator[KbRecord | Malformed]:
        layout, delimiter = self._layout, self._table.delimiter
        head_column = layout.roles["head"]
        relation_column, tail_column = layout.roles.get("relation"), layout.roles.get("tail", 0)
        if layout.note:
            yield Note(layout.note)
        for line, cells in self._table.iter_body():
            if len(cells) < layout.width:
                cells = cells + [""] * (layout.width - len(cells))
            elif delimiter and any(cells[layout.width :]):
                yield Malformed(line, f"too many cells; quote a name that contains {delimiter!r}")
                continue
            head = cells[head_column]
            if layout.attribute_columns:
                yield from self._read_attributes(cells)
            if relation_column is not None:
                relation, tail = cells[relation_column], cells[tail_column]
                if relation or tail or not layout.attribute_columns:
                    yield from self._read_facts(head, relation, tail, line)
            elif layout.relation_columns:
                for index, relation in layout.relation_columns.items():
                    if cells[index]:
                        yield from self._read_facts(head, relation, cells[index], line)
            elif head not in MISSING_VALUES:
                yield AliasRecord(id := self._parse_id(head), id)
        yield from self._flush_dates()

    def _read_attributes(self, cells: list[str]) -> Iterator[KbRecord]:
        for entity_column, attribute, value_column in self._layout.attribute_columns:
            if cells[entity_column] not in MISSING_VALUES:
                id = self._parse_id(cells[entity_column])
                for value in map(normalize_id, split_cell(cells[value_column], SEPARATOR_PATTERN)):
                    yield TypeRecord(id, value) if attribute == "type" else AliasRecord(id, value)

    def _read_facts(
        self, head: str, relation: str, cell: str, line: int
    ) -> Iterator[KbRecord | Malformed]:
        if not head or not relation:
            yield self._create_malformed(line, "no relation" if head else "no head")
            return
        if head in MISSING_VALUES or relation in MISSING_VALUES or cell in MISSING_VALUES:
            value = next(text for text in (cell, head, relation) if text in MISSING_VALUES)
            yield self._create_note("skipped missing values", line, value)
            yield IgnoredRecord()
            return
        tails = [cell]
        if _SPECIAL_CELL_PATTERN.search(text := f"{cell}{relation}{head}"):
            if self._spans_rows(text):
                yield Malformed(line, "a quote is not closed on its line")
                return
            tails = split_cell(cell, UNAMBIGUOUS_SEPARATOR_PATTERN)
            if len(tails) > 1:
                tails = [tail for tail in tails if tail not in MISSING_VALUES]
            yield from self._report_lists(head, cell, len(tails), line)
        head, relation = self._parse_id(head), normalize_id(unescape_cell(relation))
        if (dates := self._date_columns.get(relation)) is None:
            dates = DateColumn(relation, self._lang, self._table.describe_row)
            self._date_columns[relation] = dates
        for tail in map(normalize_id, tails):
            tail = decode_url_title(tail) if self._has_url_titles else tail
            if dates.add_cell(tail, line):
                self._buffered_heads[relation].setdefault(tail, []).append(head)
            else:
                yield FactRecord(head, relation, tail)

    def _spans_rows(self, text: str) -> bool:
        """Return whether a multi-line cell contains a whole row, due to a stray quote."""
        delimiter = self._table.delimiter
        lines = text.split("\n") if delimiter and "\n" in text else []
        return any(line.count(delimiter) >= 2 for line in lines)

    def _report_lists(self, head: str, tail: str, tail_count: int, line: int) -> Iterator[Note]:
        if tail_count > 1:
            yield self._create_note("cells split into several tails", line, tail)
        for cell in [head] if tail_count > 1 else [head, tail]:
            if re.search("[|;]", cell) and unescape_cell(cell) == cell:
                yield self._create_note("cells with ; or | read as one name", line, cell)

    def _flush_dates(self) -> Iterator[KbRecord | Malformed]:
        for relation, heads_by_tail in self._buffered_heads.items():
            for cell, line, kind, value in self._date_columns[relation].resolve_cells():
                for head in heads_by_tail[cell]:
                    if kind is CellKind.INVALID_DATE:
                        yield self._create_malformed(line, f"{cell!r} is not a valid date")
                        continue
                    if kind in _DATE_MESSAGES:
                        yield self._create_note(_DATE_MESSAGES[kind], line, cell)
                    if kind is CellKind.DAY_NUMBER:
                        yield IgnoredRecord()
                    else:
                        yield FactRecord(head, relation, value, kind is CellKind.DATE)

    def _parse_id(self, cell: str) -> str:
        id = normalize_id(unescape_cell(cell))
        return decode_url_title(id) if self._has_url_titles else id

    def _create_note(self, message: str, line: int, cell: str) -> Note:
        return Note(message, f"{self._table.describe_row(line)}: {cell[:80]!r}")

    def _create_malformed(self, line: int, reason: str) -> Malformed:
        sheet_name = self._table.sheet_name
        return Malformed(line, f"{reason} (sheet {sheet_name!r})" if sheet_name else reason)


def _has_url_titles(table: Table, layout: TableLayout) -> bool:
    """Return whether the IDs are page titles in URL form: capitalized, with _ and no space."""
    head_column = layout.roles["head"]
    tail_columns = [layout.roles["tail"]] if "tail" in layout.roles else layout.relation_columns
    ids: list[str] = []
    for _, cells in table.iter_body(sample_only=True):
        row_ids = [cells[i] for i in (head_column, *tail_columns) if i < len(cells) and cells[i]]
        if len(row_ids) > 1 or not tail_columns:
            ids += map(normalize_id, row_ids)
    underscored_ids = [id for id in ids if "_" in id]
    has_spaces = any(" " in id and not re.search(r"\d{4}", id) for id in ids)  # except in dates
    capitalized_count = sum(not id[0].islower() for id in underscored_ids)
    return not has_spaces and 2 * capitalized_count > len(underscored_ids)
