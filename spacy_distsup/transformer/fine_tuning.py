"""The M step: gradient descent on bags with soft targets, with checkpoints and progress."""

import hashlib
import logging
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from scipy import sparse
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from tqdm import tqdm

from ..files import write_atomically
from .devices import use_mixed_precision
from .network import PairClassifier, Window, pool_logits
from .self_training import MIN_LOGIT

logger = logging.getLogger(__name__)

MINIBATCH_TOKENS = 900
MIN_STEPS_PER_EPOCH = 50  # a small corpus gets smaller minibatches instead of fewer
HEAD_LEARNING_RATE = 1e-3
WARMUP_FRACTION = 0.06
MAX_GRADIENT_NORM = 1.0
CHECKPOINT_INTERVAL_SECONDS = 300


class BagExample(NamedTuple):
    """Windows of one document, whose candidates are pooled into bags.

    Attributes:
        windows: The encoder's inputs.
        candidate_bags: For each of their candidates, an index into `bags`, or -1 to ignore it.
        bags: Row indices of the targets.
        weights: The weight of each bag in the loss.
    """

    windows: list[Window]
    candidate_bags: np.ndarray
    bags: np.ndarray
    weights: np.ndarray

    @property
    def token_count(self) -> int:
        return sum(len(window.token_ids) for window in self.windows)


@dataclass
class FineTuner:
    """Trains `network` in place. On a CPU, interrupting and resuming does not change the result.

    Attributes:
        network: The model, on its device.
        examples: The training data.
        targets: Probabilities, sparse (bag_count, relation_count).
        epochs: Passes over `examples`.
        learning_rate: The peak rate of the pretrained layers.
        seed: Seed of shuffling and dropout.
        checkpoint_directory: Where to save and look for a checkpoint. With None, there is none.
    """

    network: PairClassifier
    examples: Sequence[BagExample]
    targets: sparse.csr_array
    epochs: int
    learning_rate: float
    seed: int = 0
    checkpoint_directory: Path | None = None
    _step: int = field(default=0, init=False)

    def __post_init__(self) -> None:
        trainable = [item for item in self.network.named_parameters() if item[1].requires_grad]
        self._parameters = dict(trainable)
        groups = [
            {"params": [value for name, value in trainable if name.startswith("encoder.") == flag]}
            for flag in (True, False)
        ]
        self._optimizer = torch.optim.AdamW(groups, fused=True)
        # The bag, relation and logit of the facts that this epoch's forward passes scored.
        self._epoch_scores: list[tuple[Tensor, Tensor, Tensor]] = []

    def train(self, update_targets: Callable[[Any, Any, Any], sparse.csr_array]) -> None:
        """Run all epochs.

        Args:
            update_targets: The E step between epochs. It gets the bag, the relation and the logit
                of each fact, as predicted just before the fact's last gradient step.
        """
        schedule = [
            (epoch, minibatch)
            for epoch in range(self.epochs)
            for minibatch in self._create_minibatches(epoch)
        ]
        path = self._get_checkpoint_path()
        if path and path.exists():
            self._load_checkpoint(path)
            logger.info(f"Resuming from a checkpoint at step {self._step:,} of {len(schedule):,}.")
        first_step = self._step
        start_time = checkpoint_time = time.monotonic()
        steps = schedule[first_step:]
        for epoch, minibatch in tqdm(
            steps, "Fine-tuning", len(schedule), initial=first_step, leave=False, disable=None
        ):
            self._run_step(minibatch, len(schedule))
            self._step += 1
            is_last = self._step == len(schedule)
            ends_epoch = is_last or schedule[self._step][0] > epoch
            if ends_epoch:
                scores = [
                    torch.cat(column).numpy() for column in zip(*self._epoch_scores, strict=True)
                ]
                self._epoch_scores = []
                if not is_last:
                    self.targets = update_targets(*scores)
            if ends_epoch or time.monotonic() - checkpoint_time > CHECKPOINT_INTERVAL_SECONDS:
                if path:
                    self._save_checkpoint(path)
                checkpoint_time = time.monotonic()
                step_seconds = (checkpoint_time - start_time) / (self._step - first_step)
                with tqdm.external_write_mode():
                    logger.info(
                        f"Encoder epoch {epoch + 1} of {self.epochs}: step {self._step:,} of "
                        f"{len(schedule):,}, "
                        f"{tqdm.format_interval(step_seconds * (len(schedule) - self._step))} left"
                    )
        self.network.eval()

    def _create_minibatches(self, epoch: int) -> Iterator[list[BagExample]]:
        total_count = sum(example.token_count for example in self.examples)
        min_count = min(MINIBATCH_TOKENS, total_count // MIN_STEPS_PER_EPOCH)
        minibatch: list[BagExample] = []
        for index in np.random.default_rng([self.seed, epoch]).permutation(len(self.examples)):
            minibatch.append(self.examples[int(index)])
            if sum(example.token_count for example in minibatch) >= min_count:
                yield minibatch
                minibatch = []
        if minibatch:
            yield minibatch

    def _run_step(self, minibatch: list[BagExample], step_count: int) -> None:
        device = self.network.device
        torch.manual_seed(self.seed * 2**24 + self._step)  # so that a checkpoint needs no RNG state
        offsets = np.cumsum([0, *(len(example.bags) for example in minibatch[:-1])])
        candidate_bags = np.concatenate(
            [
                np.where(example.candidate_bags < 0, -1, example.candidate_bags + offset)
                for example, offset in zip(minibatch, offsets, strict=True)
            ]
        )
        bags = np.concatenate([example.bags for example in minibatch])
        weights = np.concatenate([example.weights for example in minibatch])
        self.network.train()
        with use_mixed_precision(device):
            logits = self.network([window for example in minibatch for window in example.windows])
        logits = pool_logits(logits, torch.tensor(candidate_bags, device=device), len(bags))
        targets = torch.tensor(self.targets[bags].toarray(), dtype=torch.float, device=device)
        losses = compute_losses(logits, targets)
        (losses * torch.tensor(weights, dtype=torch.float, device=device)).mean().backward()

        progress = (self._step + 0.5) / step_count
        scale = min(progress / WARMUP_FRACTION, (1 - progress) / (1 - WARMUP_FRACTION))
        rates = self.learning_rate, HEAD_LEARNING_RATE
        for group, rate in zip(self._optimizer.param_groups, rates, strict=True):
            group["lr"] = scale * rate
        torch.nn.utils.clip_grad_norm_(self._parameters.values(), MAX_GRADIENT_NORM)
        self._optimizer.step()
        self._optimizer.zero_grad()

        logits = logits.detach().cpu()
        rows, relations = torch.nonzero(logits > MIN_LOGIT, as_tuple=True)
        self._epoch_scores.append((torch.tensor(bags)[rows], relations, logits[rows, relations]))

    def _get_checkpoint_path(self) -> Path | None:
        """Return a path that depends on the initial weights, the data and the settings."""
        if self.checkpoint_directory is None:
            return None
        digest = hashlib.sha256(repr((self.epochs, self.learning_rate, self.seed)).encode())
        arrays = [
            *(value.detach().cpu().numpy() for value in self._parameters.values()),
            *(self.targets.data, self.targets.indices, self.targets.indptr),
            *(array for example in self.examples for window in example.windows for array in window),
        ]
        for array in arrays:
            digest.update(array.tobytes())
        return self.checkpoint_directory / f"encoder-{digest.hexdigest()[:32]}.pt"

    def _save_checkpoint(self, path: Path) -> None:
        targets = self.targets.data, self.targets.indices, self.targets.indptr
        checkpoint = {
            "step": self._step,
            "parameters": self._parameters,
            "optimizer": self._optimizer.state_dict(),
            "targets": list(map(torch.tensor, targets)),
            "epoch_scores": self._epoch_scores,
        }
        with write_atomically(path) as temporary_path:
            torch.save(checkpoint, temporary_path)

    def _load_checkpoint(self, path: Path) -> None:
        checkpoint = torch.load(path, "cpu", weights_only=True)
        self._step, self._epoch_scores = checkpoint["step"], checkpoint["epoch_scores"]
        self.network.load_state_dict(checkpoint["parameters"], strict=False)
        self._optimizer.load_state_dict(checkpoint["optimizer"])
        arrays = tuple(tensor.numpy() for tensor in checkpoint["targets"])
        self.targets = sparse.csr_array(arrays, self.targets.shape)


def compute_losses(logits: Tensor, targets: Tensor) -> Tensor:
    """Return each bag's cross-entropy, summed over the relations."""
    return binary_cross_entropy_with_logits(logits, targets, reduction="none").sum(-1)
