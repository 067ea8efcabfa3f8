import pytest

from rules.core.maps import bundled
from rules.core.words import Words


@pytest.mark.parametrize(
    ("message", "place", "worded"),
    [
        ("в {at:place}", "warsaw", "във Варшава"),
        ("В {at:place}", "warsaw", "Във Варшава"),
        ("с {at:place}", "sofia", "със София"),
        ("в {at:place}", "sofia", "в София"),
        ("нов {at:place}", "warsaw", "нов Варшава"),
    ],
)
def test_bulgarian_doubles_a_preposition_before_a_like_sound(message, place, worded):
    assert Words("bg", bundled("diplomacy3"), "core", {})(message, at=place) == worded
