"""The first stage of the cascade: it selects the passages that a transformer reads."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from ..arrays import argmin_by_group, find_all_matches, rank_within_groups
from ..estimators.bags import BagScores
from ..estimators.fact_scorer import FactScorer
from ..estimators.logits import logit
from ..relation_models.candidates import Candidates
from .self_training import MIN_LOGIT, FactLogits, apply_scorer

MAX_READ_MENTIONS = 3  # of a fact
MIN_ODDS_RATIO = 0.1  # of a selected mention to the best one of its fact


def select_mentions(
    candidates: Candidates,
    mention_odds: np.ndarray,
    bags: np.ndarray,
    relations: np.ndarray,
    max_count: int,
) -> tuple[np.ndarray, np.ndarray]:
    """Return parallel fact and candidate indices: up to `max_count` best mentions of each fact."""
    facts, rows = find_all_matches(candidates.bags, bags)
    # Rounding makes the earlier of two equal sentences win, whatever the batch size.
    costs = -np.log(mention_odds[rows, relations[facts]].astype(float) + 1e-30).round(2)
    best_costs = costs[argmin_by_group(facts, costs)]
    keep_mask = costs <= best_costs[facts] - np.log(MIN_ODDS_RATIO)
    keep_mask &= rank_within_groups(facts, costs) < max_count
    return facts[keep_mask], rows[keep_mask]


class Selection(NamedTuple):
    """The work that is left to the encoder.

    Attributes:
        rows: Indices of the candidates whose passages it reads.
        is_scored: Whether it scores each candidate, if it reads the passage.
    """

    rows: np.ndarray
    is_scored: np.ndarray

    @classmethod
    def from_all(cls, candidates: Candidates) -> Self:
        return cls(np.arange(len(candidates.bags)), np.ones(len(candidates.bags), bool))


@dataclass
class FirstStage:
    """Interprets the sparse model's scores.

    Attributes:
        scorer: The sparse model's calibration and rules.
        threshold: The probability from which the encoder reads a fact's mentions.
    """

    scorer: FactScorer
    threshold: float

    def calibrate(self, scores: BagScores, candidates: Candidates) -> FactLogits:
        return apply_scorer(self.scorer, scores, candidates.bag_heads, candidates.bag_tails)

    def select_candidates(
        self, facts: FactLogits, candidates: Candidates, mention_odds: np.ndarray
    ) -> Selection:
        """Return the candidates that can change the result."""
        if not self.threshold:
            return Selection.from_all(candidates)
        mask = facts.logits >= logit(np.array(self.threshold))
        bags, relations = facts.bags[mask], facts.relations[mask]
        _, rows = select_mentions(candidates, mention_odds, bags, relations, MAX_READ_MENTIONS)
        return Selection(rows, np.isin(candidates.bags, facts.bags[facts.logits > MIN_LOGIT]))
