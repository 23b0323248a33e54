"""The rows of a CSV file, a TSV file or a spreadsheet, with its header and delimiter."""

import csv
import io
import re
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, time
from itertools import chain, islice
from pathlib import Path
from typing import Any

import python_calamine as calamine
import smart_open

from .errors import DistsupError
from .files import get_format_suffix

SPREADSHEET_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
TABLE_SUFFIXES = (".csv", ".tsv", *SPREADSHEET_SUFFIXES)
HEADER_SEARCH_ROWS = 20
SAMPLE_SIZE = 5000
_DELIMITERS = "\t,;|"

type Row = tuple[int, list[str]]  # the 1-based line number and the stripped cells
type HeaderPredicate = Callable[[list[str]], bool]


@dataclass
class Table:
    """A delimited text file or one sheet of a spreadsheet.

    Attributes:
        header: The first row that the caller's predicate accepted, or None.
        sample: The first `SAMPLE_SIZE` or fewer non-blank rows, with the header and any title.
        remaining_rows: The non-blank rows after `sample`.
        delimiter: The cell delimiter of a text file; "" for a sheet.
        sheet_name: The name of a sheet; "" for a text file.
    """

    header: Row | None
    sample: list[Row]
    remaining_rows: Iterator[Row]
    delimiter: str = ""
    sheet_name: str = ""

    def iter_body(self, *, sample_only: bool = False) -> Iterator[Row]:
        """Yield the rows below the header, except the repeated headers of concatenated files.

        The rows after `sample` can be iterated only once.
        """
        header_line, header_cells = self.header or (0, None)
        rows = self.sample if sample_only else chain(self.sample, self.remaining_rows)
        return (row for row in rows if row[0] > header_line and row[1] != header_cells)

    def describe_row(self, line: int) -> str:
        """Return the location of a row, for a message."""
        return f"sheet {self.sheet_name!r}, row {line:,}" if self.sheet_name else f"line {line:,}"


def read_tables(path: Path, is_header: HeaderPredicate, encoding: str = "utf-8") -> Iterator[Table]:
    """Yield the table of a text file, or one for each visible sheet. Blank tables are skipped.

    A text file stays open until the next table is requested. Iterate inside
    `wrap_table_errors(path)` to get errors that name the file.

    Args:
        path: A spreadsheet if its suffix is in `SPREADSHEET_SUFFIXES`, otherwise delimited text.
            It may be compressed.
        is_header: Called with the cells of each of the first `HEADER_SEARCH_ROWS` rows, for each
            candidate delimiter, until it returns True.
        encoding: The encoding of a text file.
    """
    if get_format_suffix(path) in SPREADSHEET_SUFFIXES:
        yield from _read_sheets(path, is_header)
        return
    with smart_open.open(path, encoding=encoding) as file:
        lines = [line.removeprefix("\ufeff") for line in islice(file, SAMPLE_SIZE)]
        if any(line.strip(f' \n"{_DELIMITERS}') for line in lines):
            delimiter, header = _find_delimiter_and_header(lines, is_header)
            rows = _split_rows(chain(lines, file), delimiter)
            yield Table(header, list(islice(rows, SAMPLE_SIZE)), rows, delimiter)


@contextmanager
def wrap_table_errors(path: Path) -> Iterator[None]:
    """Turn decoding and spreadsheet errors into a `DistsupError`, and prefix it with `path`."""
    try:
        yield
    except DistsupError as error:
        raise DistsupError(f"{path}: {error}") from error
    except UnicodeError as error:
        raise DistsupError(
            f"{path}: cannot decode the text ({error}). Pass its encoding, such as "
            "--encoding cp1252 or --encoding utf-16, or save it as UTF-8."
        ) from error
    except calamine.CalamineError as error:
        raise DistsupError(
            f"{path}: cannot read the spreadsheet ({error}). Save it again, without a password."
        ) from error


def normalize_column_name(name: str) -> str:
    """Return `name` in lower case, without spaces, underscores and punctuation."""
    return re.sub(r"[\W_]", "", name.lower())


def _find_header(rows: Iterable[Row], is_header: HeaderPredicate) -> Row | None:
    return next((row for row in islice(rows, HEADER_SEARCH_ROWS) if is_header(row[1])), None)


def _find_delimiter_and_header(
    lines: list[str], is_header: HeaderPredicate
) -> tuple[str, Row | None]:
    """Choose the delimiter that yields a header, or else the most rows of one width above 1."""
    for delimiter in _DELIMITERS:
        header = _find_header(_split_rows(lines, delimiter), is_header)
        if header and len(header[1]) > 1:
            return delimiter, header

    def count_regular_rows(delimiter: str) -> tuple[int, int]:
        widths = Counter(len(cells) for _, cells in _split_rows(lines, delimiter))
        return max(((count, width) for width, count in widths.items() if width > 1), default=(0, 0))

    delimiter = max(_DELIMITERS, key=count_regular_rows)
    return delimiter, _find_header(_split_rows(lines, delimiter), is_header)


def _split_rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    """Yield the non-blank rows. A line with invalid quoting is split at every delimiter."""
    unread_lines = iter(lines)
    row_lines: list[str] = []
    pushed_back_lines: deque[str] = deque()

    def iter_lines() -> Iterator[str]:
        while line := pushed_back_lines.popleft() if pushed_back_lines else next(unread_lines, ""):
            row_lines.append(line)
            yield line

    line_number = 1
    while True:
        reader = csv.reader(iter_lines(), delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                cells = [cell.strip() for cell in cells]
                if any(cells):
                    yield line_number, cells
                line_number += len(row_lines)
                row_lines.clear()
            return
        except csv.Error:  # the quotes are part of a name, as in "Weird Al" Yankovic
            cells = [cell.strip() for cell in row_lines[0].split(delimiter)]
            yield line_number, [re.sub(r'^"([^"]*)"$', r"\1", cell) for cell in cells]
            line_number += 1
            pushed_back_lines.extendleft(reversed(row_lines[1:]))
            row_lines.clear()


def _read_sheets(path: Path, is_header: HeaderPredicate) -> Iterator[Table]:
    with smart_open.open(path, "rb") as file:
        workbook = calamine.CalamineWorkbook.from_filelike(io.BytesIO(file.read()))
    for metadata in workbook.sheets_metadata:
        if (
            metadata.typ == calamine.SheetTypeEnum.WorkSheet
            and metadata.visible == calamine.SheetVisibleEnum.Visible
        ):
            rows = _read_sheet_rows(workbook, metadata.name)
            if sample := list(islice(rows, SAMPLE_SIZE)):
                yield Table(_find_header(sample, is_header), sample, rows, "", metadata.name)


def _read_sheet_rows(workbook: calamine.CalamineWorkbook, name: str) -> Iterator[Row]:
    """Yield the non-blank rows. A vertically merged cell applies to each row that it spans."""
    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
        merged_ranges = sheet.merged_cell_ranges
    except calamine.MergedCellsNotSupported:  # ODS
        sheet, merged_ranges = workbook.get_sheet_by_name(name, load_merged_cells=False), []
    grid: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    for (first_row, column), (last_row, _) in merged_ranges:
        for values in grid[first_row + 1 : last_row + 1]:
            values[column : column + 1] = grid[first_row][column : column + 1]
    for line, values in enumerate(grid, 1):
        if any(cells := list(map(_format_cell, values))):
            yield line, cells


def _format_cell(value: object) -> str:
    """Return a typed cell as text, with dates in ISO 8601."""
    match value:
        case bool():
            return str(value).upper()
        case float() if value.is_integer():
            return str(int(value))
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case calamine.CellError():
            return value.value
    return str(value).strip()
