"""News of battles that took no land or are still to come, and one line for every battle."""

from collections.abc import Iterator
from typing import Any

from rules.core.story.deeds import Clash, Deeds, Item, rounded
from rules.core.story.teller import Teller
from rules.core.words import N_

STREAK = 3  # turns

_HOLDS = (
    N_("{who:nom} {who:holds|hold} {place:object}"),
    N_("{who:nom} {who:throws|throw} back {whom:acc}"),
    N_("The assault on {place:object} fails"),
)
_HOLDS_TOLD = (
    N_("{whom:nom} {whom:storms|storm} {place:object} in vain: {who:nom} {who:stands|stand} firm."),
    N_("{who:nom} {who:beats|beat} off an attack by {whom:gen} on {place:object}."),
    N_("The advance of {whom:gen} on {place:object} breaks against the defence of {who:gen}."),
)
_AT_SEA = (
    N_("{who:nom} {who:beats|beat} {whom:acc} at sea"),
    N_("A victory at sea for {who:gen}"),
)
_AT_SEA_TOLD = (
    N_("The ships of {who:gen} defeat those of {whom:gen} in the fight for {place:object}."),
    N_("At sea, {whom:nom} {whom:loses|lose} the fight for {place:object} to {who:dat}."),
)
_IN_THE_FIELD_TOLD = (
    N_("The armies of {who:gen} and {whom:gen} meet head on, and {who:nom} {who:keeps|keep} the field."),
    N_("{who:nom} {who:defeats|defeat} {whom:acc} in open battle."),
)
_MARCHES = (
    N_("{who:nom} {who:marches|march} on {place:object}"),
    N_("{who:nom} {who:invades|invade} the land of {whom:gen}"),
    N_("{whom:nom} must fight for {place:object}"),
)
_MARCHES_TOLD = (
    N_("{who:nom} {who:throws|throw} {ours:n} at {place:object}, held by {whom:ins} with {theirs:n}."),
    N_("{whom:nom} must hold {place:object} against {who:gen}, with {theirs:n} against {ours:n}."),
    N_("{who:nom} {who:challenges|challenge} {whom:acc} for {place:object}, {ours:n} against {theirs:n}."),
    N_("An army of {who:gen}, {ours:n} strong, marches on {place:object} to fight {whom:acc}."),
)
_MEET_TOLD = (
    N_("The armies of {all:gen} march straight into each other."),
    N_("{all:nom} attack each other at once, and meet on the border."),
)


def weightiest_first(teller: Teller) -> list[Clash]:
    def weight(clash: Clash) -> tuple[bool, float]:
        return _between_players(clash, teller), float(sum(clash.losses or clash.forces))

    return sorted(teller.deeds.clashes, key=weight, reverse=True)


def _between_players(clash: Clash, teller: Teller) -> bool:
    return sum(any(faction in teller.played for faction in side) for side in clash.sides) > 1


def _took_land(clash: Clash, deeds: Deeds) -> bool:
    won = (capture.place for capture in deeds.captures if capture.new in clash.winners)
    return clash.kind == "province" and clash.places[0] in won


def _held(clash: Clash) -> bool:
    return clash.kind == "province" and clash.holder in clash.winners


def _values(clash: Clash) -> dict[str, Any]:
    """`who` won or, in a battle to come, is the strongest attacker."""
    who, whom = clash.winners or clash.sides[0], clash.losers or clash.sides[-1]
    if not clash.winners and clash.holder in clash.factions:
        whom = next(side for side in clash.sides if clash.holder in side)
        who = max((side for side in clash.sides if side != whom), key=lambda s: clash.total(clash.forces, s))
    figures = clash.losses or clash.forces
    return {
        **{"who": who, "whom": whom, "all": clash.factions},
        **{"place": clash.places[0], "other": clash.places[-1]},
        **{"ours": rounded(clash.total(figures, who)), "theirs": rounded(clash.total(figures, whom))},
    }


def battles(teller: Teller) -> Iterator[Item]:
    """Each is a little lighter than the last, and no two tell of the same enemies."""
    told: set[frozenset[str]] = set()
    for clash in weightiest_first(teller):
        if (enemies := frozenset(clash.factions)) not in told and not _took_land(clash, teller.deeds):
            item = _fought(clash, teller) if clash.fought else _ahead(clash, teller)
            yield item.but(weight=item.weight - 3 * len(told) - 20 * (not _between_players(clash, teller)))
            told.add(enemies)


def _ahead(clash: Clash, teller: Teller) -> Item:
    words, values = teller.words, _values(clash)
    if clash.kind == "meeting":
        told = teller.vary(_MEET_TOLD, **values)
        return Item(55, words("{all:nom} meet head on", **values), told)
    if clash.holder in clash.factions:
        return Item(55, teller.vary(_MARCHES, **values), teller.vary(_MARCHES_TOLD, **values))
    told = words("{all:nom} reach for the same prize, and must fight for {place:object}.", **values)
    return Item(55, words("A race for {place:object}", **values), told)


def _fought(clash: Clash, teller: Teller) -> Item:
    words, values = teller.words, _values(clash)
    if not clash.winners:
        told = words("{all:nom} fight, and nobody has the better of it.", **values)
        return Item(36, words("{all:nom} fight to a standstill", **values), told)
    if _held(clash):
        return _defence(clash, teller)
    if clash.kind in ("sea", "convoy"):
        return Item(46, teller.vary(_AT_SEA, **values), teller.vary(_AT_SEA_TOLD, **values))
    headline = words("{who:nom} {who:defeats|defeat} {whom:acc}", **values)
    if clash.kind == "meeting":
        return Item(48, headline, teller.vary(_IN_THE_FIELD_TOLD, **values))
    told = words("{who:nom} {who:defeats|defeat} {whom:acc} in the battle for {place:object}.", **values)
    return Item(48, headline, told)


def _defence(clash: Clash, teller: Teller) -> Item:
    words, values = teller.words, _values(clash)
    running = teller.turns_running(
        turn
        for turn, deeds in teller.earlier.items()
        if any(
            _held(old) and (old.places, old.holder) == (clash.places, clash.holder) for old in deeds.clashes
        )
    )
    if clash.upset:
        detail = words("The battle for {place:object} is won against the odds.", **values)
    else:
        detail = words("The attackers lose {theirs:n}, and the defenders {ours:n}.", **values)
    if running < 2:
        return Item(52, teller.vary(_HOLDS, **values), teller.vary(_HOLDS_TOLD, **values), detail)
    told = words.plural(
        "{who:nom} {who:has|have} now held {place:object} under attack for {n} turn.",
        "{who:nom} {who:has|have} now held {place:object} under attack for {n} turns running.",
        running,
        **values,
    )
    return Item(
        54 + running, words("{who:nom} {who:holds|hold} {place:object} again", **values), told, detail
    )


def _beaten(deeds: Deeds) -> set[str]:
    """Who fought, and lost every battle."""
    fought = [clash for clash in deeds.clashes if clash.fought]
    unbeaten = {faction for clash in fought for faction in clash.factions if faction not in clash.losers}
    return {faction for clash in fought for faction in clash.losers} - unbeaten


def losing_streak(teller: Teller) -> Iterator[Item]:
    """The longest of a player who is still in the game."""
    beaten = {turn: _beaten(deeds) for turn, deeds in teller.earlier.items()}
    streaks = [
        (teller.turns_running(turn for turn, losers in beaten.items() if who in losers), who)
        for who in _beaten(teller.deeds)
        if who in teller.played and who not in teller.deeds.fallen
    ]
    running, who = max(streaks, default=(0, ""))
    if running >= STREAK:
        told = teller.words.plural(
            "{who:nom} {who:has|have} now lost every battle for {n} turn.",
            "{who:nom} {who:has|have} now lost every battle for {n} turns running.",
            running,
            who=who,
        )
        yield Item(59, teller.words("Another defeat for {who:gen}", who=who), told)


def line(clash: Clash, teller: Teller) -> str:
    words, values = teller.words, _values(clash)
    where = " – ".join(map(words.place, clash.places))
    if not clash.fought:
        sides = zip(clash.sides, clash.forces, strict=True)
        armies = (f"{words.join(map(words.faction, side))} {words.number(rounded(n))}" for side, n in sides)
        return f"{where}: {' ⚔ '.join(armies)}"
    if not clash.winners:
        outcome = N_("{all:nom} fight to a standstill")
    elif _held(clash):
        outcome = N_("{who:nom} {who:repels|repel} {whom:acc}")
    elif clash.kind == "sea":
        outcome = _AT_SEA[0]
    elif clash.kind == "convoy":
        outcome = N_("{who:nom} {who:turns|turn} back a convoy of {whom:gen}")
    else:
        outcome = N_("{who:nom} {who:defeats|defeat} {whom:acc}")
    losses = words("losses {ours:n} : {theirs:n}", **values) if any(clash.losses) else ""
    return f"{where}: {', '.join(filter(None, (words(outcome, **values), losses)))}"
