"""File utilities: path arguments, encodings, format suffixes, checksums and atomic writes."""

import errno
import hashlib
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from .errors import DistsupError

type StrPath = str | PathLike[str]
type Paths = StrPath | Iterable[StrPath]


def convert_to_paths(paths: Paths | None) -> list[Path]:
    """Convert an argument that is one path, several paths or None to a list."""
    if isinstance(paths, str | PathLike):
        return [Path(paths)] if paths else []
    return list(map(Path, paths or ()))


def validate_encoding(encoding: str) -> str:
    """Return `encoding` if it names one of Python's text codecs, else raise `DistsupError`."""
    try:
        "a".encode(encoding)
    except (LookupError, UnicodeError) as error:
        raise DistsupError(
            f"Unknown encoding {encoding!r}. Use a Python codec name, such as utf-8 or cp1252."
        ) from error
    return encoding


def get_format_suffix(path: Path) -> str:
    """Return the lowercase suffix that precedes any compression suffix."""
    from smart_open.compression import get_supported_extensions  # not needed to load a model

    is_compressed = path.suffix.lower() in get_supported_extensions()
    return (path.with_suffix("") if is_compressed else path).suffix.lower()


def compute_checksum(files: Iterable[Path]) -> str:
    """Return the hexadecimal SHA-256 digest of the concatenated contents of `files`."""
    digest = hashlib.sha256()
    for path in files:
        with path.open("rb") as file:
            hashlib.file_digest(file, lambda: digest)
    return digest.hexdigest()


@contextmanager
def write_atomically(path: Path) -> Iterator[Path]:
    """Yield a temporary path for a file or directory, which replaces `path` only on success.

    Each file or directory that is replaced keeps its permission bits.
    """
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.") as directory:
        temporary_path = Path(directory, path.name)
        backup_path = Path(directory, f"{path.name}.old")
        try:
            yield temporary_path
            _copy_modes(path, temporary_path)
            if temporary_path.is_dir() and path.is_dir():
                path.rename(backup_path)  # `replace` fails on a nonempty directory
            temporary_path.replace(path)
        except OSError as error:
            if error.errno == errno.ENOSPC and _is_unnamed_or_inside(error.filename, directory):
                error.filename = str(path)
            raise
        finally:
            if backup_path.exists() and not path.exists():
                backup_path.rename(path)


def _is_unnamed_or_inside(filename: str | None, directory: str) -> bool:
    return filename is None or Path(filename).is_relative_to(directory)


def _copy_modes(source: Path, target: Path) -> None:
    if source.is_dir() and target.is_dir():
        for child in target.iterdir():
            _copy_modes(source / child.name, child)
    if source.exists() and source.is_dir() == target.is_dir():
        shutil.copymode(source, target)
