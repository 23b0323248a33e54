"""Decides which gold facts and predictions are scored. The linker's output never narrows it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum

import numpy as np

from ..annotations.gold import Triple
from ..corpus.known_facts import KnownFactIndex, find_matching_tails
from ..extraction.loaded_pipeline import LoadedPipeline
from ..extraction.predictions import DocumentEntity, DocumentPredictions
from ..ids import is_held_out
from ..kb.store import KnowledgeBase
from ..sources.article import Article


class Presence(IntEnum):
    """How a fact's arguments occur in a document, whether or not it states the fact."""

    ABSENT = 0  # the tail has no mention
    IMPLICIT = 1  # the tail has a mention, but in no sentence with the head
    EXPLICIT = 2  # a sentence mentions both


class EvaluationScope:
    """The gold facts that count, which are the same for all `models`.

    Args:
        gold_kb: The gold facts, or None if only review labels are evaluated.
        held_out_fraction: The fraction of heads that `gold_kb` covers, if it is a test split.
        include_all_heads: Whether every gold fact counts. Required for plain texts: only the linker
            could tell which heads they mention, and its misses must be false negatives.

    Attributes:
        gold: The gold facts in scope for the documents added so far.
        trained_gold: The gold facts that are excluded because a model was trained on them.
        presence: The highest `Presence` of each gold or predicted fact in any document.
    """

    def __init__(
        self,
        gold_kb: KnowledgeBase | None,
        models: Sequence[LoadedPipeline],
        held_out_fraction: float = 1.0,
        include_all_heads: bool = False,
    ) -> None:
        self.gold: set[Triple] = set()
        self.trained_gold: set[Triple] = set()
        self.presence: dict[Triple, Presence] = defaultdict(lambda: Presence.ABSENT)
        self._models = models
        self._model_kb = models[0].kb
        self._held_out_fraction = held_out_fraction
        self._gold_index = (
            KnownFactIndex(gold_kb, self._model_kb.resolve_relation) if gold_kb else None
        )
        self._tails_by_head: dict[str, dict[str, set[str]]] = {}
        self._loaded_heads: set[str] = set()  # as spelled in the gold KB
        self._include_all_heads = include_all_heads
        self._mention_texts: dict[str, str] = {}
        if gold_kb and include_all_heads:
            for head_index in gold_kb.get_head_indices():
                self._load_gold_facts(gold_kb.get_id(head_index))

    def resolve_document(self, document: DocumentPredictions) -> DocumentPredictions:
        """Return `document` with all entity IDs resolved through the redirects of both KBs."""
        ids = {entity_id: self._resolve(entity_id) for entity_id in document.entities}
        entities: dict[str, DocumentEntity] = {}
        for entity_id, entity in document.entities.items():
            merged = entities.setdefault(
                ids[entity_id], DocumentEntity(entity.text, entity.type, [], [])
            )
            merged.sentence_indices.extend(entity.sentence_indices)
            merged.candidate_tails.extend(ids[tail] for tail in entity.candidate_tails)
        facts = [
            fact._replace(head=self._resolve(fact.head), tail=self._resolve(fact.tail))
            for fact in document.facts
        ]
        subject = document.subject and self._resolve(document.subject)
        return document._replace(subject=subject, entities=entities, facts=facts)

    def add_document(self, document: DocumentPredictions) -> set[str]:
        """Add the gold facts for a resolved document, and return its heads that are scored."""
        heads = self._select_heads(document)
        predicted = (fact.triple for fact in document.facts if fact.head in heads)
        for fact in (*(fact for head in heads for fact in self.iter_gold_facts(head)), *predicted):
            self.presence[fact] = max(self.presence[fact], _find_presence(fact, document.entities))
        for entity_id, entity in document.entities.items():
            if entity.text and entity.text != entity_id:
                self._mention_texts.setdefault(entity_id, entity.text)
        return heads

    def get_gold_tails(self, head: str) -> Mapping[str, set[str]]:
        """Return the tails of the gold facts of `head` that are in scope, by relation."""
        return self._tails_by_head.get(head, {})

    def iter_gold_facts(self, head: str) -> Iterator[Triple]:
        """Yield the gold facts of `head` that are in scope."""
        for relation, tails in self.get_gold_tails(head).items():
            yield from (Triple(head, relation, tail) for tail in tails)

    def was_trained_on(self, fact: Triple) -> bool:
        """Return whether any of the models was trained on `fact`."""
        return any(model.was_trained_on(fact) for model in self._models)

    def count_gold_without_document(self) -> int:
        """Count the gold facts whose head is no document's subject or annotated mention."""
        if not self._gold_index:
            return 0
        kb = self._gold_index.kb
        head_indices = np.unique(kb.get_indices(self._loaded_heads))
        return len(kb) - int(kb.get_out_degrees(head_indices[head_indices >= 0]).sum())

    def find_gold_entity_names(self) -> dict[str, str]:
        """Return names for the arguments of gold facts: a mention's text, or else a KB alias."""
        entity_ids = {entity_id for fact in self.gold for entity_id in (fact.head, fact.tail)}
        kb_names = self._gold_index.kb.iter_names() if self._gold_index else ()
        aliases = {
            entity_id: name
            for name, entity_id in kb_names
            if entity_id in entity_ids and name != entity_id
        }
        mentioned_ids = entity_ids & self._mention_texts.keys()
        return aliases | {entity_id: self._mention_texts[entity_id] for entity_id in mentioned_ids}

    def _select_heads(self, document: DocumentPredictions) -> set[str]:
        if not self._gold_index:
            return set()
        declared_heads = {self._resolve(head) for head, _, _ in document.source_facts}
        declared_heads.update(filter(None, [document.subject]))
        if self._is_page(document):
            for head in declared_heads:
                self._load_gold_facts(head)
            return set(filter(self.get_gold_tails, declared_heads))
        heads = {
            head
            for head in (*declared_heads, *document.entities)
            if is_held_out(head, self._held_out_fraction)
        }
        for head in heads:
            self._load_gold_facts(head)
        return heads

    def _is_page(self, document: DocumentPredictions) -> bool:
        """Return whether the gold covers only the entity that the document is about."""
        if document.fully_linked or not document.subject:
            return False
        is_record = document.has_record_id and not self.get_gold_tails(document.subject)
        return not (is_record and self._include_all_heads)

    def _load_gold_facts(self, head: str) -> None:
        if not self._gold_index or head in self._loaded_heads:
            return
        self._loaded_heads.add(head)
        resolved_head = self._resolve(head)
        for relation, tails in self._gold_index.get_tails(head).items():
            for tail in map(self._resolve, tails):
                fact = Triple(resolved_head, relation, tail)
                if self.was_trained_on(fact):
                    self.trained_gold.add(fact)
                else:
                    self.gold.add(fact)
                    tails_by_relation = self._tails_by_head.setdefault(resolved_head, {})
                    tails_by_relation.setdefault(relation, set()).add(tail)

    def _resolve(self, entity_id: str) -> str:
        if self._gold_index:
            entity_id = self._gold_index.kb.resolve(entity_id)
        return self._model_kb.resolve(entity_id)


def has_plain_texts(articles: Iterable[Article], gold_kb: KnowledgeBase) -> bool:
    """Return whether some articles declare neither their subject nor all of their mentions.

    Record IDs count only if most articles have one, since a few wiki titles resemble them.
    """
    record_count = article_count = 0
    for article in articles:
        if article.text and not article.fully_linked:
            if not article.id:
                return True
            article_count += 1
            record_count += article.has_record_id and gold_kb.get_indices([article.id])[0] < 0
    return 2 * record_count > article_count


def _find_presence(fact: Triple, entities: Mapping[str, DocumentEntity]) -> Presence:
    tail_sentences = {
        sentence_index
        for tail in find_matching_tails(fact.tail, entities)
        for sentence_index in entities[tail].sentence_indices
    }
    if fact.head in entities and tail_sentences.intersection(entities[fact.head].sentence_indices):
        return Presence.EXPLICIT
    return Presence.IMPLICIT if tail_sentences else Presence.ABSENT
