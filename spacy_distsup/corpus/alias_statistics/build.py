"""Build the linker's state from links, titles, redirects and the KB."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array
from tqdm import tqdm

from ...database import Database, open_database
from ...kb.collector import Interner
from ...kb.store import KnowledgeBase
from ...linking.inflection import has_lemmatizer
from ...linking.state import MAX_CANDIDATES, LinkerState, build_alias_tables, build_word_tables
from ...linking.word_flags import TAKES_COMPLEMENT
from ...parallel import WorkerPool
from ...serialization import State
from ...sources.article import Article
from ...tries import AnyTrie
from .candidates import find_regions, number_entities, select_aliases, sum_candidate_weights
from .names import collect_shard_names, store_names
from .tagger_supervision import build_tagger
from .word_statistics import compute_word_flags, count_places_without_region, find_complement_heads

SAMPLE_BYTES = 24 << 20  # of the shards, for the word statistics
TAGGER_SAMPLE_BYTES = 3 << 20
MAX_NEIGHBORS = 16
NEIGHBOR_WINDOW = 8  # links on either side


def build_alias_index(
    shards: Sequence[Path],
    kb: KnowledgeBase,
    lang: str,
    workers: WorkerPool,
    *,
    skip: Callable[[Article], bool] | None = None,
) -> State:
    """Return a `LinkerState`.

    Args:
        skip: Returns true for an article that nothing may be learned from.
    """
    corpus_bytes = max(1, sum(path.stat().st_size for path in shards))
    sample_rate = min(1.0, SAMPLE_BYTES / corpus_bytes)
    collect_names = partial(
        collect_shard_names,
        lang=lang,
        sample_rate=sample_rate,
        tagger_sample_rate=TAGGER_SAMPLE_BYTES / corpus_bytes,
        skip=skip,
    )
    results = workers.map(collect_names, shards)
    with open_database("Building the alias index") as database:
        progress = tqdm(results, "Collecting names", len(shards), leave=False, disable=None)
        sample, tagger_sample = store_names(database, progress, kb)
        state = _build_state(database, kb, lang, sample, sample_rate)
    if tagger := build_tagger(tagger_sample, state, kb):
        state["tagger"] = tagger
    return dict(state)


def _build_state(
    database: Database, kb: KnowledgeBase, lang: str, sample: list[Article], sample_rate: float
) -> LinkerState:
    flags, rare_words = compute_word_flags(sample, lang)

    def get_flags(word: str) -> int:
        return 0 if word.isupper() else flags.get(word.lower(), 0)

    has_links = database.fetch_value("SELECT count(*) > 0 FROM links")
    entities = number_entities(database)
    regions = find_regions(database, entities)
    sum_candidate_weights(database, regions, has_links, lang, get_flags)
    selected_names = select_aliases(database, entities, sample, sample_rate, lang, get_flags)
    aliases = database.create_key_table("aliases", selected_names)
    for word in find_complement_heads(aliases, lang):
        flags[word] = flags.get(word, 0) | TAKES_COMPLEMENT
    database.execute("""
        CREATE TABLE weights AS
        SELECT key_id AS row, target, weight FROM candidates JOIN aliases ON key = name
    """)
    _keep_top_entries(database, "weights", MAX_CANDIDATES)
    _count_neighbors(database)
    _keep_top_entries(database, "neighbors", MAX_NEIGHBORS)
    use_lemmas, shape = has_lemmatizer(lang), (len(aliases), len(entities))
    alias_tables = build_alias_tables(
        aliases, _fetch_matrix(database, "weights", shape), lang, use_lemmas
    )
    neighbors = _fetch_matrix(database, "neighbors", (len(entities), len(entities)))
    type_names, types = _get_types(entities, kb)
    bare_place_counts = count_places_without_region(sample)
    return {
        "lang": lang,
        "has_links": has_links,
        "finds_dates": bool(kb.literal_relations),
        "uses_lemmas": use_lemmas,
        "entities": entities,
        "targets": database.fetch_columns("SELECT target FROM entities ORDER BY key_id")[0],
        "type_names": type_names,
        "types": types,
        "neighbour_starts": neighbors.indptr,
        "neighbours": neighbors.indices,
        "regions": [
            (name, place_count * sample_rate > bare_place_counts[name])
            for name, place_count in regions.items()
        ],
        **alias_tables,
        **build_word_tables({word: flags[word] for word in flags if word not in rare_words}),
    }


def _count_neighbors(database: Database) -> None:
    """Create the table `neighbors`: the entities linked near each one with an ambiguous alias.

    A frequent entity gets less weight.
    """
    database.execute(f"""
        CREATE OR REPLACE TABLE links AS
        SELECT article, position, target FROM links JOIN entities USING (entity);
        CREATE TABLE frequencies AS
        SELECT target, count(*) AS frequency FROM links GROUP BY target HAVING frequency > 1;
        CREATE TABLE centers AS FROM links WHERE target IN (
            SELECT target FROM weights
            WHERE row IN (SELECT row FROM weights GROUP BY row HAVING count(*) > 1)
        );
        CREATE TABLE neighbors AS
        SELECT row, target, count * frequency ** -0.3 AS weight FROM (
            SELECT centers.target AS row, links.target, count(*) AS count
            FROM centers, range(-{NEIGHBOR_WINDOW}, {NEIGHBOR_WINDOW + 1}) AS steps(step), links
            WHERE links.article = centers.article AND links.position = centers.position + step
                AND links.target != centers.target
            GROUP BY ALL
        ) JOIN frequencies USING (target);
    """)


def _keep_top_entries(database: Database, table: str, count: int) -> None:
    """Keep the `count` largest weights of each row, in descending order."""
    database.execute(f"""
        CREATE OR REPLACE TABLE {table} AS FROM {table}
        QUALIFY row_number() OVER (PARTITION BY row ORDER BY weight DESC, target) <= {count}
        ORDER BY row, weight DESC, target
    """)


def _fetch_matrix(database: Database, table: str, shape: tuple[int, int]) -> csr_array:
    """Return a table that `_keep_top_entries` has sorted, with the same order within each row."""
    rows, targets, weights = database.fetch_columns(
        f"SELECT row, target, weight::FLOAT FROM {table}"
    )
    starts = rows.searchsorted(np.arange(shape[0] + 1, dtype=np.int32)).astype(np.int32)
    return csr_array((weights, targets, starts), shape)


def _get_types(entities: AnyTrie, kb: KnowledgeBase) -> tuple[list[str], np.ndarray]:
    """Return the type names, and each entity's index into them."""
    indices = Interner[str]()
    ids = map(entities.restore_key, range(len(entities)))
    types = np.fromiter((indices[kb.get_type(id)] for id in ids), np.int32, len(entities))
    return list(indices), types.astype(np.min_scalar_type(len(indices)))
