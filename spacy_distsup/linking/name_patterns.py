"""The shapes of names: runs of capitalized words, personal names and disambiguated titles."""

import re
from collections.abc import Iterable
from functools import cache

from ..language_data import get_word_list
from .word_boundaries import CAPITALS
from .word_flags import (
    DICTIONARY_WORD,
    HONORIFIC,
    LOWERCASE_DOMINANT,
    STOP_WORD,
    TAKES_COMPLEMENT,
    FlagGetter,
)

_SENTENCE_START = r'(?<![^.!?:…\n]\s)(?<![^\s"“«¿¡])|(?<=[.!?]["”]\s)|(?<=\n\n)'

# A quoted nickname inside a name: William "Bill" Gates.
NICKNAME = re.compile(r' ["“][^\W\d][\w.\' -]{0,24}["”](?= \w)')

_CAPITAL = f"[{CAPITALS}]"
_LETTERS = "[^\\W_\u3040-\ud7ff]*(?:[\u0300-\u036f]+[^\\W_]*)*"
_PARENTHETICAL = re.compile(r" ?\([^()]*\)\Z")


class NamePatterns:
    """The name patterns that depend on a language's word lists.

    Attributes:
        sentence_start: Matches where a capital is no evidence: at the start of a paragraph, a
            sentence or a quotation.
        capitalized_run: Matches up to ten capitalized words and the connectors between them.
        legal_form: Matches the rest of a company's legal form after such a run.
        quoted_title: Matches a title in title case, up to its closing quote.
        entity_core: Matches a whole span. Group 1 lacks its article, quotes and possessive.
    """

    def __init__(self, lang: str) -> None:
        def get_words(key: str) -> tuple[str, ...]:
            return get_word_list(lang, "names", key)

        def build_alternation(key: str) -> str:
            return _join_alternatives(map(re.escape, get_words(key)))

        self._generational_suffixes = frozenset(get_words("generational_suffixes"))
        self._non_personal_connectors = frozenset(get_words("non_personal_connectors"))
        self._complement_connectors = frozenset(get_words("complement_connectors"))
        self._weak_connectors = frozenset(get_words("weak_connectors"))
        exclusions = "".join(rf"(?<!\b{word}\. )" for word in get_words("abbreviations"))
        self.sentence_start = re.compile(f"(?:{_SENTENCE_START}){exclusions}")
        dotted = (re.escape(word) for word in get_words("generational_suffixes") if "." in word)
        word = (
            rf"(?={_CAPITAL})(?:(?:\w\.){{2,}}(?!\w)"
            rf"|(?:{build_alternation('abbreviations')}|\w)\.(?= {_CAPITAL})"
            rf"|{_join_alternatives(dotted)}|{_LETTERS}(?:[-'’&](?={_CAPITAL}){_LETTERS}){{0,3}})"
        )
        self.capitalized_run = re.compile(
            rf"{word}(?: (?:(?:{build_alternation('connectors')}|&) )?{word}){{0,9}}"
        )
        periods = _join_alternatives(f"(?<= {re.escape(f)})" for f in get_words("legal_forms"))
        self.legal_form = re.compile(
            rf"\.{periods}|, {build_alternation('legal_forms_after_comma')}(?!\w)"
        )
        self.quoted_title = re.compile(
            rf'(?:[^\s"”]+ (?:{build_alternation("minor_words")} )*(?={_CAPITAL}))+'
            r'[^\s"”]+?(?=[,.]?["”])'
        )
        self.entity_core = re.compile(
            rf"[\s\"“]*(?:{build_alternation('articles')} )?(.*?)"
            rf"(?:{build_alternation('possessive_suffixes')}|['’])?[\s\"”,]*",
            re.DOTALL,
        )

    def get_name_length(
        self, run: str, is_sentence_initial: bool, alias_length: int, get_flags: FlagGetter
    ) -> int:
        """Return the length of the name that a capitalized run starts with, or 0.

        Args:
            alias_length: The length of the longest known name that the run starts with, or 0.
        """
        if _ends_sentence_at_alias(run, alias_length):
            return alias_length
        words = run.split()
        flags = [get_flags(word) for word in words]
        if is_sentence_initial and flags[0] & LOWERCASE_DOMINANT and alias_length <= len(words[0]):
            return 0
        length, last = len(words[0]), 0
        for index in range(1, len(words)):
            if words[index][0].islower() or words[index] == "&":
                continue
            is_alias = length == alias_length
            if length >= alias_length and not self._continues_name(
                words, flags, last, index, is_alias
            ):
                break
            length, last = len(" ".join(words[: index + 1])), index
        if last and len(words[last]) == 2 and words[last].endswith("."):
            return length - 1  # a name does not end with an initial's period
        is_name = alias_length or last or (length > 1 and not flags[0] & (HONORIFIC | STOP_WORD))
        return length if is_name else 0

    def split_personal_name(self, name: str, get_flags: FlagGetter) -> list[str]:
        """Return the words of a name without "Jr.", or [] if it is not shaped like a person's."""
        words = name.replace("・", " ").split()
        words = [word for word in words if word not in self._generational_suffixes]
        if not 2 <= len(words) <= 5 or words[0][0].islower() or not words[-1][0].isalpha():
            return []
        if words[-1][0].islower() or "," in name or self._non_personal_connectors & set(words):
            return []
        has_stop_word = any(word.islower() and get_flags(word) & STOP_WORD for word in words)
        return [] if has_stop_word and get_flags(words[0]) & DICTIONARY_WORD else words

    def _continues_name(
        self, words: list[str], flags: list[int], left: int, right: int, is_alias: bool
    ) -> bool:
        """Return whether the name that ends with `words[left]` extends to `words[right]`."""
        if right > left + 1:
            if words[left + 1] == "&":
                return _continues_after_ampersand(flags[right], is_alias)
            # "University of Paris" and "Ludwig van Beethoven", but not "John Smith of Ohio".
            if not flags[left + 1] & STOP_WORD:
                return True
            if flags[left] & TAKES_COMPLEMENT and words[left + 1] in self._complement_connectors:
                return True
            if is_alias or self._is_weak_connector(words[left + 1]):
                return bool(flags[left] & DICTIONARY_WORD) and (left == 0 or not is_alias)
            return left == 0 or bool(flags[left] & DICTIONARY_WORD)
        if words[left].endswith(".") and flags[right] & STOP_WORD and words[right][-1] != ".":
            return False
        if flags[left] & HONORIFIC:
            return False
        precedes_name = right + 1 < len(words) and words[right + 1][0].isupper()
        return not (flags[right] & HONORIFIC and precedes_name)

    def _is_weak_connector(self, word: str) -> bool:
        return word in self._weak_connectors


@cache
def get_name_patterns(lang: str) -> NamePatterns:
    """Return the compiled patterns of a language."""
    return NamePatterns(lang)


def strip_parenthetical(title: str) -> str:
    """Return "Queen" for "Queen (band)"."""
    return (title.endswith(")") and _PARENTHETICAL.sub("", title)) or title


def strip_disambiguator(title: str) -> str:
    """Return "Queen" for "Queen (band)", and "Paris" for "Paris, Texas"."""
    return strip_parenthetical(title).partition(", ")[0]


def _ends_sentence_at_alias(run: str, alias_length: int) -> bool:
    """Rule: in "World War I. Then", the period is not that of an initial."""
    return run.startswith(". ", alias_length) and " " in run[:alias_length]


def _continues_after_ampersand(next_flags: int, is_alias: bool) -> bool:
    """Rule: "Procter & Gamble" is one name, and "London & Paris" is two."""
    return not is_alias or bool(next_flags & DICTIONARY_WORD)


def _join_alternatives(patterns: Iterable[str]) -> str:
    return f"(?:{'|'.join(patterns) or '(?!)'})"
