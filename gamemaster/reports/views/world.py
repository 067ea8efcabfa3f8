"""The game as it stands: the standings, the ruleset's ledgers, each faction and each place."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from gamemaster.games import acts, store
from gamemaster.games.access import current_phase, for_anyone, page
from gamemaster.games.models import Game, Phase
from gamemaster.games.roles import Role
from gamemaster.reports import charts, copies, history, maps, spreadsheets, tally
from rules.core.document import Cell, Document, Fold, Table
from rules.core.events import GUEST
from rules.core.records import Number
from rules.core.scene import Standing


def _document_page(
    request: HttpRequest, role: Role, template: str, blocks: Document, **context: Any
) -> HttpResponse:
    if file := spreadsheets.asked_for(request.GET, blocks, role.game.title):
        return file
    return page(request, role, template, blocks=blocks, **context)


@for_anyone
def standings(request: HttpRequest, role: Role) -> HttpResponse:
    game = role.game
    view = acts.load_view(current_phase(role), GUEST)
    rows = game.ruleset.standings(view)
    drawn = charts.charts(game, history.series(game), role.faction)
    secret = [title for m, title in charts.titles(game).items() if any(m in row.hidden for row in rows)]
    blocks = (_standings_table(game, rows, tally.more_standings(game, view)),)
    return _document_page(request, role, "reports/standings.html", blocks, charts=drawn, secret=secret)


def _present_standings(phase: Phase) -> tuple[Standing, ...]:
    return phase.game.ruleset.standings(acts.load_view(phase, GUEST))


def _standings_table(game: Game, rows: tuple[Standing, ...], more: Mapping[str, Mapping[str, Cell]]) -> Table:
    words, measures = game.words, charts.measures_in(rows)
    players = {seat.faction: seat.name for seat in game.holders()}
    columns: dict[str, list[Cell]] = {
        "#": list(range(1, len(rows) + 1)),
        _("Faction"): [words.mention_faction(row.faction) for row in rows],
        **{
            title: [_figure(row, m) for row in rows]
            for m, title in charts.titles(game).items()
            if m in measures
        },
        _("Player"): [players.get(row.faction, "") for row in rows],
        **{title: [cells.get(row.faction, "") for row in rows] for title, cells in more.items()},
    }
    filled = {name: cells for name, cells in columns.items() if any(cells) or more.get(name)}
    return Table("standings", tuple(filled), tuple(zip(*filled.values(), strict=True)))


def _figure(row: Standing, measure: str) -> Cell:
    """Nobody compares strengths to the hundredth."""
    figure: Number = getattr(row, measure)
    return round(figure) if measure == "strength" else figure


@for_anyone
def ledger(request: HttpRequest, role: Role, slug: str) -> HttpResponse:
    game = role.game
    if slug not in game.ruleset.ledgers:
        raise Http404("There is no such ledger.")
    title, write = game.ruleset.ledgers[slug]
    blocks = write(acts.load_view(current_phase(role), role.viewer), game.words)
    private = blocks != write(acts.load_view(current_phase(role), GUEST), game.words)
    return _document_page(
        request, role, "reports/ledger.html", blocks, title=game.words(title), slug=slug, private=private
    )


@for_anyone
def faction(request: HttpRequest, role: Role, id_: str) -> HttpResponse:
    game, phase = role.game, role.phase
    if phase is None or id_ not in store.load_position(phase).factions:
        if id_ in game.board.factions:  # it has no page until it is in play
            return redirect(game)
        raise Http404("There is no such faction.")
    ruleset, words, view = game.ruleset, game.words, acts.load_view(phase, role.viewer)
    blocks, scene = ruleset.overview(view, id_, words), ruleset.scene(view, words)
    provinces = [place for place, owner in scene.owners.items() if owner == id_]
    return _document_page(
        request,
        role,
        "reports/faction.html",
        blocks,
        id=id_,
        name=words.faction(id_),
        private=blocks != ruleset.overview(acts.load_view(phase, GUEST), id_, words),
        rank=_rank(_present_standings(phase), id_),
        points_title=charts.titles(game).get("points"),
        map=maps.game_map(game, scene, provinces or [c.place for c in scene.counters if c.faction == id_]),
        provinces=_by_name(game, provinces),
        outlined=json.dumps(provinces),
        holders=game.players.filter(faction=id_).select_related("user").order_by("-pk"),
        charts=charts.charts(game, history.series(game), id_),
    )


def _rank(rows: tuple[Standing, ...], id_: str) -> dict[str, Number] | None:
    ranks = (
        {"rank": i, "all": len(rows), "points": row.points}
        for i, row in enumerate(rows, 1)
        if row.faction == id_ and "points" not in row.hidden
    )
    return next(ranks, None)


def _by_name(game: Game, places: Iterable[str]) -> list[tuple[str, str]]:
    """Each one's id and name. Numbered provinces keep to their numbers."""
    words = game.words
    return sorted(
        ((id_, words.place(id_)) for id_ in places), key=lambda p: p[0].zfill(9) if p[0].isdigit() else p[1]
    )


@for_anyone
def place(request: HttpRequest, role: Role, id_: str) -> HttpResponse:
    game, words, phase = role.game, role.game.words, current_phase(role)
    known = game.board.places.get(id_)
    if known is None and not _is_cell(game, id_):
        raise Http404("There is no such place.")
    scene = game.ruleset.scene(acts.load_view(phase, role.viewer), words)
    latest = history.standing_reports(game).last()
    news = copies.story(latest, role.viewer).blocks if latest else ()
    return page(
        request,
        role,
        "reports/place.html",
        id=id_,
        name=words.place(id_),
        place=known,
        outlined=json.dumps([id_]),
        region=words.region(known.region) if known and known.region else "",
        owner=scene.owners.get(id_),
        map=maps.game_map(game, scene, [id_]),
        counters=[counter for counter in scene.counters if counter.place == id_],
        marks=[mark for mark in scene.marks if mark.place == id_],
        neighbours=[
            (*each, scene.owners.get(each[0])) for each in _by_name(game, known.neighbours if known else ())
        ],
        # The rows know every owner; the reader is told only where their own map names one.
        tenures=history.tenures(game, id_)[::-1] if id_ in scene.owners else [],
        latest=latest,
        news=tuple(block for block in news if isinstance(block, Fold) and block.place == id_),
    )


def _is_cell(game: Game, id_: str) -> bool:
    geometry = game.board.file.geometry
    columns, rows = geometry.grid if geometry and geometry.grid else (0, 0)
    x, _comma, y = id_.partition(",")
    return x in map(str, range(columns)) and y in map(str, range(rows))
