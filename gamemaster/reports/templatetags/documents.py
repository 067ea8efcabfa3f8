from collections.abc import Iterable
from typing import Any

from django import template

from gamemaster.games.display import spell_number
from gamemaster.games.models import Game
from gamemaster.reports import charts, html
from gamemaster.reports.turn_names import turn_name
from rules.core.scene import Standing

register = template.Library()
register.simple_tag(html.render, name="document")
register.simple_tag(turn_name)


@register.inclusion_tag("reports/brief_standings.html")
def brief_standings(game: Game, standings: Iterable[Standing]) -> dict[str, Any]:
    titles = {
        measure: title for measure, title in charts.titles(game).items() if measure in ("points", "land")
    }
    rows = [
        (row.faction, ["?" if m in row.hidden else spell_number(getattr(row, m)) for m in titles])
        for row in standings
    ]
    return {"game": game, "titles": titles.values(), "rows": rows}
