"""What a player has left to do, and the odds of an attack before it is made."""

from collections.abc import Iterator, Sequence

from rules.core import document as doc
from rules.core.turns import percent
from rules.core.words import Words
from rules.imperator.model.orders import AnyOrder, Attack
from rules.imperator.model.position import ARMY_BORDERS
from rules.imperator.model.turn import Turn
from rules.imperator.model.view import View
from rules.imperator.orders.actions import placement
from rules.imperator.orders.check import is_legal, may_act
from rules.imperator.orders.hints import conquest_chance, odds_hint, throw_odds
from rules.imperator.orders.read import Rehearsal

_BEST_SHOWN = 5


def forecast(view: View, orders: Sequence[AnyOrder], words: Words) -> doc.Document:
    # The card that a conquest earns adds nothing to the stock, so the placing is followed without its draw.
    rehearsal = Rehearsal(view.but(go=view.go.but(conquests=0)), orders)
    turn, next_throw = rehearsal.turn, rehearsal.awaits_dice
    if not may_act(turn, view.me):
        return ()
    if isinstance(next_throw, Attack):
        return (*_attack(turn, next_throw, words), *_energy_note(turn, words))
    figures = [(words("Armies to place"), placement.to_place(turn, view.me))]
    if not placement.has_begun(turn):
        figures.append((words("Army-borders left"), ARMY_BORDERS - turn.go.moved))
    return (doc.Figures(tuple(figures)), *_best_attacks(turn, view.me, words))


def _attack(turn: Turn, order: Attack, words: Words) -> Iterator[doc.Block]:
    if (chance := conquest_chance(turn, order)) is not None:
        label = words("Chance to take {country:place}", country=order.target)
        yield doc.Figures(((label, percent(chance, words)),))
    columns = (words("You lose"), words("They lose"), words("Chance"))
    rows = tuple((*losses, percent(float(p), words)) for losses, p in sorted(throw_odds(turn, order).items()))
    yield doc.Table("throw", columns, rows, words("The first throw"))


def _best_attacks(turn: Turn, player: str, words: Words) -> Iterator[doc.Block]:
    attacks = (Attack(c, target, until=1) for c in turn.countries(player) for target in turn.enemies(c))
    legal = (order for order in attacks if is_legal(turn, player, order))
    best = sorted(legal, key=lambda o: turn.armies[o.target] / (turn.armies[o.source] - 1))[:_BEST_SHOWN]
    rows = tuple(
        (words.mention_place(o.source), words.mention_place(o.target), odds_hint(turn, o, words))
        for o in best
    )
    if rows:
        columns = (words("From"), words("Target"), words("Odds"))
        yield doc.Table(
            "attacks", columns, rows, words("Your strongest attacks, fought to the end with 3 dice")
        )
        yield from _energy_note(turn, words)


def _energy_note(turn: Turn, words: Words) -> Iterator[doc.Block]:
    if turn.rules.energy:
        text = words("The odds of a long fight are for today's energies; each throw will change them.")
        yield doc.Paragraph(text, "I6.1", "muted")
