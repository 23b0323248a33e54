"""Compressed mappings from strings to consecutive ids, which are built in bounded memory."""

import heapq
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, chain, groupby, islice
from typing import Any

from marisa_trie import LABEL_ORDER, Trie

MAX_PARTITION_KEYS = 500_000  # building a trie takes about 100 bytes a key, and the result takes 5

type AnyTrie = Trie | PartitionedTrie


def build_trie(keys: Iterable[str]) -> AnyTrie:
    """Return a trie of the distinct `keys`, which is partitioned if there are many."""
    keys = iter(keys)
    first_trie = Trie(islice(keys, MAX_PARTITION_KEYS))
    if not (runs := _build_sorted_tries(keys)):
        return first_trie
    merged = heapq.merge(*runs, *_build_sorted_tries(iter(first_trie)))
    return PartitionedTrie(_build_sorted_tries(key for key, _ in groupby(merged)))


def _build_sorted_tries(keys: Iterator[str]) -> list[Trie]:
    """Split `keys` into tries that each yield their keys in sorted order."""
    batches = (chain([key], islice(keys, MAX_PARTITION_KEYS - 1)) for key in keys)
    return [Trie(batch, order=LABEL_ORDER) for batch in batches]


class PartitionedTrie(Mapping[str, int]):
    """The methods of `Trie` that this package calls, over tries of consecutive key ranges."""

    def __init__(self, partitions: list[Trie]) -> None:
        self.partitions = partitions
        self._bounds = [next(iter(partition)) for partition in partitions[1:]]
        self._offsets = list(accumulate(map(len, partitions), initial=0))

    def __len__(self) -> int:
        return self._offsets[-1]

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(self.partitions)

    def __contains__(self, key: str) -> bool:  # type: ignore[override]
        return key in self.partitions[bisect_right(self._bounds, key)]

    def __getitem__(self, key: str) -> int:
        if (key_id := self.get(key)) is None:
            raise KeyError(key)
        return key_id

    def get(self, key: str, default: Any = None) -> Any:  # type: ignore[override]
        index = bisect_right(self._bounds, key)
        key_id = self.partitions[index].get(key)
        return default if key_id is None else self._offsets[index] + key_id

    def restore_key(self, key_id: int) -> str:
        index = bisect_right(self._offsets, key_id) - 1
        return self.partitions[index].restore_key(key_id - self._offsets[index])

    def iteritems(self) -> Iterator[tuple[str, int]]:
        for offset, partition in zip(self._offsets, self.partitions, strict=False):
            yield from ((key, offset + key_id) for key, key_id in partition.iteritems())

    def prefixes(self, text: str) -> list[str]:
        """Return the non-empty keys that `text` starts with, shortest first."""
        first, last = bisect_right(self._bounds, text[:1]), bisect_right(self._bounds, text)
        return [key for trie in self.partitions[first : last + 1] for key in trie.prefixes(text)]
