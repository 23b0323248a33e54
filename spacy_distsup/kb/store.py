"""The knowledge base: sorted arrays and tries that can be memory-mapped."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import starmap
from pathlib import Path
from typing import Any, Self, cast

import numpy as np
from numpy.typing import ArrayLike

from .. import serialization
from ..arrays import (
    expand_ranges,
    find_all_matches,
    find_run_starts,
    pack_int32_pairs,
    unpack_int32_pairs,
)
from ..database import open_database
from .collector import RecordCollector
from .compile import compile_kb
from .records import FactRecord, RedirectRecord, decode_url_title, fill_iri_template, normalize_id
from .relations import normalize_relation_name
from .schema import KbState
from .summary import BuildSummary

_ITERATION_CHUNK_SIZE = 65536


class KnowledgeBase:
    """A read-only set of (head, relation, tail) facts, with entity names and types.

    Entities and literal values share one range of indices; -1 stands for an unknown ID.

    Attributes:
        state: The saved data, described in `KbState`.
        relations: The sorted relation names. A relation index refers to this list.
        literal_relations: The relations whose tails are mostly dates.
        axioms: For each axiom, its kind and its one or two relations; see `rules.expand_axiom`.

    Example:
        >>> kb = KnowledgeBase.from_facts([("Marie Curie", "birth_place", "Warsaw")])
        >>> ("Marie Curie", "birth_place", "Warsaw") in kb
        True
    """

    def __init__(self, state: Mapping[str, Any]) -> None:
        serialization.validate_keys(state, KbState)
        self.state = cast(KbState, state)
        self.relations = self.state["relations"]
        self.literal_relations = set(self.state["literal_relations"])
        self.axioms = self.state.get("axioms", [])
        self._ids = self.state["ids"]
        self._pairs = self.state["pairs"]
        self._fact_relations = self.state["fact_relations"]
        self._relation_names = self.state["relation_spellings"] | {
            normalize_relation_name(name): name for name in self.relations
        }
        self._directory: Path | None = None

    @classmethod
    def open(cls, directory: Path | str) -> Self:
        """Memory-map a saved KB. Raise `DistsupError` if it is missing or damaged."""
        with serialization.wrap_load_errors(directory):
            kb = cls(serialization.load_state(Path(directory)))
        kb._directory = Path(directory).resolve()
        return kb

    @classmethod
    def from_facts(
        cls, facts: Iterable[tuple], *, redirects: Iterable[tuple[str, str]] = (), **options: Any
    ) -> Self:
        """Build a KB from tuples of strings.

        Args:
            facts: (head, relation, tail) or (head, relation, tail, is_literal) tuples.
            redirects: (source ID, target ID) pairs.
            **options: `keep`, `drop`, `rename` and `require_facts`, as for `build_kb`.
        """
        with open_database("Building the KB") as database:
            collector = RecordCollector(database)
            collector.add_records(starmap(FactRecord, facts))
            collector.add_records(starmap(RedirectRecord, redirects))
            return cls(compile_kb(collector, BuildSummary(), **options))

    def save(self, directory: Path | str) -> None:
        """Write the KB to `directory`, replacing it."""
        serialization.save_state(dict(self.state), Path(directory))

    def __reduce__(self) -> tuple:
        # A worker process maps the same files instead of receiving a copy.
        if self._directory:
            return type(self).open, (self._directory,)
        return type(self), (self.state,)

    def __len__(self) -> int:
        return len(self._pairs)

    def __iter__(self) -> Iterator[tuple[str, str, str]]:
        for start in range(0, len(self), _ITERATION_CHUNK_SIZE):
            chunk = slice(start, start + _ITERATION_CHUNK_SIZE)
            heads, tails = unpack_int32_pairs(self._pairs[chunk])
            facts = np.column_stack([heads, self._fact_relations[chunk], tails])
            for head, relation, tail in facts.tolist():
                yield self.get_id(head), self.relations[relation], self.get_id(tail)

    def __contains__(self, fact: tuple[str, str, str]) -> bool:
        head, relation, tail = fact
        _, relations = self.find_facts_between(self.get_indices([head]), self.get_indices([tail]))
        return any(self.relations[index] == relation for index in relations)

    def get_indices(self, ids: Iterable[str]) -> np.ndarray:
        """Return the index of each entity or value, following redirects; -1 if it is unknown."""
        return np.fromiter(map(self._get_index, ids), np.int64)

    def get_id(self, index: int | np.integer) -> str:
        """Return the ID of the entity or value at `index`."""
        return self._ids.restore_key(int(index))

    def resolve(self, id: str) -> str:
        """Return the ID that `id` redirects to or is the URL form of; otherwise `id` itself."""
        redirect_ids = self.state["redirect_ids"]
        if (source := redirect_ids.get(id)) is not None:
            return redirect_ids.restore_key(int(self.state["redirect_targets"][source]))
        if id not in self._ids:
            for variant in (normalize_id(id), decode_url_title(id)):  # as the readers store IDs
                if variant != id and (variant in self._ids or variant in redirect_ids):
                    return self.resolve(variant)
        return id

    def resolve_relation(self, name: str) -> str:
        """Return the KB's name for a merged or renamed relation; otherwise `name` itself."""
        return self._relation_names.get(normalize_relation_name(name), name)

    def find_facts_between(
        self, heads: ArrayLike, tails: ArrayLike
    ) -> tuple[np.ndarray, np.ndarray]:
        """Find the facts from `heads[row]` to `tails[row]`, for every row.

        Returns:
            The row and the relation index of each fact, both of shape (match_count,).
        """
        # A pair with the index -1 is negative, and so matches nothing.
        rows, facts = find_all_matches(self._pairs, pack_int32_pairs(heads, tails))
        return rows, self._fact_relations[facts]

    def find_outgoing_facts(self, heads: ArrayLike) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Find the facts whose head is `heads[row]`, for every row.

        Returns:
            The row, relation index and tail index of each fact, all of shape (match_count,).
        """
        rows, facts = expand_ranges(*self._find_fact_ranges(heads))
        return rows, self._fact_relations[facts], unpack_int32_pairs(self._pairs[facts])[1]

    def get_out_degrees(self, entities: ArrayLike) -> np.ndarray:
        """Return the number of facts that each entity index is the head of."""
        starts, ends = self._find_fact_ranges(entities)
        return ends - starts

    def count_facts_by_relation(self) -> dict[str, int]:
        """Return the fact count of each relation, in the order of `relations`."""
        counts = np.bincount(self._fact_relations, minlength=len(self.relations))
        return dict(zip(self.relations, counts.tolist(), strict=True))

    def get_head_indices(self) -> np.ndarray:
        """Return the sorted indices of the entities that are the head of a fact."""
        heads, _ = unpack_int32_pairs(self._pairs)
        return heads[find_run_starts(heads)]

    def drop_heads(self, heads: ArrayLike) -> Self:
        """Return a KB without the facts of these head indices. Names and indices are unchanged."""
        keep_mask = np.ones(len(self), bool)
        keep_mask[expand_ranges(*self._find_fact_ranges(heads))[1]] = False
        facts = {"pairs": self._pairs[keep_mask], "fact_relations": self._fact_relations[keep_mask]}
        return type(self)({**self.state, **facts})

    def get_type(self, id: str) -> str:
        """Return the entity's type, or "" if it has none."""
        index = self._get_index(id)
        type_index = self.state["entity_types"][index] if index >= 0 else -1
        return self.state["types"][type_index] if type_index >= 0 else ""

    def iter_names(self) -> Iterator[tuple[str, str]]:
        """Yield (name, ID) for each entity's ID and aliases, including entities with no facts."""
        for index in np.flatnonzero(self.state["is_entity"]):
            yield (id := self.get_id(index)), id
        for index, alias in zip(*unpack_int32_pairs(self.state["entity_aliases"]), strict=True):
            yield self.state["aliases"].restore_key(int(alias)), self.get_id(index)

    def iter_redirects(self) -> Iterator[tuple[str, str]]:
        """Yield (source ID, final target ID) for each redirect."""
        restore_key = self.state["redirect_ids"].restore_key
        for source, target in enumerate(map(int, self.state["redirect_targets"])):
            if source != target:
                yield restore_key(source), restore_key(target)

    def get_entity_iri(self, id: str) -> str | None:
        """Return the entity's IRI in the KB files, or None if it has none."""
        index = self._get_index(id)
        key_id = int(self.state["entity_iris"][index]) if index >= 0 else -1
        if key_id < 0:
            return None
        return fill_iri_template(self.state["iri_forms"].restore_key(key_id), self.get_id(index))

    def get_relation_iri(self, name: str) -> str | None:
        """Return the relation's most common IRI in the KB files, or None if it has none."""
        return self.state["relation_iris"].get(name)

    def incompleteness(self) -> dict[str, float]:
        """Return, by relation, the fraction of eligible entities that lack it (Min et al. 2013).

        The eligible entities are those of the relation's most common head type. If most of its
        heads have no type, they are the heads of the relation that it most often shares a head
        with, or else all heads.
        """
        types = self.state["entity_types"]
        type_sizes = np.bincount(types[types >= 0])
        fact_heads, _ = unpack_int32_pairs(self._pairs)
        distinct_pairs = np.unique(pack_int32_pairs(self._fact_relations, fact_heads))
        relations, heads = unpack_int32_pairs(distinct_pairs)
        relation_starts = np.searchsorted(relations, np.arange(len(self.relations) + 1))
        by_head = np.sort(pack_int32_pairs(heads, relations))
        sorted_heads, relations_by_head = unpack_int32_pairs(by_head)
        head_starts = np.searchsorted(sorted_heads, np.arange(len(self._ids) + 1))
        head_count = int(np.count_nonzero(np.diff(head_starts)))

        fractions = {}
        for index, name in enumerate(self.relations):
            entities = heads[relation_starts[index] : relation_starts[index + 1]]
            entity_types = types[entities][types[entities] >= 0]
            if 2 * len(entity_types) > len(entities):
                overlaps, group_sizes = np.bincount(entity_types), type_sizes
            else:
                _, rows = expand_ranges(head_starts[entities], head_starts[entities + 1])
                cooccurring = relations_by_head[rows]
                overlaps = np.bincount(cooccurring[cooccurring != index])
                group_sizes = np.diff(relation_starts)
            if overlaps.any():
                fractions[name] = float(1 - overlaps.max() / group_sizes[overlaps.argmax()])
            else:
                fractions[name] = float(1 - len(entities) / max(head_count, 1))
        return fractions

    def _get_index(self, id: str) -> int:
        index = self._ids.get(id)
        return self._ids.get(self.resolve(id), -1) if index is None else index

    def _find_fact_ranges(self, heads: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
        lower_keys, upper_keys = pack_int32_pairs(heads, 0), pack_int32_pairs(np.add(heads, 1), 0)
        return self._pairs.searchsorted(lower_keys), self._pairs.searchsorted(upper_keys)
