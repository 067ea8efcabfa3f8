"""Finding a player's own words in a reply."""

from email import message_from_bytes, policy

import pytest
from django.core.exceptions import ImproperlyConfigured

from gamemaster.channels.mail import account, replies
from gamemaster.errors import NotDone

OURS = ("orders@example.org", "gm@example.org")
OWN = "- army 1 attack Nis\nFrom: Sofia\nкупи 5 муниции"
OLD = "## Write your orders above this line ##\n\nbuy 9 ammo"
QUOTED = "> ## Напишете заповедите си над този ред ##\n>\n> buy 9 ammo"


@pytest.mark.parametrize(
    "text",
    [
        f"{OWN}\n\nOn Tue, 5 Jan 2027 at 10:00, Gamemaster <gm@example.org> wrote:\n\n{QUOTED}",
        f"{OWN}\n\nOn Tue, 5 Jan 2027 at 10:00, Gamemaster <\norders+1-2-ab@example.org> wrote:\n\n{QUOTED}",
        f"{OWN}\nOn Tue, 5 Jan 2027 at 10:00, Gamemaster <gm@example.org>\nwrote:\n{QUOTED}",
        f"{OWN}\n\nНа 5.01.2027 г. в 10:00, Gamemaster написа:\n{QUOTED}\n-- \nbuy 9 ammo",
        f"{OWN}\n\n______________________\nFrom: Gamemaster <gm@example.org>\nSubject: [War] Turn 1\n\n{OLD}",
        f"{OWN}\n\n-----Original Message-----\nFrom: Gamemaster\nSent: Tue\nSubject: [War] Turn 1\n\n{OLD}",
        f"{OWN}\nОт: Gamemaster\nКому: me\nТема: War · Ход 1 (ref. 1)\n\n{OLD}",
        f"{OWN}\n\nSent from my iPhone\n\n> On 5 Jan, Gamemaster wrote:\n{QUOTED}",
        f"{OWN}\n\n{OLD}",
        f"{OWN}\r\n-- \r\nIvan, army 1",
        f"05.01.2027 10:00, Gamemaster пишет:\n{QUOTED}\n\n{OWN}",
    ],
)
def test_only_the_writers_own_lines_are_kept(text):
    assert replies.own_text(text, OURS) == OWN


def test_lines_inside_the_quotation_are_not_guessed_at():
    with pytest.raises(NotDone, match="above the quoted mail"):
        replies.own_text(f"{QUOTED}\nbuy 1 ammo\n> The deadline", OURS)


def body(kind, payload):
    mail = message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + payload, policy=policy.default)
    return replies.own_text(replies.body(mail), OURS)


def test_html_keeps_its_lines_and_its_strikes():
    html = "<p>buy 1<b> ammo</b><br><s>buy 2 ammo</s></p>GM wrote:<blockquote>buy 9 ammo</blockquote>"
    assert body("text/html", html.encode()) == "buy 1 ammo\n[s]buy 2 ammo[/s]"


def test_a_flowed_line_is_one_line():
    assert body("text/plain; format=flowed", b"army 1 attack \r\nNis\r\nready") == "army 1 attack Nis\nready"


def test_letters_are_never_lost_in_silence():
    assert body("text/plain; charset=windows-1251", OWN.encode("cp1251")) == OWN
    with pytest.raises(NotDone, match="cannot be read"):
        body("text/plain", OWN.encode("cp1251"))


@pytest.mark.parametrize(
    "url",
    [
        "imap://a%40b.org:zzkey@mail.example.org",
        "imaps://a:zzkey@host",
        "imaps://a%40b.org:zzkey/x@host",
        "zzkey",
    ],
)
def test_a_wrong_url_is_refused_without_its_password(url):
    with pytest.raises(ImproperlyConfigured) as error:
        account.parse(url)
    assert "zzkey" not in str(error.value)
