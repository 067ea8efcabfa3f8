import pytest
from django.urls import reverse

from gamemaster.games import bots, sheets
from rules import registry
from rules.core.dice import Dice
from rules.core.phase import Ending
from tests.gamemaster.table import border_war, client_of, position, resolve, started


def suggest(game, faction, language="en", **fields):
    data = {"seat": faction, "opening": game.current_phase().opening, **fields}
    address = reverse("play:suggest", args=[game.code])
    return client_of(faction).post(address, data, headers={"Accept-Language": language})


@pytest.mark.parametrize("ruleset_id", registry.IDS)
def test_a_suggestion_reads_back_as_the_hard_bots_orders_in_any_language(db, ruleset_id):
    ruleset = registry.get(ruleset_id)
    game = started(
        *ruleset.seats_on(ruleset.board())[: ruleset.players[0]], ruleset=ruleset_id, bot_level="easy"
    )
    compared = 0
    for _ in range(2):
        phase = game.current_phase()
        if phase.awaiting.ending is Ending.SETTLED:
            break
        faction = phase.awaiting.awaited[0]
        view = ruleset.view(position(game), bots.Viewer(faction))
        meant = sheets.read(phase, faction, ruleset.bot(view, Dice(f"suggestions {game.seed}"))).orders
        for language in ("en", "bg", "ru"):
            text = suggest(game, faction, language).json()["text"]
            reading = sheets.read(phase, faction, text)
            assert (reading.orders, sheets.count_refused(reading)) == (meant, 0)
        assert sheets.latest(phase, faction) is None
        compared += len(meant)
        resolve(game, **{faction: text})
    assert compared


def test_a_stale_page_or_another_seats_gets_no_suggestion(db):
    game = border_war()
    opening = game.current_phase().opening
    assert suggest(game, "france", seat="germany").status_code == 409
    resolve(game)
    assert "moved on" in suggest(game, "france", opening=opening).json()["refusal"]
