"""Cross-fitting: each fold is scored by a mention classifier trained on the other folds."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse
from tqdm import tqdm

from ...arrays import expand_ranges
from ...threads import advance_in_threads, map_in_threads
from ..bags import Bags
from ..instances import Instances
from . import network
from .network import Weights
from .optimizer import SparseDenseOptimizer

MAX_BATCH_BAGS = 256
MIN_BATCH_COUNT = 100  # a small corpus gets smaller minibatches instead of fewer
PREDICTION_BATCH_BAGS = 2_000
BAGS_PER_ROUND = 120_000  # a smaller sample gets more epochs
SMALL_LABEL_COUNT = 7_000  # a sample with fewer labels gets at least four epochs
UNLABELED_WEIGHT = 0.5
TASKS_PER_EPOCH = 16  # threads switch folds, and the progress bar advances, after each task
# Importance sampling: most unlabeled bags soon have almost no gradient. A bag whose weighted error
# is below FULL_RATE_ERROR is sampled in proportion to it, and its weight is divided by that rate.
FULL_RATE_ERROR = 0.05
MIN_SAMPLING_RATE = 0.1
MERGE_EPOCHS = 4
MERGE_LEARNING_RATE_SCALE = 0.6  # decays linearly to 0
MERGE_ERROR_SCALE = 4  # errors without dropout are smaller than those in training
DISTILLATION_WEIGHT = 0.5  # of the ensemble's probabilities in the merged network's targets
MIN_ODDS = 3e-4  # lower predicted odds count as 0


def assign_folds(data: Bags, fold_count: int) -> np.ndarray:
    """Return the fold index of each bag."""
    return (data.fold_hashes * fold_count).astype(int)


class CrossFitTrainer:
    """Trains one network for each fold. Network k never sees the labels of fold k.

    Each network has its own random generator, so the result is the same in any number of threads.
    """

    def __init__(self, data: Bags, fold_count: int, width: int, rng: np.random.Generator) -> None:
        self.X = data.X
        bag_count = len(data.weights)
        min_epochs = 4 if data.labels.nnz < SMALL_LABEL_COUNT else 2
        self.default_epochs = int(np.clip(BAGS_PER_ROUND // bag_count, min_epochs, 6))
        self.batch_size = int(np.clip(bag_count // MIN_BATCH_COUNT, 8, MAX_BATCH_BAGS))
        self.bag_starts = np.searchsorted(data.bags, np.arange(bag_count + 1))
        is_positive = np.diff(data.labels.indptr) > 0
        class_weights = np.where(is_positive, 1, UNLABELED_WEIGHT)
        self.bag_weights = (data.weights * class_weights).astype(np.float32)
        self.priors = (data.weights @ data.labels + 1) / (data.weights.sum() + 2)
        self.folds = assign_folds(data, fold_count)
        self.errors = np.ones((fold_count, bag_count), np.float32)
        self.active_bags = np.arange(bag_count)
        # `merge_networks` needs equal initial weights.
        initial_weights = network.initialize_weights(data.X, self.priors, width, rng)
        self.networks = [
            {name: array.copy() for name, array in initial_weights.items()}
            for _ in range(fold_count)
        ]
        self.optimizers = list(map(SparseDenseOptimizer, self.networks, rng.spawn(fold_count)))

    def train_round(
        self, targets: sparse.csr_array, epochs: int | None, round_index: int, round_count: int
    ) -> None:
        """Continue training from the previous round's weights.

        Args:
            targets: Soft labels, shape (bag_count, relation_count).
            epochs: Passes over the data. With None, the size of the data decides.
            round_index: The zero-based index of this round. The learning rate decays linearly to
                0 over the second half of all rounds.
            round_count: The number of rounds.
        """
        task_count = (epochs or self.default_epochs) * TASKS_PER_EPOCH
        progress = (round_index + (np.arange(task_count) + 0.5) / task_count) / round_count
        schedule = np.minimum(1, 2 * (1 - progress)).reshape(-1, TASKS_PER_EPOCH).tolist()
        folds = [self._train_fold(fold, targets, schedule) for fold in range(len(self.networks))]
        description = f"EM round {round_index + 1} of {round_count}"
        tasks = advance_in_threads(folds, task_count)
        for _ in tqdm(tasks, description, task_count * len(folds), leave=False, disable=None):
            pass

    def predict_out_of_fold(
        self, pruning_thresholds: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the bag, relation and odds of each unpruned fact, sorted by bag and relation.

        A bag with no odds above `MIN_ODDS` leaves `active_bags`, and is not scored again.
        """
        active_folds = self.folds[self.active_bags]
        parts = [
            self._predict_facts([weights], self.active_bags[active_folds == fold])
            for fold, weights in enumerate(self.networks)
        ]
        bags, relations, odds = map(np.concatenate, zip(*parts, strict=True))
        self.active_bags = np.unique(bags)
        order = np.argsort(bags, kind="stable")
        order = order[(odds > pruning_thresholds[relations])[order]]
        return bags[order], relations[order], odds[order]

    def merge_networks(
        self, targets: sparse.csr_array, rng: np.random.Generator
    ) -> tuple[Weights, Iterator[None]]:
        """Return one network that is about as accurate as the ensemble of the folds' networks.

        They start from the same weights, so their hidden units stay aligned. Their mean is
        fine-tuned on all folds, toward both `targets` and the ensemble's predictions.

        Returns:
            The mean, and an iterator of the steps that fine-tune it in place.
        """
        scored_bags = np.union1d(self.active_bags, targets.nonzero()[0])
        bags, relations, odds = self._predict_facts(self.networks, scored_bags)
        residuals = (
            sparse.csr_array((odds / (1 + odds), (bags, relations)), targets.shape) - targets
        )
        errors = MERGE_ERROR_SCALE * abs(residuals).sum(axis=1)
        rates = self._compute_sampling_rates(errors, targets)
        targets, bag_weights = targets + DISTILLATION_WEIGHT * residuals, self.bag_weights / rates
        merged = {
            name: sum(weights[name] for weights in self.networks) / len(self.networks)
            for name in self.networks[0]
        }
        optimizer = SparseDenseOptimizer(merged, rng)
        batches = [bags for _ in range(MERGE_EPOCHS) for bags in self._sample_batches(rates, rng)]

        def run_steps() -> Iterator[None]:
            progress = tqdm(batches, "Merging the folds", leave=False, disable=None)
            for index, bags in enumerate(progress):
                scale = MERGE_LEARNING_RATE_SCALE * (1 - index / len(batches))
                optimizer.step(
                    *self._take_bags(bags), targets[bags].toarray(), bag_weights[bags], scale
                )
                yield

        return merged, run_steps()

    def _predict_facts(self, networks: list[Weights], bags: np.ndarray) -> tuple[np.ndarray, ...]:
        """Return the bag, relation and odds of the facts above `MIN_ODDS`, by the mean logit."""

        def predict_batch(batch_bags: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
            X, mention_bags = self._take_bags(batch_bags)
            logits = np.mean([network.forward(weights, X).logits for weights in networks], axis=0)
            odds = network.sum_bag_odds(network.logits_to_odds(logits), mention_bags)
            cells = np.flatnonzero(odds > MIN_ODDS)
            rows, relations = np.divmod(cells, odds.shape[1])
            return batch_bags[rows], relations, odds.ravel()[cells]

        batches = np.array_split(bags, len(bags) // PREDICTION_BATCH_BAGS + 1)
        parts = list(map_in_threads(predict_batch, batches))
        return tuple(map(np.concatenate, zip(*parts, strict=True)))

    def _train_fold(
        self, fold: int, targets: sparse.csr_array, schedule: list[list[float]]
    ) -> Iterator[None]:
        """Yield after each task. `schedule` has the learning rate scale of each epoch's tasks."""
        optimizer, errors = self.optimizers[fold], self.errors[fold]
        for scales in schedule:
            rates = self._compute_sampling_rates(errors, targets)
            batches = self._sample_batches(rates * (self.folds != fold), optimizer.rng)
            weights = self.bag_weights / rates
            tasks = np.array_split(np.arange(len(batches)), len(scales))
            for task, scale in zip(tasks, scales, strict=True):
                for bags in map(batches.__getitem__, task):
                    errors[bags] = optimizer.step(
                        *self._take_bags(bags), targets[bags].toarray(), weights[bags], scale
                    )
                yield

    def _compute_sampling_rates(self, errors: np.ndarray, targets: sparse.csr_array) -> np.ndarray:
        rates = np.clip(errors * self.bag_weights / FULL_RATE_ERROR, MIN_SAMPLING_RATE, 1)
        rates[np.diff(targets.indptr) > 0] = 1
        return rates

    def _sample_batches(self, rates: np.ndarray, rng: np.random.Generator) -> list[np.ndarray]:
        """Return one epoch's minibatches, which have each bag with the probability `rates`."""
        bags = np.flatnonzero(rng.random(len(rates)) < rates)
        # Adjacent bags share arguments, which saves work, so they are shuffled in short runs.
        runs = np.arange(len(bags)) // max(1, self.batch_size // 16)
        bags = bags[np.argsort(rng.random(len(bags))[runs], kind="stable")]
        starts = range(0, len(bags), self.batch_size)
        return [bags[start : start + self.batch_size] for start in starts]

    def _take_bags(self, bags: np.ndarray) -> tuple[Instances, np.ndarray]:
        """Return the mentions of `bags`, and each mention's index into `bags`."""
        mention_bags, rows = expand_ranges(self.bag_starts[bags], self.bag_starts[bags + 1])
        return self.X.take(rows), mention_bags
