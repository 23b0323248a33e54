"""The components behave as spaCy's own do."""

import json
import multiprocessing
import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError
from importlib.metadata import distribution

import pytest
import spacy
from spacy.tokens import Doc, DocBin
from spacy.training import Example
from threadpoolctl import threadpool_info, threadpool_limits

from spacy_distsup.annotations.metadata import DocumentMetadata, set_metadata
from spacy_distsup.annotations.relations import get_relations
from spacy_distsup.errors import DistsupError

EXAMPLE = "Marie Curie was born in Warsaw. She later taught at the University of Paris."
TEXTS = [EXAMPLE, "", "Nelly Sachs was born in Berlin.\n\nShe died in Stockholm."]
NAMES = ["distsup_linker", "distsup_subjects", "distsup_vectorizer", "distsup_relations"]


def get_facts(doc, attribute="relations"):
    return [rel.to_json() for rel in doc._.get(attribute)]


def get_labels(doc):
    return [rel.label for rel in doc._.relations]


@pytest.fixture
def mutable_nlp(sample_model):
    return spacy.load(sample_model)


@pytest.fixture
def restore_extensions():
    """Restore the extensions of Doc, which are global."""
    from spacy.tokens.underscore import Underscore

    before = dict(Underscore.doc_extensions)
    yield
    Underscore.doc_extensions.clear()
    Underscore.doc_extensions.update(before)


def test_readme_text_yields_two_relations(nlp):
    first, second = "Marie Curie was born in Warsaw.", EXAMPLE[32:]
    assert [
        (rel.head.text, rel.label, rel.tail.text, rel.implicit, rel.sent.text)
        for rel in nlp(EXAMPLE)._.relations
    ] == [
        ("Marie Curie", "birth_place", "Warsaw", False, first),
        ("Marie Curie", "workplaces", "University of Paris", True, second),
    ]


def test_a_relation_is_immutable_and_plain_as_json(nlp):
    relation = nlp(EXAMPLE)._.relations[1]
    with pytest.raises(FrozenInstanceError):
        relation.record = None
    assert 0.5 < relation.score <= 1
    assert relation.tail.kb_id_ == "University of Paris"
    assert relation.to_json() == json.loads(json.dumps(relation.to_json()))
    assert relation.to_json() == {
        "head": "Marie Curie",
        "relation": "workplaces",
        "tail": "University of Paris",
        "score": relation.score,
        "evidence": [
            {
                "text": EXAMPLE[32:],
                "sent": [32, 76],
                "head": [0, 11],
                "tail": [56, 75],
                "implicit": True,
            }
        ],
    }


def test_every_entry_point_loads():
    points = distribution("spacy-distsup").entry_points
    assert {point.name for point in points if point.group == "spacy_factories"} == set(NAMES)
    for point in points:
        assert callable(point.load())
        if point.group in ("spacy_misc", "spacy_readers", "spacy_tokenizers"):
            assert spacy.registry.get(point.group[6:], point.name) is point.load()


def test_imports_are_lazy(sample_model):
    script = f"""
import sys, spacy
from spacy.tokens import Doc, Span
def print_imported(*names):
    print(sorted(name for name in sys.modules if name.startswith(names)))
spacy.blank("en")
print_imported("spacy_distsup", "scipy", "marisa_trie")
print(Doc.has_extension("relations"), Doc.has_extension("subsequences"), Span.has_extension("subject"))
print(len(spacy.load(sys.argv[1])({EXAMPLE!r})._.relations))
print_imported("sklearn", "gensim", "duckdb", "dask", "spacy_distsup.corpus")
"""  # noqa: E501
    output = subprocess.check_output([sys.executable, "-c", script, sample_model], text=True)
    assert output.splitlines() == [
        "['spacy_distsup', 'spacy_distsup.errors', 'spacy_distsup.factories']",
        "False False False",
        "2",
        "[]",
    ]


@pytest.mark.parametrize(
    "method", sorted({"fork", "spawn"} & {*multiprocessing.get_all_start_methods()})
)
def test_pipe_in_two_processes(nlp, monkeypatch, method):
    monkeypatch.setattr("spacy.language.mp", multiprocessing.get_context(method))
    docs = list(nlp.pipe(TEXTS * 2, n_process=2, batch_size=2))
    assert list(map(get_facts, docs)) == [get_facts(nlp(text)) for text in TEXTS * 2]
    assert docs[0][-3:]._.subject == "Marie Curie"


def test_error_handler_gets_only_the_failing_doc(sample_model):
    nlp, failed_docs = spacy.load(sample_model), []
    nlp.set_error_handler(lambda name, component, docs, error: failed_docs.extend(docs))
    docs = [nlp.make_doc(EXAMPLE) for _ in range(3)]
    set_metadata(docs[1], DocumentMetadata(links=[(0, None, "Marie Curie", "")]))
    assert list(map(get_facts, nlp.pipe(docs))) == 2 * [get_facts(nlp(EXAMPLE))]
    assert failed_docs == [docs[1]]


def test_an_unpickled_pipeline_sets_its_extension(nlp, restore_extensions):
    data, expected = pickle.dumps(nlp), get_facts(nlp(EXAMPLE))
    Doc.remove_extension("relations")
    assert get_facts(pickle.loads(data)(EXAMPLE)) == expected


def test_docs_round_trip_through_bytes_and_docbin(nlp):
    doc, vocab = nlp(EXAMPLE), spacy.blank("en").vocab
    stored = DocBin().from_bytes(DocBin(store_user_data=True, docs=[doc]).to_bytes())
    for copy in (Doc(vocab).from_bytes(doc.to_bytes()), *stored.get_docs(vocab), doc.copy()):
        assert get_facts(copy) == get_facts(doc)
        assert copy._.relations == doc._.relations
        assert [sent._.subject for sent in copy.sents] == ["Marie Curie"] * 2
        assert (copy._.subsequences["mentions"] == doc._.subsequences["mentions"]).all()


def test_relations_can_be_assigned(nlp):
    doc = nlp(EXAMPLE)
    doc._.relations = [rel for rel in doc._.relations if rel.implicit]
    assert get_labels(doc) == ["workplaces"]


def test_sourcing_keeps_upstream_entities_and_sentences(nlp):
    app = spacy.blank("en")
    app.add_pipe("sentencizer")
    patterns = [("PERSON", "Marie Curie"), ("GPE", "Warsaw"), ("ORG", "the University of Paris")]
    app.add_pipe("entity_ruler").add_patterns([{"label": k, "pattern": v} for k, v in patterns])
    for name in nlp.pipe_names:
        app.add_pipe(name, source=nlp)
    doc = app(EXAMPLE)
    assert [(ent.label_, ent.text) for ent in doc.ents] == patterns
    assert [rel.record[:3] for rel in doc._.relations] == [
        ("Marie Curie", "birth_place", "Warsaw"),
        ("Marie Curie", "workplaces", "University of Paris"),
    ]


def test_analyze_pipes_reports_a_missing_component(nlp):
    assert not any(nlp.analyze_pipes()["problems"].values())
    blank = spacy.blank("en")
    blank.add_pipe("distsup_relations")
    assert "span._.subject" in blank.analyze_pipes()["problems"]["distsup_relations"]


def test_prediction_uses_one_blas_thread_and_restores_the_setting(mutable_nlp, monkeypatch):
    def get_thread_counts():
        return {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}

    model, thread_counts = mutable_nlp.get_pipe("distsup_relations").model, []
    predict = model.predict
    monkeypatch.setattr(
        model, "predict", lambda *args: thread_counts.append(get_thread_counts()) or predict(*args)
    )
    mutable_nlp(EXAMPLE)  # loads every BLAS library
    with threadpool_limits(2):
        mutable_nlp(EXAMPLE)
        assert (thread_counts[-1], get_thread_counts()) == ({1}, {2})


def test_renamed_components(mutable_nlp, nlp, tmp_path):
    app = spacy.blank("en")
    for index, name in enumerate(NAMES):
        app.add_pipe(name, name=f"step{index}", source=mutable_nlp)
    app.to_disk(tmp_path)
    assert get_facts(spacy.load(tmp_path)(EXAMPLE)) == get_facts(nlp(EXAMPLE))


@pytest.mark.parametrize("name", NAMES)
def test_untrained_component_warns_and_raises(name, tmp_path):
    blank = spacy.blank("en")
    blank.add_pipe(name)
    with pytest.warns(UserWarning, match="trained"):
        blank.initialize()
    blank.to_disk(tmp_path)
    for pipeline in (blank, spacy.load(tmp_path), blank.from_bytes(blank.to_bytes())):
        with pytest.raises(DistsupError, match=f"'{name}' is not trained.*distsup train.*source="):
            pipeline(EXAMPLE)


@pytest.mark.filterwarnings("error")
def test_initialize_does_not_refit_a_trained_model(mutable_nlp, nlp):
    docs = list(nlp.pipe(TEXTS))
    mutable_nlp.initialize(lambda: [Example(doc, doc) for doc in docs])
    assert get_facts(mutable_nlp(EXAMPLE)) == get_facts(nlp(EXAMPLE))


@pytest.mark.parametrize("name", NAMES[:3])
def test_a_missing_component_is_named(nlp, name):
    with pytest.raises(DistsupError, match=f"has not been through '{name}'"):
        nlp(EXAMPLE, disable=[name])


def test_threshold_and_labels_change_at_any_time(mutable_nlp):
    pipe = mutable_nlp.get_pipe("distsup_relations")
    trained = pipe.threshold
    pipe.threshold = 1.0
    assert get_labels(mutable_nlp(EXAMPLE)) == []
    pipe.threshold, pipe.labels = None, ["workplaces"]
    assert (pipe.threshold, get_labels(mutable_nlp(EXAMPLE))) == (trained, ["workplaces"])
    pipe.labels = None
    assert get_labels(mutable_nlp(EXAMPLE)) == ["birth_place", "workplaces"]
    with pytest.raises(DistsupError, match="from 0 to 1, not 80"):
        pipe.threshold = 80
    with pytest.raises(DistsupError, match=r"no relation 'born'.*birth_place"):
        pipe.labels = ["born"]


def test_latest_setting_is_restored_after_saving(sample_model, tmp_path):
    def load(path, **settings):
        return spacy.load(path, config={"components": {"distsup_relations": settings}})

    model = load(sample_model, threshold=0.25, labels=["spouse"])
    pipe = model.get_pipe("distsup_relations")
    assert (pipe.threshold, pipe.labels) == (0.25, ("spouse",))
    pipe.threshold = 0.9
    model.to_disk(tmp_path)
    pipe = load(tmp_path).get_pipe("distsup_relations")
    assert (pipe.threshold, pipe.labels) == (0.9, ("spouse",))
    assert load(tmp_path, threshold=0.75).get_pipe("distsup_relations").threshold == 0.75
    with pytest.raises(DistsupError, match="no relation 'born'"):
        load(tmp_path, labels=["born"])


def test_another_plugin_that_owns_the_attribute(nlp, sample_model, restore_extensions):
    expected = get_facts(nlp(EXAMPLE))
    Doc.set_extension("relations", default="theirs", force=True)
    advice = r"Doc\._\.relations.*'components.distsup_relations.attribute': 'my_relations'"
    with pytest.raises(DistsupError, match=advice):
        spacy.load(sample_model)
    with pytest.raises(DistsupError, match=advice):
        nlp(EXAMPLE)
    setting = {"components.distsup_relations.attribute": "my_relations"}
    doc = spacy.load(sample_model, config=setting)(EXAMPLE)
    assert (doc._.relations, get_facts(doc, "my_relations")) == ("theirs", expected)


@pytest.mark.parametrize("attribute", ["relations", "club_facts"])
def test_two_extractors_in_one_pipeline(mutable_nlp, club_model, attribute, restore_extensions):
    other = spacy.load(club_model, config={"components.distsup_relations.attribute": attribute})
    text = "Kalomi is a rowing club. It is based in Oslo.\n\n" + EXAMPLE
    first, second = (get_relations(mutable_nlp(text)), get_relations(other(text), attribute))
    for name in NAMES:
        mutable_nlp.add_pipe(name, name=f"club_{name}", source=other)
    doc = mutable_nlp(text)
    assert {"birth_place", "home"} <= {rel.label for rel in first + second}
    if attribute == "relations":
        # Both know "founded", for which the later one wins.
        remaining = [rel for rel in first if rel.label != "founded"]
        assert set(doc._.relations) == set(remaining + second)
    else:
        assert (doc._.relations, doc._.club_facts) == (first, second)


def test_a_vectorizer_from_another_model_is_refused(nlp, sample_model, club_model):
    mixed, other = spacy.blank("en"), spacy.load(club_model)
    for name in NAMES:
        mixed.add_pipe(name, source=other if name == "distsup_vectorizer" else nlp)
    with pytest.raises(DistsupError, match="trained with another vectorizer"):
        mixed(EXAMPLE)
