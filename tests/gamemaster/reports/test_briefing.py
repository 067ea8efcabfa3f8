"""A player's briefing wherever it appears, and the past that the server gives a story."""

import pytest
from django.core import mail
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from gamemaster.channels import briefings, writing
from gamemaster.forum.models import Treaty
from gamemaster.reports import briefing, copies, past
from rules.core.events import GUEST
from rules.core.story.deeds import REMEMBERED_TURNS
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.reports.reading import ATTACK, at, read, roll_back
from tests.gamemaster.table import BORDER_WAR, border_war, resolve, started

pytestmark = pytest.mark.django_db

WHY = "You lost Mainz to France: troops of strength 100 had no defence order."
THREAT = "France can march on Berlin with"


def test_it_heads_the_copy_the_table_the_mail_and_the_private_report():
    game = resolve(border_war(), france=ATTACK, germany="xyzzy")
    report = game.reports.get()
    (letter,) = (each.body for each in mail.outbox if each.to == ["germany@example.org"] and WHY in each.body)
    private = (
        read("germany", at(game, "report", 1)),
        read("germany", reverse("play:table", args=[game.code])),
        writing.text(briefings.private_report(report, "germany")),
        str(Caller("germany", game)("GET", "reports/1/")["edition"]["briefing"]),
    )
    for text in private:
        assert text.index(WHY) < text.index("xyzzy") < text.index(THREAT)
    assert THREAT in letter
    assert "xyzzy" not in letter  # a line that was refused is a secret
    assert "You gained Mainz." in read("france", at(game, "report", 1))
    assert not any("Your briefing" in read(name, at(game, "report", 1)) for name in (None, "gm"))


@pytest.mark.parametrize(
    ("order", "why"),
    [
        ("army 1 defend mainz against bern", "your defence did not face the attack (from Metz)"),
        ("army 1 defend mainz against metz", "your power was 300 against 1,000"),
        ("army 1 move from mainz to berlin", "none of your troops stayed to defend it"),
    ],
)
def test_it_says_why_a_province_fell(order, why):
    game = resolve(border_war(), france=ATTACK, germany=order)
    assert f"You lost Mainz to France: {why}." in str(briefing.after(game.reports.get(), "germany"))


def test_a_capital_retaken_is_the_headline():
    case = BORDER_WAR.replace("[berlin, mainz, kiel]", "[mainz, berlin, kiel]").replace(
        "corps: 2, in: [kiel]", "corps: 12, in: [berlin]"
    )
    game = resolve(started("france", "germany", case=case), france=ATTACK)
    assert copies.teaser(game.reports.last()).headline == "France takes Mainz, the capital of Germany"
    resolve(game, germany="army 2 attack mainz from berlin")
    assert copies.teaser(game.reports.last()).headline == "Germany retakes the capital"


@pytest.mark.parametrize(
    ("secret", "left_in", "headline"),
    [
        (False, None, "France betrays Germany"),
        (True, None, "France takes Mainz"),
        (False, 1, "France takes Mainz"),
    ],
)
def test_only_a_public_treaty_in_force_is_betrayed(secret, left_in, headline):
    game = border_war()
    treaty = game.treaties.create(kind=Treaty.Kind.PEACE, state=Treaty.State.SIGNED, secret=secret, turn=1)
    treaty.signatories.create(faction="france", signed=True, left_in=left_in)
    treaty.signatories.create(faction="germany", signed=True)
    assert copies.teaser(resolve(game, france=ATTACK).reports.get()).headline == headline


def test_the_past_is_a_few_turns_that_stand():
    game = resolve(border_war(), france=ATTACK)
    roll_back(game)
    resolve(game, france="")
    assert past.before(game.current_phase()).events == {}
    resolve(game, france=ATTACK)
    queries = []
    for _ in range(REMEMBERED_TURNS + 1):
        assert list(past.before(game.current_phase()).events) == [2]
        report = resolve(game).reports.last()
        with CaptureQueriesContext(connection) as made:
            copies.story(report, GUEST.but(faction="france"))
        queries.append(len(made))
        if game.current_phase().turn > 2 + REMEMBERED_TURNS:
            break
    assert past.before(game.current_phase()).events == {}
    assert queries[-1] <= queries[0]
