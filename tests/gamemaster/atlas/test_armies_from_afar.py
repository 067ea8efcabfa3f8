"""On a small screen an army still says whose it is, and no name lies over it."""

import pytest

from gamemaster.atlas.svg import text_width
from rules.core.maps import bundled
from rules.core.scene import Counter, Scene
from tests.gamemaster.atlas.test_drawing import page, texts

EUROPE = bundled("imperial")


def at(node):
    return complex(*map(float, node.get("transform").removeprefix("translate(").removesuffix(")").split()))


def test_a_british_army_in_paris_is_tagged_british():
    svg = page(EUROPE, Scene(counters=(Counter("paris", "britain", "army", "2", ""),)))
    _near, afar = svg.find(".//*[@data-pin='paris']")
    assert texts(afar) == ["BRI", "2"]
    assert EUROPE.factions["britain"].colour in {rect.get("fill") for rect in afar.iter("rect")}


@pytest.mark.parametrize("nation", ["germany", "france", "britain", "italy", "austria", "russia"])
def test_a_nation_s_name_keeps_clear_of_the_army_in_its_capital(nation):
    (capital,) = (id_ for id_, place in EUROPE.places.items() if place.capital and place.owner == nation)
    svg = page(EUROPE, Scene(counters=(Counter(capital, nation, "army", "1", ""),)))
    (name,) = (n for n in svg.iterfind(".//*[@class='map-realm']") if texts(n) == [nation.upper()])
    apart = at(name) - at(svg.find(f".//*[@data-pin='{capital}']"))
    size = 17 * float(name.find(".//*[@data-fit]").get("data-fit"))
    assert abs(apart.imag) > size / 2 or abs(apart.real) > text_width(nation.upper(), size) / 2
