"""Whoever has learnt one game's folder knows them all. import-linter holds the order of the folders."""

import ast
import tomllib
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from typing import get_args

import pytest

from rules import registry
from rules.core.events import Verdict

ROOT = Path(__file__).parents[2]
FOLDERS = {"model", "orders", "turn", "show", "gm", "bot", "data", "locale"}
# Where each part of the protocol is, and what it is called there.
PARTS = {
    "position_type": "model.position:Position",
    "house_rules_type": "model.house_rules:HouseRules",
    "event_type": "model.events:AnyEvent",
    "view": "model.view:view",
    "assume": "model.view:assume",
    "read": "orders.read:read",
    "write": "orders.write:write",
    "choices": "orders.choices:choices",
    "default_orders": "orders.default_orders:default_orders",
    "examples": "orders.examples:EXAMPLES",
    "awaiting": "turn.resolve:awaiting",
    "resolve": "turn.resolve:resolve",
    "report": "show.report:report",
    "scene": "show.scene:scene",
    "plan": "show.scene:plan",
    "trace": "show.scene:trace",
    "forecast": "show.forecast:forecast",
    "overview": "show.overview:overview",
    "standings": "show.standings:standings",
    "rulebook": "show.rulebook:RULEBOOK",
    "setup": "gm.setup:setup",
    "seat": "gm.seats:seat",
    "corrections": "gm.corrections:corrections",
    "correct": "gm.corrections:correct",
    "validate": "gm.validate:validate",
    "from_case": "gm.cases:from_case",
    "to_case": "gm.cases:to_case",
    "facts": "gm.facts:facts",
    "bot": "bot:bot",
}

pytestmark = pytest.mark.parametrize("game", registry.IDS)


def test_a_game_has_the_eight_folders_and_no_loose_module_but_its_ruleset(game):
    top = ROOT / "rules" / game
    files = [path for path in top.rglob("*.*") if "__pycache__" not in path.parts and path.name[0] != "."]
    assert {path.relative_to(top).parts[0] for path in files} == {"__init__.py", "ruleset.py", *FOLDERS}


def test_import_linter_holds_the_order_of_its_folders(game):
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"][
        "contracts"
    ]
    (contract,) = (contract for contract in contracts if f"rules.{game}" in contract.get("containers", ()))
    assert contract["exhaustive"]
    assert not [key for key in contract if "ignore" in key]


def test_the_same_job_has_the_same_file_and_name(game):
    ruleset = registry.get(game)
    found = {part: resolve_name(f"rules.{game}.{place}") for part, place in PARTS.items()}
    assert [part for part in PARTS if found[part] != getattr(ruleset, part)] == []
    assert resolve_name(f"rules.{game}.show.causes:CAUSES").keys() <= ruleset.causes.keys()
    assert import_module(f"rules.{game}.orders.parse") and import_module(f"rules.{game}.orders.check")
    assert any(
        (ROOT / "rules" / game / its).exists() for its in ("orders/grammar.lark", "data/vocabulary.toml")
    )
    verdicts = [kind for kind in get_args(ruleset.event_type) if issubclass(kind, Verdict)]
    assert verdicts == [resolve_name(f"rules.{game}.model.events:Verdict")]


@pytest.mark.parametrize(("module", "union"), [("events", "AnyEvent"), ("orders", "AnyOrder")])
def test_every_stored_tag_is_written_out(game, module, union):
    """A tag that is left out is the class's name, and renaming the class would make old games unreadable."""
    source = ast.parse((ROOT / "rules" / game / "model" / f"{module}.py").read_text("utf-8"))
    classes = [node for node in source.body if isinstance(node, ast.ClassDef)]
    tagged = {node.name for node in classes if any(keyword.arg == "tag" for keyword in node.keywords)}
    kinds = get_args(resolve_name(f"rules.{game}.model.{module}:{union}"))
    assert tagged == {kind.__name__ for kind in kinds if not kind.__module__.startswith("rules.core.")}
