"""A saved KB as the input of another build."""

from collections.abc import Iterator
from itertools import starmap
from pathlib import Path

from ..records import (
    AliasRecord,
    AxiomRecord,
    FactRecord,
    IriRecord,
    KbRecord,
    RedirectRecord,
    TypeRecord,
)
from ..store import KnowledgeBase


def read_saved_kb(directory: Path) -> Iterator[KbRecord]:
    """Yield the facts, names, types, IRIs, redirects and axioms of the KB in `directory`."""
    kb = KnowledgeBase.open(directory)
    for head, relation, tail in kb:
        is_literal = relation in kb.literal_relations
        yield FactRecord(head, relation, tail, is_literal, kb.get_relation_iri(relation) or "")
    for name, id in kb.iter_names():
        yield AliasRecord(id, name)
        if name == id:
            if type_name := kb.get_type(id):
                yield TypeRecord(id, type_name)
            if iri := kb.get_entity_iri(id):
                yield IriRecord(id, iri)
    yield from starmap(RedirectRecord, kb.iter_redirects())
    for kind, *names in kb.axioms:
        yield AxiomRecord(kind, tuple((name, kb.get_relation_iri(name) or "") for name in names))
