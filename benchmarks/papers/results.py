"""Result tables, saved as Markdown and as JSON."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from spacy_distsup.files import write_atomically

type Row = dict[str, Any]

GENSIM_MISSING: Row = {"Note": "Omitted: requires gensim, which is available only for Python 3.13"}


@dataclass
class Results:
    """The tables of one comparison by title, and the text of any other files by suffix."""

    tables: dict[str, list[Row]]
    extra_files: dict[str, str] = field(default_factory=dict)

    def to_markdown(self) -> str:
        """Return all tables, each under its title."""
        return "\n".join(
            f"### {title}\n\n{_format_table(rows)}" for title, rows in self.tables.items()
        )

    def save(self, stem: Path) -> None:
        """Write one file per suffix, with the path `stem` plus that suffix."""
        json_text = json.dumps(self.tables, ensure_ascii=False, indent=1)
        texts = {".md": self.to_markdown(), ".json": json_text, **self.extra_files}
        for suffix, text in texts.items():
            with write_atomically(stem.with_name(stem.name + suffix)) as temporary_path:
                temporary_path.write_text(text, "utf-8")


def get_prf_columns(scores: Mapping[str, float]) -> Row:
    """Return the precision, recall and F1 of `scores` under their column titles."""
    return {"Precision": scores["precision"], "Recall": scores["recall"], "F1": scores["f1"]}


def _format_table(rows: list[Row]) -> str:
    columns = list(dict.fromkeys(name for row in rows for name in row))
    lines = [columns, ["---"] * len(columns)]
    lines += [[_format_cell(row.get(name)) for name in columns] for row in rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _format_cell(value: float | int | str | None) -> str:
    if isinstance(value, float):
        return "< 0.001" if 0 < value < 0.001 else f"{value:.3f}"
    if isinstance(value, int):
        return f"{value:,}"
    return "" if value is None else value.replace("|", r"\|")
