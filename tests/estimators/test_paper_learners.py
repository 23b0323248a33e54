from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pytest
from scipy.sparse import csr_array

from spacy_distsup import serialization
from spacy_distsup.errors import DistsupError
from spacy_distsup.estimators.linear import Logistic, MimlRe, MimlSemi, MintzPlusPlus, MultiR

RELATION_COUNT = 3
THETA = 0.45


class SyntheticBags(NamedTuple):
    X: csr_array
    Y: np.ndarray
    bags: np.ndarray
    true_labels: np.ndarray


def make_synthetic_bags(seed, label_frequency=1.0, bag_count=1200):
    """Feature r indicates relation r. A positive bag's first mention always has it."""
    rng = np.random.default_rng(seed)
    relation = np.where(
        rng.random(bag_count) < THETA, rng.integers(RELATION_COUNT, size=bag_count), RELATION_COUNT
    )
    true_labels = relation[:, None] == np.arange(RELATION_COUNT)
    bags = np.arange(bag_count).repeat(rng.choice([1, 1, 1, 2, 3], bag_count))
    has_indicator = (np.diff(bags, prepend=-1) > 0) | (rng.random(len(bags)) < 0.3)
    X = np.hstack([true_labels[bags] & has_indicator[:, None], rng.random((len(bags), 30)) < 0.1])
    return SyntheticBags(
        csr_array(X),
        true_labels & (rng.random((bag_count, 1)) < label_frequency),
        bags,
        true_labels,
    )


COMPLETE, INCOMPLETE, HELD_OUT = (
    make_synthetic_bags(0),
    make_synthetic_bags(1, label_frequency=0.35),
    make_synthetic_bags(2),
)
LEARNERS = [
    MimlSemi(theta=THETA, rounds=3, unlabeled_rate=0.5),
    MimlRe(rounds=3, unlabeled_rate=0.5),
    MintzPlusPlus(unlabeled_rate=0.5),
    MultiR(epochs=3, unlabeled_rate=0.5),
    Logistic(unlabeled_rate=0.5),
]


def compute_precision_and_recall(learner):
    predicted = learner.predict(HELD_OUT.X, HELD_OUT.bags)
    true_positives = (predicted & HELD_OUT.true_labels).sum()
    return true_positives / max(predicted.sum(), 1), true_positives / HELD_OUT.true_labels.sum()


@pytest.fixture(scope="module", params=LEARNERS, ids=lambda learner: type(learner).__name__)
def learner(request):
    return request.param.fit(*COMPLETE[:3])


def test_learner_recovers_synthetic_relations(learner):
    assert min(compute_precision_and_recall(learner)) > 0.95
    scores = learner.predict_proba(HELD_OUT.X, HELD_OUT.bags)
    assert HELD_OUT.true_labels.ravel()[np.argsort(-scores.ravel())[:500]].mean() > 0.95


def test_bag_probability_is_noisy_or_or_maximum(learner):
    first, second = learner.predict_mentions(HELD_OUT.X[:2])
    uses_noisy_or = isinstance(learner, MimlRe)
    expected = 1 - (1 - first) * (1 - second) if uses_noisy_or else np.maximum(first, second)
    assert learner.predict_proba(HELD_OUT.X[:2], [0, 0])[0] == pytest.approx(expected)


def test_seed_determines_the_weights(learner):
    for seed, is_equal in (0, True), (1, False):
        refitted = replace(learner, seed=seed).fit(*COMPLETE[:3])
        assert np.array_equal(refitted.weights_, learner.weights_) == is_equal


def test_dense_input_gives_the_same_model(learner):
    dense = replace(learner).fit(COMPLETE.X.toarray(), COMPLETE.Y, COMPLETE.bags)
    expected = learner.predict_mentions(HELD_OUT.X)
    assert dense.predict_mentions(HELD_OUT.X.toarray()) == pytest.approx(expected, abs=1e-5)


def test_saved_state_restores_the_predictions(learner, tmp_path):
    serialization.save_state(serialization.get_estimator_state(learner), tmp_path / "saved")
    restored = replace(learner)
    serialization.restore_estimator(restored, serialization.load_state(tmp_path / "saved"))
    for method in "predict", "predict_proba":
        expected = getattr(learner, method)(HELD_OUT.X, HELD_OUT.bags)
        assert np.array_equal(getattr(restored, method)(HELD_OUT.X, HELD_OUT.bags), expected)


def test_no_mentions_give_no_rows(learner):
    assert learner.predict(HELD_OUT.X[:0], []).shape == (0, RELATION_COUNT)
    assert learner.predict_proba(HELD_OUT.X[:0], []).shape == (0, RELATION_COUNT)


@pytest.mark.parametrize(
    ("Y", "bags"),
    [
        ([[True]], [0, 0]),
        ([[True], [True]], [0, 1]),
        ([[True, False], [False, False], [True, False], [False, True]], [0, 2]),
    ],
    ids=["one bag", "fewer bags than folds", "bags without mentions"],
)
def test_fit_accepts_minimal_input_without_unlabeled_bags(learner, Y, bags):
    X = np.ones((2, 1))
    assert replace(learner).fit(X, Y, bags).predict(X, bags)[bags, 0].all()


@pytest.mark.parametrize("rate", [1.0, 0.5, 0.25])
def test_theta_finds_the_hidden_positives_at_any_sample_rate(rate):
    semi = MimlSemi(theta=THETA, rounds=4, unlabeled_rate=rate).fit(*INCOMPLETE[:3])
    hidden = INCOMPLETE.true_labels & ~INCOMPLETE.Y
    assert len(semi.promoted_) == pytest.approx(rate * hidden.sum(), rel=0.1)
    assert hidden[tuple(semi.promoted_.T)].mean() > 0.85
    assert min(compute_precision_and_recall(semi)) > 0.95


def test_miml_re_has_low_recall_with_an_incomplete_kb():
    assert (
        compute_precision_and_recall(MimlRe(rounds=4, unlabeled_rate=1).fit(*INCOMPLETE[:3]))[1]
        < 0.5
    )


def test_theta_accounts_for_bag_weights():
    Y, bags = np.arange(20)[:, None] < 10, np.arange(20)
    semi = MimlSemi(theta=0.3, rounds=2, unlabeled_rate=1)
    semi.fit(np.ones((20, 1)), Y, bags, weights=np.where(bags < 10, 1, 9))
    # 30 of 100 bags are positive. The KB has 10, and the budget allows two bags of weight 9.
    assert len(semi.promoted_) == 2


def test_sample_theta_refers_to_the_sample_and_rounds_are_reported():
    Y, bags, reports = np.arange(1010)[:, None] < 10, np.arange(1010), []
    semi = MimlSemi(sample_theta=0.25, rounds=2)
    semi.fit(np.ones((1010, 1)), Y, bags, on_round=reports.append)
    assert reports == semi.history_
    assert reports == [
        {"round": 1, "positive": 10, "promoted": 0},
        {"round": 2, "positive": 15, "promoted": 5},
    ]


@pytest.mark.parametrize("theta", [None, 0.01])
def test_miml_semi_is_miml_re_when_nothing_is_promoted(theta):
    semi = MimlSemi(theta=theta, rounds=3).fit(*INCOMPLETE[:3])
    baseline = MimlRe(rounds=3).fit(*INCOMPLETE[:3])
    assert semi.promoted_.shape == (0, 2)
    assert np.array_equal(semi.weights_, baseline.weights_)
    assert np.array_equal(semi.y_cooccurrence_weights_, baseline.y_cooccurrence_weights_)


def test_zero_rounds_is_mintz():
    semi = MimlSemi(theta=THETA, rounds=0).fit(*INCOMPLETE[:3])
    mintz = MintzPlusPlus().fit(*INCOMPLETE[:3])
    assert np.array_equal(semi.predict_mentions(HELD_OUT.X), mintz.predict_mentions(HELD_OUT.X))
    assert np.array_equal(
        semi.predict(HELD_OUT.X, HELD_OUT.bags), mintz.predict(HELD_OUT.X, HELD_OUT.bags)
    )


def test_em_relabels_noisy_mentions_as_other():
    lacks_indicator = HELD_OUT.X[:, :RELATION_COUNT].count_nonzero(axis=1) == 0
    before, after = (
        MimlRe(rounds=rounds, unlabeled_rate=0.2).fit(*COMPLETE[:3]).predict_mentions(HELD_OUT.X)
        for rounds in (0, 4)
    )
    assert after[lacks_indicator].mean() < before[lacks_indicator].mean() / 4


def test_logistic_without_unlabeled_bags_never_predicts_other():
    assert Logistic().fit(*COMPLETE[:3]).predict(HELD_OUT.X, HELD_OUT.bags).any(axis=1).all()


def test_multir_averages_its_weights_over_the_steps():
    multir = MultiR(epochs=1, min_count=1, unlabeled_rate=1, seed=0)
    multir.fit([[1, 0], [0, 1]], [[False, True, False], [False, False, True]], [0, 1])
    # Both bags are misclassified once, and the first update is averaged over twice as many steps.
    first, second = sorted(multir.weights_[0, :2].max(axis=1), reverse=True)
    assert first == pytest.approx(2 * second)


@pytest.mark.parametrize(
    ("settings", "Y", "bags", "message"),
    [
        ({}, [[True], [False]], [1, 0], "Sort the rows"),
        ({}, [[True], [False]], [0], r"one index per row of X \(2\), got 1"),
        ({}, [[True]], [0, 1], r"Y must have the shape .* got \(1, 1\) for 2 bags"),
        ({}, [[False], [False]], [0, 1], "Y must have a positive label"),
        ({}, [[False], [True], [False]], [0, 2], "Y must have a positive label"),
        ({"theta": 0.1, "sample_theta": 0.25}, [[True]], [0, 0], "theta=0.1 and sample_theta=0.25"),
        ({"unlabeled_rate": 5}, [[True]], [0, 0], "unlabeled_rate must be .* got 5"),
        ({"folds": 0}, [[True]], [0, 0], "folds must be at least 1, got 0"),
    ],
)
def test_invalid_input_error_names_the_parameter(settings, Y, bags, message):
    with pytest.raises(DistsupError, match=message):
        MimlSemi(**settings).fit(np.ones((2, 1)), Y, bags)
