"""The saved format of a KB."""

from typing import NotRequired, TypedDict

import numpy as np

from ..tries import AnyTrie


class KbState(TypedDict):
    """The saved keys of a `KnowledgeBase`. Renaming one requires a format migration.

    A node is an entity or a literal value, and its index is its key ID in `ids`. A packed pair
    is two int32 values in one int64, as made by `arrays.pack_int32_pairs`.

    Attributes:
        ids: The ID of each node.
        is_entity: Shape (node_count,). False for a node that occurs only as a literal value.
        pairs: Shape (fact_count,). The sorted packed (head index, tail index) pairs.
        fact_relations: Shape (fact_count,). The index into `relations` of each pair.
        relations: The sorted relation names.
        literal_relations: The relations whose tails are mostly literal values.
        relation_spellings: The relation name for each normalized name or code in the sources.
        relation_iris: The most common IRI of each relation that has one.
        axioms: Sorted lists of an axiom's kind and its one or two relation names.
        aliases: The alias strings.
        entity_aliases: The sorted packed (node index, key ID in `aliases`) pairs.
        types: The type names.
        entity_types: Shape (node_count,). The index into `types`, or -1.
        iri_forms: IRI templates, in which `records.ID_PLACEHOLDER` stands for the node's ID.
        entity_iris: Shape (node_count,). The key ID in `iri_forms`, or -1.
        redirect_ids: The sources and final targets of redirects.
        redirect_targets: For each key ID in `redirect_ids`, that of its final target.
    """

    ids: AnyTrie
    is_entity: np.ndarray
    pairs: np.ndarray
    fact_relations: np.ndarray
    relations: list[str]
    literal_relations: list[str]
    relation_spellings: dict[str, str]
    relation_iris: dict[str, str]
    axioms: NotRequired[list[list[str]]]
    aliases: AnyTrie
    entity_aliases: np.ndarray
    types: list[str]
    entity_types: np.ndarray
    iri_forms: AnyTrie
    entity_iris: np.ndarray
    redirect_ids: AnyTrie
    redirect_targets: np.ndarray
