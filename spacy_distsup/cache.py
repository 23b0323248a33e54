"""An on-disk cache of intermediate results, from which an interrupted command resumes."""

import hashlib
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path

import locket

from .errors import DistsupError
from .files import write_atomically


def get_or_create_cached_path(
    directory: Path, key_parts: Iterable[object], write: Callable[[Path], object], suffix: str = ""
) -> Path:
    """Return the path of a cache entry, and create the entry if no earlier run completed it.

    Args:
        directory: The cache directory.
        key_parts: Everything that the entry depends on, other than the package version. Each part
            is `bytes`, or has a `repr` that is the same in every process (so not a set).
        write: Creates the entry, a file or a directory, at the path that it receives.
        suffix: The entry's file name suffix.
    """
    digest = hashlib.sha256(_get_package_version())
    for part in key_parts:
        data = part if isinstance(part, bytes) else repr(part).encode()
        digest.update(b"%d:" % len(data))
        digest.update(data)
    path = directory / f"{digest.hexdigest()[:32]}{suffix}"
    if not path.exists():
        with write_atomically(path) as temporary_path:
            write(temporary_path)
    return path


@contextmanager
def open_cache_directory(output: Path) -> Iterator[Path]:
    """Lock and yield the hidden cache directory of `output`.

    The directory is deleted on success, and kept for the next run after an interruption.

    Raises:
        DistsupError: If another run is writing `output`.
    """
    resolved = output.resolve()
    directory = resolved.with_name(f".{resolved.name}.work")
    is_resumed = directory.exists()
    directory.mkdir(parents=True, exist_ok=True)
    # The operating system releases the lock if the process is killed.
    lock = locket.lock_file(str(directory / "lock"), timeout=0)
    try:
        lock.acquire()
    except locket.LockError:
        raise DistsupError(
            f"Another run is writing {output}. Wait for it to finish, or change -o."
        ) from None
    try:
        yield directory
    except DistsupError:
        # The same command would fail again, so only an earlier run's entries are worth keeping.
        if not is_resumed:
            shutil.rmtree(directory, ignore_errors=True)
        raise
    else:
        shutil.rmtree(directory, ignore_errors=True)
    finally:
        lock.release()


@cache
def _get_package_version() -> bytes:
    return version("spacy-distsup").encode()
