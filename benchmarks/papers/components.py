"""The pipeline's components, set up for use outside a trained pipeline."""

from collections.abc import Iterable, Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from spacy_distsup import make_doc
from spacy_distsup.annotations.clauses import Clauses
from spacy_distsup.annotations.examples import get_reference_docs
from spacy_distsup.annotations.index import TokenMentionIndex, batch_by_token_count
from spacy_distsup.annotations.languages import create_blank_pipeline
from spacy_distsup.annotations.mentions import Mention, set_mentions
from spacy_distsup.annotations.vectors import read_vectors
from spacy_distsup.corpus.reader import read_corpus
from spacy_distsup.corpus.settings import load_corpus_settings
from spacy_distsup.estimators.feature_space import FeatureSpace
from spacy_distsup.estimators.instances import Matrix, stack_columns, stack_rows
from spacy_distsup.estimators.linear import LinearBagClassifier
from spacy_distsup.estimators.vectors import Encoder
from spacy_distsup.kb.store import KnowledgeBase
from spacy_distsup.pipeline.vectorizer import Vectorizer
from spacy_distsup.relation_models.batch import DocumentBatch
from spacy_distsup.relation_models.candidates import Candidates, find_candidates
from spacy_distsup.relation_models.features import extract_features
from spacy_distsup.relation_models.features.builder import FeatureSeeds
from spacy_distsup.relation_models.features.vectors import gather_pair_vectors
from spacy_distsup.salience.cues import Cues
from spacy_distsup.salience.strategies import First, Max, OutDegree, Standard, Strategy, Title
from spacy_distsup.sources.article import Article
from spacy_distsup.training.labeling import DistantLabeler

HAS_GENSIM = find_spec("gensim") is not None
MAX_FEATURES_PER_TABLE = 60_000
STRATEGIES: dict[str, type[Strategy]] = {
    strategy.__name__: strategy for strategy in (Standard, Title, First, Max, OutDegree, Cues)
}


class CandidateBatch(NamedTuple):
    """Some Docs with their index and their candidates."""

    docs: list[Doc]
    index: TokenMentionIndex
    candidates: Candidates

    def gather_vectors(self, rows: np.ndarray) -> Matrix:
        """Return the vectorizer's output for the candidates at `rows`, one row each."""
        candidates = self.candidates
        arguments, pairs = gather_pair_vectors(read_vectors(self.docs), self.index, candidates)
        heads, tails = arguments[candidates.heads[rows]], arguments[candidates.tails[rows]]
        return stack_columns([heads, tails, pairs[rows]])

    def get_entity_ids(self, row: int) -> tuple[str, str]:
        """Return the head id and the tail id of the candidate at `row`."""
        candidates, ids = self.candidates, self.index.entity_id
        bag = candidates.bags[row]
        return ids[candidates.bag_heads[bag]], ids[candidates.bag_tails[bag]]


def read_language(corpus: Path) -> str:
    """Return the language code of a prepared corpus."""
    return load_corpus_settings(corpus)["lang"]


def read_training_docs(corpus: Path) -> Iterator[Doc]:
    """Yield the linked training Docs of a prepared corpus."""
    nlp = create_blank_pipeline(read_language(corpus))
    return get_reference_docs(read_corpus(corpus, "train")(nlp))


def make_linked_doc(nlp: Language, article: Article) -> Doc:
    """Return a Doc whose only mentions are the article's links."""
    doc = make_doc(nlp, article)
    set_mentions(doc, [Mention(*link, "link") for link in article.links])
    return doc


def fit_strategy(name: str, docs: Sequence[Doc], kb: KnowledgeBase) -> Strategy:
    """Return the salience strategy `name`, fitted on `docs`."""
    strategy = STRATEGIES[name]()
    strategy.fit(map(TokenMentionIndex, batch_by_token_count(docs)), kb)
    return strategy


def fit_vectorizer(encoder: Encoder, docs: Sequence[Doc]) -> Vectorizer:
    """Return a vectorizer whose `encoder` is fitted on `docs`."""
    vectorizer = Vectorizer("vectorizer", encoder=encoder)
    vectorizer.initialize(lambda: (Example(doc, doc) for doc in docs))
    return vectorizer


def find_explicit_candidates(docs: Iterable[Doc]) -> Iterator[CandidateBatch]:
    """Yield batches with the ordered mention pairs of each sentence, without zero subjects."""
    for batch in batch_by_token_count(docs):
        index = TokenMentionIndex(batch)
        no_subjects = Clauses.from_sentences(index, np.full(len(index.sentence_start), -1))
        candidates = find_candidates(index, no_subjects, across_sentences=False)
        yield CandidateBatch(batch, index, candidates)


def find_labeled_candidates(
    docs: Iterable[Doc], strategy: Strategy, labeler: DistantLabeler
) -> Iterator[tuple[CandidateBatch, np.ndarray, np.ndarray]]:
    """Yield each batch with the candidate row and the relation index of each distant label."""
    for batch in batch_by_token_count(docs):
        index = TokenMentionIndex(batch)
        clauses = strategy.find_clauses(index, labeler.kb)
        candidates = find_candidates(index, clauses, across_sentences=False)
        rows, relations = labeler.label_bags(index, candidates).facts[candidates.bags].nonzero()
        yield CandidateBatch(batch, index, candidates), rows, relations


def extract_sparse_bags(
    corpus: Path,
) -> tuple[sparse.csr_array, np.ndarray, np.ndarray, np.ndarray]:
    """Extract the within-sentence bags of each training document, with the min-2013 features.

    Returns:
        The mention features, shape (mention_count, feature_count); each mention's bag index; the
        KB's labels, shape (bag_count, relation_count); and each bag's document index.
    """
    docs, labeler = list(read_training_docs(corpus)), DistantLabeler.open(corpus)
    nlp = create_blank_pipeline(read_language(corpus))
    config = {"strategy": {"@misc": "distsup.Standard.v1"}}
    subject_finder = nlp.add_pipe("distsup_subjects", config=config)
    subject_finder.initialize(lambda: [], nlp=nlp, corpus=corpus)
    batches = list(map(DocumentBatch, batch_by_token_count(subject_finder.pipe(docs))))
    entity_types = sorted({name for batch in batches for name in batch.index.mention_type})
    instances, bags, labels, bag_docs = [], [], [], []
    bag_offset = doc_offset = 0
    for batch in batches:
        candidates = batch.find_candidates(across_sentences=False)
        instances.append(extract_features(batch, candidates, entity_types, FeatureSeeds()))
        labels.append(labeler.label_bags(batch.index, candidates).facts)
        bags.append(bag_offset + candidates.bags)
        bag_docs.append(doc_offset + batch.index.entity_doc[candidates.bag_heads])
        bag_offset += len(candidates.bag_heads)
        doc_offset += len(batch.index.doc_metadata)
    space = FeatureSpace.fit(instances, LinearBagClassifier.min_count, MAX_FEATURES_PER_TABLE)
    X = stack_rows([space.transform(part).flatten() for part in instances])
    return X, np.concatenate(bags), stack_rows(labels).toarray(), np.concatenate(bag_docs)
