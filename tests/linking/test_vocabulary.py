"""Names that are added after training, their variants, and abbreviations."""

import sys

import pytest
import spacy

from spacy_distsup.annotations.mentions import get_mentions
from spacy_distsup.errors import DistsupError
from spacy_distsup.kb.build import build_kb
from spacy_distsup.kb.store import KnowledgeBase

AMBIGUOUS_TEXT = "He saw Paris with Helen and Achilles in Lutetia, then Springfield, Missouri."


def test_added_names_are_linked_and_saved(train_linker, get_mention_pairs, tmp_path):
    nlp = train_linker(records=[{"id": "Lutetia", "redirect": "Paris"}])
    before = get_mentions(nlp(AMBIGUOUS_TEXT))
    names = [("Ibrutinib", "D1"), ("Warsaw", "Q270"), ("Ville Lumière", "Lutetia")]
    nlp.get_pipe("distsup_linker").add_names(names)
    nlp.to_disk(tmp_path)
    for pipeline in (nlp, spacy.load(tmp_path)):
        assert get_mention_pairs(pipeline("Take ibrutinib in Warsaw or Ville Lumière.")) == [
            ("ibrutinib", "D1"),
            ("Warsaw", "Q270"),
            ("Ville Lumière", "Paris"),
        ]
        assert get_mentions(pipeline(AMBIGUOUS_TEXT)) == before


def test_add_names_reads_aliases_and_types_of_kb(train_linker, tmp_path):
    rows = "head,relation,tail,head_aliases,head_type\nD1,treats,leukemia,ibrutinib,Drug\n"
    (tmp_path / "kb.csv").write_text(rows)
    nlp = train_linker()
    nlp.get_pipe("distsup_linker").add_names(build_kb([tmp_path / "kb.csv"])[0])
    mentions = get_mentions(nlp("They gave ibrutinib for leukemia."))
    assert [(mention.id, mention.type) for mention in mentions] == [
        ("D1", "Drug"),
        ("leukemia", ""),
    ]


def test_add_names_rejects_invalid_id(nlp):
    with pytest.raises(DistsupError, match=r"got \('aspirin', 17\)"):
        nlp.get_pipe("distsup_linker").add_names([("aspirin", 17)])


def test_adding_training_kb_changes_nothing(train_linker):
    kb = KnowledgeBase.from_facts([("Warsaw", "likes", "music")])
    linker = train_linker(kb=kb).get_pipe("distsup_linker")
    before = linker.to_bytes()
    linker.add_names(kb)
    assert linker.to_bytes() == before


@pytest.mark.parametrize("is_added", [False, True])
def test_matches_case_and_number_variants(train_linker, is_added):
    kb = KnowledgeBase.from_facts(
        [("renal failure", "r", "cardiomyopathy"), ("seizures", "r", "x")]
    )
    nlp = train_linker({}, kb=None if is_added else kb)
    nlp.get_pipe("distsup_linker").add_names(kb if is_added else [])
    mentions = get_mentions(nlp("Renal failure, cardiomyopathies and a seizure."))
    assert [mention.id for mention in mentions] == ["renal failure", "cardiomyopathy", "seizures"]


def test_defined_abbreviation_gets_entity_of_long_form(train_linker, get_mention_pairs):
    nlp = train_linker({}, [("acute renal failure", "unlike", "ARF")])
    assert get_mention_pairs(nlp("They had acute renal failure (ARF), and ARF is rare.")) == [
        ("acute renal failure", "acute renal failure"),
        ("ARF", "acute renal failure"),
        ("ARF", "acute renal failure"),
    ]
    assert get_mention_pairs(nlp("They had acute renal failure (XYZ)."))[1] == ("XYZ", "XYZ")


def test_lemmas_match_inflected_names(train_linker, get_mention_pairs, monkeypatch, tmp_path):
    nlp = train_linker({}, facts=[("Praha", "country", "Česko")], lang="cs")
    nlp.get_pipe("distsup_linker").add_names([("Ostrava", "Q8385")])
    nlp.to_disk(tmp_path)
    assert get_mention_pairs(spacy.load(tmp_path)("Je v Praze a v Ostravě.")) == [
        ("Praze", "Praha"),
        ("Ostravě", "Q8385"),
    ]
    monkeypatch.setitem(sys.modules, "simplemma", None)
    with pytest.raises(DistsupError, match=r"spacy-distsup\[lemmas\]"):
        spacy.load(tmp_path)
    nlp = train_linker({}, facts=[("Praha", "country", "Česko")], lang="cs")
    assert get_mention_pairs(nlp("Je v Praze.")) == [("Praze", "Praze")]
