"""Phrases that the report, the overview and the menus share."""

from collections.abc import Iterable

from rules.core.words import N_, Words
from rules.imperator.state import Card, Goal, Mission

GOALS: dict[Goal, str] = {
    "destroyer": N_("destroy a player"),
    "three_continents": N_("hold three continents"),
    "everywhere": N_("hold a country on every continent"),
    "nine_countries": N_("take 9 countries in one turn"),
}


def armies(count: int, words: Words) -> str:
    return words.plural("{n} army", "{n} armies", count)


def faces(dice: Iterable[int]) -> str:
    return " · ".join(map(str, dice))


def percent(chance: float, words: Words) -> str:
    """What is merely likely or unlikely is never rounded to a certainty."""
    if 0 < chance < 0.001 or 0.999 < chance < 1:
        return f"< {words.number('0.1')}%" if chance < 0.5 else f"> {words.number('99.9')}%"
    return f"{words.number(f'{100 * chance:.1f}')}%"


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
