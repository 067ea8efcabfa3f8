"""Stopping a turn in the middle of its transaction, from the database's side, so that a fault falls there."""

from contextlib import contextmanager

import psycopg

from tests.services.stack import eventually

# In the order that publishing writes them. By the first, the phase is already marked as published.
TABLES = ("games_event", "games_faction", "games_province", "games_army", "games_report")
WRITES = ("insert", "update")  # a move in the middle of a turn only updates its report
SPILL = 12 * 2**20  # more than SQLite's cache, and than its log grows between checkpoints


@contextmanager
def postgres_trap(stack, table):
    """Whoever writes to the table waits. `caught` waits for one, and names it and its transaction."""

    def caught():
        waiting = (
            "SELECT application_name, backend_xid::text FROM pg_stat_activity JOIN pg_locks USING (pid)"
            " WHERE relation = %s::regclass AND NOT granted AND backend_xid IS NOT NULL"
        )
        return eventually(lambda: stack.sql(waiting, table), f"a turn to reach {table}")[0]

    holder = psycopg.connect(stack.env["DATABASE_URL"])
    try:
        holder.execute(f"LOCK TABLE {table} IN SHARE MODE")
        yield caught
    finally:
        holder.close()


def fate(stack, transaction):
    """`committed` or `aborted`, once it is either."""
    status = "SELECT nullif(pg_xact_status(%s::xid8), 'in progress')"
    return eventually(lambda: stack.sql(status, transaction)[0][0], f"the end of transaction {transaction}")


@contextmanager
def sqlite_trap(stack, table):
    """Whoever writes to the table spills its uncommitted pages to disk, and then counts for ever."""
    log = stack.database.with_name(stack.database.name + "-wal")
    eventually(lambda: stack.sql("PRAGMA wal_checkpoint(TRUNCATE)")[0][0] == 0, "an empty log")
    stack.sql("CREATE TABLE IF NOT EXISTS ballast (bytes)")
    for write in WRITES:
        stack.sql(
            f"CREATE TRIGGER trap_{write} AFTER {write} ON {table} BEGIN"
            f" INSERT INTO ballast VALUES (zeroblob({2 * SPILL})); SELECT count(*)"
            " FROM (WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i FROM n); END"
        )
    yield lambda: eventually(lambda: log.exists() and log.stat().st_size > SPILL, f"a turn to reach {table}")
    for write in WRITES:
        stack.sql(f"DROP TRIGGER trap_{write}")
    assert stack.sql("SELECT count(*) FROM ballast") == [(0,)]
