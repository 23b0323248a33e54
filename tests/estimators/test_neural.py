"""The default estimator and the scoring stage, on synthetic bags and on computed examples."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse

from spacy_distsup import serialization
from spacy_distsup.estimators import label_frequency
from spacy_distsup.estimators.bags import Bags
from spacy_distsup.estimators.calibration import compute_expected_best_threshold
from spacy_distsup.estimators.fact_scorer import FactScorer, GoldBatch
from spacy_distsup.estimators.instances import Instances
from spacy_distsup.estimators.neural import NeuralMimlSemi, network
from spacy_distsup.estimators.rule_mining import (
    LabeledPairs,
    count_rule_matches,
    estimate_rules,
    update_rules,
)
from spacy_distsup.estimators.rules import FactGraph

RELATION_COUNT, NOISE_FEATURE_COUNT = 2, 30
NO_RULES = count_rule_matches([], RELATION_COUNT)


def make_synthetic_bags(bag_count, labeled_fraction, seed):
    """Return bags and their true labels. A bag has relation r if a mention has feature r."""
    rng = np.random.default_rng(seed)
    is_true = rng.random((bag_count, RELATION_COUNT)) < 0.15
    bags = np.repeat(np.arange(bag_count), rng.integers(1, 4, bag_count))
    noise = rng.random((len(bags), NOISE_FEATURE_COUNT)) < 0.1
    pairs = np.hstack([np.zeros((len(bags), RELATION_COUNT)), noise])
    pairs[np.searchsorted(bags, np.arange(bag_count)), :RELATION_COUNT] = is_true
    no_features = sparse.csr_array((2 * bag_count, 0), dtype=np.float32)
    X = Instances(
        entities=no_features,
        arguments=no_features,
        argument_vectors=rng.random((2 * bag_count, 2), np.float32),
        argument_entity=np.arange(2 * bag_count),
        pairs=sparse.csr_array(pairs, dtype=np.float32),
        pair_vectors=np.zeros((len(bags), 0), np.float32),
        heads=2 * bags,
        tails=2 * bags + 1,
    )
    labels = sparse.csr_array(is_true & (rng.random(is_true.shape) < labeled_fraction))
    reviewed = sparse.csr_array(is_true.shape, dtype=bool)
    return Bags(X, bags, labels, np.ones(bag_count), rng.random(bag_count), reviewed), is_true


def fit_model(data, **settings):
    estimator = NeuralMimlSemi(width=16, epochs=2, **settings)
    return estimator, FactScorer.fit(estimator.fit(data, [data]), NO_RULES)


def predict_probabilities(estimator, scorer, data):
    graph = scorer.predict(estimator.predict(data), *data.get_entity_pairs())
    probabilities = np.zeros(data.labels.shape)
    probabilities[graph.bags, graph.relations] = graph.probabilities
    return probabilities


@pytest.fixture(scope="module")
def training_data():
    return make_synthetic_bags(4000, labeled_fraction=0.3, seed=0)


@pytest.fixture(scope="module")
def model(training_data):
    return fit_model(training_data[0])


def test_recovers_relations_when_most_labels_are_missing(model):
    data, is_true = make_synthetic_bags(1000, labeled_fraction=0, seed=1)
    is_predicted = predict_probabilities(*model, data) > 0.5
    assert is_predicted[is_true].mean() > 0.9
    assert is_true[is_predicted].mean() > 0.95


def test_theta_zero_treats_unlabeled_as_negative(training_data):
    estimator, scorer = fit_model(training_data[0], theta=0)
    data, is_true = make_synthetic_bags(1000, labeled_fraction=0, seed=1)
    assert len(estimator.promoted_) == 0
    assert (predict_probabilities(estimator, scorer, data) > 0.5)[is_true].mean() < 0.2


def test_estimates_theta_and_promotes_the_missing_labels(training_data, model):
    (data, is_true), last_round = training_data, model[0].history_[-1]
    assert last_round["theta"] == pytest.approx(is_true.sum() / len(is_true), rel=0.25)
    promoted = tuple(model[0].promoted_.T)
    assert is_true[promoted].mean() > 0.9
    assert not data.labels.toarray()[promoted].any()


def test_the_mention_that_states_a_relation_has_the_highest_odds(model):
    data, is_true = make_synthetic_bags(500, labeled_fraction=0, seed=2)
    odds = model[0].predict(data).mention_odds[:, 0]
    has_feature = data.X.pairs.toarray()[:, 0] > 0
    assert odds[has_feature].min() > odds[is_true[data.bags, 0] & ~has_feature].max()


def test_restored_estimator_gives_the_same_scores(training_data, model):
    data, restored = training_data[0], replace(model[0])
    saved = serialization.state_to_bytes(serialization.get_estimator_state(model[0]))
    serialization.restore_estimator(restored, serialization.state_from_bytes(saved))
    assert np.array_equal(restored.predict(data).logits, model[0].predict(data).logits)


def test_gold_documents_correct_a_wrong_label_frequency():
    data, _ = make_synthetic_bags(2000, labeled_fraction=0.5, seed=3)
    estimator, scorer = fit_model(data, theta=0)
    gold, is_true = make_synthetic_bags(1000, labeled_fraction=1, seed=4)
    batch = GoldBatch(estimator.predict(gold), *gold.get_entity_pairs(), gold.labels)
    scorer.fit_gold([batch], is_true.sum(axis=0), NO_RULES, data.labels.mean(axis=0))
    test_data, is_true = make_synthetic_bags(1000, labeled_fraction=0, seed=5)
    assert predict_probabilities(estimator, scorer, test_data)[is_true].mean() > 0.8


@pytest.mark.parametrize(("accepted_count", "rejected_count"), [(150, 0), (0, 150), (70, 80)])
def test_reviews_keep_the_calibration(accepted_count, rejected_count):
    def make_noisy_bags(seed):
        """Return bags in which 60% of those with the feature of a relation have the relation."""
        data, has_feature = make_synthetic_bags(4000, labeled_fraction=1, seed=seed)
        is_true = has_feature & (np.random.default_rng(seed + 1).random(has_feature.shape) < 0.6)
        return data, has_feature, is_true

    data, has_feature, is_true = make_noisy_bags(6)
    kb_labels = is_true & (np.random.default_rng(8).random(is_true.shape) < 0.5)
    reviewed = np.zeros_like(is_true)
    reviewed.flat[np.flatnonzero(is_true & ~kb_labels)[:accepted_count]] = True
    reviewed.flat[np.flatnonzero(has_feature & ~is_true)[:rejected_count]] = True
    data = replace(
        data,
        labels=sparse.csr_array(kb_labels | (reviewed & is_true)),
        reviewed=sparse.csr_array(reviewed),
    )
    model = fit_model(data, theta=is_true.sum() / len(is_true))
    test_data, has_feature, _ = make_noisy_bags(9)
    probabilities = predict_probabilities(*model, test_data)
    assert probabilities[has_feature].mean() == pytest.approx(0.6, abs=0.07)


def test_gradients_match_finite_differences():
    rng = np.random.default_rng(0)

    def make_features(row_count):
        return sparse.csr_array(rng.random((row_count, 4)) < 0.6, dtype=float)

    X = Instances(
        make_features(3),
        make_features(5),
        rng.random((5, 2)),
        np.array([0, 0, 1, 2, 2]),
        make_features(6),
        rng.random((6, 2)),
        *rng.integers(0, 5, (2, 6)),
    )
    initial_weights = network.initialize_weights(X, np.full(2, 0.1), 4, rng)
    weights = {name: rng.normal(size=array.shape) for name, array in initial_weights.items()}
    d_logits, mask = rng.normal(size=(6, 2)), 2.0 * (rng.random((6, 4)) < 0.8)
    gradients = network.backward(weights, X, network.forward(weights, X, mask), d_logits, mask)
    for name, array in weights.items():
        step = 1e-6 * rng.normal(size=array.shape)
        upper, lower = (
            network.forward(weights | {name: array + delta}, X, mask).logits
            for delta in (step, -step)
        )
        expected = ((upper - lower) * d_logits).sum() / 2
        assert (gradients[name] * step).sum() == pytest.approx(expected)


def test_promotion_fills_each_relation_up_to_its_theta():
    # With a total weight of 10, theta 0.4 allows 4 - 1 = 3 more of relation 0, and 0.1 allows 1.
    labels = sparse.csr_array(([True], ([0], [0])), (5, 2))
    rejected = sparse.csr_array(([True], ([1], [0])), (5, 2))
    sample = Bags(None, None, labels, np.array([1, 1, 2, 1, 5.0]), None, rejected)
    bags, relations = np.divmod(np.arange(10), 2)
    odds = np.array([9, 0.7, 8, 0.1, 7, 0.2, 0.6, 0.3, 0.5, 0.4])
    promoted = label_frequency.select_promoted_facts(
        sample, np.array([0.4, 0.1]), bags, relations, odds
    )
    assert np.column_stack([bags, relations])[promoted].tolist() == [[2, 0], [0, 1], [3, 0]]


def test_unlabeled_posterior_falls_with_label_frequency():
    # With a prior of 1/2 and a label frequency of 1/2, it is (1/4) / (1/4 + 1/2).
    assert label_frequency.compute_unlabeled_posterior(np.array([0.5]), 0.5) == pytest.approx(1 / 3)
    assert label_frequency.compute_unlabeled_posterior(np.array([0.5]), 1.0) == 0


def test_threshold_is_half_of_the_best_expected_f1():
    # Predicting the first two gives F1 = 2 * 1.7 / (2 + 1.8).
    threshold = compute_expected_best_threshold(np.array([0.9, 0.8, 0.1]), np.ones(3))
    assert threshold == pytest.approx(1.7 / 3.8)


def count_chains(closed_count, open_count):
    """Count documents with 0 -r0-> 1 -r0-> 2, of which `closed_count` also have 0 -r1-> 2."""
    heads, tails = np.array([0, 0, 1]), np.array([1, 2, 2])
    documents = [
        LabeledPairs(heads, tails, sparse.csr_array([[1, 0], [0, is_closed], [1, 0]]), np.ones(3))
        for is_closed in [1] * closed_count + [0] * open_count
    ]
    return count_rule_matches(documents, 2)


def derive_from_chain(rules):
    ends = np.array([0, 0, 1]), np.array([1, 2, 2])
    premises = FactGraph(*ends, np.array([0, 2]), np.array([0, 0]), np.array([0.9, 0.8]))
    derived = rules.derive_facts(premises, 2)
    assert (derived.bags.tolist(), derived.relations.tolist()) == ([1], [1])
    return derived.probabilities.item()


@pytest.mark.parametrize(("frequency", "confidence"), [(1, 5 / (17 + 3)), (0.25, 0.999)])
def test_rule_confidence_is_divided_by_label_frequency(frequency, confidence):
    rules = estimate_rules(count_chains(5, 12), np.array([1, frequency]))
    assert derive_from_chain(rules) == pytest.approx(0.9 * 0.8 * confidence)


@pytest.mark.parametrize(("kb_counts", "prior"), [((5, 12), 0.25), ((0, 17), 0)])
def test_gold_counts_update_a_rule_or_add_it(kb_counts, prior):
    rules = update_rules(estimate_rules(count_chains(*kb_counts), np.ones(2)), count_chains(14, 1))
    assert derive_from_chain(rules) == pytest.approx(0.9 * 0.8 * (14 + 5 * prior) / (15 + 5))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("is_labeled", [False, True])
def test_label_frequency_ignores_held_out_facts(is_labeled):
    # Of the facts with a weight, the top 400 are true, and every second one of those is labeled.
    labels = np.concatenate([np.full(60, is_labeled), np.arange(400) % 2 == 1, np.zeros(600, bool)])
    weights = np.append(np.zeros(60), np.ones(1000))
    assert label_frequency.estimate_label_frequency(-np.arange(1060), labels, weights) == 0.5
