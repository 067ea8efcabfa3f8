"""A whole scenario as one file; `docs/workshop.md` describes it."""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games.models import Game
from gamemaster.games.opening import blank_game
from gamemaster.games.scenarios import About, Copy
from gamemaster.limits import usual
from gamemaster.uploads import store
from gamemaster.workshop import storage
from gamemaster.workshop.library.drafts import about_of, problems, start_of
from gamemaster.workshop.models import Scenario
from gamemaster.workshop.starts import drawable
from rules import registry
from rules.core import map_check
from rules.core.board import MapFile
from rules.core.edits import MAX_EDITS
from rules.core.file_faults import MOST_LISTED
from rules.core.phrases import joined
from rules.core.records import FileError, Record
from rules.core.start import Start, check_given
from rules.core.tables import Edit

FORMAT = 1
MAX_BYTES = 20 * 1024 * 1024
MAX_VALUES = 500_000


class ScenarioFile(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    scenario_format: int
    ruleset: str
    about: About
    map: MapFile
    position: Annotated[tuple[Edit, ...], msgspec.Meta(max_length=MAX_EDITS)] = ()
    house_rules: Mapping[str, Any] = {}  # those that are not the usual
    pictures: Annotated[Mapping[str, bytes], msgspec.Meta(max_length=1)] = {}  # only in a download

    def start(self) -> Start:
        ruleset = registry.get(self.ruleset)
        rules = ruleset.newest.rules(ruleset.house_rules_type, self.house_rules)
        return Start(ruleset, self.map, rules, self.position)


def file_of(scenario: Scenario) -> ScenarioFile:
    start = start_of(scenario)
    return ScenarioFile(
        FORMAT, scenario.ruleset_id, about_of(scenario), start.file, start.given, scenario.house_rules
    )


def playable(file: ScenarioFile) -> ScenarioFile:
    if found := problems(file.start()):
        raise NotDone(" ".join([_("The scenario cannot be played yet."), *found]))
    return file


def with_pictures(file: ScenarioFile) -> ScenarioFile:
    return file.but(pictures=store.pack([file.map.picture]))


def download(file: ScenarioFile) -> HttpResponse:
    name = slugify(file.about.texts.title, allow_unicode=True) or "my"
    response = HttpResponse(msgspec.json.encode(with_pictures(file)), content_type="application/json")
    response["Content-Disposition"] = content_disposition_header(True, f"{name}.scenario.json") or ""
    return response


def is_scenario_file(data: bytes) -> bool:
    return data[:1000].lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"{") and b'"scenario_format"' in data


def read(data: bytes) -> ScenarioFile:
    """Its map may be unfinished, but not malformed. May raise `FileError`."""
    if len(data) > MAX_BYTES or sum(map(data.count, b",[{")) > MAX_VALUES:
        raise FileError(_("A scenario's file may be at most 20 MB, with 500,000 values."))
    if not is_scenario_file(data):
        raise FileError(_("This is not a scenario's file. Those are downloaded from the workshop."))
    try:
        plain = msgspec.json.decode(data.decode("utf-8-sig"), type=dict[str, Any])
        if isinstance(number := plain.get("scenario_format"), int) and number > FORMAT:
            raise FileError(_("This scenario was made by a newer version of Gamemaster."))
        file = msgspec.convert(plain, ScenarioFile)
    except (msgspec.MsgspecError, UnicodeDecodeError, RecursionError) as error:
        raise FileError(_("The scenario's file is damaged: %(fault)s") % {"fault": error}) from error
    if file.ruleset not in registry.IDS or registry.get(file.ruleset).tables is None:
        raise FileError(_("This server has no scenarios of the game %(game)s.") % {"game": file.ruleset[:60]})
    if found := map_check.malformed(file.map):
        raise FileError(joined(found[:MOST_LISTED], "\n"))
    start = file.start()
    check_given(start.tables, start.board, file.position)
    return file


def upload(owner: User, data: bytes) -> Scenario:
    usual.IMPORTS.spend(owner)
    return keep(owner, read(data))


def keep(owner: User, file: ScenarioFile) -> Scenario:
    """As a new scenario in the owner's workshop. May raise `FileError` or `NotDone`."""
    storage.make_room(owner)
    drawn, picture = drawable(file.map), file.map.picture
    if drawn.geometry and picture:
        picture = store.unpack(file.pictures or store.pack([picture])).get(picture, "")
        if not picture:
            raise FileError(_("The scenario's file lacks the picture of its map."))
        drawn = drawn.but(geometry=drawn.geometry.but(picture=picture))
    about = msgspec.to_builtins(file.about)
    return Scenario.objects.create(
        owner=owner,
        title=about.pop("title"),
        about=about,
        ruleset_id=file.ruleset,
        map=msgspec.to_builtins(drawn),
        position={"edits": msgspec.to_builtins(file.position)},
        house_rules=file.house_rules,
        picture_id=picture or None,
    )


def game_from(file: ScenarioFile, **fields: Any) -> Game:
    """Unsaved, with its own copy of everything. May raise `NotDone`."""
    start = playable(file).start()
    game = blank_game(file.ruleset, title=file.about.texts.title, **fields)
    game.house_rules = msgspec.to_builtins(start.house_rules)
    game.custom_map = msgspec.to_builtins(start.board.file)
    game.scenario = msgspec.to_builtins(Copy(file.about, file.position))
    return game
