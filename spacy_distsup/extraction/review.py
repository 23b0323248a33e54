"""Review files: escaping facts for a spreadsheet, and reading the reviewer's marks."""

import logging
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from ..annotations.gold import Triple
from ..errors import DistsupError
from ..kb.readers.cells import FORMULA_PATTERN
from ..kb.readers.review import FACT_KEY_PREFIX, ReviewRow, is_review_header, read_review_table
from ..tables import read_tables, wrap_table_errors
from ..training.labeling import ReviewLabel

logger = logging.getLogger(__name__)


def escape_formula(text: str) -> str:
    """Prefix an apostrophe if a spreadsheet would evaluate `text` as a formula."""
    return f"'{text}" if FORMULA_PATTERN.match(text) else text


def encode_fact_key(fact: Triple) -> str:
    """Encode the fact's IDs in a form that spreadsheets do not convert to a date or a number."""
    return FACT_KEY_PREFIX + "/".join(quote(id, safe=" ") for id in fact).replace(" ", "+")


def read_review_labels(
    paths: Path | str | Sequence[Path | str], encoding: str = "utf-8"
) -> list[ReviewLabel]:
    """Read the marked rows of review files, and return their labels in sorted order.

    If two files label a fact differently, the later file takes precedence and a warning is logged.
    Within one file, a fact is correct if it is marked so for any `doc`.

    Args:
        paths: One or more CSV files, TSV files or spreadsheets.
        encoding: The encoding of CSV and TSV files.

    Raises:
        DistsupError: If a file has no marks, an ambiguous cell, or opposite marks for one fact
            and `doc`.
    """
    labels: dict[Triple, bool] = {}
    for path in map(Path, [paths] if isinstance(paths, Path | str) else paths):
        with wrap_table_errors(path):
            file_labels = _read_file_labels(path, encoding)
        conflict_count = sum(labels.get(fact, new) != new for fact, new in file_labels.items())
        if conflict_count:
            logger.warning("%s overrides %d mark(s) of earlier review files.", path, conflict_count)
        labels |= file_labels
    return sorted(ReviewLabel(*fact, is_correct) for fact, is_correct in labels.items())


def _read_file_labels(path: Path, encoding: str) -> dict[Triple, bool]:
    first_rows: dict[tuple[Triple, str], tuple[ReviewRow, str]] = {}
    labels: dict[Triple, bool] = {}
    has_header = False
    for table in read_tables(path, is_review_header, encoding):
        if table.header is None:
            continue
        has_header = True
        for row in read_review_table(table):
            fact, location = Triple(*row.fact), table.describe_row(row.line)
            first_row, first_location = first_rows.setdefault((fact, row.doc), (row, location))
            if first_row.is_correct != row.is_correct:
                raise DistsupError(
                    f"{first_location} and {location} mark {row.fact} both yes and no. Change one."
                )
            labels[fact] = bool(row.is_correct or labels.get(fact))
    if not has_header:
        raise DistsupError(
            "expected the columns head, relation, tail and correct, as in the CSV output of "
            f"`distsup extract` (read with encoding={encoding!r})."
        )
    if not labels:
        raise DistsupError('the file has no marks. Write yes or no in its "correct" column.')
    return labels
