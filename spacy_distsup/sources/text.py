"""Splitting of long text files. The text itself is unchanged: the pipeline analyzes its layout."""

import re
from collections.abc import Iterable, Iterator

# spaCy's default `max_length`. A Doc needs about 200 bytes of memory per character.
MAX_ARTICLE_CHARS = 1_000_000
MIN_PART_CHARS = 2**18

_NEWLINE = r"(?:\r\n|\r(?!\n)|\n)"
_SENTENCE_END = r"""[.!?…。！？؟।]["'”’»)\]]*"""
_PARAGRAPH_BREAK = re.compile(rf"{_NEWLINE}[ \t]*{_NEWLINE}")
_LINE_FINAL_SENTENCE = re.compile(rf"{_SENTENCE_END} *{_NEWLINE}")
_FALLBACK_BREAKS = (re.compile(rf"{_SENTENCE_END}\s|[。！？]"), re.compile(r"\s"))
_FIRST_TWO_WORDS = re.compile(r"[ \t]*([^\W\d_]{2,}) ([^\W\d_]{2,})")


def split_long_text(blocks: Iterable[str]) -> Iterator[str]:
    """Yield the text whole, or in consecutive parts if it exceeds `MAX_ARTICLE_CHARS`."""
    buffer, max_final_chars = "", MAX_ARTICLE_CHARS
    for block in blocks:
        buffer += block
        while len(buffer) > MAX_ARTICLE_CHARS:
            offset = _find_named_paragraph(buffer) or _find_any_break(buffer)
            yield buffer[:offset]
            buffer, max_final_chars = buffer[offset:], MIN_PART_CHARS
    while len(buffer) > max_final_chars and (offset := _find_named_paragraph(buffer)):
        yield buffer[:offset]
        buffer = buffer[offset:]
    yield buffer


def _find_named_paragraph(text: str) -> int:
    """Return the offset of a paragraph that starts with a name, or 0. It needs no antecedent."""
    words = set(text.split())
    for pattern in (_PARAGRAPH_BREAK, _LINE_FINAL_SENTENCE):
        for match in pattern.finditer(text, MIN_PART_CHARS, MAX_ARTICLE_CHARS):
            name = _FIRST_TWO_WORDS.match(text, match.end())
            # In "In Paris", the first word is capitalized only for its position.
            if name and name[0].istitle() and name[1].lower() not in words:
                return match.end()
    return 0


def _find_any_break(text: str) -> int:
    for pattern in (_PARAGRAPH_BREAK, _LINE_FINAL_SENTENCE, *_FALLBACK_BREAKS):
        if match := pattern.search(text, MIN_PART_CHARS, MAX_ARTICLE_CHARS):
            return match.end()
    return MAX_ARTICLE_CHARS
