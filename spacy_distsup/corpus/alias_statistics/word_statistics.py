"""Statistics from a sample of the text: capitalization, and unlinked occurrences of names."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from ...annotations.languages import get_language_class
from ...annotations.markup import mask_spans
from ...dates import find_locale
from ...language_data import get_word_list
from ...linking.state import MAX_ALIAS_LENGTH, SUFFIX_LENGTH
from ...linking.word_boundaries import CAPITALS, WordBoundaries
from ...linking.word_flags import (
    DICTIONARY_WORD,
    HONORIFIC,
    LOWERCASE_DOMINANT,
    NO_MID_SENTENCE_CAPITAL,
    STOP_WORD,
)
from ...sources.article import Article
from ...tries import AnyTrie

# A word of a single document may be private, such as a password, so it is not saved.
MIN_DOCUMENT_FREQUENCY = 2
MIN_COMPLEMENTS = 5  # aliases
MIN_COMPLEMENT_FRACTION = 0.1  # of the aliases that have the word

_CAPITALIZED = rf"[{CAPITALS}]\w*"
_SENTENCE_INITIAL = re.compile(rf"[\n.!?:\"“]\s?({_CAPITALIZED})")
_BEFORE_LINK = re.compile(rf" [^{CAPITALS} ]+ ({_CAPITALIZED}) \Z")
_REGION = re.compile(rf", ({_CAPITALIZED}(?: {_CAPITALIZED})*)")
_WORD = re.compile(r"\w+")


def count_unlinked_occurrences(sample: Sequence[Article], aliases: AnyTrie) -> Counter[str]:
    """Return for each alias the number of articles with links that have it and never link it."""
    counts: Counter[str] = Counter()
    for article in sample:
        if not article.links:
            continue
        text = mask_spans(article.text, sorted(article.links))
        words = WordBoundaries(text)
        matches = {
            name
            for start in words.starts.tolist()
            for name in aliases.prefixes(text[start : start + MAX_ALIAS_LENGTH])
            if words.can_end_name(start + len(name))
        }
        counts.update(matches - {article.text[link.start : link.end] for link in article.links})
    return counts


def count_places_without_region(sample: Sequence[Article]) -> Counter[str]:
    """Return for each X the number of entities written as "..., X" whose titles have no comma."""
    places = set()
    for article in sample:
        for start, end, entity, _ in article.links:
            comma = article.text.find(", ", start, end + 2)
            if comma > 0 and ", " not in entity and (match := _REGION.match(article.text, comma)):
                places.add((entity, match[1]))
    return Counter(region for _, region in places)


def find_complement_heads(aliases: AnyTrie, lang: str) -> list[str]:
    """Return in lowercase the capitalized words that a connector often follows inside aliases."""
    connectors = get_word_list(lang, "names", "complement_connectors")
    connector_counts = Counter(
        word for alias in aliases for word, after in pairwise(alias.split()) if after in connectors
    )
    counts = Counter(
        word for alias in aliases for word in alias.split() if word in connector_counts
    )
    return sorted(
        word.lower()
        for word, count in connector_counts.items()
        if word.istitle() and count >= max(MIN_COMPLEMENTS, MIN_COMPLEMENT_FRACTION * counts[word])
    )


def compute_word_flags(sample: Sequence[Article], lang: str) -> tuple[dict[str, int], set[str]]:
    """Return the `word_flags` of lowercase words and of suffixes such as "-ing".

    Returns:
        The flags, and the words among their keys that are too rare to be saved.
    """
    counts: Counter[str] = Counter()
    initial_counts: Counter[str] = Counter()
    document_counts: Counter[str] = Counter()
    for article in sample:
        words = _WORD.findall(article.text)
        counts.update(words)
        document_counts.update(set(map(str.lower, set(words))))
        initial_counts.update(_SENTENCE_INITIAL.findall(f"\n{article.text}"))
    flags = defaultdict(int, _compute_capitalization_flags(counts, initial_counts))
    stop_words = _get_stop_words(lang)
    for word in stop_words:
        # Stop word lists also hold names, such as "May" and "Will".
        is_name = counts[word.capitalize()] > 2 * initial_counts[word.capitalize()]
        if not is_name or flags[word] & LOWERCASE_DOMINANT or len(word) < 3:
            flags[word] = STOP_WORD | LOWERCASE_DOMINANT | DICTIONARY_WORD
    calendar_words = _get_calendar_words(lang)
    for word in calendar_words:
        flags[word] = flags[word] & (STOP_WORD | LOWERCASE_DOMINANT) | DICTIONARY_WORD
    honorifics = get_word_list(lang, "names", "honorifics")
    for word in [*honorifics, *_find_honorifics(sample)]:
        flags[word] |= 0 if flags[word] & STOP_WORD else HONORIFIC | DICTIONARY_WORD
    rare_words = {word for word, count in document_counts.items() if count < MIN_DOCUMENT_FREQUENCY}
    return dict(flags), rare_words.difference(stop_words, calendar_words, honorifics)


def _compute_capitalization_flags(
    counts: Counter[str], initial_counts: Counter[str]
) -> dict[str, int]:
    """Compare each word's lowercase, sentence-initial and mid-sentence capitalized counts."""
    flags: dict[str, int] = {}
    suffix_votes: dict[str, list[bool]] = defaultdict(list)
    for word in sorted({word.lower() for word in counts if word.isalpha()}):
        if (capitalized := word.capitalize()) == word:
            continue
        lowercase, initial = counts[word], initial_counts[capitalized]
        medial = counts[capitalized] - initial
        is_mostly_initial = initial > medial and (lowercase > medial or initial > 20 * medial + 4)
        is_dominant = lowercase > 3 * medial or is_mostly_initial
        flags[word] = (
            LOWERCASE_DOMINANT * is_dominant
            | DICTIONARY_WORD * (is_dominant or lowercase > medial / 10)
            | NO_MID_SENTENCE_CAPITAL * (medial == 0)
        )
        suffix_votes[word[-SUFFIX_LENGTH:]].append(is_dominant)
    for suffix, votes in suffix_votes.items():
        if sum(votes) > 0.9 * (len(votes) + 1):
            flags[f"-{suffix}"] = LOWERCASE_DOMINANT
    return flags


def _find_honorifics(sample: Sequence[Article]) -> list[str]:
    """Return the capitalized words that precede linked names more often than they start them."""
    preceding, leading = set(), set()
    for article in sample:
        for start, end, _, _ in article.links:
            words = article.text[start:end].split()
            if len(words) < 2 or not (words[0].istitle() and words[1].istitle()):
                continue
            leading.add((words[0], words[1]))
            if match := _BEFORE_LINK.search(article.text, max(start - 30, 0), start):
                preceding.add((match[1], words[1]))
    leading_counts = Counter(word for word, _ in leading)
    counts = Counter(word for word, _ in preceding if word.istitle())
    return sorted(w.lower() for w, count in counts.items() if count > 1.5 * leading_counts[w] + 1)


def _get_stop_words(lang: str) -> list[str]:
    function_words = get_word_list(lang, "names", "function_words")
    return sorted({*get_language_class(lang).Defaults.stop_words, *function_words})


def _get_calendar_words(lang: str) -> list[str]:
    if not (locale := find_locale(lang)):
        return []
    tables = [table[usage]["wide"] for table in (locale.months, locale.days) for usage in table]
    return [name.lower() for table in tables for name in table.values()]
