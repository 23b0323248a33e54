import pytest
import spacy

from spacy_distsup.extraction.loaded_pipeline import LoadedPipeline
from spacy_distsup.extraction.predictions import DocumentPredictions, PredictedFact


@pytest.fixture(scope="session")
def model(sample_model):
    """The sample model with a threshold of 0.5, for predictions whose scores a test sets."""
    model = LoadedPipeline(spacy.load(sample_model))
    model.pipe.threshold = 0.5
    return model


@pytest.fixture(scope="session")
def make_document():
    """Return a function that builds a document from (head, relation, tail, score) rows."""

    def make_fact(name, head, relation, tail, score):
        sentence = {"text": f"{name} on {tail}", "implicit": False}
        sentence |= dict.fromkeys(["head", "tail", "antecedent"])
        return PredictedFact(head, relation, tail, score, tail[0].isdigit(), head, tail, [sentence])

    def make_document(name, *rows, source_facts=()):
        facts = [make_fact(name, *row) for row in rows]
        return DocumentPredictions(name, name, False, {}, facts, list(source_facts))

    return make_document
