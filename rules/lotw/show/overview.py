"""One faction's money and land."""

from rules.core import incident_words
from rules.core.document import Block, Document, Figures, Paragraph, Table
from rules.core.words import Words
from rules.lotw.model import goal, land
from rules.lotw.model.incidents import INCIDENTS
from rules.lotw.model.position import Position
from rules.lotw.model.sums import Ledger
from rules.lotw.model.view import View
from rules.lotw.show.scene import countdown


def overview(view: View, faction: str, words: Words) -> Document:
    world = view.world
    if faction not in world.factions:
        return (
            Paragraph(
                words("{faction:faction}: this faction is not in the game, or is dead.", faction=faction)
            ),
        )
    state, ledger = world.factions[faction], Ledger(world, faction)
    figures = (
        (words("Provinces"), len(land.provinces_of(world, faction))),
        (words("Money"), sum(ledger.opening.values())),
        (words("Allowance a province"), land.allowance(faction, world.house_rules)),
        (words("Minimum garrison"), land.garrison(faction, world.house_rules)),
        (words("Provinces to win"), goal.provinces_needed(world)),
    )
    blocks: list[Block] = [Figures(figures), _armies(ledger, words)]
    hosts = sorted(id_ for id_, other in world.factions.items() if faction in other.allows)
    if state.allows:
        blocks.append(Paragraph(words("Allows in: {who:factions}.", who=state.allows), "L1.9"))
    if hosts:
        blocks.append(Paragraph(words("Is allowed in by: {who:factions}.", who=hosts), "L1.9"))
    if state.plague_used:
        blocks.append(Paragraph(words("Its one plague has been declared."), "L2.7", "muted"))
    if faction == view.faction and (world.war or not world.turn):  # when there is no forecast to list them
        blocks += incident_words.outlook(INCIDENTS, world, words)
    return tuple(blocks)


def _armies(ledger: Ledger, words: Words) -> Table:
    rows = []
    for place in ledger.places():
        fresh = ledger.fresh.get(place, 0)
        spent = ledger.opening.get(place, 0) - fresh
        rows.append((words.mention_place(place), fresh, spent, notes_on(ledger.world, place, words)))
    return Table("armies", (words("Place"), words("Fresh"), words("Spent"), words("Notes")), tuple(rows))


def notes_on(world: Position, place: str, words: Words) -> str:
    if place in world.board.seas:
        return words("At sea")
    notes = (
        words("Large stone walls") if land.has_walls(world, place) else "",
        words("Rebel province") if world.provinces[place].rebel else "",
        countdown(world, place, words) or _refilled(world, place, words),
    )
    return ". ".join(filter(None, notes))


def _refilled(world: Position, place: str, words: Words) -> str:
    """L4.4: it has had its one turn below the garrison."""
    province = world.provinces[place]
    if world.war or not province.unrest or not province.owner:
        return ""
    return words(
        "Refilled: keep {money:n} here this turn", money=land.garrison(province.owner, world.house_rules)
    )
