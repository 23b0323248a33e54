"""Scores of predictions that the tests construct, against values computed by hand."""

from itertools import permutations

import pytest
import spacy
from pytest import approx

from spacy_distsup.evaluation.error_analysis import iter_errors
from spacy_distsup.evaluation.matching import PredictionMatcher
from spacy_distsup.evaluation.metrics_report import compute_held_out_metrics
from spacy_distsup.evaluation.scope import EvaluationScope
from spacy_distsup.extraction.loaded_pipeline import LoadedPipeline
from spacy_distsup.extraction.predictions import DocumentEntity, DocumentPredictions, PredictedFact
from spacy_distsup.ids import is_held_out
from spacy_distsup.kb.store import KnowledgeBase

EVIDENCE = [{"text": "", "implicit": False, "head": None, "tail": None, "antecedent": None}]


@pytest.fixture(scope="module")
def model(sample_model):
    model = LoadedPipeline(spacy.load(sample_model))
    model.pipe.threshold = 0.5
    return model


@pytest.fixture
def match(model):
    def match(gold, *documents, held_out_fraction=1.0):
        is_plain = not all(document.subject or document.fully_linked for document in documents)
        scope = EvaluationScope(
            KnowledgeBase.from_facts(gold), [model], held_out_fraction, is_plain
        )
        return PredictionMatcher(model, documents, scope)

    return match


def make_document(subject, *rows, sentences, fully_linked=False):
    """Each sentence lists entities, which are paired. IDs that start with X are places."""
    entities = {}
    for index, ids in enumerate(sentences):
        for entity_id in ids:
            entity_type = "place" if entity_id.startswith("X") else "person"
            entities.setdefault(entity_id, DocumentEntity(entity_id, entity_type, [], []))
            entities[entity_id].sentence_indices.append(index)
        for head, tail in permutations(ids, 2):
            entities[head].candidate_tails.append(tail)
    facts = [
        PredictedFact(head, relation, tail, score, tail[0].isdigit(), head, tail, EVIDENCE)
        for head, relation, tail, score in rows
    ]
    return DocumentPredictions(subject, subject, fully_linked, entities, facts, [])


def get_counts(scores):
    return scores["correct"], scores["predicted"], scores["gold"]


def test_page_scores_only_its_subject(match):
    gold = [
        ("Ana", "birth_place", "Xa"),
        ("Ana", "death_place", "Xb"),
        ("Ana", "spouse", "Bo"),
        ("Ana", "boat", "Tern"),  # an unknown relation, and a tail that the text lacks
        ("Bo", "birth_place", "Xa"),  # no page is about Bo
    ]
    page = make_document(
        "Ana",
        ("Ana", "birth_place", "Xa", 0.9),
        ("Ana", "birth_place", "Xc", 0.8),
        ("Ana", "death_place", "Xb", 0.7),
        ("Ana", "spouse", "Bo", 0.2),
        ("Bo", "birth_place", "Xa", 0.99),
        sentences=[["Ana", "Xa"], ["Xb", "Xc", "Bo"]],
    )
    page_without_gold = make_document("Cy", ("Cy", "spouse", "Bo", 0.9), sentences=[["Cy", "Bo"]])
    matcher = match(gold, page, page_without_gold)
    scores = compute_held_out_metrics(matcher)
    assert (get_counts(scores["all"]), get_counts(scores["mentioned"])) == ((2, 3, 4), (2, 3, 3))
    assert scores["all"]["f1"] == approx(4 / 7)
    assert scores["all"]["average_precision"] == approx((1 + 2 / 3 + 3 / 4) / 4)
    assert scores["all"]["weighted"] == approx({"precision": 1.5 / 4, "recall": 0.5, "f1": 5 / 12})
    assert scores["all"]["curve"]["recall"] == [0.25, 0.25, 0.5, 0.75]
    assert scores["gold_of_unknown_relations"] == 1
    assert get_counts(scores["relations"]["birth_place"]) == (1, 2, 1)
    assert get_counts(scores["subjects"]["explicit"]) == (1, 1, 1)
    assert get_counts(scores["subjects"]["implicit"]) == (1, 2, 2)
    assert scores["calibration"]["error"] == approx((0.1 + 0.8 + 0.3 + 0.8) / 4)
    assert scores["calibration"]["error_above_threshold"] == approx((0.1 + 0.8 + 0.3) / 3)
    assert scores["excluded_predictions"]["head_not_scored"] == 2
    assert matcher.scope.count_gold_without_document() == 1


@pytest.mark.parametrize(
    ("fully_linked", "expected_counts", "expected_excluded_count"),
    [(False, (1, 2, 3), 0), (True, (1, 2, 2), 1)],
)
def test_unlinked_head_is_excluded_only_if_the_source_gives_all_mentions(
    match, fully_linked, expected_counts, expected_excluded_count
):
    gold = [("Ana", "spouse", "Bo"), ("Cy", "spouse", "Di"), ("Unlinked", "spouse", "Bo")]
    rows = ("Ana", "spouse", "Bo", 0.9), ("Bo", "spouse", "Ana", 0.9)
    document = make_document("", *rows, sentences=[["Ana", "Bo", "Cy"]], fully_linked=fully_linked)
    matcher = match(gold, document)
    assert get_counts(compute_held_out_metrics(matcher)["all"]) == expected_counts
    assert matcher.scope.count_gold_without_document() == expected_excluded_count


def test_split_scores_only_held_out_heads(match):
    heads = [f"P{index}" for index in range(20)]
    gold = [(head, "spouse", "Bo") for head in heads if is_held_out(head, 0.5)]
    rows = [(head, "spouse", "Bo", 0.9) for head in heads]
    document = make_document("", *rows, sentences=[[*heads, "Bo"]])
    scores = compute_held_out_metrics(match(gold, document, held_out_fraction=0.5))
    assert get_counts(scores["all"]) == (len(gold),) * 3
    assert scores["excluded_predictions"]["head_not_scored"] == 20 - len(gold) > 0


def test_gold_date_is_matched_once(match):
    rows = ("Ana", "birth_date", "1901-02-03", 0.9), ("Ana", "birth_date", "1901-05", 0.8)
    page = make_document("Ana", *rows, sentences=[["Ana", "1901-02-03", "1901-05"]])
    scores = compute_held_out_metrics(match([("Ana", "birth_date", "1901", True)], page))
    assert get_counts(scores["mentioned"]) == (1, 1, 1)
    assert scores["excluded_predictions"]["duplicate_date"] == 1


def test_trained_fact_is_neither_gold_nor_prediction(match, model):
    head, _, tail = trained = next(fact for fact in model.kb if fact[1] == "spouse")
    rows = (*trained, 0.9), (head, "founder", "Bo", 0.9)
    page = make_document(head, *rows, sentences=[[tail, "Bo"]])
    for gold in ([trained, (head, "founder", "Bo")], [(head, "founder", "Bo")]):
        scores = compute_held_out_metrics(match(gold, page))
        assert get_counts(scores["all"]) == (1, 1, 1)
        assert scores["excluded_predictions"]["trained_on"] == 1


def test_each_error_has_its_cause(match):
    false_negatives = {
        ("Unlinked", "spouse", "Bo"): "head_not_linked",
        ("Ana", "spouse", "Unlinked"): "tail_not_linked",
        ("Ana", "spouse", "Cy"): "not_a_candidate",
        ("Ana", "boat", "Bo"): "relation_not_predicted",
        ("Bo", "spouse", "Ana"): "below_threshold",
    }
    false_positives = {
        ("Ana", "spouse", "Xa"): "gold_has_other_tail",
        ("Ana", "death_place", "Xa"): "gold_has_other_relation",
        ("Bo", "death_place", "Xa"): "not_in_gold",
    }
    true_positive = "Ana", "birth_place", "Xa"
    rows = [(*fact, 0.9) for fact in (true_positive, *false_positives)]
    rows.append(("Bo", "spouse", "Ana", 0.2))
    document = make_document("", *rows, sentences=[["Ana", "Bo", "Xa"], ["Cy"]])
    matcher = match([true_positive, *false_negatives], document)
    errors = {(row.head, row.relation, row.tail): row for row in iter_errors("model", matcher, {})}
    assert {fact: row.cause for fact, row in errors.items()} == false_negatives | false_positives
    assert errors["Bo", "spouse", "Ana"].score == 0.2
    scores = compute_held_out_metrics(matcher)
    assert (scores["mention_recall"], scores["candidate_recall"]) == approx((4 / 6, 3 / 6))
    assert scores["false_negative_causes"] == dict.fromkeys(false_negatives.values(), 1)


def test_baseline_predicts_most_frequent_relation_for_each_type_pair(match):
    gold = [
        ("Ana", "birth_place", "Xa"),
        ("Bo", "birth_place", "Xb"),
        ("Ana", "death_place", "Xc"),
        ("Bo", "death_place", "Xa"),  # in no common sentence
    ]
    document = make_document("", sentences=[["Ana", "Xa", "Xc"], ["Bo", "Xb"], ["Cy", "Xb"]])
    scores = compute_held_out_metrics(match(gold, document))
    assert get_counts(scores["cooccurrence_baseline"]) == (2, 4, 4)
