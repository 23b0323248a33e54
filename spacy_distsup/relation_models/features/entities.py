"""Features of an entity, from its name and its type."""

import re
from functools import lru_cache

import numpy as np

from ...annotations.hashing import hash_string
from ...ids import strip_local_index
from ..batch import DocumentBatch
from .builder import FeatureSeeds, HashedFeatureBuilder
from .document_context import DocumentWeights, add_entity_context
from .masked_tokens import MaskedTokens, gather_with_padding
from .mention_context import MentionContext

_PUNCTUATION = re.compile("[,(]")


def extract_entity_features(
    batch: DocumentBatch,
    tokens: MaskedTokens,
    context: MentionContext,
    seeds: FeatureSeeds,
    weights: DocumentWeights,
) -> np.ndarray:
    """Return hashed features, shape (entity_count, column_count)."""
    index, first_mention, topics = batch.index, tokens.first_mention, batch.get_topics()
    builder, entities = HashedFeatureBuilder(seeds, "entity"), np.arange(index.entity_count)
    types = gather_with_padding(tokens.mention_type, first_mention)
    builder.add("type", types)
    builder.add("topic", types, where=np.isin(entities, topics))
    is_subject = index.doc_subject[index.entity_doc] == entities
    builder.add(
        "linked", index.entity_is_link, where=batch.has_links[index.entity_doc] & ~is_subject
    )
    _add_name_features(builder, tokens)
    if weights.are_used:
        add_entity_context(builder, weights, tokens, context, types, topics)
    return builder.to_array(is_complete=weights.are_used)


def _add_name_features(builder: HashedFeatureBuilder, tokens: MaskedTokens) -> None:
    builder.add_bag("name", tokens.name_prefix["word"])
    builder.add_bag("name stem", tokens.name_prefix["stem"][:, 0])
    builder.add("name shape", *tokens.name_prefix["shape"].T)
    builder.add_bag("name last word", tokens.name_last["word"])
    builder.add_bag("name suffix", tokens.name_last["suffix"])
    id_hashes = np.array(list(map(_hash_id_parts, tokens.index.entity_id)), np.uint64)
    builder.add_bag("id", id_hashes.reshape(-1, 3))


@lru_cache(2**16)
def _hash_id_parts(entity_id: str) -> tuple[int, int, int]:
    """Hash the id, its last word and its punctuation: "Jam (band)" says more than "Jam"."""
    if strip_local_index(entity_id) != entity_id:
        return 0, 0, 0
    last_word, punctuation = entity_id.rpartition(" ")[2], "".join(_PUNCTUATION.findall(entity_id))
    return hash_string(entity_id), hash_string(f" {last_word}"), hash_string(f"  {punctuation}")
