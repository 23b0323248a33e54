"""The text that a template displays in prose, inferred without the template's definition."""

import re
from functools import cache

from babel.core import get_global

from ...dates import find_locale
from .conventions import (
    AS_OF_TEMPLATES,
    FORMER_COUNTRY_CODES,
    FRACTION_TEMPLATES,
    NON_PROSE_PREFIXES,
    NOTE_TEMPLATES,
    QUANTITY_TEMPLATES,
    RANGE_WORDS,
    TEXT_TEMPLATES,
    TITLE_TEMPLATES,
    UNIT_SYMBOLS,
)
from .date_templates import has_date_word, has_full_date, render_template_date
from .markup import escape_markup
from .site import get_language_codes
from .templates import Arguments, get_positional_values, normalize_template_name, parse_arguments

_FORMAT_BY_NAME = {name: pattern for pattern, names in TEXT_TEMPLATES.items() for name in names}
_PLACEHOLDER = re.compile(r"<([^\w<>]*)([\w,]+)([^\w<>]*)>")
_LANGUAGE_TEMPLATE = re.compile(r"lang-[a-z]{2,3}\b")
_IPA_OR_NEWLINE = re.compile("[\u0250-\u02af\u02c8\u02d0\n]")
_NUMBER = re.compile(r"[-−+]?\d[\d ,.]*")


def expand_template(body: str, title: str, lang: str, is_inside_sentence: bool = False) -> str:
    """Return the wikitext that a template call displays, or "" if it displays no prose.

    Args:
        body: The text between the call's braces.
        title: The title of the page.
        lang: The language of the wiki.
        is_inside_sentence: Whether the call stands for words of a sentence. If so, an unlisted
            template displays its main argument.
    """
    name = normalize_template_name(body)
    if ":" in name:  # a parser function, such as {{formatnum:1200}}
        name, body = name.partition(":")[0], body.replace(":", "|", 1)
    if pattern := _FORMAT_BY_NAME.get(name) or (_LANGUAGE_TEMPLATE.match(name) and "<text,1>"):
        arguments = parse_arguments(body)
        return _PLACEHOLDER.sub(lambda match: _fill_placeholder(match, arguments), pattern)
    if name in QUANTITY_TEMPLATES:
        return _format_quantity(get_positional_values(parse_arguments(body)))
    if name in FRACTION_TEMPLATES:
        return _format_fraction(get_positional_values(parse_arguments(body)))
    if name in TITLE_TEMPLATES:
        return escape_markup(title)
    if name in AS_OF_TEMPLATES:
        arguments = parse_arguments(body)
        prefix = "as of " if arguments.get("lc") else "As of "
        return arguments.get("alt") or prefix + render_template_date(name, arguments, lang)
    if has_date_word(name):
        return render_template_date(name, parse_arguments(body), lang)
    if country := _load_country_names(lang).get(body.strip()):
        return f"[[{country}]]"
    if is_inside_sentence and not (name in NOTE_TEMPLATES or name.startswith(NON_PROSE_PREFIXES)):
        return _expand_unlisted_template(name, parse_arguments(body), lang)
    return ""


def _expand_unlisted_template(name: str, arguments: Arguments, lang: str) -> str:
    if has_full_date(arguments, lang):
        return render_template_date(name, arguments, lang)
    values = get_positional_values(arguments)
    if values and values[0] in get_language_codes():
        del values[0]
    if len(values) > 1 and _NUMBER.fullmatch(values[0]) and _is_prose(values[1]):
        return _format_quantity(values)
    if not (values and _is_prose(values[0])):
        return ""
    is_personal_name = all(value.istitle() and " " not in value for value in values[:2])
    return " ".join(values[:2]) if is_personal_name else values[0]


def _is_prose(value: str) -> bool:
    """Exclude numbers, codes in capitals, phonetic transcriptions and blocks of lines."""
    has_word = any(char.isalpha() and not char.isupper() for char in value)
    return has_word and not _IPA_OR_NEWLINE.search(value)


def _fill_placeholder(match: re.Match[str], arguments: Arguments) -> str:
    prefix, names, suffix = match.groups()
    value = next(filter(None, map(arguments.get, names.split(","))), "")
    return value and prefix + value + suffix


def _format_quantity(values: list[str]) -> str:
    """Return the amount or range and its unit as written, without the conversion."""
    end = 1
    while end < len(values) and values[end] in RANGE_WORDS:
        end += 2
    end += 1
    while end + 1 < len(values) and values[end][0].isdigit() and values[end + 1].isalpha():
        end += 2  # as in 6 ft 2 in
    text = " ".join(UNIT_SYMBOLS.get(value, value) for value in values[:end])
    return text.replace("(-)", "").replace(" - ", "–").replace(" – ", "–")


def _format_fraction(values: list[str]) -> str:
    *integer_part, numerator, denominator = ["1"] * (2 - len(values)) + values
    return " ".join([*integer_part, f"{numerator}/{denominator}"])


@cache
def _load_country_names(lang: str) -> dict[str, str]:
    """Return CLDR's country names by ISO 3166 alpha-3 code, which wikis use as template names."""
    locale = find_locale(lang or "en")
    names = locale.territories if locale else {}
    return {
        code: names[regions[0]].replace(" & ", " and ")
        for code, regions in get_global("territory_aliases").items()
        if code.isalpha() and (len(code) == 3 or code == "UK") and code not in FORMER_COUNTRY_CODES
        if len(regions) == 1 and regions[0] in names
    }
