"""A turn as a newspaper."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rules.core.document import Article, Block, Bullets, Cell, Fold, Heading, Paragraph, Table
from rules.core.events import Event, of_kind
from rules.core.turns import verdict_list
from rules.core.words import Words
from rules.missile_war.model import grid
from rules.missile_war.model.buildings import Kind
from rules.missile_war.model.events import (
    Burnt,
    Defeated,
    Ended,
    Founded,
    Hungry,
    Intercepted,
    Loss,
    Missile,
    Sabotaged,
    Salvo,
    StarterGiven,
    Starved,
    Verdict,
)
from rules.missile_war.model.population import score
from rules.missile_war.model.view import View
from rules.missile_war.orders.write import write
from rules.missile_war.show.causes import name
from rules.missile_war.show.hunger import in_hindsight, lost_to_hunger, ruins

Events = Sequence[Event]


def report(events: Events, view: View, words: Words) -> Article:
    told = in_hindsight(events, view)
    news = [paragraph for event in told for paragraph in _news(event, words)]
    salvos: list[Block] = [_salvo(salvo, events, view, words) for salvo in of_kind(Salvo, events)]
    blocks = (
        *([Bullets(tuple(news))] if news else []),
        *([Heading(words("Salvos")), *salvos] if salvos else []),
        _countries(view, words),
        *_notes(view, words),
        *_orders(events, words),
    )
    return Article(_headline(told, words), blocks)


def _headline(events: Events, words: Words) -> str:
    if ended := of_kind(Ended, events):
        return words.explain(ended[0].cause)
    if founded := {event.side: event.government for event in of_kind(Founded, events)}:
        return words("{west:cause} in the west, {east:cause} in the east", **founded)
    losses = _public_losses(events)
    starved = [(event.side, loss) for event in of_kind(Starved, events) for loss in event.losses]
    if starving := next((side for side, loss in starved if loss.capital), None):
        return words("{side:faction}: the capital starves", side=starving)
    if capitals := sorted({side for side, loss in losses if loss.capital}):
        return (
            words("Both capitals burn")
            if capitals[1:]
            else words("{side:faction}: the capital burns", side=capitals[0])
        )
    if losses or starved:
        side, count = Counter(side for side, _ in losses + starved).most_common(1)[0]
        return words.plural(
            "{side:faction} loses {n} building", "{side:faction} loses {n} buildings", count, side=side
        )
    if missiles := sum(len(salvo.missiles) for salvo in of_kind(Salvo, events)):
        return words.plural("{n} missile flies", "{n} missiles fly", missiles)
    return words("The fires spread") if of_kind(Burnt, events) else words("The skies are empty")


def _public_losses(events: Events) -> list[tuple[str, Loss]]:
    hit = [(grid.ENEMY[s.side], m.struck) for s in of_kind(Salvo, events) for m in s.missiles if m.struck]
    burnt = [(event.side, loss) for event in of_kind(Burnt, events) for loss in event.losses]
    return [(side, loss) for side, loss in hit + burnt if loss.kind is not Kind.BUNKER]


def tally(losses: Iterable[Loss], words: Words) -> str:
    counts = Counter(name(loss.name, words) for loss in losses)
    return ", ".join(f"{what} ×{count}" if count > 1 else what for what, count in counts.items())


def _news(event: Event, words: Words) -> Iterator[Paragraph]:
    if text := _sentence(event, words):
        bad = isinstance(event, StarterGiven | Starved | Hungry | Defeated)
        yield Paragraph(text, event.clause, "bad" if bad else "")
    if isinstance(event, StarterGiven):
        yield from (Paragraph(words.explain(fault), tone="muted") for fault in event.faults)


def _sentence(event: Event, words: Words) -> str:
    match event:
        case Founded(side=side, government=government, land=land, masses=masses):
            return words(
                "{side:faction}: {government:cause}. Cells of land: {land}. Land masses: {masses}.",
                side=side,
                government=government,
                land=land,
                masses=masses,
            )
        case StarterGiven(side=side):
            return words("{side:faction} had no legal design, and gets a starter country.", side=side)
        case Sabotaged(side=side, cell=None):
            return words("{side:faction} loses one air defence to the Illuminati.", side=side)
        case Sabotaged(side=side, cell=int(cell)):
            return words(
                "{side:faction}: the air defence at {where} is sabotaged.", side=side, where=grid.place(cell)
            )
        case Starved(side=side):
            return words(
                "{side:faction} loses to hunger: {losses}.", side=side, losses=tally(event.losses, words)
            )
        case Salvo(side=side) if losses := [loss for _, loss in _public_losses([event])]:
            return words(
                "{side:faction} loses to missiles: {losses}.",
                side=grid.ENEMY[side],
                losses=tally(losses, words),
            )
        case Burnt(side=side):
            spread = words.plural(
                "{side:faction}: fire takes {n} cell.",
                "{side:faction}: fire takes {n} cells.",
                len(event.cells),
                side=side,
            )
            lost = words("Destroyed: {losses}.", losses=tally(event.losses, words))
            return f"{spread} {lost}" if event.losses else spread
        case Hungry(side=side):
            return words(
                "{side:faction}: no food reaches {where}, which will be gone next turn.",
                side=side,
                where=grid.listed(event.cells),
            )
        case Defeated(side=side):
            return words("{side:faction} falls: {why:cause}.", side=side, why=event.cause.code)
    return ""


def _salvo(salvo: Salvo, events: Events, view: View, words: Words) -> Fold:
    met = [event for event in of_kind(Intercepted, events) if event.side != salvo.side]
    steps: list[Paragraph] = []
    for number, missile in enumerate(salvo.missiles, 1):
        steps += _missile(number, missile, [event for event in met if event.missile == number], words)
        if missile.struck and missile.target in ruins(view):
            steps.append(Paragraph(words("It was in ruins already."), "W5.3", "muted"))
    fired, stopped = len(salvo.missiles), sum(missile.stopped for missile in salvo.missiles)
    summary = words(
        "{side:faction}: {fired} launched, {stopped} shot down, {landed} landed",
        side=salvo.side,
        fired=fired,
        stopped=stopped,
        landed=fired - stopped,
    )
    return Fold(summary, tuple(steps))


def _missile(number: int, missile: Missile, met: list[Intercepted], words: Words) -> Iterator[Paragraph]:
    way = words("from behind") if missile.over_the_edge else words("from the middle sea")
    aim = words(
        "Missile {number} flies at {where}, {way}.", number=number, where=grid.place(missile.target), way=way
    )
    yield Paragraph(
        f"{aim} {words.explain(missile.fate)}",
        "W5.2" if missile.stopped else "W5.3",
        "muted" if missile.stopped else "",
    )
    for event in met:
        where = grid.place(event.defence)
        if event.decoyed:
            yield Paragraph(words("The air defence at {where} hits a decoy.", where=where), "W4.10", "bad")
        else:
            yield Paragraph(words("The air defence at {where} stops it.", where=where), "W5.2", "good")


def _countries(view: View, words: Words) -> Table:
    def row(side: str) -> tuple[Cell, ...]:
        country = view.country(side)
        government = name(country.design.government, words) if country.design.government else ""
        ruined = len(country.objects) - len(country.standing)
        people = score(country) if side in view.whole else "?"
        return words.mention_faction(side), government, len(country.land - country.scorched), ruined, people

    columns = (
        words("Side"),
        words("Government"),
        words("Unburnt land"),
        words("Objects lost"),
        words("Population"),
    )
    return Table("countries", columns, tuple(map(row, view.nations)), words("The two countries"))


def _notes(view: View, words: Words) -> Iterator[Paragraph]:
    """What the count of objects lost holds, and what it cannot."""
    for side in view.nations:
        if starved := len(lost_to_hunger(view.country(side))):
            text = words("{side:faction}: of the objects lost, hunger took {n}.", side=side, n=starved)
            yield Paragraph(text, "W3.1", "muted")
    if any(view.country(side).scorched for side in view.nations if side not in view.whole):
        text = words("Of a hidden country, only the objects that were hit or burnt are counted.")
        yield Paragraph(text, "W5.1", "muted")


def _orders(events: Events, words: Words) -> Iterator[Block]:
    for side in grid.SIDES:
        if verdicts := [verdict for verdict in of_kind(Verdict, events) if verdict.faction == side]:
            yield Fold(words("Orders: {side:faction}", side=side), (verdict_list(verdicts, write, words),))
