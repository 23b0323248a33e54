"""Conversion of one page of wikitext to an `Article`."""

import re
from collections.abc import Collection, Iterator

from ...errors import DistsupError
from ..article import Article, Section, SourceFact
from .expansion import expand_template
from .infobox import extract_infobox_facts
from .markup import (
    BOUNDARY_MARKER,
    escape_possessives,
    normalize_markup,
    replace_block_tags,
    resolve_links,
    strip_markup,
    strip_non_prose,
)
from .punctuation import REMOVED_MARKER
from .site import Site
from .templates import replace_templates, replace_top_level_spans

MAX_PAGE_CHARS = 5_000_000  # Wikipedia allows 2 MiB
HEADING_MARKER = "\x13"

_BLANK_CHARS = f" \t\r{REMOVED_MARKER}{BOUNDARY_MARKER}"
_WIKI_TABLE = re.compile(rf"\n[ \t:{REMOVED_MARKER}{BOUNDARY_MARKER}]*(?:(?!)()|\{{\|()|\|\}})")
_HTML_TABLE = re.compile(r"<(?:(?!)()|(?:table|[oud]l)\b[^<>]*>()|/(?:table|[oud]l)>)", re.I)
_CELL_SYNTAX = re.compile(r'!!|="|^! ')
_BOLD = re.compile(r"'''(?!')(.{1,200}?)'''")
_SENTENCE_ENDS = tuple(".!?。\"”'")
_MAX_LEAD_BLOCKS = 3  # searched for the subject's bold names


def parse_page(title: str, wikitext: str, site: Site, infoboxes: Collection[str] = ()) -> Article:
    """Convert a page to an article with its prose, links, sections, names and infobox facts.

    Args:
        title: The title of the page, which becomes the article's `id`.
        wikitext: The source of the page.
        site: The wiki's title rules.
        infoboxes: Normalized names of templates to read as infoboxes whatever their structure.

    Raises:
        DistsupError: If the page exceeds the size or nesting limit.
    """
    if len(wikitext) > MAX_PAGE_CHARS:
        raise DistsupError(f"the page has more than {MAX_PAGE_CHARS:,} characters")

    def expand(body: str, is_inside_sentence: bool) -> str:
        expansion = expand_template(body, title, site.lang, is_inside_sentence)
        return BOUNDARY_MARKER + expansion + BOUNDARY_MARKER if expansion else REMOVED_MARKER

    text = strip_non_prose("\n" + wikitext)
    facts = extract_infobox_facts(text, title, site, infoboxes)
    text = site.hidden_link_pattern.sub(REMOVED_MARKER, replace_templates(text, expand))
    for table_pattern in (_WIKI_TABLE, _HTML_TABLE):
        text = replace_top_level_spans(text, lambda *_: f"\n\n{BOUNDARY_MARKER}", table_pattern)
    blocks = list(_split_blocks(escape_possessives(replace_block_tags(text))))
    return build_article(title, blocks, site, names=_find_bold_names(blocks, site), facts=facts)


def build_article(
    title: str,
    blocks: list[str],
    site: Site,
    names: Collection[str] = (),
    facts: Collection[SourceFact] = (),
) -> Article:
    """Build a page's article from `blocks`: one-line paragraphs, and marked headings."""
    article = Article(id=title, lang=site.lang, names=list(names), facts=list(facts))
    paragraphs, offset, heading = [], 0, None
    for block in normalize_markup("\n".join(blocks)).split("\n"):
        if block.startswith(HEADING_MARKER):
            heading = resolve_links(block[1:], site)[0]
            continue
        paragraph, links = resolve_links(block, site, offset)
        if any(map(str.isalnum, paragraph)):
            if heading is not None:
                article.sections.append(Section(offset, heading))
            paragraphs.append(paragraph)
            article.links += links
            offset, heading = offset + len(paragraph) + 2, None
    article.text = "\n\n".join(paragraphs)
    article.confirm_subject()
    return article


def _split_blocks(text: str) -> Iterator[str]:
    """Yield paragraphs and marked headings, each as one line."""
    paragraph_lines: list[str] = []
    for raw_line in text.split("\n"):
        line = raw_line.strip(_BLANK_CHARS)
        if line and _is_prose(raw_line, line):
            paragraph_lines.append(raw_line)
            continue
        if paragraph_lines and (line or _is_paragraph_break(raw_line, paragraph_lines[-1])):
            yield " ".join(paragraph_lines)
            paragraph_lines = []
        if line.startswith("=") and line.endswith("="):
            yield HEADING_MARKER + line.strip("=")
    if paragraph_lines:
        yield " ".join(paragraph_lines)


def _is_prose(raw_line: str, line: str) -> bool:
    if line[0] in "=*#:;|" or line.startswith(("{|", "----")):
        return False
    if line[0] == "!":  # a header cell of an unclosed table, or a word such as "!Kung"
        return line.endswith(_SENTENCE_ENDS) and " " in line and not _CELL_SYNTAX.search(line)
    if "]] | " in line and " | [[" in line:  # a navigation bar
        return False
    # A leading space marks preformatted text, but is also a common typo.
    return raw_line[0] != " " or line.endswith(_SENTENCE_ENDS) or "[[" in line


def _is_paragraph_break(blank_line: str, previous_line: str) -> bool:
    """A line that held only a footnote is none, nor is one with a template in mid-sentence."""
    if REMOVED_MARKER in blank_line:
        return previous_line.rstrip(_BLANK_CHARS).endswith(_SENTENCE_ENDS)
    return BOUNDARY_MARKER not in blank_line


def _find_bold_names(blocks: list[str], site: Site) -> list[str]:
    for block in blocks[:_MAX_LEAD_BLOCKS]:
        if names := [strip_markup(name, site) for name in _BOLD.findall(block)]:
            return [name for name in dict.fromkeys(names) if len(name) > 1]
    return []
