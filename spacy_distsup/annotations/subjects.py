"""The clauses and subjects that `distsup_subjects` stores on a Doc.

The saved record has the character offsets at which clauses start, each clause's subject id or "",
the character offsets of the mentions that continue a list, and `Clauses.uses_topic`.
"""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from spacy.tokens import Doc, Span

from ..arrays import find_containing_range, search_sorted_keys
from .clauses import Clauses
from .index import TokenMentionIndex
from .user_data import get_user_data, require_user_data

KEY = "distsup_subjects"


class SubjectRecord(NamedTuple):
    starts: Sequence[int]
    ids: Sequence[str]
    conjuncts: Sequence[int] = ()
    uses_topic: Sequence[bool] = ()


def get_subject(span: Span) -> str | None:
    """Return the id of the subject of the clause in which `span` starts."""
    for offset, (starts, ids, *_) in reversed(get_user_data(span.doc, KEY)):
        if offset <= span.start_char and ids:
            return ids[bisect_right(starts, span.start_char - offset) - 1] or None
    return None


def build_subject_records(index: TokenMentionIndex, clauses: Clauses) -> list[tuple[Any, ...]]:
    """Return the `SubjectRecord` of each Doc, as a plain tuple."""
    ids = [index.entity_id[entity] if entity >= 0 else "" for entity in clauses.subjects.tolist()]
    starts = (index.token_char[clauses.start] - index.doc_char[clauses.doc]).tolist()
    conjunct_docs = index.mention_doc[clauses.continues_list]
    conjuncts = index.mention_char[clauses.continues_list] - index.doc_char[conjunct_docs]
    slices = zip(index.split_by_doc(clauses.doc), index.split_by_doc(conjunct_docs), strict=True)
    return [
        (starts[rows], ids[rows], conjuncts[others].tolist(), clauses.uses_topic[rows].tolist())
        for rows, others in slices
    ]


def read_clauses(index: TokenMentionIndex, docs: Sequence[Doc]) -> Clauses:
    """Invert `build_subject_records`. A sentence boundary that was added since starts a clause."""
    start_chars, ids, conjunct_chars, uses_topic = [], [], [], []
    for doc_index, doc in enumerate(docs):
        doc_char = index.doc_char.item(doc_index)
        start_chars.append(doc_char)
        ids.append((doc_index, ""))
        uses_topic.append(False)
        for offset, record in require_user_data(doc, KEY):
            starts, subject_ids, conjuncts, flags = SubjectRecord(*record)
            start_chars += [doc_char + offset + start for start in starts]
            ids += [(doc_index, entity_id) for entity_id in subject_ids]
            uses_topic += flags or [False] * len(starts)
            conjunct_chars += [doc_char + offset + start for start in conjuncts]
    tokens = np.searchsorted(index.token_char, start_chars)
    start = np.union1d(index.sentence_start, tokens[tokens < len(index.token_char)])
    ranges = find_containing_range(np.array(start_chars), index.token_char[start])
    continues_list = search_sorted_keys(np.array(conjunct_chars, int), index.mention_char) >= 0
    continues_list[1:] &= index.mention_start[1:] >= index.mention_end[:-1]  # not in one token
    continues_list &= np.diff(index.mention_sentence, prepend=-1) == 0
    return Clauses(
        index,
        start,
        index.get_entity_indices(ids)[ranges],
        continues_list,
        np.array(uses_topic)[ranges],
    )
