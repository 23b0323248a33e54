"""The default strategy: a subject for each clause, with pronoun resolution."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ..annotations.clauses import Clauses
from ..annotations.index import MAX_PAIRING_WINDOW, TokenMentionIndex
from ..arrays import find_containing_range, search_sorted_keys
from ..kb.store import KnowledgeBase
from .agreement import (
    collect_agreement_examples,
    find_subject_classes,
    fit_agreement,
    predict_agreement,
)
from .cues import Cues
from .grammar import Grammar, analyze_grammar
from .segmentation import (
    collect_predicate_examples,
    segment_sentences,
    select_predicates,
)
from .words import PERSONAL_CLASS_COUNT, WordSequence

# What an antecedent's position adds to its log-probability of agreement.
RECENT_SUBJECT_BONUS = 2.5
EARLIER_SUBJECT_BONUS = 1.5  # also for the paragraph's salient entity
RECENT_MENTION_BONUS = 1.0  # for any name since the start of the previous sentence
MAX_EARLIER_SUBJECTS = 4
CONFLICT_PENALTY = 4.0  # for an entity that the other personal pronoun has referred to
MIN_PERSONAL_PROBABILITY = 0.3  # of the name before "who"


@dataclass
class Antecedents(Cues):
    """Selects each clause's subject, starting from the paragraph's salient entity of `Cues`.

    A clause with a pronoun gets the best antecedent by recency, grammatical position and
    agreement. Any other clause gets the name in its subject position. Without one, it gets the
    document's subject or, if there is none, the previous clause's subject.

    Attributes:
        agreement_keys_: Sorted hashes of name features, shape (hash_count,).
        agreement_weights_: Their log-weights, shape (hash_count, pronoun class count).
        predicates_: Sorted hashes of the words that tend to follow a subject.
    """

    saved_name = "Antecedents"
    saved_attributes: ClassVar[dict[str, str]] = {
        "salience_weights": "weights_",
        "agreement_keys": "agreement_keys_",
        "agreement_weights": "agreement_weights_",
        "predicates": "predicates_",
    }

    def fit(self, indices: Iterable[TokenMentionIndex], kb: KnowledgeBase) -> None:
        parts = []
        for words in map(WordSequence, indices):
            grammar = analyze_grammar(words, words.sentence_start)
            agreement_examples = collect_agreement_examples(words.index, grammar)
            parts.append((*agreement_examples, *collect_predicate_examples(words, grammar)))
        if not parts:  # the relations component reports an empty corpus
            return
        features, classes, *predicate_examples = map(np.concatenate, zip(*parts, strict=True))
        self.agreement_keys_, self.agreement_weights_ = fit_agreement(features, classes)
        self.predicates_ = select_predicates(*predicate_examples)

    def find_clauses(self, index: TokenMentionIndex, kb: KnowledgeBase) -> Clauses:
        if not index.mention_count:
            return super().find_clauses(index, kb)
        words = WordSequence(index)
        segmentation = segment_sentences(words, self.predicates_)
        # A sentence may start with whitespace, or have nothing else.
        inner = segmentation.start[search_sorted_keys(words.sentence_start, segmentation.start) < 0]
        start = np.union1d(index.sentence_start, words.tokens[inner])
        positions = words.token_positions[start]
        clauses = Clauses(index, start, np.empty(0), segmentation.continues_list)
        clauses.subjects = self.select_subjects(index, kb)[clauses.paragraph]
        agreement = predict_agreement(index, self.agreement_keys_, self.agreement_weights_)
        if (index.doc_subject >= 0).any():
            classes = find_subject_classes(index, analyze_grammar(words, words.sentence_start))
            agreement[index.doc_subject[classes >= 0], classes[classes >= 0]] = 0
        agreement[index.entity_is_value] = -np.inf

        rows = find_containing_range(segmentation.start, positions)
        antecedents, is_resumption = segmentation.antecedent[rows], segmentation.is_resumption[rows]
        is_main = (antecedents < 0) & ~is_resumption | (np.diff(clauses.sentence, prepend=-1) > 0)
        grammar = analyze_grammar(words, positions)
        main_subjects = _resolve_subjects(index, clauses, grammar, agreement, is_main)
        clauses.subjects = main_subjects[np.cumsum(is_main) - 1]
        relatives = np.flatnonzero(~is_main & (antecedents >= 0))
        entities = index.mention_entity[antecedents[relatives]]
        p_personal = np.exp(agreement[entities, :PERSONAL_CLASS_COUNT]).sum(axis=1)
        is_personal = p_personal >= MIN_PERSONAL_PROBABILITY
        clauses.subjects[relatives[is_personal]] = entities[is_personal]
        clauses.uses_topic[:] = True
        clauses.uses_topic[relatives[is_personal]] = False
        return clauses


def _resolve_subjects(
    index: TokenMentionIndex,
    clauses: Clauses,
    grammar: Grammar,
    agreement: np.ndarray,
    is_main: np.ndarray,
) -> np.ndarray:
    """Return the subject of each main clause. `clauses.subjects` are the salient entities."""
    previous_sentences = np.maximum(clauses.sentence - 1, 0)
    columns = (
        clauses.subjects,
        np.append(index.mention_entity, -1)[grammar.subject_mention],
        grammar.pronoun_class,
        index.doc_subject[clauses.doc] >= 0,
        np.diff(clauses.paragraph, prepend=-1) > 0,
        np.diff(clauses.doc, prepend=-1) > 0,
        np.searchsorted(index.mention_sentence, previous_sentences),
        np.searchsorted(index.mention_start, clauses.start),
    )
    entities, entity_docs = index.mention_entity.tolist(), index.entity_doc.tolist()
    subjects: list[int] = []
    history: list[int] = []  # the latest subjects, most recent last
    personal_classes: dict[int, int] = {}
    for doc, *row in zip(
        *(column[is_main].tolist() for column in (clauses.doc, *columns)), strict=True
    ):
        salient, named, pronoun_class, is_titled, starts_paragraph, starts_doc, first, last = row
        if starts_doc or (starts_paragraph and is_titled):
            history, personal_classes = [], {}
        subject = named if named >= 0 else history[-1] if history else salient
        is_personal = 0 <= pronoun_class < PERSONAL_CLASS_COUNT
        is_resolved = is_personal or not is_titled
        if pronoun_class >= 0 and is_resolved and history:
            recent = entities[max(first, last - MAX_PAIRING_WINDOW) : last]
            bonuses = {
                entity: RECENT_MENTION_BONUS for entity in recent if entity_docs[entity] == doc
            }
            bonuses |= dict.fromkeys([salient, *history], EARLIER_SUBJECT_BONUS)
            bonuses[subject] = RECENT_SUBJECT_BONUS
            bonuses.pop(-1, None)
            scores = {
                entity: bonus
                + agreement.item(entity, pronoun_class)
                - CONFLICT_PENALTY
                * (is_personal and personal_classes.get(entity, pronoun_class) != pronoun_class)
                for entity, bonus in bonuses.items()
            }
            subject = max(scores, key=scores.__getitem__, default=-1)
        if is_personal and named < 0:
            personal_classes.setdefault(subject, pronoun_class)
        subjects.append(subject if is_resolved or named >= 0 else salient)
        history = [*history[-MAX_EARLIER_SUBJECTS:], named if named >= 0 else subject]
    return np.array(subjects)
