"""Features of entities, mentions and pairs. None of them reads the KB."""

import numpy as np

from ...estimators.instances import Instances
from ..batch import DocumentBatch
from ..candidates import Candidates, get_argument_entities
from .builder import FeatureSeeds
from .document_context import DocumentWeights
from .entities import extract_entity_features
from .masked_tokens import MaskedTokens
from .mention_context import MentionContext
from .mentions import extract_mention_features
from .pairs import extract_pair_features
from .vectors import gather_pair_vectors


def extract_features(
    batch: DocumentBatch, candidates: Candidates, entity_types: list[str], seeds: FeatureSeeds
) -> Instances:
    """Return the candidates' features. The sparse tables hold hashes, for a `FeatureSpace`.

    Args:
        batch: The documents.
        candidates: Their relation mentions.
        entity_types: The types seen in training. Any other type counts as none.
        seeds: The model's feature templates and their hash seeds.
    """
    index, tokens = batch.index, MaskedTokens(batch.index, batch.clauses, entity_types)
    context, weights = MentionContext(tokens), DocumentWeights(batch, seeds)
    argument_vectors, pair_vectors = gather_pair_vectors(batch.vectors, index, candidates)
    mention_features = extract_mention_features(tokens, context, seeds, weights)
    return Instances(
        entities=extract_entity_features(batch, tokens, context, seeds, weights),
        arguments=np.pad(mention_features, [(0, index.entity_count), (0, 0)]),  # zero subjects
        argument_vectors=argument_vectors,
        argument_entity=get_argument_entities(index),
        pairs=extract_pair_features(tokens, context, candidates, seeds),
        pair_vectors=pair_vectors,
        heads=candidates.heads,
        tails=candidates.tails,
    )
