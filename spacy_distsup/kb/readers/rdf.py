"""DBpedia, SKOS and other RDF, as N-Triples, Turtle or RDF/XML."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import BinaryIO
from urllib.parse import quote, unquote

from pyoxigraph import Literal, NamedNode, Quad, RdfFormat, parse

from ...dates import format_iso_date
from ...errors import DistsupError
from ...sources.malformed import Malformed
from ...sources.mediawiki.conventions import (
    ALL_HIDDEN_NAMESPACES,
    ALL_OTHER_NAMESPACES,
    MEDIA_SUFFIXES,
)
from ..records import (
    AliasRecord,
    AxiomRecord,
    FactRecord,
    IgnoredRecord,
    IriRecord,
    KbRecord,
    ProvisionalIdRecord,
    RedirectRecord,
    TypeRecord,
    decode_url_title,
)

_BASE_IRI = "http://example.org/"
_RDF_TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
_OWL_NAMESPACE = "http://www.w3.org/2002/07/owl#"
_EQUIVALENT_PROPERTY = f"{_OWL_NAMESPACE}equivalentProperty"
_AXIOM_CLASSES = {
    f"{_OWL_NAMESPACE}SymmetricProperty": "symmetric",
    f"{_OWL_NAMESPACE}TransitiveProperty": "transitive",
}
_AXIOM_PREDICATES = {
    f"{_OWL_NAMESPACE}inverseOf": "inverse",
    "http://www.w3.org/2000/01/rdf-schema#subPropertyOf": "implies",
    _EQUIVALENT_PROPERTY: "implies",
}
_SKOS_NAMESPACE = "http://www.w3.org/2004/02/skos/core#"
_DUBLIN_CORE_NAMESPACE = "http://purl.org/dc/"
_SKOLEM_PATH = "/.well-known/genid/"  # marks the IRI of a blank node (RDF 1.1, section 3.5)
_DBPEDIA_PATTERN = re.compile(r"https?://(?:[\w-]+\.)?dbpedia\.org/(?:resource|ontology)/(.+)")
_NAME_PREDICATES = {"label", "prefLabel", "altLabel", "hiddenLabel", "name", "alias"}
_NAME_PREDICATES |= {"birthName", "nick"}
_METADATA_PREDICATE_PATTERN = re.compile(
    r"wikiPage|sameAs$|seeAlso$|differentFrom$|(is)?[pP]rimaryTopic|wasDerivedFrom$|homepage$"
    r"|thumbnail$|depiction$|image|picture|.*[cC]aption$"
)
_GENERIC_TYPES = {"Thing", "Agent", "Resource", "NamedIndividual", "Concept", "ConceptScheme"}
_DATE_FIELD_COUNTS = {"date": 3, "dateTime": 3, "gYearMonth": 2, "gYear": 1}
_DATE_PATTERN = re.compile(r"(\d{1,4})(?!\d)(?:-(\d\d?)(?:-(\d\d?))?)?")
_INVALID_IRI_CHARACTER_PATTERN = re.compile(r'[\x00-\x20\x7f<>"{}|\\^`\[\]]|%(?![0-9A-Fa-f]{2})')
# A directive, or a line that ends inside a statement.
_TURTLE_SYNTAX_PATTERN = re.compile(
    rb"\s*(@|prefix\s|base\s|(<[^>]*>\s*){1,3}$)|.*[;,]\s*$", re.IGNORECASE
)
_TURTLE_SAMPLE_LINES = 1000


def read_ntriples(stream: BinaryIO, lang: str) -> Iterator[KbRecord | Malformed]:
    """Yield the records of an N-Triples file, with the labels in `lang`."""
    return _convert_triples(_parse_lines(stream, RdfFormat.N_TRIPLES), lang)


def read_turtle(stream: BinaryIO, lang: str) -> Iterator[KbRecord | Malformed]:
    """Yield the records of a Turtle file, with the labels in `lang`."""
    # DBpedia's .ttl files have one triple on each line, which allows exact error recovery.
    sample = [line.removeprefix(codecs.BOM_UTF8) for line in islice(stream, _TURTLE_SAMPLE_LINES)]
    stream.seek(0)
    if any(map(_TURTLE_SYNTAX_PATTERN.match, sample)):
        return _convert_triples(_parse_turtle(stream), lang)
    return _convert_triples(_parse_lines(stream, RdfFormat.TURTLE), lang)


def read_rdf_xml(stream: BinaryIO, lang: str) -> Iterator[KbRecord | Malformed]:
    """Yield the records of an RDF/XML file, with the labels in `lang`."""
    try:
        triples = parse(stream, RdfFormat.RDF_XML, base_iri=_BASE_IRI, lenient=True)
        yield from _convert_triples(triples, lang)
    except SyntaxError as error:
        raise DistsupError(f"invalid RDF/XML ({error.msg}). Export it again.") from error


def _parse_lines(stream: BinaryIO, format: RdfFormat) -> Iterator[Quad | Malformed]:
    """Parse each line separately, so that an unclosed quote does not consume the next lines."""
    for line_number, line in enumerate(stream, 1):
        try:
            yield from list(parse(line.removeprefix(codecs.BOM_UTF8), format, lenient=True))
        except SyntaxError as error:
            if line_number > 1 and not line.endswith(b"\n"):
                raise EOFError(f"it ends within line {line_number:,}") from error
            yield Malformed(line_number, _get_reason(error))


def _parse_turtle(stream: BinaryIO) -> Iterator[Quad | Malformed]:
    text = io.TextIOWrapper(stream, encoding="utf-8-sig")
    triples = parse(text, RdfFormat.TURTLE, base_iri=_BASE_IRI, lenient=True)
    last_error_line = None
    while True:
        try:
            yield from triples
            return
        except SyntaxError as error:
            if "Unexpected end" in error.msg:
                raise DistsupError(
                    f"the statement at line {error.lineno} is not terminated. "
                    "The file is truncated, or a quote is not closed."
                ) from error
            if error.lineno != last_error_line:
                last_error_line = error.lineno
                yield Malformed(last_error_line or 0, _get_reason(error))


def _get_reason(error: SyntaxError) -> str:
    return error.msg.partition(": ")[2][:80]


def _convert_triples(
    triples: Iterable[Quad | Malformed], lang: str
) -> Iterator[KbRecord | Malformed]:
    for triple in triples:
        if isinstance(triple, Malformed):
            yield triple
        else:
            yield from _convert_triple(triple, lang) or [IgnoredRecord()]


def _convert_triple(triple: Quad, lang: str) -> list[KbRecord]:
    subject, predicate, value = triple.subject, triple.predicate.value, triple.object
    if predicate in _AXIOM_PREDICATES or (
        predicate == _RDF_TYPE and isinstance(value, NamedNode) and value.value in _AXIOM_CLASSES
    ):
        return _convert_axiom(triple)
    head = _parse_entity(subject.value) if isinstance(subject, NamedNode) else None
    if head is None:
        return []
    if isinstance(value, Literal):
        return _convert_literal(head, predicate, value, lang)
    if not isinstance(value, NamedNode):
        return []
    if isinstance(head, IriRecord) and not _DBPEDIA_PATTERN.match(value.value):
        return []  # a link from DBpedia to a web page, an image or another KB
    if predicate == _RDF_TYPE:
        name = _get_local_name(value.value)
        return [] if name in _GENERIC_TYPES or ":" in name else [head, TypeRecord(head.id, name)]
    if (tail := _parse_entity(value.value)) is None:
        return []
    if predicate.endswith("/wikiPageRedirects"):
        return [tail, head, RedirectRecord(head.id, tail.id)]
    relation, relation_iri = _parse_relation(predicate)
    fact = FactRecord(head.id, relation, tail.id, False, relation_iri)
    return [head, tail, fact] if relation else []


def _convert_axiom(triple: Quad) -> list[KbRecord]:
    subject, predicate, value = triple.subject, triple.predicate.value, triple.object
    if not (isinstance(subject, NamedNode) and isinstance(value, NamedNode)):
        return []
    first, second = _parse_relation(subject.value), _parse_relation(value.value)
    if predicate == _RDF_TYPE:
        return [AxiomRecord(_AXIOM_CLASSES[value.value], (first,))]
    pairs = [(first, second), (second, first)][: 1 + (predicate == _EQUIVALENT_PROPERTY)]
    return [AxiomRecord(_AXIOM_PREDICATES[predicate], pair) for pair in pairs]


def _convert_literal(
    head: IriRecord | ProvisionalIdRecord, predicate: str, value: Literal, lang: str
) -> list[KbRecord]:
    if _get_local_name(predicate) in _NAME_PREDICATES:
        is_in_language = (value.language or lang).partition("-")[0] == lang.partition("-")[0]
        name = " ".join(value.value.split())
        return [head, AliasRecord(head.id, name)] if is_in_language and name else []
    relation, relation_iri = _parse_relation(predicate)
    date = _parse_date(value) if relation else None
    return [head, FactRecord(head.id, relation, date, True, relation_iri)] if date else []


@lru_cache(maxsize=2**16)
def _parse_entity(iri: str) -> IriRecord | ProvisionalIdRecord | None:
    """Return the page title of a DBpedia IRI, a provisional ID for another IRI, or None."""
    if "\n" in iri or _SKOLEM_PATH in iri:
        return None
    if page := _DBPEDIA_PATTERN.match(iri):
        title = decode_url_title(page[1]).strip()
        # "__" marks a node for part of an infobox, such as a career station.
        is_article = title and "__" not in page[1] and not _has_namespace(title)
        return IriRecord(title, _escape_iri(iri)) if is_article else None
    local_name = _get_local_name(iri)
    namespace = iri.rstrip("/#").removesuffix(local_name).rstrip("/#").rpartition("://")[2]
    name = decode_url_title(local_name).strip()
    return ProvisionalIdRecord(_escape_iri(iri), namespace, name) if name else None


def _has_namespace(title: str) -> bool:
    """Return whether a page title is that of a file, a category or another non-article."""
    prefix, colon, rest = title.lower().partition(":")
    return bool(colon) and (
        prefix in ALL_HIDDEN_NAMESPACES
        or prefix in ALL_OTHER_NAMESPACES
        or ("." in rest and rest.rpartition(".")[2] in MEDIA_SUFFIXES)
    )


@lru_cache(maxsize=2**16)
def _parse_relation(iri: str) -> tuple[str, str]:
    """Return a predicate's name, which is empty for metadata and SKOS structure, and its IRI."""
    name = _get_local_name(iri)
    is_metadata = (
        iri.startswith(_SKOS_NAMESPACE)
        or (name == "subject" and iri.startswith(_DUBLIN_CORE_NAMESPACE))
        or _METADATA_PREDICATE_PATTERN.match(name)
    )
    return "" if is_metadata else unquote(name), _escape_iri(iri)


def _get_local_name(iri: str) -> str:
    return iri.rstrip("/#").rpartition("/")[2].rpartition("#")[2]


def _escape_iri(iri: str) -> str:
    """Percent-encode the characters that are not valid in an IRI."""
    return _INVALID_IRI_CHARACTER_PATTERN.sub(lambda match: quote(match[0]), iri)


def _parse_date(value: Literal) -> str | None:
    # DBpedia omits leading zeros, and has years of the form 1867-01-01T00:00:00.
    field_count = _DATE_FIELD_COUNTS.get(value.datatype.value.rpartition("#")[2])
    if field_count and (date := _DATE_PATTERN.match(value.value)):
        return format_iso_date(*(int(part) for part in date.groups()[:field_count] if part))
    return None
