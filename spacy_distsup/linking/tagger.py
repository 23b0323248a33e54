"""The mention tagger: a linear model of each word's position in a name, and of its type."""

from itertools import chain

import numpy as np

from ..arrays import search_sorted_keys
from .state import TaggerState, hash_word
from .tagger_features import (
    CONTEXT_OFFSETS,
    DocumentWords,
    WordClass,
    extract_features,
)

CACHE_SIZE = 1 << 16  # token texts


class MentionTagger:
    """Applies a `TaggerState`, which `corpus.alias_statistics` trains."""

    def __init__(self, state: TaggerState) -> None:
        self.state = state
        self._cache: dict[str, np.ndarray] = {}

    def predict(self, words: DocumentWords) -> tuple[np.ndarray, np.ndarray]:
        """Score the tokens of a text that has at least one.

        Returns:
            The probability of each `WordClass`, shape (token_count, 3), and the logit of each
            type, shape (token_count, type_count).
        """
        state = self.state
        token_logits = self._get_form_logits(words.forms)[words.token_forms]
        logits = token_logits[:, 0]
        for column, offset in enumerate(CONTEXT_OFFSETS, 1):
            if offset < 0:
                logits[-offset:] += token_logits[:offset, column]
            else:
                logits[:-offset] += token_logits[offset:, column]
        unit_logits = np.zeros((len(words.keys), logits.shape[1]), np.float32)
        np.add.at(unit_logits, words.token_units, logits)
        unit_logits /= words.unit_sizes[:, None]
        hashes = np.fromiter(map(hash_word, words.keys), np.uint32)
        rows = search_sorted_keys(state["word_hashes"], hashes)
        buckets = np.zeros(len(rows), int)
        buckets[rows >= 0] = state["frequency_buckets"][rows[rows >= 0]]
        unit_logits += state["statistic_weights"][words.get_statistics(buckets)].sum(axis=1)
        class_logits, type_logits = np.hsplit(unit_logits[words.token_units], [len(WordClass)])
        odds = np.exp(class_logits - class_logits.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True), type_logits

    def _get_form_logits(self, forms: list[str]) -> np.ndarray:
        cache = self._cache
        if len(cache) > CACHE_SIZE:
            cache = self._cache = {}  # not cleared, since another thread may be reading it
        if new_forms := [form for form in forms if form not in cache]:
            cache.update(zip(new_forms, self._compute_form_logits(new_forms), strict=True))
        return np.array([cache[form] for form in forms])

    def _compute_form_logits(self, forms: list[str]) -> np.ndarray:
        """Return what each token adds to its own logits, and then to those of each neighbor."""
        groups = [
            extract_features(form, offset) for form in forms for offset in (0, *CONTEXT_OFFSETS)
        ]
        hashes = np.fromiter(chain.from_iterable(groups), np.uint32)
        values = np.fromiter(chain.from_iterable(map(dict.values, groups)), np.float32)
        rows = search_sorted_keys(self.state["feature_hashes"], hashes)
        terms = self.state["weights"].take(rows, axis=0) * (values * (rows >= 0))[:, None]
        logits = np.add.reduceat(terms, np.cumsum([0, *map(len, groups[:-1])]))
        return logits.reshape(len(forms), 1 + len(CONTEXT_OFFSETS), -1)
