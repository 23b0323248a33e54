"""Dates in prose, as ISO values ("1867-11-07", "1867-11", "1867"), in any language of CLDR.

A fast search finds four-digit years, and the slower patterns are matched only around those.
"""

import re
from calendar import monthrange
from collections.abc import Iterable
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.dates import tokenize_pattern
from babel.localedata import locale_identifiers

# Not part of a longer number, a code, a price, a percentage or a decade such as "1990s".
_YEAR = re.compile(r"[12](?<![\dA-Za-z$€£¥#].)(?:(?<=1)\d|0)\d\d(?![\d%s]|[.,]\d{3})", re.ASCII)
ISO_DATE = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d))?)?", re.ASCII)
_DIGITS_AFTER = re.compile(r"([-/]|\. ?)(?P<month>\d\d?)\1(?P<day>\d\d?)(?!\d)")
_DIGITS_BEFORE = re.compile(r" ?\.(?P<month>\d\d?) ?\.(?P<day>\d\d?)(?![\d.])")  # reversed
_DECIMAL = re.compile(r"[.,]\d{1,3}(?!\d)")  # reversed: the "3." of "3.1415"
_ORDINAL_SUFFIXES = ("st", "nd", "rd", "th", "er", "º", "°", "ης", "η")
_CONNECTING_WORDS = ("of", "del", "του")  # common in prose, but not in CLDR's patterns
_MAX_PREFIX_CHARS = 48  # characters before the year that can belong to its date


def find_dates(text: str, lang: str) -> list[tuple[int, int, str]]:
    """Return (start, end, ISO value) for each date, month and year from 1000 to 2099."""
    dates: list[tuple[int, int, str]] = []
    min_offset = 0
    for year in _YEAR.finditer(text):
        if year.start() >= min_offset and (
            date := _get_date_parser(lang).match_date(text, *year.span(), min_offset)
        ):
            dates.append(date)
            min_offset = date[1]
    return dates


def parse_date(text: str, lang: str) -> str | None:
    """Return the ISO value of `text` if it is exactly one date, month or year, else None."""
    text = " ".join(text.split())
    if iso := ISO_DATE.fullmatch(text):
        return format_iso_date(*(int(part) for part in iso.groups() if part))
    for start, end, value in find_dates(text, lang)[:1]:
        if start == 0 and _get_date_parser(lang).separator_pattern.fullmatch(text, end):
            return value
    return None


def format_iso_date(year: int, month: int | None = None, day: int | None = None) -> str | None:
    """Return YYYY, YYYY-MM or YYYY-MM-DD, or None if the month or day is out of range."""
    if month is None:
        return f"{year:04}"
    if not 1 <= month <= 12:
        return None
    if day is None:
        return f"{year:04}-{month:02}"
    return f"{year:04}-{month:02}-{day:02}" if 1 <= day <= monthrange(year, month)[1] else None


def are_compatible_dates(first: str, second: str) -> bool:
    """Return whether one ISO date contains the other, as a year contains its days."""
    return f"{first}-".startswith(f"{second}-") or f"{second}-".startswith(f"{first}-")


def parse_month_name(name: str) -> int | None:
    """Return the number of the month with this name in English, or else in any language."""
    return _get_date_parser("en").months.get(
        _normalize_month_name(name)
    ) or _load_all_month_numbers().get(_normalize_month_name(name))


@cache
def find_locale(lang: str) -> Locale | None:
    """Return the CLDR locale of `lang` without its region or script, or None if there is none."""
    try:
        return Locale.parse(re.split("[-_]", lang)[0])
    except (UnknownLocaleError, ValueError):
        return None


class _DateParser:
    """The date patterns of one language. English month names are accepted in every language.

    The text before a year is matched in reverse, so each pattern is tried at one position only.
    """

    def __init__(self, locale: Locale) -> None:
        self.months = _load_month_numbers(Locale("en")) | _load_month_numbers(locale)
        patterns = [locale.date_formats["long"], locale.datetime_skeletons.get("yMMMM", "")]
        tokens = [
            token
            for pattern in patterns
            for token in tokenize_pattern(getattr(pattern, "pattern", pattern))
        ]
        literals = " ".join(str(value) for kind, value in tokens if kind == "chars")
        words = {*re.findall(r"[^\W\d]+", literals), *_CONNECTING_WORDS}
        is_year_first = next(value[0] for kind, value in tokens if kind == "field") == "y"
        self.separator_pattern = re.compile(_build_separator_pattern(words))

        separator = _build_separator_pattern(word[::-1] for word in words)
        month = f"(?P<name>{_build_alternation(name[::-1] for name in self.months)})"
        # Hebrew attaches its connecting word to the month.
        month += f"(?:{_build_alternation(word[::-1] for word in words)})??(?![^\\W\\d])"
        ordinal = _build_alternation(suffix[::-1] for suffix in _ORDINAL_SUFFIXES)
        day = f"(?:{ordinal})?(?P<day>\\d\\d?)(?!\\d|[.,:]\\d)"
        self.prefix_patterns = [
            re.compile(f"{separator}{month}(?:{separator}{day})?", re.IGNORECASE),
            re.compile(f"{separator}{day}{separator}{month}", re.IGNORECASE),
            _DIGITS_BEFORE,
        ]

        separator, unit = _build_separator_pattern(words), f"(?:{_build_alternation(words)})?"
        month, day = f"(?P<name>{_build_alternation(self.months)})", r"(?P<day>\d\d?)(?!\d)"
        # Where a day has a unit (7일, 7日), a number without it is not a day.
        day_unit = unit.rstrip("?") if self.months.keys() & {"1월", "1月"} else unit
        self.year_unit = re.compile(unit if is_year_first else "")
        self.suffix_patterns = [_DIGITS_AFTER]
        if is_year_first:
            self.suffix_patterns += [
                re.compile(f"{separator}{month}(?:{separator}{day}{day_unit})?", re.IGNORECASE),
                re.compile(f"{separator}{day}{separator}{month}", re.IGNORECASE),
            ]

    def match_date(
        self, text: str, start: int, end: int, min_offset: int
    ) -> tuple[int, int, str] | None:
        """Return the longest date around the year at `start`, using no text before `min_offset`."""
        year = text[start:end]
        for pattern in self.suffix_patterns:
            if (match := pattern.match(text, end)) and (
                value := self._format_match(year, match, 1)
            ):
                return start, match.end(), value
        reversed_prefix = text[max(min_offset, start - _MAX_PREFIX_CHARS) : start][::-1]
        for pattern in self.prefix_patterns:
            if (match := pattern.match(reversed_prefix)) and (
                value := self._format_match(year, match, -1)
            ):
                return start - match.end(), end, value
        if _DECIMAL.match(reversed_prefix):
            return None
        unit = self.year_unit.match(text, end)
        return start, unit.end() if unit else end, year

    def _format_match(self, year: str, match: re.Match[str], direction: int) -> str | None:
        parts = {key: part[::direction] for key, part in match.groupdict().items() if part}
        month = (
            int(parts["month"])
            if "month" in parts
            else self.months.get(_normalize_month_name(parts["name"]))
        )
        day = int(parts["day"]) if "day" in parts else None
        return format_iso_date(int(year), month, day) if month else None


@cache
def _get_date_parser(lang: str) -> _DateParser:
    return _DateParser(find_locale(lang) or Locale("en"))


@cache
def _load_all_month_numbers() -> dict[str, int]:
    codes = sorted(code for code in locale_identifiers() if len(code) == 2)
    return {
        name: month for code in codes for name, month in _load_month_numbers(Locale(code)).items()
    }


def _load_month_numbers(locale: Locale) -> dict[str, int]:
    month_numbers = {"sept": 9}
    for context in ("stand-alone", "format"):  # nominative and genitive
        for width in ("abbreviated", "wide"):
            for month, name in locale.months[context][width].items():
                name = _normalize_month_name(name).rstrip(".")
                if not name.isdigit():
                    month_numbers[name] = month
                if name[0].isdigit() and month < 10:
                    month_numbers[f"0{name}"] = month
    return month_numbers


def _normalize_month_name(name: str) -> str:
    return name.replace("İ", "i").lower().replace("ς", "σ")


def _build_alternation(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word))))


def _build_separator_pattern(words: Iterable[str]) -> str:
    """Match what separates the parts of a date: punctuation and at most one of `words`."""
    punctuation = "[ \u00a0\u202f.,/-]{0,3}"
    return f"{punctuation}(?:(?:{_build_alternation(words)}){punctuation})?"
