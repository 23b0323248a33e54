"""The unit of parallel reading: a part of a file that can be parsed independently."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from ..errors import DistsupError
from .mediawiki.site import Site

type SourceFormat = Literal[
    "dump", "jsonl", "json", "wikiextractor", "pubtator", "table", "text", "spacy", "unknown"
]

CHUNK_BYTES = 2**21
MAX_RECORD_BYTES = 2**28


class Chunk(NamedTuple):
    """A sequence of complete records from one file.

    Attributes:
        format: The format of the file.
        path: The file.
        first_line: The line of the file at which `data` starts, from 1. In a JSON array, the item.
        data: The records. Text is UTF-8, whatever the encoding of the file.
        site: The settings of the wiki, for a dump.
        name: The name that distinguishes the file from the other sources.
    """

    format: SourceFormat
    path: Path
    first_line: int
    data: bytes
    site: Site = Site()
    name: str = ""

    def format_location(self, line: int) -> str:
        """Return the location of `line`, counted from 0 within the chunk, for a message."""
        if self.format in ("table", "text", "spacy", "unknown"):
            return str(self.path)
        unit = "item" if self.format == "json" else "line"
        return f"{self.path}, {unit} {self.first_line + line:,}"


def split_after_delimiter(
    blocks: Iterable[bytes], delimiter: bytes, size: int
) -> Iterator[tuple[int, bytes]]:
    """Regroup `blocks` into parts of about `size` bytes, and yield (first line, part).

    All parts but the last end with `delimiter`.
    """
    buffer, line = bytearray(), 1
    for block in blocks:
        search_start = max(len(buffer) - len(delimiter), 0)
        buffer += block
        if len(buffer) < size:
            continue
        if (index := buffer.rfind(delimiter, search_start)) >= 0:
            part = bytes(buffer[: index + len(delimiter)])
            yield line, part
            line += part.count(b"\n")
            del buffer[: len(part)]
        elif len(buffer) > MAX_RECORD_BYTES:
            raise DistsupError(f"one page or line is larger than {MAX_RECORD_BYTES >> 20} MB")
    yield line, bytes(buffer)
