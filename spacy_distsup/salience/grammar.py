"""Each clause's named subject and pronouns, found from word order and a language table."""

from typing import NamedTuple

import numpy as np

from ..arrays import find_containing_range, find_run_starts
from ..language_data import get_word_list
from .words import WordSequence

MAX_FRONTED_TOKENS = 12  # of a phrase before the subject, such as "In 1990,"


class Grammar(NamedTuple):
    """Arrays with an entry for each clause or sentence, and -1 for none.

    Attributes:
        subject_mention: The name in subject position.
        pronoun_class: The index in `PRONOUN_CLASSES` of the first pronoun.
    """

    subject_mention: np.ndarray
    pronoun_class: np.ndarray


def analyze_grammar(words: WordSequence, starts: np.ndarray) -> Grammar:
    """Find the named subject and the first pronoun of the word ranges that begin at `starts`."""

    def take_first_values(ranges: np.ndarray, values: np.ndarray) -> np.ndarray:
        result, firsts = np.full(len(starts), -1), find_run_starts(ranges)
        result[ranges[firsts]] = values[firsts]
        return result

    pronouns = np.flatnonzero(words.pronoun_class >= 0)
    mention_ranges = find_containing_range(starts, words.start)
    subjects = np.flatnonzero(_is_in_subject_position(words, starts[mention_ranges]))
    return Grammar(
        take_first_values(mention_ranges[subjects], subjects),
        take_first_values(find_containing_range(starts, pronouns), words.pronoun_class[pronouns]),
    )


def _is_in_subject_position(words: WordSequence, first: np.ndarray) -> np.ndarray:
    """Return whether each mention is at `first`, or follows a fronted phrase or a dateline."""
    index, is_lower, end = words.index, words.is_lower, words.end
    is_name = ~index.entity_is_value[index.mention_entity]
    if get_word_list(index.lang, "subjects", "particles"):
        return is_name & words.has_subject_particle

    def is_shared_in_range(mask: np.ndarray) -> np.ndarray:
        has_match = np.zeros(len(is_lower), bool)
        has_match[first[mask]] = True
        return has_match[first]

    is_determiner = words.get_mask("articles", "connectives")
    start = words.start - (is_determiner[words.start - 1] & (words.start > first))
    is_initial = start == first
    is_early = ~is_initial & (start - first <= MAX_FRONTED_TOKENS)

    # "LONDON (Reuters) - Acme said": no lowercase word precedes the dash.
    lower_counts = np.append(0, np.cumsum(is_lower))
    follows_dateline = is_early & words.get_mask("dashes")[start - 1] & ~is_lower[start]
    follows_dateline &= lower_counts[start] == lower_counts[first]
    dashes = words.tokens[start[follows_dateline] - 1]
    follows_dateline[follows_dateline] = index.token_char[dashes] > index.token_end_char[dashes - 1]
    follows_phrase = is_early & words.get_mask("commas")[start - 1] & is_lower[end]
    follows_phrase &= (words.pronoun_class[first] < 0) & ~words.get_mask("articles")[first]
    follows_phrase &= ~is_shared_in_range(is_initial & is_name)
    is_subject = is_initial & ~is_shared_in_range(follows_dateline)
    is_subject |= follows_dateline | follows_phrase
    return is_subject & is_name & ~words.get_mask("modifier_marks")[end]
