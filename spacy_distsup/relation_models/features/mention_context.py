"""The words around each mention, which several groups of features share."""

import numpy as np

from .masked_tokens import MaskedTokens, take_first_n, take_last_n


class MentionContext:
    """Context hashes, one row per mention. Windows are nearest first, and padded with 0.

    Attributes:
        left, right: The adjacent words in the clause.
        content_before, content_after: The nearest content stems in the clause.
        sentence_prefix: The first two words of the clause, if they precede the mention.
        preverbal_mention: The last mention before the content word that precedes this one, which
            approximates the subject of the governing verb; or -1.
        next_name, previous_name: The last word of an adjacent mention, as in "Lyon, France".
        is_subject: Whether the mention is the subject of its clause, or is coordinated with it.
    """

    def __init__(self, tokens: MaskedTokens) -> None:
        index, start, end = tokens.index, tokens.list_start, tokens.list_end
        self.left = tokens.get_left_window(tokens.word, 3)
        self.right = tokens.get_right_window(tokens.word, 3)
        self.content_before = take_last_n(*tokens.get_content_ranges(tokens.clause_start, start), 7)
        self.content_after = take_first_n(*tokens.get_content_ranges(end, tokens.clause_end), 8)
        self.sentence_prefix = take_first_n(tokens.word, tokens.clause_start, start, 2)

        verb_positions = tokens.content_positions[tokens.content_counts[start]]
        preceding = np.searchsorted(start, verb_positions) - 1
        clauses = tokens.clauses.mention_clause
        is_in_clause = (preceding >= 0) & (clauses[preceding] == clauses)
        self.preverbal_mention = np.where(is_in_clause, preceding, -1)

        names = tokens.mention_last_word
        is_adjacent = (tokens.start[1:] - tokens.end[:-1] <= 1) & (
            np.diff(index.mention_sentence) == 0
        )
        # Each subject in "A and B were ..." has the features of a lone subject.
        self.is_subject = tokens.clauses.mention_is_subject
        is_adjacent &= ~(self.is_subject & tokens.clauses.continues_list)[1:]
        self.next_name, self.previous_name = np.zeros_like(names), np.zeros_like(names)
        self.next_name[:-1] = names[1:] * is_adjacent
        self.previous_name[1:] = names[:-1] * is_adjacent
