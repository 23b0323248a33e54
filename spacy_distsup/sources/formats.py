"""Format detection for source files, and dispatch to each format's splitter and parser."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import IO

from ..errors import DistsupError
from ..files import get_format_suffix
from ..tables import TABLE_SUFFIXES
from .article import Article
from .chunks import CHUNK_BYTES, Chunk, SourceFormat, split_after_delimiter
from .json_records import convert_to_json_lines, parse_json_lines
from .malformed import Malformed
from .mediawiki.dump import PAGE_END, parse_pages, parse_site
from .mediawiki.wikiextractor import parse_doc_elements
from .pubtator import PASSAGE_LINE, parse_pubtator
from .streams import BLOCK_SIZE, open_source_file, read_text_blocks
from .text import split_long_text
from .text_tables import (
    TEXT_COLUMNS,
    convert_parquet_to_json_lines,
    convert_table_to_json_lines,
    parse_table_rows,
)

_HEADER_BYTES = 2**16
_RECORD_DELIMITERS = {"wikiextractor": b"</doc>", "pubtator": b"\n\n"}
_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_TEXT_SUFFIXES = (".txt", ".text", ".md")
_TABLE_SUFFIXES = (*TABLE_SUFFIXES, ".parquet")
_RDF_SUFFIXES = (".nt", ".ttl")
_SUPPORTED_FORMATS = (
    "MediaWiki XML, .jsonl, .json, WikiExtractor output, PubTator, .txt, .md, .spacy "
    "or a table with a text column"
)


def split_file(path: Path, encoding: str = "utf-8") -> Iterator[Chunk]:
    """Decompress and decode a source file, and yield its chunks.

    Raises:
        DistsupError: If the file is truncated, corrupt or not in `encoding`.
    """
    with open_source_file(path, encoding) as stream:
        header = stream.read(_HEADER_BYTES)
        stream.seek(0)
        # MediaWiki writes UTF-8, so `encoding` applies only to a dump that was saved again.
        if _is_dump(header.decode("utf-8-sig", "ignore")):
            yield from _split_dump(iter(partial(stream.read, BLOCK_SIZE), b""), path)
            return
        utf8_blocks = map(str.encode, read_text_blocks(stream, encoding))
        match source_format := _detect_format(path, header.decode(encoding, "ignore")):
            case "unknown":
                yield Chunk(source_format, path, 1, b"")
            case "spacy":
                yield Chunk(source_format, path, 1, stream.read())
            case "text":
                for part in split_long_text(read_text_blocks(stream, encoding, newline="")):
                    yield Chunk(source_format, path, 1, part.encode())
            case "dump":
                yield from _split_dump(utf8_blocks, path)
            case "json":
                yield from _split_records(convert_to_json_lines(utf8_blocks), source_format, path)
            case "table":
                yield from _split_table(stream, path, encoding)
            case _:
                yield from _split_records(utf8_blocks, source_format, path)


def parse_chunk(
    chunk: Chunk, infoboxes: Collection[str] = ()
) -> Iterator[Article | Malformed | None]:
    """Yield one item per record, which is None for a valid record that is no article.

    Args:
        chunk: A chunk of any format but "spacy", whose parser needs spaCy.
        infoboxes: Normalized names of templates to read as infoboxes whatever their structure.
    """
    match chunk.format:
        case "dump":
            yield from parse_pages(chunk.data, chunk.site, infoboxes)
        case "jsonl" | "json":
            yield from parse_json_lines(chunk.data)
        case "wikiextractor":
            yield from parse_doc_elements(chunk.data.decode())
        case "pubtator":
            yield from parse_pubtator(chunk.data.decode())
        case "table":
            yield from parse_table_rows(chunk.data, chunk.name)
        case "text":
            text = chunk.data.decode()
            yield Article(text, title=chunk.name) if text.strip() else None
        case _:
            yield Malformed(0, f"not a source; {_suggest_format(chunk.path)}")


def _suggest_format(path: Path) -> str:
    if (suffix := get_format_suffix(path)) in _TABLE_SUFFIXES:
        return f"pass facts with --kb, or add rows under a column named {' or '.join(TEXT_COLUMNS)}"
    return "pass facts with --kb" if suffix in _RDF_SUFFIXES else f"use {_SUPPORTED_FORMATS}"


def _detect_format(path: Path, header: str) -> SourceFormat:
    """Content decides before the suffix, which dump parts and WikiExtractor's files lack."""
    suffix = get_format_suffix(path)
    start = header.removeprefix("\ufeff").lstrip()
    if suffix == ".spacy":
        return "spacy"
    if PASSAGE_LINE.match(start):
        return "pubtator"
    if suffix in _TABLE_SUFFIXES:
        return "table"
    if start.startswith("<doc "):
        return "wikiextractor"
    if _is_dump(start):
        return "dump"
    if suffix in _JSON_SUFFIXES or start.startswith(('{"', '[{"')):
        is_indented_object = start.startswith("{") and start.partition("\n")[0].strip() == "{"
        return "json" if start.startswith("[") or is_indented_object else "jsonl"
    return "text" if suffix in _TEXT_SUFFIXES or not (suffix or "\0" in header) else "unknown"


def _is_dump(header: str) -> bool:
    return header.lstrip().startswith("<") and "<mediawiki" in header


def _split_records(
    blocks: Iterable[bytes], source_format: SourceFormat, path: Path
) -> Iterator[Chunk]:
    delimiter = _RECORD_DELIMITERS.get(source_format, b"\n")
    for line, data in split_after_delimiter(blocks, delimiter, CHUNK_BYTES):
        if data:
            yield Chunk(source_format, path, line, data)


def _split_table(stream: IO[bytes], path: Path, encoding: str) -> Iterator[Chunk]:
    if get_format_suffix(path) == ".parquet":
        lines = convert_parquet_to_json_lines(stream)
    else:
        lines = convert_table_to_json_lines(path, encoding)
    chunks = _split_records(lines, "table", path)
    yield next(chunks, Chunk("unknown", path, 1, b""))
    yield from chunks


def _split_dump(blocks: Iterable[bytes], path: Path) -> Iterator[Chunk]:
    site = None
    # Most of a dump is markup, so its chunks are larger than those of other formats.
    for line, data in split_after_delimiter(blocks, PAGE_END, 2 * CHUNK_BYTES):
        site = site or parse_site(data)
        yield Chunk("dump", path, line, data, site)
    if b"</mediawiki>" not in data.rpartition(PAGE_END)[2]:
        line += data.count(b"\n")
        raise DistsupError(f"it is truncated at line {line:,}. Download it again")
