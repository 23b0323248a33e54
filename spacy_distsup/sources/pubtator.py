"""The PubTator format: `ID|t|title` and `ID|a|abstract` lines, then mentions and relations."""

import re
from collections.abc import Iterator
from itertools import groupby

from ..errors import DistsupError
from .article import Article, Link, SourceFact
from .malformed import Malformed

PASSAGE_LINE = re.compile(r"[^\s|]+\|[ta]\|(.*)")

_ID_SEPARATOR = re.compile(r"[|;,]")
_UNLINKED_IDS = ("", "-", "-1", "None")


def parse_pubtator(text: str) -> Iterator[Article | Malformed]:
    """Yield an article for each document, with the document's ID as its title.

    An invalid annotation is reported and left out, and the rest of its document is kept.
    """
    lines = (
        (index, line.removeprefix("\ufeff"))
        for index, line in enumerate(text.split("\n"))
        if line.strip()
    )
    for document_id, group in groupby(lines, lambda item: _get_document_id(item[1])):
        yield from _parse_document(document_id, list(group))


def _get_document_id(line: str) -> str:
    return line.partition("\t")[0].partition("|")[0]


def _parse_document(
    document_id: str, lines: list[tuple[int, str]]
) -> Iterator[Article | Malformed]:
    matches = [PASSAGE_LINE.match(line) for _, line in lines]
    # The offsets count one character between the title and the abstract.
    article = Article(" ".join(match[1] for match in matches if match), title=document_id)
    if not article.text.strip():
        yield Malformed(lines[0][0], "expected a title line, such as 123|t|Title")
        return
    errors = []
    for (index, line), match in zip(lines, matches, strict=True):
        if not match:
            try:
                _add_annotation(article, [field.strip() for field in line.split("\t")[1:]])
            except DistsupError as error:
                errors.append(Malformed(index, str(error)))
    article.links = sorted(set(article.links))
    article.fully_linked = bool(article.links)
    yield article
    if errors:  # one per document, so that the error rate is a fraction of documents
        yield errors[0]._replace(reason=f"{errors[0].reason} ({len(errors)} in this document)")


def _add_annotation(article: Article, fields: list[str]) -> None:
    match fields:
        case [start, end, name, entity_type, *rest] if start.isdecimal() and end.isdecimal():
            span = article.text[int(start) : int(end)]
            # Some corpora replace the quotation marks in the name, so only words are compared.
            if not span or int(end) > len(article.text) or _get_words(span) != _get_words(name):
                raise DistsupError(f"mention {name!r} is not at the offsets {start}-{end}")
            ids = _split_ids(rest[0] if rest else "")
            article.links += [
                Link(int(start), int(end), entity, entity_type)
                for entity in ids
                if entity or entity_type
            ]
        case [relation, head, tail, *_] if relation and head and tail and not relation.isdecimal():
            article.facts.append(SourceFact(relation, tail, head))
        case _:
            raise DistsupError("expected a mention or a relation, with tabs between its fields")


def _get_words(text: str) -> list[str]:
    return re.findall(r"\w+", text)


def _split_ids(field: str) -> list[str]:
    """Return the IDs of a composite mention, or [""] if the mention is not linked."""
    ids = [part.strip() for part in _ID_SEPARATOR.split(field) if part.strip() not in _UNLINKED_IDS]
    is_single_id = not all(any(map(str.isdigit, part)) for part in ids)  # such as p|SUB|V|600|E
    return [field] if is_single_id else ids or [""]
