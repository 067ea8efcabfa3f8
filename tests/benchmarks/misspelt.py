"""Checking 1,000 misspelt lines of Diplomacy III, against 1,000 right ones."""

import random
import time

from rules import registry
from rules.core.dice import Dice
from rules.core.events import Viewer
from rules.core.phase import Options
from rules.core.play import read_sheet
from tests.benchmarks.figures import Pair

WHAT = "Checking 1,000 misspelt lines: Diplomacy III"
LINES = 1000
FORMS = {
    "en": ("army 1 attack {} from {}", "army 1 move cavalry from {} to {}", "army 1 defend {} against {}"),
    "bg": ("1ва армия атакува {} от {}", "кавалерията се премества от {} до {}", "пехота подкрепя {} от {}"),
}


def sheets(board, seed):
    """Every line is new, so that no cache answers for it. One long word of each has two letters swapped."""
    chance, right, misspelt = random.Random(seed), [], []
    while len(right) < LINES:
        language = chance.choice(list(FORMS))
        names = (board.places[place].names[language] for place in chance.sample(board.provinces, 2))
        words = chance.choice(FORMS[language]).format(*names).split()
        right.append(" ".join(words))
        index = chance.choice([index for index, word in enumerate(words) if len(word) > 3])
        word, at = words[index], chance.randrange(1, len(words[index]) - 1)
        words[index] = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        misspelt.append(" ".join(words))
    return "\n".join(right), "\n".join(misspelt)


def measure(quick):
    rules = registry.get("diplomacy3")
    position = rules.setup(Options(rules.board(), rules.house_rules_type(), ("germany",)), Dice("misspelt"))
    view = rules.view(position.but(turn=1), Viewer("germany"))

    def milliseconds(text):
        started = time.process_time()
        read_sheet(rules, view, text)
        return 1000 * (time.process_time() - started)

    rounds = [tuple(map(milliseconds, sheets(rules.board(), seed))) for seed in range(3 if quick else 8)]
    right, misspelt = (min(times) for times in zip(*rounds[1:], strict=True))  # the first builds the indexes
    yield Pair(WHAT, "1,000 right ones", misspelt, right, "ms", most=3.0)
