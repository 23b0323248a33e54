"""Table cells that are not a plain name: missing values, lists and escaped text."""

import re

# Case-sensitive, because "Na" and "Nan" are names.
MISSING_VALUES = frozenset(
    {
        *("N/A", "n/a", "NA", "N.A.", "n.a.", "<NA>", "NaN", "nan", "NaT", "\\N"),
        *("NULL", "Null", "null", "(null)", "NONE", "None", "none", "nil", "undefined"),
        *("UNKNOWN", "Unknown", "unknown", "TBD", "TBA", "tbd", "(blank)", "0000-00-00"),
        *("#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#DIV/0!"),
        *("", "-", "--", "---", "–", "—", "?", "??", "???", ".", "...", "…"),
    }
)
# The start of a cell that a spreadsheet evaluates as a formula.
FORMULA_PATTERN = re.compile(r"[\s']*[-=+@＝＋－＠]|[\t\r]")
SEPARATOR_PATTERN = re.compile(r"[|;\n]")
# A semicolon with no space after it may be part of a name, as in "Steins;Gate" or "t(9;22)".
UNAMBIGUOUS_SEPARATOR_PATTERN = re.compile(r"[|\n]|;\s")


def escape_cell(text: str) -> str:
    """Prefix an apostrophe if `text` would be read as a formula, a list or a missing value."""
    return f"'{text}" if _needs_escape(text) else text


def unescape_cell(cell: str) -> str:
    """Invert `escape_cell`."""
    return cell[1:] if cell.startswith("'") and _needs_escape(cell[1:]) else cell


def split_cell(cell: str, separator_pattern: re.Pattern[str]) -> list[str]:
    """Return the values in a cell: none for a missing value, and one for escaped text."""
    if cell in MISSING_VALUES:
        return []
    if (text := unescape_cell(cell)) != cell:
        return [text]
    values = (value.strip().removesuffix(";") for value in separator_pattern.split(cell))
    return list(filter(None, values))


def _needs_escape(text: str) -> bool:
    return bool(text) and bool(
        text.lstrip("'") in MISSING_VALUES
        or FORMULA_PATTERN.match(text)
        or SEPARATOR_PATTERN.search(text)
    )
