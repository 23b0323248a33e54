"""Converting articles to linked Docs, and saving them for `spacy train`."""

import gc
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import count
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, DocBin, Token

from ...annotations.examples import MAX_LEXEMES
from ...annotations.hashing import combine_hashes
from ...annotations.index import batch_by_token_count
from ...annotations.languages import create_blank_pipeline
from ...annotations.metadata import make_doc
from ...cache import get_or_create_cached_path
from ...sources.article import Article
from ...training.labeling import DistantLabeler
from ..base_pipeline import load_base_pipeline
from ..shards import read_shard
from .coverage import CoverageStatistics

# All the token attributes that training reads.
SAVED_ATTRIBUTES: list[Any] = ["ORTH", "SENT_START", "ENT_IOB", "ENT_TYPE", "ENT_KB_ID", "ENT_ID"]


@dataclass(frozen=True)
class ShardLinker:
    """Links articles in any worker process. Its `repr` is part of the cache key of the results.

    Attributes:
        resource_directory: The cache entry with the alias index, the KB and the labeler's settings.
        lang: The language code.
        base: The name or path of the base pipeline.
        base_fingerprint: Changes when a file of the base pipeline does.
    """

    resource_directory: Path
    lang: str
    base: str | None
    base_fingerprint: str = ""

    def link_articles(self, articles: Iterable[Article]) -> Iterator[Doc]:
        """Yield a linked Doc for each article."""
        if len(_load_pipeline(self).vocab) > MAX_LEXEMES:
            self.unload_pipeline()
        nlp = _load_pipeline(self)
        return nlp.pipe((make_doc(nlp, article) for article in articles), batch_size=16)

    def link_shard(self, task: tuple[Path, list[int]]) -> tuple[Path, CoverageStatistics]:
        """Link the articles at some line indices of a shard, or reuse the cached result.

        Returns:
            The path of a DocBin, and its statistics.
        """
        shard, line_indices = task
        directory = get_or_create_cached_path(
            self.resource_directory.parent,
            [self, shard.name, line_indices],
            partial(self._write_linked_shard, shard, set(line_indices)),
        )
        statistics = json.loads((directory / "coverage.json").read_bytes())
        return directory / "docs.spacy", CoverageStatistics.from_json(statistics)

    def unload_pipeline(self) -> None:
        """Free this process's pipeline, whose vocabulary holds every token that it has read."""
        _load_pipeline.cache_clear()
        gc.collect()  # the pipeline has reference cycles

    def _write_linked_shard(self, shard: Path, line_indices: set[int], directory: Path) -> None:
        articles = (
            article for index, article in enumerate(read_shard(shard)) if index in line_indices
        )
        docs = list(self.link_articles(articles))
        labeler, coverage = DistantLabeler.open(self.resource_directory), CoverageStatistics()
        for batch in batch_by_token_count(docs):
            coverage.add_docs(batch, labeler)
        save_docs(docs, directory / "docs.spacy")
        (directory / "coverage.json").write_text(json.dumps(vars(coverage), default=sorted))


def save_docs(docs: Iterable[Doc], path: Path) -> None:
    """Write `docs`, with their user data, as a DocBin."""
    path.parent.mkdir(exist_ok=True)
    seen_keys: set[int] = set()
    views: Any = (_NewTokensView(doc, seen_keys) for doc in docs)
    DocBin(SAVED_ATTRIBUTES, store_user_data=True, docs=views).to_disk(path)


@dataclass
class _NewTokensView:
    """A Doc whose iteration skips tokens that are equal to earlier ones.

    `DocBin.add` iterates only to collect strings, which would take most of its time.
    """

    doc: Doc
    seen_keys: set[int]

    def __getattr__(self, name: str) -> Any:
        return getattr(self.doc, name)

    def __iter__(self) -> Iterator[Token]:
        keys = combine_hashes(*self.doc.to_array(SAVED_ATTRIBUTES).T).tolist()
        indices = dict(zip(keys, count()))
        new_keys = indices.keys() - self.seen_keys
        self.seen_keys |= new_keys
        return (self.doc[indices[key]] for key in new_keys)


@lru_cache(1)
def _load_pipeline(linker: ShardLinker) -> Language:
    nlp = load_base_pipeline(linker.base) if linker.base else create_blank_pipeline(linker.lang)
    nlp.add_pipe("distsup_linker").initialize(path=linker.resource_directory / "names")  # type: ignore[attr-defined]
    return nlp
