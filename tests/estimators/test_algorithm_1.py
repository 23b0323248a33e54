"""Each step of Min et al.'s Algorithm 1, on inputs small enough to verify analytically."""

from math import log

import numpy as np
import pytest
from scipy.sparse import csr_array
from scipy.special import expit, log_expit
from sklearn.linear_model import LogisticRegression

from spacy_distsup.estimators.linear.classifiers import (
    YClassifiers,
    ZClassifiers,
    create_at_least_one_classifiers,
    fit_y_classifiers,
)
from spacy_distsup.estimators.linear.e_step import (
    compute_bag_probabilities,
    compute_y_gains,
    create_update_schedule,
    infer_mention_labels,
    promote_unlabeled_pairs,
)
from spacy_distsup.estimators.linear.multir import assign_gold_labels
from spacy_distsup.estimators.linear.pooling import compute_noisy_or, inherit_bag_labels
from spacy_distsup.estimators.linear.regression import select_features
from spacy_distsup.estimators.linear.sampling import sample_bags

A, B, OTHER = 0, 1, 2


def make_labels(*bags):
    return np.array([[A in bag, B in bag] for bag in bags])


def infer_z_labels(probabilities, bags, latent_labels, y=None, seed=0):
    rng = np.random.default_rng(seed)
    return infer_mention_labels(
        np.log(probabilities),
        np.array(bags),
        latent_labels,
        y or create_at_least_one_classifiers(2),
        rng,
    ).tolist()


def test_initial_targets_are_uniform_over_bag_labels():
    targets = inherit_bag_labels(make_labels([A, B], [], [B]), np.array([0, 0, 1, 2]))
    assert targets.tolist() == [[0.5, 0.5, 0], [0.5, 0.5, 0], [0, 0, 1], [0, 1, 0]]


@pytest.mark.parametrize(
    ("input_weight", "sample_size", "sample_weight"), [(1, 5, 20), (4, 20, 20), (50, 100, 50)]
)
def test_sample_rate_accounts_for_earlier_down_sampling(input_weight, sample_size, sample_weight):
    Y = make_labels([A], [B], *[[]] * 100)
    weights = np.array([1, 1] + [input_weight] * 100)
    sample = sample_bags(Y, np.arange(102).repeat(2), weights, 0.05, np.random.default_rng(0))
    assert sample.weights == pytest.approx([1, 1] + [sample_weight] * sample_size)
    assert (sample.source_bags[sample.bags] == sample.source_rows // 2).all()


def test_noisy_or_aggregates_mentions_by_bag():
    probabilities = np.array([[0.5, 1.0], [0.2, 0.3], [0.1, 0.0]])
    expected = np.array([[0.6, 1], [0, 0], [0.1, 0]])
    assert compute_noisy_or(probabilities, np.array([0, 0, 2])) == pytest.approx(expected)


def test_line_6_marginalizes_y_probability_over_z():
    # p(A) is .9 if some mention is A, else .1. p(B) is .8, which co-occurrence with A lowers to .5.
    y = YClassifiers(np.log([[9, 1], [1 / 4, 4]]), np.log([1 / 9, 1 / 9]))
    log_probabilities = np.log([[0.5, 0.2, 0.3], [0.2, 0.1, 0.7]])
    expected = [0.6 * 0.9 + 0.4 * 0.1, 0.28 * 0.5 + 0.72 * 0.1]
    assert compute_bag_probabilities(log_probabilities, np.array([0, 0]), y)[0] == pytest.approx(
        expected
    )


@pytest.mark.parametrize(
    ("theta", "weights", "expected"),
    [
        (0.0, [1, 1, 1, 1], [[A], [], [], []]),
        (0.5, [1, 1, 1, 1], [[A], [], [B], []]),
        (0.7, [1, 1, 1, 1], [[A], [], [B], []]),
        (1.0, [1, 1, 1, 1], [[A, B], [A], [B], []]),
        (9.0, [1, 1, 1, 1], [[A, B]] * 4),
        # 0.5 of 10 bags is 5 pairs: the KB's, then 3 for bag 2, then 1 for bag 0.
        (0.5, [1, 3, 3, 3], [[A, B], [], [B], []]),
    ],
)
def test_lines_2_to_8_promote_most_probable_pairs_up_to_theta(theta, weights, expected):
    probabilities = np.array([[0.01, 0.8], [0.7, 0.2], [0.3, 0.9], [0.1, 0.4]])
    latent_labels = promote_unlabeled_pairs(
        make_labels([A], [], [], []), probabilities, theta, np.array(weights)
    )
    assert latent_labels.tolist() == make_labels(*expected).tolist()


def test_line_10_covers_exactly_the_bag_labels():
    probabilities = [
        [0.2, 0.1, 0.7],  # the only mention of a bag labeled A
        [0.6, 0.3, 0.1],  # in a bag with no label
        [0.9, 0.05, 0.05],  # explains A,
        [0.3, 0.1, 0.6],  # so this one need not
        [0.1, 0.8, 0.1],  # keeps B,
        [0.1, 0.2, 0.7],  # so this one must be A
    ]
    latent_labels = make_labels([A], [], [A], [A, B])
    for seed in range(5):
        z = infer_z_labels(probabilities, [0, 1, 2, 2, 3, 3], latent_labels, seed=seed)
        assert z == [A, OTHER, A, OTHER, B, A]


def test_line_10_combines_z_and_y_probabilities():
    y = YClassifiers(log(3) * np.eye(2), np.full(2, -log(3)))
    # A against OTHER is .2 × 3/4 against .7 × 1/4, and then .3 × 3/4 against .6 × 1/4.
    assert infer_z_labels([[0.2, 0.1, 0.7], [0.3, 0.1, 0.6]], [0, 1], make_labels([A], [A]), y) == [
        OTHER,
        A,
    ]


def test_schedule_updates_one_mention_per_bag_per_step():
    bags = np.array([0, 0, 0, 1, 2, 2])
    schedule = create_update_schedule(bags, np.random.default_rng(0))
    assert [bags[step].tolist() for step in schedule] == [[0, 1, 2], [0, 2], [0]]
    assert sorted(np.concatenate(schedule)) == list(range(6))


def test_y_gains_equal_log_likelihood_differences():
    rng = np.random.default_rng(0)
    y = YClassifiers(rng.normal(size=(4, 4)), rng.normal(size=4))
    is_present, latent_labels = rng.random((2, 50, 4)) < 0.4

    def compute_log_likelihood(is_present):
        return log_expit(np.where(latent_labels, 1, -1) * y.compute_logits(is_present)).sum(axis=1)

    expected = [
        compute_log_likelihood(is_present | one_hot) - compute_log_likelihood(is_present)
        for one_hot in np.eye(4, dtype=bool)
    ]
    assert compute_y_gains(is_present, latent_labels, y) == pytest.approx(np.transpose(expected))


def test_line_12_predicts_each_fold_from_the_other_folds():
    _, bias_only = select_features(np.zeros((8, 1), np.float32), min_count=1)
    z_classifiers = ZClassifiers(bias_only, np.repeat([0, 1], 4), l2=1e-6)
    z_classifiers.fit(np.eye(3, dtype=np.float32)[[A, A, B, OTHER, A, B, OTHER, OTHER]], 100)
    expected = np.repeat([[0.25, 0.25, 0.5], [0.5, 0.25, 0.25]], 4, axis=0)
    assert np.exp(z_classifiers.predict_out_of_fold()) == pytest.approx(expected, abs=0.005)


def test_line_12_agrees_with_scikit_learn_on_sparse_and_dense_columns():
    rng = np.random.default_rng(0)
    X = np.hstack([rng.normal(size=(300, 3)), rng.random((300, 20)) < 0.05]).astype(np.float32)
    z = (X @ rng.normal(size=(23, 3)) + rng.normal(size=(300, 3))).argmax(axis=1)
    z_classifiers = ZClassifiers(select_features(csr_array(X), 1)[1], np.zeros(300, int), l2=2)
    z_classifiers.fit(np.eye(3, dtype=np.float32)[z], 100)
    X = np.column_stack([X, np.ones(300)])
    expected = LogisticRegression(alpha=2, fit_intercept=False).fit(X, z).predict_proba(X)
    assert np.exp(z_classifiers.predict_out_of_fold()) == pytest.approx(expected, abs=0.005)


def test_line_14_fits_label_probability_given_z_labels():
    # A holds in 3 of 4 bags with A alone, in 2 of 4 with B also present, and in 1 of 5 without it.
    is_present = make_labels(*[[A]] * 4, *[[A, B]] * 4, *[[]] * 5)
    latent_labels = make_labels([A], [A], [A], [], [A], [A], [], [], [A], [], [], [], [])
    logits = fit_y_classifiers(is_present, latent_labels, l2=1e-4).compute_logits(
        make_labels([A], [A, B], [], [B])
    )
    assert expit(logits[:, A]) == pytest.approx([0.75, 0.5, 0.2, 0.2], abs=0.005)


def test_multir_matches_gold_labels_to_distinct_mentions():
    scores = np.array([[5.0, 4, 0, 9], [1, 3, 9, 4], [2, 0, 9, 1], [0, 0, 9, 1]])
    assert assign_gold_labels(scores, np.array([0, 1])).tolist() == [0, 1, 0, 3]
    assert assign_gold_labels(scores[:1], np.array([0, 1])).tolist() == [0]
    assert assign_gold_labels(scores, np.array([], int)).tolist() == [3, 3, 3, 3]
