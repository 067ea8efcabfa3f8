"""Scores the readers on typed messages: `python -m tests.rules.typed.score FILE`.

A message is `right` if it is read as meant, and `mended` if it is once the offered fixes are taken.
It is `misread` if an order was accepted that was not meant, or one was dropped with no message.
The rest are `refused`.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from rules import registry
from rules.core import case, dice, events, files, orders, play


class Seat:
    """A faction in the first starting position that awaits it."""

    def __init__(self, ruleset: str, faction: str) -> None:
        self.rules = rules = registry.get(ruleset)
        played = rules.seats_on(rules.board())[:10]
        start = case.Case(board=rules.board(), house_rules=rules.house_rules_type(), played=played)
        deals = (rules.from_case(start.but(seed=str(seed))) for seed in range(100))
        self.position = next(deal for deal in deals if faction in rules.awaiting(deal).factions)
        self.faction, self.words = faction, rules.words("en")
        self.view = rules.view(self.position, events.Viewer(faction))

    def read(self, *lines: str) -> orders.Reading[Any]:
        return play.read_sheet(self.rules, self.view, "\n".join(lines))

    def after(self, text: str) -> Any:
        return play.play(self.rules, self.position, {self.faction: text}, (), dice.Dice("0")).position

    def spelt_out(self, sheet: Iterable[Any]) -> Counter[str]:
        """Canonical text, one line for each origin, kind, fleet and HQ, so that equal sheets are equal."""
        exact, broad, hqs = list[str](), list[str](), set[str]()
        for order in sheet:
            verb, text = type(order).__name__, self.rules.write(order, self.words)
            if verb.startswith("Restate") or (verb == "Deploy" and self.after(text) == self.after("")):
                continue
            fields = {name: getattr(order, name) for name in order.__struct_fields__ if name != "via"}
            tidy = {name: tuple(sorted(v, key=repr)) for name, v in fields.items() if isinstance(v, tuple)}
            alone = re.fullmatch(r"army \d+ (deploy hq (?!.* (infantry|cavalry) )|move hq ).*", text)
            if alone or fields.get("with_hq"):
                hqs.add(f"army {order.army} hq to {fields.get('hq') or order.target}")
                tidy |= {} if alone else dict[str, Any](with_hq=False)
            splits = [{"origins": (place,)} for place in fields.get("origins", ())] or [{}]
            for one in [] if alone else [order.but(**tidy | split) for split in splits]:
                text = self.rules.write(one, self.words)
                if fields.get("kind", "") is None:
                    broad += [self.rules.write(one.but(kind=k), self.words) for k in ("infantry", "cavalry")]
                elif verb in ("NavyMove", "NavyAttack", "NavyBombard"):
                    broad += [re.sub(r"^navy (\d+)", rf"fleet \1-{n}", text) for n in range(1, 6)]
                else:
                    exact.append(text)
        covered = [t for t in broad if len(self.read(*exact, t).orders) > len(self.read(*exact).orders)]
        return Counter([*exact, *covered, *hqs])


seat_of = cache(Seat)


def entries(path):
    return files.read_yaml(Path(path).read_bytes())


def score(entry):
    """The verdict, and what led to it."""
    seat = seat_of(entry["ruleset"], entry["faction"])
    meant, typed = seat.read(entry["means"]), seat.read(entry["typed"])
    assert not any(line.refused for line in meant.lines), f"`means` does not read: {entry}"
    wanted, got = seat.spelt_out(meant.orders), seat.spelt_out(typed.orders)
    if got == wanted:
        return "right", ""
    shown = [(line.number, problem) for line in typed.lines for problem in line.problems]
    fixes = {number: problem.suggestion for number, problem in reversed(shown) if problem.suggestion}
    mended = seat.read(*(fixes.get(n, text) for n, text in enumerate(orders.split_lines(entry["typed"]), 1)))
    verdict = "mended" if seat.spelt_out(mended.orders) == wanted else "refused"
    verdict = "misread" if got - wanted or not shown else verdict
    told = [f"line {number}: {seat.words.explain(p.cause)} {p.suggestion}" for number, p in shown]
    wrong = f"not meant {sorted(got - wanted)}, missing {sorted(wanted - got)}"
    return verdict, f"{entry['typed']!r}\n    {wrong}; {told}"


if __name__ == "__main__":
    scores = [score(entry) for entry in entries(sys.argv[1])]
    for verdict, why in scores:
        if why:
            print(f"{verdict}: {why}")
    print(dict(Counter(verdict for verdict, _ in scores)))
