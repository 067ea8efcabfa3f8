"""One game with all that a GM can make their own. Every figure is worked out from the rules."""

from io import StringIO

from django.core.management import call_command

from gamemaster.games import gm, store
from gamemaster.games.models import Game
from rules.core.events import GUEST, of_kind
from rules.diplomacy3.model.events import Battle
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.table import client_of, position, resolve, send, started

CASE = """
ruleset: diplomacy3
map:
  borders: {metz: [paris, mainz], mainz: [berlin], berlin: [kiel]}
house_rules:
  {infantry_price: 15, own1_name_en: artillery, own1_price: 30, own1_build_turns: 1, own1_upkeep: 2,
   own1_strength: 50, own1_attack: 6, own1_attaching: 0.5}
factions:
  france:
    provinces: [paris, metz]
    treasury: 200
    armies: {1: {hq: metz, infantry: {corps: 5, in: [metz]}}}
  germany:
    provinces: [berlin, mainz, kiel]
    treasury: 100
    armies: {1: {hq: berlin, infantry: {corps: 1, in: [mainz]}}}
"""
BUILD = "build 2 infantry in Paris\nbuild 2 artillery in Metz\nGM: I bribe the governor of Mainz with 50"
ATTACK = "attach 2 artillery in Metz to army 1\narmy 1 attack Mainz from Metz"


def treasuries(game):
    return [position(game).factions[nation].treasury for nation in ("france", "germany")]


def test_dearer_infantry_artillery_a_famine_a_request_and_an_enacted_proposal(db, tmp_path):
    """D3.1, D3.3, D3.9, D12.1, D12.2, D12.3"""
    game = started("france", "germany", case=CASE)
    master, germany = Caller("gm", game), Caller("germany", game)
    famine = {"effect": "income", "faction": "germany", "amount": -20, "turns": 2, "news": "Famine"}
    master("POST", "events/", opening=master.opening, **famine)
    send(game, "france", BUILD)
    [request] = master("GET", "requests/")["requests"]
    for effect in (
        {"effect": "money", "faction": "france", "amount": -50, "secret": True},
        {"effect": "power", "place": "mainz", "amount": -40, "start": 2, "news": "The gates are left open"},
    ):
        master(
            "POST", f"requests/{request['id']}/", opening=master.opening, answer="He takes it", event=effect
        )
    proposal = germany("POST", "proposals/", title="Richer land", house_rules={"province_income": 20})
    germany("POST", f"proposals/{proposal['number']}/", step="for")
    master("POST", f"proposals/{proposal['number']}/", step="enact")

    # France: 200 − 2 × 15 − 2 × 30 − the bribe of 50 + an income of 60 − an upkeep of 5 + 3.
    # Germany: 100 + 70 × 0.8 − (1 + 3).
    assert treasuries(resolve(game)) == [112, 152]

    # A province now pays 20. France: 112 − 2 × 0.5 + 70 − (7 + 2 × 2 + 3).
    # Germany has lost Mainz and its corps: 152 + 70 × 0.8 − 3.
    assert treasuries(resolve(game, france=ATTACK)) == [167, 205]
    [battle] = of_kind(Battle, store.load_events(game, game.reports.last().phases.all(), GUEST))
    # 500 × 2 + 100 × 6, against 100 over two directions × 0.6.
    assert ([side.power for side in battle.sides], battle.taken_by) == ([1600, 30], "france")
    public = client_of(None).get(game.reports.first().get_absolute_url()).text
    assert "Famine" in public and "bribe" not in public

    # The famine is over, and Mainz pays: 167 + 90 − 14, and 205 + 70 − 3. A rollback changes none of it.
    assert treasuries(resolve(game)) == [243, 272]
    gm.roll_back(game, game.gm, 3, "A slip")
    assert treasuries(resolve(game)) == [243, 272]

    call_command("export_game", game.code, file := tmp_path / "game.json.gz", stdout=StringIO())
    call_command("verify_game", file, stdout=StringIO())
    Game.objects.update(code="old")
    call_command("import_game", file, stdout=StringIO())
    assert position(Game.objects.get(code=game.code)) == position(game)
