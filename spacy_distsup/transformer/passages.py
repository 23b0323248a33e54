"""The text of a batch's sentences, paragraphs and entity names."""

import numpy as np

from ..annotations.index import TokenMentionIndex

MAX_NAME_LENGTH = 100


class BatchText:
    """The concatenated Docs as one string, to which the character offsets of `index` apply."""

    def __init__(self, index: TokenMentionIndex) -> None:
        self.index, self.text = index, index.build_joined_text()
        self._first_mentions = index.select_best_mentions(np.arange(index.mention_count))

    def get_mention(self, mention: int) -> str:
        return self.text[self.index.mention_char[mention] : self.index.mention_end_char[mention]]

    def get_name(self, entity: int) -> str:
        """Return the entity's first mention or, if it has none, its document's title or its id."""
        index, mention = self.index, self._first_mentions[entity]
        metadata = index.doc_metadata[index.entity_doc[entity]]
        name = self.get_mention(mention) if mention >= 0 else metadata.title or metadata.id
        return name[:MAX_NAME_LENGTH]

    def get_passage_span(self, mentions: np.ndarray, is_paragraph: bool = False) -> tuple[int, int]:
        """Return the character range of the sentences, or the paragraph, that have `mentions`."""
        index = self.index
        spans = index.get_sentence_spans(mentions)
        start, end = spans.min(), spans.max()
        if is_paragraph:
            paragraph = index.mention_paragraph[mentions[0]]
            first, last = index.sentence_paragraph.searchsorted([paragraph, paragraph + 1])
            first_token, end_token = index.sentence_start[first], index.sentence_end[last - 1]
            start, end = (
                index.token_char[first_token],
                max(end, index.token_end_char[end_token - 1]),
            )
        return int(start), int(end)
