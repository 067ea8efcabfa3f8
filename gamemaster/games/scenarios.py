"""A game's own copy of its scenario, and how a game with its own map or position is described to players."""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from django.utils.translation import gettext as _

from gamemaster.games.models import Game
from gamemaster.language import active_language
from rules.core import document
from rules.core.cells import spell_cell
from rules.core.edits import rows_of
from rules.core.records import Record
from rules.core.ruleset import AnyRuleset
from rules.core.scenario import tables_of
from rules.core.tables import FACTION, HOLDINGS, Edit, amount
from rules.core.words import Words

_NUMBERS = ("integer", "decimal")
_NO_NULL = r"^[^\x00]*$"
Line = Annotated[str, msgspec.Meta(max_length=200, pattern=_NO_NULL)]
Text = Annotated[str, msgspec.Meta(max_length=2000, pattern=_NO_NULL)]


class Texts(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    title: Annotated[str, msgspec.Meta(min_length=1, max_length=100, pattern=_NO_NULL)]
    description: Text = ""
    first_steps: Text = ""  # one a line


class About(Texts, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    author: Line = ""
    credit: Text = ""
    translations: Mapping[str, Texts] = {}  # by language

    @property
    def texts(self) -> Texts:
        """In the active language."""
        return self.translations.get(active_language(), self)


class Copy(Record, frozen=True):
    """What `Game.scenario` holds. The map and the house rules are in their own fields."""

    about: About
    position: tuple[Edit, ...] = ()


def copy_in(game: Game) -> Copy | None:
    return msgspec.convert(game.scenario, Copy) if game.scenario else None


def has_own_start(game: Game) -> bool:
    return bool(game.ruleset.tables and (game.custom_map or game.opening_case))


def blurb(game: Game) -> str:
    ruleset, copy = game.ruleset, copy_in(game)
    if copy and copy.about.texts.description:
        return copy.about.texts.description
    return game.words(tables_of(ruleset).blurb if has_own_start(game) else ruleset.blurb)


def first_steps(game: Game) -> list[str]:
    """The scenario's own, then the game's. The first of those is about the set-up, which may be long past."""
    copy, first = copy_in(game), game.phases.order_by("serial").values_list("turn", flat=True).first()
    own = [line.strip() for line in copy.about.texts.first_steps.splitlines() if line.strip()] if copy else []
    return own + [
        game.words(step) for step in game.ruleset.first_steps[bool(first and has_own_start(game)) :]
    ]


def factions_table(ruleset: AnyRuleset, position: Any, words: Words) -> document.Table:
    """Who starts with what. It leaves out secrets, and any column that is blank throughout."""
    tables = tables_of(ruleset, position.house_rules)
    rows = rows_of(tables, position)
    factions = sorted(rows["factions"].values(), key=lambda row: words.faction(row["faction"]))
    columns = [c for c in tables.tables[1].values if not c.secret and any(row[c.id] for row in factions)]
    forces = next(table for table in tables.tables if table.id == tables.forces)
    counted = [c for c in forces.values if c.adds_up and any(row[c.id] for row in rows[forces.id].values())]

    def cells(row: Mapping[str, str]) -> tuple[document.Cell, ...]:
        id_ = row["faction"]
        own = [each for each in rows[forces.id].values() if each[forces.belongs_to or "owner"] == id_]
        return (
            words.faction(id_),
            sum(each["owner"] == id_ for each in rows["provinces"].values()),
            *(amount(row[c.id]) if c.type in _NUMBERS else spell_cell(c, row[c.id], words) for c in columns),
            *(sum(amount(each[c.id]) for each in own) for c in counted),
        )

    headings = tuple(words(column.label) for column in (FACTION, HOLDINGS, *columns, *counted))
    return document.Table("start", headings, tuple(map(cells, factions)), _("The factions at the start"))
