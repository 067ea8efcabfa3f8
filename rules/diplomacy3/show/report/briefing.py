"""What the turn means for one nation. With a guest's events and view it holds no secret."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal

from rules.core.closures import open_ways
from rules.core.document import Paragraph
from rules.core.events import Event, Fate, of_kind
from rules.core.story import briefing as shared
from rules.core.story.deeds import rounded
from rules.core.words import N_, Words
from rules.diplomacy3.model import ground, prices, routes
from rules.diplomacy3.model.amounts import total
from rules.diplomacy3.model.events import Battle, OwnerChanged, Side, StrengthChanged, Verdict
from rules.diplomacy3.model.position import UNATTACHED
from rules.diplomacy3.model.view import View
from rules.diplomacy3.orders.write import write
from rules.diplomacy3.show.report import battles

MOST_THREATS = 3
# A battle's own line tells of these.
_LOST_IN_BATTLE = frozenset({"fell", "repulsed", "beaten_at_sea", "stopped_on_border", "intercepted"})


def briefing(events: Sequence[Event], view: View, nation: str, words: Words) -> shared.Briefing:
    fortunes = (*_fortunes(events, nation, words), *shared.befallen(events, nation, words))
    if not view.factions[nation].alive:
        return shared.Briefing(
            fortunes=(Paragraph(words("You have no land left."), "D9.1", "bad"), *fortunes)
        )
    unfought = (
        each
        for each in of_kind(Verdict, events)
        if not (each.fate is Fate.FAILED and each.cause and each.cause.code in _LOST_IN_BATTLE)
    )
    failed = tuple(shared.failed_orders(unfought, nation, write, words))
    if view.winners:
        return shared.Briefing(fortunes=fortunes, failed=failed)
    return shared.Briefing(
        fortunes=fortunes,
        failed=failed,
        threats=(*_within_reach(view, nation, words), *_weaknesses(view, nation, words)),
        due=(
            *_debts(view, nation, words),
            *_awaited(view, nation, words),
            *shared.looming(events, nation, words),
        ),
    )


def _fortunes(events: Sequence[Event], nation: str, words: Words) -> Iterator[Paragraph]:
    changes = sorted(of_kind(OwnerChanged, events), key=lambda change: not change.capital)
    own = [each for each in of_kind(Battle, events) if any(nation in side.nations for side in each.sides)]
    assaults = {battle.places[0]: battle for battle in own if battle.stage == "province"}
    for change in changes:
        if change.old == nation and change.how in ("captured", "revolted"):
            yield _loss(change, assaults.get(change.place), words)
    if handed := [each.place for each in changes if each.old == nation and each.how in ("ceded", "returned")]:
        yield Paragraph(words("You handed over {places:object}.", places=handed))
    if gained := [change.place for change in changes if change.new == nation]:
        yield Paragraph(words("You gained {places:object}.", places=gained), tone="good")
    told = {each.place for each in changes if each.how == "captured" and nation in (each.old, each.new)}
    for battle in sorted(own, key=battles.bloodshed, reverse=True):
        if battle.stage != "province" or battle.places[0] not in told:
            yield _battle(battle, nation, words)
    given_up = [e for e in of_kind(StrengthChanged, events) if (e.nation, e.why) == (nation, "surrendered")]
    if given_up:
        places, lost = sorted({each.place for each in given_up}), -total(each.change for each in given_up)
        text = N_("Units of yours surrendered ({places:places}): {lost:n} strength is lost.")
        yield Paragraph(words(text, places=places, lost=rounded(lost)), "D6.8", "bad")


def _loss(change: OwnerChanged, battle: Battle | None, words: Words) -> Paragraph:
    values = {"place": change.place, "who": change.new}
    if change.how == "revolted":
        return Paragraph(words("You lost {place:object} in a revolt.", **values), change.clause, "bad")
    lost = (
        N_("You lost {place:object}, your capital, to {who:dat}: {why}.")
        if change.capital
        else N_("You lost {place:object} to {who:dat}: {why}.")
    )
    why = _why_it_fell(battle, words) if battle else words("none of your troops stayed to defend it")
    return Paragraph(words(lost, why=why, **values), "D6.4", "bad")


def _why_it_fell(battle: Battle, words: Words) -> str:
    defence = battle.sides[-1]
    idle = [unit for unit in defence.contingents if unit.role == "unprepared"]
    if 2 * total(unit.strength for unit in idle) > defence.strength:
        strength = rounded(total(unit.strength for unit in idle))
        return words("troops of strength {strength:n} had no defence order", strength=strength)
    ordered = total(unit.power for unit in defence.contingents)
    if flanks := [front.direction for front in battle.fronts if front.held < ordered * Decimal("0.9")]:
        return words("your defence did not face the attack (from {places:places})", places=flanks)
    directions = max(unit.directions for unit in defence.contingents)
    if (
        not battles.against_the_odds(battle)
        and directions > 1
        and defence.power * directions >= defence.facing
    ):
        return words.plural(
            "your defence faced {n} direction, and was too thin",
            "your defence was spread over {n} directions, and was too thin",
            directions,
        )
    return _why_beaten(defence, words)


def _why_beaten(side: Side, words: Words) -> str:
    ours, theirs = rounded(side.power), rounded(side.facing)
    if side.power > side.facing:
        text = N_("you led by {ours:n} to {theirs:n}, but quality, experience, morale or luck turned it")
    elif any(unit.readiness < 1 for unit in side.contingents):
        text = N_(
            "your power was {ours:n} against {theirs:n}, with units short of ammunition, cut off or unready"
        )
    else:
        text = N_("your power was {ours:n} against {theirs:n}")
    return words(text, ours=ours, theirs=theirs)


def _battle(battle: Battle, nation: str, words: Words) -> Paragraph:
    side = next(side for side in battle.sides if nation in side.nations)
    foes = [id_ for other in battle.sides if other.won != side.won for id_ in other.nations]
    where = " – ".join(map(words.place, battle.places))
    if not foes:
        return Paragraph(words("{where}: the battle was undecided.", where=where), battle.clause)
    if side.won:
        lost = rounded(total(unit.loss for unit in side.contingents if unit.nation == nation))
        text = words("{where}: you beat {whom:acc}, and lost {lost:n}.", where=where, whom=foes, lost=lost)
        return Paragraph(text, battle.clause, "good")
    text = words(
        "{where}: a defeat by {who:ins}; {why}.", where=where, who=foes, why=_why_beaten(side, words)
    )
    return Paragraph(text, battle.clause, "bad")


def _reach(view: View, nation: str) -> dict[tuple[str, str], Decimal]:
    """By province and enemy, the strength that can march on it. Allies and unplayed nations are left out."""
    reach: dict[tuple[str, str], Decimal] = defaultdict(Decimal)
    ways = open_ways(view)
    for enemy in (id_ for id_, other in view.factions.items() if other.played):
        if not ground.allows(view, nation, enemy):
            passable = ground.friendly(view, enemy)
            for unit in (each for each in view.units_of(enemy) if each.is_troops and each.army != UNATTACHED):
                marches = routes.marches(ways, passable, unit.place, unit.kind, view.house_rules)
                for place in {route[-1] for route in marches}:
                    if ground.owner(view, place) == nation:
                        reach[place, enemy] += unit.strength
    return reach


def _within_reach(view: View, nation: str, words: Words) -> Iterator[Paragraph]:
    """The strongest enemy near the capital, and then where the nation is outnumbered most."""
    capital, guards = view.factions[nation].capital, defaultdict[str, Decimal](Decimal)
    for unit in view.units_of(nation):
        guards[unit.place] += unit.strength if unit.is_troops else 0
    reach = _reach(view, nation)
    strongest = {place: (enemy, n) for (place, enemy), n in sorted(reach.items(), key=lambda item: item[1])}
    dangers = sorted(
        (place != capital, guards[place] - strength, place, enemy, strength)
        for place, (enemy, strength) in strongest.items()
        if place == capital or strength > guards[place]
    )
    for _, _, place, enemy, strength in dangers[:MOST_THREATS]:
        text = (
            N_("{who:nom} can march on {place:object} with {theirs:n}, and you have {ours:n} there.")
            if guards[place]
            else N_("{who:nom} can march on {place:object} with {theirs:n}, and you have no troops there.")
        )
        values = {"theirs": rounded(strength), "ours": rounded(guards[place])}
        yield Paragraph(words(text, who=enemy, place=place, **values), tone="bad" if place == capital else "")


def _weaknesses(view: View, nation: str, words: Words) -> Iterator[Paragraph]:
    troops = [unit for unit in view.units_of(nation) if unit.is_troops]
    if places := sorted({unit.place for unit in troops if unit.cut_off}):
        text = N_("Troops are cut off from their HQ, and weaken each turn: {places:places}.")
        yield Paragraph(words(text, places=places), "D4.4")
    if (need := prices.ammunition(troops, view.house_rules)) > (stock := view.factions[nation].ammo):
        text = N_("One battle of all your troops takes {need:n} ammunition, and you have {stock:n}.")
        yield Paragraph(words(text, need=round(need), stock=int(stock)), "D6.2")


def _debts(view: View, nation: str, words: Words) -> Iterator[Paragraph]:
    for loan in view.loans:
        due = loan.overdue + (loan.principal if loan.due <= view.turn else 0)
        if due and loan.borrower == nation:
            text = N_("Your debt of {sum:n} L to {who:dat} is due.")
            yield Paragraph(words(text, sum=due, who=loan.lender), "D3.6", "bad" if loan.overdue else "")
        elif due and loan.lender == nation:
            text = N_("{who:nom} {who:is|are} due to repay you {sum:n} L.")
            yield Paragraph(words(text, sum=due, who=loan.borrower), "D3.6")


def _awaited(view: View, nation: str, words: Words) -> Iterator[Paragraph]:
    at_mercy = [
        id_
        for id_, other in view.factions.items()
        if not (other.alive or other.annexed) and ground.owner(view, other.capital) == nation
    ]
    if at_mercy:
        yield Paragraph(words("The fate of {whom:gen} is yours to settle.", whom=at_mercy), "D9.1")
    building = view.dossiers[nation].building if nation in view.dossiers else ()
    if places := sorted({each.place for each in building if each.ready <= view.turn}):
        yield Paragraph(words("New units appear at the end of the turn: {places:places}.", places=places))
