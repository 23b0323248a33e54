"""Derive the plain text of a document: no markup, no line wraps, blank lines between paragraphs.

Mention detection and sentence splitting read the plain text, so their results do not depend on
how a text is laid out.
"""

import re
import unicodedata
from collections.abc import Iterator

from ..annotations.markup import find_markup, merge_overlapping_spans
from ..annotations.plain_text import Edit, PlainText
from ..tries import AnyTrie
from .line_breaks import LineBreakClassifier, split_lines
from .word_flags import FlagGetter

# Zero-width characters, a DOS end-of-file mark, and a soft hyphen that does not end a line.
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\x1a]+|\u00ad(?![\r\n])")
_COMBINING_SEQUENCE = re.compile("[\u1100-\u11ff]+|.[\u0300-\u036f\u3099\u309a]+")
# A single tab stays, because it separates the cells of a table.
_IRREGULAR_SPACE = re.compile(r"[^\S\n]{2,}|[^\S\n\t ]")


def extract_plain_text(text: str, lang: str, aliases: AnyTrie, get_flags: FlagGetter) -> PlainText:
    """Return the plain text of `text`, which maps its offsets back to `text`.

    Args:
        aliases: Known names. A line break inside one is a line wrap.
        get_flags: Returns the `word_flags` of a word.
    """
    # `isprintable` is false for invisible characters and for any whitespace but " ".
    is_printable = text.replace("\n", "").isprintable()
    spans = find_markup(text)
    if not is_printable:
        spans = merge_overlapping_spans(spans + [m.span() for m in _INVISIBLE.finditer(text)])
    plain = PlainText(text).apply_edits([Edit(*span) for span in spans])
    if not unicodedata.is_normalized("NFC", text):
        plain = plain.apply_edits(list(_compose_characters(plain.text)))
    classifier = LineBreakClassifier(lang, aliases, get_flags)
    plain = plain.apply_edits(classifier.create_edits(plain.text, split_lines(plain.text)))
    if is_printable and "  " not in plain.text:
        return plain
    return plain.apply_edits([Edit(*m.span(), " ") for m in _IRREGULAR_SPACE.finditer(plain.text)])


def _compose_characters(text: str) -> Iterator[Edit]:
    for match in _COMBINING_SEQUENCE.finditer(text):
        # Longer Hangul runs are composed by syllable, so that a name can end before its particle.
        for part in re.finditer("(?s).[^\u1100-\u115f]*", match[0]):
            start, end = (match.start() + offset for offset in part.span())
            yield Edit(start, end, unicodedata.normalize("NFC", part[0]))
