"""Checking a full Missile War country, alone and as one stroke of the editor's brush."""

from functools import partial

from rules.core.dice import Dice
from rules.core.events import Viewer
from rules.core.simulate import bot_options
from rules.missile_war.model import design
from rules.missile_war.model.governments import GOVERNMENTS
from rules.missile_war.orders import starters, write
from rules.missile_war.ruleset import RULESET
from tests.benchmarks.figures import Figure, in_turns, milliseconds

STROKE = {"do": "paint", "ink": "road", "cells": ["10,20"]}


def measure(quick):
    view, words = (
        RULESET.view(RULESET.setup(bot_options(RULESET), Dice("0")), Viewer("west")),
        RULESET.words("en"),
    )
    texts = [
        write.sheet(design.spell_out(starters.starter(government, "west"))) for government in GOVERNMENTS
    ]
    for what, work in {
        "Checking a full Missile War design": lambda text: RULESET.read(view, text),
        "A stroke in its editor": lambda text: RULESET.editor(view, {"text": text, "edit": STROKE}, words),
    }.items():
        slowest = max(in_turns(1 if quick else 5, *(partial(milliseconds, work, text) for text in texts)))
        yield Figure(f"{what}, the slowest of {len(texts)} governments", slowest, "ms")
