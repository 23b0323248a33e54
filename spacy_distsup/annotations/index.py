"""A batch of Docs as flat arrays, so that the components process all of them at once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, count
from typing import Any

import numpy as np
from spacy.attrs import DEP, HEAD, IDX, LENGTH, ORTH, SPACY
from spacy.tokens import Doc

from ..arrays import argmin_by_group, find_containing_range
from .hashing import hash_string
from .layout import get_plain_tokens
from .mentions import Mention, get_mention_columns
from .metadata import get_metadata
from .sentences import get_boundaries

MAX_PAIRING_WINDOW = 64  # mentions on either side, which keeps the number of pairs linear
BATCH_TOKENS = 12_000  # amortizes NumPy's call overhead, and still fits the CPU cache


def batch_by_token_count(docs: Iterable[Doc], max_docs: int | None = None) -> Iterator[list[Doc]]:
    """Yield `docs` in order, in batches of about `BATCH_TOKENS` tokens and at most `max_docs`."""
    batch: list[Doc] = []
    token_count = 0
    for doc in docs:
        batch.append(doc)
        token_count += len(doc)
        if token_count >= BATCH_TOKENS or len(batch) == max_docs:
            yield batch
            batch, token_count = [], 0
    if batch:
        yield batch


def join_tokens(words: Iterable[str], has_space: Sequence[int]) -> str:
    """Return the text of tokens, given whether a space follows each."""
    pieces = [""] * (2 * len(has_space))
    pieces[::2] = words
    pieces[1::2] = map(("", " ").__getitem__, has_space)
    return "".join(pieces)


class TokenMentionIndex:
    """The tokens, sentences, paragraphs, mentions and entities of concatenated Docs.

    All indices and character offsets are relative to the batch. An array named `a_b` holds the b
    of each a: `mention_sentence[i]` is the sentence index of mention i. `_start` and `_end` are
    token offsets, `_char` and `_end_char` character offsets, and ends are exclusive. `doc_start`
    and `doc_char` have a final entry for the end of the batch. An entity belongs to one Doc, even
    if another Doc has the same id. `doc_subject` is the entity that a Doc is about, or -1.
    `token_orth`, `token_lower` and `token_is_space` describe the text without its markup.
    `token_dep` is the hash of the dependency label, or 0 if the Doc is not parsed.
    """

    def __init__(self, docs: Sequence[Doc]) -> None:
        self.doc_metadata = [get_metadata(doc) for doc in docs]
        self.lang = docs[0].lang_
        self._string_stores = [doc.vocab.strings for doc in docs]
        self._index_tokens(docs)
        self._index_mentions(docs)

    def __getstate__(self) -> dict[str, Any]:
        """Keep the batch's own words, and not the string stores, which have a whole corpus's."""
        return vars(self) | {"word_types": self.word_types, "_string_stores": None}

    def _index_tokens(self, docs: Sequence[Doc]) -> None:
        self.doc_start = np.cumsum([0, *map(len, docs)])
        columns = [IDX, LENGTH, SPACY, ORTH, DEP, HEAD]
        tokens = np.concatenate([doc.to_array(columns) for doc in docs])
        self.token_dep = tokens[:, 4].copy()
        self.token_head = np.arange(len(tokens)) + tokens[:, 5].view(np.int64)
        offsets, lengths = tokens[:, :2].T.astype(int)
        self._token_has_space = tokens[:, 2] > 0
        plain_tokens = np.concatenate([get_plain_tokens(doc) for doc in docs])
        self.token_orth, self.token_lower = plain_tokens[:, :2].T.copy()
        self.token_is_space = plain_tokens[:, 2] > 0
        self._edited_tokens = (tokens[:, 3] != self.token_orth).nonzero()[0]
        self._unedited_words = self._read_strings(tokens[:, 3], self._edited_tokens)
        token_counts = np.diff(self.doc_start)
        char_counts, has_tokens = np.zeros(len(docs), int), token_counts > 0
        char_counts[has_tokens] = (offsets + lengths + 1)[self.doc_start[1:][has_tokens] - 1]
        self.doc_char = np.cumsum([0, *char_counts])
        self.token_char = offsets + np.repeat(self.doc_char[:-1], token_counts)
        self.token_end_char = self.token_char + lengths

        self.sentence_start, self.paragraph_start = (
            np.concatenate([*map(np.add, starts, self.doc_start)], dtype=int)
            for starts in zip(*map(get_boundaries, docs), strict=True)
        )
        self.sentence_end = np.append(self.sentence_start, len(tokens))[1:]
        self.sentence_paragraph = find_containing_range(self.paragraph_start, self.sentence_start)
        self.paragraph_doc = find_containing_range(self.doc_start, self.paragraph_start)
        self.sentence_doc = self.paragraph_doc[self.sentence_paragraph]

    def _index_mentions(self, docs: Sequence[Doc]) -> None:
        self.entity_id: list[str] = []
        self.doc_entity_indices: list[dict[str, int]] = []
        doc_columns = [get_mention_columns(doc) for doc in docs]
        starts, ends, _, self.mention_type, origins = (
            list(chain.from_iterable(column)) for column in zip(*doc_columns, strict=True)
        )
        entities: list[int] = []
        for metadata, (_, _, ids, _, _) in zip(self.doc_metadata, doc_columns, strict=True):
            distinct_ids = dict.fromkeys([metadata.id, *ids] if metadata.id else ids)
            entity_indices = dict(zip(distinct_ids, count(len(self.entity_id))))
            self.entity_id += distinct_ids
            self.doc_entity_indices.append(entity_indices)
            entities += map(entity_indices.__getitem__, ids)
        doc_indices = np.arange(len(docs))
        self.mention_origin = np.array(origins, object)
        self.mention_entity: np.ndarray = np.array(entities, int)
        self.mention_doc = np.repeat(doc_indices, [len(columns[0]) for columns in doc_columns])
        self.mention_char = np.array(starts, int) + self.doc_char[self.mention_doc]
        self.mention_end_char = np.array(ends, int) + self.doc_char[self.mention_doc]
        self.mention_start = find_containing_range(self.token_char, self.mention_char)
        self.mention_end = np.searchsorted(self.token_char, self.mention_end_char)
        self.mention_sentence = find_containing_range(self.sentence_start, self.mention_start)
        self.mention_paragraph = self.sentence_paragraph[self.mention_sentence]
        self.entity_doc = np.repeat(doc_indices, list(map(len, self.doc_entity_indices)))
        self.doc_subject = self.get_entity_indices(enumerate(meta.id for meta in self.doc_metadata))

    @property
    def mention_count(self) -> int:
        return len(self.mention_entity)

    @property
    def entity_count(self) -> int:
        return len(self.entity_id)

    @cached_property
    def entity_hash(self) -> np.ndarray:
        return np.fromiter(map(hash_string, self.entity_id), np.uint64, self.entity_count)

    @cached_property
    def entity_is_value(self) -> np.ndarray:
        return self.count_by_entity(self.mention_origin == "value") > 0

    @cached_property
    def entity_is_link(self) -> np.ndarray:
        return self.count_by_entity(self.mention_origin == "link") > 0

    @cached_property
    def word_types(self) -> tuple[list[str], np.ndarray]:
        """The distinct token texts, and each token's index among them."""
        orths, inverse = np.unique(self.token_orth, return_inverse=True)
        tokens = np.empty(len(orths), int)
        tokens[inverse] = np.arange(len(inverse))  # faster than `return_index`
        return self._read_strings(self.token_orth, tokens), inverse.astype(np.int32)

    def _read_strings(self, hashes: np.ndarray, tokens: np.ndarray) -> list[str]:
        """Return the strings of `hashes[tokens]`. Each Doc may have its own string store."""
        docs = find_containing_range(self.doc_start, tokens).tolist()
        pairs = zip(docs, hashes[tokens].tolist(), strict=True)
        return [self._string_stores[doc][key] for doc, key in pairs]

    def build_text(self, doc_index: int) -> str:
        """Return a Doc's text."""
        start, end = self.doc_start[doc_index : doc_index + 2]
        word_types, token_types = self.word_types
        words = list(map(word_types.__getitem__, token_types[start:end].tolist()))
        for row in range(*self._edited_tokens.searchsorted([start, end])):
            words[self._edited_tokens[row] - start] = self._unedited_words[row]
        return join_tokens(words, self._token_has_space[start:end].tolist())

    def build_texts(self) -> list[str]:
        """Return each Doc's text."""
        return list(map(self.build_text, range(len(self.doc_metadata))))

    def build_joined_text(self) -> str:
        """Return the Docs as one string, to which the character offsets of the batch apply."""
        texts = zip(self.build_texts(), np.diff(self.doc_char).tolist(), strict=True)
        return "".join(text.ljust(length) for text, length in texts)

    def get_mentions(self, doc_index: int) -> list[Mention]:
        """Return a Doc's mentions, with offsets in its own text."""
        rows = slice(*self.mention_doc.searchsorted([doc_index, doc_index + 1]))
        offsets = np.array([self.mention_char[rows], self.mention_end_char[rows]])
        starts, ends = (offsets - self.doc_char[doc_index]).tolist()
        ids = map(self.entity_id.__getitem__, self.mention_entity[rows].tolist())
        types, origins = self.mention_type[rows], self.mention_origin[rows]
        return list(map(Mention, starts, ends, ids, types, origins))

    def get_entity_indices(self, ids: Iterable[tuple[int, str]]) -> np.ndarray:
        """Return the entity index of each (Doc index, entity id), or -1."""
        return np.array([self.doc_entity_indices[doc].get(entity, -1) for doc, entity in ids], int)

    def split_by_doc(self, item_doc: np.ndarray) -> list[slice]:
        """Return each Doc's slice of the items whose sorted Doc indices are `item_doc`."""
        bounds = np.searchsorted(item_doc, np.arange(len(self.doc_metadata) + 1)).tolist()
        return list(map(slice, bounds, bounds[1:]))

    def count_by_entity(self, weights: np.ndarray | None = None) -> np.ndarray:
        """Return each entity's number of mentions, or the sum of their `weights`."""
        return np.bincount(self.mention_entity, weights, self.entity_count)

    def select_best_mentions(self, costs: np.ndarray) -> np.ndarray:
        """Return each entity's first mention of minimum cost, or -1 if it has no mention."""
        best = argmin_by_group(self.mention_entity, costs)
        mentions = np.full(self.entity_count, -1)
        mentions[self.mention_entity[best]] = best
        return mentions

    def get_sentence_spans(self, mentions: np.ndarray) -> np.ndarray:
        """Return the character offsets of the mentions' sentences, shape (len(mentions), 2).

        A span excludes whitespace at both ends, and includes a mention that crosses its boundary.
        """
        sentences, is_space = self.mention_sentence[mentions], self.token_is_space
        words = np.concatenate([[-1], np.flatnonzero(~is_space), [len(is_space)]])
        first = words[np.searchsorted(words, self.sentence_start[sentences])]
        last = words[np.searchsorted(words, self.sentence_end[sentences]) - 1]
        first = np.minimum(first, self.mention_start[mentions])
        last = np.maximum(last, self.mention_end[mentions] - 1)
        return np.column_stack([self.token_char[first], self.token_end_char[last]])
