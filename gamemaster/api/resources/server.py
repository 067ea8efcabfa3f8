"""What belongs to no one game."""

from typing import Any

from gamemaster.accounts.models import User
from gamemaster.api.access import ANYONE, MEMBERS
from gamemaster.api.endpoints import endpoint
from gamemaster.api.paging import Page, Pager
from gamemaster.games.opening import blank_game
from rules import registry
from rules.core import house_rules
from rules.core.records import Number, Record
from rules.core.words import Words


class Me(Record, frozen=True):
    username: str


class HouseRule(Record, frozen=True):
    name: str
    label: str
    clause: str
    default: Any
    low: Number | None
    high: Number | None
    choices: list[str]
    before_start: bool


class Ruleset(Record, frozen=True):
    """The shapes of its `view` and `events` change only with its `version`.
    New games get `edition`, and the house rules' `default` is that edition's.
    """

    id: str
    version: int
    name: str
    blurb: str
    fewest_players: int
    most_players: int
    house_rules: list[HouseRule]
    examples: list[str]
    edition: int


@endpoint("GET", MEMBERS)
def read_me(user: User) -> Me:
    """Whose token this is."""
    return Me(user.username)


@endpoint("GET", ANYONE)
def list_rulesets(user: User | None, pager: Pager) -> Page[Ruleset]:
    """The games that can be played here, with their house rules and an example of every order."""
    return pager(registry.IDS, _ruleset)


def _ruleset(id_: str) -> Ruleset:
    game = blank_game(id_)
    ruleset = game.ruleset
    words = ruleset.words(game.words.language)  # the examples name the first map's places
    usual = ruleset.newest.rules(ruleset.house_rules_type)
    return Ruleset(
        id_,
        ruleset.version,
        words(ruleset.name),
        words(ruleset.blurb),
        *ruleset.players,
        [_house_rule(rule, usual, words) for rule in house_rules.listed(type(usual))],
        [ruleset.write(order, words) for order in ruleset.examples],
        ruleset.newest.number,
    )


def _house_rule(rule: house_rules.HouseRule, usual: house_rules.HouseRules, words: Words) -> HouseRule:
    setting = rule.setting
    return HouseRule(
        rule.name,
        house_rules.label(rule, words),
        setting.clause,
        getattr(usual, rule.name),
        setting.low,
        setting.high,
        list(setting.choices or ()),
        setting.before_start,
    )
