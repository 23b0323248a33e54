"""A list whose items are in a temporary file, for training data that would not fit in memory."""

import copy
import io
import pickle
import tempfile
import weakref
from collections.abc import Iterable, Sequence
from typing import Any, Self, overload

from ..errors import DistsupError

MAX_MEMORY_BYTES = 2**25  # smaller contents are never written to disk


class SpooledList[Item](Sequence[Item]):
    """An append-only list. Each access returns a new copy, so changes to an item are not kept.

    Only this object reads the file, and only from one thread at a time.
    """

    def __init__(self, items: Iterable[Item] = ()) -> None:
        self._storage = _Storage()
        self._offsets: list[int] = []
        for item in items:
            self.append(item)

    def append(self, item: Item) -> None:
        """Store a copy of `item`."""
        self._offsets.append(self._storage.write_item(item))

    def __len__(self) -> int:
        return len(self._offsets)

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> Self: ...
    def __getitem__(self, index: int | slice) -> Item | Self:
        if not isinstance(index, slice):
            return self._storage.read_item(self._offsets[index])
        view = copy.copy(self)
        view._offsets = self._offsets[index]
        return view


class _Storage:
    """Pickles in one file."""

    def __init__(self) -> None:
        self.file = tempfile.SpooledTemporaryFile(MAX_MEMORY_BYTES)  # noqa: SIM115
        weakref.finalize(self, self.file.close)

    def write_item(self, item: Any) -> int:
        try:
            offset = self.file.seek(0, io.SEEK_END)
            pickle.dump(item, self.file, pickle.HIGHEST_PROTOCOL)
            self.file.flush()
        except OSError as error:
            raise DistsupError(
                f"Cannot write training data to {tempfile.gettempdir()} ({error}). "
                "Set TMPDIR to a directory with more free space."
            ) from error
        return offset

    def read_item(self, offset: int) -> Any:
        self.file.seek(offset)
        return pickle.load(self.file)
