"""What games share in which one player acts at a time and each order is carried out at once."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rules.core.case import Step
from rules.core.dice import Dice
from rules.core.document import Bullets, Paragraph, Tone
from rules.core.events import Event, Fate, Verdict
from rules.core.files import convert
from rules.core.orders import O, Reading
from rules.core.phase import Ending, Resolution
from rules.core.play import play, read_sheets
from rules.core.position import Faction, P
from rules.core.records import Cause, FileError, Refusal
from rules.core.ruleset import Ruleset, V
from rules.core.verdicts import R, refused_lines
from rules.core.verdicts import refusals as refusals
from rules.core.words import Words

_TONES: Mapping[Fate, Tone] = {Fate.DONE: "", Fate.FAILED: "muted", Fate.REFUSED: "bad"}


class Illegal(Refusal):
    """An order that a clause forbids."""

    def __init__(self, clause: str, code: str, /, **values: Any) -> None:
        super().__init__(code, **values)
        self.clause = clause


def require(condition: object, clause: str, code: str, /, **values: Any) -> None:
    if not condition:
        raise Illegal(clause, code, **values)


class Result(NamedTuple):
    """How an order that was tried ended."""

    clause: str
    cause: Cause = Cause("done")
    fate: Fate = Fate.DONE


def carry_out(
    kind: type[R], faction: str, reading: Reading[O], perform: Callable[[O], Result]
) -> Iterator[R]:
    """Performs a sheet's orders one by one. A verdict is its author's alone, since it may tell of a hand."""
    for line in reading.lines:
        yield from refused_lines(kind, faction, [line])
        for order in line.orders:
            try:
                result = perform(order)
            except Illegal as illegal:
                result = Result(illegal.clause, illegal.cause, Fate.REFUSED)
            yield kind(
                audience=(faction,), faction=faction, line=line.number, order=order, **result._asdict()
            )


def verdict_list(verdicts: Iterable[Verdict], write: Callable[[Any, Words], str], words: Words) -> Bullets:
    def item(verdict: Verdict) -> Paragraph:
        order = write(verdict.order, words) if verdict.order else verdict.text
        why = f" — {words.explain(verdict.cause)}" if verdict.cause else ""
        return Paragraph(
            f"{words.faction(verdict.faction)}: {order}{why}", verdict.clause, _TONES[verdict.fate]
        )

    return Bullets(tuple(map(item, verdicts)))


def faces(dice: Iterable[int], between: str = " · ") -> str:
    return between.join(map(str, dice))


def percent(chance: float, words: Words) -> str:
    """What is merely likely or unlikely is never rounded to a certainty."""
    if 0 < chance < 0.001 or 0.999 < chance < 1:
        return f"< {words.number('0.1')}%" if chance < 0.5 else f"> {words.number('99.9')}%"
    return f"{words.number(f'{100 * chance:.1f}')}%"


def correction(kinds: Any, kind: str, values: Mapping[str, Any]) -> Any:
    """A form's values as one of a union of records tagged by `kind`. `Corrections` makes the form too."""
    try:
        return convert({**values, "kind": kind}, kinds, kind)
    except FileError as error:
        raise Refusal("bad_correction") from error


def takers(seats: Sequence[str], factions: Mapping[str, Faction]) -> list[str]:
    """Who takes turns, in seat order: empty seats are passed over, unless all are empty."""
    alive = [id_ for id_ in seats if factions[id_].alive]
    return [id_ for id_ in alive if factions[id_].played] or alive


def play_in_turn(ruleset: Ruleset[P, V, O], position: P, step: Step, dice: Dice) -> Resolution[P]:
    """A case's step: each sheet is a phase of its own. With no sheet, the awaited player's clock runs out."""
    if step.rest:
        raise FileError(f"unknown key in a step: {', '.join(step.rest)}")
    if not step.orders or ruleset.awaiting(position).ending is Ending.READY:
        return play(ruleset, position, step.orders, (), dice)
    events: tuple[Event, ...] = ()
    for faction, text in step.orders.items():
        resolution = ruleset.resolve(position, read_sheets(ruleset, position, {faction: text}, {}), (), dice)
        position, events = resolution.position, events + resolution.events
    return resolution.but(events=events)
