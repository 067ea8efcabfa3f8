"""Which order a clause gives: by its verb, or by its parts and the clause before it if it has none."""

import copy
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rules.core.misread import Misread
from rules.diplomacy3.model.orders import FleetBombard, GarrisonOrder, Kind, NavyBombard
from rules.diplomacy3.orders.parse.free import armies, dealings, fleets, in_place
from rules.diplomacy3.orders.parse.free.clause import Token, clause_of
from rules.diplomacy3.orders.parse.free.draft import Draft
from rules.diplomacy3.orders.parse.free.outcomes import amend_attack, outcome
from rules.diplomacy3.orders.parse.free.troops import exceptions
from rules.diplomacy3.orders.parse.problems import Unreadable, form_of
from rules.diplomacy3.orders.parse.prose import Assault, Passage, Subject
from rules.diplomacy3.orders.parse.situation import Situation
from rules.diplomacy3.orders.parse.staying import posts, without

_COMMANDS: dict[str, Callable[[Draft], None]] = {
    **dict.fromkeys(
        ("attack", "support", "move", "head_for", "transport", "land", "bombard"), armies.set_out
    ),
    "defend": in_place.defend,
    "replenish": in_place.replenish,
}
_OTHERS: dict[str, Callable[[Draft], None]] = {
    **dict.fromkeys(("attach", "detach", "transfer", "disband"), dealings.reorganise),
    **dict.fromkeys(("allow", "forbid", "annex", "accept", "release"), dealings.address),
    **dict.fromkeys(("lend", "borrow"), dealings.loan),
    **{"build": dealings.build, "train": dealings.train, "pay": dealings.pay, "repay": dealings.repay},
    **{
        "cede": dealings.cede,
        "vassalize": dealings.vassalize,
        "restore": dealings.restore,
        "stay": in_place.stay,
    },
}
_VERBS = {f"_{verb.upper()}": verb for verb in (*_COMMANDS, *_OTHERS)}
_VERBS |= {
    "_BUY": "build",
    "_STOP_TRAINING": "train",
    "_TAKE_PART": "stay",
    "_MAKE": "build",
}
_GOING = ("move", "head_for")
# Verbs that add nothing beside another: "goes on the attack", "stays and defends", "lets them pass".
_HELPERS = {
    "attack": (*_GOING, "build"),
    "support": ("attack", "land", "stay", "pay", "build", *_GOING),
    "defend": ("stay", "build", *_GOING),
    "transport": _GOING,
    "land": ("attack", "build", "transport", *_GOING),
    "bombard": ("support", "land", "build"),
    "replenish": ("build",),
    "train": ("build", "pay", "stay", *_GOING),
    "build": ("pay",),
    "detach": ("stay",),
    "move": ("head_for",),
    "head_for": ("transport",),
    "lend": ("pay",),
    "borrow": ("build",),
    "repay": ("pay",),
    "allow": ("pay", *_GOING),
    "forbid": _GOING,
    "vassalize": ("build",),
}
_NOUNS = frozenset({"KIND", "PLACE", "NATION", "_ARMY", "_BY_RAIL", "_ALL_ROUND", "_REST", "_ACCESS"})


class Choice(NamedTuple):
    verb: str
    words: Sequence[int] = ()
    is_guess: bool = False


def verbs_of(token: Token) -> list[str]:
    if not _NOUNS.isdisjoint(token.meanings) or "UNIT" in token.meanings:
        return []
    return list(dict.fromkeys(_VERBS[terminal] for terminal in token.meanings if terminal in _VERBS))


def read_clause(tokens: Sequence[Token], passage: Passage, situation: Situation) -> Passage:
    """The line so far with this clause added. Of a verb's meanings, the first that uses every word wins."""
    tokens, afterwards = outcome(tokens, passage)
    if afterwards is not None and not tokens:
        return amend_attack(passage, afterwards)
    faults, guessed = [], None
    for choice in _choices(tokens, passage):
        try:
            read = _read_as(choice, tokens, copy.copy(passage), situation)
        except Misread as number:
            raise Unreadable(number.cause.code, **number.cause.values) from None
        except Unreadable as fault:
            faults.append(fault)
            continue
        read = amend_attack(read, afterwards) if afterwards else read
        if read.guess == passage.guess:
            return read
        guessed = guessed or read
    if guessed:
        return guessed
    telling = [fault for fault in faults if fault.is_telling]
    raise (telling or faults or [Unreadable("ends_too_soon", form=form_of(""))])[0]


def _choices(tokens: Sequence[Token], passage: Passage) -> Iterator[Choice]:
    counted = {index + 1 for index, token in enumerate(tokens) if "NUMBER" in token.meanings}
    said = {index: verbs for index, token in enumerate(tokens) if (verbs := verbs_of(token))}
    said = {
        index: verbs
        for index, verbs in said.items()
        if not (index in counted and "_AMMO" in tokens[index].meanings)
    }
    has = {terminal for token in tokens for terminal in token.meanings}
    candidates = list(dict.fromkeys(verb for verbs in said.values() for verb in verbs))
    if "_NOT" in has and not {"attack", "support", *_GOING}.isdisjoint(candidates):
        yield Choice("stay", list(said))
    for verb in dict.fromkeys((*_by_nouns(has), *candidates)) if said else ():
        helpers = {verb, *_HELPERS.get(verb, ())}
        if all(helpers.intersection(verbs) for verbs in said.values()) and _joined(tokens, said, verb):
            main = sorted(said, key=lambda index: verb not in said[index])
            yield Choice(verb, main)
    if "move" in candidates and "NATION" in has and has.isdisjoint(("PLACE", "NUMBER", "MONEY", "KIND")):
        yield Choice("allow", list(said), is_guess=True)  # "the Austrians may march through"
    if not said or all("FILLER" in tokens[index].meanings for index in said):
        yield from (Choice(verb) for verb in _by_nouns(has))
        yield from _unsaid(has, passage)


def _joined(tokens: Sequence[Token], said: dict[int, list[str]], verb: str) -> bool:
    """Two verbs of one order have no pause between them, except as in "sets out and attacks"."""
    first, last = min(said), max(said)
    if "stay" in said[first] and verb in ("defend", "support", "stay"):
        return True
    if verb == "attack" and verb in said[last] and last == len(tokens) - 1 and verb not in said[first]:
        return True  # "sails to the North Sea and attacks"
    between = tokens[first + 1 : last + 1]
    is_one = verb in said[last] and all(
        token.pause < 2 and "PLACE" not in token.meanings for token in between
    )
    return is_one or not any(token.pause for token in between)


def _by_nouns(has: set[str]) -> Iterator[str]:
    """What the parts alone make certain."""
    for terminal, verbs in (
        ("_ALL_ROUND", ("defend",)),
        ("_BY_RAIL", ("transport",)),
        ("_LOAN", ("lend", "borrow") if "_REPAY" not in has else ()),
        ("_VASSAL", ("vassalize",) if "_RELEASE" not in has else ()),
        ("_ACCESS", () if "_FORBID" in has else ("forbid",) if "_STOP_DOING" in has else ("allow",)),
        ("_LEVEL", ("train",)),
        ("_GARRISON", ("detach",) if has >= {"_STAY", "NUMBER"} else ()),
    ):
        yield from verbs if terminal in has else ()


def _unsaid(has: set[str], passage: Passage) -> Iterator[Choice]:
    """The verb of the clause or heading before; or the likeliest, as a guess."""
    names_units = not has.isdisjoint(
        ("KIND", "UNIT", "FLEET_NAME", "_ARMY", "_FROM", "_TO", "_AGAINST", "_REST")
    )
    if passage.verb in _GOING and names_units:
        yield Choice("head_for")
    elif passage.verb and passage.verb != "stay" and (names_units or passage.verb != "support"):
        yield Choice(passage.verb, is_guess=passage.verb in _COMMANDS and not names_units)
    if not has.isdisjoint(("NUMBER", "MONEY", "_AMMO", "_FRESH")) and has.isdisjoint(("_FROM", "_TO")):
        yield Choice("build", is_guess=True)
    if "NATION" in has:
        yield Choice("pay", is_guess=True)
    if "_AGAINST" in has:
        yield from [Choice("attack", is_guess=True)] if has & {"_FROM", "_ALL"} and "_REST" not in has else []
        yield Choice("defend", is_guess=True)
    yield Choice("head_for", is_guess=has.isdisjoint(("_TO", "_FROM")))
    yield Choice("")


def _read_as(choice: Choice, tokens: Sequence[Token], passage: Passage, situation: Situation) -> Passage:
    passage.orders = list(given := passage.orders)
    clause = clause_of(tokens, choice.verb, choice.words, situation.capital)
    draft = Draft(clause, passage, situation)
    if any("_STOP_TRAINING" in tokens[index].meanings for index in choice.words):
        clause.marks.add("_STOP_DOING")
    if "_NOT" in clause.marks or choice.verb == "stay":
        _check_denial(draft, tokens, choice)
    if choice.verb in _COMMANDS:
        _command(draft, len(given))
    elif choice.verb:
        _OTHERS[clause.verb](draft)
    else:
        _verbless(draft)
    if choice.is_guess or (not choice.words and choice.verb == "head_for" and clause.verb == "attack"):
        draft.guess("verb")
    passage.verb = clause.verb or passage.verb
    return passage


def _check_denial(draft: Draft, tokens: Sequence[Token], choice: Choice) -> None:
    """Troops that "do not attack" stay, and "do not let in" may be a ban. Any other denial gives no order."""
    clause = draft.clause
    says_stay = any("_STAY" in tokens[index].meanings for index in choice.words)
    if "_NOT" not in clause.marks:
        if not says_stay:
            raise draft.missing("verb")
    elif clause.verb == "allow":
        if "_NOT" in tokens[-1].meanings and sum(len(named.values) for named in clause.nations) > 1:
            raise Unreadable("denied")  # in "allow Serbia, Poland not" it is about the last alone
        clause.marks.remove("_NOT")
        clause.verb = "forbid"
        draft.guess("verb")
    elif clause.verb != "stay" or says_stay or any(named.first > clause.verb_at for named in clause.places):
        raise Unreadable("denied")


def _command(draft: Draft, before: int) -> None:
    passage, stays = draft.passage, exceptions(draft)
    if fleets.is_at_sea(draft):
        fleets.sail(draft)
    elif draft.clause.kinds() == [Kind.HQ] and "_FOLLOW" in draft.clause.marks and not draft.clause.places:
        _verbless(draft)
    else:
        _COMMANDS[draft.clause.verb](draft)
    given = passage.orders[before:]
    if stays:
        places = {place for order in given for _, _, place in posts(order, draft.situation)}
        if draft.clause.verb == "defend" and any(not places.issuperset(stay.places) for stay in stays):
            raise Unreadable("nobody_left")
        passage.orders[before:] = []
        for order in given:
            left = without(order, lambda post: any(stay.covers(post) for stay in stays), draft.situation)
            passage.orders += left
            passage.rest = (*passage.rest, *left) if order in passage.rest else passage.rest
        given = passage.orders[before:]
        if (
            not given
            or draft.clause.verb == "replenish"
            or any(isinstance(order, GarrisonOrder) for order in given)
        ):
            raise Unreadable("nobody_left")
        if passage.subject.attack:
            latest = given[-1] if isinstance(given[-1], Assault) else None
            passage.subject = passage.subject.but(attack=latest)
    if given and isinstance(last := given[-1], Assault | FleetBombard | NavyBombard):
        passage.target = last.target


def _verbless(draft: Draft) -> None:
    """The HQ goes too, or an army is named for what follows."""
    clause, passage = draft.clause, draft.passage
    if clause.kinds() == [Kind.HQ] and "_FOLLOW" in clause.marks and not clause.kinds(excepted=True):
        clause.only("goods")
        amended = amend_attack(passage, {"with_hq": True})
        passage.orders, passage.amended, passage.subject = amended.orders, amended.amended, amended.subject
        return
    clause.only("armies")
    if passage.orders or len(clause.armies) != 1 or clause.armies[0][0] not in ("", "_WITH", "_FOR"):
        raise draft.missing("verb")
    passage.subject = Subject.army(clause.armies[0][1])
