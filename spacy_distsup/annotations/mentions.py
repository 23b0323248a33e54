"""Mentions: character spans that name an entity. They may overlap, or end inside a token."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from spacy.tokens import Doc

from . import user_data

KEY = "distsup_mentions"


class Mention(NamedTuple):
    """Saved in `Doc.user_data` as one tuple for each field, so the field order is fixed."""

    start: int
    end: int
    id: str
    type: str
    origin: str  # "link", "subject", "alias", "name" (unknown to the KB) or "value" (a date)


def get_mentions(doc: Doc) -> list[Mention]:
    """Return the Doc's mentions in text order."""
    return list(map(Mention, *get_mention_columns(doc)))


def get_mention_columns(doc: Doc) -> tuple[list[Any], ...]:
    """Return one list for each field of `Mention`, which is faster than `get_mentions`."""
    columns: tuple[list[Any], ...] = tuple([] for _ in Mention._fields)
    for offset, record in user_data.get_user_data(doc, KEY):
        for field, column, values in zip(Mention._fields, columns, record, strict=False):
            is_shifted = offset and field in ("start", "end")
            column += [offset + value for value in values] if is_shifted else values
    return columns


def set_mentions(doc: Doc, mentions: Iterable[Mention]) -> None:
    """Replace the Doc's mentions."""
    user_data.set_user_data(doc, KEY, tuple(zip(*sorted(mentions), strict=True)))
