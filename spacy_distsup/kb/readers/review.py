"""Review tables: the CSV output of `distsup extract`, with marks in its `correct` column."""

import re
from collections.abc import Iterator
from contextlib import suppress
from math import isclose
from typing import NamedTuple
from urllib.parse import unquote

from ...errors import DistsupError
from ...tables import Table, normalize_column_name
from ..records import normalize_id
from .cells import unescape_cell
from .spreadsheet_dates import CellKind, DateColumn, is_reformatted_date

REVIEW_COLUMNS = ("head", "relation", "tail", "correct")
FACT_KEY_PREFIX = "fact:"

_CHECK_MARKS = {"✓", "✔", "☑", "✅", "√", "o", "○", "〇", "⭕"}
_YES_MARKS = {"yes", "y", "1", "1.0", "true", "t", "correct", "ok", *_CHECK_MARKS}
_NO_MARKS = {"no", "n", "0", "0.0", "false", "f", "wrong", "incorrect", "✗", "✘", "×", "❌"}
_CROSS_MARK = "x"  # its meaning depends on the other marks
_SPREADSHEET_ERROR_PATTERN = re.compile(r"#[A-Z]+[?!]|#+")  # "#NAME?", or a too narrow column
_TYPOGRAPHY_TABLE = str.maketrans("–—", "--", "'‘’\"“” ")


class ReviewRow(NamedTuple):
    """One row of a review table. `is_correct` is None if the row is not marked."""

    line: int
    fact: tuple[str, str, str]
    is_correct: bool | None
    doc: str
    is_date: bool = False


def is_review_header(cells: list[str]) -> bool:
    """Return whether `cells` include all of `REVIEW_COLUMNS`."""
    return set(REVIEW_COLUMNS) <= set(map(normalize_column_name, cells))


def read_review_table(
    table: Table, lang: str = "en", *, include_unmarked: bool = False
) -> list[ReviewRow]:
    """Return the rows of a table whose header satisfies `is_review_header`.

    Cells that a spreadsheet has reformatted are restored from the `key` column. Other dates are
    parsed as in a KB table.

    Raises:
        DistsupError: If a mark or a date is ambiguous, or a marked row is incomplete.
    """
    assert table.header
    names = list(map(normalize_column_name, table.header[1]))
    if repeated := [name for name in REVIEW_COLUMNS if names.count(name) > 1]:
        raise DistsupError(f"two columns are named {repeated[0]!r}. Rename one.")
    records = {}
    for line, cells in table.iter_body():
        record = dict(zip(names, cells, strict=False))
        mark = record.get("correct", "").lower().rstrip(".!\ufe0f")
        if mark not in ("", "?"):
            if table.delimiter and any(cells[len(names) :]) and "key" not in names:
                raise DistsupError(
                    f"{table.describe_row(line)} has too many cells. "
                    f"Quote a name that contains {table.delimiter!r}."
                )
            records[line] = record, mark
        elif include_unmarked and all(map(record.get, REVIEW_COLUMNS[:3])):
            records[line] = record, ""

    meanings = _interpret_marks({line: mark for line, (_, mark) in records.items() if mark}, table)
    rows = []
    for line, (record, mark) in records.items():
        try:
            fact = _parse_fact(record)
        except DistsupError as error:
            raise DistsupError(f"{table.describe_row(line)}: {error}") from error
        rows.append(ReviewRow(line, fact, meanings.get(mark), record.get("doc", "")))
    return list(_parse_dates(rows, table, lang))


def _interpret_marks(marks: dict[int, str], table: Table) -> dict[str, bool]:
    """Map each mark to its meaning. "x" is "no" beside check marks, and "yes" on its own."""
    meanings = dict.fromkeys(_YES_MARKS, True) | dict.fromkeys(_NO_MARKS, False)
    yes_marks = _YES_MARKS.intersection(marks.values())
    for line, mark in marks.items():
        if mark == _CROSS_MARK and (word_marks := yes_marks - _CHECK_MARKS):
            raise DistsupError(
                f"{table.describe_row(line)}: correct='x' is ambiguous, because other rows have "
                f"{min(word_marks)!r}. Write yes or no."
            )
        if mark != _CROSS_MARK and mark not in meanings:
            raise DistsupError(
                f"{table.describe_row(line)}: unknown mark correct={mark!r}. "
                "Write yes or no, or leave it empty."
            )
    return meanings | {_CROSS_MARK: not yes_marks}


def _parse_fact(record: dict[str, str]) -> tuple[str, str, str]:
    cells = [record.get(name, "") for name in REVIEW_COLUMNS[:3]]
    if not all(cells):
        raise DistsupError(f"the row is marked, but has no {REVIEW_COLUMNS[cells.index('')]}.")
    parts = record.get("key", "").removeprefix(FACT_KEY_PREFIX).replace("+", " ").split("/")
    originals = map(unquote, parts) if len(parts) == 3 else [""] * 3
    head, relation, tail = map(_restore_id, cells, originals)
    return head, relation, tail


def _restore_id(cell: str, original: str) -> str:
    """Return the exported ID `original`, unless the reviewer has corrected the cell."""
    cell = normalize_id(unescape_cell(cell))
    return original if original and _is_reformatted(normalize_id(original), cell) else cell


def _is_reformatted(original: str, cell: str) -> bool:
    """Return whether `cell` is `original` after a spreadsheet's automatic conversions."""
    if cell.translate(_TYPOGRAPHY_TABLE) == original.translate(_TYPOGRAPHY_TABLE):
        return True
    if cell in ("TRUE", "FALSE"):
        return cell == original.upper()
    has_lost_characters = not original.isascii() and ("?" in cell or "\ufffd" in cell)
    return (
        has_lost_characters
        or bool(_SPREADSHEET_ERROR_PATTERN.fullmatch(cell))
        or _is_same_number(original, cell)
        or is_reformatted_date(original, cell)
    )


def _is_same_number(original: str, cell: str) -> bool:
    tolerance = 0.01 if "E+" in cell else 0  # a long number is saved as 1.23E+15
    with suppress(ValueError):
        values = (float(cell.replace(",", separator).replace(" ", "")) for separator in ("", "."))
        return any(isclose(value, float(original), rel_tol=tolerance) for value in values)
    return False


def _parse_dates(rows: list[ReviewRow], table: Table, lang: str) -> Iterator[ReviewRow]:
    """Convert date tails to ISO 8601."""
    columns: dict[str, DateColumn] = {}
    for row in rows:
        _, relation, tail = row.fact
        if relation not in columns:
            columns[relation] = DateColumn(relation, lang, table.describe_row)
        columns[relation].add_cell(tail, row.line)
    resolved_cells = {
        (relation, resolved.cell): resolved
        for relation, column in columns.items()
        for resolved in column.resolve_cells()
    }
    for row in rows:
        head, relation, tail = row.fact
        match resolved_cells.get((relation, tail)):
            case (_, _, CellKind.DATE, value):
                yield row._replace(fact=(head, relation, value), is_date=True)
            case (_, _, CellKind.DAY_NUMBER, _):
                raise DistsupError(
                    f"{table.describe_row(row.line)}: {tail!r} is a spreadsheet day number. "
                    "Use YYYY-MM-DD."
                )
            case _:
                yield row
