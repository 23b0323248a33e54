"""The summary that commands print after reading their sources."""

from collections.abc import Iterator, Sequence

from .infoboxes import InfoboxChoice
from .shards import Shards

MAX_DISPLAYED_NAMES = 8
EXCERPT_LENGTH = 160


def format_reading_summary(shards: Shards, choice: InfoboxChoice) -> Iterator[str]:
    """Yield lines with the counts of what was read and skipped, and the infoboxes used."""
    excluded_count = sum(shards.template_usage.fact_counts[name] for name in choice.excluded)
    yield (
        f"Read {_format_count(shards.article_count, 'article')} and "
        f"{_format_count(shards.redirect_count, 'redirect')}, "
        f"with {_format_count(shards.link_count, 'link')} and "
        f"{_format_count(shards.fact_count - excluded_count, 'fact')}."
    )
    if shards.skipped_count:
        yield f"Skipped {shards.skipped_count:,} that could not be read:"
        yield from (f"  {reason}" for reason in shards.skip_reasons)
    if shards.metadata_files:
        names = _format_names(list(map(str, shards.metadata_files)))
        yield f"Ignored as metadata (name a file as a source to read it): {names}"
    if choice.included:
        yield f"Infoboxes (--not-infobox excludes one): {_format_templates(choice.included)}"
    if choice.excluded:
        yield f"Excluded templates (--infobox includes one): {_format_templates(choice.excluded)}"
    if choice.unknown_names:
        yield f"No facts come from a template named {' or '.join(map(repr, choice.unknown_names))}."


def format_excerpt(text: str, center_offset: int = 0) -> str:
    """Return up to `EXCERPT_LENGTH` characters around `center_offset`, on one line."""
    # `textwrap.shorten` needs spaces between words, which Chinese and Japanese lack.
    start = max(min(center_offset - EXCERPT_LENGTH // 2, len(text) - EXCERPT_LENGTH), 0)
    end = start + EXCERPT_LENGTH
    return "…" * (start > 0) + " ".join(text[start:end].split()) + "…" * (end < len(text))


def _format_count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _format_templates(page_counts: dict[str, int]) -> str:
    return _format_names([f"{name} ({count:,})" for name, count in page_counts.items()])


def _format_names(names: Sequence[str]) -> str:
    displayed = ", ".join(names[:MAX_DISPLAYED_NAMES])
    omitted_count = len(names) - MAX_DISPLAYED_NAMES
    return f"{displayed} and {omitted_count:,} more" if omitted_count > 0 else displayed
