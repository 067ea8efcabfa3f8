"""The order of play: turns (M2), the books (M3.1 to M3.3), new bonds (M3.4) and the final count (M3.5)."""

from collections.abc import Sequence
from decimal import Decimal

from rules.core.records import cause
from rules.core.turns import takers
from rules.imperial.model.events import Won
from rules.imperial.model.turn import Table
from rules.imperial.turn import accounts


def begin_round(table: Table) -> None:
    table.round, table.stage, table.player = table.round + 1, "turns", takers(table.seats, table.parties)[0]
    for nation in table.nations:
        table.change(nation, taxed=False)


def pass_on(table: Table) -> None:
    playing = takers(table.seats, table.parties)
    later = [id_ for id_ in table.seats[table.seats.index(table.player) + 1 :] if id_ in playing]
    if table.stage == "investing":
        _offer_bonds(table, later)
    elif later:
        table.player = later[0]
    else:
        accounts.close_books(table)
        if accounts.is_last_round(table):
            _final_count(table)
        else:
            _offer_bonds(table, playing)


def _offer_bonds(table: Table, investors: Sequence[str]) -> None:
    """Nobody waits for a player who can afford nothing."""
    able = [id_ for id_ in investors if any(card.value <= table.money(id_) for card in table.bank)]
    if able:
        table.stage, table.player = "investing", able[0]
    else:
        begin_round(table)


def score(table: Table, investor: str) -> tuple[Decimal, int]:
    return table.money(investor), sum(card.value for card in table.portfolio(investor))


def _final_count(table: Table) -> None:
    best = max(score(table, id_) for id_ in table.seats)
    table.winners = tuple(id_ for id_ in table.seats if score(table, id_) == best)
    why = cause("richest", winners=list(table.winners), wealth=str(best[0]))
    table.events.append(Won(clause="M3.5", winners=table.winners, cause=why))
