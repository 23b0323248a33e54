"""Decompression and decoding of source files."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO

import indexed_bzip2
import smart_open

from ..errors import DistsupError

BLOCK_SIZE = 2**18

_MAX_NUL_FRACTION = 0.1


@contextmanager
def open_source_file(path: Path, encoding: str) -> Iterator[IO[bytes]]:
    """Open a file for reading, decompressed according to its suffix.

    Raises:
        DistsupError: With `path` in its message, for any failure to read inside the context.
    """
    try:
        # Python's bz2 module takes longer than all the parsing, which would starve the workers.
        with (
            indexed_bzip2.open(str(path), parallelization=1)
            if path.suffix == ".bz2"
            else smart_open.open(path, "rb")
        ) as stream:
            yield stream
    except DistsupError as error:
        raise DistsupError(f"Cannot read {path}: {error}.") from error
    except UnicodeError as error:
        raise DistsupError(
            f"Cannot read {path}: it is not {encoding} text. "
            "Name its encoding with --encoding, such as cp1252 or utf-16."
        ) from error
    except ImportError as error:
        raise DistsupError(f"Cannot read {path}: a package is missing ({error}).") from error
    except Exception as error:  # each decompressor has its own exception classes
        if getattr(error, "errno", None) or isinstance(error, MemoryError):
            raise
        raise DistsupError(
            f"Cannot read {path}: it is truncated, corrupt or not a {path.suffix} file "
            f"({error!s:.60}). Download it again."
        ) from error


def read_text_blocks(stream: IO[bytes], encoding: str, newline: str | None = None) -> Iterator[str]:
    """Yield the decoded content of `stream` in blocks, without a byte order mark.

    Args:
        stream: A binary file at its start. It is closed when the iteration ends.
        encoding: The name of a text codec.
        newline: As for `open`: None converts line endings to LF, and "" leaves them unchanged.
    """
    with io.TextIOWrapper(stream, encoding, newline=newline) as text:  # type: ignore[type-var]
        first_block = text.read(BLOCK_SIZE)
        # UTF-16 without a byte order mark can be valid UTF-8, with a NUL for each ASCII character.
        if first_block.count("\0") > _MAX_NUL_FRACTION * len(first_block):
            raise UnicodeError("NUL characters")
        yield first_block.removeprefix("\ufeff")
        yield from iter(partial(text.read, BLOCK_SIZE), "")
