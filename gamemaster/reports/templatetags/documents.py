import json
from collections.abc import Iterable
from typing import Any

from django import template

from gamemaster.games.display import spell_number
from gamemaster.games.models import Game
from gamemaster.reports import charts, chronicle, html, theatre
from gamemaster.reports.copies import Copy
from gamemaster.reports.turn_names import turn_name
from rules.core.scene import Standing

register = template.Library()
register.simple_tag(html.render, name="document")
register.simple_tag(turn_name)
register.filter("has_chronicle", lambda game: chronicle.last_report(game) is not None)


@register.inclusion_tag("reports/steps.html")
def steps(copy: Copy) -> dict[str, Any]:
    told = [
        step._asdict() | {"places": json.dumps(step.places), "arrows": json.dumps(step.arrows)}
        for step in theatre.steps(copy.game, copy.story)
    ]
    return {"steps": told, "whole": json.dumps(copy.focus)}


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
