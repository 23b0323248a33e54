"""Tables with one text per row: CSV and TSV files, spreadsheets and Parquet files."""

import csv
import json
from collections.abc import Iterator, Sequence
from dataclasses import fields
from pathlib import Path
from typing import IO

from ..errors import DistsupError
from ..tables import Table, normalize_column_name, read_tables
from .article import Article, Json
from .chunks import MAX_RECORD_BYTES
from .json_records import parse_record
from .malformed import Malformed

TEXT_COLUMNS = ("text", "content", "body", "abstract")

_SCALAR_FIELDS = ("id", "title", "lang", "url")
_PARQUET_FIELDS = (*(field.name for field in fields(Article) if field.compare), "values", "url")
_PARQUET_BATCH_ROWS = 256


def convert_table_to_json_lines(path: Path, encoding: str) -> Iterator[bytes]:
    """Yield a line for each row of the tables in `path` that have a text column."""
    previous_limit = csv.field_size_limit(MAX_RECORD_BYTES)
    try:
        for table in read_tables(path, _has_text_column, encoding):
            if table.header:
                yield from _convert_rows(table, table.header[1])
    finally:
        csv.field_size_limit(previous_limit)


def convert_parquet_to_json_lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Yield a line for each row of a Parquet file, if it has a text column."""
    try:
        from pyarrow.parquet import ParquetFile
    except ImportError as error:
        raise DistsupError("Parquet needs pyarrow. Install spacy-distsup[parquet]") from error
    parquet_file = ParquetFile(stream)
    header = parquet_file.schema_arrow.names
    if not _has_text_column(header):
        return
    columns = {key: header[index] for key, index in _find_columns(header, _PARQUET_FIELDS).items()}
    batches = parquet_file.iter_batches(_PARQUET_BATCH_ROWS, columns=list(columns.values()))
    for index, row in enumerate((row for batch in batches for row in batch.to_pylist()), 1):
        yield _serialize_row(f"row {index:,}", {key: row[name] for key, name in columns.items()})


def parse_table_rows(data: bytes, file_name: str) -> Iterator[Article | Malformed | None]:
    """Yield one item per line of the functions above, which is None for a row without text."""
    for line in data.splitlines():
        location, record, error_message = json.loads(line)
        try:
            if error_message:
                raise DistsupError(error_message)
            article = parse_record(record) if record["text"] else None
        except DistsupError as error:
            yield Malformed(0, f"{location}: {error}")
            continue
        if article and not (article.id or article.title):
            article.title = f"{file_name}, {location}"
        yield article


def _has_text_column(header: Sequence[str]) -> bool:
    return any(normalize_column_name(name) in TEXT_COLUMNS for name in header)


def _find_columns(header: Sequence[str], field_names: Sequence[str]) -> dict[str, int]:
    """Return the index of the column for "text", and for each of `field_names` that has one."""
    names = list(map(normalize_column_name, header))
    accepted_names = ("text",) if "text" in names else TEXT_COLUMNS
    text_indices = [index for index, name in enumerate(names) if name in accepted_names]
    if len(text_indices) > 1:
        candidates = " and ".join(repr(header[index]) for index in text_indices)
        raise DistsupError(f"the columns {candidates} may hold the text. Name only one 'text'")
    return {
        field_name: names.index(name)
        for field_name in field_names
        if (name := normalize_column_name(field_name)) in names
    } | {"text": text_indices[0]}


def _convert_rows(table: Table, header: list[str]) -> Iterator[bytes]:
    columns = _find_columns(header, _SCALAR_FIELDS)
    for line, cells in table.iter_body():
        if len(header) == 1 and table.delimiter:  # a single column needs no quotes
            cells = [f"{table.delimiter} ".join(cells).rstrip()]
        record = {key: cells[index] if index < len(cells) else "" for key, index in columns.items()}
        has_extra_cells = table.delimiter and any(cells[len(header) :])
        error = f"more cells than columns; quote a text that has {table.delimiter!r} in it"
        yield _serialize_row(table.describe_row(line), record, error if has_extra_cells else "")


def _serialize_row(location: str, record: Json, error_message: str = "") -> bytes:
    return json.dumps([location, record, error_message], default=str).encode() + b"\n"
