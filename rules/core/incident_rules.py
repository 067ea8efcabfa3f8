"""What a game says of incidents: the effects that it applies, and its deck. The checks and the draw."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from rules.core.dice import Dice
from rules.core.incidents import EVERYBODY, Befell, Effect, Incident, Looms, audience, owner
from rules.core.position import P, Position
from rules.core.records import Number, Refusal

LONGEST = 50  # turns
LONGEST_NEWS = 1000  # characters


class Terms(NamedTuple):
    """How a game takes one effect."""

    clause: str
    help: str  # for the GM, marked with `N_`
    amounts: tuple[int, int] | None = None  # the least and the most, if it has an amount
    usual: int = 0  # the amount that the GM's form begins with
    may_be_secret: bool = True
    lasts: bool = True  # false if it takes place once
    names_faction: bool = True  # false if only a place can be chosen


class Card(NamedTuple):
    news: str  # a code in `Ruleset.causes`
    effect: Effect
    amount: int = 0
    turns: int = 1
    aim: Literal["faction", "province", "sea"] = "faction"
    kind: str = ""


@dataclass(frozen=True, kw_only=True)
class IncidentRules:
    effects: Mapping[Effect, Terms]
    deck: Sequence[Card] = ()
    first_turn: Callable[[Any], int] = lambda position: max(position.turn, 1)  # for an incident declared now
    kinds: Callable[[Any], Sequence[str]] = lambda _: ()  # of new troops, each a code in `Ruleset.causes`
    check: Callable[[Any, Incident], None] = lambda *_: None  # raises `Refusal`, after the shared checks


def check(
    rules: IncidentRules | None, position: Position, incident: Incident, *, declared: bool = True
) -> None:
    """Raises `Refusal` if the game cannot play it or, if it is being declared, if it would do nothing."""
    if rules is None or incident.effect not in rules.effects:
        raise Refusal("incident_effect")
    if incident.card not in ("", *(card.news for card in rules.deck)):
        raise Refusal("incident_effect")
    _check_names(position, incident)
    _check_target(position, incident)
    terms = rules.effects[incident.effect]
    _check_amount(terms, incident.amount)
    if incident.faction and not terms.names_faction:
        raise Refusal("incident_only_place")
    most = LONGEST if terms.lasts else 1
    if not 1 <= incident.turns <= most:
        raise Refusal("incident_turns", most=most)
    if incident.secret and (not terms.may_be_secret or incident.faction == EVERYBODY):
        raise Refusal("incident_not_secret")
    kinds = rules.kinds(position) if incident.effect is Effect.TROOPS else ()
    if incident.kind not in (kinds or [""]):
        raise Refusal("incident_kind")
    if declared:
        _check_use(position, incident)
        rules.check(position, incident)


def _check_amount(terms: Terms, amount: int) -> None:
    if amount and not terms.amounts:
        raise Refusal("incident_no_amount")
    if terms.amounts and not (amount and terms.amounts[0] <= amount <= terms.amounts[1]):
        raise Refusal("incident_amount", low=terms.amounts[0], high=terms.amounts[1])


def _check_names(position: Position, incident: Incident) -> None:
    if incident.faction not in ("", EVERYBODY, *position.factions):
        raise Refusal("unknown_faction", name=incident.faction)
    for place in filter(None, (incident.place, incident.other)):
        if place not in position.provinces and place not in position.board.seas:
            raise Refusal("unknown_place", name=place)


def _check_target(position: Position, incident: Incident) -> None:
    effect, place, board = incident.effect, incident.place, position.board
    if effect in (Effect.CLOSURE, Effect.REVOLT) and not place:
        raise Refusal("incident_needs_place")
    if not (place or incident.faction):
        raise Refusal("incident_needs_target")
    if incident.other and not (effect is Effect.CLOSURE and incident.other in board.neighbours[place]):
        raise Refusal("incident_no_border", place=place, other=incident.other)
    at_sea = (Effect.NEWS, Effect.LOSSES, Effect.CLOSURE, *([Effect.POWER] if incident.faction else []))
    if place in board.seas and effect not in at_sea:
        raise Refusal("sea_has_no_owner", place=place)


def _check_use(position: Position, incident: Incident) -> None:
    if (faction := position.factions.get(incident.faction)) and not faction.alive:
        raise Refusal("incident_defeated", faction=incident.faction)
    if incident.effect is Effect.REVOLT and incident.faction in (EVERYBODY, owner(position, incident.place)):
        raise Refusal("incident_rebels")


def befell(
    rules: IncidentRules, before: Position, incident: Incident, changes: Mapping[str, Number]
) -> Befell:
    """The event that tells of an incident's turn."""
    felt = {faction: Decimal(change) for faction, change in sorted(changes.items()) if change}
    return Befell(
        clause=rules.effects[incident.effect].clause,
        audience=audience(before, incident, felt),
        incident=incident,
        changes=felt,
    )


def open_turn(rules: IncidentRules, position: P, chance: int, dice: Dice) -> tuple[P, list[Looms]]:
    """For a new turn: draws a card `chance` times in 100, drops what is over, and tells what begins."""
    if not (chance or position.incidents):
        return position, []
    incidents = (*position.incidents, *_drawn(rules, position, chance, dice))
    position = position.but(incidents=tuple(each for each in incidents if each.last >= position.turn))
    return position, [
        Looms(clause=rules.effects[each.effect].clause, audience=audience(position, each), incident=each)
        for each in position.incidents
        if each.start == position.turn and not each.request
    ]


def _drawn(rules: IncidentRules, position: Position, chance: int, dice: Dice) -> list[Incident]:
    """A card that the GM has changed or called off keeps its id, so a rollback does not draw it again."""
    turn, id_ = position.turn, f"deck-{position.turn}"
    players = sorted(name for name, faction in position.factions.items() if faction.played and faction.alive)
    if not (chance and players) or any(each.id == id_ for each in position.incidents):
        return []
    if dice.pick(range(100), turn, "deck") >= chance:
        return []
    faction = dice.pick(players, turn, "deck", "faction")
    for card in dice.shuffle(rules.deck, turn, "deck", "card"):
        if targets := _targets(position, card, faction):
            figures = {"amount": card.amount, "turns": card.turns, "kind": card.kind, "card": card.news}
            target = dice.pick(targets, turn, "deck", "place")
            return [Incident(id=id_, effect=card.effect, start=turn).but(**figures, **target)]
    return []


def _targets(position: Position, card: Card, faction: str) -> list[dict[str, str]]:
    """No card takes a faction's last province."""
    if card.aim == "faction":
        return [{"faction": faction}]
    land = sorted(place for place, province in position.provinces.items() if province.owner == faction)
    if card.aim == "sea":
        seas = {sea for place in land for sea in position.board.sea_neighbours[place]}
        return [{"place": sea} for sea in sorted(seas)]
    return [{"place": place} for place in land if len(land) > 1]
