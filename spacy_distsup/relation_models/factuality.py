"""Which entity pairs a sentence asserts something about, from cue words and their scopes.

Distant labels barely teach negation, since a KB has no negative facts and negated mentions are
rare. So cues come from a language table, and a scope runs to the nearest terminator, as in NegEx.
In a parsed Doc, the scope of a cue that precedes it is a subtree.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from fnmatch import translate
from functools import lru_cache
from glob import escape
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from ..annotations.clauses import Clauses
from ..annotations.index import TokenMentionIndex
from ..arrays import expand_ranges
from ..errors import DistsupError
from ..language_data import get_word_list
from .parse_scopes import COORDINATOR_LABEL, find_governed_tokens

# The keys of the [factuality] table. Entries are lowercase, and `*` matches any characters.
PHRASE_KEYS = ("preceding", "following", "embedding", "pseudo")  # entries may have several words
WORD_KEYS = (
    *("terminators", "commas", "possessives", "relative_possessives"),
    *("participants", "predicate_markers"),
)
KEYS = (*PHRASE_KEYS, *WORD_KEYS)
CUE_START = "cue_start"


class Scope(NamedTuple):
    """A token range, with the first token and the table key of its cue."""

    start: int
    end: int
    cue: int
    key: str


class ScopeCues:
    """Finds the pairs that are negated, hypothetical, or about someone else.

    Args:
        table: A list of entries for each of `KEYS`; docs/reference.md describes them.
    """

    def __init__(self, table: dict[str, list[str]]) -> None:
        self.table = table
        phrases = [(entry.split(), key) for key in PHRASE_KEYS for entry in table[key]]
        self._phrases = sorted(phrases, key=lambda phrase: -len(phrase[0]))
        word_lists = [*(table[key] for key in WORD_KEYS), [words[0] for words, _ in phrases]]
        # Most entries have no wildcard, and a lookup is much faster than their alternation.
        self._literal_flags: dict[str, int] = defaultdict(int)
        self._wildcard_flags = []
        for bit, entries in enumerate(word_lists):
            globs = [entry for entry in entries if escape(entry) != entry]
            for entry in set(entries).difference(globs):
                self._literal_flags[entry] |= 1 << bit
            if globs:
                self._wildcard_flags.append((_compile_globs(*globs), 1 << bit))
        self._get_word_flags = lru_cache(2**17)(self._compute_word_flags)
        self._get_phrases = lru_cache(2**15)(self._find_phrases)
        self._get_phrases_by_start = lru_cache(2**12)(self._find_phrases_by_start)

    def __reduce__(self) -> tuple:
        return type(self), (self.table,)

    @classmethod
    def load(cls, lang: str, path: Path | None = None) -> Self:
        """Return the cues of a language, together with those in the TOML file at `path`."""
        table = {key: list(get_word_list(lang, "factuality", key)) for key in KEYS}
        try:
            additions = tomllib.loads(Path(path).read_text("utf-8-sig")) if path else {}
        except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
            raise DistsupError(f"Cannot read factuality_cues = {path}: {error}") from error
        for key, entries in additions.get("factuality", additions).items():
            is_valid = key in KEYS and isinstance(entries, list)
            if not (
                is_valid and all(isinstance(entry, str) and entry.strip() for entry in entries)
            ):
                raise DistsupError(
                    f"{path}: {key!r} must be a list of words, under one of: {', '.join(KEYS)}."
                )
            table[key] += map(str.lower, entries)
        return cls(table)

    def is_asserted(
        self, index: TokenMentionIndex, clauses: Clauses, heads: np.ndarray, tails: np.ndarray
    ) -> np.ndarray:
        """Return False for each pair of arguments of one sentence that a cue's scope affects.

        A pair is affected if only one argument is in the scope. A following or embedding cue also
        affects a pair inside its scope, unless that is a list such as "Leeds, England".
        """
        masks = self._classify_tokens(index)
        is_asserted = np.ones(len(heads), bool)
        if not (masks[CUE_START].any() or masks["participants"].any()):
            return is_asserted
        list_ids = _join_lists(index, clauses, masks)
        # "... was born in X and died in Y" is one clause, since no new subject follows "and".
        precedes_predicate = np.append(masks["predicate_markers"][1:], False)
        clause_bounds = _find_bounds(index, masks["terminators"] & ~precedes_predicate)
        phrase_bounds = _find_bounds(index, masks["terminators"] | masks["commas"])
        scopes = [
            *_find_participant_scopes(index, masks, clause_bounds, phrase_bounds),
            *self._find_cue_scopes(index, masks, phrase_bounds),
        ]
        if not (scopes := [scope for scope in scopes if scope.start < scope.end]):
            return is_asserted
        scopes.sort(key=lambda scope: scope.key == "embedding")  # a later scope overrides
        starts, ends, cues, keys = map(np.array, zip(*scopes, strict=True))
        rows, mentions = expand_ranges(
            index.mention_start.searchsorted(starts), index.mention_start.searchsorted(ends)
        )
        # A zero subject is in no scope, and precedes every token.
        argument_scopes = np.full(index.mention_count + index.entity_count, -1)
        argument_scopes[mentions] = rows
        positions = np.append(index.mention_start, np.full(index.entity_count, -1))
        is_in_one_list = list_ids[heads] == list_ids[tails]
        covers_pairs = (keys == "embedding") | (keys == "following")
        for inner, other in ((tails, heads), (heads, tails)):
            scope = argument_scopes[inner]
            is_affected = (argument_scopes[other] != scope) | covers_pairs[scope]
            is_affected &= (keys != "participants")[scope] | (positions[other] < cues[scope])
            is_asserted &= ~is_affected | (scope < 0) | is_in_one_list
        return is_asserted

    def _classify_tokens(self, index: TokenMentionIndex) -> dict[str, np.ndarray]:
        """Return a token mask for each of `WORD_KEYS` and for `CUE_START`. Names match none."""
        word_types, token_types = index.word_types
        flags = np.fromiter(map(self._get_word_flags, word_types), np.uint8)[token_types]
        flags[expand_ranges(index.mention_start, index.mention_end)[1]] = 0
        return {key: flags & (1 << bit) > 0 for bit, key in enumerate((*WORD_KEYS, CUE_START))}

    def _find_cue_scopes(
        self, index: TokenMentionIndex, masks: dict[str, np.ndarray], bounds: np.ndarray
    ) -> Iterator[Scope]:
        word_types, token_types = index.word_types
        words, cursor = np.flatnonzero(~index.token_is_space), 0
        positions = np.flatnonzero(masks[CUE_START][words])
        bigrams = token_types[words.take(positions[:, None] + [0, 1], mode="clip")].tolist()
        for position, (first, second) in zip(positions.tolist(), bigrams, strict=True):
            word = word_types[first]
            # Most first words of cues, such as "in" and "was", start no cue here.
            if not (phrases := self._get_phrases(word, word_types[second])):
                continue
            start = words.item(position)
            sentence = index.sentence_start.searchsorted(start, "right") - 1
            is_initial = position == 0 or words[position - 1] < index.sentence_start[sentence]
            if position < cursor or not (is_initial or word == word.lower()):  # "last May"
                continue
            for patterns, key in phrases:
                tokens = words[position : position + len(patterns)]
                tokens = tokens[tokens < index.sentence_end[sentence]]
                texts = [word_types[word_type].lower() for word_type in token_types[tokens]]
                if len(texts) < len(patterns) or not all(map(re.match, patterns, texts)):
                    continue
                cursor, end = position + len(tokens), tokens.item(-1) + 1
                if key == "following" and not is_initial:
                    last = start - 1 - masks["commas"][start - 1]
                    yield Scope(bounds[bounds.searchsorted(last, "right") - 1], start, start, key)
                elif key in ("preceding", "embedding"):
                    yield from _find_forward_scopes(index, bounds, start, end, key)
                break

    def _compute_word_flags(self, word: str) -> int:
        word = word.lower()
        flags = self._literal_flags.get(word, 0)
        for pattern, flag in self._wildcard_flags:
            if pattern.match(word):
                flags |= flag
        return flags

    def _find_phrases(self, word: str, next_word: str) -> list[tuple[list[re.Pattern[str]], str]]:
        """Return the cues that start with `word`, and that end there or go on with `next_word`."""
        return [
            (patterns, key)
            for patterns, key in self._get_phrases_by_start(word)
            if len(patterns) == 1 or patterns[1].match(next_word.lower())
        ]

    def _find_phrases_by_start(self, word: str) -> list[tuple[list[re.Pattern[str]], str]]:
        """Return the word patterns and key of each cue that starts with `word`, longest first."""
        phrases = ((list(map(_compile_globs, words)), key) for words, key in self._phrases)
        return [(patterns, key) for patterns, key in phrases if patterns[0].match(word.lower())]


def _find_forward_scopes(
    index: TokenMentionIndex, bounds: np.ndarray, start: int, end: int, key: str
) -> Iterator[Scope]:
    """Yield the scope of the cue `start:end`: a subtree if parsed, else up to a bound."""
    if index.token_dep.item(start) in (0, COORDINATOR_LABEL):  # such as "nor"
        yield Scope(end, bounds[bounds.searchsorted(end)], start, key)
        return
    tokens = find_governed_tokens(index, start, end)
    for run in np.split(tokens, np.flatnonzero(np.diff(tokens) > 1) + 1) if len(tokens) else ():
        yield Scope(run[0], run[-1] + 1, start, key)


def _join_lists(
    index: TokenMentionIndex, clauses: Clauses, masks: dict[str, np.ndarray]
) -> np.ndarray:
    """Clear the separators in each list that ends a phrase, and return each argument's list id."""
    is_phrase_end = np.append(masks["terminators"] | masks["commas"], True)
    is_phrase_end[index.sentence_end - 1] = True
    list_ends = index.mention_end[clauses.list_last]
    is_joined = clauses.continues_list & is_phrase_end[list_ends]
    mentions = np.flatnonzero(is_joined)
    _, separators = expand_ranges(index.mention_end[mentions - 1], index.mention_start[mentions])
    masks["commas"][separators] = masks["terminators"][separators] = False
    return np.cumsum(np.append(~is_joined, np.ones(index.entity_count, bool)))


def _find_bounds(index: TokenMentionIndex, is_separator: np.ndarray) -> np.ndarray:
    """Return the sorted token offsets at sentence bounds and on both sides of each separator."""
    is_bound = np.append(is_separator, True)
    is_bound[1:] |= is_separator
    is_bound[index.sentence_start] = True
    return np.flatnonzero(is_bound)


def _find_participant_scopes(
    index: TokenMentionIndex,
    masks: dict[str, np.ndarray],
    clause_bounds: np.ndarray,
    phrase_bounds: np.ndarray,
) -> Iterator[Scope]:
    """Yield the predicate of each clause that starts like "Her father" or "A's eldest son"."""
    is_terminator = masks["terminators"]
    predicates = np.flatnonzero(np.append(masks["predicate_markers"], True))
    for token in np.flatnonzero(masks["participants"]).tolist():
        phrase_start = phrase_bounds[phrase_bounds.searchsorted(token, "right") - 1]
        mention = index.mention_start.searchsorted(phrase_start)
        # The name is the possessor, or it ends a fronted phrase such as "In 1900".
        name_start = phrase_start + masks["predicate_markers"][phrase_start]
        has_name = mention < index.mention_count and index.mention_start[mention] == name_start
        possessive = index.mention_end[mention] if has_name else phrase_start
        if 0 < token - possessive <= 3 and masks["possessives"][possessive]:
            start = predicates[predicates.searchsorted(token + 1)]
            end = clause_bounds[clause_bounds.searchsorted(token + 1)]
            is_relative_clause = masks["commas"][token + 1 : end].all() and end == token + 2
            if is_relative_clause and end + 1 < len(is_terminator) and is_terminator[end]:
                end = clause_bounds[clause_bounds.searchsorted(end + 2)]  # "Her father, who ..."
            if masks["relative_possessives"][possessive]:  # "A, whose father died in X, ..."
                end = phrase_bounds[phrase_bounds.searchsorted(start + 1)] if start < end else end
            yield Scope(int(start), int(end), token, "participants")


@lru_cache(2**12)
def _compile_globs(*globs: str) -> re.Pattern[str]:
    return re.compile("|".join(map(translate, globs)) or "(?!)")
