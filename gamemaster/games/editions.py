"""Moving a game on to the newest edition of its rules, which only its GM can ask for."""

from typing import Any

import msgspec
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import log, news
from gamemaster.games.locks import locked
from gamemaster.games.models import Game
from rules.core import house_rules
from rules.core.editions import moved_on, same_places
from rules.core.house_rules import HouseRules, spell
from rules.core.position import Position
from rules.core.words import Words


def is_behind(game: Game) -> bool:
    return game.outcome is None and game.edition < game.ruleset.newest.number


def changes(game: Game) -> list[str]:
    """What moving on would change in this game, and what it would leave, in sentences."""
    if not is_behind(game):
        return []
    summaries = [game.words(each.summary) for each in game.ruleset.editions[game.edition :] if each.summary]
    return [*summaries, *_rule_changes(game), *_map_changes(game)]


def _rule_changes(game: Game) -> list[str]:
    ruleset, words = game.ruleset, game.words
    kind = ruleset.house_rules_type
    now, after = house_rules.parse(kind, game.house_rules), _new_rules(game)
    old, new = ruleset.edition(game.edition).rules(kind), ruleset.newest.rules(kind)
    found = []
    for rule in house_rules.listed(kind):
        values = {"rule": house_rules.label(rule, words), "clause": rule.setting.clause}
        values |= {"old": _spell(rule, now, words), "new": _spell(rule, new, words)}
        if getattr(now, rule.name) != getattr(after, rule.name):
            found.append(_("“%(rule)s” (%(clause)s) changes from %(old)s to %(new)s.") % values)
        elif getattr(new, rule.name) not in (getattr(old, rule.name), getattr(now, rule.name)):
            found.append(
                _("“%(rule)s” (%(clause)s) stays at %(old)s in this game; new games have %(new)s.") % values
            )
    return found


def _spell(rule: house_rules.HouseRule, rules: HouseRules, words: Words) -> str:
    """A choice is a phrase, which would run into the sentence."""
    text = spell(rule, rules, words)
    return _("“%(text)s”") % {"text": text} if rule.setting.choices else text


def _map_changes(game: Game) -> list[str]:
    version = game.ruleset.newest.map_version
    if game.custom_map or version == game.map_version:
        return []
    if not _takes_map(game):
        return [_("The game keeps its map, since the new one has other places or factions.")]
    old, new = game.board, game.ruleset.board_of(version)
    moved = [id_ for id_ in old.places if set(old.neighbours[id_]) != set(new.neighbours.get(id_, ()))]
    found = [_("The map changes to version %(version)s.") % {"version": version}]
    if moved and same_places(old, new):
        names = game.words.join(map(game.words.place, moved))
        found.append(_("These places get other neighbours: %(names)s.") % {"names": names})
    return found


def _takes_map(game: Game) -> bool:
    new = game.ruleset.board_of(game.ruleset.newest.map_version)
    if _has_position(game):
        return same_places(game.board, new)
    return all(seat.faction in new.factions for seat in game.holders())


def _has_position(game: Game) -> bool:
    return game.in_play or bool(game.opening_case)


def _new_rules(game: Game) -> HouseRules:
    ruleset = game.ruleset
    now = house_rules.parse(ruleset.house_rules_type, game.house_rules)
    return moved_on(now, ruleset.edition(game.edition), ruleset.newest, started=_has_position(game))


def move_on(game: Game, gm: User, number: int) -> None:
    """From the next turn. `number` is the edition whose changes the GM was shown."""
    with locked(game) as game:
        newest = game.ruleset.newest
        if game.edition == number:
            return
        if not is_behind(game) or number != newest.number:
            raise NotDone(_("This game cannot move on to edition %(number)s.") % {"number": number})
        if not game.custom_map and _takes_map(game):
            field = "next_map_version" if _has_position(game) else "map_version"
            setattr(game, field, newest.map_version)
        game.house_rules, game.edition = msgspec.to_builtins(_new_rules(game)), number
        game.save()
        news.logged_for_all(log.record(game, gm, "edition", number=number))


def for_next_turn(game: Game, position: Position) -> Any:
    """A new turn's position, with the house rules and the map that the GM has asked for meanwhile."""
    ruleset = game.ruleset
    position = position.under(house_rules.parse(ruleset.house_rules_type, game.house_rules))
    if game.next_map_version in (None, position.board.file.version):
        return position
    moved = position.but(board=ruleset.board_of(game.next_map_version))
    if ruleset.validate(moved):  # such as a fleet in a port that has lost its coast
        log.record(game, None, "map_waits")
        return position
    return moved
