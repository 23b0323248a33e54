"""Templates from a corpus: the short phrases that most often express each relation."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from ..annotations.index import TokenMentionIndex
from ..relation_models.batch import DocumentBatch
from ..relation_models.candidates import Candidates, CandidateType
from .premises import PremiseBuilder
from .templates import Template, Templates

MAX_PATTERN_TOKENS = 6
MIN_MEAN_PROBABILITY = 0.1  # of the relation, over the occurrences of a pattern
MIN_HEADS = 3  # so that a saved model has no phrase that is specific to one entity
WORDS_PATTERN = re.compile(r"(?:[^\W\d_]|[\s'’])*")


class PatternCounter:
    """Counts the words between the arguments of candidates, and the facts that they occur with."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._masses: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        self._heads: dict[tuple[str, str], set[str]] = defaultdict(set)

    def update(
        self,
        batch: DocumentBatch,
        candidates: Candidates,
        row_facts: dict[int, list[tuple[str, float]]],
    ) -> None:
        """Count a batch. `row_facts` has the relations and probabilities of candidates."""
        index, builder = batch.index, PremiseBuilder(batch)
        mention_counts = np.cumsum(
            np.bincount(index.mention_start, minlength=len(index.token_char))
        )
        for row in np.flatnonzero(
            _count_gap_tokens(index, candidates) <= MAX_PATTERN_TOKENS
        ).tolist():
            head, tail = int(candidates.heads[row]), int(candidates.tails[row])
            for pattern in _generate_patterns(builder, head, tail, mention_counts):
                self._counts[pattern] += 1
                for label, probability in row_facts.get(row, ()):
                    self._masses[label][pattern] += probability
                    head_entity = candidates.bag_heads[candidates.bags[row]]
                    self._heads[label, pattern].add(index.entity_id[head_entity])

    def select_templates(self) -> Templates:
        """Return each relation's precise patterns, in descending order of frequency."""
        templates = {}
        for label, masses in self._masses.items():
            patterns: list[str] = []
            for pattern in sorted(masses, key=masses.__getitem__, reverse=True):
                is_precise = masses[pattern] >= MIN_MEAN_PROBABILITY * self._counts[pattern]
                is_new = not pattern.startswith(tuple(patterns))
                if is_precise and is_new and len(self._heads[label, pattern]) >= MIN_HEADS:
                    patterns.append(pattern)
            templates[label] = [Template(f"{pattern}.") for pattern in patterns]
        return templates


def _count_gap_tokens(index: TokenMentionIndex, candidates: Candidates) -> np.ndarray:
    """Return the tokens between the arguments. A zero subject is at the start of its sentence."""
    heads, tails = candidates.heads, candidates.tails
    is_named = heads < index.mention_count
    first, second = np.minimum(heads, tails), np.where(is_named, np.maximum(heads, tails), tails)
    sentences = index.mention_sentence[tails]
    starts = np.where(is_named, index.mention_end[first], index.sentence_start[sentences])
    counts = index.mention_start[second] - starts
    return np.where(candidates.kinds == CandidateType.CROSS_SENTENCE, np.inf, counts)


def _generate_patterns(
    builder: PremiseBuilder, head: int, tail: int, mention_counts: np.ndarray
) -> Iterator[str]:
    """Yield the pattern up to the second argument and, for a final verb, to the sentence's end.

    `mention_counts` is the number of mentions that start at or before each token.
    """
    index, text = builder.index, builder.text
    sentence = index.mention_sentence[tail]
    if head < index.mention_count:
        first, second = sorted([head, tail])
        start_token = index.mention_end[first]
        gap = text[index.mention_end_char[first] : index.mention_char[second]]
    else:
        second, start_token = tail, index.sentence_start[sentence]
        has_pronoun = builder.find_pronoun(start_token, start_token + 1) >= 0
        start = (index.token_end_char if has_pronoun else index.token_char)[start_token]
        gap = text[start : index.mention_char[tail]]
        gap = gap if has_pronoun else f" {gap[:1].lower()}{gap[1:]}"
    preceding_count = mention_counts[start_token - 1] if start_token else 0
    last_token = index.sentence_end[sentence] - 1
    endings = [(index.mention_start[second], "")]
    if last_token - index.mention_end[second] <= MAX_PATTERN_TOKENS // 2:
        ending = text[index.mention_end_char[second] : index.token_end_char[last_token]]
        endings += [(last_token, ending)] if (ending := re.sub(r"\W+$", "", ending)) else []
    names = ("{head}", "{tail}") if second == tail else ("{tail}", "{head}")
    for end_token, ending in endings:
        has_other_mention = mention_counts[end_token] - preceding_count > 1
        words = gap + ending
        if not has_other_mention and words.strip() and WORDS_PATTERN.fullmatch(words):
            yield " ".join(f"{names[0]}{gap}{names[1]}{ending}".split())
