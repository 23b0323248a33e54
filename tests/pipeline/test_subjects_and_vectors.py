import os
import subprocess
import sys

import numpy as np
import pytest
import spacy
from spacy.training import Example

from spacy_distsup.errors import DistsupError
from spacy_distsup.kb.store import KnowledgeBase
from spacy_distsup.relation_models.batch import DocumentBatch
from spacy_distsup.relation_models.candidates import CandidateType
from spacy_distsup.relation_models.features.vectors import gather_pair_vectors

# The case of Kim and Choi's Figure 1, whose second sentence has no subject.
DODGERS = "Los Angeles Dodgers"
PARAGRAPH = (
    "[Los Angeles Dodgers] is a [baseball] team of [Los Angeles], [California], [USA]. "
    "Plays in the [National League West] of [Major League Baseball]."
)
FACTS = [
    (DODGERS, "sport", "baseball"),
    (DODGERS, "city", "Los Angeles"),
    (DODGERS, "country", "USA"),
    (DODGERS, "affiliations", "National League West"),
    (DODGERS, "league", "Major League Baseball"),
    ("Los Angeles", "state", "California"),
    ("California", "largest_city", "Los Angeles"),
    ("California", "country", "USA"),
]
# The same facts, reworded so that the strategies disagree.
REWORDED = (
    "In [California], [Los Angeles] cheers [Los Angeles Dodgers], and [Los Angeles] loves "
    "[baseball]. Plays in the [National League West] of [Major League Baseball]."
)


@pytest.fixture
def build_pipeline(tmp_path, make_linked_doc):
    def build_nlp(strategy="OutDegree", facts=FACTS, **vectorizer):
        KnowledgeBase.from_facts(facts).save(tmp_path / "kb")
        nlp = spacy.blank("en")
        docs = [make_linked_doc(nlp, text) for text in (PARAGRAPH, REWORDED)]
        examples = [Example(doc, doc) for doc in docs]
        config = {"strategy": {"@misc": f"distsup.{strategy}.v1"}}
        subjects = nlp.add_pipe("distsup_subjects", config=config)
        subjects.initialize(lambda: examples, nlp=nlp, corpus=tmp_path)
        config = {"encoder": {"@misc": "distsup.TfIdf.v1"}} | vectorizer
        nlp.add_pipe("distsup_vectorizer", config=config).initialize(lambda: examples, nlp=nlp)
        return nlp

    return build_nlp


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("[Oslo]-based [Acme] grew. It hired.", "Acme"),
        ("[Beta] shrank.\n\n[Oslo]-based [Acme] grew. It hired.", "Acme"),
        ("[Acme] - a firm of [Oslo] - grew. It hired.", "Acme"),
        ("[Acme]-owned firms grew. It hired.", "Acme"),
    ],
)
def test_hyphenated_modifier_is_not_the_subject(build_pipeline, make_linked_doc, text, subject):
    nlp = build_pipeline("Cues")
    assert nlp(make_linked_doc(nlp, text))[-2:]._.subject == subject


@pytest.mark.parametrize(
    ("strategy", "original", "reworded"),
    [
        ("Standard", None, None),
        ("Title", "Dodger Stadium", "Dodger Stadium"),
        ("First", DODGERS, "California"),
        ("Max", DODGERS, "Los Angeles"),
        ("OutDegree", DODGERS, DODGERS),
    ],
)
def test_each_strategy_on_the_papers_example(
    build_pipeline, make_linked_doc, strategy, original, reworded
):
    nlp = build_pipeline(strategy)
    for text, subject in ((PARAGRAPH, original), (REWORDED, reworded)):
        doc = nlp(make_linked_doc(nlp, text, title="Dodger Stadium"))
        assert [sent._.subject for sent in doc.sents] == [subject] * 2


@pytest.mark.parametrize("strategy", ["Title", "First", "Max", "OutDegree", "Cues", "Standard"])
def test_the_salient_entity_heads_the_subjectless_sentence(
    build_pipeline, make_linked_doc, strategy
):
    nlp = build_pipeline(strategy)
    batch = DocumentBatch([nlp(make_linked_doc(nlp, PARAGRAPH, title=DODGERS))])
    candidates, ids = batch.find_candidates(across_sentences=False), batch.index.entity_id
    bags = candidates.bags[candidates.kinds == CandidateType.IMPLICIT]
    assert [(ids[candidates.bag_heads[bag]], ids[candidates.bag_tails[bag]]) for bag in bags] == (
        []
        if strategy == "Standard"
        else [(DODGERS, "National League West"), (DODGERS, "Major League Baseball")]
    )


def test_cues_treats_an_unseen_page_like_a_training_page(build_pipeline, make_linked_doc):
    nlp, unseen = build_pipeline("Cues"), PARAGRAPH.replace(DODGERS, "Anaheim Angels")
    later = "\n\nMoved to [California] from [Brooklyn]."
    for text, team in ((PARAGRAPH, DODGERS), (unseen, "Anaheim Angels")):
        for title in (team, ""):
            doc = nlp(make_linked_doc(nlp, text + later, title))
            assert [doc[:1]._.subject, doc[-1:]._.subject] == [team, team]
    nlp = build_pipeline("OutDegree")
    assert nlp(make_linked_doc(nlp, unseen))[:]._.subject == "California"  # not the topic


def decode_words(nlp, vector):
    vocabulary = nlp.get_pipe("distsup_vectorizer").encoder.vocabulary_
    parts = np.asarray(vector.todense()).reshape(-1, len(vocabulary))
    return [{nlp.vocab.strings[int(word)] for word in vocabulary[part > 0]} for part in parts]


def get_zero_subject_vectors(doc):
    """Return the head, tail and pair vectors of the pair (∅, National League West)."""
    batch = DocumentBatch([doc])
    candidates = batch.find_candidates(across_sentences=False)
    arguments, pairs = gather_pair_vectors(batch.vectors, batch.index, candidates)
    row = np.flatnonzero(candidates.kinds == CandidateType.IMPLICIT)[:1]
    return arguments[candidates.heads[row]], arguments[candidates.tails[row]], pairs[row]


LEFT, RIGHT = {"plays", "in", "the"}, {"of", "major", "league", "baseball", "."}


def test_zero_subject_has_zero_vectors(build_pipeline, make_linked_doc):
    nlp = build_pipeline()
    head, tail, _ = get_zero_subject_vectors(nlp(make_linked_doc(nlp, PARAGRAPH)))
    assert decode_words(nlp, head) == [set(), set()]
    assert decode_words(nlp, tail) == [LEFT, RIGHT]


def test_three_parts_and_whole_sentences(build_pipeline, make_linked_doc):
    nlp = build_pipeline(parts="three")
    assert decode_words(nlp, get_zero_subject_vectors(nlp(make_linked_doc(nlp, PARAGRAPH)))[2]) == [
        set(),
        LEFT,
        RIGHT,
    ]
    nlp = build_pipeline(parts="sentence")
    assert decode_words(nlp, get_zero_subject_vectors(nlp(make_linked_doc(nlp, PARAGRAPH)))[2]) == [
        LEFT | RIGHT | {"national", "west"}
    ]
    with pytest.raises(DistsupError, match="Choose one of: four, three, sentence"):
        build_pipeline(parts="two")


@pytest.mark.gensim
def test_the_same_vectors_in_every_process(build_pipeline, make_linked_doc, tmp_path):
    script = """
import sys, spacy
for directory in sys.argv[1:]:
    nlp = spacy.load(directory)
    doc = spacy.tokens.Doc(nlp.vocab).from_disk(f"{directory}/doc")
    print(nlp(doc)._.subsequences["mentions"].tobytes().hex())
"""
    expected, directories = [], []
    for encoder in ("PvDm", "WordSums"):
        nlp = build_pipeline(encoder={"@misc": f"distsup.{encoder}.v1", "width": 8, "min_count": 1})
        directories.append(tmp_path / encoder)
        nlp.to_disk(directories[-1])
        make_linked_doc(nlp, PARAGRAPH).to_disk(directories[-1] / "doc")
        nlp(make_linked_doc(nlp, REWORDED))  # an earlier call must not affect the result
        vectors = nlp(make_linked_doc(nlp, PARAGRAPH))._.subsequences["mentions"]
        assert vectors.shape == (7, 16) and vectors[1].all()
        expected.append(vectors.tobytes().hex())
    environment = os.environ | {"PYTHONHASHSEED": "4242"}
    command = [sys.executable, "-c", script, *directories]
    assert subprocess.check_output(command, text=True, env=environment).split() == expected
