"""What an order most likely left out. It is only offered, since the player may have meant otherwise."""

from collections.abc import Sequence

from rules.core.board import Board
from rules.diplomacy3.model.position import Unit
from rules.diplomacy3.orders.parse.diagnose import is_cyrillic
from rules.diplomacy3.orders.parse.lexicon import lexicon
from rules.diplomacy3.orders.parse.problems import Unreadable, form_of
from rules.diplomacy3.orders.parse.scan import scan

_NEXT_DOOR = form_of("attack"), form_of("support")


def completion(
    text: str, fault: Unreadable, board: Board, units: Sequence[Unit]
) -> tuple[int, int, str] | None:
    """A mend that adds the direction of a defence, or the provinces from which an army sets out."""
    fields, part, cyrillic = fault.fields, fault.cause.values.get("part"), is_cyrillic(text)
    if "army" not in fields:
        return None
    if part == "part_against" and "where" in fields:
        after, words = fields["where"][-1], "кръгово" if cyrillic else "all-round"
    elif part == "part_origin" and "target" in fields and (origins := _origins(fault, board, units)):
        names = (board.places[id_].names.get("bg" if cyrillic else "en", id_) for id_ in origins)
        after, words = fields["target"], ("от " if cyrillic else "from ") + ", ".join(names)
    else:
        return None
    ends = [word.end for word in scan(text, lexicon(board)) if word.meanings.get("PLACE") == after]
    return (ends[-1], ends[-1], f" {words}") if ends else None


def _origins(fault: Unreadable, board: Board, units: Sequence[Unit]) -> list[str]:
    """Only an attack can come from several."""
    fields, form = fault.fields, fault.cause.values["form"]
    troops = (
        u for u in units if u.is_troops and u.army == fields["army"] and fields.get("kind") in (None, u.kind)
    )
    places = sorted({unit.place for unit in troops} - {fields["target"]})
    if form in _NEXT_DOOR:
        places = [place for place in places if fields["target"] in board.land_neighbours[place]]
    return places if len(places) == 1 or form == form_of("attack") else []
