"""The stage that rescores facts by whether their evidence entails them."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from ..arrays import argmin_by_group, rank_within_groups
from ..estimators.logits import logit, sigmoid
from ..estimators.rules import ScoredFacts
from ..relation_models.batch import DocumentBatch
from ..relation_models.candidates import Candidates, CandidateType
from ..relation_models.decoding import SCORE_DECIMALS
from ..serialization import State
from .cascade import select_mentions
from .entailment import EntailmentModel
from .premises import PremiseBuilder
from .templates import Template, Templates

MIN_PROBABILITY = 0.02  # of a fact that is checked
MAX_CHECKED_MENTIONS = 2
SUFFICIENT_LOG_ODDS = 4.5  # from which a fact's other mentions and templates are not checked
MAX_LOG_ODDS = 6.0
MAX_GENERIC_LOG_ODDS = 4.0  # "The state of X is Y" is entailed too easily to raise a fact far
MIN_WEIGHT = 0.01  # of entailment, since `solve_entailments` divides by it
PRIOR_STD = 0.3  # of the weights around their defaults, when they are refitted on gold facts


class Weights(NamedTuple):
    """A logistic regression on the model's logit and the log-odds of entailment."""

    model: float
    entailment: float
    offset: float

    def combine(self, logits: np.ndarray | float, entailments: np.ndarray) -> np.ndarray:
        return self.model * logits + self.entailment * entailments + self.offset

    def solve_entailments(self, logits: np.ndarray, probability: float) -> np.ndarray:
        """Return the log-odds of entailment that give each of `logits` this `probability`."""
        return (logit(np.array(probability)) - self.model * logits - self.offset) / self.entailment


# An entailment model accepts many false facts, so log-odds below 3.3 count against a fact.
DEFAULT_WEIGHTS = Weights(0.6, 0.6, -2.0)
# Without a trained model to filter the pairs, only a near-certain entailment is reliable.
ZERO_SHOT_WEIGHTS = Weights(0.0, 1.5, -7.3)


class Checks(NamedTuple):
    """Hypotheses to test: the index of a fact, of one of its candidates, and of its relation."""

    facts: np.ndarray
    rows: np.ndarray
    relations: np.ndarray


@dataclass
class Verifier:
    """Rejects facts that the text does not entail, and raises low-scored ones that it does.

    Attributes:
        model: The entailment model.
        labels: The extractor's relations, followed by those that only a template defines.
        templates: The hypotheses of each relation. A relation with none is not checked.
        zero_shot_labels: The relations that have a template and that no model was trained on.
        weights: How the scores of the other relations are combined.
    """

    model: EntailmentModel
    labels: list[str]
    templates: Templates
    zero_shot_labels: list[str]
    weights: Weights = DEFAULT_WEIGHTS

    def verify_facts(
        self,
        batch: DocumentBatch,
        candidates: Candidates,
        facts: ScoredFacts,
        mention_odds: np.ndarray,
        labels: Collection[str],
        threshold: float,
    ) -> tuple[ScoredFacts, np.ndarray]:
        """Return the rescored facts and the zero-shot ones, and their `mention_odds`.

        Only the hypotheses that can give a fact of the relations `labels` a score of `threshold`
        are checked, and the premises of the derived facts that have that score.
        """
        premises = PremiseBuilder(batch)
        is_enabled = np.array([label in labels for label in self.labels])
        is_needed = is_enabled[facts.relations]
        min_probability = threshold - 0.5 * 10**-SCORE_DECIMALS  # rounds to `threshold`
        min_log_odds = self.weights.solve_entailments(logit(facts.probabilities), min_probability)
        premise_indices = facts.premises[is_needed & (facts.probabilities >= min_probability)]
        premise_indices = premise_indices[premise_indices >= 0]
        is_needed[premise_indices], min_log_odds[premise_indices] = True, -np.inf
        checks = self.select_checks(candidates, facts, mention_odds, is_needed)
        entailments = self.compute_entailments(
            premises, candidates, checks, min_log_odds[checks.facts]
        )
        best = argmin_by_group(checks.facts, -entailments)
        checked = checks.facts[best]
        probabilities = facts.probabilities.copy()
        logits = self.weights.combine(logit(probabilities[checked]), entailments[best])
        probabilities[checked] = sigmoid(logits)

        # The text need not entail a derived fact directly, but it must entail its premises.
        ratios = np.append(np.minimum(probabilities / facts.probabilities, 1), 1)
        derived_probabilities = facts.probabilities * ratios[facts.premises].prod(axis=1)
        direct_probabilities = np.zeros(len(probabilities))
        direct_probabilities[checked] = probabilities[checked]
        is_derived = (facts.premises >= 0).any(axis=1)
        is_derived &= derived_probabilities > direct_probabilities
        facts = facts._replace(
            probabilities=np.where(is_derived, derived_probabilities, probabilities),
            premises=np.where(is_derived[:, None], facts.premises, -1),
        )

        # An entailing sentence becomes the best evidence.
        odds = self._pad_odds(mention_odds)
        best_entailments = entailments[best][np.searchsorted(checked, checks.facts)]
        odds[checks.rows, checks.relations] *= np.exp(entailments - best_entailments)
        for label in self.zero_shot_labels:
            if label in labels:
                relation = self.labels.index(label)
                odds[:, relation] = self.score_zero_shot(premises, candidates, relation)
                facts = facts.concatenate(_pool_mentions(candidates, odds[:, relation], relation))
        return _drop_duplicates(facts, len(self.labels)), odds

    def rescore_mentions(
        self,
        batch: DocumentBatch,
        candidates: Candidates,
        mention_odds: np.ndarray,
        fact: tuple[str, str, str],
    ) -> np.ndarray:
        """Return `mention_odds` with a column for each label, verified for one fact's mentions."""
        (head, label, tail), ids = fact, np.array(batch.index.entity_id, object)
        is_pair = (ids[candidates.bag_heads] == head) & (ids[candidates.bag_tails] == tail)
        rows, premises = np.flatnonzero(is_pair[candidates.bags]), PremiseBuilder(batch)
        odds = self._pad_odds(mention_odds)
        if self.templates[label]:
            relation = self.labels.index(label)
            checks = Checks(rows, rows, np.full(len(rows), relation))
            entailments = self.compute_entailments(premises, candidates, checks)
            weights = ZERO_SHOT_WEIGHTS if label in self.zero_shot_labels else self.weights
            logits = np.log(odds[rows, relation] + 1e-30)
            odds[rows, relation] = np.exp(weights.combine(logits, entailments))
        return odds

    def _pad_odds(self, mention_odds: np.ndarray) -> np.ndarray:
        """Return a copy with a column of zeros for each label that the model does not score."""
        return np.pad(mention_odds, ((0, 0), (0, len(self.labels) - mention_odds.shape[1])))

    def select_checks(
        self,
        candidates: Candidates,
        facts: ScoredFacts,
        mention_odds: np.ndarray,
        mask: np.ndarray,
    ) -> Checks:
        """Return the best mentions of the facts in `mask` that the verifier can change."""
        is_checkable = np.array([bool(self.templates.get(label)) for label in self.labels])
        is_checkable[mention_odds.shape[1] :] = False
        mask = mask & is_checkable[facts.relations] & (facts.bags >= 0)
        indices = np.flatnonzero(mask & (facts.probabilities >= MIN_PROBABILITY))
        selected = facts.take(indices)
        matches, rows = select_mentions(
            candidates, mention_odds, selected.bags, selected.relations, MAX_CHECKED_MENTIONS
        )
        return Checks(indices[matches], rows, selected.relations[matches])

    def compute_entailments(
        self,
        premises: PremiseBuilder,
        candidates: Candidates,
        checks: Checks,
        min_log_odds: np.ndarray | float = -np.inf,
    ) -> np.ndarray:
        """Return each check's highest log-odds of entailment over its relation's templates.

        A template whose log-odds cannot reach a check's `min_log_odds` is skipped.
        """
        attempts = []
        for check, (row, relation) in enumerate(zip(checks.rows, checks.relations, strict=True)):
            head, tail = int(candidates.heads[row]), int(candidates.tails[row])
            types = premises.get_type(head), premises.get_type(tail)
            text, *names = premises.build_premise(head, tail)
            attempts += [
                (check, (text, template.fill(*names)), template.is_generic)
                for template in self.templates[self.labels[relation]]
                if template.accepts_types(*types)
            ]
        attempt_checks = np.array([check for check, _, _ in attempts], int)
        limits = np.where([flag for *_, flag in attempts], MAX_GENERIC_LOG_ODDS, MAX_LOG_ODDS)
        is_useful = limits >= np.broadcast_to(min_log_odds, len(checks.rows))[attempt_checks]
        attempt_facts = checks.facts[attempt_checks]
        ranks = rank_within_groups(attempt_facts, attempt_checks)
        entailments = np.full(len(checks.rows), -MAX_LOG_ODDS)
        for rank in range(ranks.max(initial=-1) + 1):
            is_entailed = np.isin(attempt_facts, checks.facts[entailments >= SUFFICIENT_LOG_ODDS])
            pending = np.flatnonzero((ranks == rank) & is_useful & ~is_entailed)
            log_odds = self.model.predict([attempts[index][1] for index in pending])
            np.maximum.at(entailments, attempt_checks[pending], log_odds.clip(max=limits[pending]))
        return entailments

    def score_zero_shot(
        self, premises: PremiseBuilder, candidates: Candidates, relation: int
    ) -> np.ndarray:
        """Return each candidate's odds of a relation that no model was trained on."""
        rows = np.flatnonzero(candidates.kinds != CandidateType.CROSS_SENTENCE)
        checks = Checks(rows, rows, np.full(len(rows), relation))
        entailments = self.compute_entailments(premises, candidates, checks)
        # An entailment model often accepts every head of a tail, so the heads compete.
        tails = candidates.tails[rows]
        best_entailments = np.full(premises.index.mention_count, -np.inf)
        np.maximum.at(best_entailments, tails, entailments)
        margins = entailments - best_entailments[tails]
        odds = np.zeros(len(candidates.bags))
        odds[rows] = np.exp(ZERO_SHOT_WEIGHTS.combine(0, entailments + margins))
        odds[rows[entailments <= -MAX_LOG_ODDS]] = 0
        return odds

    def fit_weights(self, logits: np.ndarray, entailments: np.ndarray, labels: np.ndarray) -> None:
        """Refit `weights` on gold facts, with a Gaussian prior around the default ones."""
        from scipy.optimize import minimize

        def compute_loss(weights: np.ndarray) -> float:
            margins = Weights(*weights).combine(logits, entailments) * np.where(labels, 1, -1)
            penalty = np.sum(((weights - DEFAULT_WEIGHTS) / PRIOR_STD) ** 2) / 2
            return np.logaddexp(0, -margins).sum() + penalty

        bounds = (None, None), (MIN_WEIGHT, None), (None, None)
        self.weights = Weights(*minimize(compute_loss, DEFAULT_WEIGHTS, bounds=bounds).x.tolist())

    def get_state(self) -> State:
        return {
            "model": self.model.get_state(),
            "labels": self.labels,
            "templates": list(self.templates.items()),
            "zero_shot_labels": self.zero_shot_labels,
            "weights": self.weights,
        }

    @classmethod
    def from_state(cls, state: State, device: str) -> Self:
        return cls(
            EntailmentModel.from_state(state["model"], device),
            state["labels"],
            {label: [Template(*row) for row in rows] for label, rows in state["templates"]},
            state["zero_shot_labels"],
            Weights(*state["weights"]),
        )


def _pool_mentions(candidates: Candidates, odds: np.ndarray, relation: int) -> ScoredFacts:
    """Return a fact for each bag, with the probability of its best mention."""
    bag_odds = odds[argmin_by_group(candidates.bags, -odds)].astype(float)
    bags = np.flatnonzero(bag_odds)
    return ScoredFacts(
        candidates.bag_heads[bags],
        candidates.bag_tails[bags],
        bags,
        np.full(len(bags), relation),
        bag_odds[bags] / (1 + bag_odds[bags]),
        np.full((len(bags), 1), -1),
    )


def _drop_duplicates(facts: ScoredFacts, relation_count: int) -> ScoredFacts:
    """Keep the higher-scored one of a zero-shot fact and the same fact from a rule."""
    rows = facts.find_best_rows(relation_count)
    new_indices = np.full(len(facts.bags) + 1, -1)  # the last one maps the padding
    new_indices[rows] = np.arange(len(rows))
    return facts._replace(premises=new_indices[facts.premises]).take(rows)
