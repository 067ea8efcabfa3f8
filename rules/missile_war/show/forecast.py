"""What a sheet would do."""

from collections.abc import Iterator, Sequence

from rules.core.document import Block, Bullets, Document, Figures, Paragraph
from rules.core.words import Words
from rules.missile_war.model import design, grid
from rules.missile_war.model.buildings import FIREPROOF
from rules.missile_war.model.country import Country
from rules.missile_war.model.events import Loss
from rules.missile_war.model.hunger import doomed, starved
from rules.missile_war.model.orders import AnyOrder, Fire
from rules.missile_war.model.supply import Supply
from rules.missile_war.model.view import View
from rules.missile_war.show.overview import accounts, strength
from rules.missile_war.show.report import tally
from rules.missile_war.turn.ending import defeat
from rules.missile_war.turn.fire import fuel, rings, still_to_burn


def forecast(view: View, orders: Sequence[AnyOrder], words: Words) -> Document:
    if view.me is None or view.over:
        return ()
    if view.turn > 0:
        return (
            *_salvo(view.country(grid.ENEMY[view.me]), orders, words),
            *_at_home(view.country(view.me), words),
        )
    country = Country(design.assemble(view.me, orders))
    left = {label: account.left for label, account in accounts(country, view.house_rules, words).items()}
    return (Figures(tuple({**left, **strength(Supply(country), words)}.items())),)


def _salvo(enemy: Country, orders: Sequence[AnyOrder], words: Words) -> Iterator[Block]:
    spared, lines = fuel(enemy) - enemy.scorched - still_to_burn(enemy), []
    for target in (order.target for order in orders if isinstance(order, Fire)):
        where = grid.place(target)
        if target not in fuel(enemy):
            text = words("{where} is sea: it does harm only if something floats there.", where=where)
            lines.append(Paragraph(text, "W5.3"))
            continue
        new = spared.intersection(rings(enemy, target))
        spared -= new
        text = words.plural(
            "{where}: unless it is stopped, it burns up to {n} cell that no other fire will.",
            "{where}: unless it is stopped, it burns up to {n} cells that no other fire will.",
            len(new),
            where=where,
        )
        lines.append(Paragraph(text, "W5.3", "" if new else "muted"))
    if lines:
        yield Bullets(tuple(lines))


def _at_home(country: Country, words: Words) -> Iterator[Block]:
    if hungry := doomed(country):
        yield Paragraph(
            words("Hunger will take {where} before you fire.", where=grid.listed(hungry)), "W3.1", "bad"
        )
    if hungry and defeat(starved(country)):
        yield Paragraph(words("With that, your country falls."), "W5.4", "bad")
    if threatened := still_to_burn(country) & country.standing - hungry - country.built(*FIREPROOF):
        what = tally((Loss.at(country, cell) for cell in sorted(threatened)), words)
        yield Paragraph(words("In the path of the fires: {losses}.", losses=what), "W5.3", "bad")
