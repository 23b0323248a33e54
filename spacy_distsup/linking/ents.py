"""Read the upstream components' entities from `doc.ents`, and add the linker's mentions to it."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from spacy.attrs import ENT_ID, ENT_IOB, ENT_KB_ID, ENT_TYPE, IDX, LENGTH
from spacy.tokens import Doc

from ..annotations.mentions import Mention
from ..arrays import expand_ranges

# The `id_` of the entities that the linker adds, which tells them apart when it runs again.
LINKER_ENT_ID = "distsup"
_NIL = "NIL"  # the `kb_id_` that spaCy's EntityLinker sets when it has no candidate
_ATTRIBUTES = [ENT_IOB, ENT_TYPE, ENT_KB_ID, ENT_ID]
_IOB, _TYPE, _KB_ID, _ID = range(4)  # their columns
_INSIDE, _BEGIN = 1, 3


class UpstreamEntity(NamedTuple):
    """An entity that another component set, with character offsets."""

    start: int
    end: int
    label: str
    id: str  # its `kb_id_`, else its `id_`, else ""


class EntityAnnotations:
    """A Doc's entity attributes as an array, without those from an earlier run of the linker."""

    def __init__(self, doc: Doc) -> None:
        self.doc = doc
        self._linker_ent_id = doc.vocab.strings.add(LINKER_ENT_ID)
        array: Any = doc.to_array([*_ATTRIBUTES, IDX, LENGTH])
        self._columns = array[:, :4]
        self._columns[array[:, _ID] == self._linker_ent_id] = 0
        self._starts = array[:, 4].astype(np.int64)
        self._ends = self._starts + array[:, 5].astype(np.int64)
        self._upstream_tokens = self._find_upstream_tokens()

    def get_upstream_entities(self) -> list[UpstreamEntity]:
        """Return the entities that other components set, in text order."""
        entities, strings = [], self.doc.vocab.strings
        for first, last in self._upstream_tokens:
            label, kb_id, ent_id = (strings[key] for key in self._columns[first, _TYPE:].tolist())
            entity = kb_id if kb_id not in ("", _NIL) else ent_id
            entities.append(
                UpstreamEntity(self._starts.item(first), self._ends.item(last), label, entity)
            )
        return entities

    def write_entities(self, mentions: Sequence[Mention], upstream_ids: Sequence[str]) -> None:
        """Set `doc.ents` to the upstream entities and the mentions that overlap none of them.

        Args:
            mentions: Sorted mentions.
            upstream_ids: The `kb_id_` for each upstream entity that has none, or "".
        """
        add_string, columns = self.doc.vocab.strings.add, self._columns
        for (first, last), entity in zip(self._upstream_tokens, upstream_ids, strict=True):
            if entity and not columns[first, _KB_ID]:
                columns[first : last + 1, _KB_ID] = add_string(entity)
        if mentions:
            fields: list[Any] = list(chain.from_iterable(mentions))
            starts, ends, entities, labels, origins = (fields[i::5] for i in range(5))
            firsts, lasts, selected = self._align_spans(np.array(starts), np.array(ends))
            rows = np.empty((len(mentions), 4), dtype=np.uint64)
            rows[:, _IOB], rows[:, _ID] = _INSIDE, self._linker_ent_id
            if "" in labels:
                labels = [
                    label or ("DATE" if origin == "value" else "ENTITY")
                    for label, origin in zip(labels, origins, strict=True)
                ]
            for column, strings in ((_TYPE, labels), (_KB_ID, entities)):
                hashes = {string: add_string(string) for string in dict.fromkeys(strings)}
                rows[:, column] = list(map(hashes.__getitem__, strings))
            span_indices, tokens = expand_ranges(firsts, lasts + 1)
            columns[tokens] = rows[selected[span_indices]]
            columns[firsts, _IOB] = _BEGIN
        self.doc.from_array(_ATTRIBUTES, columns)

    def _find_upstream_tokens(self) -> list[tuple[int, int]]:
        """Return the first and the last token of each upstream entity."""
        iob, has_label = self._columns[:, _IOB], self._columns[:, _TYPE] != 0
        firsts = np.flatnonzero((iob == _BEGIN) & has_label)
        if not len(firsts):
            return []
        breaks = np.flatnonzero(np.append(iob != _INSIDE, True))
        lasts = breaks[np.searchsorted(breaks, firsts, side="right")] - 1
        return list(zip(firsts.tolist(), lasts.tolist(), strict=True))

    def _align_spans(self, starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, ...]:
        """Return the first token, last token and index of each span of whole, unlabeled tokens."""
        firsts = np.searchsorted(self._starts[:-1], starts)
        lasts = np.searchsorted(self._ends[:-1], ends)
        # _BEGIN and _INSIDE are the odd values.
        labeled_counts = np.concatenate([[0], (self._columns[:, _IOB] & 1).cumsum()])
        is_aligned = (self._starts[firsts] == starts) & (self._ends[lasts] == ends)
        rows = np.flatnonzero(is_aligned & (labeled_counts[firsts] == labeled_counts[lasts + 1]))
        max_lasts = np.maximum.accumulate(lasts[rows])
        rows = np.concatenate([rows[:1], rows[1:][firsts[rows[1:]] > max_lasts[:-1]]])
        return firsts[rows], lasts[rows], rows
