"""The main pages, for people who use a keyboard, a screen reader or a small screen."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.conftest import PHONE, WIDE
from tests.browser.hands import first_load
from tests.gamemaster.table import border_war, resolve, send, started

PAGES = {
    None: ("/", "/accounts/signup/", "/new/", "table/", "reports/", "reports/1/", "standings/", "rules/"),
    "france": ("/", "/new/diplomacy3/", "table/", "players/", "forum/", "treaties/", "/accounts/me/"),
    "gm": ("desk/", "desk/seats/", "desk/correct/", "desk/settings/"),
}


@pytest.mark.parametrize(("scheme", "screen"), [("light", WIDE), ("dark", PHONE)], ids=["light", "dark"])
def test_axe_finds_nothing_serious_and_no_page_is_wider_than_the_screen(visit, scheme, screen):
    game = resolve(border_war(), france="army 1 attack mainz from metz")
    send(game, "france", "buy 10 ammo\narmy 1 attack Berlinn from mainz", ready=True)
    found = []
    for name, paths in PAGES.items():
        page = visit(name, color_scheme=scheme, **screen)
        for path in paths:
            page.goto(path if path.startswith("/") else game.get_absolute_url() + path)
            violations = Axe().run(page).response["violations"]
            found += [
                (path, v["id"], v["nodes"][0]["html"])
                for v in violations
                if v["impact"] in ("serious", "critical")
            ]
            if page.evaluate("() => document.documentElement.scrollWidth") > screen["viewport"]["width"]:
                found.append((path, "too wide"))
    assert found == []


def test_the_world_map_page_is_light_and_its_geometry_is_fetched_once(visit):
    game = resolve(started("france"))
    page = visit("france", "about:blank")
    sizes = first_load(page, game.get_absolute_url() + "table/")
    (geometry,) = {url for url in sizes if "/maps/" in url}
    assert sum(sizes.values()) < 500_000
    assert "immutable" in page.request.get(geometry).headers["cache-control"]
    resolve(game)
    page.reload()
    assert geometry.split("/maps/")[1] in page.content()
