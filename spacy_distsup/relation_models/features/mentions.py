"""Features of one entity mention and its context."""

import numpy as np

from ...arrays import rank_within_runs
from .builder import FeatureSeeds, HashedFeatureBuilder, bucketize_counts
from .document_context import DocumentWeights, add_mention_context
from .masked_tokens import MaskedTokens, take_first_n, take_last_n
from .mention_context import MentionContext


def extract_mention_features(
    tokens: MaskedTokens, context: MentionContext, seeds: FeatureSeeds, weights: DocumentWeights
) -> np.ndarray:
    """Return hashed features, shape (mention_count, column_count)."""
    clauses, builder = tokens.clauses, HashedFeatureBuilder(seeds, "mention")
    for side, words, get_window in (
        ("left", context.left, tokens.get_left_window),
        ("right", context.right, tokens.get_right_window),
    ):
        for distance, word in enumerate(words.T, 1):
            builder.add(f"{side} {distance}", word)
        builder.add(f"{side} two", *words.T[:2])
        builder.add(f"{side} three", *words.T)
        builder.add(f"{side} stem", get_window(tokens.stem, 1))
        builder.add_bag(f"{side} suffixes", get_window(tokens.suffix, 2))
    builder.add("left and right", context.left[:, 0], context.right[:, 0])
    builder.add_bag("particle", tokens.mention_particle)
    builder.add_bag("next name", context.next_name)
    builder.add_bag("previous name", context.previous_name)

    # The separators tell "Lyon, France" from "Lyon and Porto".
    list_ranks = np.minimum(clauses.list_rank, 3)
    separators = [
        take_last_n(tokens.word, tokens.list_start, tokens.start, 1),
        take_first_n(tokens.word, tokens.end, tokens.list_end, 1),
    ]
    builder.add("list position", list_ranks, *separators, where=~context.is_subject)

    before, after = context.content_before, context.content_after
    builder.add("word before", before[:, 0])
    builder.add("word before and left", before[:, 0], context.left[:, 0], tokens.mention_particle)
    builder.add("word after", after[:, 0], tokens.mention_particle)
    builder.add_bag("three words before", before[:, :3])
    builder.add_bag("words before", before)
    builder.add_bag("words after", after[:, :5])
    builder.add("sentence prefix", context.sentence_prefix[:, 0])
    builder.add("sentence prefix two", *context.sentence_prefix.T)
    builder.add(
        "last word", take_last_n(*tokens.get_content_ranges(tokens.end, tokens.clause_end), 1)
    )

    mention_ranks = bucketize_counts(rank_within_runs(clauses.mention_clause))[clauses.list_first]
    builder.add("rank in sentence", mention_ranks, tokens.in_brackets)
    if weights.are_used:
        add_mention_context(builder, weights, tokens)
    return builder.to_array(is_complete=weights.are_used)
