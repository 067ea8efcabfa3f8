"""From the words of one clause to its parts, each with the preposition that it came with."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec

from rules.core import numerals
from rules.diplomacy3.model.orders import FleetName, Kind
from rules.diplomacy3.orders.parse.lexicon import LOCAL
from rules.diplomacy3.orders.parse.phrases import fleet_name
from rules.diplomacy3.orders.parse.problems import Unreadable, form_of

EXCEPT = "_EXCEPT"
_LINKS = (EXCEPT, "_AGAINST", "_FROM", "_TO", "_IN", "_ON", "_WITH", "_FOR", "_VIA", "_JOINING", "_KEEP")
_MARKS = (
    *(
        "_ALL_ROUND",
        "_BY_RAIL",
        "_GARRISON",
        "_REST",
        "_ALL",
        "_EACH",
        "_SAME",
        "_FOLLOW",
        "_ONLY",
        "_ACCESS",
    ),
    *("_LOAN", "_NO_INTEREST", "_VASSAL", "_ME", "_STOP_DOING", "_LEVEL", "_TROOPS", "_SPREAD", "_ADVANCE"),
)
_UNITS_OF_NUMBERS = {"_PERCENT": "rate", "_TURNS": "turns", "_LEVEL": "level"}
_LIST_GOES_ON = re.compile(r"[,&+/]|\b(?:и|and|i)\b", re.IGNORECASE)
AMMO = "ammo"


class Token(NamedTuple):
    """A word, and what stood between it and the word before, fillers included."""

    meanings: Mapping[str, str]
    typed: str
    gap: str
    pause: int  # how strongly the gap suggests a new order, 0 for not at all


class Named(NamedTuple):
    """One or more things of a sort, such as "from Lille and Nancy"."""

    link: str
    values: list[str]
    first: int  # the indexes of its words
    last: int


class Goods(NamedTuple):
    """A kind of unit or ammunition, such as "with 2 infantry"."""

    link: str
    kind: str
    number: str  # as typed; empty if there is none
    at: int


class Clause(msgspec.Struct):
    verb: str  # empty if it has none
    verb_at: int
    says_verb: bool
    marks: set[str] = set()
    armies: list[tuple[str, int]] = []
    navies: list[tuple[str, int]] = []
    fleets: list[tuple[str, FleetName]] = []
    goods: list[Goods] = []
    places: list[Named] = []
    nations: list[Named] = []
    branches: list[str] = []
    fleets_at: list[int] = []  # the indexes of their names
    figures: dict[str, str] = {}  # number, money, rate, turns, level and which

    def only(self, *wanted: str) -> None:
        """Nothing that was said may go unused. Marks that change no order are always allowed."""
        lists = (name for name in _PARTS if getattr(self, name, None))
        for said in (*lists, *self.figures, *sorted(self.marks)):
            if said in _PARTS and said not in wanted:
                raise Unreadable("part_unwanted", part=f"part_{_PARTS[said]}", form=form_of(self.verb))

    def kinds(self, *, excepted: bool = False) -> list[Kind]:
        return [
            Kind(each.kind) for each in self.goods if each.kind != AMMO and (each.link == EXCEPT) is excepted
        ]


_PARTS = {
    **{"armies": "army", "navies": "navy", "fleets": "fleet", "goods": "kind", "places": "place"},
    **{"nations": "nation", "branches": "branch", "number": "number", "money": "amount", "rate": "rate"},
    **{
        "which": "fleet",
        "turns": "turns",
        "level": "level",
        "_ALL_ROUND": "against",
        "_BY_RAIL": "via",
        "_GARRISON": "garrison",
    },
    **{"_LOAN": "rate", "_NO_INTEREST": "rate", "_VASSAL": "nation", "_ME": "nation", "_ACCESS": "nation"},
    **{"_SPREAD": "spread", "_ADVANCE": "spread", "_STOP_DOING": "verb", "_NOT": "verb", "_REST": "number"},
}


def misplaced(token: Token, verb: str) -> Unreadable:
    return Unreadable("misplaced_word", name=token.typed[:40], form=form_of(verb))


def clause_of(tokens: Sequence[Token], verb: str, verb_words: Sequence[int], capital: str) -> Clause:
    """`verb_words` are the indexes of the words that were taken for the verb."""
    clause = Clause(verb, verb_words[0] if verb_words else len(tokens), bool(verb_words))
    index, link = 0, ""
    while index < len(tokens):
        token, meanings = tokens[index], tokens[index].meanings
        if index in verb_words:
            index, link = index + 1, ""
        elif "_CAPITAL" in meanings and _is(tokens, index + 1, "PLACE"):
            index += 1
        elif taken := _thing(clause, tokens, index, link, capital):
            index, link = index + taken, ""
        elif "_NOT" in meanings:
            denies_verb = index + 1 in (*verb_words, len(tokens)) or _is(tokens, index + 1, "_ACCESS")
            clause.marks |= {"_NOT"} if denies_verb else set()
            index, link = index + 1, "" if denies_verb else EXCEPT
        elif "_EACH" in meanings and _is(tokens, index + 1, "NUMBER", "MONEY"):
            clause.marks.add("_EACH")
            index += 1
        elif found := next((each for each in _LINKS if each in meanings), ""):
            index, link = index + 1, link if link in (EXCEPT, "_JOINING", "_AGAINST") else found
        elif "_ABANDON" in meanings:
            index, link = index + 1, "_FROM"
        elif marks := [mark for mark in _MARKS if mark in meanings]:
            if link == EXCEPT and marks[0] != "_TROOPS":
                raise misplaced(token, verb)
            clause.marks.update(marks[:1] if "_ALL" not in marks else ["_ALL"])
            index, link = index + 1, link if link == EXCEPT or marks[0] == "_ALL" else ""
        elif "FILLER" in meanings:
            index += 1
        else:
            raise misplaced(token, verb)
    if link in (EXCEPT, "_FROM", "_AGAINST"):
        raise Unreadable("ends_too_soon", form=form_of(verb))
    return clause


def _is(tokens: Sequence[Token], index: int, *terminals: str) -> bool:
    return 0 <= index < len(tokens) and not tokens[index].meanings.keys().isdisjoint(terminals)


def _thing(clause: Clause, tokens: Sequence[Token], index: int, link: str, capital: str) -> int:
    """Notes the name, unit or figure that begins here, and says how many words it took."""
    meanings = tokens[index].meanings
    if "FLEET_NAME" in meanings:
        listed = clause.fleets and _is(tokens, index - 1, "FLEET_NAME") and not link
        clause.fleets.append((clause.fleets[-1][0] if listed else link, fleet_name(meanings["FLEET_NAME"])))
        clause.fleets_at += [index] if clause.fleets[-1][0] != EXCEPT else []
        return 2 if _is(tokens, index + 1, "_FLEET") and not tokens[index + 1].gap.strip() else 1
    if _is(tokens, index, "_FLEET", "_FLEETS", "UNIT") and _is(tokens, index + 1, "FLEET_NAME"):
        return 1 + _thing(clause, tokens, index + 1, link, capital)
    if "NUMBER" in meanings or "ORDINAL" in meanings:
        return _numbered(clause, tokens, index, link)
    if "MONEY" in meanings:
        return _figure(clause, "money", meanings["MONEY"])
    if "NATION" in meanings and not ("PLACE" in meanings and clause.verb in _ABOUT_PLACES):
        return _list(clause.nations, tokens, index, link, meanings["NATION"])
    if place := meanings.get("PLACE") or ("_CAPITAL" in meanings and capital):
        return _list(clause.places, tokens, index, link, place)
    if LOCAL in meanings:
        clause.marks |= set() if _is(tokens, index + 1, "_TROOPS", "_ARMY") else {"_SAME"}
        return _list(clause.places, tokens, index, link if link == EXCEPT else "_FROM", meanings[LOCAL])
    if "BRANCH" in meanings and clause.verb == "train":
        clause.branches.append(meanings["BRANCH"])
        return 1 if link != EXCEPT else 0
    return _unit(clause, tokens, index, link)


_ABOUT_PLACES = ("attack", "defend", "support", "move", "transport", "land", "bombard", "build", "head_for")


def _unit(clause: Clause, tokens: Sequence[Token], index: int, link: str) -> int:
    """One that begins with its word: "army 1", "the cavalry", "level 2"."""
    meanings = tokens[index].meanings
    after = tokens[index + 1] if _is(tokens, index + 1, "NUMBER", "ORDINAL") else None
    number = after and after.gap.strip() in ("", "#", "-") and _value(after)
    if "_LEVEL" in meanings and after:
        return 1 + _figure(clause, "level", _value(after))
    if number and "_ARMY" in meanings:
        clause.armies.append((link, numerals.count(number)))
        return 2
    if number and _is(tokens, index, "_NAVY", "_FLEET") and clause.verb != "build":
        clause.navies.append((link, numerals.whole(number)))
        return 2
    if kind := _kind(meanings):
        return _goods(clause, tokens, index, Goods(link, kind, "", index))
    if "_ARMY" in meanings and link != EXCEPT and clause.verb != "build":
        clause.armies += [(link, 0)] if clause.verb in ("attach", "detach", "disband") else []
        return 1
    return 0


def _kind(meanings: Mapping[str, str]) -> str:
    fleet = Kind.FLEET.value if "_NAVY" in meanings and "BRANCH" in meanings else ""
    return meanings.get("KIND") or meanings.get("UNIT") or (AMMO if "_AMMO" in meanings else fleet)


def _value(token: Token) -> str:
    return token.meanings.get("NUMBER") or token.meanings["ORDINAL"]


def _numbered(clause: Clause, tokens: Sequence[Token], index: int, link: str) -> int:
    """What begins with a number: "1st army", "2 infantry", "5%"."""
    value, counts = _value(tokens[index]), "NUMBER" in tokens[index].meanings
    close = index + 1 < len(tokens) and not _LIST_GOES_ON.search(tokens[index + 1].gap)
    after = tokens[index + 1].meanings if close else {}
    if clause.verb == "train" and (counts or "BRANCH" not in after):
        return _figure(clause, "level", value) + ("_LEVEL" in after)
    if "_ARMY" in after:
        clause.armies.append((link, numerals.count(value)))
        clause.branches += [after["BRANCH"]] if clause.verb == "train" and "BRANCH" in after else []
        return 2
    is_count = counts and (clause.verb == "build" or not tokens[index].typed.isdigit())
    if ("_NAVY" in after or "_FLEET" in after) and not is_count and (not counts or value == "1"):
        clause.navies.append((link, numerals.whole(value)))
        return 2
    if counts and not after.keys().isdisjoint(("_FROM", "_ON")) and _is(tokens, index + 2, "KIND"):
        goods = Goods(link, tokens[index + 2].meanings["KIND"], value, index + 2)  # "2 of the cavalry corps"
        return 2 + _goods(clause, tokens, index, goods)
    if not counts and after.get("UNIT") == Kind.FLEET:
        clause.figures["which"] = value  # "the first ship"
        return 1 + _goods(clause, tokens, index, Goods(link, Kind.FLEET, "", index + 1))
    if counts and (kind := _kind(after)) and not ("_TURNS" in after and clause.verb in ("lend", "borrow")):
        return 1 + _goods(clause, tokens, index, Goods(link, kind, value, index + 1))
    if name := next((name for terminal, name in _UNITS_OF_NUMBERS.items() if terminal in after), ""):
        return 1 + _figure(clause, name, value)
    if not counts and link and clause.verb in ("transfer", "attach", "detach") and not clause.fleets:
        clause.armies.append((link, numerals.count(value)))  # "from the 2nd to the 1st army"
        return 1
    if not counts or link == EXCEPT:
        raise misplaced(tokens[index], clause.verb)
    last = clause.goods[-1] if clause.goods and clause.verb == "build" else None
    before = index - 1 - (clause.verb_at == index - 1)  # the verb may stand between them
    if last and not last.number and last.at == before and not link:
        clause.goods[-1] = last._replace(number=value)
        clause.marks.add("_TALLY")  # as in "ammo: 300", which may only say what is in stock
        return 1
    return _figure(clause, "money" if link == "_FOR" and clause.verb == "build" else "number", value)


def _goods(clause: Clause, tokens: Sequence[Token], index: int, goods: Goods) -> int:
    """The second in "without the cavalry and the HQ" has the link of the first."""
    last = clause.goods[-1] if clause.goods else None
    listed = last and last.at == index - 1 and not goods.link and _LIST_GOES_ON.search(tokens[index].gap)
    clause.goods.append(goods._replace(link=last.link) if last and listed else goods)
    return 1


def _figure(clause: Clause, name: str, value: str) -> int:
    if name in clause.figures:
        raise Unreadable("part_repeated", part=f"part_{_PARTS[name]}", form=form_of(clause.verb))
    clause.figures[name] = value
    return 1


def _list(lists: list[Named], tokens: Sequence[Token], index: int, link: str, value: str) -> int:
    last = lists[-1] if lists else None
    if last and last.last == index - 1 and not link and _LIST_GOES_ON.search(tokens[index].gap):
        lists[-1] = last._replace(values=[*last.values, value], last=index)
    else:
        lists.append(Named(link, [value], index, index))
    return 1
