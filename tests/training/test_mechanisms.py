"""Each optional part of training, on a synthetic corpus where the result depends on it."""

import json
import random

import numpy as np
import pytest
import spacy

from spacy_distsup import DistsupError, make_doc
from spacy_distsup.api import prepare
from spacy_distsup.corpus.configuration import read_config
from spacy_distsup.corpus.fitting import train_pipeline
from spacy_distsup.estimators.bags import BagScores, FitResult

TRAINING = "initialize.components.distsup_relations"
LEARNER = "components.distsup_relations.learner"


def make_article(index, template, facts=(), subject=""):
    """Return a fully linked article. Each `{Type}` in `template` is the entity "Type<index>"."""
    text, links = "", []
    for position, part in enumerate(template.replace("}", "{").split("{")):
        if position % 2:
            start, entity_type, part = len(text), part, f"{part}{index}"
            links.append(
                {"start": start, "end": start + len(part), "id": part, "type": entity_type}
            )
        text += part
    facts = [
        {"head": f"{head}{index}", "relation": relation, "tail": f"{tail}{index}"}
        for head, relation, tail in facts
    ]
    article = {"text": text, "links": links, "fully_linked": True, "facts": facts}
    return article | {"id": f"{subject}{index}"} if subject else article


@pytest.fixture
def prepare_articles(tmp_path):
    def prepare_corpus(articles):
        source = tmp_path / "articles.jsonl"
        source.write_text("".join(json.dumps(article) + "\n" for article in articles))
        prepare(source, tmp_path / "corpus", lang="en", held_out=0)
        return tmp_path / "corpus"

    return prepare_corpus


def train_default(corpus, **overrides):
    return train_pipeline(corpus, read_config("default", overrides))


def predict_scores(nlp, template, threshold=None):
    doc = make_doc(nlp, make_article("", template))
    doc = nlp(doc, component_cfg={"distsup_relations": {"threshold": threshold}})
    return {(rel.head_id, rel.label, rel.tail_id): rel.score for rel in doc._.relations}


def test_cross_sentence_candidates_are_chosen_when_facts_need_them(prepare_articles):
    template = "{Author} wrote about {Firm}. {Critic} replied. Its office is in {Town}."
    fact = "Firm", "office", "Town"
    corpus = prepare_articles(make_article(index, template, [fact]) for index in range(60))
    assert list(predict_scores(train_default(corpus), template)) == [fact]
    with pytest.raises(DistsupError, match="No fact of the KB"):
        train_default(corpus, **{f"{TRAINING}.across_sentences": False})


def test_rules_derive_an_inverse_that_no_sentence_pattern_teaches(prepare_articles):
    # The inverse is labeled only where the entities are merely listed, or not at all.
    stated, inverse = ("Child", "parent", "Adult"), ("Adult", "child", "Child")
    template = "{Child} descends from {Adult}."
    rng = random.Random(0)
    articles = [make_article(index, template, [stated]) for index in range(30)]
    articles += [
        make_article(index, "{Adult}, {Child}.", [stated, inverse] * (rng.random() < 0.15))
        for index in range(30, 1200)
    ]
    corpus = prepare_articles(articles)
    with_rules, without_rules = (
        predict_scores(train_default(corpus, **{f"{LEARNER}.rules": rules}), template, 0)
        for rules in (True, False)
    )
    assert with_rules[inverse] > 0.5 > without_rules.get(inverse, 0)


@pytest.mark.parametrize("limit", ["sampling.MAX_UNLABELED", "corpus_bags.MAX_UNLABELED_BAGS"])
def test_theta_does_not_depend_on_the_sampling_rate(club_corpus, monkeypatch, limit):
    def train_and_get_theta():
        nlp = train_default(club_corpus, **{f"{TRAINING}.spliced_texts": False})
        statistics = nlp.get_pipe("distsup_relations").training_metadata["rounds"][-1]
        return statistics["theta"] * statistics["share_in_KB"]

    expected = train_and_get_theta()
    monkeypatch.setattr(f"spacy_distsup.relation_models.{limit}", 40)
    actual = train_and_get_theta()
    assert actual != expected
    assert actual == pytest.approx(expected, rel=0.25)


def test_own_page_bags_separate_mentions_on_other_pages(prepare_articles):
    articles = []
    for index in range(40):
        fact = "Club", "home", "Town"
        articles.append(make_article(index, "{Club} is based in {Town}.", [fact], subject="Club"))
        articles.append(make_article(index, "{Town} beat {Club}.", subject="Town"))
    corpus = prepare_articles(articles)

    def count_positive_bags(own_page_bags):
        settings = {f"{TRAINING}.own_page_bags": own_page_bags, f"{TRAINING}.spliced_texts": False}
        pipe = train_default(corpus, **settings).get_pipe("distsup_relations")
        statistics = pipe.training_metadata["rounds"][0]
        return statistics["positive"] - statistics["promoted"]

    assert (count_positive_bags(True), count_positive_bags(False)) == (80, 40)


class PhraseModel:
    """A `RelationModel` that reads the text, and predicts relation 0 after "based in"."""

    def fit(self, data, on_round):
        self.relation_count = len(data.relations)
        return FitResult()

    def predict(self, batch, candidates):
        index, tails = batch.index, candidates.tails
        docs, texts = index.mention_doc[tails], batch.texts
        offsets = index.mention_char[tails] - index.doc_char[docs]
        pairs = zip(docs, offsets, strict=True)
        is_match = np.array([texts[doc][:offset].endswith("based in ") for doc, offset in pairs])
        bags = np.unique(candidates.bags[is_match])
        odds = np.outer(is_match, np.ones(self.relation_count))
        return BagScores(bags, np.zeros_like(bags), np.full(len(bags), 3.0), odds)

    def get_state(self):
        return {"relation_count": self.relation_count}

    def set_state(self, state):
        self.relation_count = state["relation_count"]


@pytest.mark.parametrize("learner", ["test.PhraseModel.v1", "distsup.NeuralMimlSemi.v1"])
def test_a_model_trains_and_loads_without_the_vectorizer(prepare_articles, tmp_path, learner):
    spacy.registry.misc.register("test.PhraseModel.v1", func=lambda: PhraseModel())
    template, fact = "{Club} beat {Rival}.  It is based in {Town}.", ("Club", "home", "Town")
    corpus = prepare_articles(make_article(index, template, [fact]) for index in range(40))
    config = read_config("default", {})
    config["nlp"]["pipeline"].remove("distsup_vectorizer")
    del config["components"]["distsup_vectorizer"]
    config["components"]["distsup_relations"]["learner"] = {"@misc": learner}
    train_pipeline(corpus, config).to_disk(tmp_path / "model")
    assert list(predict_scores(spacy.load(tmp_path / "model"), template)) == [fact]


def test_model_of_pages_reads_the_verb_of_a_text_without_a_title(prepare_articles):
    # On the pages, the position and the tail's type each predict the label as well as the verb.
    verbs = ["played in", "lost in", "toured", "won in"]
    articles = [
        make_article(
            index,
            f"{{Club}} is based in {{Town}}.\n\n{{Club}} {verbs[index % 4]} {{Arena}}.",
            [("Club", "home", "Town")],
            subject="Club",
        )
        for index in range(80)
    ]
    nlp = train_default(prepare_articles(articles))
    assert predict_scores(nlp, "{Club} played in {Town}.") == {}
    assert max(predict_scores(nlp, "{Club} sued {Town}.", 0).values(), default=0) < 0.01
    text = "{Club} toured {Arena}.\n\n{Club} is based in {Town}."
    assert list(predict_scores(nlp, text)) == [("Club", "home", "Town")]


def test_reviews_of_conclusions_raise_a_rule_for_unreviewed_facts(tmp_path):
    # Every capital is in its country, but the KB says so for a fifth of them.
    stated, implied = ("Town", "capital_of", "Land"), ("Town", "located_in", "Land")
    template = "{Town} governs {Land}."
    articles = [
        make_article(i, template, [stated, implied][: 1 + (i % 5 == 0)]) for i in range(200)
    ]
    source, review = tmp_path / "articles.jsonl", tmp_path / "review.csv"
    source.write_text("".join(json.dumps(article) + "\n" for article in articles))
    rows = [f"Town{i},located_in,Land{i},{'yes' if i < 40 else 'no'}" for i in range(50) if i % 5]
    review.write_text("\n".join(["head,relation,tail,correct", *rows]))

    def train_and_get_confidence(name, **options):
        prepare(source, tmp_path / name, lang="en", held_out=0, **options)
        rules = train_default(tmp_path / name).get_pipe("distsup_relations").rules
        (rule,) = (rule for rule in rules if rule.relation == "located_in")
        return rule.confidence

    assert train_and_get_confidence("plain") < 0.5
    assert train_and_get_confidence("reviewed", reviewed=review) == pytest.approx(0.8, abs=0.1)


@pytest.mark.parametrize(("trained_subject", "subject"), [("", "Club"), ("Club", "")])
def test_model_without_synthetic_texts_reads_the_other_kind_of_document(
    prepare_articles, trained_subject, subject
):
    # Only the position tells the home from the other town.
    template, fact = "{Club} likes {Town}. {Club} likes {Other}.", ("Club", "home", "Town")
    articles = [make_article(index, template, [fact], trained_subject) for index in range(60)]
    for link in (link for article in articles for link in article["links"]):
        link["type"] = "Name"
    nlp = train_default(prepare_articles(articles), **{f"{TRAINING}.spliced_texts": False})

    def predict(subject):
        doc = nlp(make_doc(nlp, make_article("", template, subject=subject)))
        return {rel.tail_id: rel.score for rel in doc._.relations}

    assert predict(subject) == pytest.approx(predict(trained_subject), abs=0.05)
    assert list(predict(subject)) == ["Town"]
