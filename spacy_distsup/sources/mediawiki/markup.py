"""Inline markup: tags, character entities, emphasis and links.

No pattern scans past the position where its own next match could start, so time is linear.
"""

import html
import re

from ..article import Link
from .conventions import BLOCK_TAGS, LINK_TRAIL, NON_PROSE_TAGS, STYLE_TAGS
from .punctuation import REMOVED_MARKER, repair_punctuation
from .site import Site

# XML cannot contain these control characters, so they are available as markers.
BOUNDARY_MARKER = "\x00"  # the position of a removed tag or emphasis, which ends a link trail
_COMMENT_MARKER = "\x14"
_SYNTAX_CHARS, _ESCAPE_CHARS = "[]{}|'<*#:;=", "\x02\x03\x04\x05\x06\x07\x08\x0e\x0f\x10\x11\x12"
_ESCAPE_TABLE = str.maketrans(_SYNTAX_CHARS, _ESCAPE_CHARS)
_UNESCAPE_TABLE = str.maketrans(_ESCAPE_CHARS, _SYNTAX_CHARS)


def _build_alternation(tags: frozenset[str]) -> str:
    return "|".join(sorted(tags, key=lambda tag: (tag != "ref", tag)))  # the most frequent first


# One pattern, because whichever of these opens first hides the others, as in MediaWiki.
_NON_PROSE = re.compile(
    rf"""<(?: !--.*?(?:-->|\Z)
    | nowiki>(?P<verbatim>[^<]*(?:<(?!/?nowiki>)[^<]*)*)</nowiki>
    | (?P<tag>{_build_alternation(NON_PROSE_TAGS)})(?=[\s/>])[^<>]*
      (?: (?<=/)> | (?<=/[ ])>
        | >[^<]*(?:<(?!/?(?P=tag)[\s/>])[^<]*)*</(?P=tag)\s*>
        | >[^<\n]* ) )""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_COMMENT_LINE = re.compile(rf"\n[ \t]*{_COMMENT_MARKER}[{_COMMENT_MARKER} \t]*(?=\n)")
_INLINE_TAG = re.compile(
    rf"</?(?:{_build_alternation(STYLE_TAGS | NON_PROSE_TAGS)})(?=[\s/>])[^<>]*>", re.IGNORECASE
)
_BLOCK_TAG = re.compile(rf"</?(?:{_build_alternation(BLOCK_TAGS)})(?=[\s/>])[^<>]*>", re.IGNORECASE)
_LINE_BREAK = re.compile(r"</?br\b[^<>]*>", re.IGNORECASE)
_BEHAVIOR_SWITCH = re.compile(r"__[^\W_a-z]{2,30}(?:_[^\W_a-z]{1,30}){0,3}__")
_EXTERNAL_LINK = re.compile(
    r"\[(?<!\[\[)(?:https?:|ftp:|mailto:|//)[^\s\[\]]*"
    r"(?: ([^\[\]\n]*(?:\[\[[^\[\]\n]*\]\][^\[\]\n]*)*))?\]"
)
# Chinese and Serbian wikis write -{zh-hans:first;zh-hant:second}-. The flags H, T and - hide it.
_SCRIPT_VARIANTS = re.compile(
    r"-\{(?:[HT-]\|[^{}\n]*|(?:[A-Z]\|)?(?:[a-z-]{2,10}:)?([^{};\n]*)(?:;[^{}\n]*)?)\}-"
)
_ITALIC_POSSESSIVE = re.compile(r"(''(?<!''')[^'\n]{1,200}'')'(?=s\b)")
_EMPHASIS = re.compile(r"''+")
_ENTITY = re.compile(r"&(?:[A-Za-z][A-Za-z0-9]{1,30}|#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6});")
_SPACE_CHARS = "\t\xa0\u2002\u2003\u2009\u200a\u202f\u2028\u2029\x85\r"
_INVISIBLE_CHARS = "\xad\u200b\u200e\u200f\u2060\ufeff"
_REDUNDANT_BOUNDARY = re.compile(rf"{BOUNDARY_MARKER}(?<!\]\]{BOUNDARY_MARKER})")
_EMPTY_LINK = re.compile(rf"\[\[[\s:{REMOVED_MARKER}]*(?:\|[\s{REMOVED_MARKER}]*)?\]\]")
_SPACES = re.compile("  +")
_SPACE_AFTER_PIPE = re.compile(r"(\[\[(?<=\w\[\[)[^\[\]|\n]+\|) ")
_SPACE_BEFORE_LINK_END = re.compile(r"\]\](?<= \]\])(?=\w)")
_LINK = re.compile(
    rf"\[\[([^\[\]|\n]+)(?:\|([^\[\]\n]*(?:\[[^\[\]\n]*\][^\[\]\n]*)?))?\]\]([{LINK_TRAIL}]*)"
)


def strip_non_prose(wikitext: str) -> str:
    """Remove comments and elements such as <ref> and <math>, and escape <nowiki> content."""
    text = _NON_PROSE.sub(_replace_non_prose, wikitext)
    if _COMMENT_MARKER in text:
        text = _COMMENT_LINE.sub("", text).replace(_COMMENT_MARKER, "")
    return text


def escape_possessives(text: str) -> str:
    """Escape the apostrophe in ''Name'''s, which would otherwise start bold type."""
    return _ITALIC_POSSESSIVE.sub(r"\1&#39;", text)


def replace_block_tags(text: str) -> str:
    """Replace tags such as <div> with paragraph breaks."""
    return _BLOCK_TAG.sub(f"\n\n{BOUNDARY_MARKER}", text)


def normalize_markup(text: str) -> str:
    """Reduce inline markup to single-spaced text, [[links]] and boundary markers."""
    text = _INLINE_TAG.sub(BOUNDARY_MARKER, _LINE_BREAK.sub(" ", text))
    text = _BEHAVIOR_SWITCH.sub("", text)
    text = _EXTERNAL_LINK.sub(lambda match: match[1] or REMOVED_MARKER, text)
    text = _SCRIPT_VARIANTS.sub(r"\1", text)
    text = _ENTITY.sub(_decode_entity, _EMPHASIS.sub(_replace_emphasis, text))
    for char in _SPACE_CHARS:
        text = text.replace(char, " ")
    for char in _INVISIBLE_CHARS:
        text = text.replace(char, "")
    text = text.replace(f"]]{REMOVED_MARKER}", f"]]{BOUNDARY_MARKER}{REMOVED_MARKER}")
    text = text.replace(f"({BOUNDARY_MARKER})", REMOVED_MARKER)
    text = repair_punctuation(_EMPTY_LINK.sub("", _REDUNDANT_BOUNDARY.sub("", text)))
    text = _SPACE_BEFORE_LINK_END.sub("]] ", _SPACE_AFTER_PIPE.sub(r" \1", text))
    return _SPACES.sub(" ", text)


def resolve_links(text: str, site: Site, offset: int = 0) -> tuple[str, list[Link]]:
    """Return the plain text and the links of a paragraph.

    Args:
        text: One paragraph, after `normalize_markup`.
        site: The wiki's title rules.
        offset: The paragraph's start in the article, which is added to the links' offsets.
    """
    segments = _LINK.split(text.strip())
    parts = [_strip_brackets(segments[0]).lstrip()]
    links = []
    cursor = offset + len(parts[0])
    for index in range(1, len(segments), 4):
        target, label, trail, following = segments[index : index + 4]
        anchor = (label and label.strip()) or target.strip().lstrip(":").lstrip()
        anchor += trail
        if anchor and (entity := site.resolve_title(_unescape_markup(target))):
            links.append(Link(cursor, cursor + len(anchor), entity))
        following = _strip_brackets(following)
        parts += anchor, following
        cursor += len(anchor) + len(following)
    return _unescape_markup("".join(parts)).rstrip(), links


def strip_markup(text: str, site: Site) -> str:
    """Return the plain text of inline markup."""
    return " ".join(resolve_links(normalize_markup(text), site)[0].split())


def escape_markup(text: str) -> str:
    """Replace syntax characters with control characters, which `resolve_links` restores."""
    return text.translate(_ESCAPE_TABLE)


def _unescape_markup(text: str) -> str:
    return text if text.isprintable() else text.translate(_UNESCAPE_TABLE)


def _replace_non_prose(match: re.Match[str]) -> str:
    verbatim, tag = match.groups()
    if tag:
        return BOUNDARY_MARKER if tag.lower() == "ref" else REMOVED_MARKER
    return _COMMENT_MARKER if verbatim is None else BOUNDARY_MARKER + escape_markup(verbatim)


def _strip_brackets(text: str) -> str:
    return text.replace(BOUNDARY_MARKER, "").replace("[[", "").replace("]]", "")


def _replace_emphasis(match: re.Match[str]) -> str:
    count = len(match[0])
    return BOUNDARY_MARKER + ("'" if count == 4 else "'" * (count - 5))


def _decode_entity(match: re.Match[str]) -> str:
    return escape_markup(html.unescape(match[0]).replace("\n", " "))
