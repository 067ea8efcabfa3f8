"""Seats without accounts, for tests."""

from django.test import Client
from django.urls import reverse

from gamemaster.accounts.models import SeatLink
from gamemaster.games import links


def seated(game, faction, name="Иван Грозни"):
    return links.seat_by_name(game, game.gm, faction, name)


def secret_of(seat):
    """Empty once the link has been used."""
    return SeatLink.objects.get(user=seat.user_id).secret


def present(client, seat, secret, step="open", **options):
    address = reverse("play:link", args=[seat.game.code])
    return client.post(address, {"seat_password": secret, "step": step}, **options)


def opened(seat, secret=None, client=None):
    """A browser that has opened the seat's link."""
    client = client or Client()
    assert present(client, seat, secret or secret_of(seat)).status_code == 302
    return client


def holds(client, seat):
    role = client.get(reverse("play:players", args=[seat.game.code])).context["role"]
    return role.player == seat
