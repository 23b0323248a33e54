"""Dates as spreadsheets write them: reordered, with two-digit years, or as day numbers."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from ...dates import ISO_DATE, format_iso_date, parse_date, parse_month_name
from ...errors import DistsupError

_EPOCH = date(1899, 12, 30)  # day number 0
_MAX_DAY_NUMBER = (date(2099, 12, 31) - _EPOCH).days
_YEARS = range(1000, 2100)

# A run of four digits, five at the start, two at the end, or one or two before - or :.
_PREFILTER_PATTERN = re.compile(r"\d(?<!\d\d)(?:\d{3}(?!\d)|\d{4}(?<=^.{5})|\d$|\d?[-:])")
_NUMERIC_DATE_PATTERN = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)")
# "Nov-67", "7-Nov-67", "Nov 7, 67", and "1-Mar", which is how Excel shows "Mar-01".
_SHORT_YEAR_PATTERN = re.compile(
    r"(?:\d\d?[-/. ]+)?([^\W\d_]{3,})[-/. ']+(?:\d\d?,? )?\d\d|\d\d?-([^\W\d_]{3,4})"
)
_TIME_PATTERN = re.compile(r"[T ]\d\d?:\d\d[\d:.]*( ?[AP]M|Z|[-+][\d:]+)?$")
_NUMBER_PATTERN = re.compile(r"([1-9]\d{3,4})(\.\d+)?")
_DATE_RELATION_PATTERN = re.compile(
    r"(?<![a-z])date|Date|DATE|(?i:(birth|death)(date|day)|^(born|died|founded|dob|dod)$)"
)


class CellKind(Enum):
    """The interpretation of a cell."""

    TEXT = auto()
    DATE = auto()
    YEAR = auto()
    INVALID_DATE = auto()
    DAY_NUMBER = auto()
    POSSIBLE_DAY_NUMBER = auto()


class ResolvedCell(NamedTuple):
    """A cell with the line of its first occurrence. `value` is ISO 8601 for a `DATE`."""

    cell: str
    line: int
    kind: CellKind
    value: str


class DateColumn:
    """Decides whether the tails of one relation are dates, which depends on all of them."""

    def __init__(self, relation: str, lang: str, describe_row: Callable[[int], str]) -> None:
        self._relation = relation
        self._lang = lang
        self._describe_row = describe_row
        self._first_lines: dict[str, int] = {}
        self._kind_counts = Counter[CellKind]()
        self._text_count = 0

    def add_cell(self, cell: str, line: int) -> bool:
        """Count a cell. Return True if it may be a date, in which case `resolve_cells` has it."""
        kind = _classify_cell(cell, self._lang) if _PREFILTER_PATTERN.search(cell) else None
        if kind is None:
            self._text_count += 1
            return False
        self._kind_counts[kind] += 1
        self._first_lines.setdefault(cell, line)
        return True

    def resolve_cells(self) -> Iterator[ResolvedCell]:
        """Yield each distinct cell that may be a date. The kind is never `YEAR`.

        Raises:
            DistsupError: If a date has a two-digit year, or an ambiguous day and month.
        """
        counts = self._kind_counts
        date_count = counts[CellKind.DATE] + counts[CellKind.YEAR]
        number_count = counts[CellKind.DAY_NUMBER]
        has_day_numbers = number_count > 0 and (
            counts[CellKind.DATE] > self._text_count
            or date_count > number_count + self._text_count
            or bool(_DATE_RELATION_PATTERN.search(self._relation))
        )
        has_dates = date_count > self._text_count + (0 if has_day_numbers else number_count)
        orders = set(filter(None, map(_infer_field_order, self._first_lines)))
        for cell, line in self._first_lines.items():
            kind, value = _classify_cell(cell, self._lang), cell
            # Among day numbers, 1999 may be the year or 21 June 1905.
            is_number = kind is CellKind.DAY_NUMBER or (
                kind is CellKind.YEAR and number_count >= counts[CellKind.YEAR]
            )
            if is_number and has_day_numbers:
                kind = CellKind.DAY_NUMBER
            elif is_number and number_count > self._text_count:
                kind = CellKind.POSSIBLE_DAY_NUMBER
            elif is_number or not has_dates:
                kind = CellKind.TEXT
            elif iso_date := self._parse_cell(cell, orders):
                kind, value = CellKind.DATE, iso_date
            else:
                kind = CellKind.INVALID_DATE
            yield ResolvedCell(cell, line, kind, value)

    def _parse_cell(self, cell: str, orders: set[str]) -> str | None:
        text = _TIME_PATTERN.sub("", cell).removesuffix(".0")
        match = _NUMERIC_DATE_PATTERN.fullmatch(text)
        if not match and (iso_date := parse_date(text, self._lang)):
            return iso_date
        location = self._describe_row(self._first_lines[cell])
        if not match or len(match[4]) == 2:
            raise DistsupError(f"{location}: {_describe_two_digit_year(cell)}")
        first, separator, second, year = match.groups()
        order = "DMY" if separator == "." else _infer_field_order(cell)
        if not order and len(orders) != 1 and int(first) != int(second):
            raise DistsupError(
                f"{location}: ambiguous date {cell!r}: it matches both DD/MM/YYYY and MM/DD/YYYY. "
                "Use YYYY-MM-DD."
            )
        is_month_first = order == "MDY" if order else orders == {"MDY"}
        day, month = (second, first) if is_month_first else (first, second)
        return format_iso_date(int(year), int(month), int(day))


def is_reformatted_date(original: str, cell: str) -> bool:
    """Return whether `cell` is what a spreadsheet makes of `original` by parsing it as a date.

    Raises:
        DistsupError: If `cell` is a different month with a two-digit year.
    """
    if not ISO_DATE.fullmatch(original):
        return _is_misparsed_as_date(original, cell)
    year, *month_and_day = map(int, original.split("-"))
    if ISO_DATE.fullmatch(cell) and "-" in cell:
        return cell == f"{original}-01"
    forms = [[year_form, *month_and_day] for year_form in (year, year % 100)]
    if len(month_and_day) == 1:  # a month becomes its first day
        forms += [[*form, 1] for form in forms]
    with suppress(ValueError):
        forms.append([(date(year, *[*month_and_day, 1, 1][:2]) - _EPOCH).days])
    if _find_numbers(_TIME_PATTERN.sub("", cell)) in map(sorted, forms):
        return all(month == month_and_day[0] for month in _find_months(cell) if month_and_day)
    if _SHORT_YEAR_PATTERN.fullmatch(cell) and _find_months(cell):
        raise DistsupError(_describe_two_digit_year(cell))
    return False


@lru_cache(maxsize=2**16)
def _classify_cell(cell: str, lang: str) -> CellKind | None:
    """Return `YEAR`, `DAY_NUMBER` or `DATE` by the cell's form, or None if it has none of them."""
    text = _TIME_PATTERN.sub("", cell)
    if number := _NUMBER_PATTERN.fullmatch(text):
        if int(number[1]) in _YEARS and number[2] in (None, ".0"):
            return CellKind.YEAR
        return CellKind.DAY_NUMBER if int(number[1]) <= _MAX_DAY_NUMBER else None
    if match := _SHORT_YEAR_PATTERN.fullmatch(text):
        text = f"{match[1] or match[2]} 2000"  # a date only if the word is a month
    is_date = not text.isdecimal() and (
        _NUMERIC_DATE_PATTERN.fullmatch(text) or parse_date(text, lang)
    )
    return CellKind.DATE if is_date else None


def _describe_two_digit_year(cell: str) -> str:
    return (
        f"ambiguous date {cell!r}: a two-digit year does not give the century. "
        "Use YYYY-MM-DD or YYYY-MM."
    )


def _infer_field_order(cell: str) -> str | None:
    """Return "DMY" or "MDY" if a field above 12 determines the order."""
    match = _NUMERIC_DATE_PATTERN.match(cell)
    if not match or match[2] == ".":
        return None
    return "DMY" if int(match[1]) > 12 else "MDY" if int(match[3]) > 12 else None


def _is_misparsed_as_date(original: str, cell: str) -> bool:
    """Detect "3/4" or "March 4" turned into "4-Mar", or into a date in the current year."""
    words = _find_words(original)
    if len(words) > 1 or not re.search(r"\d", original) or len(_find_months(original)) < len(words):
        return False
    expected, actual = _find_numbers(original), _find_numbers(cell)
    return len(expected) == 2 and len(actual) <= 3 and set(expected) <= set(actual)


def _find_numbers(text: str) -> list[int]:
    return sorted([*map(int, re.findall(r"\d{1,9}", text)), *_find_months(text)])


def _find_months(text: str) -> list[int]:
    return list(filter(None, map(parse_month_name, _find_words(text))))


def _find_words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]{3,}", text)
