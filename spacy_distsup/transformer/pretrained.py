"""Loading a Hugging Face model by name or path, and saving it inside a component's state."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from textwrap import shorten
from typing import Any, NamedTuple

import safetensors.torch
import torch
import transformers
from huggingface_hub.errors import HFValidationError, RepositoryNotFoundError
from tokenizers import Tokenizer

from ..errors import DistsupError
from ..serialization import Safetensors, State
from .devices import has_native_bfloat16
from .network import PADDING_MULTIPLE

MAX_SEQUENCE_LENGTH = 512
MAX_ERROR_LENGTH = 200


class Pretrained(NamedTuple):
    """A Transformers model, its tokenizer, and the most tokens that one input may have."""

    model: Any
    tokenizer: Tokenizer
    max_length: int

    def get_state(self) -> State:
        """Return everything but the weights."""
        config = json.loads(self.model.config.to_json_string(use_diff=False))
        config.pop("_name_or_path", None)  # it may be a local path
        return {
            "config": json.dumps(config),
            "tokenizer": self.tokenizer.to_str(),
            "max_length": self.max_length,
        }


def load_pretrained(name: str, auto_class: Any, option: str) -> Pretrained:
    """Load a model in 32-bit floats. Code from its repository is never run.

    Args:
        name: A model's name on the Hugging Face Hub, or its directory.
        auto_class: The Transformers class that loads it, such as `AutoModel`.
        option: The command-line option that gave `name`, for error messages.
    """
    try:
        with _silence_transformers():
            config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
            if hasattr(config, "attention_probs_dropout_prob"):
                config.attention_probs_dropout_prob = 0.0  # its random numbers are slow on a CPU
            tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
            model = auto_class.from_pretrained(
                name,
                config=config,
                dtype=torch.float32,
                attn_implementation=_select_attention(),
                trust_remote_code=False,
            )
    except MemoryError:
        raise
    except Exception as error:  # Transformers, the Hub client and the file readers raise many types
        raise DistsupError(
            f"Cannot load {option} {name}: {_describe_error(name, error)}"
        ) from error
    backend = getattr(tokenizer, "backend_tokenizer", None)
    if backend is None or len(tokenizer) <= len(tokenizer.all_special_ids):
        raise DistsupError(
            f"{option} {name} has no tokenizer that gives character offsets. Choose a model "
            "with a tokenizer.json."
        )
    backend.no_padding()
    backend.no_truncation()
    position_count = getattr(config, "max_position_embeddings", MAX_SEQUENCE_LENGTH)
    if hasattr(getattr(model.base_model, "embeddings", None), "padding_idx"):
        position_count -= 2  # RoBERTa reserves them
    max_length = min(MAX_SEQUENCE_LENGTH, tokenizer.model_max_length, position_count)
    return Pretrained(model, backend, max_length - max_length % PADDING_MULTIPLE)


def restore_pretrained(state: State, auto_class: Any) -> Pretrained:
    """Return the model of `Pretrained.get_state`, with uninitialized weights and no download."""
    from transformers.initialization import no_init_weights

    config = transformers.AutoConfig.for_model(**json.loads(state["config"]))
    with no_init_weights():
        model = auto_class.from_config(config, attn_implementation=_select_attention())
    return Pretrained(model.eval(), Tokenizer.from_str(state["tokenizer"]), state["max_length"])


def serialize_weights(module: torch.nn.Module) -> Safetensors:
    # Copies, because safetensors rejects tied weights.
    tensors = {
        name: tensor.to("cpu", copy=True).contiguous()
        for name, tensor in module.state_dict().items()
    }
    return Safetensors(safetensors.torch.save(tensors))


def restore_weights(module: torch.nn.Module, weights: Safetensors) -> None:
    module.load_state_dict(safetensors.torch.load(weights))


def _select_attention() -> str | None:
    """Return "eager" on a CPU that computes in bfloat16, for which the fused kernel is slower."""
    is_fused_slower = not torch.cuda.is_available() and has_native_bfloat16(torch.device("cpu"))
    return "eager" if is_fused_slower else None


def _describe_error(name: str, error: BaseException) -> str:
    reason = shorten(str(error), MAX_ERROR_LENGTH)
    if Path(name).is_dir():
        return f"{reason} The directory must hold a model and a tokenizer from `save_pretrained`."
    cause: BaseException | None = error
    while cause and not isinstance(cause, RepositoryNotFoundError | HFValidationError):
        cause = cause.__cause__ or cause.__context__
    if cause:
        return (
            "it is neither a directory nor a model on the Hugging Face Hub. Check the name, and "
            "run `hf auth login` if the model is private or gated."
        )
    if isinstance(error, OSError):
        return f"the download failed. Check the name and the network, or pass a directory. {reason}"
    return reason


@contextmanager
def _silence_transformers() -> Iterator[None]:
    """Hide the progress bar of loading, and the report on weights that the model does not use."""
    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity_error()
    previous_hook = transformers.logging.set_tqdm_hook(
        lambda create_bar, args, kwargs: create_bar(*args, **kwargs | {"disable": True})
    )
    try:
        yield
    finally:
        transformers.logging.set_tqdm_hook(previous_hook)
        transformers.logging.set_verbosity(verbosity)
