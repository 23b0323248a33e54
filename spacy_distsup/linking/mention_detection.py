"""Find the spans of a text that are names. `disambiguation` decides what they refer to."""

import re
from collections.abc import Collection, Iterator, Sequence

import numpy as np

from ..annotations.markup import mask_spans
from ..annotations.relations import CharSpan
from .alias_index import AliasIndex
from .name_patterns import NICKNAME
from .state import MAX_ALIAS_LENGTH
from .word_boundaries import WordBoundaries, hash_name_prefixes
from .word_flags import LOWERCASE_DOMINANT, STOP_WORD

# Japanese writes a foreign name in katakana, with dots between its words.
_KATAKANA_NAME = re.compile("[ァ-ヺー]+(?:[・＝=][ァ-ヺー]+)+")


def detect_names(
    text: str, index: AliasIndex, local_names: Collection[str], excluded: Sequence[Sequence]
) -> list[CharSpan]:
    """Return the longest known name or capitalized run at each position, from left to right.

    Args:
        local_names: Names that are known only in this document.
        excluded: Sorted (start, end, ...) spans that are not searched.
    """
    text = mask_spans(text, excluded)
    words = WordBoundaries(text)
    local_by_prefix = _group_by_prefix(local_names)
    find_aliases, can_end_name = index.aliases.prefixes, words.can_end_name
    match_run = index.patterns.capitalized_run.match
    match_sentence_start = index.patterns.sentence_start.match
    spans = []
    cursor = 0
    for start, is_capitalized in _find_candidate_starts(words, index, local_names):
        if start < cursor:
            continue
        window = text[start : start + MAX_ALIAS_LENGTH]
        aliases = find_aliases(window)
        local = local_by_prefix.get(window[:2])
        if local and window.startswith(local):
            aliases = sorted([*aliases, *filter(window.startswith, local)], key=len)
        run = match_run(window)[0] if is_capitalized else ""  # type: ignore[index]
        alias = ""
        for name in reversed(aliases):
            if can_end_name(start + len(name)):
                alias = name
                break
        length = len(alias)
        if length < len(run):
            is_sentence_initial = match_sentence_start(text, start) is not None
            length = index.get_name_length(run, is_sentence_initial, length)
        elif is_capitalized and _is_homograph(alias, index, local_names):
            if match_sentence_start(text, start):
                continue
        elif ", " in alias:
            length = _get_length_without_region(alias, index)
        elif "・" in window:
            length = max(length, _get_katakana_name_length(window, index))
        if is_capitalized and text[start - 1 : start] in ('"', "“"):
            length = max(length, _get_quoted_title_length(window, index))
        if length and is_capitalized and window.startswith((' "', " “"), length):
            length = _extend_over_nickname(window, length, index)
        if length:
            cursor = start + _extend_over_legal_form(window, length, index)
            # An alias is looked up without its legal form.
            spans.append((start, start + length if length == len(alias) else cursor))
    return spans


def _group_by_prefix(names: Collection[str]) -> dict[str, tuple[str, ...]]:
    groups: dict[str, list[str]] = {}
    for name in names:
        groups.setdefault(name[:2], []).append(name)
    return {prefix: tuple(group) for prefix, group in groups.items()}


def _find_candidate_starts(
    words: WordBoundaries, index: AliasIndex, local_names: Collection[str]
) -> Iterator[tuple[int, bool]]:
    """Yield (offset, is_capitalized) for each word but the lowercase ones that start no name."""
    unigrams, bigrams = words.hash_ngrams()
    mask = words.is_capitalized | words.is_caseless
    mask |= index.prefix_filter[unigrams] | index.prefix_filter[bigrams]
    if uncapitalized := [name for name in local_names if not name[0].isupper()]:
        local_filter = np.zeros_like(index.prefix_filter)
        local_filter[hash_name_prefixes(uncapitalized)] = True
        mask |= local_filter[unigrams] | local_filter[bigrams]
    return zip(words.starts[mask].tolist(), words.is_capitalized[mask].tolist(), strict=True)


def _is_homograph(alias: str, index: AliasIndex, local_names: Collection[str]) -> bool:
    """Rule: at the start of a sentence, "Today" is not the show, though "Rock" is the genre."""
    if not index.get_flags(alias) & LOWERCASE_DOMINANT or " " in alias:
        return False
    return alias not in local_names and alias.lower() not in index.aliases


def _get_length_without_region(alias: str, index: AliasIndex) -> int:
    """Rule: in "Springfield, Illinois", the region is a separate mention."""
    place, _, region = alias.rpartition(", ")
    return len(place if region in index.regions else alias)


def _get_katakana_name_length(window: str, index: AliasIndex) -> int:
    """Rule: katakana words joined by dots are one name, unless each is a known name."""
    run = _KATAKANA_NAME.match(window)
    return run.end() if run and not all(x in index.aliases for x in run[0].split("・")) else 0


def _get_quoted_title_length(window: str, index: AliasIndex) -> int:
    """Rule: a quotation in title case is one name."""
    title = index.patterns.quoted_title.match(window)
    return title.end() if title else 0


def _extend_over_nickname(window: str, length: int, index: AliasIndex) -> int:
    """Rule: a quoted nickname between a given name and a surname is part of the name."""
    nickname = NICKNAME.match(window, length)
    run = nickname and index.patterns.capitalized_run.match(window, nickname.end() + 1)
    if not run or index.get_flags(run[0].partition(" ")[0]) & STOP_WORD:
        return length
    surname_length = index.get_name_length(run[0], False, 0)
    return run.start() + surname_length if surname_length else length


def _extend_over_legal_form(window: str, length: int, index: AliasIndex) -> int:
    """Rule: a company's name includes ", Ltd." and the period of "Inc."."""
    legal_form = index.patterns.legal_form.match(window, length)
    return legal_form.end() if legal_form else length
