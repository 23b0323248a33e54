"""The scoring stage on simulated out-of-fold scores, whose true probabilities are known."""

import numpy as np
import pytest

from spacy_distsup.estimators.bags import BagScores, FitResult, OutOfFoldScores
from spacy_distsup.estimators.fact_scorer import FactScorer, ReviewedFacts
from spacy_distsup.estimators.label_frequency import estimate_overall_label_frequency
from spacy_distsup.estimators.logits import logit, sigmoid
from spacy_distsup.estimators.rule_mining import count_rule_matches

FACT_COUNT = 20_000


def simulate_scores(label_offset):
    """Return scores and true labels, where the log-odds of a label are lower by `label_offset`."""
    rng = np.random.default_rng(0)
    true_logits, draws = rng.normal(-3, 2.5, FACT_COUNT), rng.random(FACT_COUNT)
    logits = true_logits - label_offset
    relations, weights = np.zeros(FACT_COUNT, int), np.ones(FACT_COUNT)
    scores = OutOfFoldScores(logits, relations, draws < sigmoid(logits), weights)
    return scores, draws < sigmoid(true_logits)


def fit_scorer(scores, label_frequency=None):
    return FactScorer.fit(FitResult(scores, label_frequency), count_rule_matches([], 1))


def predict_probabilities(scorer, scores):
    bags = np.arange(FACT_COUNT)
    bag_scores = BagScores(bags, scores.relations, scores.logits, None)
    return scorer.predict(bag_scores, bags, bags + 1).probabilities


def compute_f1(is_predicted, is_true):
    return 2 * (is_predicted & is_true).sum() / (is_predicted.sum() + is_true.sum())


def test_overall_label_frequency_is_the_harmonic_mean_of_the_precision_at_each_label():
    labels, weights = np.array([1, 0, 1, 1, 0], bool), np.array([1, 2, 0, 1, 1])
    frequency = estimate_overall_label_frequency(-np.arange(5), labels, weights)
    assert frequency == pytest.approx(2 / (1 / 1 + 4 / 2))


def test_threshold_recovers_the_hard_facts_that_the_kb_omits():
    scores, is_true = simulate_scores(label_offset=1.5)
    best_f1 = max(compute_f1(scores.logits > cut, is_true) for cut in np.arange(-4, 0, 0.1))
    estimated_f1, complete_kb_f1 = (
        compute_f1(predict_probabilities(scorer, scores) >= scorer.threshold, is_true)
        for scorer in (fit_scorer(scores), fit_scorer(scores, label_frequency=1.0))
    )
    assert estimated_f1 > 0.95 * best_f1
    assert complete_kb_f1 < 0.9 * best_f1


def test_synthetic_facts_do_not_raise_the_label_frequency():
    scores, _ = simulate_scores(1.5)
    is_synthetic = np.repeat([False, True], [FACT_COUNT, 5000])
    synthetic = np.full(5000, 8.0), np.zeros(5000, int), np.ones(5000, bool), np.ones(5000)
    augmented = OutOfFoldScores(*map(np.append, scores[:4], synthetic), is_synthetic=is_synthetic)
    expected, actual = (predict_probabilities(fit_scorer(x), scores) for x in (scores, augmented))
    assert actual.sum() == pytest.approx(expected.sum(), rel=0.1)


def review_facts(scorer, scores, is_true, mask=True):
    probabilities = predict_probabilities(scorer, scores)
    rows = np.flatnonzero(~scores.labels & (probabilities > 0.05) & mask)[:300]
    reviewed = ReviewedFacts(probabilities[rows], scores.relations[rows], is_true[rows])
    scorer.fit_reviews(reviewed, scores)
    return predict_probabilities(scorer, scores)


@pytest.mark.parametrize("label_offset", [0.2, 3])
def test_reviews_correct_the_label_frequency(label_offset):
    scores, is_true = simulate_scores(label_offset)
    scorer = fit_scorer(scores)
    is_uncertain = np.abs(scores.logits + label_offset) < 1

    def compute_error(probabilities):
        return abs(np.mean((logit(probabilities) - scores.logits - label_offset)[is_uncertain]))

    assert compute_error(predict_probabilities(scorer, scores)) > 0.4
    assert compute_error(review_facts(scorer, scores, is_true)) < 0.25


@pytest.mark.parametrize("mark", [False, True])
def test_reviews_with_one_kind_of_mark_do_not_calibrate(mark):
    scores, is_true = simulate_scores(1.5)
    scorer = fit_scorer(scores)
    expected = predict_probabilities(scorer, scores)
    assert np.array_equal(review_facts(scorer, scores, is_true, is_true == mark), expected)
