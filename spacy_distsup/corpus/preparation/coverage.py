"""Statistics on how much of the KB the corpus mentions, which are reported before training."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, zip_longest
from typing import Any, Self

import numpy as np
from spacy.tokens import Doc

from ...annotations.gold import Triple
from ...annotations.index import TokenMentionIndex
from ...errors import DistsupError
from ...kb.store import KnowledgeBase
from ...relation_models.candidates import CandidateType, find_candidates
from ...salience.cues import Cues
from ...training.labeling import MIN_POSITIVE_BAGS, DistantLabeler, select_trainable_relations
from ..summary import EXCERPT_LENGTH, format_excerpt

logger = logging.getLogger(__name__)

MAX_DISPLAYED_RELATIONS = 15
MAX_DISPLAYED_EXAMPLES = 4
MAX_DISPLAYED_NAMES = 8


@dataclass
class CoverageStatistics:
    """What linked Docs contain of a KB.

    Attributes:
        token_count: The number of tokens.
        entities: The KB entities that are mentioned.
        facts: The KB facts whose head and tail share a paragraph.
        examples: For each relation, the head, tail and sentence of one such fact.
        mention_counts: The mention counts of the most frequent entities, in the KB or not.
        first_excerpt: The start of the first text.
    """

    token_count: int = 0
    entities: set[str] = field(default_factory=set)
    facts: set[Triple] = field(default_factory=set)
    examples: dict[str, tuple[str, str, str]] = field(default_factory=dict)
    mention_counts: Counter[str] = field(default_factory=Counter)
    first_excerpt: str = ""

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        """Restore statistics from their attributes, in which sets are lists."""
        converted: dict[str, Any] = {
            "entities": set(data["entities"]),
            "facts": set(map(Triple._make, data["facts"])),
            "mention_counts": Counter(data["mention_counts"]),
        }
        return cls(**data | converted)

    def add_docs(self, docs: Sequence[Doc], labeler: DistantLabeler) -> None:
        """Count a nonempty batch of linked Docs."""
        index, kb = TokenMentionIndex(docs), labeler.kb
        candidates = find_candidates(index, Cues().find_clauses(index, kb), across_sentences=True)
        ids = np.array(index.entity_id, object)
        self.token_count += len(index.token_orth)
        self.first_excerpt = self.first_excerpt or format_excerpt(docs[0][:EXCERPT_LENGTH].text)
        self.entities.update(ids[(kb.get_indices(ids) >= 0) & ~index.entity_is_value])
        batch_counts = Counter(ids[index.mention_entity])
        self.mention_counts.update(dict(batch_counts.most_common(MAX_DISPLAYED_NAMES)))
        labels = labeler.label_bags(index, candidates).facts
        for bag, relation_index in zip(*labels.nonzero(), strict=True):
            head, tail = ids[candidates.bag_heads[bag]], ids[candidates.bag_tails[bag]]
            relation, row = kb.relations[relation_index], np.searchsorted(candidates.bags, bag)
            self.facts.add(Triple(head, relation, tail))
            if (
                relation not in self.examples
                and candidates.kinds[row] != CandidateType.CROSS_SENTENCE
            ):
                sentence = _format_sentence(docs, index, candidates.tails[row])
                self.examples[relation] = head, tail, sentence

    def update(self, other: Self) -> None:
        """Add the statistics of a later shard."""
        self.token_count += other.token_count
        self.entities |= other.entities
        self.facts |= other.facts
        self.examples = other.examples | self.examples
        self.mention_counts += other.mention_counts
        self.first_excerpt = self.first_excerpt or other.first_excerpt

    def require_positive_bags(self, labeler: DistantLabeler) -> None:
        """Raise `DistsupError`, with a diagnosis, if the text has no fact of the KB."""
        if self.facts:
            return
        lines = [
            "No fact of the KB has its head and tail together in the text, where "
            f"{len(self.entities):,} of its entities were found.",
            *self._format_name_comparison(labeler.kb),
        ]
        if labeler.held_out:
            lines.append("Held-out facts do not count. With very few facts, try --held-out 0.")
        raise DistsupError("\n".join(lines))

    def get_trainable_relations(self, kb: KnowledgeBase) -> list[str]:
        """Return the relations that have enough positive bags, the most frequent first."""
        bag_counts = self._count_positive_bags()
        indices = select_trainable_relations(np.array([bag_counts[name] for name in kb.relations]))
        return sorted(
            (kb.relations[index] for index in indices), key=lambda name: -bag_counts[name]
        )

    def log_summary(self, kb: KnowledgeBase) -> None:
        """Log the table of relations, and a warning if none has enough positive bags."""
        logger.info("\n".join(self._format_summary(kb)))
        if max(self._count_positive_bags().values()) < MIN_POSITIVE_BAGS:
            lines = [f"no relation has {MIN_POSITIVE_BAGS} positive bags, so accuracy will be low."]
            if 2 * len(self.facts) < len(kb):
                lines += self._format_name_comparison(kb)
            logger.warning("\n".join(lines))

    def _count_positive_bags(self) -> Counter[str]:
        return Counter(relation for _, relation, _ in self.facts)

    def _format_summary(self, kb: KnowledgeBase) -> Iterator[str]:
        bags, trainable = self._count_positive_bags(), self.get_trainable_relations(kb)
        rare = sorted(set(kb.relations) - set(trainable), key=lambda name: (-bags[name], name))
        facts, incompleteness = kb.count_facts_by_relation(), kb.incompleteness()
        yield f"Found {len(self.entities):,} entities of the KB in {self.token_count:,} tokens."
        # Names are in the last column, because CJK characters have double width.
        yield f"\n{'facts':>11}{'positive bags':>15}{'heads lacking it':>18}  relation"
        for name in trainable[:MAX_DISPLAYED_RELATIONS]:
            yield f"{facts[name]:>11,}{bags[name]:>15,}{incompleteness[name]:>18.0%}  {name}"
        if len(trainable) > MAX_DISPLAYED_RELATIONS:
            yield f"{'':46}and {len(trainable) - MAX_DISPLAYED_RELATIONS:,} more"
        if rare:
            names = ", ".join(f"{name} ({bags[name]})" for name in rare[:MAX_DISPLAYED_NAMES])
            ellipsis = ", ..." if len(rare) > MAX_DISPLAYED_NAMES else ""
            yield f"Too rare to learn ({len(rare):,}): {names}{ellipsis}"
        if with_example := [name for name in trainable if name in self.examples]:
            yield "\nSome labeled sentences:"
        for name in with_example[:MAX_DISPLAYED_EXAMPLES]:
            head, tail, sentence = self.examples[name]
            yield f"  {head} | {name} | {tail}\n    {sentence}"

    def _format_name_comparison(self, kb: KnowledgeBase) -> Iterator[str]:
        entities = (entity for head, _, tail in islice(kb, 50) for entity in (head, tail))
        kb_names = list(dict.fromkeys(entities))[:MAX_DISPLAYED_NAMES]
        text_names = [name for name, _ in self.mention_counts.most_common(MAX_DISPLAYED_NAMES)]
        rows = [("In the KB", "In the text"), *zip_longest(kb_names, text_names, fillvalue="")]
        yield from (f"  {kb_name:40} {text_name}" for kb_name, text_name in rows)
        yield f"The text begins: {self.first_excerpt}"
        yield "Spell the KB's names as the text does, or give them aliases."


def _format_sentence(docs: Sequence[Doc], index: TokenMentionIndex, mention: int) -> str:
    """Return an excerpt of the sentence around the mention at index `mention`."""
    sentence_index, doc_index = index.mention_sentence[mention], index.mention_doc.item(mention)
    start, end = index.sentence_start[sentence_index], index.sentence_end[sentence_index]
    doc_start = index.doc_start[doc_index]
    char_offset = int(index.mention_char[mention] - index.token_char[start])
    sentence = docs[doc_index][start - doc_start : end - doc_start]
    return format_excerpt(sentence.text.rstrip(), char_offset)
