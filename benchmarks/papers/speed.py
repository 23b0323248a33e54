"""Throughput of the default's subsequence vectors, against four `infer_vector` calls per pair."""

import random
from pathlib import Path
from time import process_time
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc

from spacy_distsup.annotations.clauses import Clauses
from spacy_distsup.annotations.index import TokenMentionIndex
from spacy_distsup.estimators.vectors import PvDm, WordSums
from spacy_distsup.relation_models.candidates import find_candidates

from .components import HAS_GENSIM, find_explicit_candidates, fit_vectorizer, read_training_docs
from .results import GENSIM_MISSING, Results, Row

# gensim is too slow for a whole corpus, so it is trained and timed on a sample.
MAX_GENSIM_DOCS, MAX_GENSIM_SENTENCES, MAX_GENSIM_PAIRS = 100, 3000, 1000


class Timing(NamedTuple):
    """The CPU time for encoding some pairs."""

    pair_count: int
    cpu_seconds: float

    def to_columns(self) -> Row:
        """Return the pair count and the throughput under their column titles."""
        throughput = round(self.pair_count / self.cpu_seconds)
        return {"Pairs": self.pair_count, "Pairs per CPU second": throughput}


def compare_speed(corpus: Path, seed: int) -> Results:
    """Time both encoders on the training documents of a prepared corpus."""
    docs = list(read_training_docs(corpus))
    gensim_columns = _time_gensim(docs, seed).to_columns() if HAS_GENSIM else GENSIM_MISSING
    rows = [
        {"Vectors": "Default", **_time_default(docs, seed).to_columns()},
        {"Vectors": "gensim, four calls per pair", **gensim_columns},
    ]
    return Results({"Subsequence vectors for the ordered pairs of each sentence": rows})


def _time_default(docs: list[Doc], seed: int) -> Timing:
    """Time all steps from linked Docs to one vector per pair."""
    vectorizer = fit_vectorizer(WordSums(seed=seed), docs)
    pair_count, start_time = 0, process_time()
    for batch in find_explicit_candidates(vectorizer.pipe(docs)):
        pair_count += len(batch.gather_vectors(np.arange(len(batch.candidates.bags))))
    return Timing(pair_count, process_time() - start_time)


def _time_gensim(docs: list[Doc], seed: int) -> Timing:
    """Time only the `infer_vector` calls, with the paper's settings."""
    from gensim.models.doc2vec import Doc2Vec, TaggedDocument

    rng = random.Random(seed)
    index = TokenMentionIndex(rng.sample(docs, min(len(docs), MAX_GENSIM_DOCS)))
    no_subjects = Clauses.from_sentences(index, np.full(len(index.sentence_start), -1))
    candidates = find_candidates(index, no_subjects, across_sentences=False)
    words = list(map(str, index.token_lower))
    sentences = list(zip(index.sentence_start, index.sentence_end, strict=True))
    sentences, settings = sentences[:MAX_GENSIM_SENTENCES], PvDm()
    model = Doc2Vec(
        [TaggedDocument(words[start:end], [tag]) for tag, (start, end) in enumerate(sentences)],
        vector_size=settings.width,
        window=settings.window,
        min_count=settings.min_count,
        epochs=settings.epochs,
        alpha=settings.alpha,
        min_alpha=settings.min_alpha,
        workers=1,
    )
    rows = np.flatnonzero(index.mention_sentence[candidates.tails] < len(sentences)).tolist()
    rows = rng.sample(rows, min(len(rows), MAX_GENSIM_PAIRS))
    start_time = process_time()
    for mention in [*candidates.heads[rows], *candidates.tails[rows]]:
        start, end = sentences[index.mention_sentence[mention]]
        model.infer_vector(words[start : index.mention_start[mention]])
        model.infer_vector(words[index.mention_end[mention] : end])
    return Timing(len(rows), process_time() - start_time)
