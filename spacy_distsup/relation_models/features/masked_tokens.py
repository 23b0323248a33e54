"""The token sequence that features read: each name is one placeholder, and whitespace is gone."""

from collections.abc import Collection

import numpy as np

from ...annotations.clauses import Clauses
from ...annotations.hashing import combine_hashes, hash_string
from ...annotations.index import TokenMentionIndex
from ...arrays import expand_ranges
from .token_attributes import get_token_attributes

NAME_TOKEN_COUNTS = {"word": 5, "stem": 4, "shape": 3}


class MaskedTokens:
    """The masked sequence of a batch. A position is an offset into that sequence.

    Args:
        index: The batch.
        clauses: Its clauses and lists.
        entity_types: The types seen in training. Any other type counts as none.

    Attributes:
        word, stem, suffix: Hashes at each position.
        start, end: Positions of each mention.
        list_start, list_end: Positions of each mention's list. Conjuncts share their context.
        clause_start, clause_end: Positions of each mention's clause.
        content_counts: Number of content words before each position.
        content_positions: 0, followed by the position of each content word.
        mention_type, mention_particle, mention_last_word: Hashes for each mention.
        in_brackets: Whether each mention is inside brackets.
        first_mention: Each entity's first mention, or -1.
        name_prefix: The first tokens of each entity's longest name, by attribute.
        name_last: The last token of that name, by attribute.
    """

    def __init__(
        self, index: TokenMentionIndex, clauses: Clauses, entity_types: Collection[str]
    ) -> None:
        self.index, self.clauses = index, clauses
        tokens = get_token_attributes(index)
        type_hashes = {
            label: hash_string(label if label in entity_types else "")
            for label in set(index.mention_type)
        }
        self.mention_type = np.fromiter(map(type_hashes.__getitem__, index.mention_type), np.uint64)
        self.mention_type[index.mention_origin == "value"] = hash_string("value")
        self.mention_particle = _hash_particles(index)

        # A lowercase mention, such as "singer", is informative context, so it is not masked.
        masked = np.flatnonzero(~tokens["is_lower"][index.mention_start])
        keep_mask = ~tokens["is_space"]
        keep_mask[expand_ranges(index.mention_start[masked], index.mention_end[masked])[1]] = False
        keep_mask[index.mention_start] = True
        token_positions = np.concatenate([[0], np.cumsum(keep_mask)])
        self.word, self.stem, self.suffix, is_content, bracket_deltas = (
            tokens[name][keep_mask]
            for name in ("word", "stem", "suffix", "is_content", "bracket_delta")
        )
        positions = token_positions[index.mention_start[masked]]
        placeholders = combine_hashes(self.mention_type[masked], self.mention_particle[masked])
        self.word[positions] = self.stem[positions] = self.suffix[positions] = placeholders
        is_content[positions] = False

        self.start = token_positions[index.mention_start]
        self.end = token_positions[index.mention_end]
        self.list_start, self.list_end = self.start[clauses.list_first], self.end[clauses.list_last]
        clause_starts: np.ndarray = token_positions[clauses.start][clauses.mention_clause]
        clause_ends: np.ndarray = token_positions[clauses.end][clauses.mention_clause]
        self.clause_start = clause_starts[clauses.list_first]
        self.clause_end = clause_ends[clauses.list_last]
        self._content_stems = self.stem[is_content]
        self.content_counts = np.concatenate([[0], np.cumsum(is_content)])
        self.content_positions = np.append(0, np.flatnonzero(is_content))
        depths = np.concatenate([[0], np.cumsum(bracket_deltas)])
        self.in_brackets = depths[self.start] > depths[self.clause_start]
        self.first_mention = index.select_best_mentions(index.mention_start)
        self._index_names(tokens)

    def _index_names(self, tokens: np.ndarray) -> None:
        index = self.index
        longest = index.select_best_mentions(index.mention_char - index.mention_end_char)
        start = gather_with_padding(index.mention_start, longest)
        end = gather_with_padding(index.mention_end, longest)
        self.name_prefix = {
            name: take_first_n(tokens[name], start, end, count)
            for name, count in NAME_TOKEN_COUNTS.items()
        }
        self.name_last = {
            name: take_last_n(tokens[name], start, end, 1)[:, 0] for name in ("word", "suffix")
        }
        self.mention_last_word = tokens["word"][index.mention_end - 1]

    def get_left_window(self, values: np.ndarray, size: int) -> np.ndarray:
        """Return the `values` before each mention's list in its clause, nearest first."""
        return take_last_n(values, self.clause_start, self.list_start, size)

    def get_right_window(self, values: np.ndarray, size: int) -> np.ndarray:
        """Return the `values` after each mention's list in its clause, nearest first."""
        return take_first_n(values, self.list_end, self.clause_end, size)

    def get_content_ranges(
        self, start: np.ndarray, end: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the content stems, and the ranges of them that lie in these position ranges."""
        return self._content_stems, self.content_counts[start], self.content_counts[end]


def take_first_n(values: np.ndarray, start: np.ndarray, end: np.ndarray, n: int) -> np.ndarray:
    """Return the first `n` values of each range, padded with 0."""
    offsets = start[:, None] + np.arange(n)
    return _take_where(values, offsets, offsets < end[:, None])


def take_last_n(values: np.ndarray, start: np.ndarray, end: np.ndarray, n: int) -> np.ndarray:
    """Return the last `n` values of each range, in reverse order and padded with 0."""
    offsets = end[:, None] - np.arange(1, n + 1)
    return _take_where(values, offsets, offsets >= start[:, None])


def gather_with_padding(values: np.ndarray, indices: np.ndarray) -> np.ndarray:
    """Return `values[indices]`, with 0 for the index -1."""
    return np.concatenate([values, np.zeros((1, *values.shape[1:]), values.dtype)])[indices]


def _take_where(values: np.ndarray, offsets: np.ndarray, mask: np.ndarray) -> np.ndarray:
    return values.take(offsets, mode="clip") * mask if len(values) else mask.astype(values.dtype)


def _hash_particles(index: TokenMentionIndex) -> np.ndarray:
    """Hash what follows each mention inside its last token, such as a Korean particle, or 0."""
    word_types, token_types = index.word_types
    last_tokens = index.mention_end - 1
    lengths = index.token_end_char[last_tokens] - index.mention_end_char
    particles = np.zeros(index.mention_count, np.uint64)
    for mention in np.flatnonzero(lengths > 0):
        text = word_types[token_types[last_tokens[mention]]]
        particles[mention] = hash_string(text[-lengths[mention] :])
    return particles
