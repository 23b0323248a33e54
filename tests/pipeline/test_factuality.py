"""Pairs that a sentence negates, hedges or attributes to someone else are no candidates."""

import numpy as np
import pytest
import spacy
from spacy.tokens import Doc

from spacy_distsup import DistsupError
from spacy_distsup.annotations.clauses import Clauses
from spacy_distsup.annotations.index import TokenMentionIndex
from spacy_distsup.annotations.languages import create_blank_pipeline
from spacy_distsup.annotations.mentions import Mention, set_mentions
from spacy_distsup.corpus.configuration import read_config
from spacy_distsup.corpus.fitting import train_pipeline
from spacy_distsup.relation_models.candidates import find_candidates, get_argument_entities
from spacy_distsup.relation_models.factuality import ScopeCues
from spacy_distsup.salience.segmentation import segment_sentences
from spacy_distsup.salience.words import WordSequence

CLUB = "Kalomi is a rowing club. "


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "[A] was born in [X].", "AX"),
        ("en", "[A] wasn't born in [X], but in [Y].", "AY"),
        ("en", "[A] was never in [X], [Y].", "XY"),
        ("en", "[A] did not only visit [X].", "AX"),
        ("en", "[A] chose [X] rather than [Y].", "AX"),
        ("en", "Instead of [X], [A] chose [Y].", "AY"),
        ("en", "[A] hopes to join [X] and lives in [Y].", "AY"),
        ("en", "It was falsely claimed that [A] joined [X].", ""),
        ("en", "[A] signed for [X], but was rejected.", ""),
        ("en", "[A] did not. [B] joined [X].", "AB AX BX"),
        ("en", "[A] recorded [Never Again] for [X].", "AN AX NX"),
        ("en", "[A] left. Her father was born in [X].", ""),
        ("en", "[A] left. Her father was [B].", "AB"),
        ("en", "[A]'s eldest son [B] studied at [X].", "AB BX"),
        ("en", "[A] left. Her father was born in [X] and died in [Y].", "XY"),
        ("en", "[A] left. Her father, who was a judge, died in [X].", ""),
        ("en", "[A] left. Her father died, and she moved to [X].", "AX"),
        ("en", "[A] left. In [Y] her father died in [X].", "AY"),
        ("en", "[A], whose father died in [X], was born in [Y].", "AY XY"),
        ("en", "[A] never saw [X] and [Y].", "XY"),
        ("en", "[A] died last May in [X].", "AX"),
        ("en", "It was falsely said that not long ago [A] married [B].", ""),
        ("es", "[A] no nació en [X], sino en [Y].", "AY"),
        ("pl", "[A] nie mieszka w [X], lecz w [Y].", "AY"),
        ("el", "Ο [A] δεν γεννήθηκε στη [X], αλλά στη [Y].", "AY"),
        ("ko", "[A]는 [X]에서 태어나지 않았다.", ""),
        ("ko", "[A]는 [X]에서 태어났다.", "AX"),
        ("fi", "[A] ei asu [X].", "AX"),
    ],
)
def test_candidates_are_the_asserted_pairs(make_linked_doc, lang, text, expected):
    index = TokenMentionIndex([make_linked_doc(create_blank_pipeline(lang), text)])
    subjects = index.mention_entity[:1].repeat(len(index.sentence_start))
    continues_list = segment_sentences(WordSequence(index), np.zeros(0)).continues_list
    clauses = Clauses(index, index.sentence_start, subjects, continues_list)
    candidates = find_candidates(index, clauses, False, ScopeCues.load(lang))
    initials = [index.entity_id[entity][0] for entity in get_argument_entities(index)]
    pairs = zip(candidates.heads, candidates.tails, strict=True)
    actual = {"".join(sorted(initials[head] + initials[tail])) for head, tail in pairs}
    assert sorted(actual) == expected.split()


def test_cue_does_not_span_two_docs(make_linked_doc):
    nlp = spacy.blank("en")
    docs = [make_linked_doc(nlp, text) for text in ("It said no", "Evidence shows [A] met [B].")]
    index = TokenMentionIndex(docs)
    clauses = Clauses.from_sentences(index, np.full(2, -1))
    candidates = find_candidates(index, clauses, False, ScopeCues.load("en"))
    assert len(candidates.bags) == 2


def test_default_model_predicts_no_negated_fact(club_model):
    nlp = spacy.load(club_model)
    assert [rel.tail_id for rel in nlp(CLUB + "It is based in Oslo.")._.relations] == ["Oslo"]
    assert nlp(CLUB + "It is not based in Oslo.")._.relations == []


def test_user_cues_are_saved_with_the_model(club_corpus, tmp_path):
    path = tmp_path / "cues.toml"
    path.write_text('preceding = ["Ostensibly"]')
    setting = {"initialize.components.distsup_relations.factuality_cues": str(path)}
    train_pipeline(club_corpus, read_config("default", setting)).to_disk(tmp_path / "model")
    path.unlink()
    nlp = spacy.load(tmp_path / "model")
    assert nlp(CLUB + "It is ostensibly based in Oslo.")._.relations == []
    assert nlp(CLUB + "It is evidently based in Oslo.")._.relations


@pytest.mark.parametrize("content", ['negation = ["nie"]', 'preceding = "nie"', "preceding = ["])
def test_invalid_cue_file_is_named(tmp_path, content):
    (tmp_path / "cues.toml").write_text(content)
    with pytest.raises(DistsupError, match=r"cues\.toml"):
        ScopeCues.load("en", tmp_path / "cues.toml")


def test_parse_extends_a_scope_over_a_parenthesis():
    words = ["A", "never", ",", "sadly", ",", "saw", "X", "because", "she", "loved", "Y"]
    heads = [5, 5, 5, 5, 5, 5, 5, 9, 9, 5, 9]
    deps = [
        "nsubj",
        "neg",
        "punct",
        "advmod",
        "punct",
        "ROOT",
        "dobj",
        "mark",
        "nsubj",
        "advcl",
        "dobj",
    ]

    def get_asserted_tails(**parse):
        doc = Doc(spacy.blank("en").vocab, words, **parse)
        starts = [token.idx for token in doc if token.is_upper]
        set_mentions(doc, [Mention(i, i + 1, doc.text[i], "", "link") for i in starts])
        index = TokenMentionIndex([doc])
        clauses = Clauses.from_sentences(index, np.full(1, -1))
        candidates = find_candidates(index, clauses, False, ScopeCues.load("en"))
        return [index.entity_id[tail] for tail in candidates.bag_tails[candidates.bag_heads == 0]]

    assert get_asserted_tails() == ["X", "Y"]
    assert get_asserted_tails(heads=heads, deps=deps) == ["Y"]
