"""From the text of one line to what it says, whatever the position.

The steps are `tokens` (words and their meanings), `phrases` (origins, targets and sums) and `clauses`
(drafts of orders). Then `complete` fills in from the position what the drafts leave out.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rules.core.board import Board
from rules.core.clues import Clue, Grammar
from rules.core.misread import Misread, misread
from rules.core.sheet_lines import SheetStyle
from rules.lotw.orders import clauses, mends
from rules.lotw.orders.balances import Balance, Total, stated_figure
from rules.lotw.orders.drafts import Dealing, Draft, Kept, March
from rules.lotw.orders.headings import Heading, split_heading, split_opening_heading
from rules.lotw.orders.phrases import phrases
from rules.lotw.orders.tokens import END, Token, scan
from rules.lotw.orders.vocabulary import Lexicon, lexicon_of

MAX_LINE = 2000
_SAYS_NOTHING = re.compile(
    r"(?:pass|no (?:moves|orders|changes?)|без (?:изменений|ман[её]вров|промяна)"
    r"|пропускаю ход|стою на месте)!*",
    re.IGNORECASE,
)
STYLE = SheetStyle(
    # "#7" is a province, and a whole line in brackets is an aside.
    comment=re.compile(r"//|#(?! ?[0-9])|^\((?=[^0-9]*\)$)"),
    closing_marks=".,;:",
    says_nothing=_SAYS_NOTHING,
    requests=True,
)
# A move as the menu writes it. Most lines are such, so they are spared the steps.
_PLAIN_MOVE = re.compile(
    r"(?:from|из|от) ([0-9]+) (?:to|в|до) ([0-9]+) ([1-9][0-9]{0,8})( attack| \(атака!\))?"
)
_CLUES = (
    dict.fromkeys(
        ("move", "reinforce", "attack", "counterattack", "protest", "plague", "give", "swap"), Clue.VERB
    )
    | dict.fromkeys(("allow", "forbid", "allows", "forbids", "passage"), Clue.VERB)
    | dict.fromkeys(("figure", "sum", "slang"), Clue.FIGURE)
    | {"capital": Clue.UNIT, "garrison": Clue.UNIT}
)


class Stated(NamedTuple):
    """A balance or a total, and where it stands in the line."""

    figure: Balance | Total
    start: int
    end: int


class Said(NamedTuple):
    """Shared between readings, so nothing in it may be changed."""

    drafts: Sequence[Draft] = ()
    stated: Sequence[Stated] = ()
    opening: Heading | None = None  # before the rest of the line
    heading: Heading | None = None  # after it
    fault: Misread | None = None


@lru_cache(maxsize=4096)
def said(lexicon: Lexicon, line: str, mend: bool = True) -> Said:
    if len(line) > MAX_LINE:
        return Said(fault=misread("line_too_long", limit=MAX_LINE))
    if (plain := _PLAIN_MOVE.fullmatch(line)) and {plain[1], plain[2]} <= lexicon.board.places.keys():
        marks = {"attack"} if plain[4] else set()
        parts = ("origin", "target", "amount", *marks)
        return Said([March((plain[1],), (plain[2],), int(plain[3]), marks=marks, parts=parts)])
    body, heading = split_heading(line)
    opening, rest = split_opening_heading(body)
    body = rest.rjust(len(body))  # tokens keep their places in the line
    tokens = scan(lexicon, body)
    if any(token.kind in ("unknown", "doubt") for token in tokens):
        if not mend:
            return Said(fault=misread("form_unknown"))
        fault = mends.unknown_words(
            lexicon, line, tokens, lambda fixed: _is_sure(said(lexicon, fixed, False))
        )
        return Said((), (), opening, heading, fault)
    try:
        if not (tokens or opening or heading):
            raise misread("form_unknown")
        return Said(*_drafts_and_figures(tokens), opening, heading)
    except Misread as fault:
        return Said((), (), opening, heading, fault.with_traceback(None))


def _drafts_and_figures(tokens: Sequence[Token]) -> tuple[list[Draft], list[Stated]]:
    stated, others = list[Stated](), list[Token]()
    for part, pause in _parts(tokens):
        if figure := stated_figure(part):
            stated.append(Stated(figure, part[0].start, part[-1].end))
        else:
            others += (*part, *pause)
    drafts = clauses.drafts(phrases(others))
    marches = [draft for draft in drafts if isinstance(draft, March) and draft.parts]
    ends = {place for march in marches for place in (*march.origins, *march.targets)}
    # Beside a move, the balance of another province may be one more move: «из 5 в 7 3000, 8 - 2000».
    if marches and any(isinstance(figure, Balance) and figure.place not in ends for figure, *_ in stated):
        return clauses.drafts(phrases(tokens)), []
    return drafts, stated


def _parts(tokens: Sequence[Token]) -> Iterator[tuple[Sequence[Token], Sequence[Token]]]:
    """The tokens between commas and full stops, each with the mark after them."""
    start = 0
    for at, token in enumerate(tokens):
        if token.text in ",;.":
            yield tokens[start:at], (token,)
            start = at + 1
    yield tokens[start:], ()


def _is_whole(line: Said) -> bool:
    """Whether it says more than a part of an order, such as a verb or a name."""
    return not line.fault and bool(line.stated or line.heading or any(map(is_order, line.drafts)))


def _is_sure(line: Said) -> bool:
    """Whether it may be offered as a fix. Without its last word, «Галлам вход воспрещён» would allow them."""
    allowing = (draft for draft in line.drafts if isinstance(draft, Dealing) and draft.verb == "allow")
    has_verb = any(isinstance(draft, Dealing) and draft.marks & {"allow", "give"} for draft in line.drafts)
    return _is_whole(line) and (has_verb or not any(allowing))


def is_order(draft: Draft) -> bool:
    if isinstance(draft, March):
        return bool(draft.targets or draft.factions) and (draft.has_sum() or bool(draft.origins))
    if isinstance(draft, Kept):
        return bool(draft.places) or draft.keep is None
    if draft.verb in ("", "allow", "forbid"):
        says_which = draft.verb or draft.marks & {"not", "also"}
        return bool(says_which and (draft.factions or draft.marks & {"share", "rest"}))
    return bool(draft.places) or draft.verb in ("plague", "no_counterattack")


def label_of(line: Said) -> Draft | None:
    """The start of an order that the lines under it finish: «Контратаки:», «Из 5:», «Разрешаю проход:»."""
    if len(line.drafts) != 1 or line.stated or is_order(draft := line.drafts[0]):
        return None
    if isinstance(draft, Dealing):
        return draft if draft.verb in ("allow", "forbid") else None
    return draft if isinstance(draft, March) and not draft.has_sum() else None


def grammar(board: Board) -> Grammar:
    """What the front end asks, to tell orders from the talk around them."""
    lexicon = lexicon_of(board)
    return Grammar(lambda text: _clues(lexicon, text), lambda text: _is_whole(said(lexicon, text, False)))


def _clues(lexicon: Lexicon, text: str) -> Clue:
    if _PLAIN_MOVE.fullmatch(text):
        return Clue.FIGURE
    found = Clue.NONE
    for before, token in pairwise((END, *scan(lexicon, text[:MAX_LINE]))):
        is_slip = token.kind == "unknown" and len(token.text) > 4
        for its in map(lexicon.word, lexicon.near(token.text.lower())) if is_slip else (token,):
            found |= _CLUES.get(its.kind, Clue.NONE)
            if its.kind == "name":
                is_city = its.places and before.kind in ("from", "to", "on")  # «на Карфаген»
                found |= Clue.FACTION if its.factions and not is_city else Clue.PLACE
    return found
