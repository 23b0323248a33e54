"""The linker's saved format, which `corpus.alias_statistics` writes and `AliasIndex` reads."""

import zlib
from collections.abc import Mapping
from functools import partial, reduce
from itertools import batched
from typing import NotRequired, TypedDict

import numpy as np
from scipy.sparse import csr_array

from ..tries import AnyTrie, build_trie
from .inflection import normalize_name
from .word_boundaries import hash_name_prefixes

MAX_ALIAS_LENGTH = 80  # characters
MAX_CANDIDATES = 6  # entities for each alias
HASH_BATCH_SIZE = 100_000  # aliases
SUFFIX_LENGTH = 3  # characters of an unknown word that predict its flags


class AliasTables(TypedDict):
    """The names that are searched for. An alias is numbered by its key id in `aliases`."""

    aliases: AnyTrie
    # A CSR matrix of aliases by entities, with each row in descending order of weight.
    sense_starts: np.ndarray
    senses: np.ndarray
    sense_weights: np.ndarray
    openings: np.ndarray  # the prefix filter slots of the aliases that are not capitalized
    folded: AnyTrie  # the aliases after `normalize_name`
    folded_aliases: np.ndarray  # for each of those, the alias with the highest weight


class WordTables(TypedDict):
    """How the corpus capitalizes its words. The words themselves are not saved."""

    word_hashes: np.ndarray  # sorted: `hash_word` of lowercase words, and of suffixes as "-ing"
    word_flags: np.ndarray  # the `word_flags` bits for each hash


class TaggerState(TypedDict):
    """The mention tagger. The weights have a column for each `WordClass`, then for each type."""

    types: list[str]
    feature_hashes: np.ndarray  # sorted
    weights: np.ndarray  # a row for each feature
    statistic_weights: np.ndarray  # a row for each value of `DocumentWords.get_statistics`
    word_hashes: np.ndarray  # sorted: `hash_word` of the lowercase words of several documents
    frequency_buckets: np.ndarray  # for each of those, its document frequency on a log scale
    threshold: float  # the probability above which a word ends a name; 1 if it only assigns types
    replaces_capitalized_runs: bool


class LinkerState(AliasTables, WordTables):
    """Everything that the linker saves. An entity is numbered by its key id in `entities`.

    The keys are part of the saved format. Changing one needs a migration.
    """

    lang: str
    has_links: bool  # the training corpus had links
    finds_dates: bool  # the KB has relations with literal values
    entities: AnyTrie  # ids: of KB entities, articles, link targets and redirects
    targets: np.ndarray  # for each entity, the entity that its redirects lead to
    type_names: list[str]
    types: np.ndarray  # for each entity, an index into `type_names`
    # A CSR pattern: for each entity with an ambiguous alias, the entities most linked near it.
    neighbour_starts: np.ndarray
    neighbours: np.ndarray
    # Names that end titles after a comma, and whether most places there have such a title.
    regions: list[tuple[str, bool]]
    uses_lemmas: NotRequired[bool]  # `folded` has lemmas, so loading needs the `lemmas` extra
    tagger: NotRequired[TaggerState]


def hash_word(word: str) -> int:
    """Return the 32-bit hash that stands for a word in the saved format."""
    return zlib.crc32(word.encode(errors="replace"))


def build_word_tables(flags: Mapping[str, int]) -> WordTables:
    """Return the tables for a mapping from lowercase words to flags."""
    hashes, first = np.unique(np.fromiter(map(hash_word, flags), np.uint32), return_index=True)
    return {"word_hashes": hashes, "word_flags": np.fromiter(flags.values(), np.uint8)[first]}


def is_valid_alias(name: str) -> bool:
    """Return whether mention detection can match a string."""
    return 1 < len(name) <= MAX_ALIAS_LENGTH and name[0].isalnum() and any(map(str.isalpha, name))


def build_alias_tables(
    aliases: AnyTrie, weights: csr_array, lang: str, use_lemmas: bool
) -> AliasTables:
    """Return the tables for the aliases.

    Args:
        weights: Shape (alias_count, entity_count), with each row in descending order.
    """
    # Each name is normalized twice, because a list of all keys would need more memory.
    normalize = partial(normalize_name, lang=lang, use_lemmas=use_lemmas)
    normalized = build_trie(map(normalize, aliases))
    folded_aliases = np.zeros(len(normalized), np.int32)
    for row in np.argsort(-weights.data[weights.indptr[:-1]], kind="stable")[::-1]:
        folded_aliases[normalized[normalize(aliases.restore_key(row))]] = row
    uncapitalized = (name for name in aliases if not name[0].isupper())
    openings = map(hash_name_prefixes, batched(uncapitalized, HASH_BATCH_SIZE, strict=False))
    return {
        "aliases": aliases,
        "sense_starts": weights.indptr,
        "senses": weights.indices,
        "sense_weights": weights.data,
        "openings": reduce(np.union1d, openings, np.zeros(0, np.uint64)),
        "folded": normalized,
        "folded_aliases": folded_aliases,
    }
