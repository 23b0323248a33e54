"""Selection of the templates that count as infoboxes, from their usage in a whole corpus."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from ..sources.article import Article
from ..sources.mediawiki.templates import normalize_template_name

MIN_PAGES_FOR_PROSE_RATE = 10
MIN_PROSE_LINK_RATE = 0.02
MAX_LINKS_PER_PARAMETER = 20


@dataclass
class TemplateUsage:
    """Counts by template name, which can be summed over shards.

    Attributes:
        page_counts: Pages that have a fact from the template.
        fact_counts: Facts.
        link_counts: Facts whose tail is a link, not a literal.
        parameter_counts: Parameters that hold those links, summed over pages.
        prose_link_counts: Those links whose target the page's prose links too.
    """

    page_counts: Counter[str] = field(default_factory=Counter)
    fact_counts: Counter[str] = field(default_factory=Counter)
    link_counts: Counter[str] = field(default_factory=Counter)
    parameter_counts: Counter[str] = field(default_factory=Counter)
    prose_link_counts: Counter[str] = field(default_factory=Counter)

    def add_article(self, article: Article) -> None:
        """Count the facts that `article` has from templates."""
        facts = [fact for fact in article.facts if fact.template]
        if not facts:
            return
        links = [fact for fact in facts if not fact.literal]
        prose_targets = {link.id for link in article.links}
        parameters = dict.fromkeys((fact.template, fact.relation) for fact in links)
        self.page_counts.update(list(dict.fromkeys(fact.template for fact in facts)))
        self.fact_counts.update(fact.template for fact in facts)
        self.link_counts.update(fact.template for fact in links)
        self.parameter_counts.update(template for template, _ in parameters)
        self.prose_link_counts.update(fact.template for fact in links if fact.tail in prose_targets)

    def add_counts(self, counts: dict[str, dict[str, int]]) -> None:
        """Add the `vars()` of another instance."""
        for name, counter in vars(self).items():
            counter.update(counts[name])


@dataclass
class InfoboxChoice:
    """The templates whose facts are used, and those whose facts are not.

    Attributes:
        included: Page counts by template name, in descending order.
        excluded: Likewise.
        unknown_names: Names that the user gave and that no fact has.
    """

    included: dict[str, int]
    excluded: dict[str, int]
    unknown_names: list[str]

    def __contains__(self, template: str) -> bool:
        """Return whether a fact from `template` is used. One without a template always is."""
        return template not in self.excluded


def choose_infoboxes(
    usage: TemplateUsage, include: Iterable[str] = (), exclude: Iterable[str] = ()
) -> InfoboxChoice:
    """Classify each template by its usage, unless `include` or `exclude` names it."""
    overrides = {normalize_template_name(name): True for name in include}
    overrides |= {normalize_template_name(name): False for name in exclude}
    used_names = set(map(normalize_template_name, usage.page_counts))
    choice = InfoboxChoice({}, {}, [name for name in overrides if name not in used_names])
    for template, count in sorted(usage.page_counts.items(), key=lambda item: (-item[1], item[0])):
        is_infobox = overrides.get(normalize_template_name(template), _is_infobox(usage, template))
        (choice.included if is_infobox else choice.excluded)[template] = count
    return choice


def _is_infobox(usage: TemplateUsage, template: str) -> bool:
    """An infobox has short values, some of which the prose repeats. A navbox has neither."""
    link_count = usage.link_counts[template]
    if link_count > MAX_LINKS_PER_PARAMETER * usage.parameter_counts[template]:
        return False
    if usage.page_counts[template] < MIN_PAGES_FOR_PROSE_RATE:
        return True
    return usage.prose_link_counts[template] >= MIN_PROSE_LINK_RATE * link_count
