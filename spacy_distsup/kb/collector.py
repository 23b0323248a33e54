"""Storage for KB records while the files are read: a database table for each large kind."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import count
from typing import Any

from ..database import Database, batch_rows
from .records import (
    AliasRecord,
    AxiomRecord,
    FactRecord,
    IriRecord,
    KbRecord,
    ProvisionalIdRecord,
    RedirectRecord,
    RelationLabelRecord,
    TypeRecord,
    create_iri_template,
)

_SCHEMA = """
    CREATE TABLE facts (head TEXT, variant INTEGER, tail TEXT, is_literal BOOLEAN);
    CREATE TABLE aliases (id TEXT, name TEXT, is_alias BOOLEAN);
    CREATE TABLE types (id TEXT, type TEXT);
    CREATE TABLE redirects (id TEXT, target TEXT);
    CREATE TABLE iris (id TEXT, iri TEXT, template TEXT, position BIGINT);
    CREATE TABLE provisional_ids (id TEXT, namespace TEXT, local_name TEXT);
"""
# A namespace is abbreviated to its last path segment if that is unique for the local name.
_CREATE_FINAL_IDS = """
    CREATE TABLE final_ids AS
    WITH records AS (
        SELECT id, namespace, local_name, split_part(namespace, '/', -1) AS segment,
            min(rowid) AS position
        FROM provisional_ids GROUP BY ALL
    )
    SELECT id, local_name, position, CASE
        WHEN count(DISTINCT namespace) OVER by_name = 1
            AND local_name NOT IN (SELECT id FROM iris) THEN local_name
        WHEN count(DISTINCT namespace) OVER by_segment = 1 THEN local_name || ' (' || segment || ')'
        ELSE local_name || ' (' || namespace || ')'
    END AS target
    FROM records
    WINDOW by_name AS (PARTITION BY local_name), by_segment AS (PARTITION BY local_name, segment)
"""


class Interner[T: Hashable](dict[T, int]):
    """A mapping that assigns consecutive indices to keys on first access."""

    def __missing__(self, key: T) -> int:
        self[key] = index = len(self)
        return index


class RecordCollector:
    """Accumulates records for `compile_kb`, in the tables of an empty `database`."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.relation_variants = Interner[tuple[str, str]]()  # (name or code, IRI)
        self.relation_labels: dict[str, str] = {}
        self.axioms: list[AxiomRecord] = []
        self._iri_positions = count()
        database.execute(_SCHEMA)

    def add_records(self, records: Iterable[KbRecord]) -> None:
        """Store `records`, except notes and ignored records."""
        for batch in batch_rows(records):
            for table, rows in self._convert_records(batch).items():
                self.database.insert_rows(table, rows)

    def assign_final_ids(self) -> list[str]:
        """Replace each provisional ID in the stored records with a local name.

        Returns:
            The IDs that were qualified with a namespace because their local names collide.
        """
        database = self.database
        if not database.fetch_value("SELECT count(*) FROM provisional_ids"):
            return []
        database.execute(_CREATE_FINAL_IDS)
        query = "SELECT target, local_name FROM final_ids WHERE target != local_name"
        qualified_ids = dict(database.iter_rows(query))
        self.add_records(
            AliasRecord(id, name) for id, name in qualified_ids.items() if not name.isdigit()
        )
        query = "SELECT target, id FROM final_ids ORDER BY position"
        self.add_records(IriRecord(*row) for row in database.iter_rows(query))
        self.replace_ids("final_ids")
        self._replace_column("iris", "id", "final_ids")
        database.execute("""
            CREATE OR REPLACE TABLE redirects AS
            SELECT coalesce(source.target, redirects.id) AS id,
                coalesce(destination.target, redirects.target) AS target
            FROM redirects LEFT JOIN final_ids AS source ON source.id = redirects.id
                LEFT JOIN final_ids AS destination ON destination.id = redirects.target
            ORDER BY redirects.rowid
        """)
        return sorted(qualified_ids)

    def replace_ids(self, mapping: str) -> None:
        """Replace each `id` of the table `mapping` with its `target` in facts, names and types."""
        self._replace_column("facts", "head", mapping)
        self._replace_column("facts", "tail", mapping, "NOT is_literal")
        self._replace_column("aliases", "id", mapping)
        self._replace_column("types", "id", mapping)
        self._replace_column("types", "type", mapping)

    def _replace_column(
        self, table: str, column: str, mapping: str, condition: str = "true"
    ) -> None:
        # The table is copied, because DuckDB keeps updated strings in memory.
        self.database.execute(f"""
            CREATE OR REPLACE TABLE {table} AS
            SELECT {table}.* REPLACE (
                coalesce(if({condition}, mapping.target, NULL), {table}.{column}) AS {column}
            )
            FROM {table} LEFT JOIN {mapping} AS mapping ON mapping.id = {table}.{column}
        """)

    def _convert_records(self, records: Iterable[KbRecord]) -> dict[str, list[tuple[Any, ...]]]:
        """Return the rows of each table, and store the records that have no table."""
        rows: dict[str, list[tuple[Any, ...]]] = defaultdict(list)
        for record in records:
            if isinstance(record, FactRecord):
                head, relation, tail, is_literal, iri = record
                rows["facts"].append(
                    (head, self.relation_variants[relation, iri], tail, is_literal)
                )
            elif isinstance(record, IriRecord):
                template = create_iri_template(*record)
                rows["iris"].append((*record, template, next(self._iri_positions)))
            elif isinstance(record, AliasRecord):
                rows["aliases"].append((*record, record.name != record.id))
            elif isinstance(record, TypeRecord):
                rows["types"].append(record)
            elif isinstance(record, RedirectRecord):
                rows["redirects"].append(record)
            elif isinstance(record, ProvisionalIdRecord):
                rows["provisional_ids"].append(record)
            elif isinstance(record, RelationLabelRecord):
                self.relation_labels[record.relation] = record.label
            elif isinstance(record, AxiomRecord):
                self.axioms.append(record)
        return rows
