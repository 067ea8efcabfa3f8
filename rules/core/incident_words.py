"""Incidents in words and on the map."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal

from rules.core.document import Bullets, Document, Paragraph
from rules.core.events import Event, of_kind
from rules.core.incident_rules import IncidentRules
from rules.core.incidents import EVERYBODY, Befell, Effect, Incident, Looms, Setting
from rules.core.records import Cause, Number
from rules.core.scene import Mark
from rules.core.words import N_, Words

NAMES: Mapping[Effect, str] = {
    Effect.NEWS: N_("Words only"),
    Effect.INCOME: N_("Income"),
    Effect.MONEY: N_("Money"),
    Effect.MORALE: N_("Morale"),
    Effect.POWER: N_("Battle power"),
    Effect.LOSSES: N_("Losses"),
    Effect.CLOSURE: N_("A closed border or sea"),
    Effect.REVOLT: N_("A revolt"),
    Effect.TROOPS: N_("New troops"),
}
_EFFECTS: Mapping[Effect, str] = {
    Effect.INCOME: N_("income {signed}%"),
    Effect.MONEY: N_("money {signed}"),
    Effect.MORALE: N_("morale {signed}"),
    Effect.POWER: N_("battle power {signed}%"),
    Effect.LOSSES: N_("losses of {amount:n}%"),
    Effect.CLOSURE: N_("no way through"),
    Effect.REVOLT: N_("a revolt"),
    Effect.TROOPS: N_("new troops, {amount:n}"),
}


def _signed(amount: Number, words: Words) -> str:
    return ("+" if amount > 0 else "−") + words.number(abs(Decimal(amount)))


def _target(incident: Incident, words: Words) -> str:
    where = " – ".join(words.place(place) for place in (incident.place, incident.other) if place)
    if incident.effect is Effect.REVOLT or not incident.faction:
        return where
    who = words("Everybody") if incident.faction == EVERYBODY else words.faction(incident.faction)
    return f"{who} ({where})" if where else who


def summary(incident: Incident, words: Words) -> str:
    """Such as "Russia: income −20%, turns 3 to 4"."""
    if incident.effect is Effect.NEWS:
        return _target(incident, words)
    what = words(_EFFECTS[incident.effect], amount=incident.amount, signed=_signed(incident.amount, words))
    if incident.kind:
        what += f" × {words.explain(Cause(incident.kind))}"
    if incident.effect is Effect.REVOLT and incident.faction:
        what = words("a revolt, whose side is {faction:faction}", faction=incident.faction)
    when = N_("turns {first} to {last}") if incident.turns > 1 else N_("turn {first}")
    return f"{_target(incident, words)}: {what}, {words(when, first=incident.start, last=incident.last)}"


def news(incident: Incident, words: Words) -> str:
    """The GM's words, or the card's."""
    return words.explain(Cause(incident.card)) if incident.card else " ".join(incident.news.split())


def told(incident: Incident, words: Words) -> str:
    """The news and then what it does."""
    if incident.request:
        text = N_("{faction:faction} asked: “{request}” The GM answers: “{answer}”")
        return words(text, faction=incident.faction, request=incident.request, answer=news(incident, words))
    said, does = news(incident, words), summary(incident, words)
    if incident.effect is Effect.NEWS:
        text = said if incident.faction == EVERYBODY and not incident.place else f"{does}: {said}"
    else:
        text = f"{said}{'.' * said[-1].isalnum()} {does}." if said else f"{does}."
    return words("In secret: {text}", text=text) if incident.secret else text


def outlook(rules: IncidentRules, world: Setting, words: Words) -> Document:
    """For a forecast: all that the viewer knows of."""
    items = [Paragraph(told(each, words), rules.effects[each.effect].clause) for each in world.incidents]
    return (Bullets(tuple(items)),) if items else ()


def report(events: Sequence[Event], words: Words) -> Document:
    """For a report: what held in the turn and what it came to, then what the next turn begins with."""
    items = [Paragraph(_with_changes(event, words), event.clause) for event in of_kind(Befell, events)]
    items += [
        Paragraph(words("From the next turn: {text}", text=told(event.incident, words)), event.clause)
        for event in of_kind(Looms, events)
    ]
    return (Bullets(tuple(items)),) if items else ()


def _with_changes(event: Befell, words: Words) -> str:
    text = told(event.incident, words)
    if not event.changes or event.incident.effect in (Effect.MONEY, Effect.TROOPS):
        return text
    changes = (f"{words.faction(id_)} {_signed(change, words)}" for id_, change in event.changes.items())
    return text + " " + words("This turn: {changes}.", changes=words.join(changes))


def marks(world: Setting, capital: Callable[[str], str | None], words: Words) -> Iterator[Mark]:
    """One for each place. An incident with no place is marked at its faction's capital."""
    stories: dict[str, list[str]] = {}
    for incident in world.incidents:
        if incident.holds_in(world.turn) and not incident.request:
            for place in _places(world, incident, capital):
                stories.setdefault(place, []).append(told(incident, words))
    return (Mark(place, "incident", " ".join(texts)) for place, texts in stories.items())


def _places(world: Setting, incident: Incident, capital: Callable[[str], str | None]) -> Iterable[str]:
    if incident.place or incident.faction not in world.factions:
        return filter(None, (incident.place, incident.other))
    return filter(None, [capital(incident.faction)])
