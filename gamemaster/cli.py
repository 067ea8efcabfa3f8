"""`gamemaster` when installed, `manage.py` in a checkout."""

from django.core.management import execute_from_command_line


def main() -> None:
    execute_from_command_line()
