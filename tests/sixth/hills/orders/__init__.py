"""Reading, writing and clicking the one order."""

from collections.abc import Sequence
from typing import Any

from lark import Tree
from rules.hills.model import Send, View

from rules.core.entry import Menu, Option
from rules.core.order_lines import read_lines
from rules.core.orders import Reading
from rules.core.spelling import identify
from rules.core.turns import require
from rules.core.wizard import Wizard
from rules.core.words import Words


def left(view: View, sheet: Sequence[Send]) -> int:
    return view.reserves.get(view.me or "", 0) - sum(order.soldiers for order in sheet)


def read(view: View, text: str) -> Reading[Send]:
    standing: list[Send] = []

    def build(tree: Tree[Any]) -> Send:
        soldiers, name = tree.children
        return Send(soldiers=soldiers, hill=identify(view.board, "place", name))

    def judge(order: Send) -> None:
        require(order.soldiers <= left(view, standing), "X1.2", "too_many", left=left(view, standing))
        standing.append(order)

    return Reading(read_lines("hills", text, build, judge))


def write(order: Send, words: Words) -> str:
    return f"send {order.soldiers} to {words.place(order.hill)}"


def choices(view: View, sheet: Sequence[Send], tokens: Sequence[str], words: Words) -> Menu:
    wizard, most = Wizard(tokens), left(view, sheet)

    def script() -> str:
        hills = [Option(id_, words.place(id_), place=id_) for id_ in view.provinces if most]
        hill = wizard.pick(words("Which hill?"), hills)
        return write(Send(soldiers=wizard.number(words("How many?"), 1, most, most), hill=hill), words)

    return wizard.run(script)
