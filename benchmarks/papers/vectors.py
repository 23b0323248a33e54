"""Kim and Choi's Table 4: sentence vectors, two networks and the default, on related pairs."""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import srsly
from spacy.tokens import Doc

from spacy_distsup import make_doc
from spacy_distsup.annotations.index import TokenMentionIndex
from spacy_distsup.annotations.languages import create_blank_pipeline
from spacy_distsup.api import prepare
from spacy_distsup.corpus.configuration import read_config
from spacy_distsup.corpus.fitting import train_pipeline
from spacy_distsup.estimators.instances import Matrix, stack_rows
from spacy_distsup.estimators.metrics import compute_weighted_prf
from spacy_distsup.estimators.vectors import Encoder, PvDm, TfIdf, WordSums
from spacy_distsup.pipeline.vectorizer import Vectorizer

from .classification import count_predictions, fit_and_predict
from .components import HAS_GENSIM, find_explicit_candidates, fit_vectorizer, make_linked_doc
from .networks import NETWORKS, predict_with_networks
from .results import GENSIM_MISSING, Results, Row, get_prf_columns
from .sentences import Sentence, split_sentences_by_pair

# Each method's value of the vectorizer's `parts` setting.
WORD2VEC_METHODS = {"AvgWord2Vec": "sentence"}
PVDM_METHODS = {"Sen2Vec": "sentence", "SubSeq2Vec, three": "three", "SubSeq2Vec, four": "four"}
GENSIM_METHODS = (*WORD2VEC_METHODS, *PVDM_METHODS, *NETWORKS)


def compare_vectors(sentences: list[Sentence], lang: str, max_count: int, seed: int) -> Results:
    """Score each method on a sample of `max_count` sentences, with names shown and masked."""
    train, test = split_sentences_by_pair(sentences, max_count, seed)
    masked_train, masked_test = (list(map(Sentence.mask_names, split)) for split in (train, test))
    sizes = f"{len(train):,} training and {len(test):,} test sentences"
    return Results(
        {
            f"Table 4, names shown: {sizes}": _score_methods(train, test, lang, seed),
            f"Table 4, names masked: {sizes}": _score_methods(
                masked_train, masked_test, lang, seed
            ),
        }
    )


def _score_methods(train: list[Sentence], test: list[Sentence], lang: str, seed: int) -> list[Row]:
    gold, rows = [sentence.relation for sentence in test], []
    for name, predicted in _predict_with_methods(train, test, lang, seed):
        scores = compute_weighted_prf(count_predictions(predicted, gold))
        rows.append({"Method": name, **get_prf_columns(scores._asdict())})
    if not HAS_GENSIM:
        rows += [{"Method": name, **GENSIM_MISSING} for name in GENSIM_METHODS]
    return rows


def _predict_with_methods(
    train: list[Sentence], test: list[Sentence], lang: str, seed: int
) -> Iterator[tuple[str, Sequence[str] | np.ndarray]]:
    """Yield the name of each available method, and its predicted relations for `test`."""
    nlp, train_count = create_blank_pipeline(lang), len(train)
    labels = [sentence.relation for sentence in train]
    docs = [make_linked_doc(nlp, sentence.to_article()) for sentence in train + test]
    is_head_first = np.array([sentence.is_head_first for sentence in train + test])
    for encoder, methods in _create_encoders(seed):
        vectorizer = fit_vectorizer(encoder, docs[:train_count])
        for name, parts in methods.items():
            vectorizer.parts = parts
            X = _encode_sentences(vectorizer, docs, is_head_first)
            yield name, fit_and_predict(X[:train_count], labels, X[train_count:])
    if HAS_GENSIM:
        yield from predict_with_networks(TokenMentionIndex(docs), is_head_first, labels, seed)
    yield "Default", predict_with_pipeline(train, test, lang, {"system.seed": seed})


def _create_encoders(seed: int) -> Iterator[tuple[Encoder, dict[str, str]]]:
    """Yield each available encoder with the methods that use it."""
    yield TfIdf(), {"TF-IDF": "sentence"}
    if HAS_GENSIM:
        pvdm = PvDm(seed=seed)
        # The paper gives no settings for word2vec, so it gets those of PV-DM.
        settings = {"width": pvdm.width, "window": pvdm.window, "min_count": pvdm.min_count}
        word2vec = WordSums(algorithm="word2vec", decay=1, reach=None, seed=seed, **settings)
        yield word2vec, WORD2VEC_METHODS
        yield pvdm, PVDM_METHODS
    yield WordSums(seed=seed), {"The default's vectors alone": "four"}


def _encode_sentences(vectorizer: Vectorizer, docs: list[Doc], is_head_first: np.ndarray) -> Matrix:
    """Return one row per Doc: the vectors of its pair, in the direction of its fact."""
    blocks, doc_offset = [], 0
    for batch in find_explicit_candidates(vectorizer.pipe(docs)):
        heads, tails = batch.candidates.heads, batch.candidates.tails
        expected_order = is_head_first[doc_offset + batch.index.mention_doc[tails]]
        blocks.append(batch.gather_vectors(np.flatnonzero((heads < tails) == expected_order)))
        doc_offset += len(batch.docs)
    return stack_rows(blocks)


def predict_with_pipeline(
    train: list[Sentence], test: list[Sentence], lang: str, overrides: dict[str, object]
) -> list[str]:
    """Return each test pair's top-scored relation, or "" if the pipeline scores none.

    `overrides` are settings of the default config.
    """
    with tempfile.TemporaryDirectory() as directory:
        source, corpus = Path(directory, "train.jsonl"), Path(directory, "corpus")
        srsly.write_jsonl(source, (sentence.to_article().to_json() for sentence in train))
        prepare(source, corpus, lang=lang, held_out=0)
        nlp = train_pipeline(corpus, read_config("default", overrides))
        nlp.get_pipe("distsup_relations").threshold = 0
        articles = [sentence.to_article() for sentence in test]
        docs = nlp.pipe(make_doc(nlp, article) for article in articles)
        return [
            _get_top_relation(doc, article.facts[0].head)
            for doc, article in zip(docs, articles, strict=True)
        ]


def _get_top_relation(doc: Doc, head_id: str) -> str:
    scores = {fact.label: fact.score for fact in doc._.relations if fact.head_id == head_id}
    return max(scores, key=scores.__getitem__, default="")
