"""The post that looks for players: the map, the free factions, the schedule and how to join."""

from hashlib import sha256

from django.conf import settings
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from gamemaster.games import seats, store
from gamemaster.games.models import Game
from gamemaster.games.opening import lobby_scene
from gamemaster.games.roles import has_seen_names
from gamemaster.games.times import spell_schedule
from gamemaster.reports import pictures
from gamemaster.reports.markups import MARKUPS
from gamemaster.reports.posts import limits
from gamemaster.reports.splitting import Line, Writer, split
from rules.core.document import Block, Bullets, Heading, Paragraph
from rules.core.events import GUEST
from rules.core.scene import Scene


def parts(game: Game, forum: str) -> list[str]:
    """In the game's language. It is public, so it never holds the invitation link."""
    tags, (limit, extras) = MARKUPS[forum], limits(game, forum)
    writer = Writer(tags, limit, extras)
    with translation.override(game.language), timezone.override(game.schedule.time_zone):
        lines = writer.text(_("Players wanted: %(game)s") % {"game": game.title}, tags.title)
        lines += writer.blocks(tuple(map(Paragraph, _about(game))))
        if game.board.places:
            picture = _address(game, "reports:owners_picture", game.language)
            lines.append(Line(tags.picture.format(url=picture, text=_("The map"))))
        lines += writer.blocks((*_factions(game), *_joining(game)))
        for name, text in (("play:players", _("The game's page")), ("reports:rulebook", _("Rules"))):
            lines.append(Line(tags.link.format(url=_address(game, name), text=text)))
    return split(lines, limit)


def _address(game: Game, name: str, *more: str) -> str:
    return settings.SITE_URL + reverse(name, args=[game.code, *more])


def _about(game: Game) -> list[str]:
    ruleset = f"{game.words(game.ruleset.name)}. {game.words(game.ruleset.blurb)}"
    promises = (
        (game.anonymous, _("Anonymous players")),
        (game.no_letters, _("No letters (gunboat)")),
    )
    return [
        ruleset,
        *(f"{label}." for made, label in promises if made),
        *filter(str.strip, game.description.splitlines()),
    ]


def _factions(game: Game) -> list[Block]:
    words, free = game.words, seats.free_factions(game)
    first = [id_ for id_ in free if id_ in game.ruleset.recommended_in(game.edition)] or free
    others = sorted(words.faction(id_) for id_ in free if id_ not in first)
    blocks: list[Block] = [
        Heading(_("Free factions")),
        Paragraph(", ".join(map(words.faction, first)) or _("Every seat is taken.")),
    ]
    if others:
        blocks.append(Paragraph(f"{_('The other factions')}: {', '.join(others)}"))
    if taken := tuple(Paragraph(f"{words.faction(seat.faction)}: {seat.name}") for seat in game.holders()):
        blocks += [Heading(_("Players")), Bullets(taken)]
    return blocks


def _joining(game: Game) -> list[Block]:
    by_name = _(
        "Reply here, or write to %(gm)s, with the faction that you want. You get a private link to your "
        "seat, and need no account."
    )
    ways = [by_name % {"gm": game.gm}]
    if game.hides_names:  # a reply in public would tell the seat, and links need a GM who sees the names
        in_private = _("Write to %(gm)s in private with the faction that you want, and do not name it here.")
        ways = [in_private % {"gm": game.gm}] if has_seen_names(game, game.gm) else []
        if game.joining == Game.Joining.INVITATION and not ways:
            ways = [_("Ask %(gm)s for the invitation link.") % {"gm": game.gm}]
    if game.late_joining or not game.in_play:
        if game.joining == Game.Joining.OPEN:
            ways.append(_("With an account, you can take a seat yourself on the game's page."))
        elif game.joining == Game.Joining.APPLICATION:
            ways.append(_("With an account, you can apply for a seat on the game's page."))
    schedule = Paragraph(spell_schedule(game.schedule))
    return [Heading(_("Schedule")), schedule, Heading(_("How to join")), *map(Paragraph, ways)]


def owners(game: Game) -> Scene:
    """Who holds what, as a guest may see it."""
    phase = game.phases.last()
    scene = game.ruleset.scene(store.load_view(phase, GUEST), game.words) if phase else lobby_scene(game)
    return scene.but(counters=())


def picture(game: Game) -> bytes | None:
    """Drawn again only when land has changed hands, or the map has changed."""
    scene = Scene(owners(game).owners)
    digest = sha256(repr((game.map_version, sorted(scene.owners.items()))).encode()).hexdigest()[:16]
    return pictures.kept(game, f"owners-{digest}", lambda: (scene, ()))
