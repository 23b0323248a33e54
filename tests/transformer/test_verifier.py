"""`--verifier` and `--templates`, with a tiny entailment model."""

import json
import pickle

import pytest
import spacy

import spacy_distsup
from spacy_distsup import DistsupError
from spacy_distsup.transformer.entailment import EntailmentModel
from spacy_distsup.transformer.templates import Template, create_name_templates, read_templates
from spacy_distsup.transformer.verifier import Weights
from spacy_distsup.transformer.verifier_training import VerifierBuilder

TEMPLATES = "Relation,Template,tail_type\nvisited,{head} made a trip to {tail}.,name\n"
INTRODUCTION = "Tumira is a rowing club."


@pytest.fixture(scope="module")
def model(tmp_path_factory, default_model, club_dump, verifier):
    directory = tmp_path_factory.mktemp("verified")
    (directory / "templates.csv").write_text(TEMPLATES)
    options = {"verifier": verifier, "templates": directory / "templates.csv"}
    spacy_distsup.add_verifier(default_model, directory / "model", sources=club_dump, **options)
    return directory / "model"


@pytest.fixture(scope="module")
def nlp(model):
    return spacy.load(model)


@pytest.fixture
def checked_pairs(monkeypatch):
    """The premises and hypotheses that the entailment model gets."""
    pairs, predict = [], EntailmentModel.predict
    monkeypatch.setattr(
        EntailmentModel, "predict", lambda self, items: pairs.extend(items) or predict(self, items)
    )
    return pairs


def predict_facts(nlp, text, threshold=None):
    settings = {"distsup_relations": {"threshold": threshold}}
    return nlp(f"{INTRODUCTION} {text}", component_cfg=settings)._.relations


def get_scores(nlp, text, threshold=None):
    return {(fact.label, fact.tail_id): fact.score for fact in predict_facts(nlp, text, threshold)}


def test_verifier_rejects_a_fact(nlp, default_model):
    text, fact = "It is based far from Oslo.", ("home", "Oslo")
    assert get_scores(nlp, text, 0)[fact] < get_scores(spacy.load(default_model), text, 0)[fact] / 2
    assert fact in get_scores(nlp, "It is based in Oslo.")


def test_verifier_raises_a_low_scored_fact(nlp, default_model):
    text, fact = "The home of Tumira is Oslo.", ("home", "Oslo")
    assert get_scores(nlp, text, 0)[fact] > 2 * get_scores(spacy.load(default_model), text, 0)[fact]


def test_name_raises_a_fact_less_than_a_pattern(nlp, default_model, verifier, tmp_path):
    names_only = spacy_distsup.add_verifier(default_model, tmp_path / "model", verifier=verifier)
    text, fact = "The home of Tumira is Oslo.", ("home", "Oslo")
    assert get_scores(names_only, text, 0)[fact] < get_scores(nlp, text, 0)[fact] - 0.1


def test_premise_names_the_subject_and_hypothesis_is_a_corpus_pattern(nlp, checked_pairs):
    get_scores(nlp, "It is based in Oslo. Their home is based in Lyon. Founded in 1901.")
    assert ("Tumira is based in Oslo.", "Tumira is based in Oslo.") in checked_pairs
    assert ("Tumira: Founded in 1901.", "Tumira was founded in 1901.") in checked_pairs
    assert "Tumira's home is based in Lyon." in dict(checked_pairs)


def test_relation_without_facts_is_extracted_from_its_template(nlp):
    doc = nlp(f"{INTRODUCTION} It once visited Lyon. It once visited 1950. It is based in Oslo.")
    (relation,) = (fact for fact in doc._.relations if fact.label == "visited")
    assert (relation.head_id, relation.tail_id) == ("Tumira", "Lyon")
    assert relation.sent.text == "It once visited Lyon."
    assert spacy_distsup.explain(nlp, relation).words[0].text in {"once", "visited"}
    assert nlp.get_pipe("distsup_relations").zero_shot_labels == ["visited"]


def test_disabled_relation_is_not_checked(model, checked_pairs):
    nlp = spacy.load(model, config={"components.distsup_relations.labels": ["founded"]})
    assert [*get_scores(nlp, "It is based in Oslo. It was founded in 1901.")] == [
        ("founded", "1901")
    ]
    assert {hypothesis for _, hypothesis in checked_pairs} == {"Tumira was founded in 1901."}


def test_fact_that_cannot_reach_the_threshold_is_not_checked(nlp, checked_pairs):
    text = "The home of Tumira is Oslo. It is based in Lyon. It lost in Bergen in 1901."
    all_facts, check_count = predict_facts(nlp, text, 0), len(checked_pairs)
    for threshold in (0.1, 0.3, 0.6, 0.95):
        checked_pairs.clear()
        expected = {fact.record[:3]: fact.score for fact in all_facts if fact.score >= threshold}
        scores = {fact.record[:3]: fact.score for fact in predict_facts(nlp, text, threshold)}
        assert scores == pytest.approx(expected, abs=0.01)
    assert len(checked_pairs) < check_count


@pytest.mark.parametrize(("threshold", "expected_count"), [(0.4, 2), (0.6, 1), (0.9, 0)])
def test_template_that_cannot_reach_the_threshold_is_skipped(
    model, checked_pairs, threshold, expected_count
):
    nlp = spacy.load(model, config={"components.distsup_relations.labels": ["home"]})
    verifier = nlp.get_pipe("distsup_relations").verifier
    # With these weights, a template gives at most 0.88, and a generic one 0.5.
    verifier.weights = Weights(model=0, entailment=1, offset=-4)
    verifier.templates["home"] = [
        Template("{head} once visited {tail}."),
        Template("The home of {head} is {tail}.", is_generic=True),
    ]
    get_scores(nlp, "It is based in Oslo.", threshold)
    assert len(checked_pairs) == expected_count


def test_texts_without_candidates(nlp):
    assert not any(doc._.relations for text in ("", "Oslo", "no") for doc in nlp.pipe([text]))


def test_bytes_and_pickle_round_trip(nlp):
    text = "It once visited Lyon. It is based in Oslo."
    restored = type(nlp).from_config(nlp.config).from_bytes(nlp.to_bytes())
    for copy in restored, pickle.loads(pickle.dumps(nlp)):
        assert get_scores(copy, text) == get_scores(nlp, text)


def test_added_verifier_saves_no_text(model, default_model):
    strings = [(path / "vocab" / "strings.json").read_text() for path in (model, default_model)]
    assert strings[0] == strings[1]


def test_output_names_the_relations_that_were_not_trained(run, tmp_path, club_dump, verifier):
    (tmp_path / "templates.csv").write_text(TEMPLATES, "utf-16")
    notice = "Not trained, and scored from a template: visited"
    options = f"--verifier {verifier} --templates templates.csv --encoding utf-16"
    output = run(f"distsup train {club_dump} {options} -o model")
    assert notice in output
    assert "Loading weights" not in output
    (tmp_path / "club.txt").write_text(f"{INTRODUCTION} It once visited Lyon.")
    assert notice in run("distsup extract model club.txt -o facts.jsonl")
    assert json.loads((tmp_path / "facts.jsonl").read_text())["relation"] == "visited"


def test_relation_that_rules_conclude_also_uses_its_template(tmp_path, club_dump, kb, verifier):
    (tmp_path / "templates.csv").write_text(TEMPLATES)
    (tmp_path / "rules.txt").write_text("implies(home, visited)")
    options = {"templates": tmp_path / "templates.csv", "rules": tmp_path / "rules.txt"}
    nlp = spacy_distsup.train(club_dump, tmp_path / "model", kb=kb, verifier=verifier, **options)
    facts = predict_facts(nlp, "It is based in Oslo. It once visited Lyon.", 0)
    facts = [fact for fact in facts if fact.label == "visited"]
    oslo, lyon = (fact for fact in facts if fact.head_id == "Tumira" and fact.tail_id != "Tumira")
    assert [(fact.label, fact.tail_id) for fact in oslo.premises] == [("home", "Oslo")]
    assert (lyon.tail_id, bool(lyon.premises)) == ("Lyon", False)
    assert min(oslo.score, lyon.score) >= nlp.get_pipe("distsup_relations").threshold


def test_gold_overrules_a_verifier_that_is_wrong(tmp_path, club_dump, verifier):
    (tmp_path / "wrong.csv").write_text("relation,template\nFounded,{head} once visited {tail}.\n")
    options = {"verifier": verifier, "templates": tmp_path / "wrong.csv"}
    nlps = (
        spacy_distsup.train(club_dump, tmp_path / "model", gold=gold, **options)
        for gold in (None, club_dump)
    )
    without_gold, with_gold = (get_scores(nlp, "It was founded in 1901.", 0) for nlp in nlps)
    assert 1 - with_gold["founded", "1901"] < (1 - without_gold["founded", "1901"]) / 2


def test_invalid_options(run, club_dump, default_model, encoder, tmp_path):
    output = run(f"distsup add-verifier {default_model} --verifier {encoder} -o out", status=1)
    assert "is not an entailment model" in output
    (tmp_path / "templates.csv").write_text(TEMPLATES)
    output = run(f"distsup train {club_dump} --templates templates.csv -o out", status=1)
    assert "--templates needs --verifier" in output


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("home,{head} is in {tail}.\n", "needs the header"),
        ("relation,template\nhome,{head} is in {place}.\n", "line 2 needs a relation"),
        ("relation,template\nhome,{head} is in {tail}, a town.\n", "in double quotes"),
    ],
)
def test_invalid_templates(tmp_path, content, message):
    (tmp_path / "templates.csv").write_text(content)
    with pytest.raises(DistsupError, match=f"templates.csv: .*{message}"):
        read_templates(tmp_path / "templates.csv")


def test_names_are_plain_text_in_a_hypothesis():
    assert Template("{head} {x} {tail}").fill("{tail}", r"\1") == r"{tail} {x} \1"


def test_template_from_the_name_of_a_relation():
    (template,) = create_name_templates("birthPlace", "en")
    assert template.text == "The birth place of {head} is {tail}."
    assert create_name_templates("P17", "en") == []


def test_pattern_that_does_not_entail_the_relation_is_no_hypothesis(verifier, monkeypatch):
    monkeypatch.setattr("spacy_distsup.transformer.verifier_training.NAMES", ("Tumira", "Oslo"))
    builder = VerifierBuilder(verifier, None, "utf-8", "cpu")
    visited, based = Template("{head} once visited {tail}."), Template("{head} is based in {tail}.")
    (name,) = create_name_templates("home", "en")
    assert builder.select_templates([visited, based], [name]) == [based, name]
    assert builder.select_templates([visited], [name]) == [visited, name]
