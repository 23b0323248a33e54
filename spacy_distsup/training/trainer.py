"""The training procedure: label the corpus, fit a relation model, then fit the scoring stage."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, NamedTuple, TypedDict

import numpy as np
from spacy.tokens import Doc

from ..annotations.annotated_text import AnnotatedText
from ..errors import DistsupError
from ..estimators.fact_scorer import FactScorer
from ..kb.rules import Rule
from ..relation_models.base import RelationModel, TrainingData
from ..relation_models.batch import DocumentBatch
from ..relation_models.candidates import CandidateType
from ..relation_models.corpus_bags import CorpusBags, LabeledBatch
from ..relation_models.factuality import ScopeCues
from ..relation_models.spooling import SpooledList
from .augmentation import ClauseAugmenter
from .known_rules import add_derived_labels, collect_known_rules, encode_rules, label_conclusions
from .labeling import DistantLabeler, ReviewLabel, select_trainable_relations
from .scorer_fitting import ScorerFitter

logger = logging.getLogger(__name__)

# Cross-sentence candidates are slow and their labels are noisy, so they are used only if this
# fraction of the positive bags has no other candidate.
MIN_CROSS_SENTENCE_FRACTION = 0.15
MAX_TRIAL_BATCHES = 100

# Converts the sentences of synthetic texts to batches, as the upstream components would.
type TextAnnotator = Callable[[Iterable[list[AnnotatedText]]], Iterable[DocumentBatch]]


class TrainingMetadata(TypedDict):
    """The options that `extract` reuses and the statistics that `evaluate` reports. It is saved."""

    review_labels: Sequence[ReviewLabel]
    infoboxes: Sequence[str]
    not_infoboxes: Sequence[str]
    rounds: list[dict[str, Any]]
    positive_bags: dict[str, int]
    bag_count: int


class TrainingResult(NamedTuple):
    """What prediction needs beside the fitted model. `labels` names the model's relations."""

    labels: list[str]
    across_sentences: bool
    cues: ScopeCues | None
    scorer: FactScorer
    metadata: TrainingMetadata


@dataclass
class Trainer:
    """Fits `model` in place. The other fields are the relations component's training settings."""

    model: RelationModel
    labeler: DistantLabeler
    cues: ScopeCues | None = None
    sparse_features: bool = True
    across_sentences: bool | None = None
    own_page_bags: bool = True
    seed: int = 0
    known_rules: Sequence[Rule] = ()

    def train(
        self,
        batches: Iterable[DocumentBatch],
        gold: list[Doc],
        annotate_texts: TextAnnotator | None,
    ) -> TrainingResult:
        """Train on `batches`, which are read once, and calibrate on `gold` if it has Docs.

        With `annotate_texts`, synthetic texts from the corpus's clauses are added.
        """
        batches = iter(batches)
        trial_batches = SpooledList(islice(batches, MAX_TRIAL_BATCHES))
        if not trial_batches:
            raise DistsupError("There is no text to train on. Run `distsup prepare` first.")
        rng = np.random.default_rng(self.seed)
        across_sentences = self._choose_across_sentences(trial_batches)
        known_rules = collect_known_rules(self.labeler.kb, self.known_rules)
        kb_rules = encode_rules(known_rules, self.labeler.kb.relations)
        with_link_dropout = (batch.drop_links(rng) for batch in chain(trial_batches, batches))
        real_batches = self._label_batches(with_link_dropout, across_sentences)
        synthetic_batches: Iterable[DocumentBatch] = ()
        if annotate_texts:
            augmenter = ClauseAugmenter(self.labeler, self.seed)
            real_batches = augmenter.collect_clauses(real_batches, across_sentences)
            # It is lazy, and `CorpusBags` reads it after the last real batch.
            synthetic_batches = annotate_texts(augmenter.generate_texts())
        labeled_synthetic = self._label_batches(synthetic_batches, across_sentences)
        bags = CorpusBags(
            (label_conclusions(part, kb_rules) for part in real_batches),
            (label_conclusions(part, kb_rules) for part in labeled_synthetic),
            self.own_page_bags,
        )
        relations, labels = self._select_relations(bags)
        rounds: list[dict[str, Any]] = []

        def record_round(statistics: dict[str, Any]) -> None:
            rounds.append(statistics)
            logger.info(_format_round(statistics))

        labels = add_derived_labels(known_rules, labels, self.labeler.kb)
        encoded_rules = encode_rules(known_rules, labels)
        fitter = ScorerFitter(
            bags, relations, labels, encoded_rules, gold, across_sentences, self.cues
        )
        data = TrainingData(bags, relations, self.sparse_features, rng, fitter.fit_scorer)
        scorer = fitter.fit_scorer(self.model, self.model.fit(data, record_round))
        positive_counts = bags.positive_pair_counts[relations].tolist()
        metadata = TrainingMetadata(
            review_labels=self.labeler.review_labels,
            infoboxes=self.labeler.infoboxes,
            not_infoboxes=self.labeler.not_infoboxes,
            rounds=rounds,
            positive_bags=dict.fromkeys(labels, 0)
            | dict(zip(labels, positive_counts, strict=False)),
            bag_count=bags.pair_count,
        )
        return TrainingResult(labels, across_sentences, self.cues, scorer, metadata)

    def _label_batches(
        self, batches: Iterable[DocumentBatch], across_sentences: bool
    ) -> Iterator[LabeledBatch]:
        # `cues` apply only in prediction: a bag may owe its label to a hedged mention.
        return (self.labeler.label_batch(batch, across_sentences) for batch in batches)

    def _choose_across_sentences(self, batches: Iterable[DocumentBatch]) -> bool:
        if self.across_sentences is not None:
            return self.across_sentences
        bags = CorpusBags(self._label_batches(batches, True), own_page_bags=True)
        positive = bags.labels.nonzero()[0]
        kinds = bags.best_kinds[positive[~bags.is_off_topic[positive]]]
        count = np.count_nonzero(kinds == CandidateType.CROSS_SENTENCE)
        return bool(count > MIN_CROSS_SENTENCE_FRACTION * len(kinds))

    def _select_relations(self, bags: CorpusBags) -> tuple[np.ndarray, list[str]]:
        if not bags.positive_pair_counts.any():
            raise DistsupError("No fact of the KB has its head and tail together in the text.")
        relations = select_trainable_relations(bags.positive_pair_counts)
        labels = [self.labeler.kb.relations[relation] for relation in relations]
        if dropped := [name for name in self.labeler.announced if name not in labels]:
            logger.info(f"Dropped for too few positive training bags: {', '.join(dropped)}")
        return relations, labels


def _format_round(statistics: dict[str, Any]) -> str:
    values = (
        f"{name.replace('_', ' ')} {value:{'.3f' if isinstance(value, float) else ','}}"
        for name, value in statistics.items()
        if name != "round"
    )
    return f"EM round {statistics['round']}: {', '.join(values)}"
