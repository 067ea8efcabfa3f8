"""Playing a turn-by-turn game in a test, through the same text as a player."""

import msgspec

from rules.core import house_rules
from rules.core.case import Case
from rules.core.case_file import read_case, starting_position, write_case
from rules.core.dice import ScriptedDice
from rules.core.document import Article
from rules.core.events import GUEST, Fate, Verdict, Viewer, known_to, of_kind
from rules.core.plain_text import plain_text
from rules.core.play import play


def position(ruleset, factions, *, turn=1, rules=None, **rest):
    chosen = house_rules.parse(ruleset.house_rules_type, rules or {})
    return starting_position(ruleset, Case(ruleset.board(), chosen, turn=turn, factions=factions, rest=rest))


class Game:
    def __init__(self, ruleset, start):
        self.ruleset, self.position, self.words = ruleset, start, ruleset.words("en")
        self.last = None

    @property
    def awaited(self):
        return self.ruleset.awaiting(self.position).factions[0]

    def view(self, faction=None):
        return self.ruleset.view(self.position, Viewer(faction or self.awaited))

    def phase(self, sheets, dice=(), seed="test"):
        self.last = play(self.ruleset, self.position, sheets, (), ScriptedDice(seed, dice))
        self.position = self.last.position
        return self

    def send(self, *sheets, dice=()):
        """Each sheet is the awaited player's, and nothing in it may be refused."""
        for sheet in sheets:
            self.phase({self.awaited: sheet}, dice)
            assert self.refused == []
        return self

    def time_out(self, times=1):
        for _ in range(times):
            self.phase({})
        return self

    @property
    def refused(self):
        return [v.cause.code for v in self.events(Verdict) if v.fate is Fate.REFUSED]

    def events(self, kind):
        return of_kind(kind, self.last.events)

    def problems(self, sheet, faction=None):
        lines = self.ruleset.read(self.view(faction), sheet).lines
        found = [problem.cause for line in lines for problem in line.problems]
        assert all(self.words.explain(cause) for cause in found)
        return [cause.code for cause in found]

    def facts(self, *names):
        found = self.ruleset.facts(self.position, self.last.events if self.last else ())
        return tuple(found.get(name, 0) for name in names)

    def fact(self, name):
        return self.facts(name)[0]

    def menu(self, *tokens):
        return self.ruleset.choices(self.view(), (), tokens, self.words)

    def clicked_lines(self, *tokens):
        """Every order that clicks can make, with the least and the greatest of each number."""
        menu = self.menu(*tokens)
        answers = [option.token for option in menu.options]
        answers += sorted({str(menu.amount.low), str(menu.amount.high)}) if menu.amount else []
        assert answers or menu.line, f"a dead end after {tokens}"
        return [line for answer in answers for line in self.clicked_lines(*tokens, answer)] or [menu.line]

    def text(self, document):
        return plain_text(Article("", document), self.words)

    def report(self, viewer=GUEST):
        events = known_to(viewer, self.last.events)
        return self.ruleset.report(events, self.ruleset.view(self.position, viewer), self.words)

    def through_a_case_file(self):
        text = write_case(self.ruleset, self.position, "A title")
        return starting_position(*read_case(text.encode(), lambda _: self.ruleset))

    def all_seen_by(self, viewer):
        """Everything that the server could show this viewer of the last phase."""
        ruleset, view = self.ruleset, self.ruleset.view(self.position, viewer)
        pages = [ruleset.overview(view, id_, self.words) for id_ in self.position.factions]
        pages += [ledger(view, self.words) for _, ledger in ruleset.ledgers.values()]
        pages += [self.report(viewer), known_to(viewer, self.last.events), ruleset.scene(view, self.words)]
        return msgspec.json.encode([*pages, write_case(ruleset, ruleset.assume(view), "")]).decode()
