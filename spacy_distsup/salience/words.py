"""The tokens of a batch without whitespace, with their classes from a language table."""

import re
from functools import cache, cached_property

import numpy as np

from ..annotations.hashing import hash_string
from ..annotations.index import TokenMentionIndex
from ..arrays import expand_ranges, search_sorted_keys
from ..language_data import get_word_list

# The order is that of the saved agreement weights.
PRONOUN_CLASSES = ("masculine", "feminine", "neuter", "plural")
PERSONAL_CLASS_COUNT = 2
# The keys of the [subjects] table that list whole words.
WORD_CLASSES = (
    *PRONOUN_CLASSES,
    *("articles", "commas", "dashes", "modifier_marks", "coordinators", "connectives"),
    "relatives",
)


class WordSequence:
    """A position is an offset into this sequence. Word arrays end with one padding entry.

    Attributes:
        tokens: The token index of each word.
        token_positions: The number of words before each token offset.
        hashes: The hash of each lowercased word, or 0 inside a mention.
        start, end: Positions of each mention.
        sentence_start: Position of each sentence.
        pronoun_class: Each word's index in `PRONOUN_CLASSES`, or -1.
        is_lower: Whether each word is lowercase.
    """

    def __init__(self, index: TokenMentionIndex) -> None:
        self.index = index
        self.tokens = np.flatnonzero(~index.token_is_space)
        self.token_positions = np.append(0, np.cumsum(~index.token_is_space))
        self.start = self.token_positions[index.mention_start]
        self.end = self.token_positions[index.mention_end]
        self.sentence_start = self.token_positions[index.sentence_start]
        self.hashes = np.append(index.token_lower[self.tokens], np.uint64(0))
        self.hashes[expand_ranges(self.start, self.end)[1]] = 0
        keys, flags = _build_word_table(index.lang)
        self._flags = flags[search_sorted_keys(keys, self.hashes)]
        self.pronoun_class = np.full(len(self.hashes), -1)
        for class_index, name in enumerate(PRONOUN_CLASSES):
            self.pronoun_class[self.get_mask(name)] = class_index
        word_types, token_types = index.word_types
        is_lower = np.fromiter(map(str.islower, word_types), bool, len(word_types))
        self.is_lower = np.append(is_lower[token_types[self.tokens]], False)

    def get_mask(self, *names: str) -> np.ndarray:
        """Return whether each word is in one of these `WORD_CLASSES`."""
        return self._flags & sum(1 << WORD_CLASSES.index(name) for name in names) > 0

    @cached_property
    def has_subject_particle(self) -> np.ndarray:
        """Whether a subject particle, and no other, is attached to each mention."""
        index = self.index
        if not (particles := get_word_list(index.lang, "subjects", "particles")):
            return np.zeros(index.mention_count, bool)
        pattern, text = _compile_particle_pattern(particles), index.build_joined_text()
        return np.array([bool(pattern.match(text, end)) for end in index.mention_end_char], bool)

    def match_suffixes(self, positions: np.ndarray, key: str) -> np.ndarray:
        """Return whether the words at `positions` end with an entry of the list `key`."""
        if not (suffixes := get_word_list(self.index.lang, "subjects", key)):
            return np.zeros(len(positions), bool)
        word_types, token_types = self.index.word_types
        types = token_types[self.tokens[positions]].tolist()
        return np.array([word_types[word].endswith(suffixes) for word in types], bool)


@cache
def _compile_particle_pattern(particles: tuple[str, ...]) -> re.Pattern[str]:
    """Match a particle after an optional closing quote and parenthesis, as in "A(1900~1950)는"."""
    alternation = "|".join(map(re.escape, particles))
    return re.compile(rf"[^\w\s(]?(?:\([^()]{{0,200}}\))?(?:{alternation})\b")


@cache
def _build_word_table(lang: str) -> tuple[np.ndarray, np.ndarray]:
    """Return the sorted hashes of the listed words, and their class bits followed by a 0."""
    flags: dict[int, int] = {}
    for bit, name in enumerate(WORD_CLASSES):
        for key in map(hash_string, get_word_list(lang, "subjects", name)):
            flags[key] = flags.get(key, 0) | 1 << bit
    keys = sorted(flags)
    return np.array(keys, np.uint64), np.array([*map(flags.get, keys), 0], np.uint16)
