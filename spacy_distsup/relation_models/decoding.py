"""Conversion of scored facts to the records on a Doc, each with its evidence sentences."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from ..annotations.index import TokenMentionIndex
from ..arrays import find_all_matches, find_run_starts, rank_within_runs
from ..estimators.rules import ScoredFacts
from .candidates import Candidates, CandidateType

SCORE_DECIMALS = 4  # since a score's last bits depend on the batch size
MAX_EVIDENCE_SENTENCES = 3
MIN_EVIDENCE_ODDS_RATIO = 0.1  # to the odds of the fact's best mention


class _EvidenceMentions(NamedTuple):
    """Mention pairs, sorted by fact and each fact's best first. A head with no mention is -1."""

    facts: np.ndarray
    heads: np.ndarray
    tails: np.ndarray
    kinds: np.ndarray


def decode_facts(
    index: TokenMentionIndex,
    candidates: Candidates,
    facts: ScoredFacts,
    keep_mask: np.ndarray,
    mention_odds: np.ndarray,
    labels: list[str],
) -> list[list[Any]]:
    """Return each document's `RelationRecord` fields as plain tuples, in text order.

    Args:
        index: The documents.
        candidates: The candidates that were scored.
        facts: The output of the scoring stage.
        keep_mask: The facts to return. The others may still appear as premises.
        mention_odds: Shape (candidate_count, relation_count). A relation that only rules
            conclude needs no column.
        labels: The name of each relation.
    """
    is_derived = (facts.premises >= 0).any(axis=1)
    derived_rows = np.flatnonzero(keep_mask & is_derived)
    premises = facts.premises[derived_rows]
    stated_rows = np.union1d(np.flatnonzero(keep_mask & ~is_derived), premises[premises >= 0])
    stated_mentions = _select_evidence(index, candidates, facts, stated_rows, mention_odds)
    derived_mentions = _derive_evidence(index, facts, derived_rows, stated_mentions)
    stated = _build_records(index, facts, stated_mentions, labels)
    records = _build_records(index, facts, derived_mentions, labels)
    for row, premise_rows in _iter_rows(derived_rows, premises):
        if row in records:
            records[row] += ([stated[i] for i in dict.fromkeys(premise_rows) if i >= 0],)

    tail_mentions = np.full(len(keep_mask), -1)
    for mentions, mask in (stated_mentions, ~is_derived), (derived_mentions, is_derived):
        best = find_run_starts(mentions.facts)
        best = best[mask[mentions.facts][best]]
        best_rows = mentions.facts[best]
        tail_mentions[best_rows] = mentions.tails[best]
    rows = np.flatnonzero(keep_mask & (tail_mentions >= 0))
    order = np.lexsort((-facts.probabilities[rows], tail_mentions[rows]))
    rows = rows[order]
    ordered = [records.get(row) or stated[row] for row in rows.tolist()]
    heads = facts.heads[rows]
    return [ordered[doc_slice] for doc_slice in index.split_by_doc(index.entity_doc[heads])]


def _build_records(
    index: TokenMentionIndex, facts: ScoredFacts, mentions: _EvidenceMentions, labels: list[str]
) -> dict[int, tuple[Any, ...]]:
    """Return the record, without premises, of each fact in `mentions`."""
    if not len(mentions.facts):
        return {}
    fact_rows, heads, tails, kinds = mentions
    doc_offsets = index.doc_char[index.mention_doc[tails], None]
    mention_spans = np.column_stack([index.mention_char, index.mention_end_char])
    columns = (
        index.get_sentence_spans(tails) - doc_offsets,
        index.get_sentence_spans(heads) - doc_offsets,
        mention_spans[heads] - doc_offsets,
        mention_spans[tails] - doc_offsets,
        heads >= 0,
        kinds,
        fact_rows,
    )
    evidence: dict[int, list[Any]] = defaultdict(list)
    for sentence, head_sentence, head, tail, has_head, kind, row in _iter_rows(*columns):
        is_implicit = kind != CandidateType.EXPLICIT
        evidence[row].append((sentence, head if has_head else None, tail, is_implicit))
        if kind == CandidateType.CROSS_SENTENCE:
            evidence[row].append((head_sentence, head, tail, False))

    rows, ids = np.unique(fact_rows), index.entity_id
    selected = facts.take(rows)
    fields = selected.heads, selected.relations, selected.tails, selected.probabilities, rows
    return {
        row: (ids[head], labels[relation], ids[tail], score, evidence[row])
        for head, relation, tail, score, row in _iter_rows(*fields)
    }


def _iter_rows(*columns: np.ndarray) -> Iterator[tuple[Any, ...]]:
    return zip(*(column.tolist() for column in columns), strict=True)


def _select_evidence(
    index: TokenMentionIndex,
    candidates: Candidates,
    facts: ScoredFacts,
    fact_rows: np.ndarray,
    mention_odds: np.ndarray,
) -> _EvidenceMentions:
    """Return the candidates with the highest odds for the facts at the sorted `fact_rows`."""
    matches, rows = find_all_matches(candidates.bags, facts.bags[fact_rows])
    fact_rows = fact_rows[matches]
    odds = mention_odds[rows, facts.relations[fact_rows]]
    # Rounding makes the earlier of two equal sentences win, whatever the batch size.
    order = np.lexsort((-np.log(odds + 1e-30).round(2), matches))
    rows, odds, ranks = rows[order], odds[order], rank_within_runs(matches)
    min_odds = MIN_EVIDENCE_ODDS_RATIO * odds[ranks == 0][matches]
    keep_mask = (ranks < MAX_EVIDENCE_SENTENCES) & (odds >= min_odds)
    rows = rows[keep_mask]
    heads, tails = candidates.heads[rows], candidates.tails[rows]
    is_zero_subject = heads >= index.mention_count
    heads[is_zero_subject] = _find_nearest_mentions(
        index, heads[is_zero_subject] - index.mention_count, tails[is_zero_subject]
    )
    return _EvidenceMentions(fact_rows[keep_mask], heads, tails, candidates.kinds[rows])


def _derive_evidence(
    index: TokenMentionIndex, facts: ScoredFacts, fact_rows: np.ndarray, stated: _EvidenceMentions
) -> _EvidenceMentions:
    """Return the mentions of each derived fact's head and tail in its premises' best evidence.

    A fact whose tail is a subject that the text never names gets no evidence.
    """
    premises = facts.premises[fact_rows]
    best = np.searchsorted(stated.facts, premises)
    mentions = np.hstack([stated.heads[best], stated.tails[best]])
    entities = np.hstack([facts.heads[premises], facts.tails[premises]])
    mentions[np.tile(premises < 0, 2)] = -1
    heads, tails = (
        np.where(entities == ends[fact_rows, None], mentions, -1).max(axis=1, initial=-1)
        for ends in (facts.heads, facts.tails)
    )
    fact_rows, heads, tails = fact_rows[tails >= 0], heads[tails >= 0], tails[tails >= 0]
    kinds = np.select(
        [heads < 0, index.mention_sentence[heads] == index.mention_sentence[tails]],
        [CandidateType.IMPLICIT, CandidateType.EXPLICIT],
        CandidateType.CROSS_SENTENCE,
    )
    return _EvidenceMentions(fact_rows, heads, tails, kinds)


def _find_nearest_mentions(
    index: TokenMentionIndex, entities: np.ndarray, anchors: np.ndarray
) -> np.ndarray:
    """Return each entity's last mention before its anchor mention, else its next one, else -1."""
    mention_count = index.mention_count
    keys = np.sort(index.mention_entity * mention_count + np.arange(mention_count))
    following = np.searchsorted(keys, entities * mention_count + anchors)
    nearest = np.full(len(entities), -1)
    for neighbors in (following, following - 1):
        key_entities, mentions = np.divmod(keys.take(neighbors, mode="clip"), max(mention_count, 1))
        nearest = np.where(key_entities == entities, mentions, nearest)
    return nearest
