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
from rules.lotw.model.turn import Turn
from rules.lotw.orders import figures
from rules.lotw.turn.battles.acts import may_protest
from rules.lotw.turn.battles.progress import Front, Progress


def sheet_order(position: Position, turn: Turn) -> tuple[str, ...]:
    played = land.played(position)
    return tuple(id_ for id_ in dict.fromkeys([*turn.sheets, *played]) if id_ in played)


def protests(position: Position, war: War, turn: Turn) -> dict[str, tuple[str, ...]]:
    """L3.1."""
    lodged: dict[str, tuple[str, ...]] = {}
    for given in turn.orders(Protest):
        place, least = given.order.place, land.least_attack(given.faction, position.house_rules)
        if may_protest(position, war, given.faction, place):
            lodged[place] = (*lodged.get(place, ()), given.faction)
            turn.judge(given, "L3.1", Fate.DONE, cause("done"))
        elif 0 < money.of(position, given.faction).get(place, 0) < least:
            turn.judge(given, "L2.2", Fate.FAILED, cause("attack_too_small", least=least))
        else:
            turn.judge(given, "L3.1", Fate.FAILED, cause("no_standing", place=place))
    return lodged


def audit(position: Position, turn: Turn) -> tuple[Position, tuple[str, ...]]:
    """Counts absences (L2.6), and gives those whom the GM fines (L2.5)."""
    fined = []
    for faction in land.played(position):
        sheet = turn.sheets.get(faction)
        sent, wrong = bool(sheet and sheet.sent), figures.misstated(sheet.reading) if sheet else 0
        if wrong and _is_fined(faction, wrong, turn):
            fined.append(faction)
        position = position.with_faction(
            faction, absences=0 if sent else position.factions[faction].absences + 1
        )
        closing = money.of(position, faction)
        turn.note(
            SheetClosed(faction=faction, sent=sent, closing=closing, misstated=wrong, fined=faction in fined)
        )
    return position, tuple(fined)


def _is_fined(faction: str, wrong: int, turn: Turn) -> bool:
    question, options = (
        cause("call_fine", faction=faction, wrong=wrong),
        {"no": cause("no"), "yes": cause("yes")},
    )
    return turn.calls.ask(Call(f"fine-{faction}", "L2.5", question, options, "no")) == "yes"


def secrets(position: Position, turn: Turn, dice: Dice) -> Secrets:
    """L3.7: counterattacks ordered in advance."""
    plans: dict[str, Plans] = {}
    for order in turn.orders(Counterattack):
        plan = plans.get(order.faction, Plans())
        plans[order.faction] = plan.but(counterattacks=(*plan.counterattacks, order.order))
        turn.judge(order, "L3.7", Fate.DONE, cause("kept_secret"), secret=True)
    for waiver in turn.orders(NoCounterattack):
        plans[waiver.faction] = plans.get(waiver.faction, Plans()).but(declines=True)
        turn.judge(waiver, "L3.7", Fate.DONE, cause("kept_secret"), secret=True)
    # "desk" is only the name of this roll; another name would change the dice of old games.
    return Secrets("".join(dice.shuffle(ascii_letters, position.turn, "desk")), plans)


def unrolled(position: Position) -> Position:
    """Its battles cast no die, whatever the house rules say."""
    return position.but(house_rules=position.house_rules.but(battles="reported"))


def fronts(position: Position) -> list[Front]:
    """The battles as the manoeuvres leave them, before any die is cast."""
    return [front for front in Progress(unrolled(position), ()).fronts.values() if not front.peaceful]


def list_battles(position: Position, turn: Turn) -> None:
    for front in fronts(position):
        clause = "L3.2" if front.battle.kind == "meeting" else "L3.1"
        turn.note(BattleAhead(clause=clause, battle=front.battle, waits=bool(front.waits_for)))
