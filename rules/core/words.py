"""Wording in one language: gettext for sentences, the map for names, Babel for numbers."""

import gettext
import re
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from pathlib import Path
from string import Formatter
from typing import Any

from babel import Locale
from babel.lists import format_list
from babel.numbers import get_decimal_symbol, get_group_symbol

from rules.core import grammar
from rules.core.board import Banner, Board, Place
from rules.core.document import Mention
from rules.core.records import Cause, Number

LANGUAGES = ("en", "bg", "ru")
_BEFORE_A_NAME = re.compile(r"\b([вВсС]) (\{\w+:(?:(?:place|faction|region)s?|object|gen|dat|acc|ins)\})")
_OPENS_WITH_A_NAME = re.compile(r"\{\w+:nom\}")
_DOUBLED_BEFORE = {"в": ("В", "Ф"), "с": ("С", "З")}  # Bulgarian writes «във Варшава» and «със София»


def N_(message: str) -> str:
    """Marks a message for extraction, to be translated where it is used."""
    return message


CORE_CAUSES = {
    "sheet_too_large": N_("A sheet may be at most {limit} KB."),
    "sheet_too_long": N_("A sheet may have at most {limit:n} lines."),
    "number_too_long": N_("A number may have at most {limit} digits."),
    "no_order_when_saved": N_("This line gave no order when the sheet was saved."),
    "ambiguous_number": N_("{name} may mean {large} or {small}. Write one of those."),
    "bad_number": N_("{name} is not a number that can be read."),
    "number_not_whole": N_("{name} must be a whole number."),
    "number_not_positive": N_("{name}: the number must be greater than 0."),
    "number_negative": N_("{name}: the number cannot be negative."),
    "number_too_fine": N_("{name}: a number may have at most two decimals."),
    "unknown_place": N_("{name}: there is no such place."),
    "unknown_faction": N_("{name}: there is no such faction."),
    "misspelt_place": N_("{name}: did you mean {meant:place}?"),
    "misspelt_faction": N_("{name}: did you mean {meant:faction}?"),
    "ambiguous_place": N_("{name} may mean {meant:places}."),
    "ambiguous_faction": N_("{name} may mean {meant:factions}."),
    "word_not_understood": N_("“{word}” is not understood. Put it in other words, or leave it out."),
    "word_out_of_place": N_("“{word}” does not fit this order. Leave it out, or give it a line of its own."),
    "misspelt_keyword": N_("{word}: did you mean “{meant}”?"),
    "which_way": N_("Name one place after “from” and one after “to”."),
    "target_missing": N_("The order is understood, but not where. Name the place."),
    "source_missing": N_("The target is {target:place}, but from where? Add “from” and the place."),
    "ambiguous_source": N_(
        "The target is {target:place}, but from where? It can be reached from {sources:places}."
    ),
    # Why the front end leaves a line out: `has_` for the sentence, `held_` for an order that it reaches.
    "never_closed": N_("This is never closed, so nothing after it is read for orders."),
    "never_opened": N_(
        "This closes something that was never opened, so nothing before it is read for orders."
    ),
    "quotation_guessed": N_(
        "What follows is taken as a quotation. Leave an empty line before your own orders."
    ),
    "taken_as_talk": N_("“{text}” is taken as a remark, and orders nothing."),
    "read_with_line": N_("This is read as part of the order in line {line}."),
    "has_condition": N_(
        "Orders cannot have conditions. Write what is to be done in any case, or put // before a remark."
    ),
    "held_condition": N_("Orders cannot have conditions, and line {line} may set one for this order."),
    "has_alternative": N_("Orders cannot have conditions or alternatives. Choose one and remove the other."),
    "held_alternative": N_(
        "Line {line} makes this one of several alternatives. Choose one and remove the others."
    ),
    "has_question": N_("This is a question, so it is not played. If you mean it, write it as an order."),
    "held_question": N_("This may be part of the question in line {line}, so it is not played."),
    "has_not_meant": N_(
        "This reads as a thought, somebody else's words or a plan for another turn, so it is not played."
    ),
    "held_not_meant": N_(
        "By line {line} this may not be your order for this turn. If it is, remove those words."
    ),
    "has_taken_back": N_("This takes an order back, and gives none. Remove the order that you do not want."),
    "held_taken_back": N_("Line {line} seems to take this back. If it should stand, remove those words."),
    "held_replaced": N_("Line {line} seems to replace this. If you want both, write both as plain orders."),
    "has_denied": N_(
        "This says what is not to be done, so it gives no order. Write only what is to be done."
    ),
    "held_denied": N_("Line {line} seems to deny this, or a part of it. Write only what is to be done."),
    "has_unclear_heading": N_(
        "This heading is not understood, and may change the orders under it. Remove it, or put // before it."
    ),
    "held_unclear_heading": N_("This stands under the heading in line {line}, which is not understood."),
    "has_unclear_exception": N_(
        "This exception is not understood. Write the order before it so that it needs none."
    ),
    "held_unclear_exception": N_("Line {line} makes an exception to this order that is not understood."),
    "bad_correction": N_("That correction is not complete, or a value is out of range."),
    "no_corrections": N_("This game has no corrections."),
    "cell_blank": N_("This cell cannot be left empty."),
    "cell_flag": N_("{name}: write yes or no."),
    "cell_range": N_("{name}: the number must be from {low:n} to {high:n}."),
    "no_such_table": N_("{name}: there is no such table, or its rows cannot be removed."),
    "no_such_column": N_("{name}: there is no such column, or it cannot be changed now."),
    "no_such_row": N_("{name}: this table has no such row."),
    "not_in_position": N_("{name:faction} takes no part. Give it a province first."),
    "paint_first": N_("Give the provinces their owners first."),
    "sea_has_no_owner": N_("{place:place} is a sea, and has no owner."),
    "closed_border": N_("An event has closed the border between {place:place} and {other:place}."),
    "closed_place": N_("{place:place}: an event has closed the way through."),
    "incident_effect": N_("Events in this game cannot have that effect."),
    "incident_amount": N_("The amount must be from {low:n} to {high:n}, and not 0."),
    "incident_no_amount": N_("This effect has no amount."),
    "incident_turns": N_("The number of turns must be from 1 to {most}."),
    "incident_kind": N_("Choose the kind of troops from the list, and only for new troops."),
    "incident_not_secret": N_("This event cannot be secret, since everybody must reckon with it."),
    "incident_needs_place": N_("Choose the place."),
    "incident_only_place": N_("For this effect choose only a place, and no faction."),
    "incident_needs_target": N_("Choose whom or where the event befalls."),
    "incident_no_border": N_("{place:place} and {other:place} have no border that this event could close."),
    "incident_defeated": N_("{faction:faction}: this faction is defeated."),
    "incident_rebels": N_("The rebels can join only one faction, and not the one that they rise against."),
    "yes": N_("Yes"),
    "no": N_("No"),
    "place": "{place:place}",
    "faction": "{faction:faction}",
}


@cache
def _catalogue(package: str, language: str) -> gettext.NullTranslations:
    root = Path(__file__).parents[1]
    own, core = (
        gettext.translation("rules", root / name / "locale", [language], fallback=True)
        for name in (package, "core")
    )
    own.add_fallback(core)
    return own


@cache
def _locale(language: str) -> Locale:
    return Locale.parse("en_GB" if language == "en" else language)


@cache
def _separators(language: str) -> dict[int, str]:
    return {ord(","): get_group_symbol(language), ord("."): get_decimal_symbol(language)}


@lru_cache(maxsize=4096)
def format_number(value: Number | str, language: str) -> str:
    """Grouped, and to at most two decimals."""
    text = f"{Decimal(value):z,.2f}".rstrip("0").rstrip(".")
    return text.translate(_separators(language))


@lru_cache(maxsize=4096)
def _pieces(message: str) -> tuple[tuple[str, str | None, str], ...] | None:
    """Each stretch of text, and the name and format after it. None if a field is more than those two."""
    parsed = [
        (text, name, spec or "", conversion) for text, name, spec, conversion in Formatter().parse(message)
    ]
    fields = [(name, spec, conversion) for _text, name, spec, conversion in parsed if name is not None]
    if any(conversion or "{" in spec or not name.isidentifier() for name, spec, conversion in fields):
        return None
    return tuple(each[:3] for each in parsed)


class Words(Formatter):
    """`words("{who:faction} takes {where:place}", who=..., where=...)` translates and fills in a message.

    The formats are `place`, `places`, `faction`, `factions`, `region`, `n` (a number), `cause` (a code) and
    `capital` (with a capital letter).

    Prose has more, each for one id or several. `nom`, `gen`, `dat`, `acc` and `ins` give factions that case,
    `{who:takes|take}` agrees with them in number, and `object` is places after a verb. A translation chooses
    its own cases and verbs.
    """

    def __init__(
        self,
        language: str,
        board: Board,
        package: str,
        causes: Mapping[str, str],
        nameable: Container[str] = (),
        names: Callable[[], Mapping[str, str]] = dict,
    ) -> None:
        """`nameable` are the causes that a GM may name, and `names` fetches the names given."""
        self.language = language
        self.board = board
        self._catalogue = _catalogue(package, language)
        self._causes = causes
        self._nameable = nameable
        self._fetch_names = names

    @cached_property
    def _names(self) -> Mapping[str, str]:
        return self._fetch_names()

    def __call__(self, message: str, /, **values: Any) -> str:
        return self._fill(self._catalogue.gettext(message), values) if message else ""

    def plural(self, one: str, many: str, n: int, /, **values: Any) -> str:
        return self._fill(self._catalogue.ngettext(one, many, n), {"n": n, **values})

    def _fill(self, message: str, values: Mapping[str, Any]) -> str:
        def doubled(found: re.Match[str]) -> str:
            letter, field = found[1].lower(), found[2]
            alike = self.vformat(field, (), values).startswith(_DOUBLED_BEFORE[letter])
            return f"{found[1]}ъ{letter} {field}" if alike else found[0]

        fitted = _BEFORE_A_NAME.sub(doubled, message) if self.language == "bg" else message
        filled = self.vformat(fitted, (), values)
        return filled[:1].upper() + filled[1:] if _OPENS_WITH_A_NAME.match(message) else filled

    def explain(self, cause: Cause) -> str:
        if cause.code in self._nameable and (name := self._names.get(cause.code)):
            return name
        return self(self._causes.get(cause.code) or CORE_CAUSES[cause.code], **cause.values)

    def number(self, value: Number | str) -> str:
        return format_number(value, self.language)

    def place(self, id_: str) -> str:
        return self._name(self.board.places.get(id_), id_)

    def faction(self, id_: str) -> str:
        return self._name(self.board.factions.get(id_), id_)

    def region(self, id_: str) -> str:
        return self._name(self.board.regions.get(id_), id_)

    def join(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale=_locale(self.language))

    def mention_place(self, id_: str) -> Mention:
        return Mention("place", id_, self.place(id_))

    def mention_faction(self, id_: str) -> Mention:
        return Mention("faction", id_, self.faction(id_))

    def _name(self, named: Place | Banner | None, id_: str) -> str:
        names = named.names if named else {}
        name = names.get(self.language) or names.get("en") or id_
        # Where a map numbers its provinces, players know them by number.
        return f"{id_} {name}" if id_.isdigit() and name != id_ else name

    def vformat(self, format_string: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> str:
        """A map has a thousand phrases, and `Formatter` would parse each of them every time."""
        if (pieces := _pieces(format_string)) is None:
            return super().vformat(format_string, args, kwargs)
        filled = ""
        for text, name, spec in pieces:
            filled += (
                text if name is None else text + self.format_field(self.get_value(name, args, kwargs), spec)
            )
        return filled

    def get_value(self, key: int | str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        """Any message may hold a name that the GM gives, by its code."""
        if isinstance(key, int):
            return args[key]
        return self.explain(Cause(key)) if key in self._nameable else kwargs[key]

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "":
                return format(value)
            case "place":
                return self.place(value)
            case "places":
                return self.join(map(self.place, value))
            case "faction":
                return self.faction(value)
            case "factions":
                return self.join(map(self.faction, value))
            case "region":
                return self.region(value)
            case "n":
                return self.number(value)
            case "capital":
                return str(value)[:1].upper() + str(value)[1:]
            case "cause":
                return self.explain(Cause(value))
            case "object":
                return self.join(map(self._as_object, _several(value)))
            case _ if format_spec in grammar.CASES:
                case = grammar.CASES.index(format_spec)
                return self.join(self._noun(id_).forms[case] for id_ in _several(value))
            case _ if "|" in format_spec:
                ids = _several(value)
                return format_spec.split("|")[len(ids) > 1 or self._noun(ids[0]).plural]
        return format(value, format_spec)

    def _noun(self, faction: str) -> grammar.Noun:
        return grammar.faction(self.faction(faction), self.language)

    @cached_property
    def _faction_names(self) -> frozenset[str]:
        return frozenset(map(self.faction, self.board.factions))

    def _as_object(self, place: str) -> str:
        name = self.place(place).removeprefix(f"{place} ") if place.isdigit() else self.place(place)
        if name.isdigit() or (self.language != "en" and name in self._faction_names):
            return grammar.as_province(name, self.language)
        return grammar.place_as_object(name, self.language, sea=place in self.board.seas)


def _several(ids: str | Iterable[str]) -> list[str]:
    return [ids] if isinstance(ids, str) else list(ids)
