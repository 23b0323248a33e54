"""Merge the linker's mentions with the entities of upstream components, and with dates."""

from bisect import bisect_left
from collections.abc import Callable, Container, Sequence

from ..annotations.mentions import Mention
from .disambiguation import MentionSpan
from .ents import UpstreamEntity
from .inflection import PARTICLE
from .name_patterns import NamePatterns

# The labels that spaCy's trained pipelines give to numbers and times.
VALUE_LABELS = {
    *("CARDINAL", "DATE", "MONEY", "ORDINAL", "PERCENT", "QUANTITY", "TIME"),
    *("DT", "QT", "TI", "date", "time", "DATETIME", "NUMERIC_VALUE"),
}


def find_overlapping[Row: tuple](rows: Sequence[Row], start: int, end: int) -> Sequence[Row]:
    """Return the sorted (start, end, ...) rows that share a character with a span."""
    last = first = bisect_left(rows, (end,))
    while first and rows[first - 1][1] > start:
        first -= 1
    return rows[first:last]


def trim_entity(text: str, entity: UpstreamEntity, patterns: NamePatterns) -> UpstreamEntity:
    """Return an entity without its article, quotes and possessive."""
    match = patterns.entity_core.fullmatch(text, entity.start, entity.end)
    return entity._replace(start=match.start(1), end=match.end(1)) if match and match[1] else entity


def merge_upstream_spans(
    text: str,
    spans: Sequence[MentionSpan],
    upstream: Sequence[UpstreamEntity],
    is_known: Callable[[str], bool],
) -> list[MentionSpan]:
    """Replace detected spans by the upstream entities that overlap them.

    A known name stays if the upstream entity has no id and is only a part or a variant of it.
    """
    added: set[MentionSpan] = set()
    dropped: set[MentionSpan] = set()
    for start, end, label, entity in upstream:
        if text[start:end].isspace():  # an NER may label a line break
            continue
        overlapping = find_overlapping(spans, start, end)
        known = [span for span in overlapping if is_known(text[span[0] : span[1]])]
        if label in VALUE_LABELS and not entity:
            known = [span for span in known if span[0] < start or span[1] > end]
        elif entity or (start, end, "") in known or not _covers_span(text, known, start, end):
            known = []
            added.add((start, end, label))
        dropped.update(span for span in overlapping if span not in known)
    return sorted(added.union(spans) - dropped)


def match_upstream_entities(
    text: str, mentions: Sequence[Mention], upstream: Sequence[UpstreamEntity]
) -> list[Mention | None]:
    """Return for each upstream entity the best mention that lies mostly within it, or None."""
    matches = []
    for start, end, _, _ in upstream:
        ranked = []
        for mention in find_overlapping(mentions, start, end):
            overlap = min(mention.end, end) - max(mention.start, start)
            if 2 * overlap > mention.end - mention.start:
                ranked.append((mention.id == text[start:end], overlap, mention))
        matches.append(max(ranked)[2] if ranked else None)
    return matches


def apply_upstream_annotations(
    mentions: Sequence[Mention],
    matches: dict[Mention, UpstreamEntity],
    typed_spans: Container[tuple[int, int]],
) -> list[Mention]:
    """Return the mentions with the labels and ids of their upstream entities.

    An upstream id also passes to the coreferent mentions that are no longer than its own, so that
    "Curie" follows "Marie Curie". Links and dates keep their ids.

    Args:
        typed_spans: The spans of the links that keep their types.
    """
    sources: dict[str, UpstreamEntity] = {}
    for mention, entity in sorted(matches.items(), key=lambda item: item[0].start - item[0].end):
        if entity.id:
            sources.setdefault(mention.id, entity._replace(start=mention.start, end=mention.end))
    result = []
    for mention in mentions:
        match, source = matches.get(mention), sources.get(mention.id)
        if source and mention.origin not in ("link", "value"):
            if match and match.id:
                mention = mention._replace(id=match.id)
            elif mention.origin == "subject" or (
                mention.end - mention.start <= source.end - source.start
            ):
                mention = mention._replace(id=source.id)
        if match and mention[:2] not in typed_spans:
            mention = mention._replace(type=match.label)
        result.append(mention)
    return result


def merge_dates(
    mentions: Sequence[Mention], dates: Sequence[tuple[int, int, str]]
) -> list[Mention]:
    """Add each (start, end, value) date that is not part of a name, replacing names within it."""
    added = []
    replaced: set[Mention] = set()
    for start, end, value in dates:
        others = find_overlapping(mentions, start, end)
        if others:
            if any(other.start < start or other.end > end or other.id == value for other in others):
                continue
            replaced.update(other for other in others if other.origin != "link")
        added.append(Mention(start, end, value, "", "value"))
    if replaced:
        mentions = [mention for mention in mentions if mention not in replaced]
    return sorted([*mentions, *added])


def _covers_span(text: str, known: Sequence[MentionSpan], start: int, end: int) -> bool:
    """Return whether known names cover a span, except for a leading title or a final particle."""
    if not known:
        return False
    first, last = known[0], known[-1]
    covers_start = first[0] <= start or " " in text[first[0] : first[1]]
    return covers_start and (last[1] >= end or PARTICLE.fullmatch(text, last[1], end) is not None)
