"""A temporary DuckDB database, for building the KB and the alias index out of core."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import batched
from tempfile import TemporaryDirectory, gettempdir
from typing import TYPE_CHECKING, Any

import numpy as np
from tqdm import tqdm

from .errors import DistsupError
from .tries import AnyTrie, build_trie

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

MEMORY_LIMIT_MB = 300  # tables, joins and sorts spill to disk above it
BATCH_ROWS = 50_000


class Database:
    """Moves rows between Python and SQL in batches. Create it with `open_database`."""

    def __init__(self, connection: "DuckDBPyConnection", progress: tqdm) -> None:
        self._connection = connection
        self._progress = progress

    def execute(self, statements: str) -> None:
        self._connection.execute(statements)

    def insert_rows(self, table: str, rows: Iterable[Sequence[Any]]) -> None:
        """Append `rows`, which may come from `iter_rows`. No value may be None."""
        is_text = [kind == "VARCHAR" for kind in self._connection.table(table).types]
        for batch in batch_rows(rows):
            columns = map(_convert_column, zip(*batch, strict=True), is_text)
            arrays = {str(index): array for index, array in enumerate(columns)}
            self._connection.register("batch", arrays)
            self._connection.execute(f"INSERT INTO {table} FROM batch")
            self._progress.update(len(batch))

    def iter_rows(self, query: str, *parameters: object) -> Iterator[tuple[Any, ...]]:
        with self._connection.cursor() as cursor:
            cursor.execute(query, parameters)
            while rows := cursor.fetchmany(BATCH_ROWS):
                yield from rows
                self._progress.update(len(rows))

    def iter_values(self, query: str) -> Iterator[Any]:
        """Yield the only column of `query`."""
        return (value for (value,) in self.iter_rows(query))

    def fetch_value(self, query: str) -> Any:
        return self._connection.execute(query).fetchall()[0][0]

    def fetch_columns(self, query: str) -> list[Any]:
        """Return an array for each column of `query`, which must have no NULL."""
        return list(self._connection.execute(query).fetchnumpy().values())

    def create_key_table(self, table: str, keys: Iterable[str]) -> AnyTrie:
        """Create `table` with each distinct `key` and its `key_id`, and return their trie."""
        trie = build_trie(keys)
        self.execute(f"CREATE TABLE {table} (key TEXT, key_id INTEGER)")
        self.insert_rows(table, trie.iteritems())
        return trie


def _convert_column(values: tuple[Any, ...], is_text: bool) -> np.ndarray:
    if is_text:
        "".join(values).encode()  # raises for a non-string, which DuckDB would cast silently
    return np.array(values, object if is_text else None)


def batch_rows[Row](rows: Iterable[Row]) -> Iterator[tuple[Row, ...]]:
    return batched(rows, BATCH_ROWS, strict=False)


@contextmanager
def open_database(description: str) -> Iterator[Database]:
    """Yield an empty database. Its files are in the temporary directory, and removed on exit.

    Args:
        description: The label of a progress bar that counts the rows written and read.
    """
    import duckdb  # slow to import, and prediction does not need it

    progress = tqdm(desc=description, unit=" rows", delay=1, leave=False, disable=None)
    with progress, TemporaryDirectory(prefix="distsup-") as directory:
        # One thread needs the least memory, and keeps the order of rows reproducible.
        config = {"threads": 1, "memory_limit": f"{MEMORY_LIMIT_MB}MB", "temp_directory": directory}
        try:
            with duckdb.connect(config=config) as connection:  # type: ignore[arg-type]
                connection.execute("SET enable_progress_bar = false")
                yield Database(connection, progress)
        except RuntimeError as error:
            if str(error) == "Query interrupted":  # DuckDB's form of Ctrl-C
                raise KeyboardInterrupt from error
            raise
        except duckdb.OperationalError as error:
            raise DistsupError(
                f"Cannot write temporary tables to {gettempdir()} ({str(error).splitlines()[0]}). "
                "Set TMPDIR to a directory with more free space."
            ) from error
