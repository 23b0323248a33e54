"""Add names to a trained linker's state."""

from collections import defaultdict
from collections.abc import Callable, Iterable

import numpy as np
from scipy.sparse import csr_array

from ..arrays import expand_ranges, rank_within_runs
from ..errors import DistsupError
from ..tries import AnyTrie, build_trie
from .alias_index import AliasIndex
from .name_patterns import strip_parenthetical
from .name_variants import DERIVED_NAME_WEIGHT, derive_variants
from .state import (
    MAX_CANDIDATES,
    LinkerState,
    build_alias_tables,
    is_valid_alias,
)
from .word_flags import STOP_WORD


def extend_state(
    index: AliasIndex, names: Iterable[tuple[str, str]], get_type: Callable[[str], str]
) -> LinkerState:
    """Return the state of `index` with more aliases and entities.

    A name of a new entity outweighs the entities that the name had. A name of a known entity
    counts as one link, as in training.

    Args:
        names: (name, entity id) pairs.
        get_type: Returns the type of a new entity, or "".
    """
    state, known = index.state, index.state["entities"]
    new_entities: set[str] = set()
    additions: dict[tuple[str, str], float] = defaultdict(float)
    for name, entity in names:
        if not (isinstance(name, str) and isinstance(entity, str) and entity):
            raise DistsupError(
                f"names must hold (name, id) pairs of strings with a non-empty id, "
                f"got {(name, entity)!r}."
            )
        name, is_new = " ".join(name.split()), entity not in known
        if is_new:
            new_entities.add(entity)
        elif name == entity:
            continue  # training has decided whether it is an alias
        entity = index.get_redirect_target(entity)
        variants = [strip_parenthetical(name), *derive_variants(name, index.lang, index.get_flags)]
        for alias, weight in (dict.fromkeys(variants, DERIVED_NAME_WEIGHT) | {name: 1.0}).items():
            if not is_valid_alias(alias) or index.get_flags(alias) & STOP_WORD:
                continue
            if alias in index.aliases and (candidates := index.get_surface_form(alias).candidates):
                if entity in candidates.entities:
                    continue
                if is_new and alias == name:
                    weight += 2 * np.exp(candidates.log_priors[0])
            additions[alias, entity] = max(additions[alias, entity], weight)
    if not (additions or new_entities):
        return state
    state, entity_rows = _add_entities(state, sorted(new_entities), get_type)
    return _add_aliases(state, entity_rows, additions)


def _add_entities(
    state: LinkerState, entities: list[str], get_type: Callable[[str], str]
) -> tuple[LinkerState, np.ndarray]:
    """Return the state with more entities, and the new number of each former entity."""
    trie, rows = _extend_trie(state["entities"], entities)
    order, old_count = np.argsort(rows), len(state["entities"])
    types = list(map(get_type, entities))
    type_names = list(dict.fromkeys([*state["type_names"], *types]))
    type_indices = np.array(list(map(type_names.index, types)), np.int32)
    starts = np.pad(state["neighbour_starts"], (0, len(entities)), "edge")
    _, neighbors = expand_ranges(starts[:-1][order], starts[1:][order])
    state = state.copy()
    state["entities"], state["type_names"] = trie, type_names
    state["targets"] = np.concatenate([rows[state["targets"]], rows[old_count:]])[order]
    state["types"] = np.concatenate([state["types"], type_indices])[order]
    state["neighbour_starts"] = np.append(0, np.diff(starts)[order].cumsum())
    state["neighbours"] = rows[state["neighbours"][neighbors]]
    return state, rows


def _add_aliases(
    state: LinkerState, entity_rows: np.ndarray, additions: dict[tuple[str, str], float]
) -> LinkerState:
    """Return the state with more (alias, entity) weights. `entity_rows` renumbers the former."""
    trie, alias_rows = _extend_trie(state["aliases"], [alias for alias, _ in additions])
    old_count = len(state["aliases"])
    rows = np.append(
        alias_rows[:old_count].repeat(np.diff(state["sense_starts"])), alias_rows[old_count:]
    )
    added_columns = np.array([state["entities"][entity] for _, entity in additions], np.int32)
    columns = np.append(entity_rows[state["senses"]], added_columns)
    weights = np.append(state["sense_weights"], np.fromiter(additions.values(), np.float32))
    matrix = csr_array((weights, (rows, columns)), shape=(len(trie), len(state["entities"])))
    top_weights = _select_top_entries(matrix, MAX_CANDIDATES)
    tables = build_alias_tables(trie, top_weights, state["lang"], state.get("uses_lemmas", False))
    return {**state, **tables}


def _extend_trie(trie: AnyTrie, keys: list[str]) -> tuple[AnyTrie, np.ndarray]:
    """Return a trie with more keys, and the ids in it of the former keys and then of `keys`."""
    keys = [*map(trie.restore_key, range(len(trie))), *keys]
    extended = build_trie(keys)
    return extended, np.fromiter(map(extended.__getitem__, keys), np.int32, len(keys))


def _select_top_entries(matrix: csr_array, count: int) -> csr_array:
    """Return the `count` largest entries of each row, stored in descending order."""
    sizes = np.diff(matrix.indptr)
    rows = np.repeat(np.arange(len(sizes)), sizes)
    order = np.lexsort((matrix.indices, -matrix.data, rows))
    selected = order[rank_within_runs(rows) < count]
    starts = np.concatenate([[0], np.minimum(sizes, count).cumsum()]).astype(np.int32)
    columns = matrix.indices[selected].astype(np.int32)
    return csr_array((matrix.data[selected], columns, starts), shape=matrix.shape)
