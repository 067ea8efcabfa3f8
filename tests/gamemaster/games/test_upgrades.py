"""A ruleset's `upgrade` function gives today's shape to what an older version stored, and to nothing else."""

import msgspec
import pytest

from gamemaster.games import readings, seats, sheets, store
from gamemaster.games.models import Event, Order, Phase
from rules.core.events import GM, Verdict, of_kind
from rules.core.upgrades import upgraded
from tests.gamemaster.archive.test_archive import run
from tests.gamemaster.later_version import deployed
from tests.gamemaster.table import border_war, client_of, position, resolve, send, user

pytestmark = pytest.mark.django_db


def upgrade(part, plain, version):
    """It fails on anything that has today's shape already."""
    if part == "position":
        plain["secrets"] = plain.pop("hidden")
    elif part == "event":
        plain["event"] = {f"Old{plain['event'][3:]}": plain["event"][3:]}[plain["event"]]
    else:
        plain["amount"] = 10 * plain.pop("tens")
    return plain


def in_tens(order):
    order["tens"] = order.pop("amount") // 10


def make_older():
    """Rewrites the rows as a version with other shapes would have stored them."""
    for phase in Phase.objects.all():
        phase.rest["hidden"] = phase.rest.pop("secrets")
        phase.save()
    for event in Event.objects.all():
        event.kind = f"Old{event.kind}"
        if event.values.get("order"):
            in_tens(event.values["order"])
        event.save()
    for order in Order.objects.all():
        in_tens(order.values)
        order.save()
    store.forget_positions()


@pytest.fixture
def game():
    """One turn is published, and a sheet waits in the next."""
    game = border_war()
    seats.join(game, user("switzerland"), "switzerland")  # so that nobody has default orders
    resolve(game, france="buy 10 ammo", germany="", switzerland="")
    send(game, "france", "buy 20 ammo")
    return game


def everything(game):
    phase = game.current_phase()
    saved = readings.of_sheet(sheets.latest(phase, "france"))
    return position(game), store.load_events(game, game.phases.all(), GM), saved


def test_positions_events_and_orders_are_upgraded(game):
    before = everything(game)
    make_older()
    with pytest.raises(msgspec.ValidationError):
        everything(game)
    with deployed("diplomacy3", upgrade=upgrade):
        assert everything(game) == before
        assert client_of(None).get(game.reports.get().get_absolute_url()).status_code == 200


def test_a_game_plays_on_and_verifies_across_a_change_of_shape(game, tmp_path):
    make_older()
    with deployed("diplomacy3", upgrade=upgrade):
        resolve(game, germany="buy 30 ammo", switzerland="")  # opened by one version, resolved by the next
        verdicts = of_kind(Verdict, store.load_events(game, game.phases.all(), GM))
        assert [verdict.order.amount for verdict in verdicts] == [10, 20, 30]
        run("export_game", game.code, file := tmp_path / "game.json.gz")
        assert run("verify_game", file).startswith("Confirmed: 3 phases")


def test_each_version_in_between_has_its_step():
    def count(part, plain, version):
        plain["steps"].append(version)
        return plain

    stored = {"steps": []}
    with deployed("diplomacy3", version=4, upgrade=count) as ruleset:
        assert [upgraded(ruleset, "position", stored, v)["steps"] for v in (1, 3, 4)] == [[1, 2, 3], [3], []]
