"""What a sheet comes to: written out in the original's form, with the revolts and battles it would bring."""

from collections.abc import Iterator, Sequence

from rules.core.document import Block, Bullets, Document, Heading, Paragraph, Verbatim
from rules.core.words import Words
from rules.lotw import check, land, money
from rules.lotw.battles import account, sides
from rules.lotw.battles.automatic import odds
from rules.lotw.battles.battle import Battle
from rules.lotw.ledger import Ledger, ledger_of
from rules.lotw.orders import Capital, Order, Protest
from rules.lotw.state import Position
from rules.lotw.view import View
from rules.lotw.write import closing_sum, faction_name, phrase, place_name, write


def forecast(view: View, orders: Sequence[Order], words: Words) -> Document:
    world, faction = view.world, view.faction
    if faction is None or world.war or not land.is_played(world, faction):
        return ()
    if world.turn == 0:
        chosen = next((o.place for o in orders if isinstance(o, Capital)), world.factions[faction].capital)
        return (
            Paragraph(
                words("Your capital, the one province with walls: {place:place}.", place=chosen), "L1.1"
            ),
        )
    ledger = ledger_of(world, faction, orders)
    revolts = [
        Paragraph(words.explain(warning.cause), "L4.4", "bad" if warning.cause.code == "will_revolt" else "")
        for warning in check.revolt_warnings(ledger)
    ]
    return (
        *_section(words("Battles, if nobody else moves"), list(_battles(ledger, words))),
        *_section(words("Revolts and pacifying"), revolts + list(_pacifying(ledger, words))),
        *_section(words("Idle armies"), list(_idle(ledger, words))),
        Heading(words("Your sheet with its balances")),
        Verbatim(whole_sheet(ledger, orders, words)),
    )


def _section(heading: str, items: list[Paragraph]) -> tuple[Block, ...]:
    return (Heading(heading), Bullets(tuple(items))) if items else ()


def whole_sheet(ledger: Ledger, orders: Sequence[Order], words: Words) -> str:
    """L2.5: the message that a player would have sent to a human GM."""
    language, turn = words.language, ledger.world.turn
    own = land.provinces_of(ledger.world, ledger.faction)
    opening = [place for place in ledger.places() if place in own or place in ledger.opening]
    lines = [
        f"{faction_name(ledger.faction, words)}.",
        phrase("opening", language, turn=turn),
        *(f"{place_name(place, words)} - {ledger.opening.get(place, 0)}" for place in opening),
        phrase("moves", language, turn=turn),
        *(write(order, words) for order in orders),
        phrase("closing", language, turn=turn),
        *(_closing(ledger, place, words) for place in ledger.places()),
        phrase("total", language, amount=sum(ledger.opening.values())),
    ]
    return "\n".join(lines)


def _closing(ledger: Ledger, place: str, words: Words) -> str:
    figures = closing_sum(ledger.fresh.get(place, 0), ledger.arrivals.get(place, ()))
    mark = phrase("attack", words.language) if place in ledger.attacked() else ""
    return f"{place_name(place, words)} - {figures}{mark}"


def _battles(ledger: Ledger, words: Words) -> Iterator[Paragraph]:
    world, faction, there = ledger.world, ledger.faction, money.by_place(ledger.world)
    hostile = ledger.attacked() | {order.place for order in ledger.orders if isinstance(order, Protest)}
    for place in ledger.places():
        if place in world.board.seas or not ledger.closing(place):
            continue
        armies, protesters = {**there[place], faction: ledger.closing(place)}, [faction] * (place in hostile)
        if len(armies) > 1 and not sides.at_peace(world, place, armies, protesters):
            yield _battle(world, faction, sides.in_province(world, place, armies, protesters), words)
        elif _falls(world, faction, place, place in hostile):
            yield Paragraph(
                words("{place:place} has no defenders, and would fall.", place=place), "L3.1", "good"
            )


def _falls(world: Position, faction: str, place: str, hostile: bool) -> bool:
    attacking = land.is_trespasser(world, faction, place) or (
        hostile and land.is_guest(world, faction, place)
    )
    return attacking and land.may_gain(world, faction, place)


def _battle(world: Position, faction: str, battle: Battle, words: Words) -> Paragraph:
    chance = next(side for side in odds(battle, world.house_rules.wall_bonus) if faction in side.side)
    parts = (
        f"{words.place(battle.id)}: {account.sides(battle, words)}.",
        *([f"{account.ground(battle, words)}."] if battle.walls else []),
        words("Your chance by the automatic result: {chance:n}%.", chance=round(chance.percent)),
    )
    return Paragraph(" ".join(parts), "L3.6")


def _pacifying(ledger: Ledger, words: Words) -> Iterator[Paragraph]:
    needed = land.garrison(ledger.faction)
    for place in ledger.places():
        province = ledger.world.provinces.get(place)
        if not province or not province.rebel:
            continue
        held = min(province.held + 1, land.TURNS_TO_PACIFY) if province.pacifier == ledger.faction else 1
        if ledger.closing(place) >= needed:
            text = words(
                "{place:place}: this would be turn {held} of the {needed} that pacify it.",
                place=place,
                held=held,
                needed=land.TURNS_TO_PACIFY,
            )
            yield Paragraph(text, "L4.5", "good")
        elif ledger.closing(place) or held > 1:
            yield Paragraph(
                words("{place:place}: pacifying needs {money:n}.", place=place, money=needed), "L4.5", "bad"
            )


def _idle(ledger: Ledger, words: Words) -> Iterator[Paragraph]:
    """Fresh money at sea, or beyond the garrison where no foreign land is next door."""
    world, faction = ledger.world, ledger.faction
    for place, fresh in ledger.fresh.items():
        at_sea = place in world.board.seas
        inland = all(
            land.owner(world, near) == faction for near in (place, *world.board.land_neighbours[place])
        )
        spare = fresh if at_sea else min(fresh, ledger.closing(place) - land.garrison(faction))
        if spare > 0 and (at_sea or inland):
            text = words(
                "{place:place}: {money:n} could move, and has no border to guard.", place=place, money=spare
            )
            yield Paragraph(text, "L2.2", "muted")
