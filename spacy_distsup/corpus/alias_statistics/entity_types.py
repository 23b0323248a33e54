"""Entity types for a KB that has none, induced from the arguments of its relations."""

from collections.abc import Sequence

import numpy as np

from ...arrays import search_sorted_keys, unpack_int32_pairs
from ...kb.store import KnowledgeBase

MIN_SHARED_FRACTION = 0.2  # of a role's entities that a type must have for the role to join it
MAX_INDUCED_TYPES = 8
OTHER_TYPE = "other"  # of the remaining roles


def induce_types(kb: KnowledgeBase, entities: Sequence[str]) -> dict[str, str]:
    """Return a type for each of `entities` that is an argument of a fact.

    A role is the head or the tail of a relation. Roles that share entities form one type, which
    is named after the largest of them, as in "treats_head". An entity gets the type in whose roles
    it has the most facts.
    """
    kb_indices, entity_columns = np.unique(kb.get_indices(entities), return_inverse=True)
    role_arguments: dict[str, np.ndarray] = {}
    for side, arguments in zip(
        ("head", "tail"), unpack_int32_pairs(kb.state["pairs"]), strict=True
    ):
        columns = search_sorted_keys(kb_indices, arguments)
        relations, columns = kb.state["fact_relations"][columns >= 0], columns[columns >= 0]
        for relation in np.unique(relations).tolist():
            role_arguments[f"{kb.relations[relation]}_{side}"] = columns[relations == relation]
    names: list[str] = []
    fact_counts = np.zeros((MAX_INDUCED_TYPES + 1, len(kb_indices)), int)
    for role, columns in sorted(role_arguments.items(), key=lambda item: -len(set(item[1]))):
        shared_fractions = (fact_counts[:-1, np.unique(columns)] > 0).mean(axis=1)
        row = int(shared_fractions.argmax())
        if shared_fractions[row] < MIN_SHARED_FRACTION:
            row = min(len(names), MAX_INDUCED_TYPES)
            names.append(role if row < MAX_INDUCED_TYPES else OTHER_TYPE)
        np.add.at(fact_counts[row], columns, 1)
    rows = zip(entities, fact_counts.T[entity_columns], strict=True)
    return {entity: names[counts.argmax()] for entity, counts in rows if counts.any()}
