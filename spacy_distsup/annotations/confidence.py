"""The linker's confidence in the entities that only its tagger detected."""

from collections.abc import Mapping, Sequence

import numpy as np
from spacy.tokens import Doc

from . import user_data
from .index import TokenMentionIndex

KEY = "distsup_confidences"


def set_confidences(doc: Doc, confidences: Mapping[str, float]) -> None:
    """Replace the confidence of each entity id. That of any other entity is 1."""
    if confidences:
        user_data.set_user_data(doc, KEY, tuple(confidences.items()))
    else:
        user_data.delete_user_data(doc, KEY)


def read_confidences(index: TokenMentionIndex, docs: Sequence[Doc]) -> np.ndarray:
    """Return the confidence of each entity of `index`, shape (entity_count,)."""
    confidences = np.ones(index.entity_count)
    for doc, entity_indices in zip(docs, index.doc_entity_indices, strict=True):
        for _, record in user_data.get_user_data(doc, KEY):
            for entity, confidence in record:
                if entity in entity_indices:
                    confidences[entity_indices[entity]] = confidence
    return confidences
