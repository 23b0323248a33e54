"""Validation of the article records that users write. A null field counts as absent."""

import unicodedata
from typing import Required, TypedDict

from pydantic import TypeAdapter, ValidationError

from ..errors import DistsupError
from .article import Article, Link, Section, SourceFact

Identifier = str | int | None  # ids and years are often written as numbers


class _LinkRecord(TypedDict, total=False):
    start: Required[int]
    end: Required[int]
    id: Identifier
    type: str | None


class _FactRecord(TypedDict, total=False):
    head: Identifier
    relation: Identifier
    tail: Identifier
    value: Identifier
    template: str | None


class _SectionRecord(TypedDict, total=False):
    start: Required[int]
    title: str | None


class _ArticleRecord(TypedDict, total=False):
    text: str | None
    id: Identifier
    title: Identifier
    lang: str | None
    redirect: Identifier
    names: list[str] | None
    links: list[_LinkRecord] | None
    fully_linked: bool | None
    facts: list[_FactRecord] | None
    values: list[_FactRecord] | None
    sections: list[_SectionRecord] | None
    sents: list[tuple[int, int]] | None


_ADAPTER = TypeAdapter(_ArticleRecord)


def validate_article(record: object) -> Article:
    """Convert a JSON object to an article. Unknown fields are ignored.

    Raises:
        DistsupError: If a field is missing, has the wrong type or is out of range.
    """
    if not isinstance(record, dict):
        raise DistsupError(f'expected an object with "text", not {record!r:.40}')
    try:
        fields = _ADAPTER.validate_python(record)
    except ValidationError as error:
        raise DistsupError(_describe_error(error)) from error
    if fields.get("text") is None and not fields.get("redirect"):
        if "text" in record:
            raise DistsupError('"text" is null')
        raise DistsupError(f'no "text" among the fields {list(record)!r:.80}')
    if any(link.get("id") is None and not link.get("type") for link in fields.get("links") or ()):
        raise DistsupError('a link has no "id" and no "type"')
    article = _build_article(fields)
    _validate_ids(article)
    _validate_offsets(article)
    return article


def _describe_error(error: ValidationError) -> str:
    details = error.errors()[0]
    # The location ends with the name of a type if the field is a union.
    path = ".".join(str(part) for part in details["loc"] if part not in ("str", "int"))
    return f'"{path}": {details["msg"].lower()}, got {details["input"]!r:.40}'


def _build_article(fields: _ArticleRecord) -> Article:
    facts = (fields.get("facts") or []) + (fields.get("values") or [])
    return Article(
        text=fields.get("text") or "",
        id=_normalize_id(fields.get("id")),
        title=_normalize_id(fields.get("title")),
        lang=fields.get("lang") or "",
        redirect=_normalize_id(fields.get("redirect")),
        names=fields.get("names") or [],
        links=sorted(
            Link(link["start"], link["end"], _normalize_id(link.get("id")), link.get("type") or "")
            for link in fields.get("links") or ()
        ),
        fully_linked=bool(fields.get("fully_linked")),
        facts=list(map(_build_fact, facts)),
        sections=sorted(
            Section(section["start"], section.get("title") or "")
            for section in fields.get("sections") or ()
        ),
        sents=sorted(fields.get("sents") or ()),
    )


def _build_fact(fields: _FactRecord) -> SourceFact:
    is_literal = fields.get("tail") is None
    return SourceFact(
        _normalize_id(fields.get("relation")),
        _normalize_id(fields.get("value") if is_literal else fields.get("tail")),
        _normalize_id(fields.get("head")),
        fields.get("template") or "",
        is_literal,
    )


def _normalize_id(value: Identifier) -> str:
    text = "" if value is None else str(value)
    return text.strip() if text.isascii() else " ".join(unicodedata.normalize("NFC", text).split())


def _validate_ids(article: Article) -> None:
    if article.redirect and not article.id:
        raise DistsupError('a redirect has no "id"')
    if not all(fact.relation and fact.tail for fact in article.facts):
        raise DistsupError('a fact needs a "relation", and a "tail" or "value"')
    if not article.id and not all(fact.head for fact in article.facts):
        raise DistsupError('a fact needs a "head" when its article has no "id"')


def _validate_offsets(article: Article) -> None:
    length = len(article.text)
    for name, spans in (("link", article.links), ("sentence", article.sents)):
        for span in spans:
            if not 0 <= span[0] < span[1] <= length:
                raise DistsupError(
                    f"{name} {span[0]}-{span[1]} is not a span of the {length} characters"
                )
    for section in article.sections:
        if not 0 <= section.start <= length:
            raise DistsupError(f"section {section.start} starts outside the {length} characters")
