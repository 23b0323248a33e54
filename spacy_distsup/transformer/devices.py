"""Device selection, mixed precision and out-of-memory errors."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import torch

from ..errors import DistsupError

# Only PyTorch's own GPU allocator raises OutOfMemoryError.
_ALLOCATION_ERROR = re.compile("DefaultCPUAllocator|CUDA error: out of memory|STATUS_ALLOC_FAILED")


def resolve_device(name: str) -> torch.device:
    """Return the device for the setting `name`: "auto", "cpu" or "cuda"."""
    has_cuda = name != "cpu" and torch.cuda.is_available()
    if name == "cuda" and not has_cuda:
        raise DistsupError(
            "--device cuda needs a GPU, and PyTorch finds none. Use --device cpu, or install a "
            "build of PyTorch that matches your CUDA driver."
        )
    return torch.device("cuda" if has_cuda else "cpu")


@cache
def has_native_bfloat16(device: torch.device) -> bool:
    """Return whether `device` has bfloat16 instructions. Emulating them is ten times slower."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def use_mixed_precision(device: torch.device) -> torch.autocast:
    """Return a context that computes in bfloat16 if that is faster on `device`."""
    return torch.autocast(device.type, torch.bfloat16, enabled=has_native_bfloat16(device))


@contextmanager
def wrap_memory_errors(device: torch.device) -> Iterator[None]:
    """Convert a failed allocation to `MemoryError`, after which a run keeps its checkpoints."""
    try:
        yield
    except RuntimeError as error:
        if not (isinstance(error, torch.OutOfMemoryError) or _ALLOCATION_ERROR.search(str(error))):
            raise
        alternative = ", use fewer --workers or --device cpu" if device.type == "cuda" else ""
        raise MemoryError(
            f"The transformer ran out of memory on the device {device.type}. Stop other "
            f"programs{alternative}, or choose a smaller model."
        ) from error
