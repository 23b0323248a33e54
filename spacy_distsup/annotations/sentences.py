"""Sentence and paragraph boundaries, as arrays of token indices."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from spacy.attrs import IDX, IS_SPACE, IS_STOP, LENGTH, ORTH, SENT_START
from spacy.tokens import Doc

from ..arrays import find_containing_range
from ..language_data import get_word_list
from .layout import get_paragraph_offsets
from .plain_text import PlainText

# Terminal punctuation, closing quotes and brackets, and whitespace. Only full-width punctuation
# needs no whitespace after it.
SENTENCE_END = re.compile(
    r"""[.!?…؟۔।։።。！？｡] (?: (?<=[。！？｡]) [。！？」』）”’]*\s* | ["'”’»“)\]]*\s+ )""",
    re.VERBOSE,
)
_ABBREVIATION_WINDOW = 5  # characters


def get_boundaries(doc: Doc) -> tuple[np.ndarray, np.ndarray]:
    """Return the indices of the first tokens of the sentences, and of the paragraphs.

    A paragraph starts after a blank line, and wherever the linker's layout analysis found one. It
    always starts a sentence. Whitespace belongs to the preceding sentence.
    """
    columns = doc.to_array([SENT_START, IS_SPACE, ORTH]).reshape(-1, 3)
    starts = (columns[:, 0] == 1).nonzero()[0]
    if "sents" in doc.user_hooks:
        starts = np.array([sentence.start for sentence in doc.sents], dtype=np.intp)
    spaces = columns[:, 1].nonzero()[0]
    if not len(spaces):
        first = np.arange(min(len(doc), 1))
        return np.concatenate([first, starts[starts > 0]]), first
    # A rank is an index into `words`.
    words = np.flatnonzero(columns[:, 1] == 0)
    newlines = [doc.vocab.strings[int(orth)].count("\n") for orth in columns[spaces, 2].tolist()]
    paragraph_ranks = np.flatnonzero(np.bincount(spaces - np.arange(len(spaces)), newlines) > 1)
    if offsets := get_paragraph_offsets(doc):
        word_offsets = doc.to_array(IDX).astype(np.int64)[words]
        paragraph_ranks = np.union1d(paragraph_ranks, word_offsets.searchsorted(offsets))

    def get_token_indices(ranks: np.ndarray) -> np.ndarray:
        return np.concatenate([[0], words[ranks[(ranks > 0) & (ranks < len(words))]]])

    sentence_ranks = np.union1d(np.searchsorted(words, starts), paragraph_ranks)
    return get_token_indices(sentence_ranks), get_token_indices(paragraph_ranks)


def has_sentences(doc: Doc) -> bool:
    """Return whether the Doc has sentence boundaries."""
    return "sents" in doc.user_hooks or bool(doc.to_array(SENT_START)[1:].any())


def set_sentences(doc: Doc, offsets: Sequence[int] | np.ndarray) -> None:
    """Start a sentence at the first token at or after each character offset, and nowhere else."""
    flags: Any = np.full(len(doc) + 1, -1, dtype=np.int64)
    flags[np.searchsorted(doc.to_array(IDX).astype(np.int64), offsets)] = 1
    flags[0] = 1
    doc.from_array([SENT_START], flags[:-1].view(np.uint64))


def split_sentences(doc: Doc, text: str | PlainText, mentions: Sequence[Sequence] = ()) -> None:
    """Set sentence boundaries at terminal punctuation and at paragraph starts.

    Args:
        text: `doc.text`, or its plain text.
        mentions: (start, end, ...) spans of `doc.text` that no punctuation splits.
    """
    plain = PlainText(text) if isinstance(text, str) else text
    text, lang = plain.text, doc.lang_
    columns = doc.to_array([IDX, LENGTH, IS_STOP]).reshape(-1, 3).astype(np.int64)
    token_starts = columns[:, 0]
    spans = [match.span() for match in SENTENCE_END.finditer(text) if match.end() < len(text)]
    source_offsets = plain.map_starts_to_source(spans).reshape(-1, 2)
    period_tokens, next_tokens = find_containing_range(token_starts, source_offsets).T
    # A tokenizer leaves the period on an abbreviation that it knows.
    is_attached = columns[period_tokens, :2].sum(axis=1) == source_offsets[:, 0] + 1
    is_attached &= columns[period_tokens, 1] > 1
    rows = zip(spans, is_attached.tolist(), columns[next_tokens, 2].tolist(), strict=True)
    offsets = plain.map_ends_to_source(
        [span[1] for span, *cues in rows if _is_sentence_end(text, lang, *span, *cues)]
    )
    starts, ends = (np.sort([mention[side] for mention in mentions]) for side in (0, 1))
    is_outside = np.searchsorted(starts, offsets) <= np.searchsorted(ends, offsets, side="right")
    set_sentences(doc, np.concatenate([offsets[is_outside], token_starts[get_boundaries(doc)[1]]]))


def is_abbreviation_period(text: str, offset: int, lang: str) -> bool:
    """Return whether `text[offset]` is the period of an initial or a listed abbreviation."""
    window = text[max(offset - _ABBREVIATION_WINDOW, 0) : offset]
    return text[offset] == "." and _compile_abbreviation_pattern(lang).search(window) is not None


def _is_sentence_end(
    text: str, lang: str, start: int, end: int, is_attached: bool, precedes_stop_word: bool
) -> bool:
    if text[end].islower() or text[end] in ",;:":
        return False
    if text[start] != "." or precedes_stop_word:
        return True
    # Only in cased scripts: in others a tokenizer may leave the period on any word.
    is_cased = text[start - 1 : start].lower() != text[start - 1 : start].upper()
    return not ((is_attached and is_cased) or is_abbreviation_period(text, start, lang))


@cache
def _compile_abbreviation_pattern(lang: str) -> re.Pattern[str]:
    words = map(re.escape, get_word_list(lang, "sentences", "abbreviations"))
    return re.compile(rf"\b(?:[^\W\d_가-힣]|{'|'.join(words)})\Z")
