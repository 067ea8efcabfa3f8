"""Closing the battles: what is still open is the GM's call, by default the automatic result (L3.5)."""

from collections.abc import Sequence

from rules.core.dice import Dice
from rules.core.events import Fate
from rules.core.phase import Act, Call
from rules.core.records import Cause, cause
from rules.lotw.model.battle import Result, call_id, sides_without, unscathed
from rules.lotw.model.events import BattleFought, CaptureBarred, Counterattacked
from rules.lotw.model.orders import Counterattack
from rules.lotw.model.position import Position
from rules.lotw.model.turn import Given, Turn
from rules.lotw.turn.battles.automatic import automatic
from rules.lotw.turn.battles.offers import offer_id
from rules.lotw.turn.battles.progress import Progress
from rules.lotw.turn.battles.results import Hearing, forfeit


def fight(position: Position, acts: Sequence[Act], dice: Dice, turn: Turn) -> Progress:
    progress = Progress(position, acts, lambda heard: _umpire(position, heard, dice, turn))
    for front in progress.fronts.values():
        result = front.hearing.result
        if result and (len(result.odds) != 1 or result.absent):  # a single side had nobody to fight
            turn.note(BattleFought(battle=front.battle, result=result.but(reason=front.hearing.reason)))
    for march in progress.counterattacks:
        turn.note(Counterattacked(march=march))
    for place, faction in progress.barred.items():
        if place not in progress.captures:
            turn.note(CaptureBarred(faction=faction, place=place))
    _judge_counterattacks(progress, turn)
    return progress


def _umpire(position: Position, heard: Hearing, dice: Dice, turn: Turn) -> Result:
    battle, rulings = heard.battle, _rulings(heard)
    options = {"automatic": cause("option_automatic")} | {key: label for key, (label, _) in rulings.items()}
    if heard.accused:
        options["no-show"] = cause("option_no_show", factions=list(heard.accused))
    code = "call_disputed" if heard.contested or heard.accused else "call_unplayed"
    question = cause(code, battle=f"kind_{battle.kind}", places=list(battle.places))
    choice = turn.calls.ask(Call(call_id(battle), "L3.5", question, options, "automatic"))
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


def _judge_counterattacks(progress: Progress, turn: Turn) -> None:
    planned = [
        (id_, order)
        for id_, plans in progress.position.secrets.plans.items()
        for order in plans.counterattacks
    ]
    on_the_page = [(offer.faction, order) for offer in progress.earned() for order in offer.given]
    for faction, order in sorted(dict.fromkeys(planned + on_the_page), key=lambda pair: pair[0]):
        fate, why = _fate(progress, order)
        turn.judge(Given(faction, 0, order), "L3.7", fate, why, secret=fate is not Fate.DONE)


def _fate(progress: Progress, order: Counterattack) -> tuple[Fate, Cause]:
    offer = progress.offers.get(offer_id(order.origin))
    if not offer or order.target not in offer.targets:
        return Fate.FAILED, cause("counter_not_earned")
    if order == offer.order:
        return Fate.DONE, cause("done")
    if order in offer.given and order.amount > offer.limit:
        return Fate.REFUSED, cause("counter_too_large", limit=offer.limit)
    return Fate.FAILED, cause("counter_replaced")
