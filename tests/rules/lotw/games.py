"""A small game to play by hand: sheets, then acts at the desk."""

from datetime import UTC, datetime, timedelta

from rules.core.case_file import read_case, starting_position
from rules.core.dice import Dice
from rules.core.document import Bullets, Figures, Fold, Mention, Table
from rules.core.events import Viewer
from rules.core.phase import Act
from rules.core.play import play
from rules.lotw.ruleset import RULESET

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)
START = "{map: lotw, played: [julii, gaul, senate, carthage]}"
LINE = """
map: {borders: {1: [2], 2: [3, 5], 3: [4]}}
factions:
  julii: {provinces: [1, 2]}
  gaul: {provinces: [4, 3]}
  scipii: {provinces: [5]}
"""


def position(case=START):
    text = f"{{ruleset: lotw, {case[1:]}" if case.startswith("{") else f"ruleset: lotw\n{case}"
    return starting_position(*read_case(text.encode(), lambda _: RULESET))


def view(faction="julii", case=START):
    return RULESET.view(position(case), Viewer(faction))


def text_of(node):
    """Every word of a document."""
    match node:
        case tuple() | list():
            return " ".join(map(text_of, node))
        case Fold():
            return f"{node.summary} {text_of(node.blocks)}"
        case Table():
            return text_of(node.rows)
        case Bullets() | Figures():
            return text_of(node.items)
        case Mention():
            return node.text
    return getattr(node, "text", str(node))


class Turn:
    def __init__(self, case=LINE, **sheets):
        self.manoeuvres = play(RULESET, position(case), sheets, (), Dice("1"))
        self.position = self.manoeuvres.position
        self.words = RULESET.words("en", self.position.board)
        self.acts = []

    def act(self, kind, subject, faction=None, hour=0, **values):
        act = Act(kind, subject, NOON + timedelta(hours=hour), faction, values)
        RULESET.matters.check(self.position, self.acts, act)
        self.acts.append(act)

    def pending(self):
        return RULESET.matters.pending(self.position, self.acts, NOON)

    def matter(self, id_):
        return {matter.id: matter for matter in self.pending().matters}[id_]

    def page(self, id_, viewer):
        return RULESET.matters.page(self.position, self.acts, id_, viewer, self.words)

    def forms(self, id_, viewer):
        return [form.kind for form in self.page(id_, viewer).forms]

    def resolve(self, dice=None, **answers):
        given = [Act("answer", call, NOON, values={"choice": choice}) for call, choice in answers.items()]
        return RULESET.resolve(self.position, {}, [*self.acts, *given], dice or Dice("1"))

    def facts(self, dice=None, **answers):
        resolution = self.resolve(dice, **answers)
        return RULESET.facts(resolution.position, resolution.events)
