"""A wiki's rules for page titles and namespaces."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property
from urllib.parse import unquote

from babel import Locale

from .conventions import (
    CANONICAL_HIDDEN_NAMESPACES,
    CANONICAL_NAMESPACES,
    EXTRA_LANGUAGE_CODES,
    HIDDEN_NAMESPACE_ALIASES,
    INTERWIKI_PREFIXES,
    MEDIA_SUFFIXES,
    OPTIONAL_NAMESPACES,
)

_LANGUAGE_SUBTAGS = r"(?:-[a-z]{1,9}){0,2}"  # as in zh-min-nan
_LANGUAGE_PREFIX = re.compile(rf"([a-z]+){_LANGUAGE_SUBTAGS}:")
_ILLEGAL_TITLE_CHAR = re.compile(r"[<>\[\]{}|\x00-\x1f\ufffd]")
_DOTTED_CAPITAL_I_LANGUAGES = ("tr", "az")
_DIRECTION_MARKS = dict.fromkeys([0x200E, 0x200F, *range(0x202A, 0x202F)])


@cache
def get_language_codes() -> frozenset[str]:
    """Return the codes that can start an interlanguage link."""
    return EXTRA_LANGUAGE_CODES.union(filter(str.isalpha, Locale("en").languages))


@dataclass(frozen=True)
class Site:
    """The settings in a dump's header.

    Attributes:
        lang: The language code, or "" if it is unknown.
        capitalizes: Whether the first letter of every title is upper case.
        hidden_namespaces: The declared names for files and categories, in lower case.
        other_namespaces: The other declared namespaces, in lower case.
    """

    lang: str = ""
    capitalizes: bool = True
    hidden_namespaces: tuple[str, ...] = ()
    other_namespaces: tuple[str, ...] = ()

    def resolve_title(self, target: str) -> str:
        """Return the title of the article that a link points to, or "" if it is no article."""
        if "%" in target:
            target = unquote(target)
        if not target.isascii():
            target = unicodedata.normalize("NFC", target.translate(_DIRECTION_MARKS))
        title = " ".join(target.partition("#")[0].replace("_", " ").split())
        if _ILLEGAL_TITLE_CHAR.search(title):
            return ""
        if ":" in title:
            title = title.removeprefix(":").lstrip()
            prefix = _LANGUAGE_PREFIX.match(title)
            is_interlanguage = prefix and prefix[1] in get_language_codes()
            if is_interlanguage or title.startswith(":") or self.has_namespace(title):
                return ""
        return self._capitalize(title[0]) + title[1:] if self.capitalizes and title else title

    def has_namespace(self, title: str) -> bool:
        """Return whether `title` starts with a namespace or an interwiki prefix."""
        prefix, colon, _ = title.partition(":")
        return bool(colon) and prefix.rstrip().lower() in self._all_prefixes

    @cached_property
    def hidden_link_pattern(self) -> re.Pattern[str]:
        """Matches a link that displays no text: an image, a category or an interlanguage link."""
        namespaces = "|".join(map(re.escape, sorted(self._hidden_prefixes)))
        languages = "|".join(sorted(get_language_codes() - INTERWIKI_PREFIXES))
        suffixes = "|".join(sorted(MEDIA_SUFFIXES))
        return re.compile(
            rf"""\[\[ (?= [^\[\]|:\n]{{1,30}} : ) [ _]*
            (?: (?i: (?:{namespaces}) [ _]* : )
              | (?= [a-z] ) (?:{languages}) {_LANGUAGE_SUBTAGS} :
              | (?! (?i:media) : ) \w+ : (?= [^\[\]|\n]* \. (?i:{suffixes}) [ ]* [|\]] ) )
            (?: [^\[\]]* (?: (?: \[\[ [^\[\]]* \]\] | \[ [^\[\]]* \] | \](?!\]) ) [^\[\]]* )* \]\]
              | [^\n]* )  # an unclosed link ends with its line""",
            re.VERBOSE,
        )

    def _capitalize(self, letter: str) -> str:
        if letter == "i" and self.lang in _DOTTED_CAPITAL_I_LANGUAGES:
            return "İ"
        return letter.title() if len(letter.title()) == 1 else letter  # "ß" is unchanged

    @cached_property
    def _hidden_prefixes(self) -> frozenset[str]:
        aliases = [
            names
            for lang, names in HIDDEN_NAMESPACE_ALIASES.items()
            if lang == self.lang or not (self.lang and self.hidden_namespaces)
        ]
        return CANONICAL_HIDDEN_NAMESPACES.union(self.hidden_namespaces, *aliases)

    @cached_property
    def _all_prefixes(self) -> frozenset[str]:
        local_names = self.other_namespaces or OPTIONAL_NAMESPACES
        return self._hidden_prefixes.union(CANONICAL_NAMESPACES, INTERWIKI_PREFIXES, local_names)
