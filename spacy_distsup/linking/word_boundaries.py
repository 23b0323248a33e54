"""Word boundaries read from the characters, so that no tokenizer changes the mentions."""

from collections.abc import Iterable

import numpy as np

from ..arrays import compute_run_sizes
from .inflection import PARTICLE

# Script classes. A word ends where the class changes, and after each UNSPACED character.
NON_WORD, ALPHABET, HANGUL, HIRAGANA, KATAKANA, UNSPACED = range(6)

_CHARACTERS = np.arange(0x10000, dtype=np.uint32).view("U1")
_IS_CAPITAL = np.char.isupper(_CHARACTERS) & np.char.isalpha(_CHARACTERS)
_IS_CASELESS = np.char.isalpha(_CHARACTERS) & ~np.char.islower(_CHARACTERS) & ~_IS_CAPITAL
_IS_SPACE = np.char.isspace(_CHARACTERS)
_SCRIPTS = np.char.isalnum(_CHARACTERS).astype(np.uint8)
for _first, _last, _script in [
    (0x0300, 0x036F, ALPHABET),  # combining accents
    (0x0900, 0x0963, ALPHABET),  # Indic letters with their vowel signs
    (0x0966, 0x0DFF, ALPHABET),
    (0x0E00, 0x0EFF, UNSPACED),  # Thai and Lao
    (0x3041, 0x309F, HIRAGANA),
    (0x30A1, 0x30FA, KATAKANA),
    (0x30FC, 0x30FF, KATAKANA),
    (0x3400, 0x9FFF, UNSPACED),  # Han
    (0xAC00, 0xD7A3, HANGUL),
]:
    _SCRIPTS[_first : _last + 1] = _script

# The saved prefix filter depends on these hashes and on its size.
_CHARACTER_HASHES = (np.arange(0x10000, dtype=np.uint32) * 40503 + 1) ** 3 >> 8
_CHARACTER_HASHES[_SCRIPTS == NON_WORD] = 0
PREFIX_FILTER_SIZE = 1 << 20

CAPITALS = "".join(_CHARACTERS[_IS_CAPITAL])


class WordBoundaries:
    """The words of a text.

    Attributes:
        starts: The character offset of each word.
        is_capitalized: Whether each word starts with a capital.
        is_caseless: Whether each word starts with a letter of a script without case.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self._codes = np.frombuffer(f"{text} ".encode("utf-32-le", "replace"), dtype=np.uint32)
        scripts = _SCRIPTS.take(self._codes, mode="clip")
        continues_word = (scripts != NON_WORD) & (scripts != UNSPACED)
        continues_word[1:] &= scripts[1:] == scripts[:-1]
        continues_word[0] = False
        self._continues_word = continues_word.tobytes()
        self.starts = np.flatnonzero((scripts != NON_WORD) & ~continues_word)
        initials = self._codes[self.starts]
        self.is_capitalized = _IS_CAPITAL.take(initials, mode="clip")
        self.is_caseless = _IS_CASELESS.take(initials, mode="clip")

    def can_end_name(self, offset: int) -> bool:
        """Return whether `offset` is at the end of a word, or before its Korean particle."""
        return not self._continues_word[offset] or (
            self.text[offset] >= "가" and PARTICLE.match(self.text, offset) is not None
        )

    def find_tokens(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the start and end offsets of the words and of the punctuation marks."""
        boundaries = np.flatnonzero(~np.frombuffer(self._continues_word, bool))
        starts, ends = boundaries[:-1], boundaries[1:]
        mask = ~_IS_SPACE.take(self._codes[starts], mode="clip")
        return starts[mask], ends[mask]

    def hash_ngrams(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the prefix filter slots of the unigram and the bigram at each word."""
        unigrams = np.add.reduceat(_CHARACTER_HASHES.take(self._codes, mode="clip"), self.starts)
        bigrams = unigrams * 31
        bigrams[:-1] += unigrams[1:]
        return unigrams % PREFIX_FILTER_SIZE, bigrams % PREFIX_FILTER_SIZE


def hash_name_prefixes(names: Iterable[str]) -> np.ndarray:
    """Return the prefix filter slot of the first two words of each name."""
    names = [name for name in names if name[:1].isalnum()]
    words = WordBoundaries("\n".join(names))
    lengths = np.array([len(name) + 1 for name in names], dtype=np.int64)
    first = np.searchsorted(words.starts, lengths.cumsum() - lengths)
    unigrams, bigrams = words.hash_ngrams()
    return np.where(compute_run_sizes(first, len(unigrams)) > 1, bigrams[first], unigrams[first])
