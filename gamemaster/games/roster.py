"""A pasted list of who plays what, as a forum's topic has it: "Ivan - France" or "2. France: Ivan"."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import anonymity, links
from gamemaster.games.locks import locked
from gamemaster.games.models import Game
from gamemaster.games.roles import role_of
from rules.core.names import key

LONGEST = 6000  # characters
_BULLET = re.compile(r"^[\s\ufeff]*(?:\d{1,3}(?:\)|\.(?!\d))\s*|[-*•]\s+|\[\*\])?")
# The surest first, since names and nations hold hyphens and spaces themselves.
_SEPARATORS = [re.compile(each) for each in (r"\t|\s[-=]+>?\s|[–—→]|:\s", r"[-:,;=(]", r"\s")]
_NOBODY = {key(word) for word in ("free", "open", "свободна", "свободно", "свободен")}


def seat_all(game: Game, gm: User, text: str) -> str:
    """Seats everybody or, naming each faulty line, nobody. Gives the title that it left out, if any."""
    lines = [(n, _BULLET.sub("", line).strip()) for n, line in enumerate(text.splitlines(), 1)]
    lines = [(number, line) for number, line in lines if key(line)]
    title = lines.pop(0)[1] if len(lines) > 1 and _is_title(game, lines[0][1]) else ""
    faults = []
    with locked(game) as game:
        anonymity.check_may_know(role_of(game, gm))
        for number, line in lines:
            try:
                _seat(game, gm, line)
            except NotDone as fault:
                faults.append(_("Line %(number)s: %(fault)s") % {"number": number, "fault": fault})
        if faults or not lines:
            raise NotDone("\n".join([*faults, _("Nobody was seated.")]))
    return title


def _is_title(game: Game, line: str) -> bool:
    if game.board.faction_names.find(line):
        return False
    if line.endswith(":"):
        return True
    return not (_SEPARATORS[0].search(line) or any(_readings(game, line, each) for each in _SEPARATORS))


def _seat(game: Game, gm: User, line: str) -> None:
    if game.board.faction_names.find(line):
        return  # a nation that nobody has taken yet
    faction, name = _read(game, line)
    if key(name) in _NOBODY:
        return
    holder = game.holders().filter(faction=faction).first()
    if holder and holder.true_name.casefold() != links.clean_name(name).casefold():
        raise NotDone(
            _("%(faction)s is played by %(name)s.")
            % {"faction": game.words.faction(faction), "name": holder.true_name}
        )
    links.seat_by_name(game, gm, faction, name)


def _read(game: Game, line: str) -> tuple[str, str]:
    for separator in _SEPARATORS:
        if found := _readings(game, line, separator):
            if len({faction for faction, _name in found}) > 1:
                raise NotDone(_("“%(line)s” names more than one faction.") % {"line": line})
            return min(found, key=lambda reading: len(reading[1]))  # the nation's longest name
    raise NotDone(_("“%(line)s” names no faction of this game.") % {"line": line[:100]})


def _readings(game: Game, line: str, separator: re.Pattern[str]) -> list[tuple[str, str]]:
    return [
        (faction, name.strip().removeprefix("@"))
        for nation, name in _halves(line[:200], separator)
        for faction in game.board.faction_names.find(nation.strip())
    ]


def _halves(line: str, separator: re.Pattern[str]) -> Iterator[tuple[str, str]]:
    for found in separator.finditer(line):
        left, right = line[: found.start()], line[found.end() :]
        right = right.removesuffix(")") if found[0] == "(" else right
        yield from ((left, right), (right, left))
