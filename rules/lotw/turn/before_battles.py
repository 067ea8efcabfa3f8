"""The end of the manoeuvres: protests, fines, absences, secret orders, the battle list."""

from string import ascii_letters

from rules.core.dice import Dice
from rules.core.events import Fate
from rules.core.phase import Call
from rules.core.records import cause
from rules.lotw.model import land, money
from rules.lotw.model.events import BattleAhead, SheetClosed
from rules.lotw.model.orders import Counterattack, NoCounterattack, Protest
from rules.lotw.model.position import Plans, Position, Secrets, War
from rules.lotw.model.turn import Minutes
from rules.lotw.orders import figures
from rules.lotw.turn.battles.acts import may_protest
from rules.lotw.turn.battles.progress import Desk, Front


def sheet_order(position: Position, minutes: Minutes) -> tuple[str, ...]:
    played = land.played(position)
    return tuple(id_ for id_ in dict.fromkeys([*minutes.sheets, *played]) if id_ in played)


def protests(position: Position, war: War, minutes: Minutes) -> dict[str, tuple[str, ...]]:
    """L3.1."""
    lodged: dict[str, tuple[str, ...]] = {}
    for given in minutes.orders(Protest):
        place = given.order.place
        if may_protest(position, war, given.faction, place):
            lodged[place] = (*lodged.get(place, ()), given.faction)
            minutes.judge(given, "L3.1", Fate.DONE, cause("done"))
        else:
            minutes.judge(given, "L3.1", Fate.FAILED, cause("no_standing", place=place))
    return lodged


def audit(position: Position, minutes: Minutes) -> tuple[Position, tuple[str, ...]]:
    """Counts absences (L2.6), and gives those whom the GM fines (L2.5)."""
    fined = []
    for faction in land.played(position):
        sheet = minutes.sheets.get(faction)
        sent, wrong = bool(sheet and sheet.sent), figures.misstated(sheet.reading) if sheet else 0
        if wrong and _is_fined(faction, wrong, minutes):
            fined.append(faction)
        position = position.with_faction(
            faction, absences=0 if sent else position.factions[faction].absences + 1
        )
        closing = money.of(position, faction)
        minutes.note(
            SheetClosed(faction=faction, sent=sent, closing=closing, misstated=wrong, fined=faction in fined)
        )
    return position, tuple(fined)


def _is_fined(faction: str, wrong: int, minutes: Minutes) -> bool:
    question, options = (
        cause("call_fine", faction=faction, wrong=wrong),
        {"no": cause("no"), "yes": cause("yes")},
    )
    return minutes.calls.ask(Call(f"fine-{faction}", "L2.5", question, options, "no")) == "yes"


def secrets(position: Position, minutes: Minutes, dice: Dice) -> Secrets:
    """L3.7: counterattacks ordered in advance."""
    plans: dict[str, Plans] = {}
    for order in minutes.orders(Counterattack):
        plan = plans.get(order.faction, Plans())
        plans[order.faction] = plan.but(counterattacks=(*plan.counterattacks, order.order))
        minutes.judge(order, "L3.7", Fate.DONE, cause("kept_secret"), secret=True)
    for waiver in minutes.orders(NoCounterattack):
        plans[waiver.faction] = plans.get(waiver.faction, Plans()).but(declines=True)
        minutes.judge(waiver, "L3.7", Fate.DONE, cause("kept_secret"), secret=True)
    return Secrets("".join(dice.shuffle(ascii_letters, position.turn, "desk")), plans)


def unrolled(position: Position) -> Position:
    """Its desk casts no die, whatever the house rules say."""
    return position.but(house_rules=position.house_rules.but(battles="reported"))


def fronts(position: Position) -> list[Front]:
    """The battles as the manoeuvres leave them, before any die is cast."""
    return [front for front in Desk(unrolled(position), ()).fronts.values() if not front.peaceful]


def list_battles(position: Position, minutes: Minutes) -> None:
    for front in fronts(position):
        clause = "L3.2" if front.battle.kind == "meeting" else "L3.1"
        minutes.note(BattleAhead(clause=clause, battle=front.battle, waits=bool(front.waits_for)))
