"""The text that the verifier reads for a candidate, with its subject written in."""

from typing import NamedTuple

import numpy as np

from ..language_data import get_word_list
from ..relation_models.batch import DocumentBatch
from ..salience.words import WordSequence
from .passages import BatchText

MAX_CONTEXT_CHARS = 300  # before the first argument and after the second


class Premise(NamedTuple):
    """Evidence for a pair, and the names by which it refers to the two entities."""

    text: str
    head: str
    tail: str


class PremiseBuilder(BatchText):
    """Builds premises. An entailment model does not resolve pronouns, so a name replaces one."""

    def __init__(self, batch: DocumentBatch) -> None:
        super().__init__(index := batch.index)
        self._clauses, words = batch.clauses, WordSequence(index)
        self._pronouns = words.tokens[words.pronoun_class[:-1] >= 0]
        self._possessives = get_word_list(index.lang, "factuality", "possessives")
        self._possessive_mark = "".join(get_word_list(index.lang, "subjects", "modifier_marks")[:1])
        origins = zip(index.mention_type, index.mention_origin, strict=True)
        self._types = ["date" if origin == "value" else name.lower() for name, origin in origins]

    def get_type(self, argument: int) -> str:
        """Return the entity type of a candidate's argument in lower case, or "" if unknown."""
        mention_count = self.index.mention_count
        mention = (
            argument if argument < mention_count else self._first_mentions[argument - mention_count]
        )
        return self._types[mention] if mention >= 0 else ""

    def find_pronoun(self, start: int, end: int) -> int:
        """Return the index of the first pronoun in a range of tokens, or -1."""
        first, last = self._pronouns.searchsorted([start, end])
        return int(self._pronouns[first]) if first < last else -1

    def build_premise(self, head: int, tail: int) -> Premise:
        """Return the premise of the candidate with these argument indices."""
        index = self.index
        if head < index.mention_count:
            name, mentions = self.get_mention(head), sorted([head, tail])
            if index.mention_sentence[head] == index.mention_sentence[tail]:
                parts = [self.text[slice(*self._get_context(mentions))]]
            else:
                parts = [self.text[slice(*self._get_context([mention]))] for mention in mentions]
        else:
            name, text = self._insert_subject(head - index.mention_count, tail)
            parts = [text]
        fields = " ".join(parts), name, self.get_mention(tail)
        return Premise(*(" ".join(field.split()) for field in fields))

    def _insert_subject(self, entity: int, tail: int) -> tuple[str, str]:
        """Return the name of a zero subject, and the sentence of `tail` with that name in it."""
        index, name, (start, end) = self.index, self.get_name(entity), self._get_context([tail])
        sentence, clause = index.mention_sentence[tail], self._clauses.mention_clause[tail]
        first, last = index.mention_sentence.searchsorted([sentence, sentence + 1])
        own_mentions = first + np.flatnonzero(index.mention_entity[first:last] == entity)
        if len(own_mentions):  # in another clause
            name = self.get_mention(own_mentions[0])
        pronoun = self.find_pronoun(self._clauses.start[clause], index.mention_start[tail])
        if pronoun < 0 and not len(own_mentions):
            pronoun = self.find_pronoun(
                index.sentence_start[sentence], index.sentence_end[sentence]
            )
        left, right = index.token_char[pronoun], index.token_end_char[pronoun]
        if pronoun >= 0 and start <= left < end:
            mark = self._possessive_mark * (self.text[left:right].lower() in self._possessives)
            return name, f"{self.text[start:left]}{name}{mark}{self.text[right:end]}"
        text = self.text[start:end]
        return name, text if name in text else f"{name}: {text}"

    def _get_context(self, mentions: list[int]) -> tuple[int, int]:
        start, end = self.get_passage_span(np.array(mentions))
        return (
            max(start, self.index.mention_char[mentions[0]] - MAX_CONTEXT_CHARS),
            min(end, self.index.mention_end_char[mentions[-1]] + MAX_CONTEXT_CHARS),
        )
