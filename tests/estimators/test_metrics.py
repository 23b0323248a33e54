import numpy as np
import pytest
from sklearn.metrics import average_precision_score, precision_recall_fscore_support

from spacy_distsup.estimators import metrics

# Three of five gold facts are predicted, and the two at .6 are tied.
SCORES = [0.6, 0.9, 0.2, 0.6, 0.8, 0.1]
IS_CORRECT = [True, True, False, False, True, False]


def test_recall_includes_unpredicted_gold_facts():
    curve = metrics.compute_pr_curve(SCORES, IS_CORRECT, 5)
    assert curve.thresholds.tolist() == [0.9, 0.8, 0.6, 0.2, 0.1]
    assert curve.precision == pytest.approx([1, 1, 3 / 4, 3 / 5, 3 / 6])
    assert curve.recall == pytest.approx([0.2, 0.4, 0.6, 0.6, 0.6])
    assert metrics.compute_average_precision(SCORES, IS_CORRECT, 5) == pytest.approx(
        (1 + 1 + 3 / 4) / 5
    )


def test_average_precision_agrees_with_scikit_learn_when_every_fact_is_scored():
    rng = np.random.default_rng(0)
    scores = rng.random(500).round(1)
    correct = rng.random(500) < scores
    expected = average_precision_score(correct, scores)
    assert metrics.compute_average_precision(scores, correct, correct.sum()) == pytest.approx(
        expected
    )


@pytest.mark.parametrize(("k", "expected"), [(1, 1), (3, 2.5 / 3), (4, 3 / 4), (10, 3 / 10)])
def test_precision_at_k_averages_ties_and_counts_missing_ranks(k, expected):
    assert metrics.compute_precision_at(SCORES, IS_CORRECT, k) == pytest.approx(expected)


def test_best_threshold_does_not_split_ties():
    assert metrics.find_best_threshold(SCORES, IS_CORRECT, 5) == pytest.approx((0.6, 6 / 9))


def test_counts_include_predicted_only_and_gold_only_relations():
    counts = metrics.count_by_relation("aaac", [True, True, False, False], "baaaa")
    assert list(counts.items()) == [("a", (2, 3, 4)), ("b", (0, 0, 1)), ("c", (0, 1, 0))]
    assert metrics.compute_prf(*counts["a"]) == pytest.approx((2 / 3, 1 / 2, 4 / 7))


def test_weighted_prf_agrees_with_scikit_learn():
    gold, predicted = np.random.default_rng(0).geometric(0.4, size=(2, 200))
    counts = metrics.count_by_relation(predicted, predicted == gold, gold)
    expected = precision_recall_fscore_support(gold, predicted, average="weighted", zero_division=0)
    assert metrics.compute_weighted_prf(counts) == pytest.approx(expected[:3])


def test_empty_predictions_score_zero():
    assert metrics.compute_average_precision([], [], 3) == 0
    assert metrics.compute_average_precision([0.5], [False], 0) == 0
    assert metrics.compute_precision_at([], [], 10) == 0
    assert metrics.find_best_threshold([], [], 3) == (1, 0)
    assert metrics.compute_calibration_error([], []) == 0
    assert metrics.compute_weighted_prf({}) == (0, 0, 0)


def test_calibration_error_weights_bins_by_size():
    scores, correct = [0.25] * 4 + [1.0, 0.9], [True, True, False, False, True, False]
    assert metrics.compute_calibration_error(scores, correct) == pytest.approx(
        (4 * 0.25 + 2 * 0.45) / 6
    )


def test_wilson_interval():
    assert metrics.compute_wilson_interval(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert metrics.compute_wilson_interval(0, 0) == (0, 1)


def test_permutation_test_is_exact_for_five_differing_documents():
    better, worse, tied = [[3, 4, 4]] * 5, [[1, 4, 4]] * 5, [[2, 2, 9]] * 30
    assert metrics.compute_paired_f1_p_value(better + tied, worse + tied) == pytest.approx(2 / 32)
    assert metrics.compute_paired_f1_p_value(worse, better) == pytest.approx(2 / 32)
    assert metrics.compute_paired_f1_p_value(better, better) == 1


def test_permutation_test_is_deterministic_and_detects_a_gain():
    rng = np.random.default_rng(0)
    first, equivalent, better = (
        [(correct, 10, 10) for correct in rng.binomial(10, rate, 200)] for rate in (0.5, 0.5, 0.6)
    )
    assert (
        metrics.compute_paired_f1_p_value(first, equivalent)
        == metrics.compute_paired_f1_p_value(first, equivalent)
        > 0.05
    )
    assert metrics.compute_paired_f1_p_value(first, better) < 0.001


def test_paired_t_test():
    # Differences of 1, 2 and 3 give t² = 12, and with 2 degrees of freedom p = 1 - t / √(t² + 2).
    assert metrics.compute_paired_t_p_value([2, 4, 6], [1, 2, 3]) == pytest.approx(
        1 - (12 / 14) ** 0.5
    )
    assert metrics.compute_paired_t_p_value([1, 2], [1, 2]) == 1
