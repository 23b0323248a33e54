"""Building a verifier for a trained extractor: its templates, and its weights on gold facts."""

import logging
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import compress
from os import fspath
from pathlib import Path
from textwrap import shorten

import numpy as np
from spacy.tokens import Doc

from ..annotations.gold import get_gold
from ..annotations.index import batch_by_token_count
from ..arrays import argmin_by_group
from ..estimators.logits import logit
from ..estimators.rules import ScoredFacts
from ..files import StrPath
from ..relation_models.batch import DocumentBatch
from ..relation_models.candidates import Candidates
from ..tables import normalize_column_name
from .cascade import select_mentions
from .entailment import EntailmentModel
from .patterns import PatternCounter
from .premises import PremiseBuilder
from .templates import Template, Templates, create_name_templates, read_templates
from .verifier import Checks, Verifier

logger = logging.getLogger(__name__)

MAX_GOLD_FACTS = 2000
MAX_PATTERN_TEXT_CHARS = 6_000_000  # a larger corpus is sampled
MIN_PATTERN_PROBABILITY = 0.05
MAX_PATTERN_MENTIONS = 3  # of a fact
MAX_TEMPLATES = 2  # without the user's. The one from a name is the least precise, so it is last
MAX_TESTED_PATTERNS = 8
NAMES = "Alex", "Morgan"  # of a head and a tail. Each could be a person, a place or a company
MAX_LIST_LENGTH = 200

# Returns the candidates of a batch, the facts before verification, and the mention odds.
type BatchScorer = Callable[[DocumentBatch], tuple[Candidates, ScoredFacts, np.ndarray]]


class VerifierBuilder:
    """Loads the inputs of a verifier, which `build` completes once the extractor is trained.

    Args:
        name: The name or directory of an entailment model.
        templates: A table of hypotheses.
        encoding: The encoding of that table.
        device: "auto", "cpu" or "cuda".
    """

    def __init__(
        self, name: StrPath, templates: StrPath | None, encoding: str, device: str
    ) -> None:
        self.templates = read_templates(Path(templates), encoding) if templates else {}
        self.model = EntailmentModel.load(fspath(name), device)

    @staticmethod
    def sample_batches(batches: Sequence[DocumentBatch]) -> Iterator[DocumentBatch]:
        """Return enough of `batches` to find the frequent patterns."""
        size = sum(int(batch.index.doc_char[-1]) for batch in batches)
        return (batches[i] for i in range(0, len(batches), size // MAX_PATTERN_TEXT_CHARS + 1))

    def build(
        self,
        score_batch: BatchScorer,
        labels: list[str],
        learned_labels: Collection[str],
        batches: Iterable[DocumentBatch],
        lang: str,
        gold_docs: Sequence[Doc],
    ) -> Verifier:
        """Return a verifier of an extractor's relations, and of the table's other ones.

        Args:
            score_batch: Runs the extractor.
            labels: Its relations.
            learned_labels: Those that its model scores. Rules conclude the others.
            batches: The text in which to find patterns.
            lang: The language code.
            gold_docs: Fully labeled documents, on which the weights are refitted.
        """
        patterns = _find_patterns(score_batch, batches, labels)
        spellings = {normalize_column_name(label): label for label in labels}
        templates: Templates = defaultdict(list)
        for name, items in self.templates.items():
            label = name if name in labels else spellings.get(normalize_column_name(name), name)
            templates[label] += items
        defaults = {
            label: self.select_templates(
                patterns.get(label, []), create_name_templates(label, lang)
            )
            for label in labels
            if label not in templates
        }
        logger.info(
            f"Verifier: {len(templates):,} relations have your templates, and "
            f"{sum(bool(patterns.get(label)) for label in defaults):,} have patterns from the text."
        )
        if unchecked := [label for label, items in defaults.items() if not items]:
            names = shorten(", ".join(unchecked), MAX_LIST_LENGTH)
            logger.info(f"Not checked, for lack of a template or a readable name: {names}")
        if zero_shot := sorted(templates.keys() - set(learned_labels)):
            logger.info(f"Not trained, and scored from a template: {', '.join(zero_shot)}")
        all_labels = list(dict.fromkeys(labels + zero_shot))
        verifier = Verifier(self.model, all_labels, defaults | templates, zero_shot)
        if gold_docs:
            _fit_weights(verifier, score_batch, gold_docs)
        return verifier

    def select_templates(
        self, patterns: list[Template], name_templates: list[Template]
    ) -> list[Template]:
        """Return the most frequent patterns that entail the relation's name, then that name.

        "A returned to X" is frequent for a birthplace, but does not state it. If no pattern
        passes, the name may be obscure, so the most frequent one is kept.
        """
        if patterns and name_templates:
            patterns, hypothesis = patterns[:MAX_TESTED_PATTERNS], name_templates[0].fill(*NAMES)
            log_odds = self.model.predict([(item.fill(*NAMES), hypothesis) for item in patterns])
            patterns = list(compress(patterns, log_odds > 0)) or patterns[:1]
        return [*patterns, *name_templates][:MAX_TEMPLATES]


def _find_patterns(
    score_batch: BatchScorer, batches: Iterable[DocumentBatch], labels: list[str]
) -> Templates:
    """Return templates from the evidence of the extractor's facts."""
    counter = PatternCounter()
    for batch in batches:
        candidates, facts, odds = score_batch(batch)
        is_stated = (facts.premises < 0).all(axis=1) & (facts.relations < odds.shape[1])
        facts = facts.take(
            np.flatnonzero(is_stated & (facts.probabilities >= MIN_PATTERN_PROBABILITY))
        )
        indices, rows = select_mentions(
            candidates, odds, facts.bags, facts.relations, MAX_PATTERN_MENTIONS
        )
        facts, row_facts = facts.take(indices), defaultdict(list)
        for row, relation, probability in zip(
            rows, facts.relations, facts.probabilities, strict=True
        ):
            row_facts[row].append((labels[relation], probability))
        counter.update(batch, candidates, row_facts)
    return counter.select_templates()


def _fit_weights(verifier: Verifier, score_batch: BatchScorer, docs: Sequence[Doc]) -> None:
    """Refit `verifier.weights` on a sample of the facts of the fully labeled `docs`."""
    gold, rng = {fact for doc in docs for fact in get_gold(doc)}, np.random.default_rng(0)
    batches = list(map(DocumentBatch, batch_by_token_count(docs)))
    columns = []
    for batch in batches:
        candidates, facts, odds = score_batch(batch)
        checks = verifier.select_checks(candidates, facts, odds, (facts.premises < 0).all(axis=1))
        sampled = rng.permutation(np.unique(checks.facts))[: MAX_GOLD_FACTS // len(batches) + 1]
        checks = Checks(*(column[np.isin(checks.facts, sampled)] for column in checks))
        entailments = verifier.compute_entailments(PremiseBuilder(batch), candidates, checks)
        best, ids = argmin_by_group(checks.facts, -entailments), batch.index.entity_id
        facts = facts.take(checks.facts[best])
        triples = zip(facts.heads, facts.relations, facts.tails, strict=True)
        labels = [(ids[head], verifier.labels[i], ids[tail]) in gold for head, i, tail in triples]
        columns.append((logit(facts.probabilities), entailments[best], np.array(labels, bool)))
    verifier.fit_weights(*map(np.concatenate, zip(*columns, strict=True)))
