"""The ruleset's rulebook, with this game's house rules filled in."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from msgspec.structs import asdict

from gamemaster.games import scenarios
from gamemaster.games.access import for_anyone, page
from gamemaster.games.display import spell_number
from gamemaster.games.models import Game
from gamemaster.games.opening import start_for_all
from gamemaster.games.roles import Role
from rules.core import house_rules
from rules.core.document import Clause, Document, Table
from rules.core.editions import later_rulings
from rules.core.house_rules import HouseRule, HouseRules, spell
from rules.core.words import Words


class Spelt(Decimal):
    """A number that a clause shows in the reader's format, whether it says `{luck}` or `{luck:n}`."""

    def __format__(self, *_spec: Any) -> str:
        return spell_number(self)


class Worded(NamedTuple):
    id: str
    rule: str
    ruling: str
    departure: str
    table: Document
    changed: list["Listed"]  # its house rules that are not the usual
    later: list[tuple[int | None, str]]  # the later rulings that hold, each with the edition that made it


class Listed(NamedTuple):
    clause: str
    label: str
    help: str
    value: str
    usual: str  # this and the next are blank if they are the same as the value
    coming: str  # from the next turn
    since: int | None = None  # the turn in which it last changed


@for_anyone
def rulebook(request: HttpRequest, role: Role) -> HttpResponse:
    game, ruleset, words = role.game, role.game.ruleset, role.game.words
    chapters, listed = _in_force(role)
    copy = scenarios.copy_in(game)
    start = start_for_all(game) if scenarios.has_own_start(game) else None
    bundled = ruleset.words(words.language)  # the examples name its places, whatever this game's map is
    examples = "\n".join(ruleset.write(order, bundled) for order in ruleset.examples)
    return page(
        request,
        role,
        "reports/rulebook.html",
        chapters=chapters,
        house_rules=listed,
        differing=[rule for rule in listed if rule.usual or rule.coming],
        amendments=list(game.amendments.all()),
        examples=examples,
        edition=ruleset.edition((role.phase or game).edition),
        about=copy and copy.about,
        factions=start and (scenarios.factions_table(ruleset, start, words),),
    )


def clauses(role: Role, ids: Sequence[str]) -> list[Worded]:
    """As the Rules page has them, for showing on another."""
    found = {clause.id: clause for _title, chapter in _in_force(role, ids)[0] for clause in chapter}
    return [found[id_] for id_ in ids]


def _in_force(role: Role, only: Sequence[str] = ()) -> tuple[list[tuple[str, list[Worded]]], list[Listed]]:
    """The chapters, and the house rules that are worth listing."""
    game, ruleset, words = role.game, role.game.ruleset, role.game.words
    kind = ruleset.house_rules_type
    coming = house_rules.parse(kind, game.house_rules)
    in_force = house_rules.parse(kind, role.phase.house_rules) if role.phase else coming
    rules = house_rules.listed(kind)
    values = {rule.name: _value(words, rule, in_force) for rule in rules}
    edition = ruleset.edition((role.phase or game).edition)
    listed = [_listed(words, rule, in_force, edition.rules(kind), coming) for rule in rules]
    since = _last_changes(game)
    listed = [each._replace(since=since.get(rule.name)) for each, rule in zip(listed, rules, strict=True)]
    listed = [
        each for each, rule in zip(listed, rules, strict=True) if _is_news(rule, each, in_force, coming)
    ]
    tables = _own_tables(words, in_force)
    later = later_rulings(in_force, ruleset.editions)
    own = scenarios.has_own_start(game)
    chapters = [
        (
            words(chapter.title),
            [
                _worded(words, c.but(**c.elsewhere) if own else c, values, listed, tables, later)
                for c in chapter.clauses
                if c.id in only or not only
            ],
        )
        for chapter in ruleset.rulebook
    ]
    return chapters, listed


def _is_news(rule: HouseRule, listed: Listed, *chosen: HouseRules) -> bool:
    """A figure stands in its clause, and is listed where it differs. A new column is told by its name."""
    if not rule.setting.table:
        return True
    unnamed = [house_rules.unnamed(each) for each in (type(chosen[0])(), *chosen)]
    if rule.setting.column in unnamed[0]:
        steady = all(rule.setting.column not in each for each in unnamed[1:])
        return bool(listed.coming) if steady else rule.is_name and bool(listed.coming)
    return bool(listed.usual or listed.coming)


def _own_tables(words: Words, chosen: HouseRules) -> dict[str, Table]:
    """By clause, the figures of whatever the GM has named."""
    named = set(house_rules.unnamed(type(chosen)())) - set(house_rules.unnamed(chosen))
    rules = [rule for rule in house_rules.listed(type(chosen)) if rule.setting.column in named]
    if not rules:
        return {}
    rows: dict[str, list[str]] = {}
    for rule in rules:
        rows.setdefault(words(rule.setting.label), []).append(spell(rule, chosen, words))
    columns = (
        words(rules[0].setting.table),
        *(house_rules.heading(column, words) for column in sorted(named)),
    )
    clause = rules[0].setting.clause
    return {clause: Table(clause, columns, tuple((label, *cells) for label, cells in rows.items()))}


def _last_changes(game: Game) -> dict[str, int]:
    """The turn from which each house rule has had its value, if it had another before."""
    kind, found = game.ruleset.house_rules_type, dict[str, int]()
    turns = game.phases.filter(superseded=False).order_by("serial").values_list("turn", "house_rules")
    for (_, before), (turn, after) in pairwise(turns):
        if before != after:
            old, new = (asdict(house_rules.parse(kind, values)) for values in (before, after))
            found |= {name: turn for name in new if old[name] != new[name]}
    return found


def _value(words: Words, rule: HouseRule, chosen: HouseRules) -> str | Spelt:
    value = getattr(chosen, rule.name)
    return spell(rule, chosen, words) if isinstance(value, bool | str) else Spelt(value)


def _listed(words: Words, rule: HouseRule, *chosen: HouseRules) -> Listed:
    """`chosen` are the rules in force, the edition's own, and those of the next turn."""
    now, *others = (spell(rule, each, words) for each in chosen)
    usual, later = ("" if other == now else other for other in others)
    return Listed(
        rule.setting.clause, house_rules.label(rule, words), words(rule.setting.help), now, usual, later
    )


def _cell(words: Words, cell: str, values: dict[str, Any]) -> str:
    return words.number(cell) if cell.replace(".", "", 1).isdecimal() else words(cell, **values)


def _worded(
    words: Words,
    clause: Clause,
    values: dict[str, Any],
    listed: list[Listed],
    tables: dict[str, Table],
    later: dict[str, int | None],
) -> Worded:
    rows = [tuple(_cell(words, cell, values) for cell in row) for row in clause.table]
    table = Table(clause.id, rows[0], tuple(rows[1:])) if rows else tables.get(clause.id)
    return Worded(
        clause.id,
        words(clause.rule, **values),
        words(clause.ruling, **values),
        words(clause.departure, **values),
        (table,) if table else (),
        [rule for rule in listed if rule.clause == clause.id and (rule.usual or rule.coming)],
        [(later[name], words(text, **values)) for name, text in clause.later.items() if name in later],
    )
