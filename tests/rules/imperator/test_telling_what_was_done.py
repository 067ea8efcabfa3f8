"""An order that did nothing is not told as done, and a pact is news."""

from rules.core.events import Viewer
from tests.rules.imperator.games import game


def verdicts(play):
    return [item.text for item in play.report(Viewer("red")).blocks[-1].blocks[0].items]


def test_placing_and_reinforcing_with_no_armies_are_not_done():
    """I4.2: a player who fought and took nothing gets nothing."""
    play = game({"peru": 3}, {"brazil": 3}, rest={"go": {"player": "red", "fought": True}})
    taking, placing, ending = verdicts(play.send("take reinforcements\nplace the rest\nend turn"))
    assert taking.endswith("There were no armies to take or place.")
    assert placing.endswith("There were no armies to take or place.")
    assert ending.endswith("Done.")


def test_the_same_orders_are_done_when_there_are_armies():
    play = game({"peru": 3}, {"brazil": 3}).send("take reinforcements\nplace the rest\nend turn")
    assert [text.endswith("Done.") for text in verdicts(play)] == [True] * 3


def test_a_broken_pact_makes_the_headline_of_a_turn_without_battles():
    pact = {"parties": ["red", "blue"], "continents": ["south-america", "north-america"]}
    play = game({"peru": 3}, {"mexico": 3}, rest={"pacts": [pact]}).send("break pact with Blue")
    assert play.report().title.startswith("Red breaks the pact")
