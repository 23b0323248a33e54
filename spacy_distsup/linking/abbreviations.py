"""Abbreviations that a document defines, as in "acute renal failure (ARF)".

This is the algorithm of Schwartz and Hearst (2003), "A simple algorithm for identifying
abbreviation definitions in biomedical text".
"""

import re
from collections.abc import Iterator

MAX_LONG_FORM_LENGTH = 120  # characters
# Two to ten characters in one or two words, with a capital, before ")" or a comment.
_SHORT_FORM = re.compile(r" \((?=[^\s(),;]{0,9}[A-ZΑ-ΩА-Я])(\w[^\s(),;]{1,9})[),;]")
_CLAUSE_END = re.compile(r".*(?:[.;:!?] |\n)", re.DOTALL)


def find_abbreviations(text: str) -> Iterator[tuple[str, str]]:
    """Yield (short form, long form) for each definition in `text`."""
    for match in _SHORT_FORM.finditer(text):
        short_form, end = match[1], match.start()
        start = max(end - MAX_LONG_FORM_LENGTH, 0)
        if clause_end := _CLAUSE_END.match(text, start, end):
            start = clause_end.end()
        max_words = min(len(short_form) + 5, 2 * len(short_form))
        long_form = _find_long_form(short_form, " ".join(text[start:end].split(" ")[-max_words:]))
        if len(long_form) > len(short_form) and short_form not in long_form.split():
            yield short_form, long_form


def _find_long_form(short_form: str, context: str) -> str:
    """Return the shortest end of `context` that has the short form's characters in order, or "".

    The first character must start a word.
    """
    characters = [character.lower() for character in short_form if character.isalnum()]
    offset = len(context)
    for index in reversed(range(len(characters))):
        offset -= 1
        while offset >= 0 and (
            context[offset].lower() != characters[index]
            or (index == 0 and context[offset - 1 : offset].isalnum())
        ):
            offset -= 1
        if offset < 0:
            return ""
    return context[context.rfind(" ", 0, offset) + 1 :]
