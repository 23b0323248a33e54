"""Dense features of candidates, gathered from the vectorizer's subsequence vectors."""

import numpy as np

from ...annotations.index import MAX_PAIRING_WINDOW, TokenMentionIndex
from ...arrays import enumerate_window_pairs, search_sorted_keys
from ...errors import DistsupError
from ...estimators.instances import Matrix, stack_columns, stack_rows
from ..candidates import Candidates


def gather_pair_vectors(
    vectors: dict[str, Matrix], index: TokenMentionIndex, candidates: Candidates
) -> tuple[Matrix, Matrix]:
    """Arrange the vectorizer's output, which is empty if there is no vectorizer.

    Returns:
        One row per argument, in which a zero subject's is 0, and one row per candidate. Either
        matrix may have no columns.
    """
    mention_count, heads, tails = index.mention_count, candidates.heads, candidates.tails
    empty_arguments = np.zeros((mention_count + index.entity_count, 0), np.float32)
    empty_pairs = np.zeros((len(tails), 0), np.float32)
    if not vectors:
        return empty_arguments, empty_pairs
    if "sentences" in vectors:
        sentences = _get_matrix(vectors, "sentences", len(index.sentence_start))
        return empty_arguments, sentences[index.mention_sentence[tails]]
    mentions = _get_matrix(vectors, "mentions", mention_count)
    width = mentions.shape[1] // 2
    arguments = stack_rows([mentions, np.zeros((index.entity_count, 2 * width), np.float32)])
    if "between" not in vectors:
        return arguments, empty_pairs
    # Kim and Choi put a zero subject first, so the tail's left context lies between the two.
    is_implicit = heads >= mention_count
    first = np.where(is_implicit, heads, np.minimum(heads, tails))
    second = np.where(is_implicit, tails, np.maximum(heads, tails))
    left, right = enumerate_window_pairs(index.mention_sentence, MAX_PAIRING_WINDOW)
    pair_rows = search_sorted_keys(left * mention_count + right, first * mention_count + second)
    between = stack_rows([_get_matrix(vectors, "between", len(left)), arguments[:, :width]])
    between = between[np.where(is_implicit, len(left) + second, pair_rows)]
    before, after = arguments[first][:, :width], arguments[second][:, width:]
    return empty_arguments, stack_columns([before, between, after])


def _get_matrix(vectors: dict[str, Matrix], name: str, expected_row_count: int) -> Matrix:
    if vectors[name].shape[0] != expected_row_count:
        raise DistsupError(
            "The Doc's mentions or sentences have changed since 'distsup_vectorizer' ran. "
            "Move it after the component that changes them."
        )
    return vectors[name]
