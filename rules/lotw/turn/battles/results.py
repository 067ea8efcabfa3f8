"""How the reports, confirmations, disputes and rulings on one battle add up to a result (L3.4, L3.5)."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from rules.core.phase import Act
from rules.core.records import Refusal
from rules.lotw.model.battle import Battle, Result, sides_without, unscathed


class Deed(StrEnum):
    """The kinds of act."""

    REPORT = "report"
    CONFIRM = "confirm"
    DISPUTE = "dispute"
    CLAIM_NO_SHOW = "claim_no_show"
    PROTEST = "protest"
    KEEP_PEACE = "keep_peace"
    NAME_CAPTOR = "name_captor"
    COUNTERATTACK = "counterattack"
    DECLINE = "decline"
    STAND = "stand"  # the timer's
    RULE = "rule"  # this and the next two are the GM's
    RULE_AUTOMATIC = "rule_automatic"
    RULE_NO_SHOW = "rule_no_show"


RULINGS = (Deed.RULE, Deed.RULE_AUTOMATIC, Deed.RULE_NO_SHOW)  # on a result


@dataclass
class Hearing:
    battle: Battle
    result: Result | None = None
    report: Result | None = None
    reported_at: datetime | None = None
    awaited: list[str] = field(default_factory=list)  # to confirm the report
    objectors: list[str] = field(default_factory=list)  # to the latest report
    contested: bool = False  # after a dispute, silence no longer makes a report stand
    accused: tuple[str, ...] = ()  # of not turning up
    absent: tuple[str, ...] = ()  # by the GM's ruling
    reason: str = ""  # for the last ruling

    def stands_at(self, hours: int) -> datetime | None:
        if self.result or self.contested or not self.reported_at:
            return None
        return self.reported_at + timedelta(hours=hours)

    @property
    def present(self) -> list[str]:
        return [faction for faction in self.battle.armies if faction not in self.absent]


def hear(battle: Battle, acts: Iterable[Act], roll: Callable[[tuple[str, ...]], Result]) -> Hearing:
    """`roll` gives the automatic result without those who are absent."""
    hearing = Hearing(battle)
    for act in acts:
        # A correction of the position may leave behind an act that no longer fits its battle.
        with suppress(Refusal):
            if act.kind in RULINGS:
                _rule(hearing, act, roll)
                hearing.reason = str(act.values.get("reason") or "")
            elif not hearing.result:
                _testify(hearing, act)
    return hearing


def _rule(hearing: Hearing, act: Act, roll: Callable[[tuple[str, ...]], Result]) -> None:
    if act.kind == Deed.RULE:
        hearing.result = Result(survivors(hearing.battle, hearing.battle.armies, act.values), "ruled")
    elif act.kind == Deed.RULE_AUTOMATIC:
        hearing.result = roll(hearing.absent)
    else:
        hearing.absent = absentees(hearing.battle, act.values)
        hearing.result = forfeit(hearing.battle, hearing.absent)
        hearing.report, hearing.reported_at, hearing.accused = None, None, ()
        hearing.awaited, hearing.objectors = [], []


def _testify(hearing: Hearing, act: Act) -> None:
    report = hearing.report
    if act.kind == Deed.STAND and report and not hearing.contested:
        hearing.result = report.but(basis="undisputed")
    elif act.faction not in hearing.present:
        return
    elif act.kind == Deed.REPORT:
        _report(hearing, act)
    elif act.kind == Deed.CLAIM_NO_SHOW:
        hearing.accused = absentees(hearing.battle, act.values)
    elif act.kind == Deed.DISPUTE and report:
        hearing.contested = True
        hearing.objectors.append(act.faction)
        hearing.awaited = list(dict.fromkeys([*hearing.awaited, act.faction]))
    elif act.kind == Deed.CONFIRM and report:
        hearing.objectors = [faction for faction in hearing.objectors if faction != act.faction]
        hearing.awaited = [faction for faction in hearing.awaited if faction != act.faction]
    if hearing.report and not hearing.awaited and not hearing.result:
        hearing.result = hearing.report


def _report(hearing: Hearing, act: Act) -> None:
    armies, left = hearing.battle.armies, survivors(hearing.battle, hearing.present, act.values)
    losers = [faction for faction in hearing.present if faction not in left]
    # A loser's word alone must not cost the winners money.
    bled = [faction for faction in left if left[faction] < armies[faction] and act.faction in losers]
    hearing.report = Result(left, "confirmed", act.values.get("link") or "", hearing.absent)
    hearing.reported_at, hearing.objectors, hearing.accused = act.at, [], ()
    hearing.awaited = [faction for faction in (losers + bled or hearing.present) if faction != act.faction]


def forfeit(battle: Battle, absent: tuple[str, ...]) -> Result | None:
    """Those who did not turn up lose. If they leave more than one side, the battle goes on without them."""
    sides = sides_without(battle, absent)
    return Result(unscathed(battle, sides[0]), "no_show", absent=absent) if len(sides) == 1 else None


def survivors(battle: Battle, candidates: Iterable[str], values: Mapping[str, Any]) -> dict[str, int]:
    """The winners that an act names, with what each has left."""
    winners = _named(values.get("winners"), candidates, "name_winners")
    if battle.alone and len(winners) > 1:
        raise Refusal("no_teams")
    return {faction: _left(faction, battle.armies[faction], values) for faction in winners}


def _left(faction: str, brought: int, values: Mapping[str, Any]) -> int:
    left = values.get(f"survivors_{faction}")
    if left is None:
        return brought
    if type(left) is not int or not 0 <= left <= brought:
        raise Refusal("bad_survivors", faction=faction, brought=brought)
    return left


def absentees(battle: Battle, values: Mapping[str, Any]) -> tuple[str, ...]:
    absent = _named(values.get("absent"), battle.armies, "name_absentees")
    if len(absent) == len(battle.armies):
        raise Refusal("name_absentees")
    return absent


def _named(value: object, candidates: Iterable[str], refusal: str) -> tuple[str, ...]:
    known = list(candidates)
    if not isinstance(value, list | tuple) or not value or any(name not in known for name in value):
        raise Refusal(refusal)
    return tuple(faction for faction in known if faction in value)
