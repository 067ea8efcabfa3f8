"""Whether the database is ready for a command, and what the operator can do if it is not."""

from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor


def is_empty() -> bool:
    return not connection.introspection.table_names()


def why_unready() -> str:
    """Blank if it is ready."""
    try:
        connection.ensure_connection()
    except OperationalError:
        return "The database cannot be reached. Is it running, and is DATABASE_URL right?"
    if is_empty():
        return (
            "The database is empty. Are GAMEMASTER_DATA and DATABASE_URL those of the server? "
            "For a new server, run the command migrate first."
        )
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return "The database is older than this program. Stop the server and run the command migrate."
    return ""


def prepare() -> None:
    """Sets up an empty database. An older one is left alone, since an older server may be running on it."""
    if is_empty():
        call_command("migrate", verbosity=0)
    elif reason := why_unready():
        raise CommandError(reason)
