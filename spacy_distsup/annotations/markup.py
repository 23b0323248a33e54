"""Inline markup that is not part of the prose: citation markers, Markdown and URLs."""

import re
from collections.abc import Iterable, Sequence

from .relations import CharSpan

# All markup has one of these. Most texts have none, and skip the other patterns.
_MARKUP_CHARACTER = re.compile(r"[\[/*_`~¹²³⁰⁴-⁹]")
# Each pattern starts with a literal or a character set, which `re` scans for quickly, and each
# repetition that can fail is bounded, so that the time is linear.
_CITATION_MARKER = re.compile(
    r"""\[ (?: \d{1,3} (?:[,–-]\ ?\d{1,3}){0,20}  # [1], [2, 5-7]
             | \^[\w-]{1,40}                      # [^note]
             | (?<=[.,;:!?\]]\[) [a-z][a-z\d?\ ]{0,30}          # .[when?]
             | (?<=[\w)]\[) [a-z] (?:[a-z]{1,15}\ [a-z\d\ ]{1,20})?  # [a], [citation needed]
           ) \] (?![a-z\d(]|-\w)""",
    re.VERBOSE,
)
# Not the exponent of a unit or a number.
_SUPERSCRIPT = re.compile(r"[¹²³⁰⁴-⁹](?:(?<=[.,;:].)|(?<=[^\W\d]{3}.))[¹²³⁰⁴-⁹]*+(?!\w)")
_URL = re.compile(r"""https?://[^\s<>"]*[^\s<>".,;:!?)\]*_`]""")
# In the next two patterns, the match is the opening mark and the group "close" the closing mark.
_LINK = re.compile(
    r"\[(?=(?:[^\[\]]|\[[^\[\]]{0,20}\]){0,300}+(?P<close>\]\((?:[^()\s]|\([^()\s]{0,99}\)){0,2000}+"
    r"""(?: "[^"]{0,300}")?\)))"""
)
_EMPHASIS = re.compile(
    r"(?P<mark>[*_`~](?<![\w*`~].)[*_`~]{0,2}+)(?=\S)"
    r"(?=[^*_`~]{1,300}+(?<=\S)(?P<close>(?P=mark))(?![A-Za-z\d]))"
)


def find_markup(text: str) -> list[CharSpan]:
    """Return the sorted, disjoint character spans of the inline markup in `text`."""
    if not _MARKUP_CHARACTER.search(text):
        return []
    patterns = (_CITATION_MARKER, _SUPERSCRIPT, _URL)
    spans = [match.span() for pattern in patterns for match in pattern.finditer(text)]
    for pattern in (_LINK, _EMPHASIS):
        for match in pattern.finditer(text):
            start, end = match.span()
            is_image = text[start - 1 : end] == "!["
            spans += [(start - is_image, end), match.span("close")]
    return merge_overlapping_spans(spans)


def merge_overlapping_spans(spans: list[CharSpan]) -> list[CharSpan]:
    """Return the spans in sorted order, with each group of overlapping spans as one."""
    merged: list[CharSpan] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], end)
        else:
            merged.append((start, end))
    return merged


def mask_spans(text: str, spans: Iterable[Sequence], fill: str = "\0") -> str:
    """Return `text` with `fill` for each character of the sorted (start, end, ...) spans."""
    pieces = []
    cursor = 0
    for span in spans:
        start, end = max(span[0], cursor), span[1]
        if end > start:
            pieces += [text[cursor:start], fill * (end - start)]
            cursor = end
    return "".join([*pieces, text[cursor:]])
