"""A visitor who presses Play now."""

from django.test import Client
from django.urls import resolve, reverse

from gamemaster.games.models import Game

QUICK = "imperial"  # the cheapest to set up


def press(client, ruleset=QUICK, **options):
    return client.post(reverse("practice:play_now"), {"ruleset": ruleset}, **options)


def playing(ruleset=QUICK, client=None):
    """A browser, and the game that its click opened."""
    client = client or Client()
    table = resolve(press(client, ruleset)["Location"])
    assert table.view_name == "play:table"
    return client, Game.objects.get(code=table.kwargs["code"])


def refusal(client, ruleset=QUICK, **options):
    before = set(Game.objects.values_list("pk", flat=True))
    said = " ".join(map(str, press(client, ruleset, follow=True, **options).context["messages"]))
    assert set(Game.objects.values_list("pk", flat=True)) == before
    return said


def faction_in(game):
    return game.holders().exclude(user=None).get().faction


def ready(client, game, text="", **options):
    phase = game.current_phase()
    form = {"text": text, "opening": phase.opening, "revision": 0, "ready": ""}
    return client.post(reverse("play:save", args=[game.code]), form, **options)


def table(client, game):
    return client.get(reverse("play:table", args=[game.code]))
