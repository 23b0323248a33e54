"""Paragraph salience as a linear score over title, position and frequency."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ..annotations.hashing import hash_string
from ..annotations.index import TokenMentionIndex
from ..arrays import find_containing_range, find_run_starts, rank_within_runs, search_sorted_keys
from ..kb.store import KnowledgeBase
from .strategies import ParagraphEntities, Strategy, select_top_entities

# The order is that of the saved weights.
FEATURE_WEIGHTS = {
    "is the topic": 5.0,
    "is the paragraph's first entity": 1.0,
    "starts the paragraph": 1.5,
    "log mentions in the paragraph": 1.0,
    "log sentences started in the paragraph": 1.0,
    "log mentions in the document": 0.5,
    "was the previous paragraph's top entity": 1.0,
}
HYPHEN = hash_string("-")


@dataclass
class Cues(Strategy):
    """Selects each paragraph's entity with the highest weighted sum of `FEATURE_WEIGHTS`.

    It does not read the KB. So an unseen page is treated like a training page, and a pair's own
    fact never decides whether the pair is a candidate. The weights are fixed, because fitting them
    to predict `OutDegree` is no more accurate.
    """

    saved_name = "Cues"
    saved_attributes: ClassVar[dict[str, str]] = {"weights_": "weights_"}

    weights_ = np.array(list(FEATURE_WEIGHTS.values()))

    def select_subjects(self, index: TokenMentionIndex, kb: KnowledgeBase) -> np.ndarray:
        paragraphs, entities, features = _build_subject_candidates(index)
        scores = (features * self.weights_).sum(axis=1)
        return select_top_entities(index, paragraphs, entities, scores)


def _build_subject_candidates(index: TokenMentionIndex) -> tuple[np.ndarray, ...]:
    """Return each candidate's paragraph, entity and features.

    The candidates are a paragraph's entities, its topic and the previous paragraph's top entity.
    """
    rows, entity_count, docs = ParagraphEntities(index), index.entity_count, index.paragraph_doc
    sentence_start = index.sentence_start[index.mention_sentence]
    is_sentence_initial = index.mention_start - sentence_start <= 1
    is_sentence_initial &= rank_within_runs(index.mention_sentence) == 0
    frequency_scores = rows.mention_count + is_sentence_initial[rows.first_mention]
    top_entities = select_top_entities(index, rows.paragraph, rows.entity, frequency_scores)
    previous = np.where(rank_within_runs(docs) > 0, np.roll(top_entities, 1), -1)
    topics = _find_topics(rows)
    row_keys, inherited = rows.paragraph * entity_count + rows.entity, np.array([topics, previous])
    keys = np.union1d(row_keys, (np.arange(len(docs)) * entity_count + inherited)[inherited >= 0])
    paragraphs, entities = np.divmod(keys, max(entity_count, 1))

    def sum_by_candidate(item_keys: np.ndarray, values: np.ndarray | None = None) -> np.ndarray:
        return np.bincount(search_sorted_keys(keys, item_keys), values, len(keys))

    is_in_first_sentence = sentence_start == index.paragraph_start[index.mention_paragraph]
    mention_keys = index.mention_paragraph * entity_count + index.mention_entity
    is_initial_name = is_sentence_initial & (index.mention_origin != "value")
    features = [
        entities == topics[paragraphs],
        sum_by_candidate(row_keys, rank_within_runs(rows.paragraph) == 0),
        sum_by_candidate(
            row_keys, (is_sentence_initial & is_in_first_sentence)[rows.first_mention]
        ),
        np.log1p(sum_by_candidate(row_keys, rows.mention_count)),
        np.log1p(sum_by_candidate(mention_keys[is_initial_name])),
        np.log1p(index.count_by_entity()[entities]),
        entities == previous[paragraphs],
    ]
    return paragraphs, entities, np.column_stack(features)


def _find_topics(rows: ParagraphEntities) -> np.ndarray:
    """Return each paragraph's topic: the document's subject, if it has one.

    Otherwise the topic is the first entity, and changes when a name starts a paragraph.
    """
    index, docs = rows.index, rows.index.paragraph_doc
    word_counts = np.append(0, np.cumsum(~index.token_is_space))
    mention_offsets = word_counts[index.mention_start[rows.first_mention]]
    is_new_topic = mention_offsets == word_counts[index.paragraph_start[rows.paragraph]]
    is_new_topic[find_run_starts(docs[rows.paragraph])] = True
    # In "Oslo-based Acme", the topic is the next entity.
    has_next = np.diff(rows.paragraph, append=-1) == 0
    is_modifier = is_new_topic & has_next & is_hyphenated_modifier(index, rows.first_mention)
    is_new_topic = is_new_topic & ~is_modifier | np.roll(is_modifier, 1)
    # The appended row serves the paragraphs that precede every entity.
    entities = np.append(rows.entity[is_new_topic], -1)
    topic_paragraphs = np.append(rows.paragraph[is_new_topic], 0)
    latest = find_containing_range(topic_paragraphs[:-1], np.arange(len(docs)))
    untitled_topics = np.where(docs[topic_paragraphs[latest]] == docs, entities[latest], -1)
    return np.where(index.doc_subject[docs] >= 0, index.doc_subject[docs], untitled_topics)


def is_hyphenated_modifier(index: TokenMentionIndex, mentions: np.ndarray) -> np.ndarray:
    """Return whether a hyphen directly follows each mention."""
    following = np.minimum(index.mention_end[mentions], len(index.token_orth) - 1)
    is_adjacent = index.token_char[following] == index.mention_end_char[mentions]
    return is_adjacent & (index.token_orth[following] == HYPHEN)
