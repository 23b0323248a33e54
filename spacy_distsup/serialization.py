"""The saved format of components, KBs and corpus metadata: JSON with array and trie leaves.

Nothing is pickled. Files are memory-mapped, so that processes share them. Each owner of a state
declares its keys as string literals, so renaming an identifier does not change the format.
"""

import io
import json
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, ClassVar, Protocol

import numpy as np
import srsly
from marisa_trie import Trie

from .errors import DistsupError
from .files import write_atomically
from .migrations import FORMAT_VERSION, migrate_state
from .tries import PartitionedTrie

INDEX_FILE_NAME = "contents.json"
BYTES_ORIGIN = "The data"  # names a bytes argument in error messages

type State = dict[str, Any]


class Safetensors(bytes):
    """The content of a safetensors file, as a leaf of a state."""


class Persistable(Protocol):
    """An estimator, encoder or strategy that declares what is saved of it.

    Attributes:
        saved_name: Identifies the class in a saved state.
        saved_settings: The config keys that must have the same values at load as in training.
        saved_attributes: The saved key of each fitted attribute that prediction reads, mapped to
            the attribute's name.
    """

    saved_name: ClassVar[str]
    saved_settings: ClassVar[tuple[str, ...]]
    saved_attributes: ClassVar[dict[str, str]]


def save_state(state: Mapping[str, Any], directory: Path) -> None:
    """Write `state` to `directory`, replacing it atomically."""
    # The state may be memory-mapped from `directory`, so no file is overwritten in place.
    with write_atomically(directory) as temporary_path:
        temporary_path.mkdir()
        _write_state(state, lambda name, data: (temporary_path / name).write_bytes(data))


def load_state(directory: Path) -> State:
    """Read the state in `directory`, converted to the current format version.

    Raises:
        DistsupError: A file is missing or damaged, or its format version is newer than ours.
    """

    def map_file(name: str, size: int, checksum: int | None) -> Any:
        path = directory / Path(name).name
        stat = path.stat()
        if stat.st_size != size:
            raise ValueError(f"{name} has {stat.st_size} bytes, expected {size}")
        if checksum is not None:
            _validate_checksum(name, _compute_file_crc32(path, stat.st_ctime_ns), checksum)
        if name.endswith(".npy"):
            return np.asarray(np.load(path, mmap_mode="r"))
        if name.endswith(".safetensors"):
            return Safetensors(path.read_bytes())
        return Trie().mmap(str(path))

    with wrap_load_errors(directory):
        return _read_state((directory / INDEX_FILE_NAME).read_bytes(), map_file, str(directory))


def state_to_bytes(state: Mapping[str, Any]) -> bytes:
    """Return the files of `save_state` as one MessagePack mapping."""
    files: dict[str, bytes] = {}
    _write_state(state, files.__setitem__)
    return srsly.msgpack_dumps(files)


def state_from_bytes(data: bytes) -> State:
    """Read the result of `state_to_bytes`, with the conversions and errors of `load_state`."""

    def copy_file(name: str, size: int, checksum: int | None) -> Any:
        if checksum is not None:
            _validate_checksum(name, zlib.crc32(files[name]), checksum)
        if name.endswith(".npy"):
            return np.load(io.BytesIO(files[name]))
        if name.endswith(".safetensors"):
            return Safetensors(files[name])
        return Trie().frombytes(files[name])

    with wrap_load_errors(BYTES_ORIGIN):
        files = srsly.msgpack_loads(data)
        return _read_state(files[INDEX_FILE_NAME], copy_file, BYTES_ORIGIN)


@contextmanager
def wrap_load_errors(origin: Path | str) -> Iterator[None]:
    """Convert the exceptions that damaged data causes to a `DistsupError` naming `origin`."""
    try:
        yield
    except DistsupError:
        raise
    except (OSError, ValueError, KeyError, TypeError, RuntimeError) as error:
        raise DistsupError(
            f"{origin} is missing or damaged ({error}). Copy it again, or rebuild it."
        ) from error


def validate_keys(state: Mapping[str, Any], schema: type) -> None:
    """Raise `KeyError` if `state` lacks a required key of the `TypedDict` class `schema`."""
    if missing := schema.__required_keys__ - state.keys():  # type: ignore[attr-defined]
        raise KeyError(f"no key {min(missing)!r}")


def get_estimator_state(estimator: Persistable) -> State:
    """Return the declared settings and fitted attributes of `estimator`."""
    fitted = {key: getattr(estimator, name) for key, name in estimator.saved_attributes.items()}
    return {"settings": _get_settings(estimator), "fitted": fitted}


def restore_estimator(estimator: Persistable, state: State) -> None:
    """Set the fitted attributes of `estimator`, whose settings must equal the saved ones."""
    validate_settings(_get_settings(estimator), state["settings"])
    for key, name in estimator.saved_attributes.items():
        setattr(estimator, name, state["fitted"][key])


def validate_settings(settings: State, trained_settings: State) -> None:
    """Raise `DistsupError` if a value in `settings` differs from the one used in training."""
    for name, value in settings.items():
        if value != trained_settings[name]:
            raise DistsupError(
                f"The config has {name} = {value!r}, but the model was trained with "
                f"{trained_settings[name]!r}. Restore that value, or train again."
            )


def _get_settings(estimator: Persistable) -> State:
    settings = {name: getattr(estimator, name) for name in estimator.saved_settings}
    return {"@misc": estimator.saved_name, **settings}


def _write_state(state: Mapping[str, Any], write_file: Callable[[str, bytes], Any]) -> None:
    file_names: list[str] = []

    def write_leaf(leaf: Any) -> Any:
        if isinstance(leaf, np.generic):
            return leaf.item()
        if isinstance(leaf, PartitionedTrie):
            return {"$partitions": leaf.partitions}
        if isinstance(leaf, Trie):
            suffix, data = "marisa", leaf.tobytes()
        elif isinstance(leaf, Safetensors):
            suffix, data = "safetensors", leaf
        else:
            buffer = io.BytesIO()
            np.save(buffer, leaf, allow_pickle=False)
            suffix, data = "npy", buffer.getvalue()
        file_names.append(f"{len(file_names)}.{suffix}")
        write_file(file_names[-1], data)
        return {"$file": file_names[-1], "$size": len(data), "$crc32": zlib.crc32(data)}

    index = {"format_version": FORMAT_VERSION, "state": state}
    write_file(INDEX_FILE_NAME, json.dumps(index, default=write_leaf).encode())


def _read_state(
    index: bytes, read_file: Callable[[str, int, int | None], Any], origin: str
) -> State:
    version = json.loads(index)["format_version"]
    if version > FORMAT_VERSION:
        raise DistsupError(
            f"{origin} has format version {version}, and this spacy-distsup reads up to "
            f"{FORMAT_VERSION}. Upgrade spacy-distsup."
        )

    def read_leaf(node: State) -> Any:
        if "$partitions" in node:
            return PartitionedTrie(node["$partitions"])
        if "$file" not in node:
            return node
        return read_file(node["$file"], node["$size"], node.get("$crc32"))  # format 1 has no CRC

    return migrate_state(json.loads(index, object_hook=read_leaf)["state"], version)


def _validate_checksum(name: str, actual: int, expected: int) -> None:
    if actual != expected:
        raise ValueError(f"{name} has the CRC-32 {actual:08x}, expected {expected:08x}")


@lru_cache(1024)  # workers reopen the KB for each shard; `change_time` invalidates the entry
def _compute_file_crc32(path: Path, change_time: int) -> int:
    checksum = 0
    with path.open("rb") as file:
        for block in iter(partial(file.read, 2**18), b""):
            checksum = zlib.crc32(block, checksum)
    return checksum
