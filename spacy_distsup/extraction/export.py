"""Writers for facts as JSON Lines, CSV and N-Triples."""

import csv
import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TextIO
from urllib.parse import quote

import pyoxigraph
import smart_open
from pyoxigraph import Literal, NamedNode

from ..errors import DistsupError
from ..files import get_format_suffix
from ..kb.store import KnowledgeBase
from .aggregation import ExtractedFact, get_triple
from .evidence import format_fact_evidence
from .review import encode_fact_key, escape_formula

type FactWriter = Callable[[Iterable[ExtractedFact], TextIO, Sequence[KnowledgeBase]], None]
type CsvRow = Sequence[str | float | None]

DEFAULT_NAMESPACE = "http://example.org/"  # for entities and relations without an IRI in a KB
MAX_CELL_CHARS = 30_000  # Excel's limit is 32,767
CSV_COLUMNS = (
    *("head", "head_text", "relation", "tail", "tail_text"),
    *("correct", "evidence", "doc", "score", "in_kb", "key"),
)
_XSD_NAMESPACE = "http://www.w3.org/2001/XMLSchema#"
_DATE_TYPES = [NamedNode(_XSD_NAMESPACE + name) for name in ("gYear", "gYearMonth", "date")]


def write_facts(
    facts: Iterable[ExtractedFact], path: Path, kbs: Sequence[KnowledgeBase] = ()
) -> None:
    """Write `facts` in the format of the suffix of `path`. `kbs` provide the IRIs of N-Triples."""
    writer = get_writer(path)
    with smart_open.open(path, "w", encoding="utf-8", newline="") as file:
        writer(facts, file, kbs)


def get_writer(path: Path) -> FactWriter:
    """Return the writer for the suffix of `path`, or raise `DistsupError` if there is none."""
    writers = {".jsonl": _write_jsonl, ".csv": _write_csv, ".nt": _write_ntriples}
    suffix = get_format_suffix(path)
    if suffix not in writers or path.is_dir():
        raise DistsupError(f"Cannot write {path}: -o must be a file ending in .jsonl, .csv or .nt.")
    return writers[suffix]


def write_spreadsheet_csv(file: TextIO, columns: Sequence[str], rows: Iterable[CsvRow]) -> None:
    """Write a CSV in which a spreadsheet application reads every string as one cell of text."""
    file.write("\ufeff")  # Excel reads UTF-8 only after a byte order mark
    # Quote every string: a spreadsheet that splits at semicolons would split an unquoted one.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    writer.writerows(
        [escape_formula(cell[:MAX_CELL_CHARS]) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )


def _write_jsonl(facts: Iterable[ExtractedFact], file: TextIO, _: Sequence[KnowledgeBase]) -> None:
    file.writelines(json.dumps(fact, ensure_ascii=False) + "\n" for fact in facts)


def _write_csv(facts: Iterable[ExtractedFact], file: TextIO, _: Sequence[KnowledgeBase]) -> None:
    write_spreadsheet_csv(file, CSV_COLUMNS, map(_create_csv_row, facts))


def _create_csv_row(fact: ExtractedFact) -> CsvRow:
    return (
        fact["head"],
        " ".join(fact["head_text"].split()),
        fact["relation"],
        fact["tail"],
        " ".join(fact["tail_text"].split()),
        "",
        format_fact_evidence(fact),
        fact["evidence"][0]["doc"],
        fact["score"],
        "yes" if fact["in_kb"] else "no",
        encode_fact_key(get_triple(fact)),
    )


def _write_ntriples(
    facts: Iterable[ExtractedFact], file: TextIO, kbs: Sequence[KnowledgeBase]
) -> None:
    def create_entity_node(entity_id: str) -> NamedNode:
        return _create_node((kb.get_entity_iri(entity_id) for kb in kbs), "entity", entity_id)

    for fact in facts:
        head, relation, tail = get_triple(fact)
        predicate = _create_node(
            (kb.get_relation_iri(relation) for kb in kbs), "relation", relation
        )
        value = _create_date_literal(tail) if fact["is_date"] else create_entity_node(tail)
        file.write(f"{pyoxigraph.Triple(create_entity_node(head), predicate, value)} .\n")


def _create_date_literal(iso_date: str) -> Literal:
    return Literal(iso_date, datatype=_DATE_TYPES[iso_date.count("-", 1)])


def _create_node(iris: Iterable[str | None], kind: str, name: str) -> NamedNode:
    """Return the first valid IRI of `iris`, or else one under `DEFAULT_NAMESPACE`."""
    for iri in filter(None, iris):
        with suppress(ValueError):  # the KB readers accept invalid IRIs
            return NamedNode(iri)
    path = quote(name, safe="(),'")
    if kind == "entity":
        path = path.replace("_", "%5F").replace("%20", "_")
    return NamedNode(f"{DEFAULT_NAMESPACE}{kind}/{path}")
