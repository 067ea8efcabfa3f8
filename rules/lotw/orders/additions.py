"""Fixes that only add words to a line, in its own language."""

from collections.abc import Sequence

from rules.core.records import Cause
from rules.lotw.model import land
from rules.lotw.model.sums import Ledger
from rules.lotw.orders.drafts import Draft, March
from rules.lotw.orders.parse import said
from rules.lotw.orders.vocabulary import language_of, lexicon_of
from rules.lotw.orders.write import phrase

_ADDED_WORDS = {"en": ("from", "all"), "ru": ("из", "всё"), "bg": ("от", "всичко")}


def offered(why: Cause, line: str, drafts: Sequence[Draft]) -> str:
    """The likely way to finish a line of one march that lacks a part."""
    if len(drafts) != 1 or not isinstance(march := drafts[0], March):
        return ""
    from_, everything = _ADDED_WORDS[language_of(line)]
    if why.code == "needs_origin" and len(why.values["places"]) == 1 and march.has_sum():
        return f"{from_} {why.values['places'][0]} {line}"
    is_plain = len(march.origins) == len(march.targets) == 1 and "counterattack" not in march.marks
    # In «кидаю 5 в 7» the 5 may be the sum.
    if (
        why.code == "needs_amount"
        and is_plain
        and ("move" not in march.marks or from_ in line.lower().split())
    ):
        return "" if everything in line.lower() else f"{line}, {everything}"
    return ""


def marked_as_attack(line: str, ledger: Ledger) -> str:
    """If all of the line's marches enter one province without permission, and give no peaceful reason."""
    drafts = said(lexicon_of(ledger.world.board), line, False).drafts
    marches = [draft for draft in drafts if isinstance(draft, March)]
    targets = {target for march in marches for target in march.targets}
    is_explained = any(march.marks & {"attack", "counterattack", "peace", "purpose"} for march in marches)
    if len(targets) != 1 or is_explained or len(marches) != len(drafts):
        return ""
    is_foreign = land.is_trespasser(ledger.world, ledger.faction, targets.pop())
    return line + phrase("attack", language_of(line)) if is_foreign else ""
