"""Phrases that the report, the overview and the menus share."""

from collections.abc import Iterable

from rules.core.words import N_, Words
from rules.imperator.model.position import Card, Goal, Mission

GOALS: dict[Goal, str] = {
    "destroyer": N_("destroy a player"),
    "three_continents": N_("hold three continents"),
    "everywhere": N_("hold a country on every continent"),
    "nine_countries": N_("take 9 countries in one turn"),
}


def armies(count: int, words: Words) -> str:
    return words.plural("{n} army", "{n} armies", count)


def card(held: Card, words: Words) -> str:
    return f"{held.letter} ({words.place(held.country)})" if held.country else words("Joker")


def border(continents: Iterable[str], words: Words) -> str:
    return " – ".join(map(words.region, continents))


def mission(task: Mission, words: Words) -> str:
    if task.destroy:
        return words(
            "Destroy {victim:faction}. If that is you, or not in the game, or falls to another: hold {n} "
            "countries.",
            victim=task.destroy,
            n=task.countries,
        )
    named = [words.region(continent) for continent in task.continents]
    if named:
        another = [words("one more continent")] if task.and_another else []
        return words("Hold these continents: {names}.", names=words.join(named + another))
    if task.armies > 1:
        return words("Hold {n} countries with {armies} armies in each.", n=task.countries, armies=task.armies)
    return words("Hold {n} countries.", n=task.countries)
