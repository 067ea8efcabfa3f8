"""A game's first position: the ruleset's own, or one that the GM brought as a case file."""

from collections.abc import Iterable
from typing import Any

import msgspec
from django.utils import timezone
from django.utils.translation import gettext as _

from gamemaster.atlas.custom import read_map
from gamemaster.games import store
from gamemaster.games.models import Game
from gamemaster.games.scenarios import copy_in
from gamemaster.games.schedule import USUAL
from rules import registry
from rules.core import house_rules, scenario
from rules.core.case_file import read_case, starting_position
from rules.core.dice import Dice
from rules.core.events import GUEST
from rules.core.files import with_lines
from rules.core.phase import Options
from rules.core.records import FileError
from rules.core.scene import Scene


def blank_game(ruleset_id: str, **fields: Any) -> Game:
    """Unsaved, with its ruleset's newest edition and usual schedule, in the active time zone."""
    ruleset = registry.get(ruleset_id)
    edition = ruleset.newest
    fields.setdefault("post_length", Game.PostLength.SHORT)
    game = Game(ruleset_id=ruleset_id, edition=edition.number, map_version=edition.map_version, **fields)
    game.house_rules = msgspec.to_builtins(edition.house_rules) | game.house_rules
    game.schedule = USUAL[ruleset.schedule].but(time_zone=timezone.get_current_timezone_name())
    return game


def use_map(game: Game, data: bytes) -> None:
    """Gives an unsaved game a custom map. May raise `FileError`."""
    game.board = read_map(data)
    game.custom_map = msgspec.to_builtins(game.board.file)


def options(game: Game, played: Iterable[str]) -> Options:
    return Options(
        game.board, house_rules.parse(game.ruleset.house_rules_type, game.house_rules), tuple(played)
    )


def use_case(game: Game, data: bytes) -> None:
    """Has an unsaved game start from a case, with its edition, map and house rules. May raise `FileError`."""
    ruleset, case = read_case(data, registry.get, game.board if game.custom_map else None)
    if ruleset.id != game.ruleset_id:
        raise FileError(
            _("this is a case of %(given)s, not of %(own)s") % {"given": ruleset.id, "own": game.ruleset_id}
        )
    with with_lines(data):
        starting_position(ruleset, case)
    game.opening_case = data.decode("utf-8-sig")
    game.edition, game.house_rules = case.edition, msgspec.to_builtins(case.house_rules)
    if case.board in ruleset.boards():
        game.use_map_version(case.board.file.version)
    else:
        game.board, game.custom_map = case.board, msgspec.to_builtins(case.board.file)


def case_position(game: Game) -> Any:
    """None for a game without a case."""
    if not game.opening_case:
        return None
    return starting_position(*read_case(game.opening_case.encode(), registry.get, game.board))


def case_notes(game: Game) -> list[str]:
    """What its case leaves out, and what the rules fill in."""
    if not game.opening_case:
        return []
    ruleset, case = read_case(game.opening_case.encode(), registry.get, game.board)
    return list(scenario.case_notes(ruleset, case, starting_position(ruleset, case), game.words))


def start_for_all(game: Game) -> Any:
    """The first position as anybody may know it, or None if it is yet to be dealt."""
    ruleset = game.ruleset
    if first := game.phases.order_by("serial").first():
        return ruleset.assume(store.load_view(first, GUEST))
    if not (copy := copy_in(game)) or not scenario.is_painted(game.board.file):
        return case_position(game)
    everyone = options(game, scenario.seats(ruleset, game.board))
    return scenario.opening(ruleset, everyone, Dice(""), copy.position)


def first_position(game: Game, played: Iterable[str]) -> Any:
    ruleset, chosen = game.ruleset, options(game, played)
    if copy := copy_in(game):
        return scenario.opening(ruleset, chosen, Dice(game.seed), copy.position)
    if (position := case_position(game)) is None:
        return ruleset.setup(chosen, Dice(game.seed))
    for faction in chosen.played:
        if not position.factions[faction].played:
            position = ruleset.seat(position, faction, True)
    return position.under(chosen.house_rules)


def lobby_notes(game: Game) -> list[str]:
    """What the ruleset has to say about the seats taken so far."""
    advice = () if game.opening_case else game.ruleset.lobby_advice(options(game, _seated(game)))
    return [game.words.explain(cause) for cause in advice]


def lobby_scene(game: Game) -> Scene:
    """Who starts where. It rolls no dice, so it cannot show a deal in advance."""
    if position := case_position(game):
        return Scene({id_: province.owner for id_, province in position.provinces.items()})
    return Scene({id_: game.board.places[id_].owner for id_ in game.board.provinces})


def _seated(game: Game) -> list[str]:
    return [seat.faction for seat in game.holders()]
