"""Parsing of template calls and their arguments, in one pass even if they are unbalanced."""

import re
from collections.abc import Callable

from ...errors import DistsupError
from .punctuation import REMOVED_MARKER

MAX_NESTING_DEPTH = 40

type Arguments = dict[str, str]  # positional arguments have the keys "1", "2" and so on
type Expander = Callable[[str, bool], str]

_BRACES = re.compile(r"\{\{(?:(?:[^{}]*|\{[^{}]*\})\}\}()|())|\}\}")
# An unclosed call is assumed to end at a single brace, or with its sentence or line.
_UNBALANCED = re.compile(r"\{\{[^\n]*?(?:\}|(?=\. )|$)|\}\}", re.MULTILINE)
_AFTER_WORD = re.compile(r"(?:[\w,]|\]\]|'') '*\Z")
_BEFORE_WORD = re.compile(r"'* (\w)")
_CONTEXT_CHARS = 8


def find_top_level_spans(text: str, brackets: re.Pattern[str] = _BRACES) -> list[tuple[int, int]]:
    """Return the (start, end) offsets of the balanced brackets that no other pair encloses.

    Args:
        text: Wikitext.
        brackets: A pattern in whose matches group 1 marks a complete pair, group 2 an opening
            bracket, and no group a closing bracket.
    """
    spans: list[tuple[int, int]] = []
    stack: list[tuple[int, int]] = []
    for match in brackets.finditer(text):
        if match.lastindex == 1:
            spans.append(match.span())
        elif match.lastindex == 2:
            stack.append((match.start(), len(spans)))
        elif stack:
            start, first_nested_index = stack.pop()
            spans[first_nested_index:] = [(start, match.end())]
    return spans


def replace_top_level_spans(
    text: str, get_replacement: Callable[[int, int], str], brackets: re.Pattern[str] = _BRACES
) -> str:
    """Replace each span of `find_top_level_spans` with `get_replacement(start, end)`."""
    parts: list[str] = []
    cursor = 0
    for start, end in find_top_level_spans(text, brackets):
        parts += text[cursor:start], get_replacement(start, end)
        cursor = end
    return "".join([*parts, text[cursor:]])


def replace_templates(text: str, expand: Expander, depth: int = 0) -> str:
    """Replace each template call, from the outermost inwards.

    Args:
        text: Wikitext.
        expand: Returns wikitext, given the text between a call's braces and whether the call
            stands for words of a sentence.
        depth: The nesting depth of `text`.
    """
    if "{{" not in text and "}}" not in text:
        return text
    validate_nesting_depth(depth)

    def expand_recursively(start: int, end: int) -> str:
        expansion = expand(text[start + 2 : end - 2], _is_inside_sentence(text, start, end))
        return replace_templates(expansion, expand, depth + 1)

    return _UNBALANCED.sub(REMOVED_MARKER, replace_top_level_spans(text, expand_recursively))


def validate_nesting_depth(depth: int) -> None:
    """Raise `DistsupError` if `depth` reaches `MAX_NESTING_DEPTH`."""
    if depth >= MAX_NESTING_DEPTH:
        raise DistsupError(f"templates are nested more than {MAX_NESTING_DEPTH} deep")


def normalize_template_name(body: str) -> str:
    """Return the template name in a call's body, in lower case and with single spaces."""
    name = " ".join(body.partition("|")[0].replace("_", " ").lower().split())
    return name.removeprefix("template:")


def parse_arguments(body: str) -> Arguments:
    """Return the arguments in the text between a call's braces."""
    arguments, positional_count = {}, 0
    for argument in _split_at_top_level_pipes(body)[1:]:
        name, equals, value = argument.partition("=")
        if equals and "[[" not in name and "{{" not in name and "<" not in name:
            arguments[name.strip()] = value.strip()
        else:
            positional_count += 1
            arguments[str(positional_count)] = argument.strip()
    return arguments


def get_positional_values(arguments: Arguments) -> list[str]:
    """Return the values of the positional arguments that are not empty."""
    return [value for name, value in arguments.items() if value and name.isdigit()]


def _is_inside_sentence(text: str, start: int, end: int) -> bool:
    """Footnotes attach to the previous word, and banners and images start a line."""
    previous = text[start - 1 : start]
    if previous in " '" and _AFTER_WORD.search(text, max(start - _CONTEXT_CHARS, 0), start):
        return True
    following = previous in " '\n" and _BEFORE_WORD.match(text, end)
    return bool(following and following[1].islower())


def _split_at_top_level_pipes(body: str) -> list[str]:
    if "[[" not in body and "{{" not in body:
        return body.split("|")
    parts: list[str] = []
    pending: list[str] = []
    template_depth = link_depth = 0
    for segment in body.split("|"):
        pending.append(segment)
        if template_depth or "{{" in segment:
            template_depth = max(template_depth + segment.count("{{") - segment.count("}}"), 0)
        if link_depth or "[[" in segment:
            link_depth = max(link_depth + segment.count("[[") - segment.count("]]"), 0)
            # An unclosed link must not consume the parameters on the following lines.
            if segment.rstrip(" ").endswith("\n"):
                link_depth = 0
        if not (template_depth or link_depth):
            parts.append("|".join(pending))
            pending = []
    return [*parts, "|".join(pending)] if pending else parts
