import doctest
import pickle
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_distsup import serialization
from spacy_distsup.errors import DistsupError
from spacy_distsup.kb import store
from spacy_distsup.kb.schema import KbState
from spacy_distsup.kb.store import KnowledgeBase

FACTS = {
    ("Marie Curie", "birth_place", "Warsaw"),
    ("Marie Curie", "residence", "Warsaw"),
    ("Marie Curie", "spouse", "Pierre Curie"),
    ("Pierre Curie", "birth_place", "Paris"),
}


@pytest.fixture
def kb():
    return KnowledgeBase.from_facts(
        [*sorted(FACTS), ("Pierre Curie", "born", "1859", True)],
        redirects=[("Madame Curie", "Marie Curie")],
    )


def test_looks_up_facts_degrees_and_names(kb):
    assert kb.count_facts_by_relation() == {
        "birth_place": 2,
        "born": 1,
        "residence": 1,
        "spouse": 1,
    }
    assert kb.literal_relations == {"born"}
    assert ("Madame Curie", "spouse", "Pierre Curie") in kb
    assert ("Pierre Curie", "spouse", "Marie Curie") not in kb
    assert ("Nobody", "no_relation", "Warsaw") not in kb
    indices = kb.get_indices(["Marie Curie", "Warsaw", "Nobody"])
    assert kb.get_out_degrees(indices).tolist() == [3, 0, 0]
    assert {kb.get_id(head) for head in kb.get_head_indices()} == {"Marie Curie", "Pierre Curie"}
    assert sorted(id for _, id in kb.iter_names()) == [
        "Marie Curie",
        "Paris",
        "Pierre Curie",
        "Warsaw",
    ]
    assert (kb.get_type("Paris"), kb.get_entity_iri("Paris"), kb.get_relation_iri("born")) == (
        "",
        None,
        None,
    )


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(*map(st.sampled_from, ("abcd", "rst", "defg")))))
def test_array_queries_agree_with_a_set_of_facts(triples):
    facts = {("a", "r", "e")} | {fact for fact in triples if fact[0] != fact[2]}
    kb = KnowledgeBase.from_facts([*triples, ("a", "r", "e")])
    assert sorted(kb) == sorted(facts)
    heads, tails = zip(*((head, tail) for head in "abcdefg?" for tail in "abcdefg?"), strict=True)
    matches = zip(*kb.find_facts_between(kb.get_indices(heads), kb.get_indices(tails)), strict=True)
    assert sorted((heads[row], kb.relations[r], tails[row]) for row, r in matches) == sorted(facts)
    matches = zip(*kb.find_outgoing_facts(kb.get_indices("?abcd")), strict=True)
    assert sorted(("?abcd"[row], kb.relations[r], kb.get_id(t)) for row, r, t in matches) == sorted(
        facts
    )


def test_drop_heads_keeps_names_and_relations(kb):
    reduced = kb.drop_heads(kb.get_indices(["Marie Curie", "Nobody"]))
    assert set(reduced) == {
        ("Pierre Curie", "birth_place", "Paris"),
        ("Pierre Curie", "born", "1859"),
    }
    assert reduced.relations == kb.relations
    assert list(reduced.iter_names()) == list(kb.iter_names())
    assert len(kb.drop_heads([])) == len(kb) == 5
    empty = kb.drop_heads(kb.get_head_indices())
    assert (list(empty), empty.get_head_indices().tolist()) == ([], [])
    assert set(empty.incompleteness().values()) == {1.0}


def test_save_and_pickle_round_trip(kb, tmp_path):
    kb.save(tmp_path / "kb")
    opened = KnowledgeBase.open(tmp_path / "kb")
    assert isinstance(opened.state["pairs"].base, np.memmap)
    assert b"birth_place" not in pickle.dumps(opened)  # workers map the directory
    copies = [pickle.loads(pickle.dumps(item)) for item in (kb, opened, opened.drop_heads([]))]
    for copy in [
        opened,
        KnowledgeBase(serialization.state_from_bytes(serialization.state_to_bytes(kb.state))),
        *copies,
    ]:
        assert list(copy) == list(kb)
        assert list(copy.iter_redirects()) == [("Madame Curie", "Marie Curie")]


def test_incompleteness_within_the_head_type(build_from_file):
    table = (
        "head,relation,tail,head_type\n"
        "A,born,X,Person\nB,born,X,Person\nC,born,X,Person\nD,spouse,A,Person\nX,in,Y,City\n"
    )
    assert build_from_file("kb.csv", table)[0].incompleteness() == {
        "born": 0.25,
        "spouse": 0.75,
        "in": 0.0,
    }


def test_incompleteness_without_types_uses_cooccurring_relation():
    facts = [(person, "born", "X") for person in "ABCD"]
    facts += [("A", "spouse", "B"), ("E", "spouse", "C"), ("X", "in", "Y")]
    fractions = KnowledgeBase.from_facts(facts).incompleteness()
    assert fractions == pytest.approx({"spouse": 3 / 4, "born": 1 / 2, "in": 5 / 6})


def test_store_imports_no_reader():
    code = "import sys, spacy_distsup.kb.store; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"spacy", "babel", "pyoxigraph", "smart_open"} & set(modules)


def test_docstring_example_runs():
    result = doctest.testmod(store)
    assert (result.attempted, result.failed) == (2, 0)


def test_schema_declares_every_saved_key(kb):
    assert kb.state.keys() == KbState.__required_keys__ | KbState.__optional_keys__


@pytest.mark.parametrize("key", sorted(KbState.__required_keys__))
def test_missing_key_error_names_directory_and_key(kb, tmp_path, key):
    state = {name: value for name, value in kb.state.items() if name != key}
    serialization.save_state(state, tmp_path / "facts_kb")
    with pytest.raises(DistsupError, match=f"facts_kb.*damaged.*{key}"):
        KnowledgeBase.open(tmp_path / "facts_kb")
