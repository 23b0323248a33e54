"""Compile collected records into the arrays and tries of a KB."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from ..arrays import pack_int32_pairs
from ..database import Database
from ..errors import DistsupError
from ..serialization import State
from ..tries import build_trie
from .collector import RecordCollector
from .records import AxiomRecord
from .redirects import resolve_redirects
from .relations import (
    RelationVariant,
    get_most_common,
    normalize_relation_name,
    select_relation_names,
)
from .summary import BuildSummary


def compile_kb(
    collector: RecordCollector,
    summary: BuildSummary,
    *,
    keep: Sequence[str] = (),
    drop: Sequence[str] = (),
    rename: Mapping[str, str] | None = None,
    require_facts: bool = True,
) -> State:
    """Return the state of a KB, with the keys of `KbState`.

    Args:
        collector: The records. Its tables are modified.
        summary: Receives the counts.
        keep, drop, rename, require_facts: See `build_kb`.
    """
    if require_facts and not collector.relation_variants:
        origin = ", ".join(str(file.path) for file in summary.files) or "the corpus"
        message = (
            f"The KB is empty: there are no facts in {origin}. "
            "Give --kb a table of head, relation and tail, DBpedia facts or a Wikidata dump."
        )
        raise DistsupError("\n".join([message, *summary.format_notes()]))
    database = collector.database
    summary.qualified_ids = collector.assign_final_ids()
    resolve_redirects(database)
    if database.fetch_value("SELECT count(*) FROM targets"):
        collector.replace_ids("targets")
    state = _compile_relations(collector, keep, drop, rename or {}, summary)
    state |= _compile_nodes(database)
    state |= _compile_facts(database, state["relations"], summary)
    if require_facts and not summary.fact_count:
        raise DistsupError("The KB is empty: every fact is a self-loop or has a dropped relation.")
    summary.entity_count = int(state["is_entity"].sum())
    summary.relation_count = len(state["relations"])
    return (
        state
        | _compile_aliases(database)
        | _compile_types(database, len(state["ids"]))
        | _compile_iris(database, len(state["ids"]))
        | _compile_redirects(database)
    )


def _compile_relations(
    collector: RecordCollector,
    keep: Sequence[str],
    drop: Sequence[str],
    rename: Mapping[str, str],
    summary: BuildSummary,
) -> State:
    """Return the relation keys of the state, and create the table `variants` of the kept ones."""
    database = collector.database
    fact_counts = database.iter_values(
        "SELECT count(*) FROM facts GROUP BY variant ORDER BY variant"
    )
    variants = [
        RelationVariant(collector.relation_labels.get(code, code), code, iri, fact_count)
        for (code, iri), fact_count in zip(collector.relation_variants, fact_counts, strict=True)
    ]
    names = select_relation_names(variants, keep, drop, rename)
    iri_counts: dict[str, Counter[str]] = defaultdict(Counter)
    spellings = defaultdict(set)
    names_by_key: dict[str, str] = {}
    for variant, name in zip(variants, names, strict=True):
        if name is not None:
            spellings[name].add(variant.name)
            for source_name in (variant.code, variant.name):
                names_by_key[normalize_relation_name(source_name)] = name
            if variant.iri:
                iri_counts[name][variant.iri] += variant.fact_count
    relations = sorted(spellings)
    summary.merged_relations = {
        name: sorted(spellings[name] - {name}) for name in relations if len(spellings[name]) > 1
    }
    state = {
        "relations": relations,
        "relation_spellings": dict(sorted(names_by_key.items())),
        "relation_iris": {name: get_most_common(iri_counts[name]) for name in sorted(iri_counts)},
        "axioms": _compile_axioms(collector.axioms, variants, names),
    }
    summary.axiom_count = len(state["axioms"])
    indices = {name: index for index, name in enumerate(relations)}
    database.execute("CREATE TABLE variants (variant INTEGER, relation INTEGER)")
    database.insert_rows(
        "variants", ((index, indices[name]) for index, name in enumerate(names) if name is not None)
    )
    return state


def _compile_axioms(
    axioms: Sequence[AxiomRecord], variants: Sequence[RelationVariant], names: Sequence[str | None]
) -> list[list[str]]:
    """Return the axioms among the KB's relations. `names` has each variant's name, or None."""
    # A relation matches by its IRI, so that another ontology's property of that name does not.
    by_iri: dict[str, str | None] = {}
    by_name: dict[str, str | None] = {}
    for variant, name in zip(variants, names, strict=True):
        if variant.iri:
            by_iri[variant.iri] = name
        else:
            by_name[normalize_relation_name(variant.code)] = name
    compiled = set()
    for kind, relations in axioms:
        found = [
            by_iri.get(iri) or by_name.get(normalize_relation_name(name)) or ""
            for name, iri in relations
        ]
        if all(found) and not (kind == "implies" and found[0] == found[1]):
            compiled.add((kind, *found))
    return list(map(list, sorted(compiled)))


def _compile_nodes(database: Database) -> State:
    """Number the entities and literal values, in the table `nodes`."""
    database.execute("""
        CREATE TABLE ids AS SELECT id, bool_or(is_entity) AS is_entity FROM (
            SELECT head AS id, true AS is_entity FROM facts
            UNION ALL SELECT tail, NOT is_literal FROM facts
            UNION ALL SELECT id, true FROM types
            UNION ALL SELECT id, true FROM aliases
        ) GROUP BY id
    """)
    ids = database.create_key_table("nodes", database.iter_values("SELECT id FROM ids"))
    is_entity = np.ones(len(ids), bool)
    literals = database.iter_values("SELECT id FROM ids WHERE NOT is_entity")
    is_entity[[ids[literal] for literal in literals]] = False
    return {"ids": ids, "is_entity": is_entity}


def _compile_facts(database: Database, relations: list[str], summary: BuildSummary) -> State:
    """Sort and deduplicate the facts, and find the relations with mostly literal tails."""
    database.execute("""
        CREATE OR REPLACE TABLE facts AS
        SELECT heads.key_id AS head, tails.key_id AS tail, relation, is_literal
        FROM facts JOIN variants USING (variant)
            JOIN nodes AS heads ON heads.key = head JOIN nodes AS tails ON tails.key = tail
    """)
    query = "DELETE FROM facts WHERE head = tail AND NOT is_literal"
    summary.self_loop_count = database.fetch_value(query)
    heads, tails, fact_relations = database.fetch_columns(
        "SELECT DISTINCT head, tail, relation FROM facts ORDER BY ALL"
    )
    summary.fact_count = len(heads)
    summary.duplicate_count = database.fetch_value("SELECT count(*) FROM facts") - len(heads)
    literal_relations, entity_counts = database.fetch_columns("""
        SELECT relation, count(*) FILTER (NOT is_literal) AS entity_count FROM facts
        GROUP BY relation HAVING count(*) > 2 * entity_count ORDER BY relation
    """)
    summary.non_date_count = int(entity_counts.sum())
    return {
        "pairs": pack_int32_pairs(heads, tails),
        "fact_relations": fact_relations,
        "literal_relations": [relations[index] for index in literal_relations],
    }


def _compile_aliases(database: Database) -> State:
    """Store the aliases that differ from their entity's ID."""
    database.execute("DELETE FROM aliases WHERE NOT is_alias OR name = id")
    trie = database.create_key_table(
        "names", database.iter_values("SELECT DISTINCT name FROM aliases")
    )
    entities, names = database.fetch_columns("""
        SELECT DISTINCT nodes.key_id AS entity, names.key_id AS alias
        FROM aliases JOIN nodes ON nodes.key = id JOIN names ON names.key = name ORDER BY ALL
    """)
    return {"aliases": trie, "entity_aliases": pack_int32_pairs(entities, names)}


def _compile_types(database: Database, node_count: int) -> State:
    """Keep each entity's most frequent type in the KB, which is its most general one."""
    # DBpedia also types people as Species, which is more frequent and less informative.
    database.execute("""
        CREATE TABLE type_ranks AS
        SELECT type, row_number() OVER (ORDER BY type != 'Person', count(*) DESC, type) - 1 AS rank
        FROM types GROUP BY type
    """)
    entities, ranks = database.fetch_columns("""
        SELECT key_id, min(rank) FROM types JOIN type_ranks USING (type) JOIN nodes ON key = id
        GROUP BY key_id
    """)
    entity_types = np.full(node_count, -1, np.int32)
    entity_types[entities] = ranks
    names = list(database.iter_values("SELECT type FROM type_ranks ORDER BY rank"))
    return {"types": names, "entity_types": entity_types}


def _compile_iris(database: Database, node_count: int) -> State:
    """Keep each entity's first IRI, or else that of an ID that redirects to it."""
    database.execute("""
        CREATE TABLE node_iris AS
        SELECT key_id AS node, if(target IS NULL, template, iri) AS form
        FROM iris LEFT JOIN targets USING (id) JOIN nodes ON key = coalesce(target, id)
        QUALIFY row_number() OVER (PARTITION BY key_id ORDER BY target IS NOT NULL, position) = 1
    """)
    trie = database.create_key_table(
        "forms", database.iter_values("SELECT DISTINCT form FROM node_iris")
    )
    nodes, forms = database.fetch_columns(
        "SELECT node, key_id FROM node_iris JOIN forms ON key = form"
    )
    entity_iris = np.full(node_count, -1, np.int32)
    entity_iris[nodes] = forms
    return {"iri_forms": trie, "entity_iris": entity_iris}


def _compile_redirects(database: Database) -> State:
    trie = build_trie(
        database.iter_values("SELECT id FROM targets UNION SELECT target FROM targets")
    )
    targets = np.arange(len(trie), dtype=np.int32)
    for source, target in database.iter_rows("FROM targets"):
        targets[trie[source]] = trie[target]
    return {"redirect_ids": trie, "redirect_targets": targets}
