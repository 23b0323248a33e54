"""The records that KB readers yield, and the normalization of the IDs in them."""

from contextlib import suppress
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import unquote

# Replaces the entity's ID in a stored IRI, so that most IRIs share one template.
ID_PLACEHOLDER = "{}"


class FactRecord(NamedTuple):
    """One fact. If `is_literal`, the tail is a value such as an ISO date, not an entity."""

    head: str
    relation: str
    tail: str
    is_literal: bool = False
    relation_iri: str = ""


class AliasRecord(NamedTuple):
    """A name of an entity. If `name` equals `id`, it only declares the entity."""

    id: str
    name: str


class TypeRecord(NamedTuple):
    """One of an entity's types."""

    id: str
    type: str


class RedirectRecord(NamedTuple):
    """An ID that stands for another ID."""

    id: str
    target: str


class IriRecord(NamedTuple):
    """The IRI of an entity."""

    id: str
    iri: str


class RelationLabelRecord(NamedTuple):
    """The readable name of a relation that facts give by a code, such as P19."""

    relation: str
    label: str


class AxiomRecord(NamedTuple):
    """A statement about one or two relations, each given as (name, IRI or "").

    `kind` is one of those of `rules.expand_axiom`.
    """

    kind: str
    relations: tuple[tuple[str, str], ...]


class ProvisionalIdRecord(NamedTuple):
    """An entity whose ID is its IRI until all files are read.

    Its final ID is `local_name`, qualified by `namespace` if another IRI has that local name.
    """

    id: str
    namespace: str
    local_name: str


class Note(NamedTuple):
    """A message for the build summary. Notes with an `example` are counted by `message`."""

    message: str
    example: str = ""


class IgnoredRecord(NamedTuple):
    """A well-formed entry that has no fact, name or type."""


type KbRecord = (
    FactRecord
    | AliasRecord
    | TypeRecord
    | RedirectRecord
    | IriRecord
    | RelationLabelRecord
    | AxiomRecord
    | ProvisionalIdRecord
    | Note
    | IgnoredRecord
)


def decode_url_title(title: str) -> str:
    """Decode a page title in URL form: `Flannery_O%27Connor` becomes `Flannery O'Connor`."""
    with suppress(UnicodeDecodeError):  # a literal percent sign
        title = unquote(title, errors="strict")
    return title.replace("_", " ")


def normalize_id(text: str) -> str:
    """Apply Unicode NFC, and replace tabs, line breaks and no-break spaces with a space."""
    text = normalize("NFC", text)
    return text if text.isprintable() else " ".join(text.replace("\0", "").split())


def create_iri_template(id: str, iri: str) -> str:
    """Replace `id` at the end of `iri` with `ID_PLACEHOLDER`."""
    suffix = id.replace(" ", "_")
    return iri.removesuffix(suffix) + ID_PLACEHOLDER if iri.endswith(suffix) else iri


def fill_iri_template(template: str, id: str) -> str:
    """Invert `create_iri_template`."""
    return template.replace(ID_PLACEHOLDER, id.replace(" ", "_"))
