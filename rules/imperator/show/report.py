"""The report of a player's turn. It grows while the turn goes on, so the newest throw comes first."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.core.document import Article, Block, Bullets, Figures, Fold, Heading, Paragraph
from rules.core.events import Event, Fate, of_kind
from rules.core.records import Cause
from rules.core.turns import faces, verdict_list
from rules.core.words import N_, Words
from rules.imperator.model import events as ev
from rules.imperator.model.orders import Place, PlaceRest, Reinforce
from rules.imperator.model.view import View
from rules.imperator.orders import wording
from rules.imperator.orders.write import write
from rules.imperator.show import standings

_PACT_NEWS = {
    "offered": N_("{first:faction} offers {second:faction} a pact on the border {border}."),
    "accepted": N_("{first:faction} and {second:faction} agree a pact on the border {border}."),
    "declined": N_("{player:faction} declines a pact on the border {border}."),
    "lapsed": N_("{player:faction} lets the offer of a pact on the border {border} lapse."),
    "broken": N_("{player:faction} breaks the pact on the border {border}."),
}
_THROWS_SHOWN = 200  # of one battle, the newest


def report(events: Sequence[Event], view: View, words: Words) -> Article:
    battles = of_kind(ev.Battle, events)
    blocks = [*_for_the_reader(events, words)]
    if battles:
        blocks += [
            *_latest_throw(battles[-1], words),
            Heading(words("Battles, the newest first")),
            *(_battle(b, words) for b in reversed(battles)),
        ]
    if news := [Paragraph(text, event.clause) for event in _merged(events) if (text := _news(event, words))]:
        blocks += [Heading(words("Events")), Bullets(tuple(news))]
    blocks += _missions_revealed(view, words)
    blocks += [Heading(words("Standings")), standings.players_table(view, words)]
    if verdicts := list(_verdicts(events)):
        blocks.append(Fold(words("Orders"), (verdict_list(verdicts, write, words),)))
    return Article(_headline(events, words), tuple(blocks))


def _for_the_reader(events: Sequence[Event], words: Words) -> Iterator[Block]:
    """What must not be missed: a new mission, and orders that were refused after the last dice fell."""
    for seen in of_kind(ev.MissionSeen, events):
        task = wording.mission(seen.mission, words)
        text = words("Secret mission ({player:faction}): {task}", player=seen.player, task=task)
        yield Paragraph(text, seen.clause)
    since = max((index for index, event in enumerate(events) if isinstance(event, ev.Battle)), default=0)
    if refused := [v for v in of_kind(ev.Verdict, events[since:]) if v.fate is Fate.REFUSED]:
        yield verdict_list(refused, write, words)


def _verdicts(events: Sequence[Event]) -> Iterator[ev.Verdict]:
    """An order's news comes before its verdict. One that brought or placed nothing is not told as done."""
    since: list[Event] = []
    for event in events:
        if not isinstance(event, ev.Verdict):
            since.append(event)
            continue
        idle = event.fate is Fate.DONE and _did_nothing(event, since)
        yield event.but(fate=Fate.FAILED, cause=Cause("no_new_armies")) if idle else event
        since = []


def _did_nothing(verdict: ev.Verdict, events: Sequence[Event]) -> bool:
    own = [news for news in of_kind(ev.News, events) if news.player == verdict.faction]
    if isinstance(verdict.order, Reinforce):
        return not own
    return isinstance(verdict.order, Place | PlaceRest) and not of_kind(ev.Placed, own)


def _merged(events: Sequence[Event]) -> Iterator[Event]:
    """All that a player placed is told once, where they placed last."""
    placed = of_kind(ev.Placed, events)
    last = {event.player: event for event in placed}
    for event in events:
        if not isinstance(event, ev.Placed):
            yield event
        elif event is last[event.player]:
            armies = sum((Counter(e.armies) for e in placed if e.player == event.player), Counter[str]())
            yield event.but(armies=dict(armies))


def _headline(events: Sequence[Event], words: Words) -> str:
    if won := of_kind(ev.Won, events):
        return words.explain(won[0].cause)
    if destroyed := of_kind(ev.Destroyed, events):
        last = destroyed[-1]
        return words("{player:faction} destroys {victim:faction}", player=last.player, victim=last.victim)
    if battles := of_kind(ev.Battle, events):
        return _war_headline(battles, words)
    if pacts := [news for news in of_kind(ev.PactNews, events) if news.what in ("accepted", "broken")]:
        return _news(pacts[-1], words).removesuffix(".")
    news = of_kind(ev.News, events)
    if of_kind(ev.Begun, events) or not news:
        return words("The armies are in place")
    return words("{player:faction} gathers strength", player=news[-1].player)


def _war_headline(battles: Sequence[ev.Battle], words: Words) -> str:
    player, taken = battles[-1].player, [battle.target for battle in battles if battle.entered]
    if len(taken) > 1:
        return words.plural(
            "{player:faction} takes {n} country",
            "{player:faction} takes {n} countries",
            len(taken),
            player=player,
        )
    if taken:
        return words("{player:faction} takes {country:place}", player=player, country=taken[0])
    return words(
        "{player:faction} attacks, but {country:place} holds", player=player, country=battles[-1].target
    )


def _latest_throw(battle: ev.Battle, words: Words) -> Iterator[Block]:
    throw = battle.throws[-1]
    yield Figures(
        (
            (words("{country:place} throws", country=battle.source), faces(throw.attack)),
            (words("{country:place} throws", country=battle.target), faces(throw.defence)),
            (words("Losses in the last throw"), f"{throw.attacker_lost} : {throw.defender_lost}"),
        )
    )
    if throw.edge:
        yield _throw(len(battle.throws), throw, words)
    yield _ending(battle, words)


def _ending(battle: ev.Battle, words: Words) -> Paragraph:
    if battle.entered:
        text = words(
            "{country:place} falls. Armies that move in: {n}.", country=battle.target, n=battle.entered
        )
        return Paragraph(text, "I2.4")
    lost, killed = battle.losses
    left = {"ours": battle.attackers - lost, "theirs": battle.defenders - killed}
    return Paragraph(
        words("{country:place} holds: {ours} against {theirs} remain.", country=battle.target, **left), "I2.1"
    )


def _battle(battle: ev.Battle, words: Words) -> Fold:
    lost, killed = battle.losses
    summary = words(
        "{source:place} ({ours}) attacks {target:place} ({defender:faction}, {theirs}): losses {lost} : "
        "{killed}.",
        source=battle.source,
        target=battle.target,
        defender=battle.defender,
        ours=battle.attackers,
        theirs=battle.defenders,
        lost=lost,
        killed=killed,
    )
    verdict = words("Taken.") if battle.entered else words("Held.")
    throws = [_throw(n, throw, words) for n, throw in list(enumerate(battle.throws, 1))[-_THROWS_SHOWN:]]
    return Fold(f"{summary} {verdict}", (*throws, _ending(battle, words)), battle.target)


def _throw(number: int, throw: ev.Throw, words: Words) -> Paragraph:
    text = words(
        "Throw {n}: {attack} against {defence}. The attacker loses {lost}, the defender {killed}.",
        n=number,
        attack=faces(throw.attack),
        defence=faces(throw.defence),
        lost=throw.attacker_lost,
        killed=throw.defender_lost,
    )
    if not throw.edge:
        return Paragraph(text, "I2.2")
    edge = words("On balance, energy changes each attacking die by {edge:n}.", edge=throw.edge)
    return Paragraph(f"{text} {edge}", "I6.1")


def _news(event: Event, words: Words) -> str:
    match event:
        case ev.Destroyed(player=player, victim=victim, cards=n):
            text = N_("{victim:faction} is out. Cards that pass to {player:faction}: {n}.")
            return words(text, player=player, victim=victim, n=n)
        case ev.Moved(player=player, armies=n, path=path):
            way = " → ".join(map(words.place, path))
            return words("{player:faction} moves armies ({n}): {way}.", player=player, n=n, way=way)
        case ev.Placed(player=player, armies=armies):
            where = ", ".join(f"{words.place(country)} +{n}" for country, n in armies.items())
            return words("{player:faction} places armies: {where}.", player=player, where=where)
        case ev.PactNews(player=player, what=what, pact=pact):
            (first, second), border = pact.parties, wording.border(pact.continents, words)
            return words(_PACT_NEWS[what], player=player, first=first, second=second, border=border)
        case ev.GoalReached(player=player, goal=goal):
            return words(
                "{player:faction} reaches a goal: {goal}.", player=player, goal=words(wording.GOALS[goal])
            )
        case ev.Begun(player=player):
            return words("{player:faction} goes first.", player=player)
    return _gains(event, words)


def _gains(event: Event, words: Words) -> str:
    match event:
        case ev.Reinforced(player=player, armies=n, continent=None):
            return words("{player:faction} did not fight: armies +{n}.", player=player, n=n)
        case ev.Reinforced(player=player, armies=n, continent=continent):
            return words(
                "{player:faction} has held {land:region}: armies +{n}.", player=player, land=continent, n=n
            )
        case ev.Drew(player=player, gained=None):
            return words("{player:faction} draws a card.", player=player)
        case ev.Drew(player=player, gained=country):
            return words(
                "{player:faction} draws a card, and {country:place} gains 2 armies.",
                player=player,
                country=country,
            )
        case ev.CardSeen(card=card):
            return words("The card, kept secret: {card}.", card=wording.card(card, words))
        case ev.Traded(player=player, letters=letters, armies=n):
            return words(
                "{player:faction} trades {letters}: armies +{n}.", player=player, letters=letters, n=n
            )
    return ""


def _missions_revealed(view: View, words: Words) -> list[Block]:
    tasks = (wording.mission(view.missions[id_], words) for id_ in view.winners if id_ in view.missions)
    return [Paragraph(words("The winner's mission: {task}", task=task), "I5.1") for task in tasks]
