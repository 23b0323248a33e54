"""The `distsup_relations` component."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..allocator import retain_freed_memory
from ..annotations.annotated_text import AnnotatedText, join_sentences
from ..annotations.confidence import read_confidences
from ..annotations.examples import get_reference_docs
from ..annotations.extensions import Extension
from ..annotations.index import TokenMentionIndex, batch_by_token_count
from ..annotations.relations import (
    get_relation_records,
    get_relations,
    set_relation_records,
    set_relations,
)
from ..blas import limit_blas_threads
from ..errors import DistsupError
from ..estimators.bags import BagScores
from ..estimators.fact_scorer import FactScorer
from ..estimators.rules import ScoredFacts
from ..kb.rules import Rule, read_rules
from ..relation_models.base import RelationModel
from ..relation_models.batch import DocumentBatch
from ..relation_models.candidates import Candidates
from ..relation_models.decoding import SCORE_DECIMALS, decode_facts
from ..relation_models.factuality import ScopeCues
from ..relation_models.sparse import SparseRelationModel
from ..relation_models.spooling import SpooledList
from ..serialization import State, validate_keys
from ..training.known_rules import decode_rules
from ..training.labeling import DistantLabeler
from ..training.trainer import Trainer, TrainingMetadata, TrainingResult
from .base import ExtensionComponent, GetExamples, annotate_upstream

if TYPE_CHECKING:  # the extra "transformer" is imported only by a model that has one
    from ..transformer.encoder import EncoderRelationModel
    from ..transformer.verifier import Verifier
    from ..transformer.verifier_training import VerifierBuilder

DEVICES = ("auto", "cpu", "cuda")


class RelationExtractor(ExtensionComponent):
    """Sets `doc._.relations`.

    Args:
        name: The component's name in the pipeline.
        learner: A `RelationModel`, or a MIML estimator to wrap in a `SparseRelationModel`.
        attribute: The name of the Doc extension.
        threshold: The initial value of the property of that name.
        labels: The initial value of the property of that name.
        device: The initial value of the property of that name.
        scorer: Computes the scores for `Language.evaluate`.

    Attributes:
        model: The relation model that `learner` gives.
        encoder: If there is a fine-tuned encoder, the relation model that wraps `model`.
        verifier: The entailment model that rescores the facts, if there is one.
    """

    def __init__(
        self,
        name: str,
        *,
        learner: Any,
        attribute: str = "relations",
        threshold: float | None = None,
        labels: Sequence[str] | None = None,
        device: str = "auto",
        scorer: Callable[..., dict[str, Any]] | None = None,
    ) -> None:
        getter, setter = (partial(f, attribute=attribute) for f in (get_relations, set_relations))
        super().__init__(name, Extension(Doc, attribute, getter, setter))
        self.model: RelationModel = (
            learner if isinstance(learner, RelationModel) else SparseRelationModel(learner)
        )
        self.encoder: EncoderRelationModel | None = None
        self.verifier: Verifier | None = None
        self.device = device
        self.attribute = attribute
        self.scorer = scorer and partial(scorer, attribute=attribute)
        self._training_result: TrainingResult | None = None
        self._config = {"threshold": threshold, "labels": None if labels is None else list(labels)}
        self._overrides: dict[str, Any] = dict(self._config)
        self.threshold = threshold

    @property
    def _trained(self) -> TrainingResult:
        if self._training_result is None:
            raise self.create_untrained_error()
        return self._training_result

    @property
    def trained_labels(self) -> list[str]:
        """All relations that the model predicts, regardless of `labels`."""
        return self.verifier.labels if self.verifier else self._trained.labels

    @property
    def zero_shot_labels(self) -> list[str]:
        """The relations that are not trained, and that the verifier scores from a template."""
        return self.verifier.zero_shot_labels if self.verifier else []

    @property
    def rules(self) -> list[Rule]:
        """The mined and the known rules, in descending order of confidence."""
        return decode_rules(self._trained.scorer.rules, self._trained.labels)

    @property
    def has_transformer(self) -> bool:
        return bool(self.encoder or self.verifier)

    @property
    def device(self) -> str:
        """Where the encoder and the verifier run: "auto", "cpu" or "cuda"."""
        return self._device

    @device.setter
    def device(self, device: str) -> None:
        self._device = validate_device(device)
        if self.encoder:
            self.encoder.device = device
        if self.verifier:
            self.verifier.model.device = device

    @property
    def trained_threshold(self) -> float:
        """The threshold that training selected, regardless of `threshold`."""
        return self._trained.scorer.threshold

    @property
    def training_metadata(self) -> TrainingMetadata:
        return self._trained.metadata

    @property
    def threshold(self) -> Any:
        """The minimum score of a predicted relation. Assigning None restores the trained one."""
        threshold = self._overrides["threshold"]
        return self.trained_threshold if threshold is None else threshold

    @threshold.setter
    def threshold(self, threshold: float | None) -> None:
        _validate_threshold(threshold)
        self._overrides["threshold"] = threshold

    @property
    def labels(self) -> Any:
        """The relations that are predicted. Assigning None restores all that were trained."""
        labels = self._overrides["labels"]
        if labels is None and self._training_result:
            labels = self.trained_labels
        return tuple(labels or ())

    @labels.setter
    def labels(self, labels: Iterable[str] | None) -> None:
        labels = [labels] if isinstance(labels, str) else None if labels is None else list(labels)
        if unknown := [label for label in labels or () if label not in self.trained_labels]:
            raise DistsupError(
                f"The model has no relation {unknown[0]!r}. "
                f"It has: {', '.join(self.trained_labels)}."
            )
        self._overrides["labels"] = labels

    def initialize(  # type: ignore[override]
        self,
        get_examples: GetExamples,
        *,
        nlp: Language,
        corpus: Path | None = None,
        gold: Callable[[Language], Iterable[Example]] | None = None,
        sparse_features: bool = True,
        across_sentences: bool | None = None,
        own_page_bags: bool = True,
        spliced_texts: bool = True,
        factuality: bool = True,
        factuality_cues: Path | None = None,
        rules: Path | None = None,
        encoder: str | None = None,
        encoder_settings: dict[str, Any] | None = None,
        checkpoints: Path | None = None,
        verifier: str | None = None,
        templates: str | Path | None = None,
        encoding: str = "utf-8",
        seed: int = 0,
    ) -> None:
        """Train the model on the examples.

        Args:
            get_examples: Returns the linked training documents.
            nlp: The pipeline that contains this component.
            corpus: The prepared corpus, which has the KB. Without it, nothing is trained.
            gold: Reads fully labeled documents, for calibration.
            sparse_features: With False, the sparse model uses only the vectors.
            across_sentences: Whether to pair across sentences. With None, the data decides.
            own_page_bags: Whether mentions on the head's own page form a separate bag.
            spliced_texts: Whether to add synthetic texts, which teach the model plain text.
            factuality: Whether to drop pairs that are negated, hedged or about someone else.
            factuality_cues: A TOML file whose cues are added to those of the language.
            rules: A file of rules that hold in addition to the mined ones.
            encoder: The name or directory of a Hugging Face encoder to fine-tune.
            encoder_settings: The fields of `EncoderSettings`.
            checkpoints: A directory from which interrupted fine-tuning resumes.
            verifier: The name or directory of an entailment model that checks the predictions.
            templates: A table of the verifier's hypotheses.
            encoding: The encoding of that table.
            seed: Seed of sampling, augmentation and fine-tuning.
        """
        if corpus is None:
            self.warn_if_untrained()
            return
        cues = ScopeCues.load(nlp.lang or "", factuality_cues) if factuality else None
        labeler = DistantLabeler.open(Path(corpus))
        known_rules = read_rules(Path(rules), labeler.kb) if rules else []
        verifier_builder = self.load_transformers(
            encoder, encoder_settings, checkpoints, verifier, templates, encoding, seed
        )
        annotate = partial(annotate_upstream, nlp, self.name)
        docs = annotate(get_reference_docs(get_examples()))
        batches: Iterable[DocumentBatch] = map(DocumentBatch, batch_by_token_count(docs))
        if verifier_builder:
            batches = SpooledList(batches)
            verifier_batches = verifier_builder.sample_batches(batches)

        def annotate_texts(texts: Iterable[list[AnnotatedText]]) -> Iterator[DocumentBatch]:
            for docs in batch_by_token_count(annotate(join_sentences(nlp, text) for text in texts)):
                yield DocumentBatch(docs, is_synthetic=True)

        gold_docs = list(annotate(get_reference_docs(gold(nlp) if gold else ())))
        trainer = Trainer(
            self.encoder or self.model,
            labeler,
            cues,
            sparse_features,
            across_sentences,
            own_page_bags,
            seed,
            known_rules,
        )
        with limit_blas_threads():
            self._training_result = trainer.train(
                batches, gold_docs, annotate_texts if spliced_texts else None
            )
        if verifier_builder:
            self.add_verifier(verifier_builder, verifier_batches, nlp.lang or "", gold_docs)
        self.labels = self._overrides["labels"]  # validates them, now that relations are known

    def load_transformers(
        self,
        encoder: str | None = None,
        encoder_settings: dict[str, Any] | None = None,
        checkpoints: Path | None = None,
        verifier: str | None = None,
        templates: str | Path | None = None,
        encoding: str = "utf-8",
        seed: int = 0,
    ) -> "VerifierBuilder | None":
        """Load the pretrained models for `initialize`, which documents the arguments."""
        self.encoder = self.verifier = None
        if templates and not verifier:
            raise DistsupError(
                "--templates needs --verifier, such as cross-encoder/nli-deberta-v3-small."
            )
        if encoder:
            from ..transformer.encoder import EncoderRelationModel, EncoderSettings

            settings = EncoderSettings.from_config(encoder_settings or {})
            self.encoder = EncoderRelationModel(self.model, self.device)
            self.encoder.load_encoder(encoder, settings, checkpoints and Path(checkpoints), seed)
        if not verifier:
            return None
        from ..transformer.verifier_training import VerifierBuilder

        return VerifierBuilder(verifier, templates, encoding, self.device)

    def add_verifier(
        self,
        builder: "VerifierBuilder",
        batches: Iterable[DocumentBatch],
        lang: str,
        gold_docs: Sequence[Doc] = (),
    ) -> None:
        """Set `verifier`, with patterns from `batches` and with weights fitted on `gold_docs`."""
        labels, bag_counts = self._trained.labels, self.training_metadata["positive_bags"]
        learned = [label for label in labels if bag_counts[label]]
        self.verifier = builder.build(self._score_batch, labels, learned, batches, lang, gold_docs)

    def predict(self, docs: Sequence[Doc], threshold: float | None = None) -> list[list[Any]]:
        """Return each Doc's relation records. `threshold` overrides the component's own."""
        _validate_threshold(threshold)
        retain_freed_memory()
        threshold = self.threshold if threshold is None else threshold
        labels, batch = self.trained_labels, DocumentBatch(docs)
        candidates, facts, odds = self._score_batch(batch)
        if self.verifier and len(candidates.bags):
            facts, odds = self.verifier.verify_facts(
                batch, candidates, facts, odds, self.labels, threshold
            )
        confidences = read_confidences(batch.index, docs)
        probabilities = facts.probabilities * confidences[facts.heads] * confidences[facts.tails]
        facts = facts._replace(probabilities=probabilities.round(SCORE_DECIMALS))
        keep_mask = facts.probabilities >= threshold
        if self._overrides["labels"] is not None:
            keep_mask &= np.isin(labels, self.labels)[facts.relations]
        return decode_facts(batch.index, candidates, facts, keep_mask, odds, labels)

    def find_candidates(self, docs: Sequence[Doc]) -> tuple[DocumentBatch, Candidates]:
        """Return `docs` as a batch, and the candidates that the model scores."""
        trained, batch = self._trained, DocumentBatch(docs)
        return batch, batch.find_candidates(trained.across_sentences, trained.cues)

    def score_candidates(
        self, docs: Sequence[Doc], fact: tuple[str, str, str] | None = None
    ) -> tuple[TokenMentionIndex, Candidates, np.ndarray]:
        """Return the index, the candidates, and their odds (candidate_count, relation_count).

        The verifier checks only the candidates of `fact`: a head id, a relation and a tail id.
        """
        batch, candidates = self.find_candidates(docs)
        if self.encoder and len(candidates.bags):
            odds = self.encoder.score_mentions(batch, candidates)
        else:
            odds = self._run_model(batch, candidates).mention_odds
        if self.verifier and fact:
            odds = self.verifier.rescore_mentions(batch, candidates, odds, fact)
        return batch.index, candidates, odds

    def _score_batch(self, batch: DocumentBatch) -> tuple[Candidates, ScoredFacts, np.ndarray]:
        """Return the candidates, the facts before verification, and the mention odds."""
        trained = self._trained
        candidates = batch.find_candidates(trained.across_sentences, trained.cues)
        scores = self._run_model(batch, candidates)
        facts = trained.scorer.predict(scores, candidates.bag_heads, candidates.bag_tails)
        return candidates, facts, scores.mention_odds

    def _run_model(self, batch: DocumentBatch, candidates: Candidates) -> BagScores:
        if not len(candidates.bags):
            empty, no_odds = np.zeros(0, int), np.zeros((0, len(self._trained.labels)))
            return BagScores(empty, empty, empty, no_odds)
        with limit_blas_threads(include_scipy=False):
            return (self.encoder or self.model).predict(batch, candidates)

    def set_annotations(self, docs: Sequence[Doc], predictions: list[Any]) -> None:
        """Store the relations. Those with other labels stay, so that extractors can be stacked."""
        self.register_extension()
        labels = set(self.trained_labels)
        for doc, records in zip(docs, predictions, strict=True):
            existing = get_relation_records(doc, self.attribute)
            if others := [record for record in existing if record.label not in labels]:
                # Text order is that of the tail in each record's first evidence.
                records = sorted([*others, *records], key=lambda record: tuple(record[4][0][2]))
            set_relation_records(doc, records, self.attribute)

    def remove_facts(self) -> None:
        """Remove the reviewed facts, which only `extract` and `evaluate` read."""
        self.training_metadata["review_labels"] = []

    def get_state(self) -> State:
        if self._training_result is None:
            return {}
        return {
            "model": self.model.get_state(),
            "encoder": self.encoder and self.encoder.get_state(),
            "verifier": self.verifier and self.verifier.get_state(),
            "scorer": self._trained.scorer.get_state(),
            "labels": self._trained.labels,
            "across_sentences": self._trained.across_sentences,
            "factuality_cues": self._trained.cues and self._trained.cues.table,
            "metadata": self._trained.metadata,
            "config": self._config,
            "overrides": self._overrides,
        }

    def set_state(self, state: State) -> None:
        self.model.set_state(state["model"])
        self.encoder = self.verifier = None
        if state.get("encoder"):
            from ..transformer.encoder import EncoderRelationModel

            self.encoder = EncoderRelationModel(self.model, self.device)
            self.encoder.set_state(state["encoder"])
        if state.get("verifier"):
            from ..transformer.verifier import Verifier

            self.verifier = Verifier.from_state(state["verifier"], self.device)
        validate_keys(state["metadata"], TrainingMetadata)
        cues = ScopeCues(state["factuality_cues"]) if state["factuality_cues"] else None
        scorer = FactScorer.from_state(state["scorer"])
        self._training_result = TrainingResult(
            state["labels"], state["across_sentences"], cues, scorer, state["metadata"]
        )
        # A value assigned before saving is restored, unless the config has changed since.
        for name, value in self._config.items():
            is_unchanged = value == state["config"][name]
            setattr(self, name, state["overrides"][name] if is_unchanged else value)


def set_device(nlp: Language, device: str | None) -> None:
    """Set the device of every relation extractor in `nlp`, unless `device` is None."""
    for _, component in nlp.components:
        if device and isinstance(component, RelationExtractor):
            component.device = device


def validate_device(device: str) -> str:
    if device not in DEVICES:
        raise DistsupError(f"device must be one of {', '.join(DEVICES)}, got {device!r}.")
    return device


def _validate_threshold(threshold: float | None) -> None:
    if threshold is not None and not 0 <= threshold <= 1:
        raise DistsupError(f"The threshold is a probability from 0 to 1, not {threshold}.")
