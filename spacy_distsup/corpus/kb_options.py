"""The options that select a KB's facts from KB files and from the sources."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..kb.build import build_kb
from ..kb.store import KnowledgeBase
from ..kb.summary import BuildSummary
from .infoboxes import InfoboxChoice, choose_infoboxes
from .shards import Shards


@dataclass
class KbOptions:
    """What to build a KB from.

    Attributes:
        files: KB files, or directories of saved KBs such as a prepared corpus's `test_kb`. If
            they have no facts, the facts are those of the sources.
        infoboxes: Templates to treat as infoboxes.
        not_infoboxes: Templates to take no facts from.
        keep, drop, rename, encoding: See `build_kb`.
        include_source_facts: Use the facts of the sources even if `files` have facts.
    """

    files: Sequence[Path] = ()
    infoboxes: Sequence[str] = ()
    not_infoboxes: Sequence[str] = ()
    keep: Sequence[str] = ()
    drop: Sequence[str] = ()
    rename: Mapping[str, str] = field(default_factory=dict)
    include_source_facts: bool = False
    encoding: str = "utf-8"

    def choose_infoboxes(self, shards: Shards) -> InfoboxChoice:
        """Decide which templates in `shards` are infoboxes."""
        return choose_infoboxes(shards.template_usage, self.infoboxes, self.not_infoboxes)

    def build_kb(
        self, shards: Shards, lang: str, *, require_facts: bool = True
    ) -> tuple[KnowledgeBase, BuildSummary]:
        """Call `build_kb` with these options, and the facts and redirects in `shards`."""
        source_facts = self._iter_source_facts(shards)
        return build_kb(
            self.files,
            facts=source_facts if self.include_source_facts else (),
            fallback_facts=source_facts,
            redirects=_iter_redirects(shards) if shards.redirect_count else (),
            lang=lang,
            encoding=self.encoding,
            keep=self.keep,
            drop=self.drop,
            rename=self.rename,
            require_facts=require_facts,
        )

    def _iter_source_facts(self, shards: Shards) -> Iterator[tuple[str, str, str, bool]]:
        infoboxes = self.choose_infoboxes(shards)
        for article in shards.read_articles():
            for fact in article.facts:
                if fact.template in infoboxes and (head := fact.head or article.id):
                    yield head, fact.relation, fact.tail, fact.literal


def _iter_redirects(shards: Shards) -> Iterator[tuple[str, str]]:
    return ((page.id, page.redirect) for page in shards.read_articles() if page.redirect)
