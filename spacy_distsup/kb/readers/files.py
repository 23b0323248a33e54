"""Choose the reader of a KB file by its suffix, and count and validate what it yields."""

import bz2
import lzma
import sys
import zlib
from collections.abc import Callable, Iterator
from typing import BinaryIO

import smart_open

from ...errors import DistsupError
from ...files import get_format_suffix
from ...serialization import INDEX_FILE_NAME
from ...sources.malformed import Malformed, ParseErrorMonitor
from ...tables import TABLE_SUFFIXES, wrap_table_errors
from ..records import FactRecord, IriRecord, KbRecord, Note, ProvisionalIdRecord
from ..summary import FileSummary
from .obo import read_obo
from .rdf import read_ntriples, read_rdf_xml, read_turtle
from .saved import read_saved_kb
from .table import read_table_file
from .wikidata import read_wikidata

_DECOMPRESSION_ERRORS: tuple[type[Exception], ...] = (OSError, EOFError, zlib.error, lzma.LZMAError)
if sys.version_info >= (3, 14):
    from compression.zstd import ZstdError

    _DECOMPRESSION_ERRORS += (ZstdError,)

smart_open.register_compressor(".bzip2", bz2.open)  # the suffix of DBpedia Databus files

_TABLE_SUFFIXES = (*TABLE_SUFFIXES, ".txt")
_STREAM_READERS: dict[str, Callable[[BinaryIO, str], Iterator[KbRecord | Malformed]]] = {
    ".nt": read_ntriples,
    ".ttl": read_turtle,
    ".rdf": read_rdf_xml,
    ".json": read_wikidata,
    ".jsonl": read_wikidata,
    ".ndjson": read_wikidata,
    ".obo": read_obo,
}


def read_kb_file(file: FileSummary, lang: str, encoding: str) -> Iterator[KbRecord]:
    """Validate `file.path` at once, and return a lazy iterator over its records.

    The iterator updates the counts and notes of `file`, and raises `DistsupError` if the file is
    empty, truncated or mostly malformed.
    """
    path = file.path
    if (path / INDEX_FILE_NAME).is_file():
        return read_saved_kb(path)
    if not path.is_file():
        raise DistsupError(f"{path}: no such KB file.")
    suffixes = (*_TABLE_SUFFIXES, *_STREAM_READERS)
    if get_format_suffix(path) not in suffixes:
        raise DistsupError(
            f"{path}: unknown KB format {get_format_suffix(path)!r}. The suffix must be one of "
            f"{', '.join(suffixes)}, optionally followed by .gz, .bz2 or .xz."
        )
    return _validate_records(_read_records(file, lang, encoding), file)


def _read_records(file: FileSummary, lang: str, encoding: str) -> Iterator[KbRecord | Malformed]:
    suffix = get_format_suffix(file.path)
    try:
        with wrap_table_errors(file.path):
            if suffix in _TABLE_SUFFIXES:
                yield from read_table_file(file.path, lang, encoding)
            else:
                with smart_open.open(file.path, "rb") as stream:
                    yield from _STREAM_READERS[suffix](stream, lang)
    except _DECOMPRESSION_ERRORS as error:
        raise DistsupError(
            f"{file.path} is truncated or unreadable after {file.fact_count:,} facts ({error}). "
            "Download or copy it again."
        ) from error


def _validate_records(
    records: Iterator[KbRecord | Malformed], file: FileSummary
) -> Iterator[KbRecord]:
    monitor = ParseErrorMonitor(file.path)
    for record in records:
        if isinstance(record, FactRecord):
            monitor.valid_count += 1
            file.fact_count += 1
            yield record
        elif isinstance(record, IriRecord | ProvisionalIdRecord):
            yield record
        elif isinstance(record, Malformed):
            message = f"line {record.line:,}: {record.reason}"
            file.malformed_count += 1
            file.add_note(Note("skipped malformed records", message))
            monitor.add_error(message)
        elif isinstance(record, Note):
            file.add_note(record)
        else:
            monitor.valid_count += 1
            yield record
    monitor.validate()
    if not monitor.valid_count:
        raise DistsupError(f"{file.path} is empty: it has no facts, names or types.")
