"""A small game on a map of a few places, played through the written orders like any other."""

from decimal import Decimal

from rules.core import house_rules, maps
from rules.core.adjudicate import answers
from rules.core.case import Case, Step
from rules.core.case_file import starting_position
from rules.core.dice import ScriptedDice
from rules.core.document import Bullets, Figures, Fold, Table
from rules.core.events import Viewer, known_to, of_kind
from rules.core.play import play
from rules.diplomacy3.model.events import Verdict
from rules.diplomacy3.model.house_rules import HouseRules
from rules.diplomacy3.ruleset import RULESET


def troops(corps, places, **more):
    return {"corps": str(corps), "in": places.split(), **more}


def army(hq, infantry=0, cavalry=0, **more):
    """A number of corps stands with the HQ."""
    kinds = {"infantry": infantry, "cavalry": cavalry}
    parts = {kind: p if isinstance(p, dict | list) else troops(p, hq) for kind, p in kinds.items() if p}
    return {"hq": hq, **parts, **more}


def garrison(corps, place, kind="infantry", **more):
    return {"kind": kind, **troops(corps, place, **more)}


def navy(hq, *fleets, **more):
    return {1: {"hq": hq, "fleets": list(fleets), **more}}


def nation(provinces, *armies, **more):
    return {"provinces": provinces.split(), "armies": dict(enumerate(armies, 1)), **more}


class Game:
    """`borders` is chains such as `a-b-c b-d`, and `seas` gives each sea its neighbours."""

    def __init__(self, borders, seas=None, *, rules=None, turn=1, world=None, **factions):
        neighbours = {}
        for chain in (chain.split("-") for chain in borders.split()):
            for index, place in enumerate(chain):
                neighbours[place] = (*neighbours.get(place, ()), *chain[index + 1 : index + 2])
        spec = maps.InlineMap(neighbours, {sea: tuple(near.split()) for sea, near in (seas or {}).items()})
        board, chosen = maps.inline(spec, factions, {}), house_rules.parse(HouseRules, rules or {})
        case = Case(board, chosen, turn=turn, factions=factions, rest=world or {})
        self.position = starting_position(RULESET, case)
        self.words = RULESET.words("en", board, lambda: [self.position.house_rules])

    def play(self, *, rulings=None, rolls=(), **sheets):
        acts = answers(Step(answers=rulings or {}))
        self.resolution = play(RULESET, self.position, sheets, acts, ScriptedDice("0", rolls))
        self.position, self.events = self.resolution.position, self.resolution.events
        assert not (faults := RULESET.validate(self.position)), faults
        self.facts = RULESET.facts(self.position, self.events)
        return self

    def expect(self, expected):
        """Facts as `name=value` words. One that is absent counts as 0."""
        wanted = {name: _value(value) for name, value in (word.split("=") for word in expected.split())}
        found = {name: self.facts.get(name, 0) for name in wanted}
        assert found == wanted, found
        return self

    def causes(self, faction):
        return [v.cause.code for v in of_kind(Verdict, self.events) if v.faction == faction]

    def view(self, faction):
        return RULESET.view(self.position, Viewer(faction))

    def problems(self, faction, sheet):
        reading = RULESET.read(self.view(faction), sheet)
        found = [*(problem for line in reading.lines for problem in line.problems), *reading.advice]
        assert all(self.words.explain(problem.cause) and problem.clause for problem in found)
        return [f"{problem.severity} {problem.cause.code}" for problem in found]

    def default_orders(self, faction):
        return RULESET.default_orders(self.view(faction)).splitlines()

    def report(self, viewer):
        return RULESET.report(known_to(viewer, self.events), RULESET.view(self.position, viewer), self.words)

    def forecast(self, faction, sheet):
        view = self.view(faction)
        return text_of(RULESET.forecast(view, RULESET.read(view, sheet).orders, self.words))


def _value(text):
    return Decimal(text) if text[-1].isdigit() else text


def text_of(blocks):
    return "\n".join(line for block in blocks for line in _lines(block))


def _lines(block):
    if isinstance(block, Fold):
        return [block.summary, text_of(block.blocks)]
    if isinstance(block, Bullets):
        return [text_of(block.items)]
    if isinstance(block, Table | Figures):
        return [
            " | ".join(map(_cell, row)) for row in (block.rows if isinstance(block, Table) else block.items)
        ]
    return [block.text]


def _cell(cell):
    return f"{cell.normalize():f}" if isinstance(cell, Decimal) else getattr(cell, "text", str(cell))
