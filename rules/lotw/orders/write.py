"""Orders and whole sheets as text. The wording is the grammar's, so it is not left to a catalogue."""

import re
from collections.abc import Iterable

import msgspec

from rules.core.words import Words
from rules.lotw.model.orders import AnyOrder, Move

_FORMS = {
    "en": {
        "Move": "from {origin} to {target} {amount}",
        "Allow": "allow {faction}",
        "Forbid": "forbid {faction}",
        "Protest": "protest {place}",
        "Plague": "plague",
        "Capital": "capital {place}",
        "Give": "give {place} to {faction}",
        "Swap": "swap {place} for {wanted} with {faction}",
        "Counterattack": "counterattack from {origin} to {target} {amount}",
        "NoCounterattack": "no counterattack",
        "attack": " attack",
        "opening": "At the start of turn {turn}",
        "moves": "Turn {turn} manoeuvres",
        "closing": "At the end of turn {turn}",
        "total": "Grand total - {amount} denarii.",
    },
    "ru": {
        "Move": "из {origin} в {target} {amount}",
        "Allow": "разрешить проход: {faction}",
        "Forbid": "запретить проход: {faction}",
        "Protest": "протест {place}",
        "Plague": "чума",
        "Capital": "столица {place}",
        "Give": "отдать {place} фракции {faction}",
        "Swap": "обменять {place} на {wanted} с фракцией {faction}",
        "Counterattack": "контратака из {origin} в {target} {amount}",
        "NoCounterattack": "без контратак",
        "attack": " (атака!)",
        "opening": "На начало {turn} хода",
        "moves": "{turn} ход манёвры",
        "closing": "На конец {turn} хода",
        "total": "Общий баланс - {amount} динариев.",
    },
    "bg": {
        "Move": "от {origin} до {target} {amount}",
        "Allow": "разреши на {faction}",
        "Forbid": "забрани на {faction}",
        "Protest": "протест {place}",
        "Plague": "чума",
        "Capital": "столица {place}",
        "Give": "дай {place} на {faction}",
        "Swap": "размени {place} за {wanted} с {faction}",
        "Counterattack": "контраатака от {origin} до {target} {amount}",
        "NoCounterattack": "без контраатаки",
        "attack": " (атака!)",
        "opening": "В началото на ход {turn}",
        "moves": "Ход {turn} маневри",
        "closing": "В края на ход {turn}",
        "total": "Общ баланс - {amount} денарии.",
    },
}
_PLAIN_NAME = re.compile(r"[^\W\d_]+(?:[ -][^\W\d_]+)*")


def phrase(form: str, language: str, **values: object) -> str:
    return _FORMS[language][form].format(**values)


def write(order: AnyOrder, words: Words) -> str:
    values = msgspec.structs.asdict(order)
    for field in values.keys() & {"origin", "target", "place", "wanted"}:
        values[field] = place_name(values[field], words)
    if "faction" in values:
        values["faction"] = faction_name(values["faction"], words)
    mark = phrase("attack", words.language) if isinstance(order, Move) and order.attack else ""
    return phrase(str(order.__struct_config__.tag), words.language, **values) + mark


def place_name(place: str, words: Words) -> str:
    """A province goes by its number."""
    name = words.place(place)
    return name if _reads_back(name, place, words.board.place_names.find(name)) else place


def faction_name(faction: str, words: Words) -> str:
    name = words.faction(faction)
    return name if _reads_back(name, faction, words.board.faction_names.find(name)) else faction


def _reads_back(name: str, id_: str, found: tuple[str, ...]) -> bool:
    return found == (id_,) and bool(_PLAIN_NAME.fullmatch(name))


def closing_sum(fresh: int, arrivals: Iterable[int]) -> str:
    """`7500 + !4500! = 12000`: spent money stands between exclamation marks."""
    spent = list(arrivals)
    terms = [str(fresh)] * bool(fresh or not spent) + [f"!{amount}!" for amount in spent]
    return " + ".join(terms) + (f" = {fresh + sum(spent)}" if len(terms) > 1 else "")
