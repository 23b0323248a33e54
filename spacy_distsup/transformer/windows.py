"""Conversion of candidates to the encoder's inputs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from tokenizers import Encoding, Tokenizer

from ..annotations.index import TokenMentionIndex
from ..arrays import find_run_starts
from ..relation_models.candidates import Candidates, get_argument_entities
from .cascade import Selection
from .network import Window
from .passages import BatchText

UNKNOWN_TYPE, ZERO_SUBJECT_TYPE, RESERVED_TYPE_COUNT = 0, 1, 2
NAME_SEPARATOR = "; "


@dataclass
class WindowBuilder:
    """Tokenizes passages. The names of a passage's zero subjects precede it as a first segment.

    Attributes:
        tokenizer: The encoder's.
        max_length: The most tokens in a window. A longer passage gets windows that overlap by half.
        entity_types: The entity types seen in training.
        reads_paragraphs: Whether a passage is a paragraph or a sentence.
    """

    tokenizer: Tokenizer
    max_length: int
    entity_types: list[str]
    reads_paragraphs: bool

    @property
    def type_count(self) -> int:
        return RESERVED_TYPE_COUNT + len(self.entity_types)

    def build_windows(
        self, index: TokenMentionIndex, candidates: Candidates, selection: Selection
    ) -> list[Window]:
        """Return windows that hold each selected candidate once, if its arguments fit in one."""
        passages = index.mention_paragraph if self.reads_paragraphs else index.mention_sentence
        candidate_passages = passages[candidates.tails]
        is_read = np.isin(candidate_passages, candidate_passages[selection.rows])
        rows = np.flatnonzero(is_read & selection.is_scored)
        if not len(rows):
            return []
        rows = rows[np.argsort(candidate_passages[rows], kind="stable")]
        type_indices = {name: i for i, name in enumerate(self.entity_types, RESERVED_TYPE_COUNT)}
        types = [type_indices.get(name, UNKNOWN_TYPE) for name in index.mention_type]
        argument_types = np.array(types + [ZERO_SUBJECT_TYPE] * index.entity_count)
        text, entities, windows = BatchText(index), get_argument_entities(index), []
        for passage_rows in np.split(rows, find_run_starts(candidate_passages[rows])[1:]):
            passage = candidate_passages[passage_rows[0]]
            mentions = np.arange(*np.searchsorted(passages, [passage, passage + 1]))
            heads, tails = candidates.heads[passage_rows], candidates.tails[passage_rows]
            subjects = np.unique(heads[heads >= index.mention_count])
            arguments = np.concatenate([mentions, subjects])
            is_pending = np.isin(heads, arguments)
            heads, tails = arguments.searchsorted(heads), arguments.searchsorted(tails)
            names = [text.get_name(entity) for entity in entities[subjects]]
            encoded = list(self._encode_passage(text, mentions, names))
            for window_index, (token_ids, spans) in enumerate(encoded):
                is_present = spans[:, 0] < spans[:, 1]
                is_scored = is_pending & is_present[heads] & is_present[tails]
                if window_index + 1 < len(encoded):  # the next window has more following context
                    first_tokens = np.where(heads < len(mentions), spans[heads, 0], len(token_ids))
                    is_scored &= np.minimum(first_tokens, spans[tails, 0]) < 0.75 * len(token_ids)
                if not is_scored.any():
                    continue
                is_pending &= ~is_scored
                present, new_indices = arguments[is_present], np.cumsum(is_present) - 1
                scored_rows = passage_rows[is_scored]
                window = Window(
                    token_ids,
                    spans[is_present],
                    _number_by_appearance(entities[present]),
                    argument_types[present],
                    new_indices[heads[is_scored]],
                    new_indices[tails[is_scored]],
                    candidates.kinds[scored_rows],
                    scored_rows,
                )
                windows.append(window)
        return windows

    def _encode_passage(
        self, text: BatchText, mentions: np.ndarray, names: Sequence[str]
    ) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Yield each window's token ids, and the token ranges of `mentions` and then of `names`.

        The range of a mention outside the window is empty.
        """
        index = text.index
        start, end = text.get_passage_span(mentions, self.reads_paragraphs)
        mention_spans = np.column_stack(
            [index.mention_char[mentions], index.mention_end_char[mentions]]
        )
        name_lengths = np.array(list(map(len, names)), int)
        name_ends = np.cumsum(name_lengths + len(NAME_SEPARATOR)) - len(NAME_SEPARATOR)
        name_spans = np.column_stack([name_ends - name_lengths, name_ends])

        prefix = self._encode_prefix(NAME_SEPARATOR.join(names))
        length = self.max_length - len(prefix) - self.tokenizer.num_special_tokens_to_add(True)
        passage = self.tokenizer.encode(text.text[start:end], add_special_tokens=False)
        passage.truncate(length, stride=length // 2)
        parts = [passage, *passage.overflowing]
        for part in parts:
            encoding = self.tokenizer.post_process(*((prefix, part) if names else (part,)))
            is_text = np.array(encoding.special_tokens_mask) == 0
            positions = np.flatnonzero(is_text)
            spans = [
                _find_token_ranges(part, positions[len(prefix) :], mention_spans - start),
                _find_token_ranges(prefix, positions[: len(prefix)], name_spans),
            ]
            yield np.array(encoding.ids, np.int32), np.concatenate(spans)

    def _encode_prefix(self, names: str) -> Encoding:
        """Encode as much of `names` as fits in a quarter of a window."""
        encoding = self.tokenizer.encode(names, add_special_tokens=False)
        encoding.truncate(self.max_length // 4)
        # It is encoded again, because `post_process` would also process the truncated tokens.
        end = encoding.offsets[-1][1] if len(encoding) else 0
        return self.tokenizer.encode(names[:end], add_special_tokens=False)


def _find_token_ranges(encoding: Encoding, positions: np.ndarray, spans: np.ndarray) -> np.ndarray:
    """Return the range of `positions` of the tokens that overlap each character span."""
    starts, ends = np.array(encoding.offsets, int).reshape(-1, 2).T
    first, last = ends.searchsorted(spans[:, 0], "right"), starts.searchsorted(spans[:, 1])
    offset = positions[0] if len(positions) else 0
    return offset + np.column_stack([first, np.maximum(first, last)])


def _number_by_appearance(values: np.ndarray) -> np.ndarray:
    _, first_indices, inverse = np.unique(values, return_index=True, return_inverse=True)
    ranks = np.argsort(np.argsort(first_indices))
    return ranks[inverse]
