"""A pretrained natural language inference (NLI) model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import torch
from transformers import AutoModelForSequenceClassification

from ..errors import DistsupError
from ..serialization import State
from .devices import resolve_device, use_mixed_precision, wrap_memory_errors
from .network import pad_arrays, split_by_length
from .pretrained import (
    Pretrained,
    load_pretrained,
    restore_pretrained,
    restore_weights,
    serialize_weights,
)


@dataclass
class EntailmentModel:
    """A sequence classifier with a label that starts with "entail".

    Attributes:
        pretrained: The model and its tokenizer.
        device: "auto", "cpu" or "cuda".
    """

    pretrained: Pretrained
    device: str = "auto"

    @classmethod
    def load(cls, name: str, device: str = "auto") -> Self:
        """Load a model by its name on the Hugging Face Hub, or from a directory."""
        resolve_device(device)
        model = cls(load_pretrained(name, AutoModelForSequenceClassification, "--verifier"), device)
        if model._is_entailment.sum() != 1 or model._is_entailment.all():
            labels = ", ".join(model.pretrained.model.config.id2label.values())
            raise DistsupError(
                f"--verifier {name} is not an entailment model: its labels are {labels}. Choose an "
                "NLI model, such as cross-encoder/nli-deberta-v3-small."
            )
        model.pretrained.tokenizer.enable_truncation(model.pretrained.max_length)
        return model

    @property
    def _is_entailment(self) -> np.ndarray:
        labels = sorted(self.pretrained.model.config.id2label.items())
        return np.array([label.lower().startswith("entail") for _, label in labels])

    def predict(self, pairs: Sequence[tuple[str, str]]) -> np.ndarray:
        """Return the log-odds that each premise entails its hypothesis, shape (len(pairs),)."""
        indices = {pair: index for index, pair in enumerate(dict.fromkeys(pairs))}
        encodings = [self.pretrained.tokenizer.encode(*pair) for pair in indices]
        device, config = resolve_device(self.device), self.pretrained.model.config
        is_entailment, log_odds = torch.tensor(self._is_entailment), np.zeros(len(encodings))
        with wrap_memory_errors(device):
            model = self.pretrained.model.to(device).eval()
            for chunk in split_by_length(list(map(len, encodings)), device):
                items = [encodings[index] for index in chunk]
                inputs = {
                    "input_ids": pad_arrays(
                        [x.ids for x in items], device, config.pad_token_id or 0
                    ),
                    "attention_mask": pad_arrays([x.attention_mask for x in items], device),
                }
                if getattr(config, "type_vocab_size", 0) > 1:
                    inputs["token_type_ids"] = pad_arrays([x.type_ids for x in items], device)
                with torch.no_grad(), use_mixed_precision(device):
                    logits = model(**inputs).logits.float().cpu()
                others = logits[:, ~is_entailment].logsumexp(-1)
                log_odds[chunk] = (logits[:, is_entailment][:, 0] - others).numpy()
        return log_odds[[indices[pair] for pair in pairs]]

    def get_state(self) -> State:
        return {**self.pretrained.get_state(), "weights": serialize_weights(self.pretrained.model)}

    @classmethod
    def from_state(cls, state: State, device: str) -> Self:
        pretrained = restore_pretrained(state, AutoModelForSequenceClassification)
        restore_weights(pretrained.model, state["weights"])
        return cls(pretrained, device)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the weights as bytes.

        `multiprocessing` would send each tensor as a file descriptor of shared memory, and its
        fork server accepts fewer than 256.
        """
        return self.from_state, (self.get_state(), self.device)
