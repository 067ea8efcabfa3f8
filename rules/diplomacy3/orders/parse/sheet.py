"""A whole sheet, line by line: orders, titles, comments, and faults with their likely mend."""

import re
from collections.abc import Sequence

from rules.core.board import Board
from rules.core.misread import Misread
from rules.core.orders import Line, Problem, Severity, numbered
from rules.core.records import cause
from rules.core.sheet_lines import SheetLine, SheetStyle, sheet_lines
from rules.diplomacy3.model.figures import USUAL, Figures
from rules.diplomacy3.model.orders import AnyOrder, CommandMove, Deploy, DisbandCorps, FleetMove, Restatement
from rules.diplomacy3.model.position import Unit
from rules.diplomacy3.model.view import View
from rules.diplomacy3.orders.parse import titles
from rules.diplomacy3.orders.parse.clues import grammar, may_hold_back
from rules.diplomacy3.orders.parse.complete import completion, mended
from rules.diplomacy3.orders.parse.lexicon import lexicon
from rules.diplomacy3.orders.parse.line import is_bare_order, read_line
from rules.diplomacy3.orders.parse.problems import Unreadable
from rules.diplomacy3.orders.parse.prose import Passage, Subject, understand
from rules.diplomacy3.orders.parse.scan import scan
from rules.diplomacy3.orders.parse.situation import Situation
from rules.diplomacy3.orders.parse.statements import Stuck, parse
from rules.diplomacy3.orders.parse.staying import Stay, named_troops
from rules.diplomacy3.orders.parse.whole import settled, with_holders

STYLE = SheetStyle(comment=re.compile(r"//|^#|#(?! ?\d)"), requests=True)  # "army #1" holds no comment
# Rewordings of a refused line. A sheet of nothing but faults must not keep the server busy.
_TRIES, _TRIES_LATER, _CAREFULLY_MENDED = 40, 2, 30
_PLACING = Deploy | CommandMove | FleetMove


def parse_sheet(
    board: Board,
    sheet: str,
    only_army: int | None = None,
    units: Sequence[Unit] = (),
    view: View | None = None,
    rules: Figures = USUAL,
) -> list[Line[AnyOrder]]:
    """Every line as it reads, legal or not. A nation with only one army need not name it."""
    reader = _Reader(
        Situation(board, units, view, view.house_rules if view else rules),
        Subject() if only_army is None else Subject.army(only_army),
    )
    typed = list(numbered(sheet))
    if all(is_bare_order(text, reader.known) for _, text in typed):
        lines = [SheetLine(number, text, text) for number, text in typed]
    else:
        lines = sheet_lines(sheet, STYLE, grammar(reader.situation, reader.known))
    for line in lines:
        reader.read(line)
    return reader.finished()


class _Reader:
    """What the lines so far have said."""

    def __init__(self, situation: Situation, subject: Subject) -> None:
        self.situation, self.known = situation, lexicon(situation.board, situation.rules.own_names)
        self.above = Passage(subject)  # what the line above hands on
        self.heading = ""  # such as "Build:", which the lines under it leave out
        self.lines: list[Line[AnyOrder]] = []
        self.deployments: list[int] = []  # the indexes of the lines that begin one
        self.stays: dict[int, Sequence[Stay]] = {}
        self.unread_stays: dict[int, Sequence[Stay]] = {}
        self.refused = 0  # lines
        self.rest: list[AnyOrder] = []

    def read(self, line: SheetLine) -> None:
        if not line.text:
            return self._pass_over(line)
        text = line.text
        if self.heading and titles.goes_under(scan(self.heading, self.known), scan(text, self.known)):
            text = f"{self.heading.rstrip(':')} {text}"
        else:
            self.heading = ""
        if text.endswith(":") and len(scan(text, self.known)) == 1:
            return self._head(line, text)
        try:
            passage = read_line(text, self.above, self.situation, self.known)
        except Unreadable as fault:
            return self._refuse(line, text, fault)
        if passage.guess:
            guessed = Unreadable("guessed", part=f"part_{passage.guess}")
            offer = completion(text, passage, self.situation, self.known)
            self.lines.append(line.read_as(problems=[guessed.problem(offer)]))
            self.unread_stays[line.number] = (*passage.stays, *named_troops(passage.orders, self.situation))
            return self._hand_on(passage.subject.but(attack=None), passage.target, self.above.verb)
        return self._accept(line, passage)

    def _accept(self, line: SheetLine, passage: Passage) -> None:
        above, orders = self.above, passage.orders
        for attack, amended in passage.amended:
            self._amend(attack, amended)
        if passage.subject.deploying and not above.subject.deploying:
            self.deployments.append(len(self.lines))
        if passage.stays:
            self.stays[line.number] = passage.stays
        self.rest += passage.rest
        self.lines.append(line.read_as(orders, [_doubt("staying")] if passage.stays and not orders else ()))
        if passage.stays and (doubtful := self._doubtful_stays(line)):
            self.unread_stays[line.number] = doubtful
        self._hand_on(passage.subject, passage.target, above.verb and passage.verb)
        self.above.in_header = bool(orders) and isinstance(orders[-1], Restatement)

    def _hand_on(self, subject: Subject, target: str, verb: str) -> None:
        self.above = Passage(subject, target=target, verb=verb)

    def _amend(self, attack: AnyOrder, amended: AnyOrder) -> None:
        for index, line in reversed(list(enumerate(self.lines))):
            if any(order is attack for order in line.orders):
                self.lines[index] = line.but(orders=tuple(amended if o is attack else o for o in line.orders))
                break

    def _doubtful_stays(self, line: SheetLine) -> Sequence[Stay]:
        return (
            may_hold_back(scan(STYLE.split(line.typed)[0], self.known), self.situation)
            if line.problems
            else ()
        )

    def _pass_over(self, line: SheetLine) -> None:
        """What was left out may have named another army, so the next line is not for the one before."""
        self.lines.append(line.read_as())
        left_out = STYLE.split(line.typed)[0] if line.problems or line.asides else line.comment
        if titles.may_name_unit(scan(left_out, self.known)):
            self._hand_on(Subject(), "", "")
        if any(problem.refuses for problem in line.problems):
            self.unread_stays[line.number] = self._doubtful_stays(line)

    def _head(self, line: SheetLine, text: str) -> None:
        scanned = scan(text, self.known)
        self.lines.append(line.read_as())
        self.heading = text if titles.opens_list(scanned) else ""
        self._hand_on(self._after_fault(text), "", titles.verb_of_heading(scanned))

    def _refuse(self, line: SheetLine, text: str, fault: Unreadable) -> None:
        scanned, above = scan(text, self.known), self.above
        if titles.is_heading(text, scanned, line.may_be_title):
            return self._head(line, text)
        self.refused += 1
        tries = _TRIES if self.refused <= _CAREFULLY_MENDED else _TRIES_LATER
        fault, offer = mended(text, fault, above, self.situation, self.known, tries)
        is_title = not offer and line.may_be_title and titles.may_be_title(scanned)
        self.lines.append(
            line.read_as(problems=[_doubt("taken_as_title") if is_title else fault.problem(offer)])
        )
        self.heading = text if titles.opens_list(scanned) else self.heading
        if not is_title:
            self.unread_stays[line.number] = may_hold_back(scanned, self.situation)
        return self._hand_on(self._after_fault(offer or text), "", above.verb)

    def _after_fault(self, text: str) -> Subject:
        """A faulty line may name another unit, and what follows must never go to the one before."""
        scanned = scan(text, self.known)
        if not titles.may_name_unit(scanned):
            return self.above.subject.but(attack=None)
        try:
            named = understand(parse(scanned[:2]), Subject()).subject
        except (Stuck, Unreadable, Misread):
            return Subject()
        return named.but(deploying=any(word.may_be("_DEPLOY") for word in scanned))

    def finished(self) -> list[Line[AnyOrder]]:
        lines = self.lines
        for index in self.deployments:
            nearby = lines[index : index + 2]
            if not any(line.problems or any(isinstance(o, _PLACING) for o in line.orders) for line in nearby):
                lines[index] = lines[index].but(problems=(_doubt("deploys_nothing"),))
        if self.stays or self.rest or any(self.unread_stays.values()):
            lines = settled(lines, self.stays, self.unread_stays, self.rest, self.situation)
        if any(type(order) is DisbandCorps for line in lines for order in line.orders):
            lines = with_holders(lines, self.situation)
        return lines


def _doubt(code: str) -> Problem:
    return Problem(Severity.DOUBTFUL, cause(code), "D11")
