"""L6: each piece of shorthand, and the form of the grammar that it stands for."""

import pytest

from rules.lotw.orders.shorthand import spelt_out


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("from 8 to 7 500 (defence)", "from 8 to 7 500"),
        ("from 5 to 4 3000 (attack on Gaul)", "from 5 to 4 3000 attack"),
        ("from province 8, to 7 4,500", "from 8 to 7 4,500"),
        ("from8 to7 500", "from 8 to 7 500"),
        ("из 8-й в 7-ю 500", "из 8 в 7 500"),
        ("from 8 to 7 4.5k", "from 8 to 7 4500"),
        ("из 8 к 7 500", "из 8 к 7 500"),
        ("с 8 в 7 500", "из 8 в 7 500"),
        ("8 -> 7 500", "from 8 to 7 500"),
        ("с 8 -> 7 500", "from 8 to 7 500"),
        ("8 to 7 500", "from 8 to 7 500"),
        ("8 5k", "8 - 5000"),
        ("allow Gaul to enter", "allow Gaul"),
        ("attack 4 from 5 3000", "attack to 4 from 5 3000"),
        ("500 from 8 to 7", "move 500 from 8 to 7"),
    ],
)
def test_shorthand_is_spelt_out(typed, meant):
    assert spelt_out(typed).split() == meant.split()
