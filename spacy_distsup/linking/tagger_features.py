"""The features of the mention tagger. Their names are hashed into the saved model."""

import math
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import groupby

import numpy as np

from .inflection import split_particle
from .state import hash_word
from .word_boundaries import WordBoundaries

CONTEXT_OFFSETS = (-2, -1, 1, 2)
NGRAM_SIZES = (3, 4, 5)
SYLLABLE_NGRAM_SIZES = (1, 2, 3)
_FIRST_SYLLABIC_CHARACTER = "\u3040"  # kana, Han and Hangul follow
MAX_AFFIX_LENGTH = 4
MAX_WORD_LENGTH = 40  # characters that are read
# A feature with a larger value is regularized less.
NGRAM_NORM = 3.0
WORD_FEATURE_VALUE = 0.4
CONTEXT_FEATURE_VALUE = 0.7
POSITION_STEP = 8  # tokens
BUCKET_COUNT = 8  # of a count, on a logarithmic scale
STATISTIC_COUNT = 2 * BUCKET_COUNT * BUCKET_COUNT

type Features = dict[int, float]


class WordClass(IntEnum):
    """A word's position in a name."""

    OUTSIDE = 0
    NON_FINAL = 1
    FINAL = 2


class DocumentWords:
    """The tokens of a text: its words and punctuation marks.

    A unit is the set of the tokens that have the same key. The tagger labels whole units, so that
    a word is a mention everywhere in a document or nowhere.

    Attributes:
        starts, ends: The character offsets of each token, without its Korean particle.
        forms: The distinct token texts.
        token_forms: Each token's index into `forms`.
        keys: The distinct lowercase forms, without their particles.
        token_units: Each token's index into `keys`.
        unit_sizes: The number of tokens of each unit.
    """

    def __init__(self, text: str) -> None:
        self.starts, ends = WordBoundaries(text).find_tokens()
        forms: dict[str, int] = {}
        tokens = map(text.__getitem__, map(slice, self.starts.tolist(), ends.tolist()))
        self.token_forms = np.array([forms.setdefault(token, len(forms)) for token in tokens], int)
        self.forms = list(forms)
        stems = [split_particle(form)[0] for form in forms]
        keys: dict[str, int] = {}
        form_units = np.array([keys.setdefault(stem.lower(), len(keys)) for stem in stems], int)
        self.keys = list(keys)
        self.token_units = form_units[self.token_forms]
        self.unit_sizes = np.bincount(self.token_units)
        self.ends = self.starts + np.array(list(map(len, stems)), int)[self.token_forms]

    def find_token_ranges(self, spans: Sequence[Sequence]) -> tuple[np.ndarray, np.ndarray]:
        """Return the first token and the end of the tokens that overlap each (start, end, ...)."""
        firsts = np.searchsorted(self.ends, [span[0] for span in spans], "right")
        return firsts, np.maximum(np.searchsorted(self.starts, [span[1] for span in spans]), firsts)

    def get_statistics(self, frequency_buckets: np.ndarray) -> np.ndarray:
        """Return two columns below `STATISTIC_COUNT` for each unit, shape (unit_count, 2).

        They combine the word's document frequency with its count and first position in this text.
        """
        first_tokens = np.unique(self.token_units, return_index=True)[1]
        counts, positions = bucketize(self.unit_sizes - 1), bucketize(first_tokens // POSITION_STEP)
        rows = np.column_stack([counts, BUCKET_COUNT + positions])
        return rows * BUCKET_COUNT + frequency_buckets[:, None]


def bucketize(counts: np.ndarray) -> np.ndarray:
    """Return the number of binary digits of each count, up to `BUCKET_COUNT - 1`."""
    return np.minimum(np.frexp(counts)[1], BUCKET_COUNT - 1)


def extract_features(form: str, offset: int) -> Features:
    """Return the features of a token that is `offset` tokens after the word to be tagged."""
    return _extract_context_features(form, offset) if offset else _extract_word_features(form)


def _extract_word_features(form: str) -> Features:
    stem, particle = split_particle(form[:MAX_WORD_LENGTH])
    word = stem.lower()
    lengths = range(1, min(len(word), MAX_AFFIX_LENGTH + 1))
    names = [
        "bias",
        f"word {word}",
        f"shape {_get_shape(stem)}",
        f"length {min(len(word), 12)}",
        f"particle {particle}",
        *(f"prefix {word[:length]}" for length in lengths),
        *(f"suffix {word[-length:]}" for length in lengths),
    ]
    padded = f"<{word}>"
    sizes = SYLLABLE_NGRAM_SIZES if word[0] >= _FIRST_SYLLABIC_CHARACTER else NGRAM_SIZES
    ngrams = [padded[i : i + size] for size in sizes for i in range(len(padded) - size + 1)]
    features = dict.fromkeys(map(hash_word, ngrams), NGRAM_NORM / math.sqrt(len(ngrams)))
    return features | dict.fromkeys(map(hash_word, names), WORD_FEATURE_VALUE)


def _extract_context_features(form: str, offset: int) -> Features:
    word = form[:MAX_WORD_LENGTH].lower()
    names = [f"{offset} word {word}"]
    if abs(offset) == 1:
        names += [f"{offset} suffix {word[-3:]}", f"{offset} shape {_get_shape(form)}"]
    return dict.fromkeys(map(hash_word, names), CONTEXT_FEATURE_VALUE)


@lru_cache(4)  # a form's features need it up to three times
def _get_shape(word: str) -> str:
    classes = (
        "X" if c.isupper() else "x" if c.isalpha() else "d" if c.isdigit() else c for c in word
    )
    return "".join(name for name, _ in groupby(classes))[:4]
