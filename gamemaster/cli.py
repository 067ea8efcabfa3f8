"""`gamemaster` when installed, `manage.py` in a checkout."""

import sys

import django
from django.core.management import execute_from_command_line, get_commands, load_command_class
from django.db import OperationalError, ProgrammingError

from gamemaster.ops.database import why_unready

USAGE = """usage: gamemaster COMMAND [--help]

{commands}

`gamemaster serve --demo` starts a server with games to try.
`gamemaster help` lists Django's commands too, such as createsuperuser and migrate."""


def overview() -> str:
    """The product's own commands, which Django's list would bury among fifty."""
    django.setup()
    return USAGE.format(
        commands="\n".join(
            f"  {name:<12} {load_command_class(app, name).help.split('. ')[0].rstrip('.')}"
            for name, app in sorted(get_commands().items())
            if app.startswith("gamemaster.")
        )
    )


def run_command() -> None:
    """Any command, Django's too, says so when the database is not ready for it."""
    try:
        execute_from_command_line()
    except (OperationalError, ProgrammingError) as error:
        if "--traceback" in sys.argv or not (reason := why_unready()):
            raise
        sys.exit(f"{reason}\nIt answered: {error}")


def main() -> None:
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    if sys.argv[1:] in ([], ["-h"], ["--help"]):
        print(overview())
    else:
        run_command()
