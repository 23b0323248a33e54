"""The terms of an OBO ontology, as a vocabulary: names and types with no facts."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import BinaryIO

from ...sources.malformed import Malformed
from ..records import AliasRecord, IgnoredRecord, KbRecord, RedirectRecord, TypeRecord, normalize_id

_CLAUSE_PATTERN = re.compile(r"([\w-]+):\s*(.*)")
_SYNONYM_PATTERN = re.compile(r'"((?:[^"\\]|\\.)*)"\s*([A-Z]*)')
_TRAILER_PATTERN = re.compile(r"\s(?:!|\{\w+=)")  # a comment or a list of qualifiers

type Clauses = dict[str, list[str]]  # the raw values of each tag in a stanza


def read_obo(stream: BinaryIO, lang: str) -> Iterator[KbRecord | Malformed]:
    """Yield the name, exact synonyms, namespace and alternative IDs of each current term."""
    default_namespaces: list[str] = []
    for stanza in _read_stanzas(stream):
        if isinstance(stanza, Malformed):
            yield stanza
            continue
        line, kind, clauses = stanza
        if not kind:
            default_namespaces = clauses["default-namespace"]
        elif not clauses["id"]:
            yield Malformed(line, "the stanza has no id")
        elif kind != "Term" or "true" in map(_parse_value, clauses["is_obsolete"]):
            yield IgnoredRecord()
        else:
            yield from _convert_term(clauses, default_namespaces)


def _read_stanzas(stream: BinaryIO) -> Iterator[tuple[int, str, Clauses] | Malformed]:
    """Yield (line number, stanza kind, clauses). The kind of the file's header is ""."""
    stanza: tuple[int, str, Clauses] = 1, "", defaultdict(list)
    for line_number, line in enumerate(io.TextIOWrapper(stream, encoding="utf-8-sig"), 1):
        line = line.strip()
        if clause := _CLAUSE_PATTERN.fullmatch(line):
            stanza[2][clause[1]].append(clause[2])
        elif line.startswith("["):
            yield stanza
            stanza = line_number, line[1:].partition("]")[0], defaultdict(list)
        elif line and not line.startswith("!"):
            yield Malformed(line_number, "expected 'tag: value'")
    yield stanza


def _convert_term(clauses: Clauses, default_namespaces: list[str]) -> Iterator[KbRecord]:
    id = _parse_value(clauses["id"][0])
    names = [id, *map(_parse_value, clauses["name"])]
    for value in clauses["synonym"] + clauses["exact_synonym"]:
        if (synonym := _SYNONYM_PATTERN.match(value)) and synonym[2] in ("EXACT", ""):
            names.append(_unescape_text(synonym[1]))
    yield from (AliasRecord(id, name) for name in names if name)
    for namespace in clauses["namespace"] or default_namespaces:
        yield TypeRecord(id, _parse_value(namespace))
    for alternative_id in clauses["alt_id"]:
        yield RedirectRecord(_parse_value(alternative_id), id)


def _parse_value(value: str) -> str:
    return _unescape_text(_TRAILER_PATTERN.split(value, maxsplit=1)[0].strip())


def _unescape_text(text: str) -> str:
    return normalize_id(
        re.sub(r"\\(.)", lambda match: " " if match[1] in "ntW" else match[1], text)
    )
