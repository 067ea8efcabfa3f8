import pytest

from gamemaster.forum import unread
from gamemaster.games import gm
from gamemaster.games.roles import role_of
from tests.gamemaster.forum.games import MARKER, at, replace, text_of
from tests.gamemaster.table import client_of, resolve, started, user


def propose(game, name, *parties, **data):
    client_of(name).post(
        at(game, "new_treaty"), {"kind": "peace", "text": MARKER, "parties": parties, **data}
    )
    return game.treaties.exclude(proposer="").last()


def step(treaty, name, what, faction=None):
    address = at(treaty.game, "treaty_step", treaty.slug)
    response = client_of(name).post(address, {"faction": faction or name, "step": what})
    treaty.refresh_from_db()
    return response


def readers(game):
    everyone = (None, "gm", "france", "germany", "italy", "heir")
    return {name for name in everyone if MARKER in text_of(name, at(game, "treaties"))}


def register(game):
    text_of(None, at(game, "treaties"))
    return sorted(
        (t.kind, sorted(party.faction for party in t.signatories.all())) for t in game.treaties.all()
    )


def test_the_register_starts_with_the_eight_treaties_of_1900(db):
    """D2.1."""
    game = started("france", "germany")
    register(game)
    assert register(game) == [
        ("defensive", ["austria", "persia"]),
        ("defensive", ["britain", "india", "spain"]),
        ("defensive", ["china", "ottoman", "russia"]),
        ("defensive", ["france", "persia", "sweden"]),
        ("defensive", ["germany", "italy", "japan"]),
        ("full", ["britain", "france"]),
        ("full", ["india", "persia"]),
        ("non-aggression", ["britain", "japan"]),
    ]


def test_opening_treaties_are_kept_among_the_factions_in_the_game(game):
    """D2.1."""
    assert register(game) == [("defensive", ["germany", "italy"]), ("full", ["britain", "france"])]


def test_a_treaty_is_published_once_all_have_signed(game):
    """D2.1."""
    treaty = propose(game, "france", "germany", "italy")
    step(treaty, "germany", "sign")
    assert (treaty.state, readers(game)) == ("proposed", {"gm", "france", "germany", "italy"})
    step(treaty, "italy", "sign")
    assert (treaty.state, None in readers(game)) == ("signed", True)


def test_a_secret_treaty_stays_secret_until_a_party_publishes_it(game):
    """D2.1."""
    treaty = propose(game, "france", "germany", secret="on")
    step(treaty, "germany", "sign")
    assert step(treaty, "italy", "publish", "france").status_code == 404
    step(treaty, "gm", "publish", "france")
    step(treaty, "france", "denounce")
    assert readers(game) == {"gm", "france", "germany"}
    step(treaty, "germany", "publish")
    assert (treaty.published_by, None in readers(game)) == ("germany", True)


def test_secret_treaties_pass_to_the_successor_with_the_seat(game):
    treaty = propose(game, "france", "germany", secret="on")
    replace(game, "germany", "heir")
    assert readers(game) == {"gm", "france", "heir"}
    assert step(treaty, "germany", "sign").status_code == 403
    step(treaty, "heir", "sign", "germany")
    assert treaty.state == "signed"


@pytest.mark.parametrize(("name", "what"), [("germany", "decline"), ("france", "withdraw")])
def test_a_proposal_that_is_turned_down_cannot_be_signed_and_is_never_public(game, name, what):
    treaty = propose(game, "france", "germany")
    step(treaty, name, what)
    step(treaty, "germany", "sign")
    assert (treaty.state, readers(game)) == ("declined", {"gm", "france", "germany"})


@pytest.mark.parametrize(("name", "what"), [("france", "sign"), ("gm", "sign"), ("germany", "burn")])
def test_nobody_signs_for_another_player(game, name, what):
    treaty = propose(game, "france", "germany")
    step(treaty, name, what, "germany")
    assert treaty.state == "proposed"


def test_a_denounced_treaty_stands_between_the_rest(game):
    treaty = propose(game, "france", "germany", "italy")
    for name, what in (
        ("germany", "sign"),
        ("italy", "sign"),
        ("france", "denounce"),
        ("france", "denounce"),
    ):
        step(treaty, name, what)
    assert treaty.state == "signed"
    step(treaty, "italy", "denounce")
    assert treaty.state == "denounced"
    assert text_of(None, at(game, "treaties")).count("denounced in turn") == 2


def test_an_unplayed_faction_signs_through_the_gm(game):
    treaty = propose(game, "france", "albania")
    label = "To sign: Peace treaty, proposed by France"
    assert unread.waiting([role_of(game, game.gm)])[game.pk] == [(label, treaty.get_absolute_url())]
    step(treaty, "gm", "sign", "albania")
    assert (treaty.state, unread.waiting([role_of(game, game.gm)])[game.pk]) == ("signed", [])
    assert "signed through the GM" in text_of(None, at(game, "treaties"))


def test_the_gm_proposes_only_for_unplayed_factions(game):
    assert propose(game, "gm", "italy", proposer="france") is None
    assert propose(game, "gm", "albania", proposer="albania") is None
    assert propose(game, "gm", "italy", proposer="albania").proposer == "albania"


def test_a_gm_who_plays_signs_for_the_unplayed_but_sees_no_secret_treaty(game):
    secret = propose(game, "france", "albania", secret="on")
    replace(game, "italy", "gm")
    assert propose(game, "france", "britain", secret="on") == secret  # refused, since nobody could sign it
    assert readers(game) == {"france"}
    assert step(secret, "gm", "sign", "albania").status_code == 404
    public = propose(game, "france", "albania")
    step(public, "gm", "sign", "albania")
    assert public.state == "signed"


def test_an_agreement_of_no_known_kind_needs_terms(game):
    assert propose(game, "france", "germany", kind="other", text="") is None


@pytest.fixture
def vassalage(game):
    attacks = "army 1 attack tirana from rome with infantry\narmy 1 attack vlore from rome with cavalry"
    return resolve(resolve(game, italy=attacks), italy="vassalize albania")


def test_only_the_suzerain_sets_a_vassals_war_aims(vassalage):
    """D9.2."""
    game, address = vassalage, at(vassalage, "war_aims", "albania")
    assert client_of("france").post(address, {"text": MARKER}).status_code == 403
    client_of("italy").post(address, {"text": MARKER, "secret": "on"})
    replace(game, "albania", "heir")
    assert client_of("heir").post(address, {"text": "Peace"}).status_code == 403
    assert readers(game) == {"gm", "italy", "heir"}
    client_of("italy").post(address, {"text": MARKER})
    assert None in readers(game)


def test_war_aims_end_with_the_vassalage(vassalage):
    """D9.2."""
    client_of("italy").post(at(vassalage, "war_aims", "albania"), {"text": MARKER})
    assert None in readers(vassalage)
    gm.roll_back(vassalage, user("gm"), 2, "A slip")
    assert readers(vassalage) == set()
