"""Tries that are larger than one partition."""

import pickle
from unittest.mock import patch

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_distsup import serialization, tries
from spacy_distsup.api import train

TEXTS = st.text("abé\0가😀", min_size=1, max_size=4)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(TEXTS, min_size=4, max_size=30), st.lists(TEXTS, max_size=10))
def test_partitioned_trie_numbers_and_finds_its_keys(keys, queries):
    with patch.object(tries, "MAX_PARTITION_KEYS", 3):
        built = tries.build_trie(keys)
    assert max(map(len, built.partitions)) <= 3
    saved = serialization.state_from_bytes(serialization.state_to_bytes({"trie": built}))["trie"]
    for trie in built, saved, pickle.loads(pickle.dumps(saved)):
        ids = {trie.restore_key(key_id): key_id for key_id in range(len(trie))}
        assert sorted(trie) == sorted(ids) == sorted(set(keys))
        assert dict(trie.iteritems()) == dict(trie) == ids
        for query in queries + keys:
            assert (query in trie, trie.get(query, -1)) == (query in ids, ids.get(query, -1))
            assert trie.prefixes(query) == sorted(filter(query.startswith, ids))
        with pytest.raises(KeyError):
            trie["missing"]


def test_model_with_partitioned_tries_predicts_the_same(
    club_dump, club_model, tmp_path, monkeypatch
):
    expected_nlp = spacy.load(club_model)
    monkeypatch.setattr(tries, "MAX_PARTITION_KEYS", 7)
    nlp = train(club_dump, tmp_path / "model")
    kb = nlp.get_pipe("distsup_subjects").kb
    assert len(kb.state["ids"].partitions) > 1
    assert sorted(kb) == sorted(expected_nlp.get_pipe("distsup_subjects").kb)
    for pipeline in nlp, expected_nlp:
        pipeline.get_pipe("distsup_linker").add_names([("Tumira", "club 1")])
    text = "Tumira is based in Oslo."
    assert nlp(text)._.relations == expected_nlp(text)._.relations != []
