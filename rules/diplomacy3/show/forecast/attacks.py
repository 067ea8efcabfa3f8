"""A rehearsed turn's battles, fought again against defenders who have orders."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal

from rules.core.document import Paragraph
from rules.core.events import of_kind
from rules.core.records import cause
from rules.core.words import Words
from rules.diplomacy3.model.amounts import cents, total
from rules.diplomacy3.model.events import Battle, Reckoning
from rules.diplomacy3.model.orders import AnyOrder, Defend, GarrisonDefend
from rules.diplomacy3.model.position import UNATTACHED
from rules.diplomacy3.model.turn import Turn
from rules.diplomacy3.model.view import View
from rules.diplomacy3.show.forecast.rehearsal import Rehearsal, Sheets
from rules.diplomacy3.turn.assaults import Assault

Powers = dict[str, tuple[Decimal, ...]]  # of each side, by battle


def attacks(rehearsal: Rehearsal, words: Words) -> Iterator[Paragraph]:
    view, powers = rehearsal.view, _powers(rehearsal.turn)
    battles = of_kind(Battle, rehearsal.turn.events)
    on_land = [battle for battle in battles if battle.stage == "province"]
    all_round, facing = (
        _powers(rehearsal.against(_defences(on_land, facing=facing))) if on_land else {}
        for facing in (False, True)
    )
    yield from (_at_sea(view, b, powers[b.id], words) for b in battles if b.stage == "sea")
    for battle in (each for each in on_land if not each.needed):
        attack, least = powers[battle.id]
        yield _odds(battle.places[0], attack, (least, all_round[battle.id][1], facing[battle.id][1]), words)
    for assault in rehearsal.assaults:
        if assault.hopeless:
            yield _too_few(assault, view.me, words)
        elif not assault.defenders:
            yield _unopposed(assault, words)
    if battles or rehearsal.assaults:
        yield from _assumptions(view, words)


def _powers(turn: Turn) -> Powers:
    return {reckoning.battle: reckoning.powers for reckoning in of_kind(Reckoning, turn.events)}


def _defences(battles: Sequence[Battle], *, facing: bool) -> Sheets:
    """Every defender faces the main attack, or else all round, as a garrison does without an order (D4.2)."""
    sheets: dict[str, list[AnyOrder]] = defaultdict(list)
    for battle in battles:
        place = battle.places[0]
        against = (max(battle.fronts, key=lambda front: front.attack).direction,) if facing else ()
        for nation, army in dict.fromkeys((unit.nation, unit.army) for unit in battle.sides[1].contingents):
            if army != UNATTACHED:
                sheets[nation].append(Defend(army=army, place=place, against=against))
            elif against:
                sheets[nation].append(GarrisonDefend(place=place, against=against))
    return sheets


def _odds(place: str, attack: Decimal, defences: tuple[Decimal, Decimal, Decimal], words: Words) -> Paragraph:
    least, (low, high) = defences[0], sorted(defences[1:])
    text = words(
        "{place:place}: {attack:n} against {low:n} to {high:n}, depending on their orders, "
        "or {least:n} if unprepared.",
        place=place,
        attack=round(attack),
        low=round(low),
        high=round(high),
        least=round(least),
    )
    return Paragraph(text, "D6.4", "good" if attack > high else "bad" if attack <= low else "")


def _too_few(assault: Assault, nation: str, words: Words) -> Paragraph:
    why = cause(
        "too_few_to_take", place=assault.place, least=assault.least, strength=str(assault.too_few[nation])
    )
    return Paragraph(words.explain(why), "D6.7", "bad")


def _unopposed(assault: Assault, words: Words) -> Paragraph:
    text = words(
        "{place:place}: {attack:n} against nobody, unless troops arrive.",
        place=assault.place,
        attack=round(cents(assault.power)),
    )
    return Paragraph(text, "D6.6", "good")


def _at_sea(view: View, battle: Battle, powers: Sequence[Decimal], words: Words) -> Paragraph:
    own = next(power for side, power in zip(battle.sides, powers, strict=True) if view.me in side.nations)
    theirs = total(powers) - own
    text = words(
        "{place:place}: {attack:n} against {defence:n}, if their fleets stay and do not attack.",
        place=battle.places[0],
        attack=round(own),
        defence=round(theirs),
    )
    return Paragraph(text, "D8.2", "bad" if own < theirs else "")


def _assumptions(view: View, words: Words) -> Iterator[Paragraph]:
    text = words(
        "Both sides' figures include quality, experience, HQs and morale, and are estimates: your morale is "
        "taken at the middle of its range, and their secret experience and morale as at the start of the "
        "game."
    )
    yield Paragraph(text, "D7.1", "muted")
    if luck := view.house_rules.luck:
        yield Paragraph(words("Luck may change each figure by up to {luck:n}%.", luck=luck), "D6.1", "muted")
