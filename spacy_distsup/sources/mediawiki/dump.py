"""MediaWiki's XML export format.

Only single elements reach the XML parser, never a DOCTYPE, so no entity can be declared.
"""

import re
from collections.abc import Collection, Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring

from ...errors import DistsupError
from ..article import Article, Revision
from ..malformed import Malformed
from .site import Site
from .wikitext import parse_page

PAGE_END = b"</page>"

_FILE_AND_CATEGORY_KEYS = ("6", "14")
_PAGE_START = re.compile(rb"<page[\s>]")
_REDIRECT = re.compile(r"\s*#\s?(\w+)\s?:?\s?\[\[([^\[\]|\n]+)(?:\|[^\[\]\n]*)?\]\]")
_CATEGORY_OR_TEMPLATE = re.compile(r"\[\[[^\[\]:]*:[^\[\]]*\]\]|\{\{[^{}]*\}\}|<!--[^<>]*-->")


def parse_site(data: bytes) -> Site:
    """Return the settings in the header of a dump that starts with `data`."""
    header = _PAGE_START.split(data, maxsplit=1)[0]
    lang_match = re.search(rb"""xml:lang=["']([\w-]+)""", header)
    lang = lang_match[1].decode() if lang_match else ""
    start, end = header.find(b"<siteinfo"), header.rfind(b"</siteinfo>")
    if not 0 <= start < end:
        return Site(lang)
    try:
        info = fromstring(header[start:end] + b"</siteinfo>")
    except ParseError as error:
        raise DistsupError(f"its <siteinfo> is not valid XML ({error})") from error
    keys = {node.text.lower(): node.get("key") for node in info.iter("namespace") if node.text}
    hidden = tuple(name for name, key in keys.items() if key in _FILE_AND_CATEGORY_KEYS)
    other = tuple(name for name in keys if name not in hidden)
    main_namespace = info.find(".//namespace[@key='0'][@case]")  # overrides the wiki's <case>
    case = info.findtext("case") if main_namespace is None else main_namespace.get("case")
    return Site(lang, case != "case-sensitive", hidden, other)


def parse_pages(
    data: bytes, site: Site, infoboxes: Collection[str]
) -> Iterator[Article | Malformed | None]:
    """Yield one item per <page> in `data`, which is None if the page is empty or no article."""
    starts = [match.start() for match in _PAGE_START.finditer(data)]
    line, cursor = 0, 0
    for start, end in zip(starts, [*starts[1:], len(data)], strict=False):
        title = ""
        try:
            page = fromstring(data[start:end].rpartition(PAGE_END)[0] + PAGE_END)
            title = " ".join(page.findtext("title", "").replace("_", " ").split())
            yield _parse_page_element(page, title, site, infoboxes)
        except (ParseError, DistsupError) as error:
            line, cursor = line + data.count(b"\n", cursor, start), start
            reason = str(error).partition(": line ")[0]
            yield Malformed(line, f"{title!r}: {reason}" if title else f"invalid page: {reason}")


def _parse_page_element(
    page: Element, title: str, site: Site, infoboxes: Collection[str]
) -> Article | None:
    if not title:
        raise DistsupError("it has no title")
    namespace = page.findtext("ns")
    if namespace.strip() != "0" if namespace else site.has_namespace(title):
        return None
    revisions = sorted(page.findall("revision"), key=lambda node: node.findtext("timestamp", ""))
    latest = revisions[-1] if revisions else Element("revision")
    wikitext = latest.findtext("text", "")
    if (target := _find_redirect_target(page, wikitext)) is not None:
        article = Article(id=title, redirect=site.resolve_title(target))
    elif wikitext and latest.findtext("model", "wikitext") == "wikitext":
        article = parse_page(title, wikitext, site, infoboxes)
    else:
        return None
    if timestamp := latest.findtext("timestamp"):
        article.revision = Revision(f"{site.lang} {page.findtext('id')} {title}", timestamp)
    return article if article.text or article.facts or article.redirect else None


def _find_redirect_target(page: Element, wikitext: str) -> str | None:
    """Return None if the page is no redirect, and "" if its target is unknown."""
    element = page.find("redirect")
    if element is not None and element.get("title"):
        return element.get("title")
    # Old exports name no target, and each language has its own keyword. So any keyword is
    # accepted on a page that has no other text.
    if match := _REDIRECT.match(wikitext):
        has_text = any(map(str.isalnum, _CATEGORY_OR_TEMPLATE.sub("", wikitext[match.end() :])))
        if element is not None or match[1].lower() == "redirect" or not has_text:
            return match[2]
    return None if element is None else ""
