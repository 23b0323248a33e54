"""Candidate generation: the entity pairs that a model scores, and their mentions."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache

import numpy as np

from ..annotations.clauses import Clauses
from ..annotations.hashing import hash_string
from ..annotations.index import MAX_PAIRING_WINDOW, TokenMentionIndex
from ..arrays import (
    argmin_by_group,
    compute_run_sizes,
    enumerate_window_pairs,
    find_all_matches,
    find_containing_range,
    find_run_starts,
    rank_within_runs,
    search_sorted_keys,
)
from ..language_data import get_word_list
from .factuality import ScopeCues

MAX_COORDINATED_SUBJECTS = 16  # keeps the number of pairs linear


class CandidateType(IntEnum):
    """How a candidate's arguments are mentioned. The values are hashed into saved features."""

    EXPLICIT = 0  # both in one sentence
    IMPLICIT = 1  # the head is a zero subject of the tail's clause
    CROSS_SENTENCE = 2  # in different sentences of one paragraph


@dataclass
class Candidates:
    """Relation mentions, sorted by bag. A bag is one ordered pair of entities in one document.

    An argument index below `index.mention_count` is a mention. The following ones are zero
    subjects, one for each entity.

    Attributes:
        heads, tails: Argument indices, shape (candidate_count,).
        kinds: The `CandidateType` of each candidate.
        bags: The bag index of each candidate.
        bag_heads, bag_tails: Entity indices, shape (bag_count,), sorted by head and then tail.
    """

    heads: np.ndarray
    tails: np.ndarray
    kinds: np.ndarray
    bags: np.ndarray
    bag_heads: np.ndarray
    bag_tails: np.ndarray


def get_argument_entities(index: TokenMentionIndex) -> np.ndarray:
    """Return the entity index of each argument."""
    return np.concatenate([index.mention_entity, np.arange(index.entity_count)])


def find_candidates(
    index: TokenMentionIndex,
    clauses: Clauses,
    across_sentences: bool,
    cues: ScopeCues | None = None,
) -> Candidates:
    """Pair the entities of each clause with each other, and with its subject if it is unnamed.

    Args:
        index: The documents.
        clauses: Their clauses and subjects.
        across_sentences: Whether each remaining pair of a paragraph gets one candidate, at its
            nearest mentions.
        cues: With these, a pair that its sentence does not assert is no candidate.
    """
    entities, entity_count = get_argument_entities(index), index.entity_count
    groups = index.mention_paragraph if across_sentences else clauses.mention_clause
    pairs = np.array(enumerate_window_pairs(groups, MAX_PAIRING_WINDOW))
    pairs = pairs[:, entities[pairs[0]] != entities[pairs[1]]]
    pairs = pairs[:, ~_is_misaligned(index, clauses, *pairs)]
    is_same_sentence = np.equal(*index.mention_sentence[pairs])
    parts = [
        _select_nearest_pairs(index, pairs[:, is_same_sentence], per_sentence=True),
        _pair_zero_subjects(index, clauses),
        _select_nearest_pairs(index, pairs[:, ~is_same_sentence], per_sentence=False),
    ]
    heads, tails = np.concatenate(parts, axis=1)
    kinds = np.repeat(list(CandidateType), [part.shape[1] for part in parts])

    bag_keys = entities[heads] * entity_count + entities[tails]
    order = np.argsort(bag_keys, kind="stable")
    is_first_in_bag = rank_within_runs(bag_keys[order]) == 0
    order = order[(kinds[order] != CandidateType.CROSS_SENTENCE) | is_first_in_bag]
    order = order[~index.entity_is_value[entities[heads[order]]]]
    if cues is not None:
        is_asserted = cues.is_asserted(index, clauses, heads[order], tails[order])
        order = order[is_asserted | (kinds[order] == CandidateType.CROSS_SENTENCE)]
    bag_starts = find_run_starts(bag_keys[order])
    bags = np.repeat(np.arange(len(bag_starts)), compute_run_sizes(bag_starts, len(order)))
    bag_heads, bag_tails = np.divmod(bag_keys[order[bag_starts]], max(entity_count, 1))
    return Candidates(heads[order], tails[order], kinds[order], bags, bag_heads, bag_tails)


def _is_misaligned(
    index: TokenMentionIndex, clauses: Clauses, first: np.ndarray, second: np.ndarray
) -> np.ndarray:
    """Return whether each pair is like (A, Y) in "A and B were born in X and Y, respectively"."""
    markers = _hash_distributives(index.lang)
    tokens = np.flatnonzero((index.token_lower == markers[:, None]).any(axis=0))
    if not len(tokens):
        return np.zeros(len(first), bool)
    is_marked = np.isin(clauses.mention_clause, find_containing_range(clauses.start, tokens))
    sizes = (clauses.list_last - clauses.list_first + 1) * is_marked
    are_parallel = (sizes[first] > 1) & (sizes[first] == sizes[second])
    are_parallel &= clauses.list_first[first] != clauses.list_first[second]
    return are_parallel & (clauses.list_rank[first] != clauses.list_rank[second])


@cache
def _hash_distributives(lang: str) -> np.ndarray:
    words = get_word_list(lang, "subjects", "distributives")
    return np.array(list(map(hash_string, words)), np.uint64)


def _select_nearest_pairs(
    index: TokenMentionIndex, pairs: np.ndarray, per_sentence: bool
) -> np.ndarray:
    """Return the nearest two mentions of each entity pair in both directions, shape (2, n)."""
    first, second = pairs
    left, right = index.mention_entity[first], index.mention_entity[second]
    groups = np.minimum(left, right) * index.entity_count + np.maximum(left, right)
    if per_sentence:
        groups += index.mention_sentence[first] * index.entity_count**2
    nearest = argmin_by_group(groups, index.mention_start[second] - index.mention_end[first])
    return np.concatenate([pairs[:, nearest], pairs[::-1, nearest]], axis=1)


def _pair_zero_subjects(index: TokenMentionIndex, clauses: Clauses) -> np.ndarray:
    clause_keys = clauses.mention_clause * index.entity_count
    mentioned_keys, tails = np.unique(clause_keys + index.mention_entity, return_index=True)
    heads = clauses.subjects[clauses.mention_clause[tails]]
    topics = index.doc_subject[index.mention_doc[tails]]
    uses_topic = clauses.uses_topic[clauses.mention_clause]
    rows = np.flatnonzero(uses_topic[tails] & (topics >= 0) & (topics != heads))
    heads, tails = np.append(heads, topics[rows]), np.append(tails, tails[rows])
    shared_heads, rows = _find_coordinated_subjects(index, clauses, heads, tails)
    heads, tails = np.append(heads, shared_heads), np.append(tails, tails[rows])
    is_unnamed = search_sorted_keys(mentioned_keys, clause_keys[tails] + heads) < 0
    is_unnamed &= heads >= 0
    return np.array([index.mention_count + heads[is_unnamed], tails[is_unnamed]])


def _find_coordinated_subjects(
    index: TokenMentionIndex, clauses: Clauses, heads: np.ndarray, tails: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return each entity that is coordinated with a pair's head, and the index of that pair.

    In "A and B sang in X and danced in Y", B shares the second clause of A.
    """
    is_conjunct = clauses.continues_list & (clauses.list_rank < MAX_COORDINATED_SUBJECTS)
    conjuncts = np.flatnonzero(is_conjunct & clauses.mention_is_subject)
    if not len(conjuncts):
        return conjuncts, conjuncts
    subjects = clauses.subjects[clauses.mention_clause]
    keys = (index.mention_sentence * index.entity_count + subjects)[conjuncts]
    order = np.argsort(keys, kind="stable")
    queries = np.where(heads >= 0, index.mention_sentence[tails] * index.entity_count + heads, -1)
    rows, matches = find_all_matches(keys[order], queries)
    entities = index.mention_entity[conjuncts]
    return entities[order][matches], rows
