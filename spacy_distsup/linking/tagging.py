"""Convert the tagger's scores for one text to names and entity types."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from ..annotations.mentions import Mention
from ..arrays import expand_ranges
from .abbreviations import find_abbreviations
from .alias_index import AliasIndex
from .disambiguation import MentionSpan
from .merging import find_overlapping
from .name_variants import inflect_number
from .state import is_valid_alias
from .tagger import MentionTagger
from .tagger_features import DocumentWords, WordClass
from .word_flags import STOP_WORD, FlagGetter

MAX_NAME_TOKENS = 8
CERTAIN_PROBABILITY = 0.5  # the tagger's scores are low, since many true names are unlabeled
MIN_EXTENSION_PROBABILITY = 0.5  # that a word is in a name, for it to join the one that follows


class TaggedText:
    """A plain text with the tagger's scores for its words."""

    def __init__(self, text: str, tagger: MentionTagger) -> None:
        self.text = text
        self.state = tagger.state
        self._tagged_ids: set[str] = set()
        self.words = DocumentWords(text)
        self.probabilities: np.ndarray
        self.type_logits: np.ndarray
        self.probabilities, self.type_logits = (
            tagger.predict(self.words) if self.words.forms else (np.zeros((0, 3)),) * 2
        )

    def merge_names(
        self,
        detected: Sequence[MentionSpan],
        given: Sequence[Sequence],
        is_known: Callable[[str], bool],
        index: AliasIndex,
    ) -> tuple[list[MentionSpan], dict[str, str]]:
        """Add the tagged names to the spans that aliases and capitalization gave.

        Args:
            given: The spans of the links, which are not searched.

        Returns:
            The sorted spans, and an id for the text of each tagged one.
        """
        text, spans = self.text, list(detected)
        if self.state["replaces_capitalized_runs"]:
            spans = [span for span in spans if is_known(text[span[0] : span[1]])]
        is_free = np.ones(len(self.words.starts), bool)
        is_free[expand_ranges(*self.words.find_token_ranges([*spans, *given]))[1]] = False
        tagged = list(self._find_names(is_free, index.get_flags))[::-1]
        ids = _assign_ids([text[start:end] for start, end, _ in tagged], index.lang)
        self._tagged_ids.update(ids.values())
        short_forms = dict(self._find_short_forms(tagged, ids))
        tagged += [
            span
            for span in set(detected).difference(spans)
            if text[span[0] : span[1]] in short_forms and not find_overlapping(tagged, *span[:2])
        ]
        return sorted(spans + tagged), ids | short_forms

    def predict_types(self, mentions: Sequence[Mention]) -> dict[str, str]:
        """Return a type for each entity that has a mention without one. Dates get none."""
        types = self.state["types"]
        mentions = [m for m in mentions if not m.type and m.origin != "value"]
        if not (types and mentions and self.words.forms):
            return {}
        entities: dict[str, int] = {}
        mention_rows = np.array([entities.setdefault(m.id, len(entities)) for m in mentions])
        span_indices, tokens = expand_ranges(*self.words.find_token_ranges(mentions))
        logits = np.zeros((len(entities), len(types)))
        np.add.at(logits, mention_rows[span_indices], self.type_logits[tokens])
        return dict(zip(entities, map(types.__getitem__, logits.argmax(axis=1)), strict=True))

    def compute_confidences(self, mentions: Sequence[Mention]) -> dict[str, float]:
        """Return the factor on the scores of facts for each entity that `merge_names` added."""
        mentions = [
            m for m in mentions if m.id in self._tagged_ids and m.origin == "name" and not m.type
        ]
        last_tokens = self.words.find_token_ranges(mentions)[1] - 1
        probabilities = self.probabilities[last_tokens, WordClass.FINAL]
        # The root, because the relation model also gives a false name a lower score.
        values = np.sqrt(np.minimum(probabilities / CERTAIN_PROBABILITY, 1)).tolist()
        pairs = zip(values, (mention.id for mention in mentions), strict=True)
        return {entity: round(value, 3) for value, entity in sorted(pairs)}  # the highest stays

    def _find_names(self, is_free: np.ndarray, get_flags: FlagGetter) -> Iterator[MentionSpan]:
        """Yield the names from right to left. Each is a final word and the words that join it."""
        text, starts, ends = self.text, self.words.starts.tolist(), self.words.ends.tolist()
        is_final = is_free & (self.probabilities[:, WordClass.FINAL] > self.state["threshold"])
        can_join = is_free & (
            1 - self.probabilities[:, WordClass.OUTSIDE] > MIN_EXTENSION_PROBABILITY
        )

        def is_content_word(token: int) -> bool:
            word = text[starts[token] : ends[token]]
            return word[0].isalnum() and not get_flags(word) & STOP_WORD

        def get_gap(left: int, right: int) -> str:
            return text[ends[left] : starts[right]]

        first = len(starts)
        for last in np.flatnonzero(is_final)[::-1].tolist():
            if last >= first or not is_content_word(last):
                continue
            first = last
            for token in range(last - 1, max(last - MAX_NAME_TOKENS, -1), -1):
                if text[starts[token]] == "-":
                    continue
                is_adjacent = get_gap(token, first) in ("", " ", "-")
                if not (can_join[token] and is_adjacent and is_content_word(token)):
                    break
                first = token
            precedes_name = last + 1 < len(starts) and not is_free[last + 1]
            is_modifier = precedes_name and get_gap(last, last + 1) in ("", " ")
            if is_valid_alias(text[starts[first] : ends[last]]) and not is_modifier:
                yield starts[first], ends[last], ""

    def _find_short_forms(
        self, tagged: Sequence[MentionSpan], ids: dict[str, str]
    ) -> Iterator[tuple[str, str]]:
        """Yield each abbreviation whose long form ends with a tagged name, and that name's id."""
        for short_form, long_form in find_abbreviations(self.text):
            words = long_form.split(" ")
            suffixes = (" ".join(words[first:]) for first in range(len(words)))
            if name := next((suffix for suffix in suffixes if suffix in ids), ""):
                yield short_form, ids[name]


def _assign_ids(names: Sequence[str], lang: str) -> dict[str, str]:
    """Give one id to the names that differ in case or number: a lowercase singular, if any."""
    by_key: dict[str, str] = {}
    ids = {}
    for name in sorted(set(names), key=lambda name: (len(name), not name[0].islower(), name)):
        keys = [name.lower(), *inflect_number(name.lower(), lang)]
        ids[name] = by_key[keys[0]] = next((by_key[key] for key in keys if key in by_key), name)
    return ids
