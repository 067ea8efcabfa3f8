"""The second step: which numbers are provinces and which are sums, and where the money goes from and to.

A preposition and its places become one phrase, of the kind `origin` or `target`. A place with no
preposition is a `place`, money is an `amount`, and a faction is a `faction`. Other tokens pass as they are.
"""

from collections.abc import Sequence
from fractions import Fraction

from rules.core.misread import misread
from rules.core.numerals import in_thousands
from rules.lotw.orders.tokens import END, Token

# Places that only the position can name.
CAPITAL, SEA, SAME, THERE = "<capital>", "<sea>", "<same>", "<there>"
SEPARATORS = frozenset({"comma", "and", "plus", "stop", "bang", "then"})
_PREPOSITIONS = frozenset({"from", "to", "on", "by", "with", "from_or_with"})
_TAKE_AN_OBJECT = frozenset({"attack", "counterattack", "reinforce", "take"})
_AIMED = frozenset({"attack", "counterattack", "protest"})
_GOING = ("move", "reinforce", "passage", "territory", "through")
_NUMBERS = ("figure", "sum", "slang")


def phrases(tokens: Sequence[Token]) -> list[Token]:
    reader = _Reader(tokens)
    while reader.at < len(tokens):
        reader.read_next()
    return reader.found


def amount_at(tokens: Sequence[Token], at: int) -> tuple[Token, int]:
    """With the groups of "7 500"; and where it ends."""
    first, end = tokens[at], at + 1
    if first.kind != "figure":
        value = (first.value or Fraction(0)) * (1000 if first.kind == "slang" else 1)
        if value.denominator != 1:
            raise misread("not_whole", typed=first.text)
        return Token("amount", first.text, first.start, value), end
    while _is_grouped(tokens, end - 1):
        end += 1
    text = " ".join(token.text for token in tokens[at:end])
    return Token("amount", text, first.start, Fraction(in_thousands(text))), end


def _is_grouped(tokens: Sequence[Token], at: int) -> bool:
    if at + 1 >= len(tokens) or not tokens[at].kind == tokens[at + 1].kind == "figure":
        return False
    head, group = tokens[at], tokens[at + 1]
    fits = len(group.text) == 3 or group.text[0] == "0"
    return fits and len(head.text) <= 3 and group.start == head.end + 1 and group.text != "0"


class _Reader:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        self.at = 0
        self.found: list[Token] = []
        self.seen: set[str] = set()  # the kinds in the clause so far

    def peek(self, ahead: int = 0) -> Token:
        at = self.at + ahead
        return self.tokens[at] if 0 <= at < len(self.tokens) else END

    def add(self, phrase: Token) -> None:
        if phrase.kind in SEPARATORS or (phrase.kind in ("origin", "target") and self.is_full()):
            self.seen = set()
        elif phrase.kind in ("counterattack", "dash", "attack") and not self.seen.isdisjoint(
            ("held", "assailed")
        ):
            self.seen = set()  # the places of «если отобьюсь в 29» are not those of the order
        self.found.append(phrase)
        self.seen.add(phrase.kind)

    def is_full(self) -> bool:
        return {"origin", "target", "amount"} <= self.seen

    def is_place(self, ahead: int = 0) -> bool:
        """Whether the token may be one: 5 is, unless it begins "5 000"."""
        token, after = self.peek(ahead), self.peek(ahead + 1)
        if token.kind == "figure" and after.kind == "figure" and after.text[0] == "0" != after.text:
            return False
        return bool(token.places) and token.kind in ("figure", "name", "slang")

    def is_lone_place(self, ahead: int = 0) -> bool:
        """With no preposition before it, "7 500" and «десятку» are sums."""
        grouped = _is_grouped(self.tokens, self.at + ahead)
        return self.is_place(ahead) and self.peek(ahead).kind != "slang" and not grouped

    def read_next(self) -> None:
        token = self.peek()
        if token.kind in _PREPOSITIONS:
            self.at += 1
            self.after_preposition(token)
        elif self.is_list_number():
            self.at += 1
        elif token.kind == "name" and not token.places:
            self.faction()
        elif self.is_lone_place() and not self.is_small_amount():
            self.lone_place()
        elif token.kind in _NUMBERS:
            self.amount()
        else:
            self.at += 1
            self.other(token)

    def is_list_number(self) -> bool:
        """The 2 of "from 6 to 7 7000 2. from 9 to 5 7000"."""
        is_numbered = (
            self.peek().kind == "figure" and len(self.peek().text) == 1 and self.peek(1).text in (".", ")")
        )
        return is_numbered and self.peek(2) is not END and self.is_full()

    def is_small_amount(self) -> bool:
        """The 100 of "from 5 to 7 100"."""
        return self.peek().kind == "figure" and {"origin", "target"} <= self.seen and not self.is_full()

    def other(self, token: Token) -> None:
        if token.kind in ("same_origin", "same_target"):
            token = token._replace(kind=token.kind.removeprefix("same_"), places=(SAME,))
        elif token.kind == "from_there":
            token = token._replace(kind="origin", places=(THERE,))
        elif token.kind == "through" and not self.peek().factions:
            token = token._replace(kind="territory")
        elif token.kind == "may" and any(other.kind in _GOING for other in self.tokens):
            token = token._replace(kind="allow")
        elif token.kind == "lift":  # «снимаю 3000 с 5» moves money, and «снимаю запрет» undoes
            is_money = self.peek().kind in (*_NUMBERS, "from", "from_or_with", "share")
            token = token._replace(kind="move" if is_money else "revoke")
        elif token.kind == "dash" and self.peek().kind == "figure" and token.text == "-":
            if self.peek().start == token.end and token.start > self.peek(-2).end and "target" in self.seen:
                raise misread("not_positive")
        elif token.kind == "bang" and self.peek().kind == "figure" and self.peek().start == token.end:
            return  # the mark of spent money: !7500!
        elif token.kind in ("move", "attack", "counterattack") and self.stands_where_it_starts():
            self.found[-1] = self.found[-1]._replace(kind="origin")
            self.seen = self.seen - {"target"} | {"origin"}
        self.add(token)

    def stands_where_it_starts(self) -> bool:
        """In "the army in 5 attacks 4", asked after the verb, "in 5" turns out to be the origin."""
        after_target = bool(self.found) and self.found[-1].kind == "target"
        has_origin = "origin" in self.seen or any(t.kind in ("from", "if") for t in self.tokens)
        is_named = self.is_lone_place() or (self.peek().kind in ("to", "on") and self.is_place(1))
        return after_target and is_named and not has_origin

    def after_preposition(self, word: Token) -> None:
        while self.peek().kind in ("dash", "money") and word.kind != "by" and self.is_place(1):
            self.at += 1
        token, role = self.peek(), self.role_after(word)
        if role and (self.is_place() or token.kind in ("capital", "sea")):
            self.add(self.places(role))
        elif token.kind == "name":
            self.faction()
        elif token.kind in _NUMBERS and word.kind in ("from", "to") and self.peek(-2).kind != "money":
            raise misread("unknown_place", name=token.text)
        elif token.kind in (*_NUMBERS, "share"):
            if word.kind == "by":
                self.add(word._replace(kind="each"))
            if token.kind != "share":
                self.amount()
        elif token.kind in ("end", *SEPARATORS) and word.kind == "from":
            raise misread("stray_word", word=word.text)

    def role_after(self, word: Token) -> str:
        """What a place after it would be; nothing if a number there is a sum."""
        is_name = self.peek().kind not in _NUMBERS
        match word.kind:
            case "from":
                return "origin"
            case "to":
                return "target"
            case "on":
                return "target" if is_name or "target" not in self.seen or self.is_full() else ""
            case "by":
                return "target" if is_name or (self.seen & _AIMED and "target" not in self.seen) else ""
            case "with":
                return "place" if is_name else ""
        if not is_name and _is_grouped(self.tokens, self.at) and self.is_place():
            if any(token.kind == "from" for token in self.tokens) or "origin" in self.seen:
                return ""
            raise misread("ambiguous_figures", typed=f"{word.text} {self.peek().text} {self.peek(1).text}")
        return "origin" if is_name or "origin" not in self.seen or self.is_full() else ""

    def lone_place(self) -> None:
        """Its role shows in its neighbours: "5 -> 7", "5-7 3000", "attack 4"."""
        before = next((p.kind for p in reversed(self.found) if p.kind not in ("faction", "dash")), "")
        if self.is_full():
            self.seen = set()
        place = self.places("place")
        after = self.peek()
        pair = int(after.text == "-")  # "5-7", or "5 7" as in two cells of a spreadsheet
        is_first = not self.seen & {"origin", "target"}
        if is_first and self.is_lone_place(pair) and (pair or self.peek(1).kind in _NUMBERS):
            self.at += pair
            self.add(place._replace(kind="origin"))
            self.add(self.places("target"))
        elif "origin" not in self.seen and self.leads_to_a_place():
            self.add(place._replace(kind="origin"))
        elif before in _TAKE_AN_OBJECT and "target" not in self.seen:
            self.add(place._replace(kind="target"))
        else:
            self.add(place)

    def leads_to_a_place(self) -> bool:
        """«5 на 4» does, but «атакую 4 на 7 500» does not."""
        return (
            self.is_place(1)
            if self.peek().kind == "to"
            else self.peek().kind == "on" and self.is_lone_place(1)
        )

    def places(self, role: str) -> Token:
        first = self.peek()
        places = [self.one_place()]
        while self.is_listed(role) and not (first.factions and role != "origin"):
            self.at += 1
            places.append(self.one_place())
        return first._replace(kind=role, places=tuple(places))

    def one_place(self) -> str:
        token, after = self.peek(), self.peek(1)
        self.at += 1
        if token.kind in ("capital", "sea"):
            named = after.kind == "name" and after.places and not after.factions  # «в море Тирренское»
            return self.one_place() if named else CAPITAL if token.kind == "capital" else SEA
        glossed = (
            token.kind == "figure" and after.kind == "name" and after.value is None and not after.factions
        )
        if glossed and after.places and after.text[0].isalpha() and self.peek(1).kind != "attack":
            meant = [*token.places, *after.places]
            raise misread("ambiguous_place", name=f"{token.text} {after.text}", meant=meant)
        if len(token.places) > 1:
            raise misread("ambiguous_place", name=token.text, meant=list(token.places))
        return token.places[0]

    def is_listed(self, role: str) -> bool:
        """Whether one more place follows: «в 43 и 41», but not "to 7, 6 to 7" or "to 7, 7 500"."""
        joint, after = self.peek().kind, self.peek(2).kind
        if joint not in ("and", "plus") and self.peek().text != ",":
            return False
        if role == "target" and after in ("to", "dash") and self.is_place(3):
            return False
        if joint == "comma":
            return self.is_lone_place(1) and not (
                role == "target" and after == "end" and "origin" in self.seen
            )
        return (
            self.is_place(1)
            and self.peek(1).kind != "slang"
            and not (self.peek(1).factions and role == "place")
        )

    def amount(self) -> None:
        amount, self.at = amount_at(self.tokens, self.at)
        self.add(amount)

    def faction(self) -> None:
        token = self.peek()
        if not token.factions:
            raise misread("unknown_place", name=token.text)
        self.at += 1
        self.add(token._replace(kind="faction"))
