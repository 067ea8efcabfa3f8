"""A battle in words, for its page and for the reports."""

from collections.abc import Iterator

from rules.core.document import Block, Paragraph, Table
from rules.core.words import N_, Words
from rules.lotw.model.battle import DIE, Battle, Odds, Result

_BASES = {
    "confirmed": (N_("The players agreed on the result."), "L3.4"),
    "undisputed": (N_("The result was reported, and nobody disputed it in time."), "L3.4"),
    "ruled": (N_("The GM ruled on the result."), "L3.5"),
    "no_show": (N_("The battle was not played."), "L3.5"),
    "automatic": (N_("The result is automatic."), "L3.6"),
}


def sides(battle: Battle, words: Words) -> str:
    """`Julii (3,000) against Gaul (13,000)`."""
    named = [
        words.join(f"{words.faction(faction)} ({words.number(battle.armies[faction])})" for faction in side)
        for side in battle.sides
    ]
    return words("{one} against {other}", one=named[0], other="; ".join(named[1:])) if named[1:] else named[0]


def result(told: Result, words: Words) -> str:
    """`Won by Julii. Survivors: Julii – 8,000.`"""
    left = (
        f"{words('Survivors: {who:faction}', who=faction)} – {words.number(amount)}."
        for faction, amount in told.survivors.items()
    )
    return " ".join((f"{words('Won by {factions:factions}', factions=told.winners)}.", *left))


def ground(battle: Battle, words: Words) -> str:
    if battle.kind == "meeting":
        return words("Steppe")
    return words("Large stone walls") if battle.walls else words("The host's choice")


def forces(battle: Battle, result: Result | None, words: Words) -> Table:
    columns: tuple[str, ...] = (words("Faction"), words("Money"))
    left = result.survivors if result else {}
    rows = tuple(
        (
            words.mention_faction(id_),
            brought,
            *((brought - left.get(id_, 0), left.get(id_, 0)) if result else ()),
        )
        for id_, brought in battle.armies.items()
    )
    return Table(
        f"battle-{battle.id}", columns + ((words("Lost"), words("Survivors")) if result else ()), rows
    )


def reason(result: Result, words: Words) -> str:
    return words("The GM's reason: “{reason}”", reason=result.reason) if result.reason else ""


def outcome(result: Result, words: Words) -> Iterator[Block]:
    sentence, clause = _BASES[result.basis]
    yield Paragraph(words(sentence), clause)
    if result.reason:
        yield Paragraph(reason(result, words), "L3.5")
    if result.absent:
        yield Paragraph(words("Did not turn up: {who:factions}.", who=result.absent), "L3.5", "bad")
    if result.roll:
        yield from _arithmetic(result, words)
    if result.link:
        yield Paragraph(result.link)


def _arithmetic(result: Result, words: Words) -> Iterator[Paragraph]:
    first = 1
    for odds in result.odds:
        yield Paragraph(_chance(odds, first, words), "L3.6")
        first += odds.faces
    rolled = words("The die of {die:n} shows {roll:n}.", die=DIE, roll=result.roll)
    yield Paragraph(f"{rolled} {words('Won by {factions:factions}', factions=result.winners)}.", "L3.6")
    won = next(odds.money for odds in result.odds if odds.side == result.winners)
    text = words(
        "The winners lose half of the losers' {beaten:n}, rounded down to 500, "
        "but at most 90% of their own {won:n}: {lost:n}.",
        beaten=sum(odds.money for odds in result.odds) - won,
        won=won,
        lost=won - sum(result.survivors.values()),
    )
    yield Paragraph(text, "L3.6")


def _chance(odds: Odds, first: int, words: Words) -> str:
    power = words.number(odds.money)
    worth = odds.money + odds.fortune
    if odds.fortune:
        power = words("{money:n}, which events make {worth:n}", money=odds.money, worth=worth)
    if odds.bonus != 1:
        power += f" × {words.number(odds.bonus)} = {words.number(worth * odds.bonus)}"
    if not odds.faces:
        return words("{who:factions}: power {power}, too little for any chance.", who=odds.side, power=power)
    if odds.faces == DIE:
        return words("{who:factions}: power {power}, enough to win for certain.", who=odds.side, power=power)
    return words(
        "{who:factions}: power {power}. By its square the chance is {chance:n}%: from {first:n} to {last:n}.",
        who=odds.side,
        power=power,
        chance=odds.percent,
        first=first,
        last=first + odds.faces - 1,
    )
