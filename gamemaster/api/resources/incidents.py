"""The GM's events, and requests to the GM."""

from typing import Any

from rest_framework import serializers

from gamemaster.api.access import ANYONE, GM, PLAYERS_AND_GM
from gamemaster.api.bodies import Body, InPhase
from gamemaster.api.endpoints import endpoint
from gamemaster.games import incidents, requests
from gamemaster.games.access import member
from gamemaster.games.roles import Role
from rules.core import incident_words
from rules.core.incident_rules import LONGEST_NEWS
from rules.core.incidents import Effect, Incident
from rules.core.records import Record


class GameEvent(Record, frozen=True):
    """`told` is its news and its effect in words."""

    id: str
    effect: Effect
    start: int
    turns: int
    faction: str
    place: str
    other: str
    amount: int
    kind: str
    secret: bool
    news: str
    told: str


class OfferedEffect(Record, frozen=True):
    """`amounts` holds the least and the most, if it has an amount."""

    effect: Effect
    clause: str
    help: str
    amounts: list[int]
    may_be_secret: bool
    lasts: bool


class GameEvents(Record, frozen=True):
    events: list[GameEvent]
    effects: list[OfferedEffect]


class RequestToGm(Record, frozen=True):
    """`answer` is empty until the GM gives one."""

    id: str
    turn: int
    faction: str
    text: str
    answer: str


class RequestsToGm(Record, frozen=True):
    requests: list[RequestToGm]


def _name(help_text: str) -> serializers.CharField:
    return serializers.CharField(required=False, allow_blank=True, max_length=80, help_text=help_text)


class EventFields(Body):
    effect = serializers.ChoiceField([effect.value for effect in Effect])
    faction = _name("`*` for everybody. Without it, the owner of `place`. In a revolt, whom the rebels join.")
    place = _name("A province or a sea.")
    other = _name("The far side of a closed border.")
    amount = serializers.IntegerField(required=False)
    kind = _name("Of new troops, such as `infantry`.")
    start = serializers.IntegerField(
        required=False, max_value=9999, help_text="By default, as soon as it can."
    )
    turns = serializers.IntegerField(required=False)
    secret = serializers.BooleanField(default=False)
    news = serializers.CharField(required=False, allow_blank=True, max_length=LONGEST_NEWS)


class NewEvent(InPhase, EventFields):
    pass


class RequestAnswer(InPhase):
    answer = serializers.CharField(max_length=LONGEST_NEWS, help_text="Only its writer reads it.")
    event = EventFields(required=False)


@endpoint("GET", ANYONE)
def list_events(role: Role) -> GameEvents:
    """The events in force or to come that you may know of, and the effects that this game has."""
    rules, words = role.game.ruleset.incidents, role.game.words
    return GameEvents(
        [_event(role, each) for each in (incidents.listed(role, role.phase) if role.phase else ())],
        [
            OfferedEffect(
                effect, its.clause, words(its.help), [*(its.amounts or ())], its.may_be_secret, its.lasts
            )
            for effect, its in (rules.effects.items() if rules else ())
        ],
    )


@endpoint("POST", GM, body=NewEvent, status=201)
def declare_event(role: Role, opening: int, **given: Any) -> GameEvent:
    """Declare an event. Those whom it touches this turn are no longer ready."""
    return _event(role, incidents.declare(role.game, member(role), opening, **_typed(given)))


@endpoint("DELETE", GM, status=204)
def call_off_event(role: Role, key: str) -> None:
    """Call an event off. What it did in earlier turns stays done."""
    incidents.call_off(role.game, member(role), None, key)


@endpoint("GET", PLAYERS_AND_GM)
def list_requests(role: Role) -> RequestsToGm:
    """The `GM:` lines of this turn's and the last turn's sheets: your own, or all of them for the GM."""
    return RequestsToGm([RequestToGm(*request) for request in requests.listed(role)])


@endpoint("POST", GM, body=RequestAnswer)
def answer_request(
    role: Role, key: str, opening: int, answer: str, event: dict[str, Any] | None = None
) -> RequestToGm:
    """Answer a request in words, and with an event if you like."""
    given = _typed(event) if event else None
    return RequestToGm(*requests.answer(role.game, member(role), opening, key, answer, given))


def _typed(given: dict[str, Any]) -> dict[str, Any]:
    return {**given, "effect": Effect(given["effect"])}


def _event(role: Role, incident: Incident) -> GameEvent:
    words = role.game.words
    plain = {name: getattr(incident, name) for name in GameEvent.__struct_fields__ if name != "told"}
    plain["news"] = incident_words.news(incident, words)
    return GameEvent(**plain, told=incident_words.told(incident, words))
