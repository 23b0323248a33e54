"""Detection of page revisions that a later revision elsewhere in the sources supersedes."""

import hashlib
import re
from array import array
from collections.abc import Iterable, Iterator
from itertools import chain

from ..sources.article import Article

type RevisionRow = tuple[int, int, int]  # line in the shard, page hash, time as YYYYMMDDhhmmss


def get_revision_rows(articles: Iterable[Article]) -> Iterator[RevisionRow]:
    """Yield a row for each article of a shard that comes from a dated revision."""
    for line, article in enumerate(articles):
        if article.revision:
            page_key, timestamp = article.revision
            digest = hashlib.blake2b(page_key.encode(), digest_size=7).digest()
            digits = re.sub("[^0-9]", "", timestamp)[:14].ljust(14, "0")
            yield line, int.from_bytes(digest), int(digits)


class RevisionIndex:
    """The revision rows of all shards, at 32 bytes per page."""

    def __init__(self) -> None:
        self._values = array("q")

    def add_rows(self, shard_index: int, rows: Iterable[RevisionRow]) -> None:
        """Record the rows of one shard."""
        self._values.extend(chain.from_iterable((shard_index, *row) for row in rows))

    def find_superseded_lines(self) -> dict[int, list[int]]:
        """Return, by shard index, the lines whose page has a strictly later revision."""
        if not self._values:
            return {}
        import numpy as np

        table = np.frombuffer(self._values, np.int64).reshape(-1, 4)
        _, page_indices = np.unique(table[:, 2], return_inverse=True)
        latest_times = np.zeros(len(table), np.int64)
        np.maximum.at(latest_times, page_indices, table[:, 3])
        lines: dict[int, list[int]] = {}
        for shard_index, line in table[table[:, 3] < latest_times[page_indices], :2].tolist():
            lines.setdefault(shard_index, []).append(line)
        return lines
