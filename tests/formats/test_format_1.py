"""Files in format version 1 load with the results that version 0.1.0 gave for them.

`format_1.tar.xz` was written by commit 354dd47 on Python 3.13 from `assets/sample-en.xml`, with
narrow layers. `expected.json` in it holds that commit's output. Never regenerate the archive.
"""

import json
import tarfile
from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin

from spacy_distsup import evaluate, extract, get_relations, make_doc
from spacy_distsup.kb.store import KnowledgeBase

MODEL_NAMES = [
    "default",
    "default-gold-reviewed",
    "min-2013",
    pytest.param("kim-choi-2018", marks=pytest.mark.gensim),
]


@pytest.fixture(scope="module")
def fixture_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("format_1")
    with tarfile.open(Path(__file__).with_name("format_1.tar.xz")) as archive:
        archive.extractall(directory, filter="data")
    return directory


@pytest.fixture(scope="module")
def expected(fixture_directory):
    return json.loads((fixture_directory / "expected.json").read_text("utf-8"))


def assert_same_predictions(nlp, articles, expected_model):
    pipe = nlp.get_pipe("distsup_relations")
    assert pipe.threshold == expected_model["threshold"]
    assert list(pipe.labels) == expected_model["labels"]
    pipe.threshold = expected_model["listed_from"]
    for article, expected_rows in zip(articles, expected_model["relations"], strict=True):
        relations = nlp(make_doc(nlp, article))._.relations
        scores = {(rel.head_id, rel.label, rel.tail_id): rel.score for rel in relations}
        assert scores == pytest.approx({tuple(row[:3]): row[3] for row in expected_rows}, abs=2e-4)


@pytest.mark.parametrize("name", MODEL_NAMES)
def test_model_gives_same_facts_and_scores(fixture_directory, expected, name):
    nlp = spacy.load(fixture_directory / name)
    assert_same_predictions(nlp, expected["articles"], expected["models"][name])


@pytest.mark.parametrize("name", MODEL_NAMES)
def test_model_is_unchanged_after_saving_in_current_format(
    fixture_directory, expected, name, tmp_path
):
    spacy.load(fixture_directory / name).to_disk(tmp_path)
    assert_same_predictions(spacy.load(tmp_path), expected["articles"], expected["models"][name])


def test_model_keeps_its_kb_and_review_labels(fixture_directory, expected):
    def extract_known_flags(name):
        source = Path(__file__).parents[2] / "assets" / "sample-en.xml"
        facts = extract(fixture_directory / name, source, threshold=0.01)
        return {(fact["head"], fact["relation"], fact["tail"]): fact["in_kb"] for fact in facts}

    before, after = map(extract_known_flags, ("default", "default-gold-reviewed"))
    accepted = {tuple(row[:3]) for row in expected["review_labels"] if row[3]}
    rejected = {tuple(row[:3]) for row in expected["review_labels"] if not row[3]}
    assert {before[fact] for fact in accepted | rejected} == {False}
    assert {after[fact] for fact in accepted & after.keys()} == {True}
    assert not rejected & after.keys()
    known = extract(fixture_directory / "default", "Albert Einstein was born in Ulm.")
    assert [fact["in_kb"] for fact in known] == [True]


def test_kb_keeps_facts_names_types_and_iris(fixture_directory, expected):
    kb = KnowledgeBase.open(fixture_directory / "kb")
    actual = {
        "facts": sorted(map(list, kb)),
        "names": sorted(map(list, kb.iter_names())),
        "redirects": sorted(map(list, kb.iter_redirects())),
        "type": kb.get_type("Marie Curie"),
        "iri": kb.get_entity_iri("Warsaw"),
        "literal_relations": sorted(kb.literal_relations),
        "renamed": kb.resolve_relation("spouse"),
    }
    assert actual == expected["kb"]


def test_docbin_keeps_relations_subjects_and_vectors(fixture_directory, expected):
    nlp = spacy.load(fixture_directory / "default")
    docs = DocBin().from_disk(fixture_directory / "docs.spacy").get_docs(nlp.vocab)
    actual = [
        {
            "relations": [relation.to_json() for relation in get_relations(doc)],
            "subjects": [sentence._.subject for sentence in doc.sents],
            "mention_vector_shape": list(doc._.subsequences["mentions"].shape),
        }
        for doc in docs
    ]
    assert actual == expected["docs"]


def test_prepared_corpus_trains_and_evaluates(fixture_directory, expected, run, tmp_path):
    corpus = fixture_directory / "corpus"
    run(f"spacy train {corpus}/config.cfg --paths.corpus {corpus} -o training")
    nlp = spacy.load(tmp_path / "training" / "model-best")
    metrics = evaluate(nlp, corpus).metrics
    assert list(nlp.get_pipe("distsup_relations").labels) == expected["corpus"]["labels"]
    assert metrics["documents"] == expected["corpus"]["documents"]
    assert metrics["gold"]["facts"] == expected["corpus"]["gold_facts"]
    assert metrics["models"]["model"]["held_out"]["all"]["f1"] > expected["corpus"]["f1"] - 0.1
