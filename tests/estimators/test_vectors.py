import os
import subprocess
import sys
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from scipy.sparse import issparse
from sklearn.feature_extraction.text import TfidfVectorizer

from spacy_distsup import serialization
from spacy_distsup.estimators.vectors import PvDm, TfIdf, WordSums

# Adjacent hashes of this size are equal as floats, so a cast to float would merge them.
HASH_OFFSET = 2**64 - 1000
UNKNOWN_WORD = 999


def make_ranges(*sentences):
    lengths = np.array([len(sentence) for sentence in sentences], int)
    words = np.array([HASH_OFFSET + word for sentence in sentences for word in sentence], np.uint64)
    return words, np.cumsum(lengths) - lengths, np.cumsum(lengths)


def to_dense(rows):
    return rows.toarray() if issparse(rows) else rows


def sample_topic_sentences(topic_index, sentence_count, seed=0):
    rng = np.random.default_rng(seed)
    return (100 * topic_index + rng.integers(100, size=(sentence_count, 10))).tolist()


CORPUS = make_ranges(
    *(
        s
        for pair in zip(
            sample_topic_sentences(0, 200), sample_topic_sentences(1, 200, 1), strict=True
        )
        for s in pair
    )
)


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(partial(WordSums, width=16), id="svd"),
        pytest.param(
            partial(WordSums, width=16, algorithm="word2vec"),
            id="word2vec",
            marks=pytest.mark.gensim,
        ),
        pytest.param(partial(PvDm, width=16), id="pvdm", marks=pytest.mark.gensim),
        pytest.param(TfIdf, id="tfidf"),
    ],
)
def encoder(request):
    return request.param().fit(*CORPUS)


@pytest.fixture(scope="module")
def word_sums():
    return WordSums(width=8, decay=0.5, reach=3).fit(*CORPUS)


def test_unseen_sentences_are_nearest_to_their_topic_centroid(encoder):
    train_vectors = to_dense(encoder.transform(*CORPUS))
    centroids = np.array([train_vectors[0::2].mean(0), train_vectors[1::2].mean(0)])
    unseen = to_dense(
        encoder.transform(
            *make_ranges(*sample_topic_sentences(0, 20, 2), *sample_topic_sentences(1, 20, 3))
        )
    )
    nearest = np.linalg.norm(unseen[:, None] - centroids, axis=2).argmin(1)
    assert nearest.tolist() == [0] * 20 + [1] * 20


def test_empty_and_unknown_ranges_are_zero(encoder):
    rows = to_dense(encoder.transform(*make_ranges([], [1, 2], [UNKNOWN_WORD], [])))
    assert rows.shape == (4, encoder.width)
    assert rows.dtype == np.float32
    assert rows.any(axis=1).tolist() == [False, True, False, False]
    assert encoder.transform(*make_ranges()).shape == (0, encoder.width)


@pytest.mark.parametrize("leftward", [False, True])
def test_vectors_are_independent_of_the_batch(encoder, leftward):
    unbatched = encoder.transform(*make_ranges([3, 1, 4, 1]), leftward=leftward)
    batched = encoder.transform(
        *make_ranges([*range(30)], [3, 1, 4, 1], [UNKNOWN_WORD, 7]), leftward=leftward
    )
    assert np.array_equal(to_dense(unbatched)[0], to_dense(batched)[1])


@pytest.mark.parametrize(
    "corpus",
    [
        make_ranges(),
        make_ranges([]),
        make_ranges([1]),
        make_ranges([1, 1]),
        make_ranges([1], [2, 1]),
    ],
)
def test_minimal_corpus_gives_a_savable_encoder_and_finite_vectors(encoder, corpus):
    fitted = replace(encoder).fit(*corpus)
    serialization.state_to_bytes(serialization.get_estimator_state(fitted))
    rows = to_dense(fitted.transform(*make_ranges([1, 2], [])))
    assert rows.shape == (2, fitted.width)
    assert np.isfinite(rows).all()


def test_saved_state_restores_the_vectors(encoder, tmp_path):
    serialization.save_state(serialization.get_estimator_state(encoder), tmp_path / "saved")
    restored = replace(encoder)
    serialization.restore_estimator(restored, serialization.load_state(tmp_path / "saved"))
    sample = make_ranges([5, 6, 7], [150, UNKNOWN_WORD])
    assert np.array_equal(
        to_dense(restored.transform(*sample)), to_dense(encoder.transform(*sample))
    )


@pytest.mark.parametrize("name", ["WordSums", pytest.param("PvDm", marks=pytest.mark.gensim)])
def test_every_process_trains_and_infers_the_same_vectors(name):
    script = """
import sys
import numpy as np
from spacy_distsup.estimators import vectors
assert not {"gensim", "sklearn"} & set(sys.modules)
words = np.random.default_rng(0).integers(200, size=1000).astype("uint64")
text = words, np.arange(0, 1000, 10), np.arange(10, 1001, 10)
print(getattr(vectors, sys.argv[1])().fit(*text).transform(*text).tolist())
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script, name], env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second


def test_weights_decay_with_distance_up_to_reach(word_sums):
    a, b, c, d = word_sums.transform(*make_ranges([1], [2], [3], [4]))
    assert np.linalg.norm(a) == pytest.approx(1)
    rightward = word_sums.transform(*make_ranges([1, 2, 3, 4], [UNKNOWN_WORD, 1]))
    leftward = word_sums.transform(*make_ranges([1, 2, 3, 4]), leftward=True)
    assert rightward == pytest.approx(np.array([(a + b / 2 + c / 4) / 1.75, a / 3]), abs=1e-6)
    assert leftward[0] == pytest.approx((d + c / 2 + b / 4) / 1.75, abs=1e-6)


def test_no_decay_and_no_reach_give_the_unweighted_mean(word_sums):
    unweighted = replace(word_sums, decay=1, reach=None).fit(*CORPUS)
    word_vectors = word_sums.transform(*make_ranges(*([word] for word in range(40))))
    assert unweighted.transform(*make_ranges(range(40)))[0] == pytest.approx(
        word_vectors.mean(0), abs=1e-6
    )


def test_a_corpus_over_the_budget_is_sampled():
    sentences = [[word] * 10 for word in range(100)]
    assert len(WordSums(budget=200).fit(*make_ranges(*sentences)).vocabulary_) == 20


@pytest.mark.gensim
def test_pvdm_approximates_gensim_infer_vector():
    from gensim.models.doc2vec import Doc2Vec, TaggedDocument

    words, starts, ends = CORPUS
    sentences = [words[a:b].astype(str).tolist() for a, b in zip(starts, ends, strict=True)]
    documents = [TaggedDocument(sentence, [tag]) for tag, sentence in enumerate(sentences)]
    gensim_model = Doc2Vec(
        documents, vector_size=400, min_count=1, epochs=20, min_alpha=0.002, seed=0, workers=1
    )
    expected = np.array([gensim_model.infer_vector(sentence) for sentence in sentences[:50]])
    inferred = PvDm().fit(*CORPUS).transform(words, starts[:50], ends[:50])
    assert np.linalg.norm(inferred - expected) < 0.3 * np.linalg.norm(expected)


def test_tfidf_agrees_with_scikit_learn():
    corpus, unseen = [[1, 2, 2], [2, 3], [4], []], [[2, 2, 3, UNKNOWN_WORD], [1]]
    expected = TfidfVectorizer(analyzer=list).fit(corpus).transform(unseen).toarray()
    assert TfIdf().fit(*make_ranges(*corpus)).transform(
        *make_ranges(*unseen)
    ).toarray() == pytest.approx(expected)
