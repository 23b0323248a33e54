"""Statistics on what a KB build read, merged and skipped."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from .records import Note

MAX_DISPLAYED_ITEMS = 5


@dataclass
class FileSummary:
    """The counts and notes for one KB file."""

    path: Path
    fact_count: int = 0
    malformed_count: int = 0
    note_counts: Counter[str] = field(default_factory=Counter)
    first_examples: dict[str, str] = field(default_factory=dict)

    def add_note(self, note: Note) -> None:
        """Count `note`, and keep the first example for its message."""
        self.note_counts[note.message] += 1
        self.first_examples.setdefault(note.message, note.example)

    def format_notes(self) -> list[str]:
        """Return one line for each distinct message."""
        return [
            f"{self.path}: {message}: {self.note_counts[message]:,}, first at {example}"
            if example
            else f"{self.path}: {message}"
            for message, example in self.first_examples.items()
        ]


@dataclass
class BuildSummary:
    """The counts for a whole KB. `str(summary)` formats them for the user."""

    files: list[FileSummary] = field(default_factory=list)
    fact_count: int = 0
    entity_count: int = 0
    relation_count: int = 0
    axiom_count: int = 0
    duplicate_count: int = 0
    self_loop_count: int = 0
    non_date_count: int = 0  # entity tails in relations whose tails are mostly dates
    merged_relations: dict[str, list[str]] = field(default_factory=dict)  # the other spellings
    qualified_ids: list[str] = field(default_factory=list)  # of IRIs with equal local names

    @property
    def malformed_count(self) -> int:
        """The number of malformed records in all files."""
        return sum(file.malformed_count for file in self.files)

    def format_notes(self) -> list[str]:
        """Return the notes on all files."""
        return [line for file in self.files for line in file.format_notes()]

    def __str__(self) -> str:
        counts = {
            "Axioms": self.axiom_count,
            "Duplicates skipped": self.duplicate_count,
            "Self-loops skipped": self.self_loop_count,
            "Tails in date relations that are not dates": self.non_date_count,
        }
        merged = [f"{name} ({', '.join(others)})" for name, others in self.merged_relations.items()]
        lists = {"Merged relations": merged, "IRIs with the same local name": self.qualified_ids}
        lines = [
            f"KB: {self.fact_count:,} facts, {self.entity_count:,} entities, "
            f"{self.relation_count:,} relations",
            *(f"{label}: {count:,}" for label, count in counts.items() if count),
            *(f"{label}: {_format_list(items)}" for label, items in lists.items() if items),
            *self.format_notes(),
        ]
        return "\n".join(lines)


def _format_list(items: list[str]) -> str:
    text, omitted_count = ", ".join(items[:MAX_DISPLAYED_ITEMS]), len(items) - MAX_DISPLAYED_ITEMS
    return f"{text} and {omitted_count:,} more" if omitted_count > 0 else text
