"""`gamemaster` when installed, `manage.py` in a checkout."""

import sys

import django
from django.core.management import execute_from_command_line, get_commands, load_command_class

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


def main() -> None:
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    if sys.argv[1:] in ([], ["-h"], ["--help"]):
        print(overview())
    else:
        execute_from_command_line()
