"""A blank pipeline for any language, without system packages."""

import re
from importlib.util import find_spec
from typing import Any

import spacy
from spacy.language import Language

from ..errors import DistsupError
from ..language_data import MULTILINGUAL, WIKI_CODES, normalize_language_code

RULE_BASED_TOKENIZER = {"@tokenizers": "spacy.Tokenizer.v1"}
# spaCy's default tokenizers for these need MeCab and pyvi, but both put spaces between words.
_RULE_BASED_LANGUAGES = {"ko", "vi"}
# The language's name, the modules that its tokenizer imports, and the requirement that has them.
_TOKENIZER_DEPENDENCIES = {
    "ja": ("Japanese", ("sudachipy", "sudachidict_core"), '"spacy-distsup[ja]"'),
    "th": ("Thai", ("pythainlp",), "pythainlp"),
}


def is_language_code(lang: str) -> bool:
    """Check only the syntax, because a wiki may be in a language that no library lists."""
    return lang in WIKI_CODES or bool(re.fullmatch(r"[a-z]{2,3}([-_][A-Za-z0-9]+)*", lang))


def get_language_class(lang: str) -> type[Language]:
    """Return spaCy's class for a language code, or the multilingual class if it has none."""
    try:
        return spacy.util.get_lang_class(normalize_language_code(lang))
    except (ImportError, AttributeError):
        return spacy.util.get_lang_class(MULTILINGUAL)


def get_nlp_settings(lang: str) -> dict[str, Any]:
    """Return the `[nlp]` config values for a language code."""
    code = get_language_class(lang).lang or MULTILINGUAL
    if code in _TOKENIZER_DEPENDENCIES:
        name, modules, requirement = _TOKENIZER_DEPENDENCIES[code]
        if not all(map(find_spec, modules)):
            raise DistsupError(f"{name} needs a tokenizer. Run: pip install {requirement}")
    if code in _RULE_BASED_LANGUAGES:
        return {"lang": code, "tokenizer": dict(RULE_BASED_TOKENIZER)}
    return {"lang": code}


def create_blank_pipeline(lang: str) -> Language:
    """Create a pipeline with no components and the tokenizer of a trained model."""
    tokenizer = {"@tokenizers": "distsup.Tokenizer.v1"}
    return spacy.blank(get_nlp_settings(lang)["lang"], config={"nlp": {"tokenizer": tokenizer}})
