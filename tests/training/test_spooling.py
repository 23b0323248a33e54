"""`SpooledList` in memory and on disk."""

import tempfile
import tracemalloc

import numpy as np
import pytest

from spacy_distsup.errors import DistsupError
from spacy_distsup.relation_models.spooling import MAX_MEMORY_BYTES, SpooledList


def test_supports_indices_slices_and_appending_after_a_read():
    items = SpooledList("abc")
    assert items[0] == "a"
    items.append("d")
    assert (list(items), items[-1], list(items[1::2])) == (list("abcd"), "d", list("bd"))


def test_large_contents_are_not_held_in_memory():
    item_size = MAX_MEMORY_BYTES // 8
    tracemalloc.start()
    try:
        items = SpooledList(np.full(item_size, value, np.uint8) for value in range(10))
        allocated_bytes, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert allocated_bytes < item_size
    assert [item[-1] for item in items] == list(range(10))


def test_unwritable_temporary_directory_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    with pytest.raises(DistsupError, match=r"missing.*Set TMPDIR"):
        SpooledList([bytes(MAX_MEMORY_BYTES + 1)])
