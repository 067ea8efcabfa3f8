"""Three turns of Diplomacy III in which nobody has an account, and each player uses another way in."""

import re

import pytest
from django.urls import reverse
from django.utils import timezone

from gamemaster.channels.mail import account, imap
from gamemaster.forum.foreign_html import parse
from gamemaster.games import gm
from tests.gamemaster.by_link import opened, seated
from tests.gamemaster.channels.discord import PUBLIC_KEY, Member
from tests.gamemaster.channels.forums import playing
from tests.gamemaster.channels.forums.phpbb import PhpBB
from tests.gamemaster.channels.forums.stand_in import IVAN
from tests.gamemaster.channels.letters import last_to, reply
from tests.gamemaster.channels.pigeon import settle
from tests.gamemaster.inbox.test_inbox import answers, confirm, paste
from tests.gamemaster.notify import test_link_mail
from tests.gamemaster.table import lobby, sweep

# By these numbers a faction's secrets are found in any text.
FACTIONS = {"france": 7101, "germany": 7202, "italy": 7303, "russia": 7404, "spain": 7505}
CAPITALS = dict(zip(FACTIONS, ("paris", "berlin", "rome", "moscow", "madrid"), strict=True))
CASE = (
    "ruleset: diplomacy3\nmap:\n  borders: {bern: [paris, berlin, rome, moscow, madrid]}\nfactions:\n"
    + "".join(
        [
            *(f"  {faction}: {{provinces: [{capital}]}}\n" for faction, capital in CAPITALS.items()),
            "  switzerland: {provinces: [bern], played: false}\n",
        ]
    )
)


def marker(faction, turn):
    """An army that does not exist: the line is refused, which only its writer is told."""
    return f"{FACTIONS[faction] + turn * 10}"


def markers_in(text):
    return set(re.findall(r"[Aa]rmy (7\d{3})\b", text))


def orders(faction, turn):
    ammo = turn * 10 + list(FACTIONS).index(faction)
    return f"buy {ammo} ammo\narmy {marker(faction, turn)} attack Bern"


class ByLink:
    def __init__(self, seat):
        self.game, self.browser = seat.game, opened(seat)

    def send(self, text):
        form = {"text": text, "opening": self.game.current_phase().opening, "revision": 0, "anyway": 1}
        return self.browser.post(reverse("play:save", args=[self.game.code]), form, follow=True).text

    def private_report(self):
        return parse(self.browser.get(self.game.reports.last().get_absolute_url()).text).get_text(" ")


class ByMail:
    def __init__(self, seat, forum, mailbox, outbox):
        self.game, self.forum, self.mailbox, self.outbox = seat.game, forum, mailbox, outbox
        test_link_mail.confirm(opened(seat), seat)

    def send(self, text):
        for each in (text, "ready"):
            mail = reply(last_to(self.outbox, "ivan"), each)
            self.mailbox.append(imap.Fetched(bytes(mail), timezone.now(), True))
            playing.catch_up(self.game, self.forum)
        return last_to(self.outbox, "ivan").body

    def private_report(self):
        return last_to(self.outbox, "ivan").body


class ByDiscord:
    def __init__(self, seat):
        self.member = Member("53908232506183680")
        self.member.command("seat", code=playing.code_from_gm(seat.game, "discord", seat.faction))

    def send(self, text):
        receipt = self.member.read(self.member.submit(self.member.command("orders"), text))
        self.member.command("ready")
        return receipt

    def private_report(self):
        return self.member.read(self.member.command("report"))


class ByForum:
    def __init__(self, seat, forum):
        self.game, self.forum = seat.game, forum
        playing.say(seat.game, forum, IVAN, playing.code_from_gm(seat.game, forum.kind, seat.faction))

    def send(self, text):
        receipt = playing.reply(self.game, self.forum, IVAN, text, quoting="buy 99 ammo")
        playing.reply(self.game, self.forum, IVAN, "I am ready")
        return receipt

    def private_report(self):
        return self.forum.told(IVAN)[-1]


class ByPaste:
    def __init__(self, seat):
        self.game, self.seat = seat.game, seat

    def send(self, text):
        confirm(self.game, paste(self.game, f"{self.seat.name}\n{text}"), ready=[self.seat.faction])
        return answers(self.game)[0]

    def private_report(self):
        return answers(self.game)[-1]


@pytest.fixture
def forum(settings, monkeypatch):
    with playing.running(PhpBB, settings, monkeypatch) as forum:
        yield forum


@pytest.fixture
def mailbox(settings, monkeypatch):
    settings.IMAP_ACCOUNT, mails = account.parse("imaps://orders%40example.org:zzkey@mail.example.org"), []
    monkeypatch.setattr(imap, "unread", lambda *_: iter(mails))
    return mails


def test_three_turns_by_link_mail_discord_forum_and_paste(db, settings, forum, mailbox, mailoutbox):
    settings.DISCORD_PUBLIC_KEY, settings.DISCORD_BOT_TOKEN = PUBLIC_KEY, "zzkey"
    game = lobby(case=CASE)
    seats = dict(zip(FACTIONS, ("Anna", "Boris", "Carla", "Ivan", "Elena"), strict=True))
    seats = {faction: seated(game, faction, name) for faction, name in seats.items()}
    assert "The connection works" in playing.connect(game, forum)
    players = {
        "france": ByLink(seats["france"]),
        "germany": ByMail(seats["germany"], forum, mailbox, mailoutbox),
        "italy": ByDiscord(seats["italy"]),
        "russia": ByForum(seats["russia"], forum),
        "spain": ByPaste(seats["spain"]),
    }
    gm.start(game, game.gm)
    playing.catch_up(sweep(game), forum)

    for turn in (1, 2, 3):
        phase = game.current_phase()
        for faction, player in players.items():
            receipt = player.send(orders(faction, turn))
            assert (f"Turn {turn}" in receipt, marker(faction, turn) in markers_in(receipt)) == (
                True,
                True,
            ), faction
            assert markers_in(receipt) <= {marker(faction, each) for each in range(turn + 1)}
        sheets = {faction: sheet.text.strip() for faction, sheet in phase.latest_sheets().items()}
        assert all(orders(faction, turn) in sheets[faction] for faction in players)

        assert {faction for faction, sheet in phase.latest_sheets().items() if sheet.ready} == set(players)
        playing.catch_up(settle(game), forum)  # everyone is ready, so the GM presses nothing
        assert game.current_phase().turn == turn + 1
        for faction, player in players.items():
            assert markers_in(player.private_report()) == {marker(faction, turn)}, faction
        assert "".join(forum.posts).count("Read the report on the site") == turn

    assert markers_in("".join(forum.posts)) == set()
    assert not any(seat.user.has_account for seat in game.holders())
