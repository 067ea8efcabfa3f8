from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError, CommandParser

from rules import registry
from rules.core.adjudicate import mismatches, play_case
from rules.core.case import Case
from rules.core.case_file import read_case, starting_position
from rules.core.events import GM
from rules.core.files import MAX_FILE_BYTES, with_lines
from rules.core.plain_text import plain_text
from rules.core.records import FileError
from rules.core.ruleset import AnyRuleset
from rules.core.words import LANGUAGES


class Command(BaseCommand):
    help = "Plays case files, with no database, and prints their reports or checks their facts."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("paths", nargs="+", type=Path, metavar="CASE", help="with --check, folders too")
        mode = parser.add_mutually_exclusive_group()
        mode.add_argument("--json", action="store_true", help="print only a list of each step's facts")
        mode.add_argument("--check", action="store_true", help="compare with `expect`; exit 1 on a mismatch")
        parser.add_argument("--language", choices=LANGUAGES, default="en", help="of the reports")

    def handle(self, *args: Any, paths: list[Path], **options: Any) -> None:
        if options["check"]:
            self.check_all([file for path in paths for file in _case_files(path)])
        elif len(paths) > 1:
            raise CommandError("give one case file, or --check")
        else:
            try:
                ruleset, case = _read(paths[0])
                printed = (
                    _facts(ruleset, case) if options["json"] else _reports(ruleset, case, options["language"])
                )
            except FileError as error:
                raise CommandError(f"{paths[0]}: {error}") from error
            self.stdout.write(printed)

    def check_all(self, files: list[Path]) -> None:
        failed = 0
        for file in files:
            try:
                faults = mismatches(*_read(file))
            except FileError as error:
                faults = [str(error)]
            failed += bool(faults)
            self.stdout.write("\n     ".join([f"{'FAIL' if faults else 'ok  '} {file}", *faults]))
        self.stdout.write(f"{len(files) - failed} passed, {failed} failed")
        if failed:
            raise SystemExit(1)


def _case_files(path: Path) -> list[Path]:
    files = (
        sorted(p for p in path.rglob("*") if p.suffix.lower() in (".yaml", ".yml"))
        if path.is_dir()
        else [path]
    )
    if not files:
        raise CommandError(f"{path}: there is no .yaml file in this folder")
    return files


def _read(path: Path) -> tuple[AnyRuleset, Case]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise FileError(error.strerror) from error
    ruleset, case = read_case(data, registry.get)
    with with_lines(data):
        starting_position(ruleset, case)
    return ruleset, case


def _facts(ruleset: AnyRuleset, case: Case) -> str:
    steps = [facts for _, facts in play_case(ruleset, case)]
    return msgspec.json.format(msgspec.json.Encoder(decimal_format="number").encode(steps)).decode()


def _reports(ruleset: AnyRuleset, case: Case, language: str) -> str:
    """As the GM sees them: whoever has the file has its secrets."""
    words = ruleset.words(language, case.board, lambda: [case.house_rules])
    return "\n\n".join(
        plain_text(ruleset.report(resolution.events, ruleset.view(resolution.position, GM), words), words)
        for resolution, _ in play_case(ruleset, case)
    )
