"""The gold facts of a reference Doc, and the scorer that compares predictions with them."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from spacy.tokens import Doc
from spacy.training import Example

from ..estimators.metrics import compute_prf
from .relations import get_relations
from .user_data import get_user_data, set_user_data

KEY = "distsup_gold"


class Triple(NamedTuple):
    """A fact, as two entity ids and a relation name."""

    head: str
    relation: str
    tail: str


def set_gold(
    doc: Doc, facts: Iterable[tuple[str, str, str]], heads: Iterable[str] | None = None
) -> None:
    """Store gold `facts`. With `heads`, only predictions for those entities are scored."""
    record = sorted(set(map(tuple, facts))), None if heads is None else sorted(heads)
    set_user_data(doc, KEY, record)


def get_gold(doc: Doc) -> set[Triple]:
    """Return the facts that `set_gold` stored."""
    return {Triple(*fact) for _, (facts, _) in get_user_data(doc, KEY) for fact in facts}


def score_relations(
    examples: Iterable[Example], *, attribute: str = "relations", **_: Any
) -> dict[str, Any]:
    """Return `rel_p`, `rel_r` and `rel_f` over distinct facts, or None for each without gold."""
    gold: set[Triple] = set()
    predicted: set[Triple] = set()
    for example in examples:
        gold |= get_gold(example.reference)
        relations = get_relations(example.predicted, attribute)
        facts = [Triple(rel.head_id, rel.label, rel.tail_id) for rel in relations]
        for _offset, (_facts, heads) in get_user_data(example.reference, KEY):
            predicted.update(fact for fact in facts if heads is None or fact.head in heads)
    scores = compute_prf(len(predicted & gold), len(predicted), len(gold)) if gold else (None,) * 3
    return dict(zip(("rel_p", "rel_r", "rel_f"), scores, strict=True))
