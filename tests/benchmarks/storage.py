"""Loading and saving a turn, against moving the same rows and doing nothing with them."""

from functools import partial

from django.db import connection
from django.test.utils import CaptureQueriesContext

from gamemaster.games import models, publish, store
from tests.benchmarks import games
from tests.benchmarks.figures import Figure, Pair, in_turns, milliseconds

POSITION = (models.Faction, models.Province, models.Army, models.Loan)
READ, WRITTEN = (*POSITION, models.Sheet), (*POSITION, models.Event)


def load_and_save(phase, resolution):
    store.read_position(phase)
    publish.sent_sheets(phase)
    return save(phase, resolution)


def save(phase, resolution):
    """Beside the open phase, so that it can be done again."""
    fields = {"serial": 0, "opening": 0, "deadline": phase.deadline, "state": phase.State.REPLACED}
    successor = store.save_phase(phase.game, resolution.position, **fields)
    store.save_events(successor, resolution.events)
    return successor


def columns(table):
    return [field.attname for field in table._meta.concrete_fields if field.name not in ("id", "phase")]


def values(table, phase):
    return list(table.objects.filter(phase=phase).values(*columns(table)))


def through_the_orm(phase, rows):
    for table in READ:
        values(table, phase)
    for table in WRITTEN:
        table.objects.bulk_create(table(phase_id=phase.pk, **row) for row in rows[table])


def quoted(table):
    return ", ".join(map(connection.ops.quote_name, columns(table)))


def tuples(table, phase):
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {quoted(table)} FROM {table._meta.db_table} WHERE phase_id = %s", [phase.pk])
        return cursor.fetchall()


def through_the_driver(phase, rows):
    for table in READ:
        tuples(table, phase)
    with connection.cursor() as cursor:
        for table in WRITTEN:
            into, blanks = f"{table._meta.db_table} (phase_id, {quoted(table)})", ", %s" * len(columns(table))
            cursor.executemany(f"INSERT INTO {into} VALUES ({phase.pk}{blanks})", rows[table])


def cost(work, *arguments):
    with games.undone():
        return milliseconds(work, *arguments)


def measure(quick):
    games.migrate()
    game = games.world_war(2 if quick else 10)
    games.close(game)
    phase = game.current_phase()
    resolution = publish.resolve(phase)
    with games.undone():
        with CaptureQueriesContext(connection) as queries:
            saved = load_and_save(phase, resolution)
        count = len(queries)
        as_values, as_tuples = ({table: read(table, saved) for table in WRITTEN} for read in (values, tuples))
    ours, orm, driver = in_turns(
        41,
        partial(cost, load_and_save, phase, resolution),
        partial(cost, through_the_orm, phase, as_values),
        partial(cost, through_the_driver, phase, as_tuples),
    )
    read, written = sum(len(tuples(table, phase)) for table in READ), sum(map(len, as_tuples.values()))
    what = f"Loading and saving a turn: {read:,} rows read, {written:,} written"
    yield Pair(what, "The same rows by `values` and `bulk_create`", ours, orm, "ms", most=3)
    yield Pair("The same", "The same rows by plain SQL, with no decoding or encoding", ours, driver, "ms")
    yield Figure("Loading and saving a turn, whatever its size", count, "queries")
