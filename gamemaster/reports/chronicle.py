"""The story of an ended game: the turns on which it turned, and a post that tells them."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from gamemaster.games import packs, store
from gamemaster.games.display import spell_number
from gamemaster.games.models import Game, Report
from gamemaster.reports import charts, copies, film, history
from gamemaster.reports.markups import MARKUPS
from gamemaster.reports.splitting import Line, Writer, split
from gamemaster.reports.turn_names import turn_name
from rules.core.document import Bullets, Heading, Paragraph
from rules.core.events import GUEST

MOST_POINTS, MOST_FACTS, PLACES_LISTED = 10, 3, 10
SLIGHT = 2  # the most that an unplayed faction's fate weighs, which is told only for want of other news


class Fact(NamedTuple):
    turn: int
    weight: int  # of its kind against the others; what befalls a player counts for more
    text: str


class TurningPoint(NamedTuple):
    name: str  # of its turn
    report: Report
    headline: str
    facts: list[str]


def last_report(game: Game) -> Report | None:
    """None while there is no chronicle."""
    return history.standing_reports(game).last() if game.outcome else None


def turning_points(game: Game, series: history.Series) -> list[TurningPoint]:
    """The weightiest turns and the last, in order. Of a very long game, `series` has only every few turns."""
    played = set(game.players.values_list("faction", flat=True))
    reports = {report.turn: report for report in history.standing_reports(game).filter(turn__in=series)}
    found: defaultdict[int, list[Fact]] = defaultdict(list)
    facts = [*_leaders(game, series), *_fortunes(game, series, played), *_capitals(game, reports, played)]
    for fact in sorted(facts, key=lambda fact: -fact.weight):
        if fact.turn in reports and len(found[fact.turn]) < (MOST_FACTS if fact.weight > SLIGHT else 1):
            found[fact.turn].append(fact)
    weightiest = sorted(found, key=lambda turn: -sum(fact.weight for fact in found[turn]))
    chosen = list(dict.fromkeys([max(reports), *weightiest]))[:MOST_POINTS]
    return [
        TurningPoint(
            turn_name(turn, game),
            reports[turn],
            copies.teaser(reports[turn]).headline,
            [fact.text for fact in found[turn]],
        )
        for turn in sorted(chosen)
    ]


def _leaders(game: Game, series: history.Series) -> Iterator[Fact]:
    """A ruleset's standings begin with the leader. One who only draws level has not taken the lead."""
    leader = None
    for turn, rows in series.items():
        scores = [(row.points, row.land) for row in rows[:2]]
        if rows and "points" not in rows[0].hidden and len(set(scores)) == len(scores):
            if rows[0].faction != leader and turn != min(series):
                name = game.words.faction(rows[0].faction)
                yield Fact(turn, 6, _("New leader: %(faction)s.") % {"faction": name})
            leader = rows[0].faction


def _fortunes(game: Game, series: history.Series, played: set[str]) -> Iterator[Fact]:
    """Who was left with no land, and the game's largest gain and loss of it."""
    name, changes = game.words.faction, []
    lands = [(turn, {row.faction: row.land for row in rows}) for turn, rows in series.items()]
    for (_before, had), (turn, has) in pairwise(lands):
        for faction, land in had.items():
            if land and not has.get(faction):
                text = _("Driven from the map: %(faction)s.") % {"faction": name(faction)}
                yield Fact(turn, 8 if faction in played else 2, text)
            elif land:
                changes.append((has[faction] - land, turn, faction))
    for sign, sentence in (
        (1, _("The game's largest gain of land: %(faction)s, +%(land)s.")),
        (-1, _("The game's worst loss of land: %(faction)s, −%(land)s.")),
    ):
        land, turn, faction = max(((sign * by, when, who) for by, when, who in changes), default=(0, 0, ""))
        if land > 1:
            yield Fact(turn, 4, sentence % {"faction": name(faction), "land": spell_number(land)})


def _capitals(game: Game, reports: dict[int, Report], played: set[str]) -> Iterator[Fact]:
    """The capitals are those of the first position, which a scenario may have moved."""
    first = history.first_phase(game)
    scene = game.ruleset.scene(store.load_view(first, GUEST), game.words)
    marked = [mark.place for mark in scene.marks if mark.shape in ("capital", "walls")]
    capitals = marked or [id_ for id_, place in game.board.places.items() if place.capital]
    homes = {place: owner for place in capitals if (owner := scene.owners.get(place))}
    turns = {first.pk: -1} | {report.after_id: turn for turn, report in reports.items()}
    phases = game.phases.filter(pk__in=turns)
    owners = packs.owners(game, phases, homes)
    rows = [
        (pk, *held) for pk, serial in phases.values_list("pk", "serial") for held in owners[serial].items()
    ]
    held: dict[str, str | None] = {}
    for phase, place, owner in rows:
        before, held[place] = held.get(place, owner), owner
        if owner and owner != before and homes[place] in (owner, before):
            if owner == homes[place]:
                sentence = _("A capital is won back: %(place)s (%(faction)s).")
            else:
                sentence = _("A capital falls: %(place)s. Its new master: %(faction)s.")
            names = {"place": game.words.place(place), "faction": game.words.faction(owner)}
            yield Fact(turns[phase], 5 if homes[place] in played else 1, sentence % names)


def parts(last: Report, series: history.Series, markup: str, limit: int) -> list[str]:
    """As `posts.parts` gives those of a report."""
    game, tags = last.game, MARKUPS[markup]
    writer = Writer(tags, limit, extras=False)
    lines = writer.text(f"{game.title} · {_('Chronicle')}", tags.title)
    lines += writer.text(copies.of_report(last, GUEST).ending)
    lines.append(Line(tags.picture.format(url=film.url(last), text=_("The map, turn by turn"))))
    lines += writer.block(Heading(_("Turning points")))
    for point in turning_points(game, series):
        lines += writer.text(f"{point.name}: {point.headline}", tags.bold, leads=bool(point.facts))
        lines += writer.bullets(point.facts)
    lines += writer.blocks((Heading(_("Final standings")), Bullets(tuple(_places(game, series)))))
    address = settings.SITE_URL + reverse("reports:chronicle", args=[game.code])
    lines.append(Line(tags.link.format(url=address, text=_("Read the chronicle"))))
    return split(lines, limit)


def _places(game: Game, series: history.Series) -> Iterator[Paragraph]:
    rows, titles = series[max(series)], charts.titles(game)
    measures = [measure for measure in charts.measures_in(rows) if measure in titles][:2]
    for row in rows[:PLACES_LISTED]:
        figures = ", ".join(f"{titles[m].lower()}: {spell_number(getattr(row, m))}" for m in measures)
        yield Paragraph(" — ".join(filter(None, (game.words.faction(row.faction), figures))))
