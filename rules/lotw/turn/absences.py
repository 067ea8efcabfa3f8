"""Players who stay away (L2.6), and seats taken or left while the battles were fought."""

from rules.core.events import of_kind
from rules.core.phase import Call
from rules.core.records import cause
from rules.lotw.model import land
from rules.lotw.model.events import BattleFought, Dismissed
from rules.lotw.model.position import Position, War
from rules.lotw.model.turn import Turn
from rules.lotw.turn import owners, seating

TURNS_WITHOUT_A_SHEET = 2
TURNS_WITHOUT_FIGHTING = 1


def change_seats(position: Position, war: War) -> Position:
    for faction, state in sorted(position.factions.items()):
        if state.played and state.alive and faction not in war.sheets:
            position = seating.welcome_visitors(position, faction)
        elif not state.played and faction in war.sheets:
            position = seating.vacated(position, faction)
    return position


def dismiss(position: Position, turn: Turn) -> Position:
    missed = {id_ for fought in of_kind(BattleFought, turn.events) for id_ in fought.result.absent}
    for faction in land.played(position):
        no_shows = position.factions[faction].no_shows + 1 if faction in missed else 0
        position = position.with_faction(faction, no_shows=no_shows)
        if (choice := _penalty(position, faction, turn)) != "keep":
            position = _remove(position, faction, choice, turn)
    return position


def _penalty(position: Position, faction: str, turn: Turn) -> str:
    state = position.factions[faction]
    if state.absences > TURNS_WITHOUT_A_SHEET:
        question, choices = cause("call_absent", faction=faction, turns=state.absences), ["rebel", "vacant"]
    elif state.no_shows > TURNS_WITHOUT_FIGHTING:
        question, choices = cause("call_no_shows", faction=faction, turns=state.no_shows), ["rebel"]
    else:
        return "keep"
    if not land.provinces_of(position, faction):
        return "keep"
    options = {choice: cause(f"option_{choice}") for choice in ("keep", *choices)}
    return turn.calls.ask(Call(f"absent-{faction}", "L2.6", question, options, "keep"))


def _remove(position: Position, faction: str, choice: str, turn: Turn) -> Position:
    turn.dismissed.append(faction)
    turn.note(Dismissed(faction=faction))
    abandoned = dict.fromkeys(land.provinces_of(position, faction) if choice == "rebel" else ())
    return owners.transfer(seating.seat(position, faction, False), abandoned, "abandoned", turn)
