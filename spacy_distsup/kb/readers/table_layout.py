"""Determine what each column of a KB table holds.

A long table has one fact in each row. A wide table has one entity in each row and one column for
each relation; with no such column it is a vocabulary.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise

from ...dates import ISO_DATE
from ...errors import DistsupError
from ...tables import Row, Table, normalize_column_name
from .cells import MISSING_VALUES

ROLES = ("head", "relation", "tail")
# Earlier synonyms take precedence: beside "subject", a "source" column is provenance.
_SYNONYMS = {
    "head": "head subject subj source from entity1 e1 arg1 h s headentity headid",
    "relation": "relation predicate pred property relationship rel relationtype attribute r p "
    "label type",
    "tail": "tail object obj target to entity2 e2 arg2 t o tailentity tailid value",
}
_ROLE_NAMES = {role: names.split() for role, names in _SYNONYMS.items()}
_RELATION_NAMES = {"relation", "predicate", "relationship"}
# The column names of a wide table that are not relations.
_ENTITY_NAMES = {"head", "subject", "entity", "id", "name", "term", "concept", "label"}
_ATTRIBUTES = {
    **dict.fromkeys(["name", "preflabel", "altlabel", "synonym", "synonyms"], "alias"),
    **dict.fromkeys(["alias", "aliases", "headalias", "headaliases"], "alias"),
    **dict.fromkeys(["type", "headtype"], "type"),
}
# Beside "Band" or "President", these are relations.
_ID_ATTRIBUTES = dict.fromkeys(["label", "term"], "alias")
_ID_COLUMN_PATTERN = re.compile(r"(?:[ _](?i:id)|[a-z]I[Dd])$")
_IGNORED_NAMES = {"", "description", "definition", "comment", "comments", "note", "notes", "url"}
_IGNORED_NAMES |= {"remark", "remarks"}

_MIN_AMBIGUOUS_ROWS = 3  # fewer facts often differ in both head and relation
_MIN_DISTINCT_HEAD_FRACTION = 0.75  # of the rows of a wide table
_IDENTIFIER_PATTERN = re.compile(r"[a-z]+[_A-Z]\w*|[A-Z]+_[A-Z_]+|P\d+")
_HEADER_HINT = (
    "Add a header row: head, relation, tail for one fact in each row; or head and the relation "
    "names for one column for each relation."
)


@dataclass
class TableLayout:
    """The column indices of a table.

    Attributes:
        width: The number of columns.
        roles: The column of "head" and, in a long table, those of "relation" and "tail".
        relation_columns: In a wide table, the relation name of each column that has tails.
        attribute_columns: (entity column, "type" or "alias", value column) tuples.
        note: How the table was read, if that was inferred from its cells.
    """

    width: int
    roles: dict[str, int]
    relation_columns: dict[int, str] = field(default_factory=dict)
    attribute_columns: list[tuple[int, str, int]] = field(default_factory=list)
    note: str = ""


class _Style(Enum):
    """The spelling of a cell. A header cell tends to differ in style from the cells below it."""

    NUMBER = auto()
    LOWER_CASE = auto()  # and identifiers, such as BORN_IN
    SENTENCE_CASE = auto()
    TITLE_CASE = auto()
    CASELESS = auto()


def is_long_header(cells: list[str]) -> bool:
    """Return whether `cells` name a head, a relation and a tail column."""
    names = set(map(normalize_column_name, cells))
    return all(names.intersection(synonyms) for synonyms in _ROLE_NAMES.values())


def find_layout(table: Table) -> TableLayout:
    """Return the layout of `table`, and set `table.header` if it has one that was not found.

    Raises:
        DistsupError: If the layout is ambiguous.
    """
    if table.header:
        return _parse_long_header(table.header[1])
    width = Counter(_get_filled(cells)[-1] + 1 for _, cells in table.sample).most_common(1)[0][0]
    start = next(i for i, (_, cells) in enumerate(table.sample) if any(cells[width - 1 :]))
    rows = table.sample[start:]  # without a title
    line, first_row = rows[0]
    location = table.describe_row(line)
    columns = sorted({*_get_filled(first_row), min(_get_filled(cells)[0] for _, cells in rows)})
    grid = [[cells[i] if i < len(cells) else "" for i in columns] for _, cells in rows]
    names = list(map(normalize_column_name, grid[0]))

    if len(names) == 3 and (
        names[1] in _RELATION_NAMES
        or (names[0] in _ROLE_NAMES["head"] and names[2] in ("tail", "object"))
    ):
        table.header = rows[0]
        return TableLayout(columns[-1] + 1, dict(zip(ROLES, columns, strict=True)))
    if {*_RELATION_NAMES, "tail", "object"}.intersection(names):
        raise DistsupError(
            f"{location} is a header that lacks head, relation or tail: {grid[0]}. {_HEADER_HINT}"
        )
    # In the second of three columns, "type" or "alias" may be the relation of a fact.
    has_attribute_column = _ATTRIBUTES.keys() & set(names[2:] or names[1:])
    if _is_entity_column(grid[0][0]) or has_attribute_column or _has_wide_header(grid, location):
        table.header = rows[0]
        return _parse_wide_header(rows, columns)
    _validate_headerless_facts(grid, location)
    note = f"no header, so read as head | relation | tail: {' | '.join(grid[0])}"
    return TableLayout(columns[-1] + 1, dict(zip(ROLES, columns, strict=True)), note=note)


def _parse_long_header(header: list[str]) -> TableLayout:
    names = list(map(normalize_column_name, header))
    roles = {}
    for role, synonyms in _ROLE_NAMES.items():
        name = next(name for name in synonyms if name in names)
        roles[role] = names.index(name)
        if names.count(name) > 1:
            raise DistsupError(f"two columns are named {header[roles[role]]!r}. Rename one.")
    layout = TableLayout(len(header), roles)
    for role, prefixes in (("head", [*_ROLE_NAMES["head"], ""]), ("tail", _ROLE_NAMES["tail"])):
        for attribute, suffixes in (("type", ["type"]), ("alias", ["alias", "aliases"])):
            indices = [names.index(p + s) for p in prefixes for s in suffixes if p + s in names]
            if indices and indices[0] != roles["relation"]:
                layout.attribute_columns.append((roles[role], attribute, indices[0]))
    return layout


def _parse_wide_header(rows: list[Row], columns: list[int]) -> TableLayout:
    header = rows[0][1]
    head, *other_columns = columns
    layout = TableLayout(len(header), {"head": head})
    attributes = _ATTRIBUTES | _ID_ATTRIBUTES if _is_entity_column(header[head]) else _ATTRIBUTES
    for index in other_columns:
        name = normalize_column_name(header[index])
        if name in attributes:
            layout.attribute_columns.append((head, attributes[name], index))
        elif name not in _IGNORED_NAMES:
            layout.relation_columns[index] = " ".join(header[index].split())
    if layout.relation_columns:
        heads = tuple(cells[head] for _, cells in rows[1:] if head < len(cells))
        if len(other_columns) > 1 and _is_row_index(heads):
            return _parse_wide_header(rows, other_columns)
        if 2 * _count_iso_days(heads) > len(heads):
            raise DistsupError(
                f"the first column, {header[head]!r}, holds dates, which can only be tails. "
                "Put the column of entities first."
            )
        relations = ", ".join(map(repr, layout.relation_columns.values()))
        layout.note = f"read with the heads in column {head + 1} and the relations {relations}"
    return layout


def _is_entity_column(name: str) -> bool:
    return (
        not name
        or normalize_column_name(name) in _ENTITY_NAMES
        or bool(_ID_COLUMN_PATTERN.search(name))
    )


def _has_wide_header(grid: list[list[str]], location: str) -> bool:
    """Return whether the first row names relation columns. Raise an error if that is ambiguous."""
    grid = list(map(list, dict.fromkeys(map(tuple, grid))))  # without duplicate rows
    first_row, *body = grid
    styles = list(map(_get_style, first_row))
    # Column names are not numbers, and do not recur as values.
    values = {cell for cells in body for cell in cells}
    if not body or len(first_row) < 2 or _Style.NUMBER in styles or values.intersection(first_row):
        return False
    body_styles = list(map(_get_column_style, zip(*body, strict=True)))
    differs = [style != other for style, other in zip(styles, body_styles, strict=True)]
    if len(first_row) == 2:
        return any(differs)
    has_header_style = differs[1] or (differs[0] and differs[2])
    has_relation_style = body_styles[1] in (_Style.LOWER_CASE, _Style.SENTENCE_CASE)
    has_identifiers = 2 * sum(bool(_IDENTIFIER_PATTERN.fullmatch(c[1])) for c in body) > len(body)
    has_distinct_heads = len({cells[0] for cells in grid}) > _MIN_DISTINCT_HEAD_FRACTION * len(grid)
    has_names = body_styles[1] is _Style.TITLE_CASE
    if not has_header_style and (
        has_identifiers
        or not has_distinct_heads
        or (has_relation_style and body_styles[1] != body_styles[0])
        or (len(grid) < _MIN_AMBIGUOUS_ROWS and len(first_row) == 3 and not has_names)
    ):
        return False
    *modifiers, noun = first_row[0].lower().split()
    has_class_name = not modifiers or noun in _ENTITY_NAMES  # "Company" or "Company Name"
    is_header = has_header_style or (has_class_name and (has_names or len(first_row) > 3))
    if is_header and has_distinct_heads and not has_identifiers:
        return True
    raise DistsupError(f"{location} may be a header or a fact: {first_row}. {_HEADER_HINT}")


def _validate_headerless_facts(grid: list[list[str]], location: str) -> None:
    """Raise an error unless the rows are plausible as (head, relation, tail)."""
    if len(grid[0]) != 3:
        raise DistsupError(
            f"{location} has {len(grid[0])} column(s) and no known header: "
            f"{' | '.join(grid[0])[:60]!r}. Separate cells with tabs, commas or semicolons. "
            + _HEADER_HINT
        )
    heads, relations, tails = zip(*grid, strict=True)
    # One head may have many relations, but one tail is rarely shared by all facts.
    entity_count = min(len(set(heads)), len(set(tails))) if len(set(heads)) > 1 else len(set(tails))
    if len(set(relations)) > max(2 * entity_count, len(grid) / 2):
        raise DistsupError(
            f"the second column does not look like relations ({location}). {_HEADER_HINT}"
        )
    if _count_iso_days(heads) > _count_iso_days(tails):
        raise DistsupError(f"the first column holds dates, which can only be tails. {_HEADER_HINT}")


def _get_style(cell: str) -> _Style:
    if cell[:1].isdigit():
        return _Style.NUMBER
    if cell[:1].islower() or _IDENTIFIER_PATTERN.fullmatch(cell):
        return _Style.LOWER_CASE
    if cell[:1].isupper():
        return _Style.SENTENCE_CASE if cell.split()[-1].islower() else _Style.TITLE_CASE
    return _Style.CASELESS


def _get_column_style(cells: tuple[str, ...]) -> _Style:
    counts = Counter(_get_style(cell) for cell in cells if cell not in MISSING_VALUES)
    return max(counts, key=counts.__getitem__, default=_Style.CASELESS)


def _is_row_index(cells: tuple[str, ...]) -> bool:
    return all(map(str.isdecimal, cells)) and all(int(b) == int(a) + 1 for a, b in pairwise(cells))


def _count_iso_days(cells: tuple[str, ...]) -> int:
    return sum(bool(match and match[3]) for match in map(ISO_DATE.fullmatch, cells))


def _get_filled(cells: list[str]) -> list[int]:
    """Return the indices of the non-empty cells, or [0] if there is none."""
    return [index for index, cell in enumerate(cells) if cell] or [0]
