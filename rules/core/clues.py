"""What the front end asks a game about a piece of text, to tell its orders from the talk around them."""

from collections.abc import Callable
from enum import Flag, auto
from typing import NamedTuple


class Clue(Flag):
    """A kind of word that a text has in it, in any inflection or script, or slightly misspelt."""

    NONE = 0
    VERB = auto()  # of an order: attack, buy, allow
    PLACE = auto()
    FIGURE = auto()  # a number in digits or words, or an amount such as "half"
    UNIT = auto()  # what orders are about: cavalry, ammunition, a card
    FACTION = auto()


class Grammar(NamedTuple):
    """Both are given tidy text without markup, and neither may change the state of the reader."""

    clues: Callable[[str], Clue]  # asked of most sentences, so it looks words up and parses nothing
    # Whether every word is understood, legal or not: an order, one of the game's own headings, or a sentence
    # that adds to the order before it. Asked only in doubt, as of a sentence with "if" or "not" in it.
    reads: Callable[[str], bool]
