"""One pass over the shards that collects the names of each entity, in database tables."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from marisa_trie import Trie

from ...database import Database
from ...ids import strip_local_index
from ...kb.store import KnowledgeBase
from ...linking.layout_analysis import extract_plain_text
from ...sources.article import Article
from ..shards import read_shard


@dataclass
class ShardNames:
    """The links, names and redirects of a shard, and its part of the two samples."""

    links: list[list[tuple[str, str]]] = field(default_factory=list)  # distinct, for each article
    names: list[tuple[str, str]] = field(default_factory=list)  # name and entity
    redirects: list[tuple[str, str]] = field(default_factory=list)  # source and target
    sample: list[Article] = field(default_factory=list)  # plain texts and their links
    tagger_sample: list[Article] = field(default_factory=list)  # fewer articles, but whole

    def add_article(self, article: Article) -> None:
        """Add the names of an article's subject, and its links."""
        if _is_global_id(article.id) and not article.has_record_id:
            self.names += [(name, article.id) for name in [article.id, *article.names]]
        links = ((article.text[start:end].strip(), id) for start, end, id, _ in article.links)
        self.links.append([link for link in dict.fromkeys(links) if _is_global_id(link[1])])


def collect_shard_names(
    path: Path,
    lang: str,
    sample_rate: float,
    tagger_sample_rate: float,
    skip: Callable[[Article], bool] | None,
) -> ShardNames:
    """Collect the names in a shard.

    Args:
        sample_rate: The fraction of the articles that join the sample, chosen by a text hash.
        tagger_sample_rate: The same for the tagger's sample.
        skip: Returns true for an article that must be ignored.
    """
    shard, no_aliases = ShardNames(), Trie()
    for article in read_shard(path):
        if article.redirect:
            shard.redirects.append((article.id, article.redirect))
        elif not (skip and skip(article)):
            shard.add_article(article)
            text_hash = zlib.crc32(article.text[:200].encode(errors="replace")) / 2**32
            if text_hash < tagger_sample_rate:
                shard.tagger_sample.append(article)
            if text_hash < sample_rate:
                plain = extract_plain_text(article.text, lang, no_aliases, lambda word: 0)
                links = [link for link in article.links if _is_global_id(link.id)]
                shard.sample.append(Article(plain.text, links=plain.map_spans_from_source(links)))
    return shard


def store_names(
    database: Database, shards: Iterable[ShardNames], kb: KnowledgeBase
) -> tuple[list[Article], list[Article]]:
    """Create the tables `links`, `names` and `redirects`, and return the two samples."""
    database.execute("""
        CREATE TABLE links (article BIGINT, position INTEGER, name TEXT, entity TEXT);
        CREATE TABLE names (name TEXT, entity TEXT);
        CREATE TABLE redirects (id TEXT, target TEXT);
    """)
    sample, tagger_sample, article_count = [], [], 0
    for shard in shards:
        database.insert_rows("links", _number_links(shard.links, article_count))
        database.insert_rows("names", shard.names)
        database.insert_rows("redirects", shard.redirects)
        sample += shard.sample
        tagger_sample += shard.tagger_sample
        article_count += len(shard.links)
    database.insert_rows("names", (row for row in kb.iter_names() if _is_global_id(row[1])))
    database.insert_rows("redirects", kb.iter_redirects())
    return sample, tagger_sample


def _number_links(
    articles: list[list[tuple[str, str]]], first_index: int
) -> Iterator[tuple[int, int, str, str]]:
    for article_index, links in enumerate(articles, first_index):
        for position, (anchor, entity) in enumerate(links):
            yield article_index, position, anchor, entity


def _is_global_id(entity: str) -> bool:
    """Return whether an id refers to the same entity outside its document."""
    return bool(entity) and strip_local_index(entity) == entity
