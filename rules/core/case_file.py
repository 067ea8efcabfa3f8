"""Reading and writing case files; `docs/files.md` describes them."""

import io
import re
from collections.abc import Callable, Mapping
from typing import Any

import msgspec
from ruamel.yaml import YAML

from rules.core import incident_rules, map_check, maps
from rules.core.board import Board
from rules.core.case import CASE_FORMAT, Case, Step
from rules.core.file_faults import Fault, Faults, did_you_mean
from rules.core.files import convert, read_yaml, with_lines
from rules.core.house_rules import in_short
from rules.core.incidents import Incident
from rules.core.names import Names
from rules.core.phrases import at, joined, phrased, say
from rules.core.position import Position
from rules.core.records import Cause, FileError, Record, Refusal
from rules.core.ruleset import AnyRuleset

_INLINE_ID = re.compile(r"\w[\w '-]{0,39}")  # ids go into addresses, and `*` is everyone in an audience


class _File(Record, frozen=True):
    ruleset: str
    map: maps.InlineMap | str | None = None
    format: int = CASE_FORMAT
    edition: int = 1
    map_version: int | None = None  # of the bundled map, if it is not the edition's
    title: str = ""
    clauses: tuple[str, ...] = ()
    turn: int = 1
    seed: str = "0"
    house_rules: Mapping[str, Any] = {}
    played: tuple[str, ...] = ()
    factions: Mapping[str, Any] | None = None
    steps: tuple[Mapping[str, Any], ...] = ()
    events: tuple[Incident, ...] = ()
    rest: Mapping[str, Any] = {}


def read_case(
    data: bytes, find_ruleset: Callable[[str], AnyRuleset], board: Board | None = None
) -> tuple[AnyRuleset, Case]:
    """`board` is a custom map, which takes the place of the one that the case names."""
    with with_lines(data):
        return _case(convert(_with_rest(read_yaml(data), _File), _File, "case"), find_ruleset, board)


def _case(
    file: _File, find_ruleset: Callable[[str], AnyRuleset], board: Board | None
) -> tuple[AnyRuleset, Case]:
    if file.format > CASE_FORMAT:
        raise FileError(
            say("case format {given} is newer than this program's {own}", given=file.format, own=CASE_FORMAT)
        )
    if file.turn < 0:
        raise FileError(at("turn", say("it cannot be negative")))
    ruleset = find_ruleset(file.ruleset.lower())
    board = board or _board(file, ruleset)
    steps = tuple(convert(_with_rest(s, Step), Step, f"step {n}") for n, s in enumerate(file.steps, 1))
    named = {*file.played, *(file.factions or ()), *(id_ for step in steps for id_ in step.orders)}
    if unknown := sorted(named - set(board.factions)):
        raise Faults(
            Fault(
                joined([say("there is no such faction: {id}", id=id_), _meant(board.faction_names, id_)]),
                (id_,),
            )
            for id_ in unknown
        )
    return ruleset, Case(
        board=board,
        house_rules=ruleset.edition(file.edition).rules(ruleset.house_rules_type, file.house_rules),
        edition=file.edition,
        title=file.title,
        clauses=file.clauses,
        turn=file.turn,
        seed=file.seed,
        played=file.played,
        factions=file.factions,
        steps=steps,
        rest=file.rest,
        events=file.events,
    )


def _with_rest(mapping: Any, kind: type[Record]) -> dict[str, Any]:
    if not isinstance(mapping, Mapping):
        raise FileError(say("a case is a mapping of keys, such as `ruleset: diplomacy3`"))
    common = set(kind.__struct_fields__) - {"rest"}
    rest = {key: value for key, value in mapping.items() if key not in common}
    return {key: mapping[key] for key in common & mapping.keys()} | {"rest": rest}


def _board(file: _File, ruleset: AnyRuleset) -> Board:
    bundled = ruleset.board_of(file.map_version or ruleset.edition(file.edition).map_version)
    if isinstance(file.map, maps.InlineMap):
        board = maps.inline(file.map, file.factions or file.played, bundled.factions)
        if excess := next(map_check.past_limits(board.file), None):
            raise FileError(excess)
        for id_ in (*board.factions, *board.places):
            if not _INLINE_ID.fullmatch(id_):
                raise FileError(at(repr(id_), say("an id is 1 to 40 letters, digits, spaces, - and _")))
        return board
    if file.map not in (None, bundled.file.id):
        names = {"game": ruleset.id, "typed": file.map, "own": bundled.file.id}
        raise FileError(say("map: {game} has no map named {typed}; its own is {own}", **names))
    return bundled


def starting_position(ruleset: AnyRuleset, case: Case) -> Any:
    position = ruleset.from_case(case)
    if faults := ruleset.validate(position):
        raise Faults(_placed(fault, ruleset, case.board) for fault in faults)
    try:
        for incident in case.events:
            incident_rules.check(ruleset.incidents, position, incident, declared=False)
    except Refusal as refusal:
        raise Faults([_placed(refusal.cause, ruleset, case.board)]) from refusal
    return position.but(incidents=case.events) if case.events else position


def _placed(fault: Cause, ruleset: AnyRuleset, board: Board) -> Fault:
    """A fault's values are the names on the way to it. One that the map lacks is what was mistyped."""
    hint = ""
    names = [
        v for key, v in fault.values.items() if isinstance(v, str) and key not in ("low", "high", "kind")
    ]
    if len(names) == 1 and names[0] not in board.places and names[0] not in board.factions:
        hint = _meant(board.place_names, names[0]) or _meant(board.faction_names, names[0])

    def sentence(language: str) -> str:
        text = ruleset.words(language, board).explain(fault)
        return text.removesuffix(".") if hint else text

    return Fault(joined([phrased(sentence), hint]), tuple(names))


def _meant(names: Names, typed: str) -> str:
    return did_you_mean(next(iter(names.find(typed[:100])), None) or names.suggest(typed[:100]))


def write_case(ruleset: AnyRuleset, position: Position, title: str, edition: int = 1) -> str:
    case = {
        "format": CASE_FORMAT,
        "title": title,
        "ruleset": ruleset.id,
        "edition": edition,
        "turn": position.turn,
        "house_rules": in_short(position.house_rules),
        **_map_keys(ruleset, position.board, edition),
        **ruleset.to_case(position),
        **({"events": position.incidents} if position.incidents else {}),
    }
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    # Through JSON, so that decimals are bare numbers and no value is shared, which YAML writes as an alias.
    encoded = msgspec.json.Encoder(decimal_format="number").encode(case)
    yaml.dump(msgspec.json.Decoder(float_hook=_bare).decode(encoded), text)
    return text.getvalue()


def _map_keys(ruleset: AnyRuleset, board: Board, edition: int) -> dict[str, Any]:
    if board not in ruleset.boards():
        return {"map": _as_inline(board)}
    usual = board.file.version == ruleset.edition(edition).map_version
    return {"map": board.file.id} | ({} if usual else {"map_version": board.file.version})


def _bare(number: str) -> int | float:
    return int(value) if (value := float(number)).is_integer() else value


def _as_inline(board: Board) -> maps.InlineMap:
    return maps.InlineMap(
        borders={id_: board.land_neighbours[id_] for id_ in board.provinces},
        seas={id_: board.neighbours[id_] for id_ in sorted(board.seas)},
        corridors=board.file.links,
        names={id_: place.names.get("en", id_) for id_, place in board.places.items()},
        regions={
            region: tuple(id_ for id_, place in board.places.items() if place.region == region)
            for region in board.regions
        },
    )
