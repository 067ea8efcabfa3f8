"""The form for a game's house rules. Figures stand in tables, which are folded away."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple

import msgspec
from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.http import QueryDict
from django.utils.translation import gettext

from gamemaster.games.models import Game
from rules.core import house_rules, numerals
from rules.core.house_rules import HouseRule
from rules.core.misread import Misread
from rules.core.words import Words


class Cell(NamedTuple):
    field: forms.BoundField
    usual: str  # blank unless the value is another
    spare: bool  # its column has no name yet


class Table(NamedTuple):
    title: str
    help: str
    clauses: str
    columns: list[str]
    rows: list[tuple[str, list[Cell | None]]]
    loose: list[Cell]  # those with no column
    faults: list[forms.BoundField]
    changed: int  # figures that are not the usual, or columns that the GM has named
    example: str  # a name that fills the spare column at a click


class HouseRulesForm(forms.Form):
    """A field that is left out of what is posted keeps its value."""

    prefix = "rule"
    template_name = "parts/house_rules.html"

    def __init__(self, posted: QueryDict | None, game: Game) -> None:
        self.game, self.words, kind = game, game.words, game.ruleset.house_rules_type
        self.rules = house_rules.listed(kind)
        self.chosen, self.usual = (
            house_rules.parse(kind, game.house_rules),
            game.ruleset.edition(game.edition).rules(kind),
        )
        super().__init__(
            None if posted is None else posted.copy(), initial=msgspec.structs.asdict(self.chosen)
        )
        for rule in self.rules:
            field = self.fields[rule.name] = _field(rule, getattr(self.usual, rule.name), self.words)
            field.disabled = rule.setting.before_start and game.status != Game.Status.LOBBY
            if isinstance(self.data, QueryDict) and self.is_bound:
                self.data.setdefault(self.add_prefix(rule.name), str(self.initial[rule.name]))

    def clean(self) -> None:
        if not self.errors and self.has_changed():
            chosen = house_rules.parse(type(self.chosen), self.plain())
            for name, fault in self.game.ruleset.house_rule_faults(chosen, self.game.board).items():
                self.add_error(name, self.words.explain(fault))

    def plain(self, changed_only: bool = False) -> dict[str, Any]:
        names = self.changed_data if changed_only else self.fields
        return {name: msgspec.to_builtins(self.cleaned_data[name]) for name in names}

    def loose(self) -> list[forms.BoundField]:
        return [self[rule.name] for rule in self.rules if not rule.setting.table]

    def tables(self) -> Iterator[Table]:
        """Of the columns that wait for a name, only the first is shown."""
        spare = house_rules.unnamed(self.chosen)
        shown = [rule for rule in self.rules if rule.setting.table and rule.setting.column not in spare[1:]]
        for title in dict.fromkeys(rule.setting.table for rule in shown):
            yield self._table([rule for rule in shown if rule.setting.table == title], spare)

    def _table(self, rules: list[HouseRule], spare: list[str]) -> Table:
        words, first, names = self.words, rules[0].setting, [rule for rule in rules if rule.is_name]
        cells = {
            (rule.setting.label, rule.setting.column): Cell(
                self[rule.name], "" if names else self._usual(rule), rule.setting.column in spare
            )
            for rule in rules
        }
        columns = list(dict.fromkeys(column for _, column in cells if column))
        labels = dict.fromkeys(label for label, column in cells if column)
        example = next((rule.setting.example for rule in names if rule.setting.column in spare), "")
        return Table(
            words(first.table),
            words(first.help),
            ", ".join(dict.fromkeys(rule.setting.clause for rule in rules)),
            [house_rules.heading(column, words) for column in columns],
            [(words(label), [cells.get((label, column)) for column in columns]) for label in labels],
            [cell for (_, column), cell in cells.items() if not column],
            [cell.field for cell in cells.values() if cell.field.errors],
            len(set(columns) - set(spare)) if names else sum(bool(cell.usual) for cell in cells.values()),
            words(example) if set(columns) <= set(spare) else "",
        )

    def _usual(self, rule: HouseRule) -> str:
        same = getattr(self.chosen, rule.name) == getattr(self.usual, rule.name)
        return "" if same else house_rules.spell(rule, self.usual, self.words)


class _Figure(forms.Field):
    """A number as people type it, such as 1,5 or 13 000. Left empty, it is the usual one."""

    def __init__(self, rule: HouseRule, usual: Any, words: Words, **shared: Any) -> None:
        self.whole, self.usual, self.words = rule.type is int, usual, words
        widget = forms.TextInput(
            {"inputmode": "decimal", "placeholder": words.number(usual), "autocomplete": "off"}
        )
        low, high = rule.setting.low, rule.setting.high
        limits = [] if low is None or high is None else [MinValueValidator(low), MaxValueValidator(high)]
        super().__init__(validators=limits, required=False, widget=widget, **shared)

    def prepare_value(self, value: Any) -> Any:
        return self.words.number(value) if isinstance(value, int | Decimal) else value

    def to_python(self, value: Any) -> Any:
        if not (text := " ".join(str("" if value is None else value).split())):
            return self.usual
        try:
            if not self.whole:
                return numerals.number(self._ungrouped(text))
            return numerals.whole(text) if text.startswith("0") else numerals.rounds(text)
        except Misread as misread:
            raise forms.ValidationError(self.words.explain(misread.cause)) from misread

    def _ungrouped(self, text: str) -> str:
        """1,500 is ambiguous in an order, but not where it is how this page writes 1500."""
        digits = "".join(filter(str.isdecimal, text))
        return digits if 3 < len(digits) < 10 and text == self.words.number(digits) else text


class _Name(forms.CharField):
    def to_python(self, value: Any) -> str:
        name = " ".join((super().to_python(value) or "").split())
        if not house_rules.NAME.fullmatch(name):
            raise forms.ValidationError(gettext("A name may have only letters, spaces and hyphens."))
        return name


class _Tick(forms.CheckboxInput):
    """A browser does not send an empty box, so a hidden "false" goes before it."""

    template_name = "parts/tick.html"


def _field(rule: HouseRule, usual: Any, words: Words) -> forms.Field:
    setting, field = rule.setting, forms.Field()
    shared: dict[str, Any] = {"label": house_rules.label(rule, words)}
    if not setting.table:
        shared["help_text"] = f"{words(setting.help)} ({setting.clause})"
    if setting.choices:
        field = forms.ChoiceField(choices=[(k, words(v)) for k, v in setting.choices.items()], **shared)
    elif rule.type is bool:
        field = forms.BooleanField(required=False, widget=_Tick, **shared)
    elif rule.is_name:
        field = _Name(required=False, max_length=int(setting.high or 0), **shared)
        field.widget.attrs["data-example"] = setting.example
    else:
        field = _Figure(rule, usual, words, **shared)
    if setting.column:
        field.widget.attrs["aria-label"] = field.label
    return field
