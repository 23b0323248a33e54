"""The scope of a negation or hedge cue in a dependency parse, with ClearNLP or UD labels."""

import numpy as np
from spacy.strings import get_string_id

from ..annotations.index import TokenMentionIndex

MAX_SCOPE_TOKENS = 100
# A cue with one of these labels applies to its head, as "not" does.
MODIFIER_LABELS = frozenset(
    map(get_string_id, ("neg", "advmod", "aux", "auxpass", "det", "mark", "case", "preconj"))
)
# A dependent with one of these labels is asserted on its own.
CLAUSE_LABELS = frozenset(map(get_string_id, ("advcl", "relcl", "acl:relcl", "parataxis")))
CONJUNCT_LABEL, COORDINATOR_LABEL = map(get_string_id, ("conj", "cc"))


def find_governed_tokens(index: TokenMentionIndex, start: int, end: int) -> np.ndarray:
    """Return the tokens after the cue `start:end` that depend on the word that it modifies.

    Subordinate clauses and predicates coordinated with that word are left out.
    """
    heads, labels = index.token_head, index.token_dep
    governor = next(t for t in range(start, end) if not start <= heads[t] < end or heads[t] == t)
    while labels.item(governor) in MODIFIER_LABELS and heads[governor] != governor:
        governor = heads.item(governor)
    sentence = index.sentence_start.searchsorted(start, "right") - 1
    tokens = np.arange(end, min(index.sentence_end[sentence], end + MAX_SCOPE_TOKENS))

    def is_governed(token: int) -> bool:
        while token != governor:
            label = labels.item(token)
            mention = index.mention_start.searchsorted(token, "right") - 1
            is_name = mention >= 0 and token < index.mention_end[mention]
            if heads[token] == token or label in CLAUSE_LABELS:
                return False
            if label == CONJUNCT_LABEL and heads[token] == governor and not is_name:
                return False
            token = heads.item(token)
        return True

    return tokens[np.fromiter(map(is_governed, tokens.tolist()), bool)]
