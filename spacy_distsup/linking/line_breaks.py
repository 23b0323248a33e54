"""Classify each line break as a line wrap or a paragraph break.

A break is decided by the words around it where they are conclusive. Otherwise it is a wrap only if
the next word would not have fit on the line. All evidence comes from nearby lines, so one text may
mix layouts, and the time is linear.
"""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from ..annotations.plain_text import Edit
from ..annotations.sentences import SENTENCE_END, is_abbreviation_period
from ..tries import AnyTrie
from .word_flags import DICTIONARY_WORD, NO_MID_SENTENCE_CAPITAL, STOP_WORD, FlagGetter

MAX_WRAP_WIDTH = 240  # characters
FULL_LINE_FRACTION = 0.85  # of the wrap width; below 1 for text set in a proportional font
CONTEXT_LINES = 8  # on either side of a break
CONTEXT_WORDS = 4  # on either side of a break

# Indentation and block quote marks, then a heading mark, a bullet, a table row or an item number.
_LINE_PREFIX = re.compile(
    r"(?P<indent>[\s>]*+)(?P<marker>(?:#{1,6}|[-*+•◦▪‣·|]|\(?(?P<number>\d{1,3})[.)])\s+)?"
)
_HORIZONTAL_RULE = re.compile(r"[\W_]{3,}+")
_WORD = re.compile(r"\w+")
_UNSPACED = re.compile("[\u0e00-\u0eff\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]{2}")
_HYPHENATED_PREFIX = re.compile(r"(?<!\w)(\w+)([-‐\u00ad])\Z")


class Line(NamedTuple):
    """A line with content. `text` has no indentation, marker or trailing whitespace."""

    text: str
    start: int
    marker_start: int
    indent: int
    starts_block: bool  # it has a marker, or follows a blank line, a rule or a heading

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def split_lines(text: str) -> list[Line]:
    """Return the lines of `text` that are neither blank nor horizontal rules."""
    raw_lines = text.splitlines(keepends=True)
    prefixes = [match for line in raw_lines if (match := _LINE_PREFIX.match(line))]
    numbers = {int(prefix["number"]) for prefix in prefixes if prefix["number"]}
    lines, offset, follows_block = [], 0, True
    for raw_line, prefix in zip(raw_lines, prefixes, strict=True):
        indent, marker = prefix.end("indent"), prefix["marker"] or ""
        if (number := prefix["number"]) and not numbers & {int(number) - 1, int(number) + 1}:
            marker = ""  # not a list: "1. FC Köln"
        content = raw_line[indent + len(marker) :].rstrip()
        if not content or _HORIZONTAL_RULE.fullmatch(content):
            follows_block = True
        else:
            start, starts_block = offset + indent, follows_block or bool(marker)
            lines.append(Line(content, start + len(marker), start, indent, starts_block))
            follows_block = marker.startswith(("#", "|"))
        offset += len(raw_line)
    return lines


class LineBreakClassifier:
    """Decides line breaks from punctuation, line lengths, known names and word statistics."""

    def __init__(self, lang: str, aliases: AnyTrie, get_flags: FlagGetter) -> None:
        self.lang = lang
        self.aliases = aliases
        self.get_flags = get_flags

    def create_edits(self, text: str, lines: Sequence[Line]) -> list[Edit]:
        """Return the edits that join wrapped lines and put one blank line between paragraphs."""
        if not lines:
            return []
        edits = [Edit(0, lines[0].start)]
        for (line, following), is_wrap in zip(pairwise(lines), self.find_wraps(lines), strict=True):
            if is_wrap:
                edits.append(self._create_join(line, following, edits[-1].end))
            else:
                # Two edits, so that the marker belongs to the new paragraph.
                edits.append(Edit(line.end, following.marker_start, "\n\n"))
                edits.append(Edit(following.marker_start, following.start))
        if text[lines[-1].end :].strip():
            edits.append(Edit(lines[-1].end, len(text)))
        return [edit for edit in edits if text[edit.start : edit.end] != edit.replacement]

    def find_wraps(self, lines: Sequence[Line]) -> list[bool]:
        """Return for each line but the last whether the next line continues its paragraph."""
        breaks = [index for index, line in enumerate(lines[1:]) if not line.starts_block]
        is_wrap = [False] * (len(lines) - 1)
        if not breaks:
            return is_wrap
        is_full = {index: _is_full(lines, index) for index in breaks}
        ends_sentence = [self._ends_sentence(line.text) for line in lines]
        open_breaks = [index for index in breaks if not ends_sentence[index]]
        for index in open_breaks:
            is_wrap[index] = self._is_mid_phrase(lines[index].text, lines[index + 1].text)
        # Full lines that end in mid-sentence show that the text around them is wrapped.
        evidence = {index for index in open_breaks if is_wrap[index] and is_full[index]}

        def is_wrapped_to_width(index: int) -> bool:
            context = range(index - CONTEXT_LINES, index + CONTEXT_LINES + 1)
            return is_full[index] and not evidence.isdisjoint(context)

        for index in reversed(open_breaks):
            line, following = lines[index].text, lines[index + 1].text
            is_terminated = SENTENCE_END.search(f"{following} ") is not None or (
                index + 1 < len(is_wrap) and is_wrap[index + 1]
            )
            is_wrap[index] = (
                is_wrap[index]
                or is_wrapped_to_width(index)
                or (is_terminated and self._is_mid_sentence(line, following, is_full[index]))
            )
        evidence.update(index for index in open_breaks if is_wrap[index] and is_full[index])
        for index in breaks:
            if ends_sentence[index] and lines[index + 1].indent <= lines[index].indent:
                is_wrap[index] = is_wrapped_to_width(index)
        return is_wrap

    def _ends_sentence(self, line: str) -> bool:
        tail = f"{line[-12:]} "
        return any(
            match.end() == len(tail) and not is_abbreviation_period(tail, match.start(), self.lang)
            for match in SENTENCE_END.finditer(tail)
        )

    def _is_mid_phrase(self, line: str, following: str) -> bool:
        """Return whether the words around the break show that the sentence continues."""
        left_words = line.rsplit(maxsplit=CONTEXT_WORDS)[-CONTEXT_WORDS:]
        last = left_words[-1]
        # A lowercase start is no evidence in a text without capitals.
        if last[-1] in ",-‐\u00ad" or (following[0].islower() and not (line + following).islower()):
            return True
        if last.islower() and self.get_flags(last) & STOP_WORD and not following.islower():
            return True
        for index in range(len(left_words)):
            left = " ".join(left_words[index:])
            window = f"{left} {following[:MAX_WRAP_WIDTH]} "
            names = self.aliases.prefixes(window)
            if any(len(name) > len(left) and not window[len(name)].isalnum() for name in names):
                return True
        return False

    def _is_mid_sentence(self, line: str, following: str, is_full: bool) -> bool:
        """Decide a break that follows no terminal punctuation, though a later one does.

        The alternative to a wrap is a heading or an unpunctuated list item.
        """
        right_words = following.split(maxsplit=CONTEXT_WORDS)[:CONTEXT_WORDS]
        left_name = list(takewhile(_is_capitalized, line.rsplit(maxsplit=CONTEXT_WORDS)[::-1]))
        right_name = list(takewhile(_is_capitalized, right_words))
        if line.endswith("."):  # an abbreviation
            return not self.get_flags(right_words[0]) & STOP_WORD
        if any(word.endswith(".") and len(word) > 4 for word in right_name):
            return True  # a name alone is not a sentence: "New / York City."
        if right_name and self.get_flags(right_name[0]) & STOP_WORD:
            return False  # "Warsaw / She died"
        if len(left_name) == 1:
            is_word = self.get_flags(left_name[0]) & DICTIONARY_WORD
            if len(right_name) == 1 and not is_word:
                return True  # "Anna / Keller was"
            if len(right_name) > 1 and not is_word:
                return False  # "Warsaw / Alan Turing was"
        elif left_name and len(right_name) > 1:
            return False  # "Marie Curie / Marie Curie was"
        return is_full or (len(line) <= MAX_WRAP_WIDTH and SENTENCE_END.search(line) is not None)

    def _create_join(self, line: Line, following: Line, min_start: int) -> Edit:
        """Return the edit that joins two lines. It starts at `min_start` or later."""
        prefix = _HYPHENATED_PREFIX.search(line.text[max(min_start - line.start, 0) :])
        suffix = _WORD.match(following.text)
        if prefix and suffix:
            if prefix[2] != "\u00ad" and self._is_compound(prefix[1], suffix[0]):
                return Edit(line.end, following.start)
            start, end = line.end - len(prefix[0]), following.start + suffix.end()
            return Edit(start, end, prefix[1] + suffix[0])
        is_unspaced = _UNSPACED.match(line.text[-1] + following.text[0])
        return Edit(line.end, following.start, "" if is_unspaced else " ")

    def _is_compound(self, prefix: str, suffix: str) -> bool:
        """Return whether the hyphen at a line's end is part of the word, as in "Oslo-based"."""
        if self._is_known_word(prefix + suffix):
            return False
        if (
            not (prefix.isalpha() and suffix.isalpha())
            or prefix[-1].isupper() != suffix[0].isupper()
        ):
            return True
        if f"{prefix}-{suffix}" in self.aliases:
            return True
        # Many final syllables are also short words: "Wilms-low".
        return len(suffix) > 3 and self._is_known_word(prefix) and self._is_known_word(suffix)

    def _is_known_word(self, word: str) -> bool:
        flags = self.get_flags(word.lower())
        return word in self.aliases or bool(
            flags & DICTIONARY_WORD or ~flags & NO_MID_SENTENCE_CAPITAL
        )


def _is_full(lines: Sequence[Line], index: int) -> bool:
    """Return whether the next line's first word would have exceeded the width of nearby lines."""
    length = len(lines[index].text)
    if max(length, len(lines[index + 1].text)) > MAX_WRAP_WIDTH:
        return False
    context = lines[max(index - CONTEXT_LINES, 0) : index + CONTEXT_LINES + 1]
    width = max(len(line.text) for line in context if len(line.text) <= MAX_WRAP_WIDTH)
    next_word = lines[index + 1].text.partition(" ")[0]
    if not next_word.isascii() and _UNSPACED.match(next_word):
        next_word = ""
    return length + 1 + len(next_word) > FULL_LINE_FRACTION * width


def _is_capitalized(word: str) -> bool:
    return word[0].isupper()
