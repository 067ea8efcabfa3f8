"""The GM's events and the answers to requests, from the desk and the API."""

from io import StringIO

import pytest
from django.core import mail
from django.core.management import call_command
from django.urls import reverse

from gamemaster.errors import NotDone
from gamemaster.games import gm, incidents, requests, seats
from gamemaster.games.roles import role_of
from gamemaster.reports import copies
from rules.core.incidents import Effect
from tests.gamemaster.api import world
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.table import (
    BORDER_WAR,
    border_war,
    client_of,
    lobby,
    position,
    resolve,
    send,
    sweep,
    user,
)

pytestmark = pytest.mark.django_db
BRIBE = "I bribe the governor of <b>Bern</b> & co with 50"
ASKED = "I bribe the governor of Bern & co with 50"


def post(game, query="", by="gm", **fields):
    address = reverse("desk:events", args=[game.code]) + query
    return client_of(by).post(address, {"opening": game.current_phase().opening} | fields)


def gift(game, amount=100, by="gm", **fields):
    given = {"effect": Effect.MONEY, "faction": "france", "amount": amount} | fields
    return incidents.declare(game, user(by), game.current_phase().opening, **given)


def ready(game):
    return {faction for faction, sheet in game.current_phase().latest_sheets().items() if sheet.ready}


def mailed(game):
    sweep(game)
    sent, mail.outbox[:] = list(mail.outbox), []
    return {message.to[0].partition("@")[0]: message for message in sent}


def ready_war(**fields):
    game = border_war(early=False, **fields)
    for faction in ("france", "germany"):
        send(game, faction, "", ready=True)
    mailed(game)
    return game


def treasury(game, faction="france"):
    return position(game).factions[faction].treasury


def verify(game, folder):
    call_command("export_game", game.code, file := folder / "game.json.gz", stdout=StringIO())
    call_command("verify_game", file, stdout=StringIO())


def everything_shown(game, name):
    pages = ("", "reports/log/", "reports/1/", "factions/france/", "places/paris/", "case.yaml")
    client, caller = client_of(name), Caller(name, game)
    texts = [client.get(game.get_absolute_url() + path, follow=True).text for path in pages]
    return " ".join(
        texts + [caller.send("GET", path).text for path in ("events/", "position/", "reports/1/")]
    )


def test_an_event_unreadies_and_mails_only_whom_it_touches_and_moves_no_deadline():
    game = ready_war()
    before = game.current_phase()
    assert (
        post(
            game, effect="income", faction="france", amount=-20, turns=2, news="Famine", other="bern"
        ).status_code
        == 302
    )
    after = game.current_phase()
    assert (ready(game), mailed(game).keys()) == ({"germany"}, {"france"})
    assert (after.opening, after.deadline) == (before.opening, before.deadline)
    assert "declared an event: France: income −20%, turns 1 to 2." in everything_shown(game, None)


def test_a_lasting_event_is_the_headline_only_of_its_first_turn():
    game = resolve(border_war())
    gift(game, turns=2, news="Gold is struck")
    resolve(resolve(game))
    headlines = [copies.teaser(report).headline for report in game.reports.all()]
    assert [headline == "Gold is struck" for headline in headlines] == [False, True, False]


def test_a_closed_border_unreadies_whoever_was_to_cross_it():
    game = border_war(early=False)
    send(game, "germany", "army 2 transport mainz from kiel", ready=True)
    send(game, "france", "", ready=True)
    post(game, effect="closure", place="berlin", other="mainz", faction="france", secret="on")
    assert ready(game) == {"france"}
    assert "closed the border" in client_of("germany").get(game.get_absolute_url(), follow=True).text


@pytest.mark.parametrize("fields", [{"secret": True, "turns": 2}, {"start": 3}])
def test_a_secret_or_later_event_is_shown_to_nobody_else(fields):
    game = ready_war()
    gift(game, news="zzhush", **fields)
    sent = mailed(game)
    assert "germany" not in sent and not any("zzhush" in message.body for message in sent.values())
    assert not game.log.filter(code="incident")
    for _ in range(2):
        shown = {
            name for name in (None, "germany", "france", "gm") if "zzhush" in everything_shown(game, name)
        }
        assert shown == {"gm", *(["france"] if "secret" in fields else [])}
        if not game.reports.exists():
            resolve(game)


def test_events_and_their_calling_off_survive_rollbacks_and_are_verified(tmp_path):
    plain = treasury(resolve(resolve(resolve(border_war()))))
    game = border_war()
    gift(game, 100)
    lasting = gift(game, 1, turns=9)
    resolve(game)
    gift(game, 20)
    resolve(game)
    incidents.call_off(game, game.gm, None, lasting.id)
    for number in (2, 1):
        gm.roll_back(game, game.gm, number, "A slip")
    assert treasury(resolve(resolve(resolve(game)))) == plain + 100 + 20 + 2
    assert not position(game).incidents
    verify(game, tmp_path)


def test_a_rollback_draws_the_same_card_unless_it_was_called_off(tmp_path):
    game = border_war()
    gm.change_house_rules(game, game.gm, {"event_chance": 100})
    [card] = position(resolve(resolve(game))).incidents
    gm.roll_back(game, game.gm, 2, "A slip")
    assert position(resolve(game)).incidents == (card,)
    incidents.call_off(game, game.gm, None, card.id)
    gm.roll_back(game, game.gm, 3, "A slip")
    assert not position(resolve(game)).incidents
    verify(game, tmp_path)


def test_a_request_reaches_the_gm_once_and_unanswered_holds_nothing_up():
    game = border_war()
    mailed(game)
    send(game, "france", "GM: first thoughts")
    assert mailed(game).keys() == {"gm"}
    send(game, "france", f"GM: {BRIBE}", ready=True)
    assert not mailed(game)
    assert "of Bern &amp; co with 50" in client_of("gm").get(reverse("desk:desk", args=[game.code])).text
    send(game, "germany", "", ready=True)
    assert position(sweep(game)).turn == 2
    assert "bribe" not in everything_shown(game, "germany")
    assert [each.text for each in requests.waiting(role_of(game, game.gm))] == [ASKED]
    assert not requests.waiting(role_of(resolve(game), game.gm))


def test_the_gm_answers_in_a_draft_with_words_for_one_and_an_effect_for_all(tmp_path):
    game = resolve(border_war(review=True), france=f"GM: {BRIBE}")
    [request] = requests.waiting(role_of(game, game.gm))
    query = f"?request={request.id}"
    post(game, query, answer="zzagreed", effect="revolt", place="mainz", faction="france", news="Mainz rises")
    assert game.current_phase().state == "draft"
    assert "turn 2 at the earliest" in post(game, query, answer="Also", effect="closure", place="bern").text
    gm.publish_draft(game, game.current_phase().opening)
    assert position(sweep(game)).provinces["mainz"].owner == "france"
    own, others = everything_shown(game, "france"), everything_shown(game, "germany")
    assert "zzagreed" in own and "Mainz rises" in others
    assert "zzagreed" not in others and "bribe" not in others
    assert [each.answer for each in requests.listed(role_of(game, game.gm))] == ["zzagreed"]
    verify(game, tmp_path)


def test_an_answer_to_a_withdrawn_request_does_nothing_and_keeps_its_words():
    game = border_war()
    send(game, "france", "GM: a loan?")
    [request] = requests.waiting(role_of(game, game.gm))
    send(game, "france", "")
    page = post(game, f"?request={request.id}", answer="zzagreed", effect="money", faction="france", amount=5)
    assert "changed or withdrawn" in page.text and "zzagreed" in page.text
    assert not position(game).incidents


def test_a_gm_who_plays_has_no_secret_events_and_reads_a_request_only_once_it_is_played():
    game = lobby(case=BORDER_WAR)
    seats.give(game, game.gm, "france", game.gm)
    seats.give(game, game.gm, "germany", user("germany"))
    gm.start(game, game.gm)
    with pytest.raises(NotDone, match="cannot declare a secret"):
        gift(game, secret=True)
    gift(game, start=5, news="zzlater")
    assert "money +100, turn 5" in everything_shown(game, "germany")
    mailed(game)
    send(game, "germany", f"GM: {BRIBE}")
    assert not mailed(game) and not requests.listed(role_of(game, game.gm))
    assert len(requests.waiting(role_of(resolve(game), game.gm))) == 1
    assert any("Request to the GM" in message.subject for message in mail.outbox)


def test_during_the_battles_an_event_is_for_the_next_turn(tmp_path):
    game = world.battle()
    with pytest.raises(NotDone, match="turn 2 at the earliest"):
        gift(game, faction="egypt", start=1)
    assert gift(game, 5000, faction="egypt").start == 2
    resolve(game)
    assert "money +5,000" in client_of("egypt").get(game.get_absolute_url(), follow=True).text
    verify(game, tmp_path)


def test_the_api_declares_lists_calls_off_and_answers():
    game = border_war()
    master, france = Caller("gm", game), Caller("france", game)
    famine = {"opening": master.opening, "effect": "income", "faction": "france"}
    assert "must be from -100" in master.fails(409, "POST", "events/", **famine)["message"]
    made = master("POST", "events/", **famine, amount=-20)
    assert Caller(None, game)("GET", "events/")["events"] == [made]
    master("DELETE", f"events/{made['id']}/")
    assert france("GET", "events/")["events"] == []
    send(game, "france", f"GM: {BRIBE}")
    assert Caller("germany", game)("GET", "requests/") == {"requests": []}
    [request] = master("GET", "requests/")["requests"]
    cost = {"effect": "money", "faction": "france", "amount": -50, "secret": True}
    master("POST", f"requests/{request['id']}/", opening=master.opening, answer="Done", event=cost)
    assert france("GET", "requests/")["requests"] == [request | {"answer": "Done"}]
    assert [each["amount"] for each in france("GET", "events/")["events"]] == [-50]
