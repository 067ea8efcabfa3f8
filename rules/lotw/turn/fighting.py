"""Closing the desk: what is still open is the GM's call, by default the automatic result (L3.5)."""

from collections.abc import Sequence

from rules.core.dice import Dice
from rules.core.events import Fate
from rules.core.phase import Act, Call
from rules.core.records import Cause, cause
from rules.lotw.model.battle import Result, call_id, sides_without, unscathed
from rules.lotw.model.events import BattleFought, CaptureBarred, Counterattacked
from rules.lotw.model.orders import Counterattack
from rules.lotw.model.position import Position
from rules.lotw.model.turn import Given, Minutes
from rules.lotw.turn.battles.automatic import automatic
from rules.lotw.turn.battles.offers import offer_id
from rules.lotw.turn.battles.progress import Desk
from rules.lotw.turn.battles.results import Hearing, forfeit


def fight(position: Position, acts: Sequence[Act], dice: Dice, minutes: Minutes) -> Desk:
    desk = Desk(position, acts, lambda heard: _umpire(position, heard, dice, minutes))
    for front in desk.fronts.values():
        result = front.hearing.result
        if result and (len(result.odds) != 1 or result.absent):  # a single side had nobody to fight
            minutes.note(BattleFought(battle=front.battle, result=result))
    for march in desk.counterattacks:
        minutes.note(Counterattacked(march=march))
    for place, faction in desk.barred.items():
        if place not in desk.captures:
            minutes.note(CaptureBarred(faction=faction, place=place))
    _judge_counterattacks(desk, minutes)
    return desk


def _umpire(position: Position, heard: Hearing, dice: Dice, minutes: Minutes) -> Result:
    battle, rulings = heard.battle, _rulings(heard)
    options = {"automatic": cause("option_automatic")} | {key: label for key, (label, _) in rulings.items()}
    if heard.accused:
        options["no-show"] = cause("option_no_show", factions=list(heard.accused))
    code = "call_disputed" if heard.contested or heard.accused else "call_unplayed"
    question = cause(code, battle=f"kind_{battle.kind}", places=list(battle.places))
    choice = minutes.calls.ask(Call(call_id(battle), "L3.5", question, options, "automatic"))
    if choice in rulings:
        return rulings[choice][1]
    if choice == "automatic":
        return automatic(position, battle, dice, heard.absent)
    absent = tuple(dict.fromkeys(heard.absent + heard.accused))
    return forfeit(battle, absent) or automatic(position, battle, dice, absent)


def _rulings(heard: Hearing) -> dict[str, tuple[Cause, Result]]:
    rulings = {
        f"win-{side[0]}": (
            cause("option_win", factions=list(side)),
            Result(unscathed(heard.battle, side), "ruled", absent=heard.absent),
        )
        for side in sides_without(heard.battle, heard.absent)
    }
    if report := heard.report:
        rulings["report"] = cause("option_report", factions=list(report.winners)), report.but(basis="ruled")
    return rulings


def _judge_counterattacks(desk: Desk, minutes: Minutes) -> None:
    planned = [
        (id_, order) for id_, plans in desk.position.secrets.plans.items() for order in plans.counterattacks
    ]
    at_desk = [(offer.faction, order) for offer in desk.earned() for order in offer.given]
    for faction, order in sorted(dict.fromkeys(planned + at_desk), key=lambda pair: pair[0]):
        fate, why = _fate(desk, order)
        minutes.judge(Given(faction, 0, order), "L3.7", fate, why, secret=fate is not Fate.DONE)


def _fate(desk: Desk, order: Counterattack) -> tuple[Fate, Cause]:
    offer = desk.offers.get(offer_id(order.origin))
    if not offer or order.target not in offer.targets:
        return Fate.FAILED, cause("counter_not_earned")
    if order == offer.order:
        return Fate.DONE, cause("done")
    if order in offer.given and order.amount > offer.limit:
        return Fate.REFUSED, cause("counter_too_large", limit=offer.limit)
    return Fate.FAILED, cause("counter_replaced")
