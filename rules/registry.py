"""The rulesets that this server offers. Each is a package whose `ruleset` module has `RULESET`."""

from importlib import import_module

from rules.core.records import FileError
from rules.core.ruleset import AnyRuleset

IDS = ["diplomacy3", "lotw", "imperator", "imperial", "missile_war"]


def get(id_: str) -> AnyRuleset:
    if id_ not in IDS:
        raise FileError(f"there is no ruleset named {id_}; there are {', '.join(IDS)}")
    ruleset: AnyRuleset = import_module(f"rules.{id_}.ruleset").RULESET
    return ruleset


def every() -> list[AnyRuleset]:
    return [get(id_) for id_ in IDS]
