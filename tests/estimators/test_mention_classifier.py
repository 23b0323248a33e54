"""The default estimator's cross-fitting, threads and quantized weights, and its feature space."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse

from spacy_distsup import serialization
from spacy_distsup.estimators.bags import Bags
from spacy_distsup.estimators.feature_space import FeatureSpace
from spacy_distsup.estimators.instances import Instances
from spacy_distsup.estimators.neural import NeuralMimlSemi, miml
from spacy_distsup.estimators.neural.quantization import quantize_table, sum_embeddings
from spacy_distsup.threads import use_threads

BAG_COUNT, FEATURES_PER_BAG, WIDTH = 240, 30, 32


def make_instances(pairs):
    row_count = pairs.shape[0]
    no_features = pairs[np.zeros(2 * row_count, int)][:, :0]
    no_vectors = np.zeros((2 * row_count, 0), np.float32)
    heads = 2 * np.arange(row_count)
    return Instances(
        entities=no_features,
        arguments=no_features,
        argument_vectors=np.ones((2 * row_count, 1), np.float32),
        argument_entity=np.arange(2 * row_count),
        pairs=pairs,
        pair_vectors=no_vectors[:row_count],
        heads=heads,
        tails=heads + 1,
    )


@pytest.fixture(scope="module")
def random_bags():
    """Bags with random labels and no shared features, which a model can only memorize."""
    rng = np.random.default_rng(0)
    pairs = sparse.csr_array(np.eye(BAG_COUNT, dtype=np.float32).repeat(FEATURES_PER_BAG, axis=1))
    labels = sparse.csr_array(rng.random((BAG_COUNT, 1)) < 0.5)
    reviewed = sparse.csr_array(labels.shape, dtype=bool)
    weights, fold_hashes = np.ones(BAG_COUNT), rng.random(BAG_COUNT)
    return Bags(make_instances(pairs), np.arange(BAG_COUNT), labels, weights, fold_hashes, reviewed)


def fit_estimator(data):
    estimator = NeuralMimlSemi(width=WIDTH, rounds=1, epochs=4, theta=0)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(miml, "MIN_LABELS_TO_MERGE", 0)
        estimator.fit(data, [data, data])
    return estimator


def serialize_estimator(estimator):
    return serialization.state_to_bytes(serialization.get_estimator_state(estimator))


@pytest.fixture(scope="module")
def estimator(random_bags):
    return fit_estimator(random_bags)


def test_out_of_fold_scores_do_not_know_the_labels(random_bags, estimator):
    labels = random_bags.labels.toarray()[:, 0]

    def compute_correlation(values):
        return abs(np.corrcoef(labels, values)[0, 1])

    assert compute_correlation(estimator.predict(random_bags).mention_odds[:, 0]) > 0.7
    scores = estimator.predict_out_of_fold(random_bags)
    assert scores.bags.tolist() == list(range(BAG_COUNT))
    assert compute_correlation(scores.mention_odds[:, 0]) < 0.2
    assert compute_correlation(scores.logits) < 0.2


def test_weights_are_independent_of_thread_count(random_bags, estimator):
    with use_threads(2):
        assert serialize_estimator(fit_estimator(random_bags)) == serialize_estimator(estimator)


def test_saved_model_takes_about_one_byte_per_embedding_weight(estimator):
    assert len(serialize_estimator(estimator)) < 1.5 * BAG_COUNT * FEATURES_PER_BAG * WIDTH


def test_quantization_error_is_relative_to_each_row():
    row_scales = np.array([[100], [0.01], [0], [1]], np.float32)
    table = np.random.default_rng(0).uniform(-1, 1, (4, 8)).astype(np.float32) * row_scales
    features = sparse.csr_array(np.eye(4, dtype=np.float32)[[2, 1, 0]])
    errors = sum_embeddings(features, quantize_table(table)) - features @ table
    assert (np.abs(errors) <= features @ row_scales / 250).all()


@pytest.mark.parametrize(
    ("min_count", "max_size", "expected"),
    [(3, 9, [7, 2]), (1, 9, [7, 2, 9, 5]), (1, 3, [7, 2, 9]), (20, 9, [])],
)
def test_feature_space_keeps_the_most_frequent_features(min_count, max_size, expected):
    hashes = np.array([[7, 2, 0, 9], [7, 0, 0, 5], [2, 7, 9, 0], [0, 7, 2, 0]], np.uint64) << 60
    X = make_instances(hashes)
    parts = [replace(X, pairs=hashes[:1]), replace(X, pairs=hashes[1:])]
    space = FeatureSpace.fit(parts, min_count, max_size)
    assert (space.keys["pairs"] >> 60).tolist() == expected
    expected_matrix = [[key in row for key in expected] for row in (hashes >> 60).tolist()]
    assert space.transform(X).pairs.toarray().tolist() == expected_matrix
