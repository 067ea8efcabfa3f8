"""A country in figures."""

from collections import Counter
from collections.abc import Iterator

from rules.core.document import Document, Figures, Fold, Paragraph, Table, Verbatim
from rules.core.words import Words
from rules.missile_war.model import arms, budget, design
from rules.missile_war.model.country import Country
from rules.missile_war.model.house_rules import HouseRules
from rules.missile_war.model.population import score
from rules.missile_war.model.supply import Supply
from rules.missile_war.model.view import View
from rules.missile_war.orders.write import sheet
from rules.missile_war.show.causes import name
from rules.missile_war.turn.ending import seat_of_government


def accounts(country: Country, rules: HouseRules, words: Words) -> dict[str, budget.Account]:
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
