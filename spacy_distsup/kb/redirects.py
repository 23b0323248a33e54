"""Resolution of redirect chains."""

from ..database import Database

_UNRESOLVED = "FROM targets WHERE target IN (SELECT id FROM targets)"


def resolve_redirects(database: Database) -> None:
    """Create the table `targets`: each redirected `id`, and the `target` that ends its chain.

    It reads the table `redirects`, which has the same columns. The last row of an ID counts, and
    an ID whose chain enters a cycle is not redirected.
    """
    database.execute("""
        CREATE TABLE targets AS SELECT id, target FROM redirects
        WHERE rowid IN (SELECT max(rowid) FROM redirects GROUP BY id) AND id != target
    """)
    # Pointer jumping: each pass doubles the distance. If it ends no chain, only cycles remain.
    previous_count, count_query = 0, f"SELECT count(*) {_UNRESOLVED}"
    while (count := database.fetch_value(count_query)) and count != previous_count:
        previous_count = count
        database.execute("""
            CREATE OR REPLACE TABLE targets AS
            SELECT targets.id, coalesce(next.target, targets.target) AS target
            FROM targets LEFT JOIN targets AS next ON next.id = targets.target
        """)
    database.execute(f"DELETE {_UNRESOLVED}")
