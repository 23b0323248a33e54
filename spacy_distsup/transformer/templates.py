"""Hypothesis templates: read from a table, or built from a relation's name."""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from ..errors import DistsupError
from ..language_data import normalize_language_code
from ..tables import normalize_column_name, read_tables, wrap_table_errors

ARGUMENT_PATTERN = re.compile(r"\{(head|tail)\}")


class Template(NamedTuple):
    """A sentence that states a relation. It is saved as a list, so the field order is fixed.

    Attributes:
        text: It contains `{head}` and `{tail}`.
        head_type, tail_type: The entity type that an argument must have, in lower case; "name" for
            any but a date; or "" for any.
        is_generic: Whether it was built from the relation's name.
    """

    text: str
    head_type: str = ""
    tail_type: str = ""
    is_generic: bool = False

    def fill(self, head: str, tail: str) -> str:
        """Return the hypothesis. Other braces, and any in the names, are plain text."""
        return ARGUMENT_PATTERN.sub(lambda match: head if match[1] == "head" else tail, self.text)

    def accepts_types(self, head_type: str, tail_type: str) -> bool:
        pairs = (self.head_type, head_type), (self.tail_type, tail_type)
        return all(
            required in ("", actual) or (required == "name" and actual != "date")
            for required, actual in pairs
        )


type Templates = dict[str, list[Template]]


def read_templates(path: Path, encoding: str = "utf-8") -> Templates:
    """Read a table with the columns `relation` and `template`, and optionally the two types."""
    if not path.is_file():
        raise DistsupError(f"There is no --templates file {path}.")

    def is_header(cells: list[str]) -> bool:
        return {"relation", "template"} <= set(map(normalize_column_name, cells))

    templates: Templates = defaultdict(list)
    with wrap_table_errors(path):
        for table in read_tables(path, is_header, encoding):
            if table.header is None:
                continue
            names = list(map(normalize_column_name, table.header[1]))
            for line, cells in table.iter_body():
                row = defaultdict(str, zip(names, cells, strict=False))
                location, text = table.describe_row(line), row["template"]
                if any(cells[len(names) :]):
                    raise DistsupError(
                        f"{location} has more cells than the header. Put a template that contains "
                        f"{table.delimiter!r} in double quotes."
                    )
                if not row["relation"] or set(ARGUMENT_PATTERN.findall(text)) != {"head", "tail"}:
                    raise DistsupError(
                        f"{location} needs a relation, and a template with {{head}} and {{tail}}. "
                        f"It has relation={row['relation']!r} and template={text!r}."
                    )
                template = Template(text, row["headtype"].lower(), row["tailtype"].lower())
                templates[row["relation"]].append(template)
        if not templates:
            raise DistsupError(
                "--templates needs the header `relation,template`, and rows such as "
                "`birth_place,{head} was born in {tail}.`"
            )
    return dict(templates)


def create_name_templates(relation: str, lang: str) -> list[Template]:
    """Return a generic template, or none if `relation` is a code such as "P17"."""
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", relation))
    if not any(word.isalpha() for word in words):
        return []
    name = " ".join(words).lower()
    if normalize_language_code(lang) == "en":
        return [Template(f"The {name} of {{head}} is {{tail}}.", is_generic=True)]
    return [Template(f"{{head}}, {name}: {{tail}}.", is_generic=True)]
