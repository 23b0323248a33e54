"""Parsing and rendering of templates whose arguments are a date."""

import re
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from itertools import takewhile

from babel.dates import format_date, format_skeleton

from ...dates import find_locale, format_iso_date, parse_date
from .conventions import BIRTH_SUBSTRINGS, DATE_PARAMETERS, DATE_WORDS, DEATH_SUBSTRINGS
from .templates import Arguments, get_positional_values

_YEAR = re.compile(r"[1-9][0-9]{2,3}")
_DAY_OR_MONTH = re.compile(r"[0-9]{1,2}")
_MAX_DATE_ARGUMENTS = 6  # two dates, from which the template computes an age


@lru_cache(maxsize=2**14)
def has_date_word(name: str) -> bool:
    """Return whether the name of a template or parameter says that it holds a date."""
    return not DATE_WORDS.isdisjoint(re.split("[-_ ]", name)) and not name.startswith("cite")


def has_full_date(arguments: Arguments, lang: str) -> bool:
    """Return whether the first three arguments are a day, a month and a four-digit year."""
    parts = get_positional_values(arguments)[:3]
    if len(parts) < 3 or not any(len(part) == 4 and part.isdecimal() for part in parts[::2]):
        return False
    return len(next(_parse_dates(parts, lang), None) or "") == len("YYYY-MM-DD")


def parse_template_date(name: str, arguments: Arguments, lang: str) -> str | None:
    """Return the ISO date of arguments such as 1867|11|7, 7|11|1867 or 7 November 1867.

    An age template has two dates, in an order that varies between wikis. The earlier one is the
    date of birth, and the later one the date of death.
    """
    parts = _get_named_parts(arguments) or get_positional_values(arguments)[:_MAX_DATE_ARGUMENTS]
    dates = list(_parse_dates(parts, lang))
    if not dates or None in dates:
        return dates[0] if dates else None
    if any(substring in name for substring in DEATH_SUBSTRINGS):
        return max(filter(None, dates))
    if any(substring in name for substring in BIRTH_SUBSTRINGS):
        return min(filter(None, dates))
    return dates[0]


def render_template_date(name: str, arguments: Arguments, lang: str) -> str:
    """Return the template's date as prose in `lang`, or "" if it has none."""
    iso_date = parse_template_date(name, arguments, lang)
    if iso_date is None:
        return ""
    parts = get_positional_values(arguments)
    for text in (" ".join(parts[:1]), " ".join(parts[:2])):
        if any(map(str.isalpha, text)) and parse_date(text, lang) == iso_date:
            return text
    year, *month_and_day = map(int, iso_date.split("-"))
    locale = find_locale(lang) or "en"
    if len(month_and_day) == 2:
        is_day_first = lang == "en" and arguments.get("df", "").lower().startswith("y")
        return format_date(date(year, *month_and_day), "long", "en_GB" if is_day_first else locale)
    if month_and_day:
        return format_skeleton("yMMMM", date(year, month_and_day[0], 1), locale=locale)
    return str(year)


def _get_named_parts(arguments: Arguments) -> list[str]:
    """Return the year, month and day of arguments such as year=1867, as far as they are given."""
    parts = (
        next((value for name, value in arguments.items() if name.lower() in names), "")
        for names in DATE_PARAMETERS
    )
    return list(takewhile(bool, parts))


def _parse_dates(parts: list[str], lang: str) -> Iterator[str | None]:
    """Yield each date in `parts`, or None for an invalid one. A year starts or ends every date."""
    if not parts:
        return
    year_indices = [index for index, part in enumerate(parts) if _YEAR.fullmatch(part)]
    if not year_indices or (year_indices[0] and parse_date(parts[0], lang)):
        yield parse_date(parts[0], lang)
    elif year_indices[0] == 0:
        for start, end in zip(year_indices, [*year_indices[1:], len(parts)], strict=True):
            yield _parse_year_first(parts[start:end][:3], lang)
    else:
        for previous, last in zip([-1, *year_indices], year_indices, strict=False):
            day_first = parts[previous + 1 : last + 1]
            if all(map(str.isdecimal, day_first)) and len(day_first) <= 3:
                yield _parse_year_first(day_first[::-1], lang)
            else:
                yield parse_date(" ".join(day_first), lang)


def _parse_year_first(parts: list[str], lang: str) -> str | None:
    if len(parts) > 1 and parts[1].isalpha():
        return parse_date(" ".join(reversed(parts)), lang)
    return format_iso_date(int(parts[0]), *map(int, takewhile(_DAY_OR_MONTH.fullmatch, parts[1:])))
