"""Repair of the punctuation around removed markup, as in "Rome ( ; born 1950)"."""

import re

from .conventions import PRONUNCIATION_WORDS

REMOVED_MARKER = "\x01"  # the position of a removed template or image

_PARENTHETICAL = re.compile(
    rf"([(（])([^()（）\n{REMOVED_MARKER}]*{REMOVED_MARKER}[^()（）\n]*)([)）]?)"
)
_SEPARATOR = re.compile(r"([;,，、；])")
_WORD = re.compile(r"\w+")
_PADDING = f" {REMOVED_MARKER}"
_MARKER_RUN = re.compile(f"{REMOVED_MARKER}[{_PADDING}]*")
_BETWEEN_COMMAS = re.compile(
    f"{REMOVED_MARKER}(?:(?<=[,;] {REMOVED_MARKER})|(?<=[,;]{REMOVED_MARKER})) ?[,;]"
)
# Punctuation after a marker attaches to the previous word, unless it starts a word, as in ".NET".
_BEFORE_PUNCTUATION = re.compile(rf" {REMOVED_MARKER} ?(?=[,.;:)](?!\w))")
_COMMA_BEFORE_PERIOD = re.compile(rf", {REMOVED_MARKER} ?(?=[.)](?!\w))")


def repair_punctuation(text: str) -> str:
    """Delete each `REMOVED_MARKER`, with the punctuation and spaces that it makes redundant."""
    if REMOVED_MARKER not in text:
        return text
    text = _MARKER_RUN.sub(_collapse_markers, _PARENTHETICAL.sub(_repair_parenthetical, text))
    text = _COMMA_BEFORE_PERIOD.sub("", _BETWEEN_COMMAS.sub(REMOVED_MARKER, text))
    return _BEFORE_PUNCTUATION.sub("", text).replace(REMOVED_MARKER, "")


def _collapse_markers(match: re.Match[str]) -> str:
    return f"{REMOVED_MARKER} " if " " in match[0] else REMOVED_MARKER


def _repair_parenthetical(match: re.Match[str]) -> str:
    opening, content, closing = match.groups()
    parts = _SEPARATOR.split(content)
    clauses = zip(["", *parts[1::2]], parts[::2], strict=True)
    remaining = [part for pair in clauses if not _is_empty_clause(pair[1]) for part in pair]
    content = "".join(remaining[1:]).lstrip(_PADDING)
    if not closing:
        return opening + content
    return opening + content.rstrip(_PADDING) + closing if content else REMOVED_MARKER


def _is_empty_clause(clause: str) -> bool:
    if REMOVED_MARKER not in clause:
        return not clause.strip()
    if clause.count("[[") != clause.count("]]"):
        return False
    is_label_only = clause.rstrip(_PADDING).endswith((":", "："))
    return is_label_only or PRONUNCIATION_WORDS.issuperset(_WORD.findall(clause.lower()))
