"""When nobody else acts, the forecast is what happens."""

import random

import pytest

from rules.core.document import Figures
from rules.imperial.model.events import Bankrupt, Battle, Produced
from rules.imperial.ruleset import RULESET
from tests.rules.imperial.games import dealt
from tests.rules.turn_games import Game


def clicked(play, chance):
    """Any order that the menus offer."""
    tokens = []
    while not (menu := play.menu(*tokens)).line:
        tokens.append(chance.choice(menu.options).token if menu.options else str(menu.amount.high))
    return menu.line


def alone(play):
    """The same position with every other seat empty, and so passed over (M2)."""
    position = play.position
    for other in set(position.seats) - {play.awaited}:
        position = RULESET.seat(position, other, False)
    return Game(RULESET, position)


def close_the_books(play):
    """After buying a bond, a round follows, in which the investor changes nothing."""
    if not play.events(Produced):
        card = min(play.view().hands[play.awaited] or play.position.bank, key=lambda card: card.value)
        play.send(f"play {card.nation} {card.value}")


@pytest.mark.parametrize("seed", range(12))
def test_the_battles_and_the_dividends_are_those_forecast(seed):
    """M2.4, and M3.1 to M3.3, before each order of a game of random clicks."""
    chance, play = random.Random(seed), dealt(3, str(seed)).time_out()
    while not play.position.winners:
        investor, sheet, view = play.awaited, clicked(play, chance), play.view()
        forecast = RULESET.forecast(view, RULESET.read(view, sheet).orders, play.words)
        said, trial = play.text(forecast), alone(play).send(sheet)
        battles = trial.events(Battle)
        assert said.count(" against ") == len(battles)
        for battle in battles:
            assert (
                f"{play.words.place(battle.place)}, {len(battle.attack)} against {len(battle.defence)}"
                in said
            )
        if not battles:
            close_the_books(trial)
            (figures,) = (dict(block.items) for block in forecast if isinstance(block, Figures))
            assert figures["After the next dividends"] == trial.position.factions[investor].treasury
            assert "bankrupt" not in said or trial.events(Bankrupt)
        play.send(sheet)
