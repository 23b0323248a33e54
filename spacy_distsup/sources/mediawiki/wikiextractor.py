"""WikiExtractor's output: <doc> elements or JSON lines, with one paragraph or heading per line."""

import html
import re
from collections.abc import Iterator
from functools import cache
from urllib.parse import unquote

from ..article import Article, Json
from ..malformed import Malformed
from .markup import BOUNDARY_MARKER
from .punctuation import REMOVED_MARKER
from .site import Site
from .wikitext import HEADING_MARKER, build_article

_DOC_HEADER = re.compile(r'<doc id="[^"\n]*" url="([^"\n]*)" title="(.*)">\s*\n')
_DOC_START = re.compile(r"^(?=\ufeff?<doc )", re.MULTILINE)
_ANCHOR = re.compile(r'<a href="([^"<>\n]*)">([^<\n]*)</a>')
_REMOVED_TEMPLATE = re.compile(r"([(（、] ?|[,;] )(?=[,;、)）])|\b(?:formula|codice)_\d+")
_WIKIPEDIA_HOST = re.compile(r"//([a-z-]+)\.wikipedia\.org")
_HTML_HEADING = re.compile(r"<h\d>(.*)</h\d>")
_HTML_LIST_LINE = re.compile(r"</?(?:[oud]l|li|d[dt])>")
# Without --html, only its length and an added period suggest that a line is a heading.
_PROBABLE_HEADING = re.compile(
    r"(?=.{1,40}$)[^\s,.\[，。]+(?: [^\s,.\[，。]+){0,2}(?<![다！？])\.?"
)


def parse_doc_elements(text: str) -> Iterator[Article | Malformed | None]:
    """Yield one item per <doc> element, which is None for a page without text."""
    line = 0
    for raw_element in _DOC_START.split(text):
        if element := raw_element.removeprefix("\ufeff").strip():
            header = _DOC_HEADER.match(element)
            if header and element.endswith("</doc>"):
                body = element[header.end() :].removesuffix("</doc>")
                article = parse_extracted_page(header[2], header[1], body)
                yield article if article.text else None
            else:
                yield Malformed(line, "incomplete <doc> element")
        line += raw_element.count("\n")


def is_wikiextractor_record(record: Json) -> bool:
    """Return whether a JSON record is WikiExtractor's, whose "id" is a page number."""
    fields = [record.get(key) for key in ("url", "title", "text")]
    return all(isinstance(field, str) for field in fields) and "curid=" in record["url"]


def parse_extracted_page(title: str, url: str, text: str) -> Article:
    """Convert one page to an article, whose text is empty if the page is a redirect."""
    host = _WIKIPEDIA_HOST.search(url)
    site = _get_site(host[1] if host else "")
    text = _ANCHOR.sub(_format_wikilink, html.unescape(text))
    text = _REMOVED_TEMPLATE.sub(rf"\1{REMOVED_MARKER}", site.hidden_link_pattern.sub("", text))
    lines = [line for line in map(str.strip, text.splitlines()) if line]
    if lines and lines[0] in (title, html.unescape(title)):
        del lines[0]
    return build_article(html.unescape(title), list(_mark_headings(lines)), site)


@cache
def _get_site(lang: str) -> Site:
    return Site(lang)


def _mark_headings(lines: list[str]) -> Iterator[str]:
    """A probable heading starts a section but stays in the text, as it may be a short sentence."""
    html_heading = None
    for index, line in enumerate(lines):
        if match := _HTML_HEADING.fullmatch(line):
            html_heading = match[1].removesuffix(".")
            yield HEADING_MARKER + html_heading
        elif line.removesuffix(".") != html_heading and not _HTML_LIST_LINE.match(line):
            if (
                0 < index < len(lines) - 1
                and not html_heading
                and _PROBABLE_HEADING.fullmatch(line)
            ):
                yield HEADING_MARKER + line.removesuffix(".")
            yield line


def _format_wikilink(anchor: re.Match[str]) -> str:
    target, label = unquote(anchor[1]), anchor[2]
    is_external = "//" in target or not label.strip()
    return label if is_external else f"[[{target}|{label}]]{BOUNDARY_MARKER}"
