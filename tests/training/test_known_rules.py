"""Known rules in a trained pipeline, and the premises of the facts that they derive."""

import csv
import json

import pytest
import spacy
from spacy.tokens import Doc

from spacy_distsup import evaluate, explain, extract, make_doc, render
from spacy_distsup.api import prepare
from spacy_distsup.corpus.configuration import read_config
from spacy_distsup.corpus.fitting import train_pipeline
from spacy_distsup.extraction.export import write_facts
from spacy_distsup.kb.rules import write_rules
from spacy_distsup.report.evaluation import render_evaluation_report

from .test_mechanisms import TRAINING, make_article

TEMPLATE = "{Club} is based in {Town}. {Town} lies in {County}. {County} lies in {State}."
FACTS = [("Club", "home", "Town"), ("Town", "in", "County"), ("County", "in", "State")]
AXIOM = "<http://example.com/in> a <http://www.w3.org/2002/07/owl#TransitiveProperty> .\n"
RULES = """
inverse(home, hosts)
home(x, z) & in(z, y) => region(x, y)
implies(home, office) [0.6]
"""


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    directory = tmp_path_factory.mktemp("rules")
    source, ontology = directory / "articles.jsonl", directory / "ontology.ttl"
    articles = (make_article(index, TEMPLATE, FACTS) for index in range(60))
    source.write_text("".join(json.dumps(article) + "\n" for article in articles))
    ontology.write_text(AXIOM)
    prepare(source, directory / "corpus", kb=ontology, lang="en", held_out=0)
    return directory / "corpus"


def train_with_rules(corpus, path):
    return train_pipeline(corpus, read_config("default", {f"{TRAINING}.rules": str(path)}))


@pytest.fixture(scope="module")
def nlp(corpus):
    (corpus.parent / "rules.txt").write_text(RULES)
    train_with_rules(corpus, corpus.parent / "rules.txt").to_disk(corpus.parent / "model")
    return spacy.load(corpus.parent / "model")


def predict_relations(nlp):
    doc = nlp(make_doc(nlp, make_article("", TEMPLATE)))
    return {relation.record[:3]: relation for relation in doc._.relations}


def test_rules_and_axioms_derive_facts_from_their_premises(nlp):
    home, town, county = FACTS
    premises = {
        fact: [premise.record[:3] for premise in relation.premises]
        for fact, relation in predict_relations(nlp).items()
    }
    assert premises == {
        **{fact: [] for fact in FACTS},
        ("Town", "hosts", "Club"): [home],
        ("Club", "office", "Town"): [home],
        ("Town", "in", "State"): [town, county],
        ("Club", "region", "County"): [home, town],
        ("Club", "region", "State"): [home, town, county],
    }


def test_a_derived_fact_has_spans_and_a_score(nlp):
    relations = predict_relations(nlp)
    region = relations["Club", "region", "County"]
    assert (region.head.text, region.tail.text) == ("Club", "County")
    assert region.premises[1].sent.text == "Town lies in County."
    expected_score = 0.6 * relations[FACTS[0]].score
    assert relations["Club", "office", "Town"].score == pytest.approx(expected_score, abs=1e-3)
    assert ">region<" in render(region.doc)


def test_premises_survive_serialization_and_assignment(nlp):
    doc = predict_relations(nlp)[FACTS[0]].doc
    expected = json.loads(json.dumps(doc._.relations))
    copy = Doc(nlp.vocab).from_bytes(doc.to_bytes())
    assert copy._.relations == doc._.relations
    copy._.relations = expected
    assert [relation.to_json() for relation in copy._.relations] == expected
    assert sum("premises" in relation for relation in expected) == 5


def test_extract_shows_premises(nlp, tmp_path):
    facts = [f for f in extract(nlp, make_article("", TEMPLATE)) if f["relation"] == "hosts"]
    assert [(item["relation"], item["evidence"][0]["text"]) for item in facts[0]["premises"]] == [
        ("home", "Club is based in Town.")
    ]
    write_facts(facts, tmp_path / "facts.csv")
    (row,) = csv.DictReader((tmp_path / "facts.csv").read_text("utf-8-sig").splitlines())
    assert row["evidence"] == "Derived from: (home) [head: Club] is based in [tail: Town]."


def test_report_shows_premises(nlp, tmp_path):
    article = make_article("", TEMPLATE, [("County", "hosts", "Club"), ("Town", "hosts", "State")])
    (tmp_path / "test.jsonl").write_text(json.dumps(article))
    report = render_evaluation_report(evaluate(nlp, tmp_path / "test.jsonl"))
    assert 'Derived from <bdi>Club</bdi> <bdi class="relation">home</bdi>' in report


def test_explain_explains_each_premise(nlp):
    explanation = explain(nlp, predict_relations(nlp)["Club", "region", "County"])
    assert [premise.relation.label for premise in explanation.premises] == ["home", "in"]
    assert {"based", "lies"} <= {word.text for word in explanation.words}
    assert "Derived from:\n    Club | home | Town" in str(explanation)
    assert "<b>home</b>" in explanation._repr_html_()


def test_certain_rules_label_training_bags(tmp_path):
    stated, inverse = ("Child", "parent", "Adult"), ("Adult", "child", "Child")
    template = "{Child} descends from {Adult}."
    articles = (make_article(i, template, [stated] + [inverse] * (i < 2)) for i in range(40))
    source, rules = tmp_path / "articles.jsonl", tmp_path / "rules.txt"
    source.write_text("".join(json.dumps(article) + "\n" for article in articles))
    rules.write_text("inverse(parent, child)")
    prepare(source, tmp_path / "corpus", lang="en", held_out=0)
    nlp = train_with_rules(tmp_path / "corpus", rules)
    metadata = nlp.get_pipe("distsup_relations").training_metadata
    assert metadata["positive_bags"] == {"child": 40, "parent": 40}
    relations = nlp(make_doc(nlp, make_article("", template)))._.relations
    assert {item.record[:3]: item.premises for item in relations} == {stated: (), inverse: ()}


def test_written_rules_train_the_same_model_and_can_be_edited(nlp, corpus, tmp_path):
    rules = nlp.get_pipe("distsup_relations").rules
    assert "home(x, z) & in(z, y) => region(x, y)" in map(str, rules)
    write_rules(rules, path := tmp_path / "rules.txt")
    path.write_text(path.read_text() + "transitive(in) [0]\n")
    expected = [rule for rule in rules if rule.relation != "in"]
    assert train_with_rules(corpus, path).get_pipe("distsup_relations").rules == expected
