"""Help with writing a sheet, from one faction's view alone: its reading, the click menu and the editor."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
from django.http import Http404, HttpRequest, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from gamemaster.atlas.drawing import overlay
from gamemaster.games.models import Game
from gamemaster.reports import forecasts
from gamemaster.reports.file_cache import Key
from rules.core.document import Document
from rules.core.entry import Menu
from rules.core.events import Viewer
from rules.core.orders import Reading, split_lines
from rules.core.play import read_sheet
from rules.core.records import Refusal

MOST_TOKENS = 200


@dataclass(frozen=True)
class Writer:
    game: Game
    view: Any
    live: tuple[Viewer, Key] | None = None  # whose view it is, and of which phase; none in a sandbox

    def forecast(self, orders: Sequence[Any]) -> Document:
        """A page that is loaded checks the same sheet again at once, and typing a remark changes no order."""
        if self.live is None:
            return self.game.ruleset.forecast(self.view, orders, self.game.words)
        return forecasts.kept(self.game, *self.live, lambda: self.view, orders)

    def read(self, text: str) -> Reading[Any]:
        return read_sheet(self.game.ruleset, self.view, text)

    def understood(self, reading: Reading[Any]) -> dict[str, Any]:
        """The context of `play/reading.html` and `play/forecast.html`."""
        ruleset, words = self.game.ruleset, self.game.words
        lines = [
            {
                "number": line.number,
                "text": line.text,
                "orders": [ruleset.write(order, words) for order in line.orders],
                "problems": [(problem, words.explain(problem.cause)) for problem in line.problems],
                "asides": line.asides,
                "only_asides": bool(line.asides)
                and not line.orders
                and not line.checked
                and not line.refused,
                "checked": line.checked,
                "refused": line.refused,
            }
            for line in reading.lines
        ]
        return {
            "game": self.game,
            "lines": lines,
            "advice": [(problem, words.explain(problem.cause)) for problem in reading.advice],
            "forecast": self.forecast(reading.orders),
        }

    def check(self, text: str) -> dict[str, Any]:
        game, reading = self.game, self.read(text)
        context = self.understood(reading)
        return {
            "reading": render_to_string("play/reading.html", context),
            "forecast": render_to_string("play/forecast.html", context),
            "overlay": overlay(
                game.board, game.ruleset.plan(self.view, reading.orders, game.words), game.words
            ),
        }

    def menu(self, text: str, tokens: list[str], replacing: int = 0) -> Menu:
        """With `replacing`, the menu is for an order in the place of that line."""
        reading = self.read(text)
        if replacing:
            whole, reading = reading, self.read(_without(text, replacing))
            if not _stands_alone(replacing, whole, reading):
                why = _(
                    "Line %(number)s holds several orders, or others depend on it. Change it in the text."
                )
                return Menu(why % {"number": replacing})
        menu = self.game.ruleset.choices(self.view, reading.orders, tokens[:MOST_TOKENS], self.game.words)
        lines = [line for line in reading.lines for _order in line.orders]
        given = (its.but(line=lines[its.order].number, text=lines[its.order].text) for its in menu.given)
        return menu.but(given=tuple(given))

    def answer(self, request: HttpRequest, job: str) -> JsonResponse:
        game = self.game
        try:
            if job == "check":
                return JsonResponse(self.check(request.POST.get("text", "")))
            if job == "menu":
                replacing = msgspec.convert(request.POST.get("replacing", 0), int, strict=False)
                menu = self.menu(request.POST.get("text", ""), request.POST.getlist("token"), replacing)
                return JsonResponse(msgspec.to_builtins(menu))
            if job == "editor" and game.ruleset.editor:
                asked = msgspec.json.decode(request.body, type=dict[str, Any])
                return JsonResponse(msgspec.to_builtins(game.ruleset.editor(self.view, asked, game.words)))
        except Refusal as refusal:
            return JsonResponse({"error": game.words.explain(refusal.cause)}, status=400)
        except (msgspec.DecodeError, RecursionError) as error:
            return JsonResponse({"error": str(error)}, status=400)
        raise Http404


def _without(text: str, number: int) -> str:
    """The other lines keep their numbers."""
    return "\n".join("" if its == number else line for its, line in enumerate(split_lines(text), 1))


def _stands_alone(number: int, whole: Reading[Any], rest: Reading[Any]) -> bool:
    """Whether taking that line out loses one order at most, and leaves the others as they were."""
    left = {line.number: line.orders for line in rest.lines}
    return all(
        len(line.orders) == 1 if line.number == number else left.get(line.number) == line.orders
        for line in whole.lines
        if line.orders
    )
