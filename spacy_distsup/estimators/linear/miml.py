"""Multi-instance multi-label (MIML) classifiers: Mintz++, MIML-RE and MIML-Semi."""

from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from ...errors import DistsupError
from ..bags import IterationCallback
from .base import LinearBagClassifier, validate_bag_indices
from .classifiers import (
    YClassifiers,
    ZClassifiers,
    create_at_least_one_classifiers,
    fit_y_classifiers,
)
from .e_step import compute_bag_probabilities, infer_mention_labels, promote_unlabeled_pairs
from .pooling import compute_noisy_or, find_present_relations, inherit_bag_labels
from .regression import DesignMatrix
from .sampling import BagSample


@dataclass(kw_only=True, eq=False)
class MintzPlusPlus(LinearBagClassifier):
    """Mintz++ (Surdeanu et al. 2012): the initialization of MIML-RE, without EM.

    See `LinearBagClassifier` for the other arguments and the attributes.

    Args:
        folds: Number of cross-validation folds. Prediction averages their classifiers.
        l2: Regularization strength.
        iterations: Maximum number of L-BFGS iterations.
    """

    folds: int = 3
    l2: float = 1.0
    iterations: int = 40

    saved_name: ClassVar[str] = "MintzPlusPlus"
    saved_settings: ClassVar[tuple[str, ...]] = (
        *LinearBagClassifier.saved_settings,
        "folds",
        "l2",
        "iterations",
    )

    def _fit_weights(
        self,
        features: DesignMatrix,
        sample: BagSample,
        rng: np.random.Generator,
        on_round: IterationCallback,
    ) -> np.ndarray:
        if self.folds < 1:
            raise DistsupError(f"folds must be at least 1, got {self.folds}.")
        bag_folds = rng.permutation(len(sample.labels)) % self.folds
        z_classifiers = ZClassifiers(features, bag_folds[sample.bags], self.l2)
        z_classifiers.fit(inherit_bag_labels(sample.labels, sample.bags), self.iterations)
        self._run_em(z_classifiers, sample, rng, on_round)
        return np.array(list(z_classifiers.weights.values()))

    def _run_em(
        self,
        z_classifiers: ZClassifiers,
        sample: BagSample,
        rng: np.random.Generator,
        on_round: IterationCallback,
    ) -> None:
        """Do nothing: Mintz++ keeps the initial classifiers."""


@dataclass(kw_only=True, eq=False)
class MimlRe(MintzPlusPlus):
    """MIML-RE (Surdeanu et al. 2012): hard EM on the z labels, with unlabeled pairs as negatives.

    See `MintzPlusPlus` for the other arguments and attributes.

    Args:
        rounds: Number of EM rounds.
        round_iterations: Maximum number of warm-started L-BFGS iterations in each M step.

    Attributes:
        y_cooccurrence_weights_: The y classifiers' co-occurrence weights, shape
            (relation_count, relation_count).
        y_absence_logits_: The y classifiers' logits if absent, shape (relation_count,).
        history_: For each round, the numbers of positive and promoted pairs in the sample.
        promoted_: The (bag, relation) pairs promoted in the last round, shape (promoted_count, 2).
    """

    rounds: int = 8
    round_iterations: int = 8

    saved_name: ClassVar[str] = "MimlRe"
    saved_settings: ClassVar[tuple[str, ...]] = (
        *MintzPlusPlus.saved_settings,
        "rounds",
        "round_iterations",
    )
    saved_attributes: ClassVar[dict[str, str]] = {
        **MintzPlusPlus.saved_attributes,
        "y_together_": "y_cooccurrence_weights_",
        "y_absent_": "y_absence_logits_",
    }

    def _run_em(
        self,
        z_classifiers: ZClassifiers,
        sample: BagSample,
        rng: np.random.Generator,
        on_round: IterationCallback,
    ) -> None:
        """Run Algorithm 1 of Min et al."""
        relation_count = sample.labels.shape[1]
        y, latent_labels = create_at_least_one_classifiers(relation_count), sample.labels
        self.history_: list[dict[str, Any]] = []
        for round_number in range(1, self.rounds + 1):
            log_probabilities = z_classifiers.predict_out_of_fold()
            if round_number > 1:  # section 4.3: the first epoch is plain MIML
                latent_labels = self._infer_bag_labels(sample, log_probabilities, y)
            z = infer_mention_labels(log_probabilities, sample.bags, latent_labels, y, rng)
            targets = np.eye(relation_count + 1, dtype=np.float32)[z]
            z_classifiers.fit(targets, self.round_iterations)
            is_present = find_present_relations(z, sample.bags, relation_count)
            y = fit_y_classifiers(is_present, latent_labels, self.l2)
            self.history_.append(
                {
                    "round": round_number,
                    "positive": int(latent_labels.sum()),
                    "promoted": int((latent_labels & ~sample.labels).sum()),
                }
            )
            on_round(self.history_[-1])
        self.y_cooccurrence_weights_, self.y_absence_logits_ = y
        bags, promoted_relations = np.nonzero(latent_labels & ~sample.labels)
        self.promoted_ = np.column_stack([sample.source_bags[bags], promoted_relations])

    def _infer_bag_labels(
        self, sample: BagSample, log_probabilities: np.ndarray, y: YClassifiers
    ) -> np.ndarray:
        return sample.labels

    def predict_proba(self, X: Any, bags: np.ndarray) -> np.ndarray:
        """Return the noisy-or of the mentions (section 5), shape (bag_count, relation_count)."""
        return compute_noisy_or(self.predict_mentions(X), validate_bag_indices(bags, X))

    def predict(self, X: Any, bags: np.ndarray) -> np.ndarray:
        """Return the y classifiers' decisions (section 4.2), shape (bag_count, relation_count)."""
        y = YClassifiers(self.y_cooccurrence_weights_, self.y_absence_logits_)
        return y.compute_logits(super().predict(X, bags)) > 0


@dataclass(kw_only=True, eq=False)
class MimlSemi(MimlRe):
    """MIML-Semi (Min et al. 2013): MIML-RE that promotes unlabeled pairs to positive.

    Each round labels the most probable unlabeled (bag, relation) pairs as positive, until there
    are theta positive pairs per bag. Without a theta, or with one below the KB's own labels per
    bag, the model equals `MimlRe`, which documents the other arguments and the attributes.

    Args:
        theta: Positive pairs per bag of the whole corpus, independent of `unlabeled_rate`.
        sample_theta: Positive pairs per bag of the down-sampled data. Excludes `theta`.
    """

    theta: float | None = None
    sample_theta: float | None = None

    saved_name: ClassVar[str] = "MimlSemi"
    saved_settings: ClassVar[tuple[str, ...]] = (*MimlRe.saved_settings, "theta", "sample_theta")

    def _fit_weights(
        self,
        features: DesignMatrix,
        sample: BagSample,
        rng: np.random.Generator,
        on_round: IterationCallback,
    ) -> np.ndarray:
        if self.theta is not None and self.sample_theta is not None:
            raise DistsupError(
                f"Set only one of theta and sample_theta, got theta={self.theta} and "
                f"sample_theta={self.sample_theta}."
            )
        return super()._fit_weights(features, sample, rng, on_round)

    def _infer_bag_labels(
        self, sample: BagSample, log_probabilities: np.ndarray, y: YClassifiers
    ) -> np.ndarray:
        probabilities = compute_bag_probabilities(log_probabilities, sample.bags, y)
        if self.sample_theta is not None:
            unit_weights = np.ones(len(sample.labels))
            return promote_unlabeled_pairs(
                sample.labels, probabilities, self.sample_theta, unit_weights
            )
        return promote_unlabeled_pairs(
            sample.labels, probabilities, self.theta or 0, sample.weights
        )
