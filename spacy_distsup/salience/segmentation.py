"""Splitting sentences into clauses and finding lists of names, without a tagger or a parser.

A predicate is a word that tends to follow a subject, such as a finite verb or "also". They are
learned from the words after sentence-initial names.
"""

from typing import NamedTuple

import numpy as np

from ..arrays import find_containing_range, search_sorted_keys
from .grammar import Grammar
from .words import WordSequence

MIN_PREDICATE_COUNT = 2
MIN_PREDICATE_FRACTION = 0.25  # of a word's occurrences after names that are after a subject


class Segmentation(NamedTuple):
    """The clauses of a batch, and its lists.

    Attributes:
        start: The word position of each clause, shape (clause_count,).
        antecedent: The name that precedes a relative or gapped clause as its subject, or -1.
        is_resumption: Whether a clause has no subject of its own, and shares an earlier one.
        continues_list: Whether each mention is coordinated with the previous one.
    """

    start: np.ndarray
    antecedent: np.ndarray
    is_resumption: np.ndarray
    continues_list: np.ndarray


def collect_predicate_examples(
    words: WordSequence, grammar: Grammar
) -> tuple[np.ndarray, np.ndarray]:
    """Return the hash of each lowercase word after a mention, and whether that is a subject."""
    mentions = np.flatnonzero(words.is_lower[words.end] & (words.hashes[words.end] != 0))
    return words.hashes[words.end[mentions]], np.isin(mentions, grammar.subject_mention)


def select_predicates(hashes: np.ndarray, follows_subject: np.ndarray) -> np.ndarray:
    """Return the sorted hashes of the predicates, given `collect_predicate_examples`."""
    keys, rows, counts = np.unique(hashes, return_inverse=True, return_counts=True)
    min_counts = np.maximum(MIN_PREDICATE_FRACTION * counts, MIN_PREDICATE_COUNT)
    return keys[np.bincount(rows, follows_subject, len(keys)) >= min_counts]


def segment_sentences(words: WordSequence, predicates: np.ndarray) -> Segmentation:
    """Start a clause at each further subject of a sentence, and around each relative clause."""
    is_predicate = (search_sorted_keys(predicates, words.hashes) >= 0) & words.is_lower
    is_predicate &= ~words.get_mask("coordinators", "connectives", "relatives")
    continues_list = _find_conjuncts(words)
    subject_starts = _find_subject_starts(words, is_predicate, continues_list)
    starts = np.union1d(words.sentence_start, subject_starts)

    is_comma, is_relative = words.get_mask("commas"), words.get_mask("relatives")
    antecedents = np.flatnonzero(is_comma[words.end] & (words.end + 2 < len(words.tokens)))
    antecedents = antecedents[is_relative[words.end[antecedents] + 1]]
    # Without its pronoun, a relative clause has the form of any clause with an omitted subject.
    relative_starts = words.end[antecedents] + 2
    bounds = np.append(np.union1d(starts, relative_starts), len(is_comma))
    resumptions = np.append(np.flatnonzero(is_comma[:-1] & is_predicate[1:]) + 1, len(is_comma))
    resumptions = resumptions[resumptions.searchsorted(relative_starts)]
    resumptions = resumptions[resumptions < bounds[bounds.searchsorted(relative_starts, "right")]]

    resumptions = np.union1d(resumptions, _find_coordinated_predicates(words, is_predicate))
    # ", who" belongs to neither clause, so that it is not the context of the name before it.
    resumptions = np.union1d(resumptions, words.end[antecedents])
    gapped = _find_gapped_subjects(words, continues_list)
    starts = np.unique(
        np.concatenate([bounds[:-1], resumptions, words.start[gapped], words.end[gapped]])
    )
    antecedent = np.full(len(starts), -1)
    antecedent[starts.searchsorted(relative_starts)] = antecedents
    antecedent[starts.searchsorted(words.end[gapped])] = gapped
    mention_clauses = find_containing_range(starts, words.start)
    continues_list &= np.diff(mention_clauses, prepend=-1) == 0
    # In "Born in Lyon, A was ...", the subject is not a conjunct.
    continues_list &= ~(is_comma[words.start - 1] & is_predicate[words.end])
    # The remnant of a gapped clause gets the context of its parallel, as a conjunct would.
    continues_list[gapped] = continues_list[gapped + 1] = True
    is_resumption = search_sorted_keys(resumptions, starts) >= 0
    return Segmentation(starts, antecedent, is_resumption, continues_list)


def _find_conjuncts(words: WordSequence) -> np.ndarray:
    """Return whether only a comma or a coordinator separates each mention from the previous one."""
    separator_counts = np.append(0, np.cumsum(words.get_mask("commas", "coordinators")))
    gap_start = np.append(0, words.end)[:-1]
    gap_end = words.start - words.get_mask("articles")[words.start - 1]
    gap_size = gap_end - gap_start
    is_conjunct = (gap_size > 0) & (
        separator_counts[gap_end] - separator_counts[gap_start] == gap_size
    )
    # ", the" starts an appositive.
    is_conjunct &= (gap_end == words.start) | ~words.get_mask("commas")[gap_end - 1]
    index = words.index
    is_value = index.entity_is_value[index.mention_entity]
    is_conjunct &= is_value == np.roll(is_value, 1)
    return is_conjunct & (np.diff(index.mention_sentence, prepend=-1) == 0)


def _find_gapped_subjects(words: WordSequence, continues_list: np.ndarray) -> np.ndarray:
    """Return the mentions such as B in "A was born in X and B in Y", where the verb is omitted."""
    index = words.index
    mentions = np.flatnonzero(continues_list[:-1] & (words.start[1:] - words.end[:-1] == 1))
    markers, parallels = words.end[mentions], words.start[mentions - 1] - 1
    is_value = index.entity_is_value[index.mention_entity]
    is_gapped = (words.hashes[markers] == words.hashes[parallels]) & words.is_lower[markers]
    is_gapped &= ~(is_value[mentions] | is_value[mentions + 1] | continues_list[mentions + 1])
    sentences = index.mention_sentence
    return mentions[is_gapped & (sentences[mentions] == sentences[mentions + 1])]


def _find_coordinated_predicates(words: WordSequence, is_predicate: np.ndarray) -> np.ndarray:
    """Return the positions of predicates such as "died" in "A was born in X and died in Y"."""
    positions = np.flatnonzero(words.get_mask("coordinators")[:-1] & is_predicate[1:]) + 1
    firsts = words.sentence_start[find_containing_range(words.sentence_start, positions)]
    counts = np.append(0, np.cumsum(is_predicate))
    # In "A wrote and produced X", both predicates share the object.
    return positions[(counts[positions] > counts[firsts]) & ~is_predicate[positions - 2]]


def _find_subject_starts(
    words: WordSequence, is_predicate: np.ndarray, continues_list: np.ndarray
) -> np.ndarray:
    """Return the positions of subjects that follow a predicate and then a connective."""
    index, is_comma = words.index, words.get_mask("commas")
    is_connective = words.get_mask("coordinators", "connectives")
    is_name = ~index.entity_is_value[index.mention_entity]
    start = words.start - words.get_mask("articles")[words.start - 1]
    list_starts = start[np.maximum.accumulate(np.arange(len(start)) * ~continues_list)]
    # The subject is a whole list in "while B and C were", and its last name in "in Lyon and B was".
    name_starts = np.where(is_connective[list_starts - 1], list_starts, start)
    pronouns = np.flatnonzero((words.pronoun_class[:-1] >= 0) & is_predicate[1:])
    candidates = np.append(name_starts[is_name & is_predicate[words.end]], pronouns)
    candidates = candidates[(is_connective | is_comma)[candidates - 1] & (candidates > 0)]
    firsts = words.sentence_start[find_containing_range(words.sentence_start, candidates)]

    # "After he left, A ..." stays whole, since its first clause does not name the subject.
    is_named_predicate = np.zeros(len(is_predicate), bool)
    is_named_predicate[words.end] = is_predicate[words.end]
    keep_mask = np.zeros(len(candidates), bool)
    for mask, applies in (
        (is_predicate, is_connective[candidates - 1]),
        (is_named_predicate, is_comma[candidates - 1]),
    ):
        counts = np.append(0, np.cumsum(mask))
        keep_mask |= applies & (counts[candidates] > counts[firsts])

    # A particle marks the subject in a verb-final language, where a connective is a suffix.
    marked = words.start[is_name & (words.start > 0) & words.has_subject_particle]
    previous = marked - 1 - is_comma[marked - 1]
    return np.append(
        candidates[keep_mask], marked[words.match_suffixes(previous, "connective_suffixes")]
    )
