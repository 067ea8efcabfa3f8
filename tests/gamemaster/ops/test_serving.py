from datetime import timedelta
from io import BytesIO

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from gamemaster.games import arrivals
from gamemaster.ops.serving.lanes import Lane, game_saved_to, lane_of
from gamemaster.ops.serving.other_servers import judging_by_arrival

API = "/api/v1/games/abc/"


@pytest.mark.parametrize(
    ("method", "path", "lane", "game"),
    [
        ("POST", reverse("play:save", args=["abc"]), Lane.SAVES, "abc"),
        ("POST", reverse("play:matter", args=["abc", "x"]), Lane.SAVES, "abc"),
        ("POST", reverse("play:matter_of_turn", args=["abc", 3, "x"]), Lane.SAVES, "abc"),
        ("POST", reverse("desk:sheet", args=["abc", "france"]), Lane.SAVES, "abc"),
        ("POST", reverse("desk:inbox", args=["abc"]), Lane.PAGES, "abc"),
        ("POST", reverse("channels:discord"), Lane.SAVES, arrivals.ANY_GAME),
        ("PUT", f"{API}sheets/france/", Lane.SAVES, "abc"),
        ("POST", f"{API}battles/3/x/acts/", Lane.SAVES, "abc"),
        ("POST", f"{API}sheets/france/check/", Lane.CHECKS, None),
        ("POST", reverse("play:assist", args=["abc", "menu"]), Lane.CHECKS, None),
        ("GET", reverse("play:pulse", args=["abc"]), Lane.CHECKS, None),
        ("GET", reverse("play:matter", args=["abc", "x"]), Lane.PAGES, None),
        ("GET", reverse("reports:picture", args=["abc", 1, "en"]), Lane.PICTURES, None),
        ("GET", reverse("health"), Lane.FILES, None),
        ("POST", "/games/a b/table/save/", Lane.PAGES, None),
    ],
)
def test_each_request_has_its_lane(method, path, lane, game):
    assert (lane_of(method, path), game_saved_to(method, path)) == (lane, game)


def test_under_another_server_a_save_arrives_with_its_last_byte():
    began, seen = timezone.now(), []

    class SlowBody(BytesIO):
        def read(self, size):
            seen.append(arrivals.oldest("abc"))
            clock.shift(30)
            return super().read(size)

    def site(environ, _start):
        seen.extend([arrivals.of_request(), environ["wsgi.input"].read()])

    environ = {"REQUEST_METHOD": "PUT", "PATH_INFO": f"{API}sheets/x/", "CONTENT_LENGTH": "2"}
    with time_machine.travel(began, tick=False) as clock:
        judging_by_arrival(site)(environ | {"wsgi.input": SlowBody(b"{}")}, None)
        assert seen == [None, began + timedelta(seconds=30), b"{}"] and arrivals.oldest("abc") is None
