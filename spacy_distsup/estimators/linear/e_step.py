"""The E step of Min et al.'s Algorithm 1: the latent bag labels, then the mention labels.

The functions share these arguments:

- `log_probabilities`: out-of-fold log p(z | x), shape (mention_count, relation_count + 1).
- `bags`: the sorted bag index of each mention, shape (mention_count,).
- `labels`, `latent_labels`, `is_present`: boolean, shape (bag_count, relation_count).
"""

import numpy as np
import scipy  # loads scipy.special, which is slow to import, at its first use

from ...arrays import rank_within_runs
from .classifiers import YClassifiers
from .pooling import compute_noisy_or, count_labels, find_present_relations


def compute_bag_probabilities(
    log_probabilities: np.ndarray, bags: np.ndarray, y: YClassifiers
) -> np.ndarray:
    """Return p(l | x) of line 6, shape (bag_count, relation_count).

    Each relation's presence is marginalized exactly, with the noisy-or as its probability. The
    other relations are fixed at the mentions' most probable z labels.
    """
    z = log_probabilities.argmax(axis=1)
    is_present = find_present_relations(z, bags, len(y.absence_logits))
    p_present = compute_noisy_or(np.exp(log_probabilities[:, :-1], dtype=float), bags)
    p_label_if_present = scipy.special.expit(y.compute_logits_if_present(is_present))
    return p_present * p_label_if_present + (1 - p_present) * scipy.special.expit(y.absence_logits)


def promote_unlabeled_pairs(
    labels: np.ndarray, probabilities: np.ndarray, theta: float, weights: np.ndarray
) -> np.ndarray:
    """Return `labels` plus the most probable unlabeled (bag, relation) pairs (lines 2 to 8).

    Args:
        labels: The KB's labels, which are always kept.
        probabilities: p(l | x), with the shape of `labels`.
        theta: Target for the weighted mean number of positive labels per bag.
        weights: Each bag's weight in that mean, shape (bag_count,).
    """
    remaining_budget = theta * weights.sum() - weights @ labels.sum(axis=1)
    bags, relations = np.nonzero(~labels)
    order = np.argsort(-probabilities[bags, relations], kind="stable")
    promoted = order[np.cumsum(weights[bags[order]]) <= remaining_budget + 1e-6]
    latent_labels = labels.copy()
    latent_labels[bags[promoted], relations[promoted]] = True
    return latent_labels


def infer_mention_labels(
    log_probabilities: np.ndarray,
    bags: np.ndarray,
    latent_labels: np.ndarray,
    y: YClassifiers,
    rng: np.random.Generator,
) -> np.ndarray:
    """Return the z labels after one pass of coordinate ascent on each bag (lines 9 to 11)."""
    z = log_probabilities.argmax(axis=1)
    counts = count_labels(z, bags, log_probabilities.shape[1])
    for mentions in create_update_schedule(bags, rng):
        step_bags = bags[mentions]
        counts[step_bags, z[mentions]] -= 1
        scores = log_probabilities[mentions].astype(float)
        scores[:, :-1] += compute_y_gains(counts[step_bags, :-1] > 0, latent_labels[step_bags], y)
        z[mentions] = scores.argmax(axis=1)
        counts[step_bags, z[mentions]] += 1
    return z


def create_update_schedule(bags: np.ndarray, rng: np.random.Generator) -> list[np.ndarray]:
    """Partition the mention indices at random into steps with at most one mention per bag."""
    shuffled = np.lexsort((rng.random(len(bags)), bags))
    steps = rank_within_runs(bags)
    return np.split(shuffled[np.argsort(steps, kind="stable")], np.cumsum(np.bincount(steps))[:-1])


def compute_y_gains(
    is_present: np.ndarray, latent_labels: np.ndarray, y: YClassifiers
) -> np.ndarray:
    """Return the change in each bag's log p(l | z) from making each relation present."""
    signs = np.where(latent_labels, 1.0, -1.0)
    logits = y.compute_logits_if_present(is_present)
    gains = scipy.special.log_expit(signs * logits) - scipy.special.log_expit(
        signs * y.absence_logits
    )
    # The added relation is also a co-occurrence feature of each relation already present.
    bags, relations = np.nonzero(is_present)
    sign, old_logits = signs[bags, relations, None], logits[bags, relations, None]
    new_logits = old_logits + y.cooccurrence_weights[relations]
    np.add.at(
        gains,
        bags,
        scipy.special.log_expit(sign * new_logits) - scipy.special.log_expit(sign * old_logits),
    )
    return np.where(is_present, 0, gains)
