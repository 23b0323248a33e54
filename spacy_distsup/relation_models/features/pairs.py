"""Features of the text between two arguments, and comparisons of their entities."""

import numpy as np

from ...annotations.clauses import Clauses
from ...annotations.hashing import combine_hashes
from ...arrays import rank_within_groups
from ..candidates import Candidates, CandidateType, get_argument_entities
from .builder import FeatureSeeds, HashedFeatureBuilder, bucketize_counts
from .masked_tokens import MaskedTokens, gather_with_padding, take_first_n, take_last_n
from .mention_context import MentionContext

MAX_PATTERN_LENGTH = 6


def extract_pair_features(
    tokens: MaskedTokens,
    context: MentionContext,
    candidates: Candidates,
    seeds: FeatureSeeds,
) -> np.ndarray:
    """Return hashed features, shape (candidate_count, column_count)."""
    index, builder = tokens.index, HashedFeatureBuilder(seeds, "pair")
    clauses = tokens.clauses
    argument_entities = get_argument_entities(index)
    head, tail = argument_entities[candidates.heads], argument_entities[candidates.tails]
    # A zero subject has no position, so it takes the tail's.
    tails = candidates.tails
    heads = np.where(candidates.heads < index.mention_count, candidates.heads, tails)
    first, second = _get_inner_mentions(clauses, np.minimum(heads, tails), np.maximum(heads, tails))
    kind = 2 * candidates.kinds + (heads > tails)
    entity_types = gather_with_padding(tokens.mention_type, tokens.first_mention)
    head_type, tail_type = entity_types[head], entity_types[tail]
    types = combine_hashes(head_type, tail_type)
    typed_kind = combine_hashes(types, kind)

    builder.add("types", typed_kind)
    sentence_distances = index.mention_sentence[second] - index.mention_sentence[first]
    builder.add("sentence distance", kind, bucketize_counts(sentence_distances))
    builder.add("mention distance", kind, bucketize_counts(second - first))
    type_groups = combine_hashes(tokens.mention_type, index.mention_doc)
    ranks_in_type = rank_within_groups(type_groups, index.mention_start)
    type_distances = bucketize_counts(ranks_in_type[second] - ranks_in_type[first])
    builder.add("same-type mention distance", typed_kind, type_distances * (head_type == tail_type))
    builder.add("bag size", kind, bucketize_counts(np.bincount(candidates.bags))[candidates.bags])
    subject = clauses.subjects[clauses.mention_clause[tails]]
    is_subject = (head == subject) | (candidates.heads == heads) & context.is_subject[heads]
    builder.add("subject", kind, is_subject, tail == subject)
    builder.add("sentence prefix", typed_kind, context.sentence_prefix[second, 0])
    builder.add("left of tail", typed_kind, context.left[tails, 0])

    names, last_words = combine_hashes(*tokens.name_prefix["word"].T[:4]), tokens.name_last["word"]
    builder.add("names", names[head], names[tail])
    builder.add("last words", last_words[head], last_words[tail])
    builder.add("head last word", last_words[head], tail_type, kind)
    builder.add("tail last word", last_words[tail], head_type, kind)
    builder.add("name overlap", types, _encode_name_overlap(tokens, head, tail))

    # An argument from outside the sentence counts as preceding all of its mentions.
    is_explicit = candidates.kinds == CandidateType.EXPLICIT
    _add_intervening_features(
        builder, tokens, context, np.where(is_explicit, first, -1), second, kind
    )

    rows = np.flatnonzero(is_explicit)
    between = _extract_between_features(
        tokens, first[rows], second[rows], kind[rows], types[rows], seeds
    )
    features = np.pad(builder.to_array(), [(0, 0), (between.shape[1], 0)])
    features[rows, : between.shape[1]] = between
    return features


def _get_inner_mentions(
    clauses: Clauses, first: np.ndarray, second: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the facing ends of two mentions' lists, or the mentions if they are in one list."""
    in_one_list = clauses.list_first[first] == clauses.list_first[second]
    return (
        np.where(in_one_list, first, clauses.list_last[first]),
        np.where(in_one_list, second, clauses.list_first[second]),
    )


def _extract_between_features(
    tokens: MaskedTokens,
    first: np.ndarray,
    second: np.ndarray,
    order: np.ndarray,
    types: np.ndarray,
    seeds: FeatureSeeds,
) -> np.ndarray:
    builder = HashedFeatureBuilder(seeds, "between")
    start, end, particle = tokens.end[first], tokens.start[second], tokens.mention_particle[first]
    builder.add("distance", order, bucketize_counts(end - start), end < start)
    builder.add("brackets", order, tokens.in_brackets[first], tokens.in_brackets[second])
    prefix = take_first_n(tokens.word, start, end, MAX_PATTERN_LENGTH)
    suffix = take_last_n(tokens.word, start, end, 2)
    pattern, is_short = combine_hashes(*prefix.T), end - start <= MAX_PATTERN_LENGTH
    builder.add("pattern", order, pattern, particle, where=is_short)
    builder.add("typed pattern", order, types, pattern, where=is_short)
    builder.add("first between", order, prefix[:, 0], particle)
    builder.add("last between", order, types, suffix[:, 0])
    builder.add("last two between", order, *suffix.T)
    builder.add("first and last between", order, prefix[:, 0], suffix[:, 0])
    builder.add_bag("between", take_last_n(tokens.stem, start, end, 12), order)
    content = _, content_start, content_end = tokens.get_content_ranges(start, end)
    content_counts = bucketize_counts(content_end - content_start)
    builder.add("content between", order, content_counts, bucketize_counts(second - first))
    builder.add("first content between", order, take_first_n(*content, 1))
    builder.add("last content between", order, take_last_n(*content, 1), suffix[:, 0])
    return builder.to_array()


def _add_intervening_features(
    builder: HashedFeatureBuilder,
    tokens: MaskedTokens,
    context: MentionContext,
    first: np.ndarray,
    second: np.ndarray,
    kind: np.ndarray,
) -> None:
    """Describe a mention between `first` and the verb of `second`, which may be the subject."""
    mention = context.preverbal_mention[second]
    is_intervening, has_first = mention > first, first >= 0
    distances = bucketize_counts(mention - first) * has_first
    builder.add("preverbal distance", kind, distances, is_intervening, mention == first)
    left, right = context.left[mention, 0], context.right[mention]
    entity = tokens.index.mention_entity[mention]
    templates = {
        "intervening left": [left],
        "intervening right": [right[:, 0]],
        "intervening left and right": [left, right[:, 0]],
        "intervening right two": right.T[:2],
        "intervening shape": [tokens.name_prefix["shape"][entity, 1], right[:, 0]],
        "intervening last word": [tokens.name_last["word"][entity]],
        "intervening parallel": [(right[:, 0] == context.right[first, 0]) & has_first],
    }
    for name, values in templates.items():
        builder.add(name, kind, *values, where=is_intervening)


def _encode_name_overlap(tokens: MaskedTokens, head: np.ndarray, tail: np.ndarray) -> np.ndarray:
    """Return bit flags: either name contains the other, and they start or end alike."""
    stems, last_words = tokens.name_prefix["stem"], tokens.name_last["word"]
    # Each name is a 64-bit Bloom filter with two bits per word, exact for nearly all short names.
    one, low_bits = np.uint64(1), np.uint64(63)
    bits = ((one << (stems & low_bits)) | (one << (stems >> np.uint64(58)))) * (stems != 0)
    filters = np.bitwise_or.reduce(bits, axis=1)
    shared = filters[head] & filters[tail]
    return (
        (shared == filters[head])
        + 2 * (shared == filters[tail])
        + 4 * (stems[head, 0] == stems[tail, 0])
        + 8 * (last_words[head] == last_words[tail])
    )
