"""Merges the predictions of many documents into ranked facts. SQLite sorts them on disk."""

import errno
import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple, NotRequired, TypedDict

from ..annotations.gold import Triple
from ..corpus.known_facts import KnownFactIndex, find_matching_tails
from ..dates import are_compatible_dates
from ..kb.store import KnowledgeBase
from ..relation_models.decoding import MAX_EVIDENCE_SENTENCES
from ..training.labeling import ReviewLabel
from .evidence import EvidenceSentence, Premise
from .loaded_pipeline import LoadedPipeline
from .predictions import DocumentPredictions

_SOURCE_FACT_GROUP = -1  # sorts before the predictions of the same head and relation


class DocumentEvidence(EvidenceSentence):
    """An evidence sentence with the name of its document."""

    doc: str


class ExtractedFact(TypedDict):
    """A record of the JSONL output."""

    head: str
    relation: str
    tail: str
    score: float  # the maximum over documents, so many weak mentions never outrank a clear one
    in_kb: bool
    is_date: bool
    documents: int
    head_text: str
    tail_text: str
    evidence: list[DocumentEvidence]
    premises: NotRequired[list[Premise]]  # if rules derived it in its highest-scored document


class _Row(NamedTuple):
    """A prediction or a source fact. The fields are in sort order."""

    head: str
    relation: str
    group: int  # only rows of the same group are merged
    tail: str
    score: float = 0.0
    document_name: str = ""
    document_number: int = 0
    details: str = ""  # JSON


def get_triple(fact: ExtractedFact) -> Triple:
    """Return the head, relation and tail of `fact`."""
    return Triple(fact["head"], fact["relation"], fact["tail"])


def merge_predictions(
    documents: Iterable[DocumentPredictions],
    model: LoadedPipeline,
    kbs: Sequence[KnowledgeBase] = (),
    review_labels: Iterable[ReviewLabel] = (),
    per_document: bool = False,
) -> Iterator[ExtractedFact]:
    """Yield each predicted fact once, ordered by head and relation.

    Args:
        kbs: Facts that set `in_kb`, in addition to the model's KB and the source facts.
        review_labels: Correct facts set `in_kb`, and incorrect ones are omitted. They override the
            review labels that the model was trained on.
        per_document: Yield a fact once for each document that states it.
    """
    known_indexes = [KnownFactIndex(kb, model.kb.resolve_relation) for kb in kbs]
    is_correct = model.review_labels | {
        Triple(head, relation, tail): value for head, relation, tail, value in review_labels
    }

    def is_known(triple: Triple, source_tails: set[str]) -> bool:
        return (
            triple in is_correct
            or model.was_trained_on(triple)
            or bool(find_matching_tails(triple.tail, source_tails))
            or any(index.contains_fact(*triple) for index in known_indexes)
        )

    unsorted_rows = _create_rows(documents, set(model.pipe.trained_labels), per_document)
    rows = _sort_on_disk(unsorted_rows, len(_Row._fields), "1, 2, 3, 4, 5 DESC, 6, 7, 8")
    for _, relation_rows in groupby(map(_Row._make, rows), attrgetter("head", "relation")):
        source_tails: set[str] = set()
        for group, group_rows in groupby(relation_rows, attrgetter("group")):
            if group == _SOURCE_FACT_GROUP:
                source_tails = {row.tail for row in group_rows}
                continue
            merged = (_merge_rows(rows) for _, rows in groupby(group_rows, attrgetter("tail")))
            facts = [fact for fact in merged if is_correct.get(get_triple(fact), True)]
            for fact in _merge_partial_dates(facts, model.pipe.threshold):
                fact["in_kb"] = is_known(get_triple(fact), source_tails)
                yield fact


def rank_facts(facts: Iterable[ExtractedFact]) -> Iterator[ExtractedFact]:
    """Sort by descending score, then by descending document count. The sort is stable."""
    rows = (
        (fact["score"], fact["documents"], index, json.dumps(fact, ensure_ascii=False))
        for index, fact in enumerate(facts)
    )
    return (json.loads(row[-1]) for row in _sort_on_disk(rows, 4, "1 DESC, 2 DESC, 3"))


def _sort_on_disk(rows: Iterable[tuple], column_count: int, order_by: str) -> Iterator[tuple]:
    columns = ", ".join(f"c{index}" for index in range(column_count))
    try:
        with closing(sqlite3.connect("")) as database:  # an empty name creates a temporary file
            database.execute(f"CREATE TABLE rows ({columns})")
            database.executemany(f"INSERT INTO rows VALUES ({', '.join('?' * column_count)})", rows)
            yield from database.execute(f"SELECT * FROM rows ORDER BY {order_by}")
    except sqlite3.OperationalError as error:
        raise OSError(
            errno.ENOSPC,
            f"Cannot sort the facts in a temporary file ({error}). Free disk space, or set TMPDIR "
            "to another directory.",
        ) from error


def _create_rows(
    documents: Iterable[DocumentPredictions], trained_labels: set[str], per_document: bool
) -> Iterator[_Row]:
    for number, document in enumerate(documents, 1):
        group = number if per_document else 0
        for head, relation, tail, score, *details in document.facts:
            encoded_details = json.dumps(details, ensure_ascii=False)
            yield _Row(head, relation, group, tail, score, document.name, number, encoded_details)
        for head, relation, tail in document.source_facts:
            if relation in trained_labels:
                yield _Row(head, relation, _SOURCE_FACT_GROUP, tail)


def _merge_rows(rows: Iterator[_Row]) -> ExtractedFact:
    """Merge the rows of one fact, which are sorted by descending score."""
    best_row = next(rows)
    is_date, head_text, tail_text, sentences, premises = json.loads(best_row.details)
    fact = ExtractedFact(
        head=best_row.head,
        relation=best_row.relation,
        tail=best_row.tail,
        score=best_row.score,
        in_kb=False,
        is_date=is_date,
        documents=1,
        head_text=head_text,
        tail_text=tail_text,
        evidence=[],
    )
    _add_evidence(fact, _attach_document_name(best_row, sentences))
    if premises:
        fact["premises"] = premises
    for row in rows:
        fact["documents"] += 1
        if len(fact["evidence"]) < MAX_EVIDENCE_SENTENCES:
            *_, sentences, _ = json.loads(row.details)
            _add_evidence(fact, _attach_document_name(row, sentences))
    return fact


def _attach_document_name(row: _Row, sentences: list[EvidenceSentence]) -> list[Any]:
    name = row.document_name or f"#{row.document_number}"
    return [{"doc": name, **sentence} for sentence in sentences]


def _add_evidence(fact: ExtractedFact, sentences: Iterable[DocumentEvidence]) -> None:
    evidence = fact["evidence"]
    for sentence in sentences:
        is_duplicate = any(sentence["text"] == existing["text"] for existing in evidence)
        if len(evidence) < MAX_EVIDENCE_SENTENCES and not is_duplicate:
            evidence.append(sentence)


def _merge_partial_dates(facts: list[ExtractedFact], threshold: float) -> list[ExtractedFact]:
    """Merge each year or month into a more precise date of the same head and relation.

    A precise date that scores below both the partial date and `threshold` is no merge target. The
    target keeps its score, since a year is no evidence for a day.

    Args:
        facts: The facts of one head and relation, sorted by tail.
    """
    date_facts = [fact for fact in facts if fact["is_date"]]
    merged_tails = set()
    for partial in reversed(date_facts):
        targets = [
            fact
            for fact in date_facts
            if len(fact["tail"]) > len(partial["tail"])
            and are_compatible_dates(fact["tail"], partial["tail"])
            and fact["score"] >= min(partial["score"], threshold)
            and fact["tail"] not in merged_tails
        ]
        if targets:
            _add_evidence(max(targets, key=itemgetter("score")), partial["evidence"])
            merged_tails.add(partial["tail"])
    return [fact for fact in facts if fact["tail"] not in merged_tails]
