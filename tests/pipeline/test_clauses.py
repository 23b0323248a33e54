"""A name is paired with the subject of its own clause."""

from functools import cache

import pytest
import spacy
from spacy.tokens import Doc

from spacy_distsup.annotations.index import TokenMentionIndex
from spacy_distsup.annotations.languages import create_blank_pipeline
from spacy_distsup.annotations.subjects import KEY, build_subject_records, get_subject
from spacy_distsup.annotations.user_data import set_user_data
from spacy_distsup.relation_models.batch import DocumentBatch
from spacy_distsup.salience.antecedents import Antecedents

# Invented verbs, so that predicates can only come from this training text.
TRAINING_TEXT = "[Ada] glimmed in [Rome] in May. [Bo] florped at [Pisa] in June. " * 2


@pytest.fixture(scope="module")
def annotate(make_linked_doc):
    strategy, get_pipeline = Antecedents(), cache(create_blank_pipeline)
    strategy.fit([TokenMentionIndex([make_linked_doc(spacy.blank("en"), TRAINING_TEXT)])], None)

    def annotate_text(text, title="", lang="en"):
        doc = make_linked_doc(get_pipeline(lang), text, title)
        index = TokenMentionIndex([doc])
        set_user_data(doc, KEY, build_subject_records(index, strategy.find_clauses(index, None))[0])
        return doc

    return annotate_text


def get_pairs(doc):
    """Return the candidate pairs of a person (A to C) and a place (X to Z)."""
    batch = DocumentBatch([doc])
    candidates, ids = batch.find_candidates(across_sentences=False), batch.index.entity_id
    pairs = zip(candidates.bag_heads, candidates.bag_tails, strict=True)
    return " ".join(sorted(ids[h] + ids[t] for h, t in pairs if ids[h] < "D" and ids[t] > "W"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[A] glimmed in [X], and [B] glimmed in [Y].", "AX BY"),
        ("[A] glimmed in [X] while [B] florped at [Y].", "AX BY"),
        ("Although [A] glimmed in [X], [B] florped at [Y].", "AX BY"),
        ("[A] glimmed in [X]; [B] and [C] glimmed in [Y].", "AX BY CY"),
        ("[A] glimmed [B], who florped at [X].", "BX"),
        ("[A], who glimmed in [X], florped [B], who glimmed in [Y].", "AX BY"),
        ("[A] met [B], who glimmed in [X], glimmed in [Y].", "AY BX"),
        ("[A] glimmed in [X] and florped at [Y].", "AX AY"),
        ("[A] glimmed in [X] and [B] in [Y].", "AX BY"),
        ("[A] glimmed in [X], [B] in [Y], and [C] in [Z].", "AX BY CZ"),
        ("[A] and [B] glimmed in [X].", "AX BX"),
        ("[A] and [B] glimmed in [X] and florped at [Y].", "AX AY BX BY"),
        ("[A] glimmed in [X] and [Y] in May.", "AX AY"),
        ("[A] and [B] glimmed in [X] and [Y], respectively.", "AX BY"),
        ("[A], [B] and [C] glimmed in [X], [Y] and [Z] respectively.", "AX BY CZ"),
        ("[A] and [B] glimmed in [X] and [Y].", "AX AY BX BY"),
        ("After she glimmed in [X], [A] florped.", "AX"),
    ],
)
def test_candidates_stay_in_their_clause(annotate, text, expected):
    assert get_pairs(annotate(text)) == expected


def test_korean_clause_starts_at_a_particle_after_a_connective(annotate):
    doc = annotate("[A]는 [X]에서 태어났고, [B]는 [Y]에서 태어났다.", lang="ko")
    assert get_pairs(doc) == "AX BY"


def test_subject_of_a_page_is_a_candidate_except_in_a_relative_clause(annotate):
    assert get_pairs(annotate("[A] glimmed. [B] florped at [X].", title="A")) == "AX BX"
    assert get_pairs(annotate("[A] glimmed [B], who florped at [X].", title="A")) == "BX"


def test_span_has_the_subject_of_its_clause(annotate):
    doc = annotate("[A] glimmed in [X], and [B] glimmed in [Y].")
    assert [get_subject(doc[i : i + 1]) for i in (0, 3, len(doc) - 2)] == ["A", "A", "B"]


def test_clauses_survive_merging_and_serialization(annotate):
    docs = [
        annotate("[C] glimmed in [Z].\n\n"),
        annotate("[A] and [B] glimmed in [X] and [Y], respectively."),
    ]
    merged = Doc.from_docs(docs)
    assert get_pairs(Doc(merged.vocab).from_bytes(merged.to_bytes())) == "AX BY CZ"


@pytest.mark.parametrize("text", ["[A]", " [A] ,", ", who [A] and", "[A] , who", "\n\n[A] and\n\n"])
def test_fragment_has_no_pair(annotate, text):
    assert get_pairs(annotate(text)) == ""
