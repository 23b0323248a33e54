"""An edited copy of a text, with the mapping between its offsets and the original's."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

_MAX_OFFSET = 1 << 62


class Edit(NamedTuple):
    """Replaces the characters from `start` to `end`."""

    start: int
    end: int
    replacement: str = ""


class _EditTable(NamedTuple):
    """The spans of one list of edits before and after it is applied, between two sentinels."""

    old_starts: np.ndarray
    old_ends: np.ndarray
    new_starts: np.ndarray
    new_ends: np.ndarray
    shifts: np.ndarray  # old minus new offset after each edit


@dataclass(frozen=True)
class PlainText:
    """The result of editing a source text. `PlainText(source)` has no edits."""

    text: str
    edit_tables: tuple[_EditTable, ...] = ()

    def apply_edits(self, edits: Sequence[Edit]) -> "PlainText":
        """Return a copy with `edits`, which are sorted, disjoint spans of `self.text`."""
        if not edits:
            return self
        pieces, cursor = [], 0
        for start, end, replacement in edits:
            pieces += [self.text[cursor:start], replacement]
            cursor = end
        rows = [(start, end, len(replacement)) for start, end, replacement in edits]
        starts, ends, lengths = np.array([(-1, -1, 0), *rows, (_MAX_OFFSET, _MAX_OFFSET, 0)]).T
        shifts = np.cumsum(ends - starts - lengths)
        table = _EditTable(starts, ends, ends - shifts - lengths, ends - shifts, shifts)
        return PlainText("".join([*pieces, self.text[cursor:]]), (*self.edit_tables, table))

    def map_from_source(self, offsets: ArrayLike) -> np.ndarray:
        """Return offsets in `text`. A replacement belongs to the first character it replaced."""
        result = np.asarray(offsets, np.int64)
        for table in self.edit_tables:
            previous = table.old_starts.searchsorted(result) - 1
            result = np.maximum(result - table.shifts[previous], table.new_ends[previous])
        return result

    def map_starts_to_source(self, offsets: ArrayLike) -> np.ndarray:
        """Return the source offset of the character at each offset of `text`."""
        result = np.asarray(offsets, np.int64)
        for table in reversed(self.edit_tables):
            following = table.new_ends.searchsorted(result, "right")
            result = np.minimum(result + table.shifts[following - 1], table.old_starts[following])
        return result

    def map_ends_to_source(self, offsets: ArrayLike) -> np.ndarray:
        """Return the source offset just after the character that precedes each offset."""
        result = np.asarray(offsets, np.int64)
        for table in reversed(self.edit_tables):
            previous = table.new_starts.searchsorted(result) - 1
            result = np.maximum(result + table.shifts[previous], table.old_ends[previous])
        return result

    def map_spans_from_source[Span: tuple](self, spans: list[Span]) -> list[Span]:
        """Map (start, end, ...) tuples to `text`, and drop those that were deleted."""
        if not self.edit_tables:
            return spans
        starts, ends = (self.map_from_source([span[side] for span in spans]) for side in (0, 1))
        return [span for span in _replace_offsets(spans, starts, ends) if span[0] < span[1]]

    def map_spans_to_source[Span: tuple](self, spans: list[Span]) -> list[Span]:
        """Map (start, end, ...) tuples to the source text."""
        if not self.edit_tables:
            return spans
        starts = self.map_starts_to_source([span[0] for span in spans])
        ends = self.map_ends_to_source([span[1] for span in spans])
        return list(_replace_offsets(spans, starts, ends))


def _replace_offsets(spans: Iterable[tuple], starts: np.ndarray, ends: np.ndarray) -> Iterable[Any]:
    for span, start, end in zip(spans, starts.tolist(), ends.tolist(), strict=True):
        yield tuple.__new__(type(span), (start, end, *span[2:]))  # also for a named tuple
