from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from gamemaster.amendments.models import Proposal
from gamemaster.api.game_settings import house_rules_of
from gamemaster.forum import posts
from gamemaster.forum.foreign_html import parse
from gamemaster.games import gm, log, seats
from gamemaster.games.models import Game
from tests.gamemaster.table import border_war, client_of, position, resolve, user

pytestmark = pytest.mark.django_db


def post(name, game, route, *args, **fields):
    return client_of(name).post(reverse(f"amendments:{route}", args=[game.code, *args]), fields)


def shown(game, selector, path="rules/", name=None):
    page = parse(client_of(name).get(game.get_absolute_url() + path).text)
    return " ".join(" ".join(part.get_text() for part in page.select(selector)).split())


def propose(game, name="france", rules=None, **fields):
    values = house_rules_of(game) | (rules or {})
    posted = {
        f"rule-{rule}": value
        for rule, value in values.items()
        if isinstance(value, str) or value is not False
    }
    return post(name, game, "propose", **{"title": "More luck", "poll": "on"} | posted | fields)


def step(name, game, which):
    return post(name, game, "step", game.proposals.last().pk, step=which)


def card(game):
    return shown(game, ".proposal", "forum/proposals/")


def test_the_gms_text_stands_under_its_clause_or_as_a_chapter_with_its_turn_and_stays_text():
    game = resolve(border_war())
    post("gm", game, "new", clause="D6.4", text="No **night** attacks <script>x</script>")
    post("gm", game, "new", title="Clan armies", text="At most four elephants")
    assert "from turn 2 No night attacks <script>x</script>" in shown(game, "[id='D6.4'] .amendment")
    assert "Clan armies" in shown(game, "nav.margin") and "four elephants" in shown(game, "[id^=own-]")
    assert log.sentence(game.log.last()) == "gm amended the rules: “Clan armies”."
    assert game.outbox.filter(entry=game.log.last()).count() == 2


def test_an_amendment_is_changed_and_removed_and_a_chapter_needs_a_title():
    game = border_war()
    refused = post("gm", game, "new", text="Be kind")
    assert "A chapter needs a title." in refused.text and "Be kind" in refused.text
    post("gm", game, "new", clause="D6.4", text="Be kind")
    number = game.amendments.get().pk
    post("gm", resolve(game), "change", number, clause="D6.4", text="Be quick")
    assert shown(game, ".amendment").endswith("from turn 2 Be quick")
    post("gm", game, "change", number, remove="")
    assert shown(game, ".amendment") == ""


def test_an_enacted_proposal_changes_the_rules_from_the_next_turn_and_survives_export(tmp_path):
    game = border_war()
    propose(game, rules={"luck": 10}, clause="D6.1", text="Fortune favours the bold")
    step("france", game, "for")
    assert "0 → 10" in card(game) and "In favour: 1 France Against: 0 Yet to vote: 1 Germany" in card(game)
    step("germany", game, "against")
    step("gm", game, "enact")
    assert "Enacted · from turn 2" in card(game) and "Against: 1 Germany" in card(game)
    assert position(game).house_rules.luck == 0
    assert position(resolve(game)).house_rules.luck == 10
    assert "10 usually 0 from turn 2" in shown(game, "[id='D6.1']")
    assert "from turn 2 Fortune favours the bold" in shown(game, "[id='D6.1'] .amendment")

    call_command("export_game", game.code, file := tmp_path / "game.json.gz", stdout=StringIO())
    call_command("verify_game", file, stdout=StringIO())
    before, game.code = card(game), "old"
    game.save()
    call_command("import_game", file, stdout=StringIO())
    assert card(copy := Game.objects.last()) == before and copy.amendments.count() == 1 and copy != game


@pytest.mark.parametrize(("name", "which"), [("france", "enact"), ("germany", "withdraw"), ("gm", "for")])
def test_only_the_gm_enacts_only_the_author_withdraws_and_only_seats_vote(name, which):
    game = border_war()
    propose(game, text="Be kind")
    step(name, game, which)
    assert (game.proposals.get().state, game.proposals.get().ballots.count()) == (Proposal.State.OPEN, 0)


def test_a_stale_tab_cannot_enact_what_was_withdrawn_or_enact_twice():
    game = border_war()
    propose(game, text="Be kind")
    step("france", game, "withdraw")
    step("gm", game, "enact")
    propose(game, text="Be quick")
    for _ in range(2):
        step("gm", game, "enact")
    assert [amendment.text for amendment in game.amendments.all()] == ["Be quick"]


def test_a_vote_leaves_with_its_seats_holder():
    game = border_war()
    propose(game, text="Be kind")
    step("germany", game, "for")
    seats.give(game, game.gm, "germany", user("heir"))
    assert "In favour: 0" in card(game)


def test_an_empty_proposal_and_a_fourth_are_refused_and_a_hidden_one_is_shown_nowhere():
    game = border_war()
    assert "must change a house rule" in propose(game).text
    assert ["Withdraw one first" in propose(game, text="Zzz").text for _ in range(4)] == [False] * 3 + [True]
    for proposal in game.proposals.all():
        posts.set_hidden(proposal.post, game.gm, True)
    assert (
        card(game) == ""
        and "More luck" not in client_of(None).get(game.get_absolute_url() + "reports/log/").text
    )


def test_a_rollback_keeps_an_amendment():
    game = resolve(border_war())
    post("gm", game, "new", clause="D6.4", text="Be kind")
    gm.roll_back(game, game.gm, 1, "A slip")
    assert shown(game, ".amendment").endswith("from turn 2 Be kind")
