"""The order of play: turns (M2), the books (M3.1 to M3.3), new bonds (M3.4) and the final count (M3.5)."""

from collections.abc import Sequence
from decimal import Decimal

from rules.core.events import of_kind
from rules.core.records import cause
from rules.core.turns import takers
from rules.imperial.model.events import Invested, Won
from rules.imperial.model.turn import Turn
from rules.imperial.turn import accounts


def begin_round(turn: Turn) -> None:
    turn.round += 1
    turn.stage, turn.player = "turns", takers(turn.order_of_play(), turn.parties)[0]
    for nation in turn.nations:
        turn.change(nation, taxed=False)


def pass_on(turn: Turn) -> None:
    seats = _order_of_buying(turn) if turn.stage == "investing" else turn.order_of_play()
    playing = takers(seats, turn.parties)
    later = [id_ for id_ in seats[seats.index(turn.player) + 1 :] if id_ in playing]
    if turn.stage == "investing":
        _offer_bonds(turn, later)
    elif later:
        turn.player = later[0]
    else:
        accounts.close_books(turn)
        if accounts.is_last_round(turn):
            _final_count(turn)
        else:
            _offer_bonds(turn, takers(_order_of_buying(turn), turn.parties))


def _order_of_buying(turn: Turn) -> tuple[str, ...]:
    """By wealth before this phase's purchase. Earlier buyers have only grown poorer, so stay in front."""
    if not turn.rules.poorest_buys_first:
        return turn.order_of_play()
    spent = {event.player: event.bond.value for event in of_kind(Invested, turn.events)}
    last_first = turn.order_of_play()[::-1]
    return tuple(sorted(last_first, key=lambda id_: turn.money(id_) + spent.get(id_, 0)))


def _offer_bonds(turn: Turn, investors: Sequence[str]) -> None:
    """Nobody waits for a player who can afford nothing."""
    able = [id_ for id_ in investors if any(card.value <= turn.money(id_) for card in turn.bank)]
    if able:
        turn.stage, turn.player = "investing", able[0]
    else:
        begin_round(turn)


def score(turn: Turn, investor: str) -> tuple[Decimal, int]:
    return turn.money(investor), sum(card.value for card in turn.portfolio(investor))


def _final_count(turn: Turn) -> None:
    best = max(score(turn, id_) for id_ in turn.seats)
    turn.winners = tuple(id_ for id_ in turn.seats if score(turn, id_) == best)
    why = cause("richest", winners=list(turn.winners), wealth=str(best[0]))
    turn.events.append(Won(clause="M3.5", winners=turn.winners, cause=why))
