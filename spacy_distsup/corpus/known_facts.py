"""Lookup of known facts: those of a KB, and those in an article's source."""

from collections import defaultdict
from collections.abc import Callable, Collection

from ..annotations.gold import Triple
from ..dates import ISO_DATE, are_compatible_dates
from ..kb.store import KnowledgeBase
from ..sources.article import Article


def find_matching_tails(tail: str, candidates: Collection[str]) -> list[str]:
    """Return `[tail]` if it is in `candidates`, or else the candidates that are compatible dates.

    Two dates are compatible if one contains the other, such as 1867 and 1867-11-07.
    """
    if tail in candidates:
        return [tail]
    if not ISO_DATE.fullmatch(tail):
        return []
    return sorted(
        date for date in candidates if are_compatible_dates(tail, date) and ISO_DATE.fullmatch(date)
    )


def get_source_facts(
    article: Article, kb: KnowledgeBase, not_infoboxes: Collection[str] = ()
) -> list[Triple]:
    """Return the article's facts with the KB's IDs and relation names.

    Facts from the templates in `not_infoboxes` are excluded.
    """
    return [
        Triple(
            kb.resolve(fact.head or article.id),
            kb.resolve_relation(fact.relation),
            fact.tail if fact.literal else kb.resolve(fact.tail),
        )
        for fact in article.facts
        if fact.template not in not_infoboxes
    ]


class KnownFactIndex:
    """A view of a KB with a model's relation names. It caches the facts of the last head queried.

    Args:
        kb: The facts.
        resolve_relation: Maps each relation name of `kb` to the model's name for it.
    """

    def __init__(self, kb: KnowledgeBase, resolve_relation: Callable[[str], str] = str) -> None:
        self.kb = kb
        self._relations = list(map(resolve_relation, kb.relations))
        self._head: str | None = None
        self._tails: dict[str, set[str]] = {}

    def get_tails(self, head: str) -> dict[str, set[str]]:
        """Return the tails of `head` by relation."""
        if head != self._head:
            _, relations, tails = self.kb.find_outgoing_facts(self.kb.get_indices([head]))
            self._head, self._tails = head, defaultdict(set)
            for relation, tail in zip(relations.tolist(), tails.tolist(), strict=True):
                self._tails[self._relations[relation]].add(self.kb.get_id(tail))
        return self._tails

    def contains_fact(self, head: str, relation: str, tail: str) -> bool:
        """Return whether the KB has the fact, allowing for redirects and compatible dates."""
        tails = self.get_tails(head).get(relation)
        return bool(tails and (find_matching_tails(tail, tails) or self.kb.resolve(tail) in tails))
