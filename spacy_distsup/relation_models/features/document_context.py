"""Features that describe where an item is in its document, or what the rest of it says.

They predict a wiki's labels well, since a page states its subject's facts early, but they say
nothing about other texts. So documents with and without a subject have separate weights.
Synthetic texts have none, and a model of a wiki reads plain text like them: by the clause alone.
"""

from collections.abc import Container
from functools import cached_property

import numpy as np

from ...annotations.hashing import combine_hashes, hash_string
from ...annotations.index import TokenMentionIndex
from ...arrays import (
    find_containing_range,
    rank_within_groups,
    rank_within_runs,
    search_sorted_keys,
)
from ..batch import DocumentBatch
from .builder import FeatureSeeds, HashedFeatureBuilder, as_columns, bucketize_counts
from .masked_tokens import MaskedTokens, gather_with_padding
from .mention_context import MentionContext

# The seed group "document" has the kinds of document seen in training. An empty seed adds no salt.
DOCUMENT_SEEDS = {"titled": "", "untitled": "untitled", "synthetic": "synthetic"}
MAX_CONTEXT_MENTIONS = 4


class DocumentWeights:
    """Selects the weights that each document of a batch uses for these features.

    Attributes:
        are_used: Whether the model has weights for any of the documents.
        salts: What each document's feature values are XORed with, shape (doc_count,).
    """

    def __init__(self, batch: DocumentBatch, seeds: FeatureSeeds) -> None:
        self.index, trained_seeds = batch.index, seeds.groups["document"]
        kinds = np.where(batch.index.doc_subject < 0, "untitled", "titled").tolist()
        if batch.is_synthetic:
            kinds = ["synthetic"] * len(kinds)
        if seeds.is_frozen:
            substitutes = {kind: _find_trained_kind(kind, trained_seeds) for kind in set(kinds)}
            kinds = [substitutes[kind] for kind in kinds]
        else:
            trained_seeds.update({kind: DOCUMENT_SEEDS[kind] for kind in kinds})
        self.are_used = any(kind != "synthetic" for kind in kinds)
        doc_seeds = (trained_seeds.get(kind) for kind in kinds)
        self.salts = np.array([hash_string(seed) if seed else 0 for seed in doc_seeds], np.uint64)

    @cached_property
    def mention_section(self) -> np.ndarray:
        """The hash of each mention's section title."""
        return _hash_section_titles(self.index)

    @cached_property
    def mention_paragraph(self) -> np.ndarray:
        """The bucketized index of each mention's paragraph in its document."""
        ranks = rank_within_runs(self.index.paragraph_doc)
        return bucketize_counts(ranks)[self.index.mention_paragraph]


def _find_trained_kind(kind: str, trained_kinds: Container[str]) -> str:
    """Return `kind` or, if training had no such document, the most similar kind that it had."""
    candidates = (kind, "untitled", "synthetic", "titled")
    return next((candidate for candidate in candidates if candidate in trained_kinds), kind)


class _SaltedBuilder:
    """Adds features to `builder`, with a salt for each row."""

    def __init__(self, builder: HashedFeatureBuilder, salts: np.ndarray) -> None:
        self._builder, self._salts = builder, salts[:, None]

    def add(self, name: str, *values: np.ndarray, where: np.ndarray | None = None) -> None:
        first = as_columns(values[0]).astype(np.uint64, copy=False) ^ self._salts
        self._builder.add(name, first, *values[1:], where=where)

    def add_bag(self, name: str, values: np.ndarray) -> None:
        self.add(name, values, where=values != 0)


def add_mention_context(
    mention_builder: HashedFeatureBuilder, weights: DocumentWeights, tokens: MaskedTokens
) -> None:
    """Add the position of each mention."""
    index = tokens.index
    builder = _SaltedBuilder(mention_builder, weights.salts[index.mention_doc])
    sentence_ranks = bucketize_counts(rank_within_runs(index.sentence_doc))
    builder.add("sentence", sentence_ranks[index.mention_sentence])
    builder.add("paragraph", weights.mention_paragraph)
    is_first = tokens.first_mention[index.mention_entity] == np.arange(index.mention_count)
    builder.add("first mention", is_first)
    builder.add("section", weights.mention_section)


def add_entity_context(
    entity_builder: HashedFeatureBuilder,
    weights: DocumentWeights,
    tokens: MaskedTokens,
    context: MentionContext,
    types: np.ndarray,
    topics: np.ndarray,
) -> None:
    """Add each entity's position, the contexts of its mentions, and its document's topic.

    Args:
        types: The hash of each entity's type.
        topics: The result of `DocumentBatch.get_topics`.
    """
    index, first_mention = tokens.index, tokens.first_mention
    entities, subjects = np.arange(index.entity_count), index.doc_subject[index.entity_doc]
    entity_builder.add("title", subjects == entities, where=subjects >= 0)
    builder = _SaltedBuilder(entity_builder, weights.salts[index.entity_doc])
    _add_position_features(builder, tokens, weights, types)
    _add_context_features(builder, tokens, context, weights)

    # In "X is an American rock band", the words after a sentence-initial name give its class.
    definitions = context.content_after * (tokens.list_start - tokens.clause_start < 3)[:, None]
    docs, first_topics = np.unique(index.entity_doc[topics], return_index=True)
    doc_topic_mentions = np.append(first_mention[topics[first_topics]], -1)
    topic_mention = doc_topic_mentions[search_sorted_keys(docs, index.entity_doc)]
    builder.add("first topic", types, where=np.isin(entities, topics[first_topics]))
    builder.add_bag("definition", gather_with_padding(definitions, first_mention))
    builder.add_bag("topic definition", gather_with_padding(definitions[:, :6], topic_mention))
    builder.add("topic type", types, gather_with_padding(tokens.mention_type, topic_mention))


def _add_position_features(
    builder: _SaltedBuilder,
    tokens: MaskedTokens,
    weights: DocumentWeights,
    types: np.ndarray,
) -> None:
    index, first_mention = tokens.index, tokens.first_mention
    mention_counts = bucketize_counts(index.count_by_entity())
    builder.add("mentions", mention_counts)
    builder.add("mentions by type", types, mention_counts)
    builder.add("order", bucketize_counts(rank_within_groups(index.entity_doc, first_mention)))
    ranks_in_type = rank_within_groups(combine_hashes(types, index.entity_doc), first_mention)
    builder.add("order by type", types, bucketize_counts(ranks_in_type))
    # Text without a subject is measured by paragraph, so that appended text changes nothing.
    paragraph_bounds = np.append(index.paragraph_start, index.doc_start[-1])
    is_page = weights.salts[index.mention_doc] == 0
    start, end = (
        np.where(
            is_page,
            index.doc_start[index.mention_doc + side],
            paragraph_bounds[index.mention_paragraph + side],
        )
        for side in (0, 1)
    )
    octiles = 8 * (index.mention_start - start) // (end - start)
    last_mention = index.select_best_mentions(-index.mention_start)
    builder.add("first position", gather_with_padding(octiles, first_mention))
    builder.add("last position", gather_with_padding(octiles, last_mention))
    builder.add("first paragraph", gather_with_padding(weights.mention_paragraph, first_mention))


def _add_context_features(
    builder: _SaltedBuilder, tokens: MaskedTokens, context: MentionContext, weights: DocumentWeights
) -> None:
    index = tokens.index
    ranks = rank_within_groups(index.mention_entity, index.mention_start)
    selected = np.flatnonzero(ranks < MAX_CONTEXT_MENTIONS)
    entity_mentions = np.full((index.entity_count, MAX_CONTEXT_MENTIONS), -1)
    entity_mentions[index.mention_entity[selected], ranks[selected]] = selected
    templates = {
        "any left": context.left[:, 0],
        "any right": context.right[:, 0],
        "any left two": combine_hashes(*context.left[:, :2].T),
        "any right two": combine_hashes(*context.right[:, :2].T),
        "any particle": tokens.mention_particle,
        "any word before": context.content_before[:, 0],
        "any second word before": context.content_before[:, 1],
        "any word after": context.content_after[:, 0],
        "any section": weights.mention_section,
        "any next name": context.next_name,
        "any previous name": context.previous_name,
    }
    for name, values in templates.items():
        builder.add_bag(name, gather_with_padding(values, entity_mentions))


def _hash_section_titles(index: TokenMentionIndex) -> np.ndarray:
    starts, hashes = [], []
    for doc_index, metadata in enumerate(index.doc_metadata):
        doc_start, doc_end = index.doc_char[doc_index : doc_index + 2]
        for start, title in [(0, ""), *sorted(metadata.sections)]:
            starts.append(min(doc_start + start, doc_end))
            hashes.append(hash_string(title.lower()))
    return np.array(hashes, np.uint64)[find_containing_range(np.array(starts), index.mention_char)]
