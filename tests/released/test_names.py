"""What a program written against a release imports is still there. `freeze.py` made the lists."""

import ast
import inspect
import subprocess
import sys
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest

from rules.core.old_paths import read_table

ROOT = Path(__file__).parents[2]
LINES = {line for file in Path(__file__).parent.glob("names*.txt") for line in file.read_text().splitlines()}
RELEASED = sorted(
    line.partition(" ")[::2] for line in LINES
)  # a name, and its arguments if they are promised
BY_MODULE = defaultdict(list)
for name, arguments in RELEASED:
    BY_MODULE[name.partition(":")[0]] += [(name, arguments)] if ":" in name else []
MOVES = {old: new for table in ROOT.glob("*/moved.toml") for old, new in read_table(table).items()}


def accepts_old_calls(thing, old_arguments):
    old = inspect.signature(eval(f"lambda {old_arguments[1:-1]}: None")).parameters.values()
    new = inspect.signature(thing)
    by_position = [p.name for p in old if p.kind <= p.POSITIONAL_OR_KEYWORD]
    named = [p for p in old if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
    first = [p.name for p in old if p.kind is p.POSITIONAL_ONLY]
    try:
        new.bind(*first, **{p.name: 0 for p in named})
        new.bind(*first, **{p.name: 0 for p in named if p.default is p.empty})
        bound = new.bind_partial(*by_position).arguments
    except TypeError:
        return False
    open_ended = {p.kind for p in old} & {inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD}
    return list(bound) == by_position and open_ended <= {p.kind for p in new.parameters.values()}


@pytest.mark.parametrize(
    ("today", "accepted"),
    [
        (lambda a, b=0, c=0: None, True),
        (lambda a, b: None, False),
        (lambda a, c=0, b=0: None, False),
        (lambda a, renamed=0: None, False),
        (lambda a, *, b=0: None, False),
        (lambda a, b=0, *, c: None, False),
    ],
)
def test_only_optional_arguments_may_be_added(today, accepted):
    assert accepts_old_calls(today, "(a, b=...)") is accepted


@pytest.mark.parametrize("module", BY_MODULE)
def test_a_released_module_has_its_names_with_their_arguments(module):
    import_module(module)
    for name, arguments in BY_MODULE[module]:
        thing = resolve_name(name)
        assert not arguments or accepts_old_calls(thing, arguments), name


def test_an_old_path_gives_the_very_object_that_the_table_names():
    for old, new in MOVES.items():
        if ":" not in old:
            package, _, last = old.rpartition(".")
            assert getattr(import_module(package), last) is import_module(old) is import_module(new), old
            assert import_module(old).__spec__.name == new
        elif not old.endswith("*"):
            assert resolve_name(old) == resolve_name(new), old  # a method is bound anew each time


def test_every_old_name_imports_in_a_program_that_has_loaded_nothing_else():
    statements = [
        "from {} import {}".format(*name.rsplit(":" if ":" in name else ".", 1))
        for name, _arguments in RELEASED
        if name.startswith("rules.") and "." not in name.partition(":")[2]
    ]
    subprocess.run([sys.executable, "-"], input="\n".join(statements), text=True, cwd=ROOT, check=True)


def test_no_file_is_left_at_an_old_place():
    places = [ROOT / old.replace(".", "/") for old in MOVES if ":" not in old]
    assert [place for place in places if place.with_suffix(".py").exists() or any(place.glob("*.py"))] == []


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}{mark}{alias.name}" for alias in node.names for mark in ".:")


def test_the_project_itself_uses_only_todays_paths():
    today = {old: MOVES.get(old.partition(":")[0], "") for old in MOVES if ":" in old}
    lost = {f"{module}:{old.partition(':')[2]}" for old, module in today.items() if module}
    emptied = {name for old in MOVES if old.endswith(":*") for name, _arguments in BY_MODULE[old[:-2]]}
    old_paths = {*MOVES, *lost, *emptied}
    sources = [
        path for top in ("rules", "gamemaster", "tools", "tests") for path in (ROOT / top).rglob("*.py")
    ]
    # The fixtures' makers run on the code of a release.
    sources = [path for path in sources if ROOT / "tests" / "fixtures" not in path.parents]
    assert [(path, name) for path in sources for name in imported_by(path) if name in old_paths] == []
