"""Lexical attributes of tokens, computed once for each word type and valid in any script."""

import struct
import unicodedata
from functools import lru_cache
from itertools import filterfalse

import numpy as np
from spacy.lang.lex_attrs import word_shape

from ...annotations.hashing import hash_string
from ...annotations.index import TokenMentionIndex

TOKEN_ATTRIBUTES = np.dtype(
    [(name, "<u8") for name in ("word", "stem", "suffix", "shape")]
    + [(name, "?") for name in ("is_content", "is_lower", "is_space")]
    + [("bracket_delta", "i1")],
    align=True,
)


def get_token_attributes(index: TokenMentionIndex) -> np.ndarray:
    """Return one `TOKEN_ATTRIBUTES` record for each token."""
    word_types, token_types = index.word_types
    records = np.frombuffer(b"".join(map(_pack_attributes, word_types)), TOKEN_ATTRIBUTES)
    return records.take(token_types)  # a subscript would copy each field separately


@lru_cache(2**17)
def _pack_attributes(text: str) -> bytes:
    shape = word_shape(text)
    word = shape if text.isdigit() else text.lower()
    # In NFD, five letters are about two Korean syllables, and accents can be dropped.
    letters = "".join(filterfalse(unicodedata.combining, unicodedata.normalize("NFD", word)))
    is_wide = unicodedata.east_asian_width(text[0]) == "W"
    is_content = letters.isalpha() and (len(letters) > 3 or is_wide)
    return struct.pack(
        "<4Q3?b4x",
        *map(hash_string, (word, letters[:5], letters[-3:], shape)),
        is_content,
        text.islower(),
        text.isspace(),
        (text in "([（") - (text in ")]）"),
    )
