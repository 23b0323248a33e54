"""Sentences with one related entity pair each, from a table or from a prepared corpus."""

import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import smart_open

from spacy_distsup import DistsupError
from spacy_distsup.ids import hash_to_unit_interval
from spacy_distsup.salience.strategies import OutDegree
from spacy_distsup.sources.article import Article, Link, SourceFact
from spacy_distsup.training.labeling import DistantLabeler

from .components import CandidateBatch, find_labeled_candidates, read_training_docs

TEST_FRACTION = 0.2
NAME_MASK = "Entity"
TAGGED_SENTENCE = re.compile(r"(.*)<e([12])>(.+)</e\2>(.*)<e(?!\2)([12])>(.+)</e\5>(.*)")


class Sentence(NamedTuple):
    """A fact and a sentence that mentions both of its entities."""

    relation: str
    head: str
    tail: str
    segments: tuple[str, ...]  # before, first name, between, second name, after
    is_head_first: bool

    @property
    def text(self) -> str:
        """The whole sentence."""
        return "".join(self.segments)

    @property
    def pair(self) -> tuple[str, ...]:
        """The two entities in sorted order."""
        return tuple(sorted((self.head, self.tail)))

    def mask_names(self) -> Self:
        """Return a copy with both names replaced by `NAME_MASK`."""
        before, _, between, _, after = self.segments
        return self._replace(segments=(before, NAME_MASK, between, NAME_MASK, after))

    def to_article(self) -> Article:
        """Convert to an article. Its ids are local, so that no feature reads a name from them."""
        title = " and ".join(self.pair)
        head, tail = (f"{title}#{self.pair.index(name)}" for name in (self.head, self.tail))
        first, second = (head, tail) if self.is_head_first else (tail, head)
        ends = np.cumsum(list(map(len, self.segments))).tolist()
        return Article(
            self.text,
            title=title,
            links=[Link(ends[0], ends[1], first), Link(ends[2], ends[3], second)],
            fully_linked=True,
            facts=[SourceFact(self.relation, tail, head)],
            sents=[(0, ends[-1])],
        )


def read_sentence_table(path: Path) -> Iterator[Sentence]:
    """Yield the sentences of a tab-separated file of relation, head, tail and tagged sentence."""
    with smart_open.open(path, encoding="utf-8-sig") as lines:
        for line_number, line in enumerate(lines, 1):
            *fact, text = line.rstrip("\r\n").split("\t")
            if len(fact) == 3 and (match := TAGGED_SENTENCE.fullmatch(text)):
                relation, head, tail = fact
                yield Sentence(relation, head, tail, match.group(1, 3, 4, 6, 7), match[2] == "1")
            elif line.strip():
                raise DistsupError(
                    f"{path}, line {line_number}: expected four tab-separated fields: relation, "
                    "head, tail, and a sentence that marks <e1>the head</e1> and <e2>the tail</e2>."
                )


def read_corpus_sentences(corpus: Path) -> Iterator[Sentence]:
    """Yield the distantly labeled sentences of a prepared corpus.

    As in the paper, out-degree selects the zero subject, and its name is prepended to the sentence.
    """
    labeler, docs = DistantLabeler.open(corpus), read_training_docs(corpus)
    for batch, rows, relations in find_labeled_candidates(docs, OutDegree(), labeler):
        for row, relation in zip(rows, relations, strict=True):
            head, tail = batch.get_entity_ids(row)
            head_mention, tail_mention = batch.candidates.heads[row], batch.candidates.tails[row]
            if head_mention >= batch.index.mention_count:  # a zero subject
                before, *other_segments = _split_at_mentions(batch, [tail_mention])
                segments, is_head_first = ("", head, f" {before}", *other_segments), True
            else:
                segments = _split_at_mentions(batch, sorted([head_mention, tail_mention]))
                is_head_first = bool(head_mention < tail_mention)
            if all(segments[1::2]):  # a nested mention has an empty segment
                yield Sentence(labeler.kb.relations[relation], head, tail, segments, is_head_first)


def _split_at_mentions(batch: CandidateBatch, mentions: list[int]) -> tuple[str, ...]:
    """Split the text of the mentions' sentence at the start and the end of each mention."""
    index = batch.index
    doc_index, sentence = index.mention_doc[mentions[0]], index.mention_sentence[mentions[0]]
    start, end = index.sentence_start[sentence], index.sentence_end[sentence]
    doc_start = index.doc_start[doc_index]
    text = batch.docs[doc_index][start - doc_start : end - doc_start].text.rstrip()
    spans = np.column_stack([index.mention_char[mentions], index.mention_end_char[mentions]])
    offsets = np.maximum.accumulate(spans.ravel() - index.token_char[start])
    bounds = zip([0, *offsets], [*offsets, None], strict=True)
    return tuple(text[left:right] for left, right in bounds)


def is_test_pair(pair: Sequence[str], seed: int) -> bool:
    """Return whether an entity pair, in either order, belongs to the test set."""
    return hash_to_unit_interval(repr(tuple(sorted(pair))), f"test {seed}") < TEST_FRACTION


def split_sentences_by_pair(
    sentences: list[Sentence], max_count: int, seed: int
) -> tuple[list[Sentence], list[Sentence]]:
    """Sample training and test sentences that share no entity pair and no text."""
    sample = random.Random(seed).sample(sentences, min(max_count, len(sentences)))
    test = [sentence for sentence in sample if is_test_pair(sentence.pair, seed)]
    test_texts = {sentence.text for sentence in test}
    train = [
        sentence
        for sentence in sample
        if not is_test_pair(sentence.pair, seed) and sentence.text not in test_texts
    ]
    if not (train and test):
        raise DistsupError(f"{len(sample):,} sentences are too few to split by entity pair.")
    return train, test
