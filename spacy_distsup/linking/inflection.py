"""Match a name under inflection: lemmas, case suffixes, and Korean particles."""

import re
import unicodedata
from functools import cache
from importlib.util import find_spec

from ..language_data import get_word_list, load_language_table

MIN_STEM_LENGTH = 3
MAX_SUFFIX_LENGTH = 4
_WORD = re.compile(r"[^\W\d_]{3,}")
_ACCENT = re.compile("[\u0300-\u036f]")


def _compile_particle_pattern() -> re.Pattern[str]:
    table = load_language_table("ko")["particles"]
    postpositions, copulas = ("|".join(table[key]) for key in ("postpositions", "copulas"))
    return re.compile(f"{table['plural']}?(?:(?:{postpositions}){{0,3}}|{copulas})(?![가-힣])")


# What may follow a name within a Hangul word, whatever the pipeline's language.
PARTICLE = _compile_particle_pattern()


def split_particle(word: str) -> tuple[str, str]:
    """Split a Hangul word before its longest particle that leaves two syllables. Others have ""."""
    if "가" <= word[-1] <= "힣":
        for length in range(2, len(word)):
            if PARTICLE.fullmatch(word, length):
                return word[:length], word[length:]
    return word, ""


def has_lemmatizer(lang: str) -> bool:
    """Return whether the language's names need lemmas, and the `lemmas` extra is installed."""
    is_listed = lang in get_word_list(lang, "inflection", "lemmatized_languages")
    return is_listed and find_spec("simplemma") is not None


def normalize_name(name: str, lang: str, use_lemmas: bool = False) -> str:
    """Return the key that a name's forms share, regardless of case, accents and suffixes."""
    if use_lemmas:
        from simplemma import lemmatize

        name = _WORD.sub(lambda word: lemmatize(word[0], lang), name)
    name = name.casefold()
    if not name.isascii():
        name = _ACCENT.sub("", unicodedata.normalize("NFD", name)).replace("’", "'")
    if get_inflection_suffixes(lang):
        return " ".join(_stem_word(word, lang) for word in re.split(r"[\s-]+", name))
    return " ".join(name.split())


@cache
def get_inflection_suffixes(lang: str) -> dict[str, str]:
    """Return each case suffix of a language, with the string that replaces it in the stem."""
    table = load_language_table(lang).get("inflection", {})
    return dict.fromkeys(table.get("suffixes", ()), "") | table.get("stem_changes", {})


def _stem_word(word: str, lang: str) -> str:
    suffixes = get_inflection_suffixes(lang)
    for length in range(max(len(word) - MAX_SUFFIX_LENGTH, MIN_STEM_LENGTH), len(word)):
        if word[length:] in suffixes:
            stem = word[:length] + suffixes[word[length:]]
            for suffix in get_word_list(lang, "inflection", "stem_suffixes"):
                stem = stem.removesuffix(suffix)
            return stem
    return word
