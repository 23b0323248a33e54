"""Derive case and number variants of a name."""

from ..language_data import load_language_table
from .word_flags import DICTIONARY_WORD, LOWERCASE_DOMINANT, FlagGetter

DERIVED_NAME_WEIGHT = 0.3  # a link or a given name has weight 1
MIN_INFLECTED_LENGTH = 5  # characters; shorter forms are often other words: "news", "new"


def is_common_noun(name: str, get_flags: FlagGetter) -> bool:
    """Return whether a name is capitalized only because it is a title: "Folk music"."""
    first, _, rest = name.lower().partition(" ")
    mask = DICTIONARY_WORD if rest else LOWERCASE_DOMINANT
    return name[1:].islower() and bool(get_flags(first) & mask)


def derive_variants(name: str, lang: str, get_flags: FlagGetter) -> list[str]:
    """Return the other forms of a common noun: singular and plural, capitalized or not.

    A capitalized word that the corpus does not show in lowercase, such as "Ibrutinib", gets only
    its lowercase form. Other names have none.
    """
    if name[:1].islower():
        lowercase = name
    elif all(is_common_noun(word, get_flags) for word in name.split()) or (
        is_common_noun(name, get_flags)
    ):
        lowercase = name.lower()
    else:
        is_rare_word = name.isalpha() and name.istitle() and not get_flags(name) & DICTIONARY_WORD
        return [name.lower()] if is_rare_word else []
    forms = [lowercase, *inflect_number(lowercase, lang)]
    forms += [form[0].upper() + form[1:] for form in forms]
    return [form for form in dict.fromkeys(forms) if form != name]


def inflect_number(name: str, lang: str) -> list[str]:
    """Return the singulars that `name` may be the plural of, and its own plural."""
    suffixes = load_language_table(lang).get("inflection", {}).get("plural_suffixes", ())
    forms = [
        name.removesuffix(plural) + singular
        for singular, plural in suffixes
        if name.endswith(plural)
    ]
    plurals = [name.removesuffix(one) + many for one, many in suffixes if name.endswith(one)]
    return [
        form
        for form in forms + plurals[:1]
        if name[-1].islower() and min(len(form), len(name)) >= MIN_INFLECTED_LENGTH
    ]
