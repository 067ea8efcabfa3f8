"""Playing one step of a case: the manoeuvres, then the battles by the acts that players would make."""

from collections.abc import Mapping
from typing import Any

from rules.core.adjudicate import CASE_TIME, answers
from rules.core.case import Step
from rules.core.dice import Dice
from rules.core.events import Event, Fate, Viewer
from rules.core.files import convert
from rules.core.orders import Line
from rules.core.phase import Act, Resolution
from rules.core.play import play, read_sheet
from rules.core.records import FileError, Record, Refusal, cause
from rules.core.ruleset import Ruleset
from rules.core.words import Words
from rules.lotw.model.events import Verdict
from rules.lotw.model.orders import AnyOrder, Counterattack
from rules.lotw.model.position import Position
from rules.lotw.model.turn import refusals
from rules.lotw.model.view import View
from rules.lotw.show.causes import CAUSES
from rules.lotw.turn.battles.acts import check
from rules.lotw.turn.battles.offers import offer_id
from rules.lotw.turn.battles.progress import Progress
from rules.lotw.turn.battles.results import Deed

Rules = Ruleset[Position, View, AnyOrder]


class _Result(Record, frozen=True, forbid_unknown_fields=True):
    winners: tuple[str, ...] = ()
    survivors: Mapping[str, int] = {}
    captor: str | None = None
    absent: tuple[str, ...] = ()


class _Battles(Record, frozen=True, forbid_unknown_fields=True):
    results: Mapping[str, _Result] = {}
    counterattacks: Mapping[str, str] = {}
    counter_results: Mapping[str, _Result] = {}


class _Clerk:
    """Makes each act through `check`, as the server does."""

    def __init__(self, rules: Rules, position: Position) -> None:
        self.rules, self.position = rules, position
        self.acts: list[Act] = []
        self.refused: list[Event] = []

    @property
    def progress(self) -> Progress:
        return Progress(self.position, self.acts)

    def act(self, deed: Deed, subject: str, faction: str | None = None, **values: Any) -> None:
        act = Act(deed.value, subject, CASE_TIME, faction, values)
        check(self.position, self.acts, act)
        self.acts.append(act)

    def settle(self, results: Mapping[str, _Result], prefix: str = "") -> None:
        """In the order that they are listed, so that meeting battles come first."""
        order = list(self.progress.fronts)
        if unknown := [name for name in results if prefix + name not in order]:
            raise FileError(f"there is no such battle: {', '.join(prefix + name for name in unknown)}")
        for name in sorted(results, key=lambda name: order.index(prefix + name)):
            if any(
                left and id_ not in results[name].winners for id_, left in results[name].survivors.items()
            ):
                raise FileError(f"the result of battle {prefix}{name}: only its `winners` have survivors")
            try:
                self._settle(prefix + name, results[name])
            except Refusal as refusal:
                why = Words("en", self.position.board, "lotw", CAUSES).explain(refusal.cause)
                raise FileError(f"the result of battle {prefix}{name}: {why}") from None

    def _settle(self, subject: str, result: _Result) -> None:
        for meeting in self.progress.fronts[subject].waits_for:
            self.act(Deed.RULE_AUTOMATIC, meeting.id)
        if result.absent:
            self.act(Deed.RULE_NO_SHOW, subject, absent=list(result.absent))
        if result.winners:
            self._report(subject, result)
        if result.captor:
            self.act(Deed.NAME_CAPTOR, subject, captor=result.captor)

    def _report(self, subject: str, result: _Result) -> None:
        front = self.progress.fronts[subject]
        if front.peaceful:
            raise Refusal("status_no_battle")
        values = {f"survivors_{id_}": left for id_, left in result.survivors.items()}
        if front.hearing.result:  # with automatic battles only the GM can say otherwise
            self.act(Deed.RULE, subject, None, winners=list(result.winners), **values)
            return
        self.act(Deed.REPORT, subject, front.hearing.present[0], winners=list(result.winners), **values)
        for faction in self.progress.fronts[subject].hearing.awaited:
            self.act(Deed.CONFIRM, subject, faction)

    def counterattack(self, faction: str, sheet: str) -> None:
        # Read as a sheet of the manoeuvres is, where the same order may be given in advance.
        view = self.rules.view(self.position.but(war=None), Viewer(faction))
        reading = read_sheet(self.rules, view, sheet)
        self.refused.extend(refusals(faction, reading))
        for line in reading.lines:
            for order in line.orders:
                self._order(faction, line, order)

    def _order(self, faction: str, line: Line[AnyOrder], order: AnyOrder) -> None:
        if not isinstance(order, Counterattack):
            raise FileError(f"counterattacks.{faction}: line {line.number} is not a counterattack")
        earned = any(offer.place == order.origin for offer in self.progress.earned())
        try:
            subject = offer_id(order.origin) if earned else order.origin
            self.act(Deed.COUNTERATTACK, subject, faction, target=order.target, amount=order.amount)
        except Refusal as refusal:
            why = cause("counter_not_earned") if refusal.cause.code == "not_open" else refusal.cause
            self.refused.append(
                Verdict(
                    clause="L3.7",
                    audience=(faction,),
                    faction=faction,
                    line=line.number,
                    fate=Fate.REFUSED,
                    order=order,
                    cause=why,
                )
            )

    def launch(self) -> None:
        """Counterattacks are played only when everything before them is settled."""
        while unsettled := [
            id_ for id_, f in self.progress.fronts.items() if f.is_open and f.battle.kind != "counter"
        ]:
            self.act(Deed.RULE_AUTOMATIC, unsettled[0])
        for offer in self.progress.earned():
            if not offer.decided:
                self.act(Deed.DECLINE, offer.id, offer.faction)


def play_step(rules: Rules, position: Position, step: Step, dice: Dice) -> Resolution[Position]:
    battles = convert(step.rest, _Battles, "step")
    if (position.turn == 0 and step.rest) or (position.war and step.orders):
        raise FileError("the set-up phase has no battles, and the battles phase has no orders")
    if absent := sorted(battles.counterattacks.keys() - position.factions.keys()):
        raise FileError(f"counterattacks: not in this game: {', '.join(absent)}")
    first = (
        Resolution(position, ()) if position.war else play(rules, position, step.orders, answers(step), dice)
    )
    if position.turn == 0:
        return first
    clerk = _Clerk(rules, first.position)
    clerk.settle(battles.results)
    for faction, sheet in battles.counterattacks.items():
        clerk.counterattack(faction, sheet)
    if battles.counter_results:
        clerk.launch()
        clerk.settle(battles.counter_results, "counter-")
    last = rules.resolve(first.position, {}, (*clerk.acts, *answers(step)), dice)
    return last.but(events=(*first.events, *clerk.refused, *last.events), calls=first.calls + last.calls)
