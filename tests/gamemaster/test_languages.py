"""The site in Bulgarian and Russian: no English is left where a reader sees it."""

import re
from datetime import timedelta
from html.parser import HTMLParser

import pytest
from django.template.loader import render_to_string
from django.test import Client
from django.urls import reverse
from django.utils import timezone, translation

from gamemaster.games import log
from gamemaster.play.templatetags.site import from_now
from rules.core.house_rules import listed
from tests.gamemaster.table import border_war, client_of, lobby, resolve, send, user

in_both = pytest.mark.parametrize("language", ["bg", "ru"])

# Names that are the same in every language, and what the test's own game and people are called.
NAMES = re.compile(
    r"https?://\S+|\S+@\S+|\b[A-Z][a-z]+/[\w/+-]+|\b(?:Gamemaster|English|Test game|Markdown|BBCode|CSV|API|"
    r"Excel|Atom|SHA|UTC|URL|Enter|Ctrl|Discord|Discourse|Admin|keys|WEBHOOK_HOSTS|e-mail|Rome: Total War|"
    r"gm|france|germany|paris|metz|mainz|berlin|kiel|bern)\b",
    re.IGNORECASE,
)
GAME_PAGES = {
    None: [
        "play:table",
        "play:players",
        "reports:index",
        "reports:standings",
        "reports:log",
        "forum:threads",
    ],
    "france": [
        *("play:table", "play:players", "play:matters", "play:revisions", "play:sandbox"),
        *("forum:letters", "forum:new_letter", "forum:treaties", "forum:new_treaty"),
    ],
    "gm": ["desk:desk", "desk:draft", "desk:seats", "desk:correct", "desk:settings", "notify:webhooks"],
}
SITE_PAGES = {
    None: ["play:home", "play:choose_ruleset", "account_login", "account_signup", "account_reset_password"],
    "france": [
        *("play:home", "accounts:profile", "accounts:delete", "notify:preferences", "tokens:list"),
        *("account_email", "account_change_password"),
    ],
}


class Reading(HTMLParser):
    """Collects what is read or read aloud, but for orders and time zones, which are in English."""

    def __init__(self):
        super().__init__()
        self.texts, self.skipped = [], None

    def handle_starttag(self, tag, attrs):
        spoken = ("aria-label", "title", "placeholder", "alt", "data-confirm", "data-idle")
        self.texts += [value for name, value in attrs if name in spoken and value]
        if tag in ("script", "style", "code", "pre", "textarea") or ("name", "time_zone") in attrs:
            self.skipped = self.skipped or tag

    def handle_endtag(self, tag):
        if tag == self.skipped:
            self.skipped = None

    def handle_data(self, data):
        if not self.skipped:
            self.texts.append(data.strip())


def english(html):
    reading = Reading()
    reading.feed(html)
    return {text for text in reading.texts if re.search(r"\b[A-Za-z][a-z]+\b", NAMES.sub("", text))}


def test_english_is_noticed(db):
    assert {"All games", "Sign in"} <= english(Client().get("/").text)


@in_both
def test_the_main_pages_have_no_english(db, language):
    game = resolve(border_war(), france="army 1 attack mainz from metz")
    send(game, "france", "buy 10 ammo")
    visits = [(who, reverse(name)) for who, names in SITE_PAGES.items() for name in names]
    visits += [(who, reverse(name, args=[game.code])) for who, names in GAME_PAGES.items() for name in names]
    visits.append((None, reverse("reports:report", args=[game.code, 1])))
    clients, left = {who: client_of(who) for who in GAME_PAGES}, {}
    for who, url in visits:
        response = clients[who].get(url, headers={"accept-language": language})
        assert response.status_code == 200, url
        left |= dict.fromkeys(english(response.text), url)
    assert left == {}


@in_both
def test_the_error_pages_have_no_english(db, language):
    headers, desk = {"accept-language": language}, reverse("desk:seats", args=[lobby().code])
    responses = [
        Client().get("/nowhere/", headers=headers),
        client_of("france").get(desk, headers=headers),
        Client(enforce_csrf_checks=True).post(reverse("account_login"), headers=headers),
    ]
    assert [response.status_code for response in responses] == [404, 403, 403]
    with translation.override(language):  # Django gives these no context
        bare = [render_to_string(f"{status}.html") for status in (400, 429, 500)]
    assert english("".join([*bare, *(response.text for response in responses)])) == set()


@in_both
def test_the_mail_that_resets_a_password_has_no_english(db, mailoutbox, language):
    Client().post(
        reverse("account_reset_password"),
        {"email": user("france").email},
        headers={"accept-language": language},
    )
    (mail,) = mailoutbox
    assert english(f"<p>{mail.subject}</p>{mail.body}".replace("testserver", "")) == set()


@pytest.mark.parametrize(("language", "said"), [("bg", "след 5 часа"), ("ru", "через 5 часов")])
def test_relative_times(language, said):
    with translation.override(language):
        assert from_now(timezone.now() + timedelta(hours=5)) == said


def test_the_log_words_a_change_in_its_readers_language(db):
    game, other = lobby("diplomacy3"), lobby("imperator")
    (choice,) = (rule for rule in listed(game.ruleset.house_rules_type) if rule.name == "missed_turn")
    old, new, *_ = choice.setting.choices
    entries = [
        log.record(game, game.gm, "settings", change=["title", "hours"]),
        log.record(other, game.gm, "house_rule", rule="energy", old=False, new=True),
        log.record(game, game.gm, "house_rule", rule=choice.name, old=old, new=new),
    ]
    with translation.override("ru"):
        settings, switched, chosen = map(log.sentence, entries)
    assert settings == "gm меняет настройки игры: «Название», «Часов на ход»."
    assert switched.endswith("нет → да.")
    assert english(chosen) == set()
