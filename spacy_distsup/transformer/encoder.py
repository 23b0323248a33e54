"""The relation model that rescores a sparse model's candidates with a fine-tuned encoder."""

import logging
from dataclasses import dataclass
from itertools import batched
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from scipy import sparse
from tokenizers import Tokenizer
from transformers import AutoModel

from ..errors import DistsupError
from ..estimators.bags import BagScores, FitResult, IterationCallback
from ..estimators.fact_scorer import FactScorer
from ..relation_models.base import RelationModel, TrainingData
from ..relation_models.batch import DocumentBatch
from ..relation_models.candidates import Candidates, CandidateType
from ..relation_models.sparse import SparseRelationModel
from ..serialization import State
from .cascade import FirstStage, Selection
from .devices import resolve_device, use_mixed_precision, wrap_memory_errors
from .fine_tuning import FineTuner
from .network import PairClassifier, compute_odds, pool_logits
from .pretrained import (
    Pretrained,
    load_pretrained,
    restore_pretrained,
    restore_weights,
    serialize_weights,
)
from .self_training import MIN_LOGIT, FactLogits, combine_logits
from .training_set import TrainingSetBuilder
from .windows import WindowBuilder

logger = logging.getLogger(__name__)

# Divided by width times depth, this gives 2e-4 for MiniLM-L6 and 5e-5 for BERT-base.
LEARNING_RATE_SCALE = 0.46
MAX_LEARNING_RATE = 1e-3
WINDOWS_PER_CALL = 256


@dataclass(kw_only=True)
class EncoderSettings:
    """The config's `encoder_settings`.

    Attributes:
        epochs: Passes over the training windows.
        max_tokens: The length of those windows above which documents are sampled.
        learning_rate: The peak rate of the pretrained layers. With None, the model's size decides.
        cascade_threshold: The sparse model's probability from which the encoder reads a fact's
            passages. With 0 it reads every passage.
    """

    epochs: int = 8
    max_tokens: int = 1_000_000
    learning_rate: float | None = None
    cascade_threshold: float = 0.05

    @classmethod
    def from_config(cls, values: dict[str, Any]) -> Self:
        if unknown := values.keys() - cls.__dataclass_fields__.keys():
            raise DistsupError(
                f"encoder_settings has no setting {min(unknown)}. "
                f"It has: {', '.join(cls.__dataclass_fields__)}."
            )
        requirements = {
            "epochs": ("a positive integer", lambda value: type(value) is int and value > 0),
            "max_tokens": ("a positive number", lambda value: value > 0),
            "learning_rate": ("a positive number", lambda value: value > 0),
            "cascade_threshold": ("from 0 to below 1", lambda value: 0 <= value < 1),
        }
        values = {name: value for name, value in values.items() if value is not None}
        for name, value in values.items():
            description, is_valid = requirements[name]
            if not (isinstance(value, int | float) and is_valid(value)):
                raise DistsupError(f"encoder_settings.{name} must be {description}, got {value!r}.")
        return cls(**values)


class EncoderRelationModel:
    """MIML-Semi with a transformer as the mention classifier, after a sparse first stage.

    The sparse model's out-of-fold scores are the first E step. After each epoch, the E step uses
    the combined scores of both models. The output is their weighted mean logit.

    Args:
        sparse_model: The first stage. `fit` trains it too.
        device: "auto", "cpu" or "cuda". It may be reassigned.
    """

    def __init__(self, sparse_model: RelationModel, device: str = "auto") -> None:
        if not isinstance(sparse_model, SparseRelationModel):
            raise DistsupError(
                f"--encoder needs a built-in learner, got {type(sparse_model).__name__}."
            )
        self.sparse_model = sparse_model
        self.device = device
        self.network: PairClassifier | None = None

    @property
    def tokenizer(self) -> Tokenizer:
        return self._pretrained.tokenizer

    def load_encoder(
        self, name: str, settings: EncoderSettings, checkpoints: Path | None, seed: int
    ) -> None:
        """Load the pretrained model `name`, and set the options of `fit`."""
        resolve_device(self.device)
        with torch.random.fork_rng([]):
            torch.default_generator.manual_seed(seed)  # for weights that the checkpoint lacks
            self._pretrained: Pretrained = load_pretrained(name, AutoModel, "--encoder")
        config = self._pretrained.model.config
        if config.is_encoder_decoder:
            raise DistsupError(
                f"--encoder {name} is an encoder-decoder model. Choose an encoder, such as "
                "sentence-transformers/all-MiniLM-L6-v2."
            )
        self._settings, self._checkpoints, self._seed = settings, checkpoints, seed

    def fit(self, data: TrainingData, on_round: IterationCallback) -> FitResult:
        assert data.fit_scorer is not None
        fit_scorer, settings = data.fit_scorer, self._settings
        result = self.sparse_model.fit(data, on_round)
        self._first_stage = FirstStage(
            fit_scorer(self.sparse_model, result), settings.cascade_threshold
        )
        self._window_builder = WindowBuilder(
            self._pretrained.tokenizer,
            self._pretrained.max_length,
            self.sparse_model.entity_types,
            reads_paragraphs=bool(
                (data.bags.candidate_kinds == CandidateType.CROSS_SENTENCE).any()
            ),
        )
        builder = TrainingSetBuilder(
            data, self._first_stage, self._window_builder, settings.max_tokens
        )
        bags, first_facts, out_of_fold = builder.build(self.sparse_model.predict_out_of_fold)
        if not builder.examples:
            raise DistsupError(
                "No training fact reaches encoder_settings.cascade_threshold = "
                f"{settings.cascade_threshold}. Set it to 0, or train on more text."
            )
        # The encoder learns the first stage's scale, so that stage's scores calibrate both.
        result = result._replace(out_of_fold=result.out_of_fold and out_of_fold)
        relation_count, is_read = len(data.relations), np.ones(len(bags.heads), bool)

        def update_targets(*encoder_scores: np.ndarray) -> sparse.csr_array:
            facts = combine_logits(
                first_facts, FactLogits(*encoder_scores), is_read, relation_count
            )
            return bags.compute_targets(facts, fit_scorer(self, result))

        self.network = None
        targets = bags.compute_targets(first_facts, fit_scorer(self, result))
        device, config = resolve_device(self.device), self._pretrained.model.config
        size = config.hidden_size * config.num_hidden_layers
        rate = settings.learning_rate or min(LEARNING_RATE_SCALE / size, MAX_LEARNING_RATE)
        logger.info(
            f"Fine-tuning the encoder on {device.type}: {settings.epochs} epochs of "
            f"{builder.token_count:,} tokens."
        )
        gpus = [device] if device.type == "cuda" else []
        with wrap_memory_errors(device), torch.random.fork_rng(gpus):
            torch.manual_seed(self._seed)
            self.network = network = self._create_network(relation_count).to(device)
            FineTuner(
                network,
                builder.examples,
                targets,
                settings.epochs,
                rate,
                self._seed,
                self._checkpoints,
            ).train(update_targets)
        return result

    def predict(self, batch: DocumentBatch, candidates: Candidates) -> BagScores:
        scores = self.sparse_model.predict(batch, candidates)
        facts, odds = self._first_stage.calibrate(scores, candidates), scores.mention_odds
        if self.network is None:  # before the first epoch
            return BagScores(*facts, odds)
        selection = self._first_stage.select_candidates(facts, candidates, odds)
        rows, logits = self._run_encoder(batch, candidates, selection)
        read_bags, row_bags = np.unique(candidates.bags[rows], return_inverse=True)
        bag_logits = pool_logits(logits, torch.tensor(row_bags), len(read_bags)).numpy()
        bags, relations = np.nonzero(bag_logits > MIN_LOGIT)
        encoder_facts = FactLogits(read_bags[bags], relations, bag_logits[bags, relations])
        is_read = np.zeros(len(candidates.bag_heads), bool)
        is_read[read_bags] = True
        odds[rows] = _combine_odds(odds[rows], logits)
        return BagScores(*combine_logits(facts, encoder_facts, is_read, odds.shape[1]), odds)

    def score_mentions(self, batch: DocumentBatch, candidates: Candidates) -> np.ndarray:
        """Return the `mention_odds` of `predict` without the cascade, which is discontinuous."""
        odds = self.sparse_model.predict(batch, candidates).mention_odds
        rows, logits = self._run_encoder(batch, candidates, Selection.from_all(candidates))
        odds[rows] = _combine_odds(odds[rows], logits)
        return odds

    def _run_encoder(
        self, batch: DocumentBatch, candidates: Candidates, selection: Selection
    ) -> tuple[np.ndarray, torch.Tensor]:
        """Return the indices of the candidates in the selected passages, and their logits."""
        assert self.network is not None
        windows = self._window_builder.build_windows(batch.index, candidates, selection)
        windows.sort(key=lambda window: len(window.token_ids))
        device, logits = resolve_device(self.device), [torch.zeros(0, self.network.relation_count)]
        with wrap_memory_errors(device):
            network = self.network.to(device).eval()
            with torch.no_grad(), use_mixed_precision(device):
                for chunk in batched(windows, WINDOWS_PER_CALL, strict=False):
                    logits.append(network(chunk).cpu())
        rows = np.concatenate([np.zeros(0, int), *(window.rows for window in windows)])
        return rows, torch.cat(logits)

    def _create_network(self, relation_count: int) -> PairClassifier:
        type_count = self._window_builder.type_count
        return PairClassifier(self._pretrained.model, type_count, relation_count)

    def get_state(self) -> State:
        """Return the state without that of `sparse_model`, which its owner saves."""
        assert self.network is not None
        return {
            "first_stage_scorer": self._first_stage.scorer.get_state(),
            "cascade_threshold": self._first_stage.threshold,
            "reads_paragraphs": self._window_builder.reads_paragraphs,
            "relation_count": self.network.relation_count,
            "pretrained": self._pretrained.get_state(),
            "weights": serialize_weights(self.network),
        }

    def set_state(self, state: State) -> None:
        scorer = FactScorer.from_state(state["first_stage_scorer"])
        self._first_stage = FirstStage(scorer, state["cascade_threshold"])
        self._pretrained = restore_pretrained(state["pretrained"], AutoModel)
        _, tokenizer, max_length = self._pretrained
        self._window_builder = WindowBuilder(
            tokenizer, max_length, self.sparse_model.entity_types, state["reads_paragraphs"]
        )
        with torch.random.fork_rng([]):
            self.network = self._create_network(state["relation_count"])
        restore_weights(self.network, state["weights"])

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the weights as bytes, for the same reason as `EntailmentModel.__reduce__`."""
        return type(self), (self.sparse_model, self.device), self.get_state()

    def __setstate__(self, state: State) -> None:
        self.set_state(state)


def _combine_odds(sparse_odds: np.ndarray, encoder_logits: torch.Tensor) -> np.ndarray:
    """Return the geometric mean of the two models' mention odds."""
    return np.sqrt(sparse_odds * compute_odds(encoder_logits).numpy())
