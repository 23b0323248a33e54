"""Write a KB as a table that `build_kb` reads back."""

import csv
from collections import defaultdict
from pathlib import Path

import smart_open

from ..errors import DistsupError
from ..files import get_format_suffix
from .readers.cells import escape_cell
from .store import KnowledgeBase

_DELIMITERS = {".csv": ",", ".tsv": "\t"}


def get_table_delimiter(path: Path) -> str:
    """Return the delimiter for the suffix of `path`, or raise `DistsupError`."""
    if (suffix := get_format_suffix(path)) not in _DELIMITERS:
        raise DistsupError(f"Cannot write {path}: the suffix must be .csv or .tsv, not {suffix!r}.")
    return _DELIMITERS[suffix]


def write_kb_table(kb: KnowledgeBase, path: Path) -> None:
    """Write the sorted facts, then the aliases and types, in UTF-8.

    IRIs, redirects and axioms are not written.
    """
    aliases: dict[str, list[str]] = defaultdict(list)
    for name, id in kb.iter_names():
        aliases[id].append(name)
    entities_with_facts = {id for head, _, tail in kb for id in (head, tail)}
    # Without the byte order mark, Excel does not read UTF-8.
    with smart_open.open(path, "w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter=get_table_delimiter(path), quoting=csv.QUOTE_ALL)
        writer.writerow(["head", "relation", "tail", "head_aliases", "head_type"])
        writer.writerows([*map(escape_cell, fact), "", ""] for fact in sorted(kb))
        for id, names in sorted(aliases.items()):
            type_name = kb.get_type(id)
            if id in entities_with_facts or type_name or len(names) > 1:
                names.remove(id)
            if names or type_name:
                writer.writerows(
                    [escape_cell(id), "", "", cell, escape_cell(type_name)]
                    for cell in _join_names(sorted(names))
                )


def _join_names(names: list[str]) -> list[str]:
    """Return the alias cells of one entity. A name that needs escaping has its own cell."""
    plain_cell = "|".join(name for name in names if escape_cell(name) == name)
    escaped_cells = [escape_cell(name) for name in names if escape_cell(name) != name]
    return [plain_cell, *escaped_cells] if plain_cell or not escaped_cells else escaped_cells
