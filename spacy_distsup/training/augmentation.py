"""Data augmentation: short texts without a title, built from the clauses of two pages.

A wiki's KB labels what a page says about its own subject and rarely what it says about others, so
a model trained on pages alone assigns every fact to the subject. In a synthetic text, the KB
labels the facts of both subjects.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..annotations.annotated_text import AnnotatedText
from ..annotations.index import TokenMentionIndex
from ..language_data import get_word_list
from ..relation_models.corpus_bags import LabeledBatch
from .labeling import DistantLabeler

MAX_CLAUSES = 20_000  # to sample from, which bounds the memory
TEXTS_PER_CLAUSE = 5
MAX_TEXTS = 4_400
NEGATIVES_PER_CONTRAST = 2
MAX_CONTRASTS = 2_500
MAX_SENTENCE_CHARS = 300  # a longer sentence adds hundreds of negative pairs
SENTENCES_PER_DOCUMENT = 6
NO_RELATION = -1
CONTINUATION_PATTERN = re.compile(r", \w+")  # such as ", who" after a name


class SourceDocument(NamedTuple):
    subject: str
    introduction: AnnotatedText  # the first sentence that mentions the subject
    sentences: list[AnnotatedText]


class Clause(NamedTuple):
    """Text about the subject of `source`. If `has_subject`, it starts with the subject's name."""

    source: SourceDocument
    text: AnnotatedText
    has_subject: bool
    tail: slice  # of `text`


class ClauseAugmenter:
    """Collects labeled clauses from the corpus, and recombines them."""

    def __init__(self, labeler: DistantLabeler, seed: int) -> None:
        self.labeler = labeler
        self.lang = ""
        self.fact_contexts: set[tuple[str, ...]] = set()
        self.rng = Random(seed)
        self.clauses_by_relation: dict[int, list[Clause]] = defaultdict(list)
        self.appositives: list[AnnotatedText] = []  # such as ", the son of C,"

    def collect_clauses(
        self, parts: Iterable[LabeledBatch], across_sentences: bool
    ) -> Iterator[LabeledBatch]:
        """Yield `parts`, and keep clauses from them for `generate_texts`.

        If `parts` were labeled with `across_sentences`, they are labeled again within clauses.
        """
        for part in parts:
            clause_count = sum(map(len, self.clauses_by_relation.values()))
            if clause_count < MAX_CLAUSES and (part.batch.index.doc_subject >= 0).any():
                self._collect_from_batch(
                    self.labeler.label_batch(part.batch, False) if across_sentences else part
                )
            yield part

    def _collect_from_batch(self, part: LabeledBatch) -> None:
        """Keep clauses about their page's subject: positive ones, and as many negative ones."""
        index, candidates, labels = part.batch.index, part.candidates, part.labels
        self.lang = index.lang
        # If a page mentions the tail only once, the bag's label applies to that one sentence.
        is_usable = (index.count_by_entity()[candidates.bag_tails] == 1) & (labels.weights == 1)
        is_usable &= np.isin(candidates.bag_heads, index.doc_subject)
        bags, relations = labels.facts.nonzero()
        bags, relations = bags[is_usable[bags]], relations[is_usable[bags]]
        # Without negatives, the model would learn that every short clause states a fact.
        negative_bags = np.setdiff1d(np.flatnonzero(is_usable), bags).tolist()
        negative_bags = self.rng.sample(negative_bags, min(len(negative_bags), len(bags)))
        rows = np.searchsorted(candidates.bags, [*bags, *negative_bags])
        relations = np.pad(relations, (0, len(negative_bags)), constant_values=NO_RELATION)
        facts = np.column_stack([candidates.heads[rows], candidates.tails[rows], relations])
        fact_docs = index.mention_doc[candidates.tails[rows]]
        for doc_index in np.unique(fact_docs):
            self._collect_from_doc(index, doc_index, facts[fact_docs == doc_index])

    def _collect_from_doc(
        self, index: TokenMentionIndex, doc_index: int, facts: np.ndarray
    ) -> None:
        page = AnnotatedText(index.build_text(doc_index), index.get_mentions(doc_index))
        offset = index.doc_char[doc_index]

        def get_sentences(mentions: ArrayLike) -> list[AnnotatedText]:
            spans = (index.get_sentence_spans(np.array(mentions, int)) - offset).tolist()
            return [page[start:end] for start, end in spans if end - start <= MAX_SENTENCE_CHARS]

        subject = index.doc_subject[doc_index]
        introductions = get_sentences(np.flatnonzero(index.mention_entity == subject)[:1])
        if not introductions:
            return
        mentions = np.flatnonzero(index.mention_doc == doc_index).tolist()
        sentences = get_sentences(self.rng.choices(mentions, k=SENTENCES_PER_DOCUMENT))
        source = SourceDocument(
            index.entity_id[subject], introductions[0], introductions + sentences
        )
        self.appositives += (text for sentence in sentences for text in _find_appositives(sentence))
        spans = index.get_sentence_spans(facts[:, 1]) - offset
        for (head, tail, relation), (start, end) in zip(facts, spans.tolist(), strict=True):
            if has_subject := bool(head < tail):  # zero subjects are indexed after all mentions
                start = index.mention_char[head] - offset
            comma = page.text.find(",", index.mention_end_char[tail] - offset, end)
            end = comma if comma >= 0 else end - len(_get_final_punctuation(page.text[end - 1]))
            if end - start <= MAX_SENTENCE_CHARS:
                tail_start = index.mention_char[tail] - offset - start
                tail_end = index.mention_end_char[tail] - offset - start
                clause = Clause(source, page[start:end], has_subject, slice(tail_start, tail_end))
                self.clauses_by_relation[relation].append(clause)

    def generate_texts(self) -> Iterator[list[AnnotatedText]]:
        """Yield the sentences of each text, then release the clauses."""
        self._drop_unreliable_negatives()
        yield from self._generate_two_subject_texts()
        yield from self._generate_contrasts()
        self.clauses_by_relation.clear()
        self.appositives.clear()

    def _drop_unreliable_negatives(self) -> None:
        """Drop unlabeled clauses that are worded like a labeled one: the KB may lack their fact."""
        unlabeled = self.clauses_by_relation.pop(NO_RELATION, [])
        positives = chain.from_iterable(self.clauses_by_relation.values())
        self.fact_contexts = contexts = set(chain.from_iterable(map(_get_tail_contexts, positives)))
        self.clauses_by_relation[NO_RELATION] = [
            clause for clause in unlabeled if contexts.isdisjoint(_get_tail_contexts(clause))
        ]

    def _generate_contrasts(self) -> Iterator[list[AnnotatedText]]:
        """Yield a clause that states a fact, then its tail in clauses that state none.

        A KB's tails are mostly mentioned for their relation, so the name alone would predict the
        label. "A spoke at Yale University" makes the model read the verb.
        """
        negatives = self.clauses_by_relation.get(NO_RELATION, [])
        groups = (group for group in self.clauses_by_relation.values() if group is not negatives)
        positives = list(chain.from_iterable(groups))
        negatives = list(filter(_has_named_tail, negatives))
        for positive in self.rng.sample(positives, min(len(positives), MAX_CONTRASTS)):
            yield _prepend_introduction(
                positive.source, _end_sentence(positive.source, positive.text)
            )
            if not (negatives and _has_named_tail(positive)):
                continue
            tail = positive.text[positive.tail]
            for source, text, _, slot in self.rng.choices(negatives, k=NEGATIVES_PER_CONTRAST):
                if not self._are_related(source.subject, tail.mentions[0].id):
                    text = text[: slot.start] + tail + text[slot.stop :]
                    yield _prepend_introduction(source, _end_sentence(source, text))

    def _are_related(self, head: str, tail: str) -> bool:
        indices = self.labeler.kb.get_indices([head, tail])
        return len(self.labeler.kb.find_facts_between(indices[:1], indices[1:])[0]) > 0

    def _generate_two_subject_texts(self) -> Iterator[list[AnnotatedText]]:
        """Combine two clauses that have the same relation, or none."""
        insertions = TEXTS_PER_CLAUSE * [
            (clause, clauses)
            for clauses in self.clauses_by_relation.values()
            for clause in clauses
            if clause.has_subject
        ]
        builders = [
            *2 * [self._build_single_subject, self._build_coordination, self._build_subject_shift],
            *4 * [self._build_relative_clause],
            self._build_two_sentences,
            self._build_appositive,
        ]
        for inserted, clauses in self.rng.sample(insertions, min(len(insertions), MAX_TEXTS)):
            main = self.rng.choice(clauses)
            if main.source.subject != inserted.source.subject:
                *sentences, last = self.rng.choice(builders)(main, inserted.text)
                yield [*sentences, _end_sentence(main.source, last)]

    def _build_single_subject(self, main: Clause, inserted: AnnotatedText) -> list[AnnotatedText]:
        """A is a judge. She was born in Lyon."""
        return _prepend_introduction(main.source, main.text)

    def _build_two_sentences(self, main: Clause, inserted: AnnotatedText) -> list[AnnotatedText]:
        """A is a judge. B was born in Porto."""
        return [main.source.introduction, inserted]

    def _build_subject_shift(self, main: Clause, inserted: AnnotatedText) -> list[AnnotatedText]:
        """B was born in Porto. A is a judge. She was born in Lyon."""
        first = _end_sentence(main.source, inserted)
        return [first, *_prepend_introduction(main.source, main.text)]

    def _build_coordination(self, main: Clause, inserted: AnnotatedText) -> list[AnnotatedText]:
        """A was born in Lyon, and B was born in Porto."""
        text = self.rng.choice(main.source.sentences).text
        continuations = (_match_continuation(text, offset) for offset in _find_commas(text))
        conjunction = self.rng.choice([",", *filter(None, continuations)])
        return _prepend_introduction(main.source, main.text + conjunction + " " + inserted)

    def _build_relative_clause(self, main: Clause, inserted: AnnotatedText) -> list[AnnotatedText]:
        """A met B, who was born in Porto. `inserted` replaces a name that is in no fact of A."""
        slots = [
            (sentence[: mention.start], _match_continuation(sentence.text, mention.end))
            for sentence in main.source.sentences
            for mention in sentence.mentions
            if mention.id != main.source.subject
            and mention.origin != "value"
            and not self._are_related(main.source.subject, mention.id)
            and (*sentence.text[: mention.start].split()[-2:], "") not in self.fact_contexts
        ]
        continued_slots = [slot for slot in slots if slot[1]]
        prefix, continuation = self.rng.choice(
            continued_slots or slots or [(AnnotatedText(""), "")]
        )
        # The corpus may have other relative pronouns than the table, but ", and" is not one.
        relatives = get_word_list(self.lang, "subjects", "relatives")
        conjunctions = [
            f", {word}"
            for key in ("coordinators", "connectives")
            for word in get_word_list(self.lang, "subjects", key)
        ]
        keeps_continuation = continuation not in ("", *conjunctions) and self.rng.random() < 0.5
        if prefix.text and relatives and not keeps_continuation:
            continuation = f", {relatives[0]}"
        clause = _insert_after_subject(inserted, AnnotatedText(continuation))
        return _prepend_introduction(main.source, prefix + clause)

    def _build_appositive(self, main: Clause, inserted: AnnotatedText) -> list[AnnotatedText]:
        """B, the son of C, was born in Porto."""
        appositive = self.rng.choice(self.appositives or [AnnotatedText("")])
        return [_insert_after_subject(inserted, appositive)]


def _find_appositives(sentence: AnnotatedText) -> Iterator[AnnotatedText]:
    """Yield the spans between two commas that start in lowercase and end with a name."""
    name_ends = {mention.end for mention in sentence.mentions if mention.origin != "value"}
    for start, end in pairwise(_find_commas(sentence.text)):
        if end in name_ends and _match_continuation(sentence.text, start):
            yield sentence[start : end + 1]


def _has_named_tail(clause: Clause) -> bool:
    return any(mention.origin != "value" for mention in clause.text[clause.tail].mentions)


def _get_tail_contexts(clause: Clause) -> list[tuple[str, ...]]:
    """Return the two words before the tail and, if they end the clause, the two after it."""
    text = clause.text.text
    before, after = text[: clause.tail.start].split()[-2:], text[clause.tail.stop :].split()
    return [(*before, ""), *[("", *after)] * (len(after) == 2 and after[-1].isalpha())]


def _find_commas(text: str) -> Iterator[int]:
    return (comma.start() for comma in re.finditer(",", text))


def _get_final_punctuation(sentence: str) -> str:
    return "" if sentence[-1].isalnum() else sentence[-1]


def _end_sentence(source: SourceDocument, clause: AnnotatedText) -> AnnotatedText:
    return clause + _get_final_punctuation(source.introduction.text)


def _match_continuation(text: str, offset: int) -> str:
    match = CONTINUATION_PATTERN.match(text, offset)
    return match[0] if match and match[0].islower() else ""


def _insert_after_subject(clause: AnnotatedText, inserted: AnnotatedText) -> AnnotatedText:
    end = max((mention.end for mention in clause.mentions if mention.start == 0), default=0)
    return clause[:end] + inserted + clause[end:]


def _prepend_introduction(source: SourceDocument, sentence: AnnotatedText) -> list[AnnotatedText]:
    has_subject = any(mention.id == source.subject for mention in sentence.mentions[:1])
    return [sentence] if has_subject else [source.introduction, sentence]
