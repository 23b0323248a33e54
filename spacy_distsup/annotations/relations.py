"""`doc._.relations`: the objects that users read, and the plain records behind them."""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from spacy.tokens import Doc, Span

from . import user_data

type CharSpan = tuple[int, int]


class Evidence(NamedTuple):
    """A sentence that states a fact.

    Saved in `Doc.user_data` as a plain tuple, so the field order is fixed. The tuple may end with
    two more values: the checksums of the head's and the tail's text.
    """

    sent: CharSpan
    head: CharSpan | None  # the nearest mention, which may lie outside the sentence
    tail: CharSpan
    implicit: bool


class RelationRecord(NamedTuple):
    """A predicted fact. Saved in `Doc.user_data` as a plain tuple, so the field order is fixed.

    `premises` has the stated facts from which a rule derived it. The saved tuple omits it if empty.
    """

    head_id: str
    label: str
    tail_id: str
    score: float
    evidence: tuple[Evidence, ...]
    premises: tuple["RelationRecord", ...] = ()


@dataclass(frozen=True, repr=False)
class Relation(dict[str, Any]):
    """A fact that a Doc states. `score` is the probability that it is true.

    It is also a dict with the items of `to_json`, because `Doc.to_json` accepts only JSON types.
    """

    doc: Doc = field(compare=False)
    record: RelationRecord

    def __post_init__(self) -> None:
        self.update(self.to_json())

    @property
    def head_id(self) -> str:
        return self.record.head_id

    @property
    def label(self) -> str:
        return self.record.label

    @property
    def tail_id(self) -> str:
        return self.record.tail_id

    @property
    def score(self) -> float:
        return self.record.score

    @property
    def head(self) -> Span | None:
        """The nearest mention of the head. None for a document's subject that is never named."""
        characters = self.record.evidence[0].head
        return self._create_span(characters, self.head_id) if characters else None

    @property
    def tail(self) -> Span:
        return self._create_span(self.record.evidence[0].tail, self.tail_id)

    @property
    def evidence(self) -> tuple[Span, ...]:
        """The sentences that state the fact, best first."""
        return tuple(self._create_span(item.sent) for item in self.record.evidence)

    @property
    def sent(self) -> Span:
        return self._create_span(self.record.evidence[0].sent)

    @property
    def implicit(self) -> bool:
        """Whether `sent` leaves the head unnamed."""
        return self.record.evidence[0].implicit

    @property
    def premises(self) -> tuple["Relation", ...]:
        """The stated facts from which rules derived this one. Empty for a stated fact."""
        return tuple(Relation(self.doc, record) for record in self.record.premises)

    def to_json(self) -> dict[str, Any]:
        """Return a plain dict. `sent`, `head` and `tail` in the evidence are character spans.

        A derived fact also has `premises`, a list of such dicts.
        """
        evidence = [
            {
                "text": sent.text,
                "sent": list(item.sent),
                "head": list(item.head) if item.head else None,
                "tail": list(item.tail),
                "implicit": item.implicit,
            }
            for sent, item in zip(self.evidence, self.record.evidence, strict=True)
        ]
        triple = {"head": self.head_id, "relation": self.label, "tail": self.tail_id}
        data = {**triple, "score": self.score, "evidence": evidence}
        if self.record.premises:
            data["premises"] = list(map(dict, self.premises))
        return data

    def __repr__(self) -> str:
        return f"Relation({self.head_id!r}, {self.label!r}, {self.tail_id!r}, score={self.score})"

    def _create_span(self, characters: CharSpan, entity: str = "") -> Span:
        span = self.doc.char_span(*characters, kb_id=entity, alignment_mode="expand")
        assert span is not None
        return span


def get_user_data_key(attribute: str) -> str:
    """Return the name of the records behind `doc._.<attribute>`."""
    return f"distsup_relations.{attribute}"


def get_relations(doc: Doc, attribute: str = "relations") -> list[Relation]:
    """Return a Doc's relations in text order. This needs no pipeline and no extension."""
    return [Relation(doc, record) for record in get_relation_records(doc, attribute)]


def get_relation_records(doc: Doc, attribute: str = "relations") -> list[RelationRecord]:
    """Return the `record` of each of a Doc's relations, which is faster than `get_relations`."""
    best: dict[tuple[str, str, str], RelationRecord] = {}
    for offset, rows in user_data.get_user_data(doc, get_user_data_key(attribute)):
        for record in _read_records(doc, rows, offset):
            # The parts of a merged Doc may state the same fact.
            duplicate = best.get(record[:3])
            if duplicate is None or duplicate.score < record.score:
                best[record[:3]] = record
    return list(best.values())


def set_relations(
    doc: Doc, relations: Iterable[Mapping[str, Any]], attribute: str = "relations"
) -> None:
    """Replace a Doc's relations with `Relation` objects, or with dicts from `to_json`."""

    def convert_to_record(relation: Mapping[str, Any]) -> tuple[Any, ...]:
        return (
            *(relation[key] for key in ("head", "relation", "tail", "score")),
            [[item[key] for key in Evidence._fields] for item in relation["evidence"]],
            list(map(convert_to_record, relation.get("premises", ()))),
        )

    set_relation_records(doc, map(convert_to_record, relations), attribute)


def set_relation_records(
    doc: Doc, records: Iterable[Sequence[Any]], attribute: str = "relations"
) -> None:
    """Replace a Doc's relations with tuples that have the fields of `RelationRecord`."""

    def add_checksums(item: Sequence[Any]) -> tuple[Any, ...]:
        return *item, _compute_checksum(doc, item[1]), _compute_checksum(doc, item[2])

    def convert_to_row(record: Sequence[Any]) -> tuple[Any, ...]:
        premises = [list(map(convert_to_row, items)) for items in record[5:] if items]
        return *record[:4], list(map(add_checksums, record[4])), *premises

    user_data.set_user_data(doc, get_user_data_key(attribute), list(map(convert_to_row, records)))


def _read_records(doc: Doc, rows: Iterable[Any], offset: int) -> Iterator[RelationRecord]:
    """Yield the records that have evidence in the Doc, each with such premises."""
    for head, label, tail, score, evidence_rows, *premise_rows in rows:
        if evidence := tuple(_read_evidence(doc, evidence_rows, offset)):
            premises = tuple(_read_records(doc, premise_rows[0], offset)) if premise_rows else ()
            yield RelationRecord(head, label, tail, score, evidence, premises)


def _read_evidence(doc: Doc, rows: Iterable[Any], offset: int) -> Iterator[Evidence]:
    """Yield the evidence whose text is in the Doc, shifted by `offset`.

    `Span.as_doc` copies all records of the original Doc. The spans outside the copy point past its
    ends, or after `Doc.from_docs` at another part's text, which the checksums detect.
    """
    length = doc[-1].idx + len(doc[-1]) if len(doc) else 0

    def shift_span(span: CharSpan | None, checksum: int | None = None) -> CharSpan | None:
        if not span or not 0 <= offset + span[0] < length:
            return None
        shifted = offset + span[0], min(offset + span[1], length)
        return shifted if checksum is None or checksum == _compute_checksum(doc, shifted) else None

    for sent, head, tail, implicit, *checksums in rows:
        head_checksum, tail_checksum = checksums or (None, None)
        sent, tail = shift_span(sent), shift_span(tail, tail_checksum)
        if sent and tail:
            yield Evidence(sent, shift_span(head, head_checksum), tail, implicit)


def _compute_checksum(doc: Doc, characters: CharSpan | None) -> int:
    span = characters and doc.char_span(*characters, alignment_mode="expand")
    if not (characters and span):
        return 0
    start, end = (offset - span.start_char for offset in characters)
    return zlib.crc32(span.text[start:end].encode())
