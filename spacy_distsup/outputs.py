"""Checks that keep a command from overwriting its inputs or the user's other files.

An output is replaced only if it is unchanged since the same command wrote it. Its content cannot
show that, because a user's corpus, KB or pipeline has the same format. So a hidden manifest,
beside a file or inside a directory, records the command and a checksum.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import DistsupError
from .files import compute_checksum, write_atomically

MANIFEST_NAME = ".receipt"
_DIRECTORY_COMMANDS = ("prepare", "train", "add-verifier")
_IGNORED_NAMES = (MANIFEST_NAME, ".DS_Store")  # macOS writes the latter when it shows a directory


def validate_output_path(output: Path, inputs: Iterable[Path]) -> None:
    """Raise `DistsupError` if `output` is, contains or is inside one of `inputs`."""
    resolved_output = output.resolve()
    for path in inputs:
        if path.resolve().is_relative_to(resolved_output):
            raise DistsupError(f"Writing {output} would replace the input {path}. Change -o.")
        if resolved_output.is_relative_to(path.resolve()):
            raise DistsupError(f"{output} is inside the input directory {path}. Change -o.")


def validate_output_unmodified(output: Path, command: str) -> None:
    """Raise `DistsupError` unless `output` is absent, empty, or as `command` wrote it."""
    if output.exists() and not _is_replaceable(output, command):
        raise DistsupError(
            f"{output} exists and is not an unchanged output of `distsup {command}`, so it will "
            "not be replaced. Change -o, or move it away."
        )


@contextmanager
def write_with_manifest(output: Path, command: str) -> Iterator[Path]:
    """Yield a temporary path. On success, move it to `output` and write the manifest."""
    with write_atomically(output) as temporary_path:
        yield temporary_path
        validate_output_unmodified(output, command)  # it may have been edited during a long run
    _get_manifest_path(output).write_bytes(_build_manifest(output, command))


def _is_replaceable(output: Path, command: str) -> bool:
    if not (output.is_dir() if command in _DIRECTORY_COMMANDS else output.is_file()):
        return False
    if not (any(output.iterdir()) if output.is_dir() else output.stat().st_size):
        return True
    path = _get_manifest_path(output)
    return path.is_file() and path.read_bytes() == _build_manifest(output, command)


def _get_manifest_path(output: Path) -> Path:
    output = output.resolve()
    if output.is_dir():
        return output / MANIFEST_NAME
    return output.with_name(f".{output.name}{MANIFEST_NAME}")


def _build_manifest(output: Path, command: str) -> bytes:
    paths = sorted(output.rglob("*")) if output.is_dir() else [output]
    files = (path for path in paths if path.is_file() and path.name not in _IGNORED_NAMES)
    return f"distsup {command} {compute_checksum(files)}\n".encode()
