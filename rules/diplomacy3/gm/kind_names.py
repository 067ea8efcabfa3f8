"""Whether orders could tell the GM's own kinds of unit by their names (D3.9)."""

from rules.core.board import Board
from rules.core.names import key
from rules.core.records import Cause, cause
from rules.core.words import LANGUAGES
from rules.diplomacy3.model.house_rules import HouseRules
from rules.diplomacy3.model.orders import Build, Kind
from rules.diplomacy3.orders.parse.lexicon import lexicon
from rules.diplomacy3.orders.parse.scan import scan
from rules.diplomacy3.orders.parse.sheet import parse_sheet

_FEWEST_LETTERS = 3


def name_faults(rules: HouseRules, board: Board) -> dict[str, Cause]:
    faults: dict[str, Cause] = {}
    taken: dict[str, Kind] = {}
    for kind, _ in rules.own_names:
        for field in (f"{kind}_name_{language}" for language in LANGUAGES):
            if name := getattr(rules, field):
                shared = taken.setdefault(key(name), kind) is not kind
                if code := "name_shared" if shared else _fault(rules, board, kind, name):
                    faults[field] = cause(code, name=name)
    return faults


def _fault(rules: HouseRules, board: Board, kind: Kind, name: str) -> str:
    if len(name) < _FEWEST_LETTERS:
        return "name_short"
    words = scan(name, lexicon(board))
    if len(words) == 1 and words[0].may_be("PLACE", "NATION", "NAMESAKES"):
        return "name_of_place"
    # Trying an order also catches the words that make it a question or a condition.
    place = next(iter(board.provinces))
    lines = parse_sheet(board, f"build 2 {name} in {place}", rules=rules)
    is_read = [order for line in lines for order in line.orders] == [Build(count=2, kind=kind, place=place)]
    return "" if is_read and not (len(words) == 1 and words[0].meanings) else "name_of_order"
