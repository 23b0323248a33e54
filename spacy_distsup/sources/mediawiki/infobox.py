"""Fact extraction from the templates that have the structure and position of an infobox."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache

from ...dates import parse_date
from ..article import SourceFact
from .conventions import (
    CITATION_PARAMETERS,
    INFOBOX_WORDS,
    NAVBOX_PARAMETERS,
    NON_PROSE_PREFIXES,
    NON_RELATION_SUBSTRINGS,
    NON_RELATION_WORDS,
    NOTE_TEMPLATES,
    NOTICE_PARAMETERS,
    QUANTITY_WORDS,
    SUBJECT_PARAMETERS,
    TITLE_PARAMETERS,
)
from .date_templates import has_date_word, has_full_date, parse_template_date
from .expansion import expand_template
from .markup import BOUNDARY_MARKER, normalize_markup, resolve_links
from .site import Site
from .templates import (
    Arguments,
    find_top_level_spans,
    get_positional_values,
    normalize_template_name,
    parse_arguments,
    replace_templates,
    validate_nesting_depth,
)

_PROSE_LINE = re.compile(r"(?:^|\n) *(?:[^\W_]|''|\[\[[^\]:\n]{1,200}\]\])")
_PARAMETER_LINE = re.compile(r"\n[ \t]*\||\|[ \t]*\n")
_LINK_TEMPLATE_OR_YEAR = re.compile(r"\[\[|\{\{|[12][0-9]{3}")
_LABEL_SUFFIX = re.compile(r"(?<=\w)(?:_type|_title|label)(?=\d{0,2}$)")
_VALUE_SUFFIXES = ("", "_name", "_info", "_date", "value")
_PARENTHETICAL = re.compile(r"[(（][^()（）]*[)）]")
_MAX_DATE_CHARS = 60
_MAX_SECTIONS = 3  # the lead section may follow empty ones


def extract_infobox_facts(
    text: str, title: str, site: Site, infoboxes: Collection[str] = ()
) -> list[SourceFact]:
    """Return the facts of the infoboxes that precede the first heading after prose.

    Args:
        text: The page's wikitext, after `strip_non_prose`.
        title: The title of the page.
        site: The wiki's title rules.
        infoboxes: Normalized names of templates to read whatever their structure and position.
    """
    facts: list[SourceFact] = []
    is_after_prose, is_in_lead, cursor = False, True, 0
    if not infoboxes:
        text = "\n==".join(text.split("\n==", _MAX_SECTIONS)[:_MAX_SECTIONS])
    for start, end in find_top_level_spans(text):
        preceding, body, cursor = text[cursor:start], text[start + 2 : end - 2], end
        if prose := _PROSE_LINE.search(preceding):
            preceding = preceding if is_after_prose else preceding[prose.start() :]
            is_after_prose = True
        is_in_lead = is_in_lead and not (is_after_prose and "\n=" in preceding)
        name = normalize_template_name(body)
        if name in infoboxes:
            facts += _InfoboxParser(name, title, site).extract_facts(parse_arguments(body))
        elif is_in_lead and "=" in body and (not is_after_prose or _is_at_line_start(preceding)):
            facts += _extract_if_infobox(_InfoboxParser(name, title, site), body, is_after_prose)
    return list(dict.fromkeys(facts))


@dataclass
class _InfoboxParser:
    template: str
    title: str
    site: Site

    def extract_facts(self, arguments: Arguments, depth: int = 0) -> Iterator[SourceFact]:
        validate_nesting_depth(depth)
        for parameter, value in arguments.items():
            relation = _LINK_TEMPLATE_OR_YEAR.search(value) and _get_relation_name(parameter)
            if relation and not _is_row_label(parameter, arguments):
                yield from self._extract_value_facts(relation, value, depth)

    def _extract_value_facts(self, relation: str, value: str, depth: int) -> Iterator[SourceFact]:
        dates: list[str] = []
        embedded_infoboxes: list[Arguments] = []
        lang = self.site.lang

        def expand(body: str, _: bool) -> str:
            name, arguments = normalize_template_name(body), parse_arguments(body)
            if name.partition(":")[0] in NOTE_TEMPLATES:
                return ""
            # A dated maintenance tag follows the value, and a date template starts it.
            is_date = has_date_word(name) or (
                value.startswith(body, 2)
                and not name.startswith(NON_PROSE_PREFIXES)
                and has_full_date(arguments, lang)
            )
            if is_date and (date := parse_template_date(name, arguments, lang)):
                dates.append(date)
                return ""
            if expansion := expand_template(body, self.title, lang):
                return expansion + BOUNDARY_MARKER
            items = get_positional_values(arguments)
            if not items and _has_infobox_parameters(name, arguments, is_block=False):
                embedded_infoboxes.append(arguments)
            # Any other template may be a list. A number in it, such as a wedding year, is no value.
            return "".join(f" {item} " for item in items if not item.isdigit())

        expanded = self.site.hidden_link_pattern.sub("", replace_templates(value, expand, depth))
        text, links = resolve_links(normalize_markup(expanded.replace("\n", " ")), self.site)
        if date := self._parse_plain_date(relation, text):
            dates.append(date)
        if date or (dates and has_date_word(relation)):
            links = []  # they name a day, a year or a calendar
        for link in links:
            if link.id != self.title:
                yield SourceFact(relation, link.id, template=self.template)
        if dates:
            yield SourceFact(relation, dates[0], template=self.template, literal=True)
        for arguments in embedded_infoboxes:
            yield from self.extract_facts(arguments, depth + 1)

    def _parse_plain_date(self, relation: str, text: str) -> str | None:
        if len(text) > _MAX_DATE_CHARS:
            return None
        text = _PARENTHETICAL.sub("", text).strip()
        if text.isdigit() and not QUANTITY_WORDS.isdisjoint(_split_words(relation)):
            return None
        # `parse_date` accepts any four digits as a year.
        date = parse_date(text, self.site.lang)
        return date if date and "1000" <= date < "2100" else None


def _is_at_line_start(preceding: str) -> bool:
    return preceding.rstrip(f" \t{BOUNDARY_MARKER}").endswith("\n") or not preceding.strip()


def _extract_if_infobox(
    parser: _InfoboxParser, body: str, is_after_prose: bool
) -> list[SourceFact]:
    arguments = parse_arguments(body)
    is_multiline = bool(_PARAMETER_LINE.search(body))
    if not _has_infobox_parameters(parser.template, arguments, is_multiline and not is_after_prose):
        return []
    if is_after_prose and len(arguments) < 2:
        return []
    facts = list(parser.extract_facts(arguments))
    # A maintenance notice has a date, and rarely more than one line.
    return facts if is_multiline or not all(fact.literal for fact in facts) else []


def _has_infobox_parameters(template: str, arguments: Arguments, is_block: bool) -> bool:
    """`is_block` means that the call spans several lines and precedes the page's prose."""
    names = {name.lower() for name in arguments if not name.isdigit()}
    if len(names) <= len(get_positional_values(arguments)):
        return False
    if not INFOBOX_WORDS.isdisjoint(template.split()):
        return True
    has_subject = bool(names & SUBJECT_PARAMETERS)
    if names & NAVBOX_PARAMETERS or (names & NOTICE_PARAMETERS and not (has_subject and is_block)):
        return False
    if names & TITLE_PARAMETERS and not has_subject:
        return is_block and not names & CITATION_PARAMETERS
    return True


@lru_cache(maxsize=2**14)
def _get_relation_name(parameter: str) -> str:
    """Return "" for a parameter that holds an image, layout or a note."""
    name = "_".join(parameter.lower().replace("_", " ").split()).rstrip("0123456789").rstrip("_")
    if not NON_RELATION_WORDS.isdisjoint(_split_words(name)):
        return ""
    return "" if any(substring in name for substring in NON_RELATION_SUBSTRINGS) else name


def _is_row_label(parameter: str, arguments: Arguments) -> bool:
    """For example, leader_title1 labels leader_name1, and seat_type labels seat."""
    return bool(_LABEL_SUFFIX.search(parameter)) and any(
        _LABEL_SUFFIX.sub(suffix, parameter) in arguments for suffix in _VALUE_SUFFIXES
    )


def _split_words(relation: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", relation)
