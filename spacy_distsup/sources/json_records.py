"""JSON records: articles, DocRED documents, WikiExtractor pages and Wikipedia dataset rows."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from urllib.parse import unquote

import ijson

from ..errors import DistsupError
from .article import Article
from .docred import parse_docred_document
from .malformed import Malformed
from .mediawiki.wikiextractor import is_wikiextractor_record, parse_extracted_page

_PAGE_URL = re.compile(r"//(?:([a-z-]+)\.(?:m\.)?wikipedia\.org|[^/]+)/wiki/(.+)")


def parse_record(record: object) -> Article:
    """Convert a decoded JSON record of any supported schema to an article.

    Raises:
        DistsupError: If the record matches no schema.
    """
    if isinstance(record, dict) and "vertexSet" in record:
        return parse_docred_document(record)
    if isinstance(record, dict) and is_wikiextractor_record(record):
        return parse_extracted_page(record["title"], record["url"], record["text"])
    from .article_schema import validate_article  # the other formats do not need pydantic

    article = validate_article(record)
    if isinstance(record, dict) and article.id.isdecimal():
        _replace_page_id(article, str(record.get("url")))
    return article


def parse_json_lines(data: bytes) -> Iterator[Article | Malformed | None]:
    """Yield one item per non-blank line, which is None for a WikiExtractor page without text."""
    for index, line in enumerate(data.splitlines()):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
            article = parse_record(record)
            yield article if article.text or not is_wikiextractor_record(record) else None
        except json.JSONDecodeError as error:
            yield Malformed(index, f"invalid JSON at column {error.colno} ({error.msg})")
        except (ValueError, RecursionError) as error:
            yield Malformed(index, str(error))


def convert_to_json_lines(blocks: Iterator[bytes]) -> Iterator[bytes]:
    """Yield a line for each item of a JSON array, or for each of a sequence of JSON objects."""
    first_block = next(blocks)
    prefix = "item" if first_block.lstrip().startswith(b"[") else ""
    stream = ijson.from_iter(chain([first_block], blocks))
    encoder = json.JSONEncoder(default=float, check_circular=False)  # ijson yields Decimal
    item_count = 0
    try:
        for item in ijson.items(stream, prefix, multiple_values=True):
            item_count += 1
            yield encoder.encode(item).encode() + b"\n"
    except ijson.JSONError as error:
        reason = str(error).partition("\n")[0].rstrip(".")
        raise DistsupError(
            f"it is truncated or invalid JSON after item {item_count:,} ({reason}). "
            "JSON allows no NaN, comments or trailing commas"
        ) from error


def _replace_page_id(article: Article, url: str) -> None:
    """Make the title the subject if `url` is its wiki page, as in Hugging Face's Wikipedia rows."""
    match = _PAGE_URL.search(url)
    if match and unquote(match[2]).replace("_", " ") == article.title:
        article.id, article.title = article.title, ""
        article.lang = article.lang or match[1] or ""
        article.confirm_subject()
