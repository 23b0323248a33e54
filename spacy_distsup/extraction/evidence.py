"""Evidence sentences as plain values, and their formatting for a reviewer."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypedDict

from spacy.tokens import Doc

from ..annotations.relations import CharSpan, Evidence
from ..annotations.sentences import get_boundaries
from ..dates import ISO_DATE
from ..ids import strip_local_index

MAX_CONTEXT_CHARS = 600  # longer text between two arguments is abbreviated in `format_evidence`


class Antecedent(TypedDict):
    """The sentence that names the head, where the evidence sentence does not."""

    text: str
    head: list[int] | None


class EvidenceSentence(TypedDict):
    """`head` and `tail` are [start, end] offsets into `text`, or None if it lacks the mention."""

    text: str
    implicit: bool
    head: list[int] | None
    tail: list[int] | None
    antecedent: Antecedent | None


class Premise(TypedDict):
    """A stated fact from which a rule derived another, with its best evidence sentence."""

    head: str
    relation: str
    tail: str
    score: float
    head_text: str
    tail_text: str
    evidence: list[EvidenceSentence]


def get_sentence_offsets(doc: Doc) -> list[int]:
    """Return the character offset of the start of each sentence."""
    return [doc[token_index].idx for token_index in get_boundaries(doc)[0].tolist()]


def find_sentence_index(sentence_offsets: Sequence[int], char_offset: int) -> int:
    """Return the index of the sentence that contains the character at `char_offset`."""
    return bisect_right(sentence_offsets, char_offset) - 1


def build_evidence_sentence(
    text: str, sentence_offsets: Sequence[int], evidence: Evidence
) -> EvidenceSentence:
    """Convert `evidence`, whose offsets refer to the document's `text`, to a standalone record."""
    head_span = _get_relative_span(evidence.head, evidence.sent)
    antecedent: Antecedent | None = None
    if evidence.head and not head_span:
        index = find_sentence_index(sentence_offsets, evidence.head[0])
        start = sentence_offsets[index]
        end = sentence_offsets[index + 1] if index + 1 < len(sentence_offsets) else len(text)
        antecedent = {
            "text": text[start:end].rstrip(),
            "head": _get_relative_span(evidence.head, (start, end)),
        }
    return {
        "text": text[slice(*evidence.sent)],
        "implicit": evidence.implicit,
        "head": head_span,
        "tail": _get_relative_span(evidence.tail, evidence.sent),
        "antecedent": antecedent,
    }


def split_by_argument(sentence: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Yield the segments of an evidence or antecedent sentence, each with "head", "tail" or ""."""
    text, cursor = sentence["text"], 0
    arguments = sorted((sentence[role], role) for role in ("head", "tail") if sentence.get(role))
    for (start, end), role in arguments:
        yield text[cursor:start], ""
        yield text[start:end], role  # of two nested mentions, the overlap appears in both
        cursor = max(cursor, end)
    yield text[cursor:], ""


def format_evidence(sentences: Iterable[EvidenceSentence], head_text: str) -> str:
    """Return one line in which the arguments are marked as `[head: ...]` and `[tail: ...]`.

    An antecedent precedes its sentence. `head_text` stands in for a head that has no mention.
    """
    parts: dict[str, None] = {}  # an ordered set: sentences may share their antecedent
    for sentence in sentences:
        if sentence["antecedent"]:
            parts[_mark_arguments(sentence["antecedent"])] = None
        elif not sentence["head"]:
            parts[f"[head: {head_text}]"] = None
        parts[_mark_arguments(sentence)] = None
    return " … ".join(parts)


def format_fact_evidence(fact: Mapping[str, Any]) -> str:
    """Return `format_evidence` of a stated fact, or each premise of a derived one with its own."""
    if not fact.get("premises"):
        return format_evidence(fact["evidence"], fact["head_text"])
    premises = (f"({item['relation']}) {format_fact_evidence(item)}" for item in fact["premises"])
    return f"Derived from: {' AND '.join(premises)}"


def format_entity(entity_id: str, name: str) -> str:
    """Return the ID, followed by `name` in parentheses if that adds information.

    A document-local ID such as `Title#3` is replaced by the name.
    """
    if strip_local_index(entity_id) != entity_id:
        return name or entity_id
    name = " ".join(name.split())
    is_date = ISO_DATE.fullmatch(entity_id) and entity_id[:4] in name
    if is_date or name.casefold() in entity_id.casefold():
        return entity_id
    return f"{entity_id} ({name})"


def _get_relative_span(span: CharSpan | None, sentence_span: CharSpan) -> list[int] | None:
    start, end = sentence_span
    if span and start <= span[0] < end:
        return [span[0] - start, min(span[1], end) - start]
    return None


def _mark_arguments(sentence: Mapping[str, Any]) -> str:
    segments = (
        f"[{role}: {text}]" if role else _abbreviate_context(text)
        for text, role in split_by_argument(sentence)
    )
    return " ".join("".join(segments).split())


def _abbreviate_context(text: str) -> str:
    if len(text) <= MAX_CONTEXT_CHARS:
        return text
    return f"{text[: MAX_CONTEXT_CHARS // 2]} […] {text[-MAX_CONTEXT_CHARS // 2 :]}"
