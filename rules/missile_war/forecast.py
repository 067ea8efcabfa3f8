"""A country in figures, and what a sheet would do."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.core.document import Block, Bullets, Document, Figures, Fold, Paragraph, Table, Verbatim
from rules.core.words import Words
from rules.missile_war import arms, budget, design, grid
from rules.missile_war.buildings import FIREPROOF
from rules.missile_war.causes import name
from rules.missile_war.country import Country
from rules.missile_war.events import Loss
from rules.missile_war.house_rules import Rules
from rules.missile_war.orders import AnyOrder, Fire
from rules.missile_war.population import score
from rules.missile_war.report import tally
from rules.missile_war.steps.ending import defeat, seat_of_government
from rules.missile_war.steps.fire import fuel, rings, still_to_burn
from rules.missile_war.steps.starvation import doomed, starved
from rules.missile_war.supply import Supply
from rules.missile_war.view import View
from rules.missile_war.write import sheet


def accounts(country: Country, rules: Rules, words: Words) -> dict[str, budget.Account]:
    research = budget.research(country)
    return {
        words("Land left"): budget.land(country),
        words("BP left"): budget.building_points(country, rules),
        words("SP left"): budget.social_points(country),
        **({words("Research left"): research} if any(research) else {}),
    }


def strength(supply: Supply, words: Words) -> dict[str, int]:
    return {
        words("Population"): score(supply.country),
        words("Missiles"): arms.launches(supply),
        words("Interceptors"): len(arms.armed_defences(supply)),
    }


def overview(view: View, side: str, words: Words) -> Document:
    country = view.country(side)
    if country.design.government is None:
        return (Paragraph(words("This country is still being designed."), "W5.1"),)
    policies = Paragraph(
        ", ".join(name(id_, words) for id_ in (country.design.government, *country.design.options))
    )
    if side not in view.whole:
        return (
            policies,
            Paragraph(words("Buildings stay hidden until they are hit or burnt."), "W5.1"),
            *_objects(country, words),
        )
    seat = seat_of_government(country)
    return (
        policies,
        _figures(view, side, words),
        *([Paragraph(words("Seat of government: {seat:cause}.", seat=seat), "W5.4")] if seat else []),
        *_objects(country, words),
        Fold(
            words("The design as text"), (Verbatim(sheet(design.spell_out(country.design), words.language)),)
        ),
    )


def _figures(view: View, side: str, words: Words) -> Figures:
    """The people are today's. The arms are those of the next salvo, which comes after hunger (W5.3)."""
    people, coming = score(view.country(side)), view.at_launch(side)
    figures = {**strength(Supply(coming), words), words("Population"): people}
    if score(coming) != people:
        figures[words("Population after hunger")] = score(coming)
    return Figures(tuple(figures.items()))


def _objects(country: Country, words: Words) -> Iterator[Table]:
    standing = Counter(country.objects[cell] for cell in country.standing)
    built = Counter(country.objects.values())
    if rows := tuple(
        (name(kind, words), standing[kind], built[kind] - standing[kind]) for kind in sorted(built)
    ):
        yield Table("objects", (words("Object"), words("Standing"), words("Lost")), rows)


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
