"""Explains a relation by occlusion: masks each word of its evidence and scores it again."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape
from textwrap import indent
from typing import NamedTuple

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span

from ..annotations import metadata, subjects, user_data
from ..annotations.annotated_text import AnnotatedText
from ..annotations.index import batch_by_token_count
from ..annotations.mentions import get_mentions, set_mentions
from ..annotations.relations import Evidence, Relation
from ..annotations.sentences import get_boundaries
from ..arrays import find_containing_range
from ..errors import DistsupError
from ..pipeline.vectorizer import Vectorizer
from .evidence import find_sentence_index, get_sentence_offsets
from .loaded_pipeline import LoadedPipeline

MAX_MASKED_WORDS = 100  # per sentence, nearest to the tail first
MAX_DISPLAYED_WORDS = 5
_CONTAINER_STYLE = (
    "padding: .8em 1.2em; background: #fff; color: #1c2430; font: 16px/1.8 system-ui, sans-serif"
)


class Word(NamedTuple):
    """A word of the evidence, with its character offsets in the Doc.

    `weight` is the decrease in the sentence's log-odds for the relation when the word is masked.
    """

    text: str
    weight: float
    start: int
    end: int


@dataclass(frozen=True)
class Explanation:
    """The words of a relation's evidence, in descending order of weight.

    For a derived relation, `premises` explains each premise, and `words` has all of their words.
    """

    relation: Relation
    words: tuple[Word, ...]
    premises: tuple["Explanation", ...] = ()

    @property
    def evidence(self) -> tuple[Span, ...]:
        """The sentences that state the relation, best first."""
        return self.relation.evidence

    def __str__(self) -> str:
        relation = self.relation
        lines = [
            f"{relation.head_id} | {relation.label} | {relation.tail_id}  {relation.score:.2f}"
        ]
        if self.premises:
            premises = "\n".join(map(str, self.premises))
            return f"{lines[0]}\n  Derived from:\n{indent(premises, '    ')}"
        for sentence in self.evidence:
            words = self._get_words(sentence)[:MAX_DISPLAYED_WORDS]
            lines.append(f"  {' '.join(sentence.text.split())}")
            lines.append(f"    {', '.join(f'{word.text} {word.weight:+.1f}' for word in words)}")
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        relation = self.relation
        if self.premises:
            body = "Derived from:" + "".join(premise._repr_html_() for premise in self.premises)
        else:
            body = "".join(
                f'<div dir="auto">{"".join(self._highlight_words(sentence))}</div>'
                for sentence in self.evidence
            )
        return (
            f'<div class="tex2jax_ignore mathjax_ignore" style="{_CONTAINER_STYLE}">'
            f"<div>{escape(relation.head_id)} <b>{escape(relation.label)}</b> "
            f'{escape(relation.tail_id)} <span style="color: #5d6879">{relation.score:.2f}</span>'
            f"</div>{body}</div>"
        )

    def _get_words(self, sentence: Span) -> list[Word]:
        return [
            word for word in self.words if sentence.start_char <= word.start < sentence.end_char
        ]

    def _highlight_words(self, sentence: Span) -> Iterator[str]:
        max_weight = max([1, *(abs(word.weight) for word in self.words)])
        text, offset, cursor = sentence.text, sentence.start_char, 0
        for word in sorted(self._get_words(sentence), key=lambda word: word.start):
            color = "40 170 90" if word.weight > 0 else "225 80 70"
            opacity = 0.6 * abs(word.weight) / max_weight
            style = f"border-radius: .25em; background: rgb({color} / {opacity:.2f})"
            yield escape(text[cursor : word.start - offset])
            yield f'<span title="{word.weight:+.2f}" style="{style}">{escape(word.text)}</span>'
            cursor = word.end - offset
        yield escape(text[cursor:])


def explain(nlp: Language, relation: Relation) -> Explanation:
    """Compute how much each word of the evidence contributes to `relation`.

    Args:
        nlp: The pipeline that predicted the relation.
        relation: An item of `doc._.relations`.
    """
    model = LoadedPipeline(nlp)
    if relation.label not in model.pipe.trained_labels:
        raise DistsupError(
            f"Cannot explain relation.label={relation.label!r}: the model was not trained on it. "
            "Pass the pipeline that predicted the relation."
        )
    words: dict[int, Word] = {}
    if premises := tuple(explain(nlp, premise) for premise in relation.premises):
        premise_words = (word for premise in premises for word in premise.words)
        for word in sorted(premise_words, key=lambda word: -word.weight):
            words.setdefault(word.start, word)
        return Explanation(relation, tuple(words.values()), premises)
    for evidence in relation.record.evidence:
        context = _OcclusionContext(relation.doc, evidence)
        masks = context.find_masks()
        docs = map(context.create_doc, [None, *masks])
        baseline, *masked_log_odds = _compute_log_odds(model, docs, relation, context.tail_offset)
        for mask, log_odds in zip(masks, masked_log_odds, strict=True):
            token = relation.doc[mask.token_index]
            start, end = token.idx + mask.start, token.idx + mask.end
            weight = round(baseline - log_odds, 3)
            words.setdefault(start, Word(token.text[mask.start : mask.end], weight, start, end))
    return Explanation(relation, tuple(sorted(words.values(), key=lambda word: -word.weight)))


class _Mask(NamedTuple):
    token_index: int
    start: int  # character offsets within the token
    end: int


class _OcclusionContext:
    """The sentences of the head and the tail, so that scoring is independent of Doc length."""

    def __init__(self, doc: Doc, evidence: Evidence) -> None:
        self.doc, self.evidence = doc, evidence
        self.argument_spans = sorted(filter(None, (evidence.head, evidence.tail)))
        sentences = _find_sentences(doc, [start for start, _ in self.argument_spans])
        self.tokens = [token for sentence in sentences for token in sentence]
        self.sentence_starts = {sentence.start for sentence in sentences}
        text, mentions, tail_start = doc.text, get_mentions(doc), evidence.tail[0]
        self.excerpt = AnnotatedText("")
        for sentence in sentences:
            start, end = sentence.start_char, sentence.start_char + len(sentence.text_with_ws)
            if start <= tail_start < end:
                self.tail_offset = len(self.excerpt.text) + tail_start - start
                self.subject = subjects.get_subject(sentence) or ""
            # Slicing would drop a mention that crosses the end of the sentence.
            clipped = [item._replace(end=min(item.end, sentence.end_char)) for item in mentions]
            self.excerpt += AnnotatedText(text, clipped)[start:end]
        doc_metadata = metadata.get_metadata(doc)
        sections = [(0, title) for start, title in doc_metadata.sections if start <= tail_start]
        # The components after the linker only test whether `links` is empty.
        self.metadata = doc_metadata._replace(links=doc_metadata.links[:1], sections=sections[-1:])

    def find_masks(self) -> list[_Mask]:
        """Return each word's characters outside the two arguments, such as a Korean particle."""
        sentence_start, sentence_end = self.evidence.sent
        masks = []
        for token in sorted(self.tokens, key=lambda token: abs(token.idx - self.evidence.tail[0])):
            start, end = token.idx, token.idx + len(token)
            for argument_start, argument_end in self.argument_spans:
                if argument_start <= start < argument_end:
                    start = argument_end
                elif start < argument_start < end:
                    end = argument_start
            is_word = not (token.is_space or token.is_punct)
            if is_word and sentence_start <= start < min(end, sentence_end):
                masks.append(_Mask(token.i, start - token.idx, end - token.idx))
        return masks[:MAX_MASKED_WORDS]

    def create_doc(self, mask: _Mask | None) -> Doc:
        """Return the sentences as a linked Doc, with underscores for the characters of `mask`."""
        words = [
            token.text[: mask.start] + "_" * (mask.end - mask.start) + token.text[mask.end :]
            if mask and token.i == mask.token_index
            else token.text
            for token in self.tokens
        ]
        doc = Doc(
            self.doc.vocab,
            words,
            [bool(token.whitespace_) for token in self.tokens],
            sent_starts=[token.i in self.sentence_starts for token in self.tokens],
        )
        set_mentions(doc, self.excerpt.mentions)
        user_data.set_user_data(doc, metadata.KEY, tuple(self.metadata))
        user_data.set_user_data(doc, subjects.KEY, ([0], [self.subject]))
        return doc


def _find_sentences(doc: Doc, char_offsets: Iterable[int]) -> list[Span]:
    """Return the distinct sentences that contain `char_offsets`, in the order of the text."""
    token_bounds = [*get_boundaries(doc)[0].tolist(), len(doc)]
    sentence_offsets = get_sentence_offsets(doc)
    indices = {find_sentence_index(sentence_offsets, offset) for offset in char_offsets}
    return [doc[token_bounds[index] : token_bounds[index + 1]] for index in sorted(indices)]


def _compute_log_odds(
    model: LoadedPipeline, docs: Iterable[Doc], relation: Relation, tail_offset: int
) -> list[float]:
    """Return each Doc's highest log-odds for `relation` in the sentence at `tail_offset`."""
    for _, component in model.nlp.pipeline:
        if component is model.pipe:
            break
        if isinstance(component, Vectorizer):
            docs = component.pipe(docs)
    label_index = model.pipe.trained_labels.index(relation.label)
    log_odds: list[float] = []
    for batch in batch_by_token_count(docs):
        index, candidates, odds = model.pipe.score_candidates(batch, relation.record[:3])
        entity_ids = np.array(index.entity_id, object)
        doc_indices = index.mention_doc[candidates.tails]
        sentence_offsets = index.token_char[index.sentence_start]
        tail_sentences = find_containing_range(sentence_offsets, index.doc_char + tail_offset)
        is_match = (
            (entity_ids[candidates.bag_heads[candidates.bags]] == relation.head_id)
            & (entity_ids[candidates.bag_tails[candidates.bags]] == relation.tail_id)
            & (index.mention_sentence[candidates.tails] == tail_sentences[doc_indices])
        )
        max_odds = np.full(len(batch), 1e-9)
        np.maximum.at(max_odds, doc_indices[is_match], odds[is_match, label_index])
        log_odds += np.log(max_odds).tolist()
    return log_odds
