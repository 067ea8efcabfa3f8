"""Telling a title or a heading from a faulty order, which must never be dropped in silence."""

from collections.abc import Sequence

from rules.diplomacy3.orders.parse.lexicon import verbs
from rules.diplomacy3.orders.parse.scan import Word, mentions

_UNITS = ("_ARMY", "_NAVY", "_FLEET", "_GARRISON", "FLEET_NAME", "ORDINAL")
_HEADINGS = {"_ECONOMY": "build", "_ATTACK": "attack", "_DEFEND": "defend", "_MOVE": "move", "_BUY": "build"}


def is_heading(text: str, scanned: Sequence[Word], on_top: bool) -> bool:
    """Such as `Fleets:` or `Persia, turn 3`. Only the top line may have places or unknown words in it."""
    if len(scanned) == 1 and (text.endswith(":") or scanned[0].may_be("NATION", "_ECONOMY")):
        return True
    others = [word for word in scanned if not word.may_be("TITLE")]
    if len(others) == len(scanned) or mentions(others, *verbs(), "KIND", "_AMMO", "_PERCENT"):
        return False
    return on_top or all(word.meanings and list(word.meanings) != ["PLACE"] for word in others)


def opens_list(scanned: Sequence[Word]) -> bool:
    """Such as `Build:` or `Cavalry:`, which the lines under it leave out."""
    return len(scanned) == 1 and scanned[0].may_be("_BUILD", "_BUY", "_TRAIN", "KIND", "PLACE")


def verb_of_heading(scanned: Sequence[Word]) -> str:
    """The order that a line under `Defence:` or `Economy:` gives if it has no verb."""
    return next((verb for terminal, verb in _HEADINGS.items() if mentions(scanned, terminal)), "")


def goes_under(heading: Sequence[Word], scanned: Sequence[Word]) -> bool:
    if heading[0].may_be("KIND"):
        return not mentions(scanned, "KIND", "UNIT", "NATION", "_AMMO", *_UNITS) and mentions(
            scanned, "PLACE"
        )
    if heading[0].may_be("PLACE"):
        return not mentions(scanned, "_FROM", "NATION", "_AMMO", *_UNITS) and not scanned[0].may_be("PLACE")
    return is_list_item(scanned)


def is_list_item(scanned: Sequence[Word]) -> bool:
    """`2 infantry in Paris`, `200 ammo` or `navy: level 2`."""
    if len(scanned) < 2 or mentions(scanned[1:], *verbs()):
        return False
    goods = scanned[0].may_be("NUMBER") and scanned[1].may_be("KIND", "UNIT", "_AMMO")
    return goods or (scanned[0].may_be("BRANCH") and mentions(scanned, "_LEVEL"))


def may_be_title(scanned: Sequence[Word]) -> bool:
    return scanned[0].may_be("TITLE") or not mentions(scanned, *verbs(), *_UNITS, "KIND")


def may_name_unit(scanned: Sequence[Word]) -> bool:
    """Also by an unknown word and a number, such as `legion 2`."""
    opening = scanned[:2]
    strange = mentions(opening, "NUMBER") and not all(word.meanings for word in opening)
    return strange or mentions(scanned, *_UNITS)
