"""The map and the case that a GM may bring to a new game. A form that comes back still has them."""

import hashlib
from collections.abc import Callable
from pathlib import PurePath
from typing import Any

from django import forms
from django.core import signing
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from gamemaster.games.models import Game
from gamemaster.games.opening import case_notes, use_case, use_map
from rules.core.files import MAX_FILE_BYTES
from rules.core.phrases import in_language
from rules.core.records import FileError

_SALT = "gamemaster.opening_files"
_LONGEST_KEPT = 1024 * 1024  # packed, so that two fit in a form
_FOR_THE_WORKSHOP = {
    **dict.fromkeys((".png", ".jpg", ".jpeg", ".gif", ".bmp"), _("This is a picture.")),
    **dict.fromkeys((".xlsx", ".xls", ".ods", ".csv", ".tsv"), _("This is a spreadsheet.")),
    **dict.fromkeys((".map", ".zip"), _("This is another game's map.")),
}


class FilesForm(forms.Form):
    map = forms.FileField(
        label=_("Map file"), help_text=_("A custom map, in place of the usual one."), required=False
    )
    case = forms.FileField(
        label=_("Case file"), help_text=_("The position to start from, with its house rules."), required=False
    )

    def __init__(self, *args: Any, game: Game) -> None:
        super().__init__(*args)
        self.game = game
        self.kept: dict[str, tuple[str, str]] = {}  # each file's name and packed text, by field
        self.texts: list[bytes] = []

    def clean_map(self) -> None:
        self._load("map", use_map)

    def clean_case(self) -> None:
        """On the wrong map, a sound case would seem full of faults."""
        self._load("case", None if "map" in self.errors else use_case)

    def _load(self, field: str, use: Callable[[Game, bytes], None] | None) -> None:
        name, data = self._chosen(field)
        if not data:
            return
        self.texts.append(data)
        packed = signing.dumps([name, data.decode("latin-1")], salt=_SALT, compress=True)
        if len(packed) <= _LONGEST_KEPT:
            self.kept[field] = name, packed
        try:
            if use:
                use(self.game, data)
        except FileError as error:
            why = self._advice(field, name, data) or in_language(error, get_language())
            raise forms.ValidationError(why) from error

    def _chosen(self, field: str) -> tuple[str, bytes]:
        if file := self.cleaned_data[field]:
            return file.name, file.read(MAX_FILE_BYTES + 1)
        try:
            name, text = signing.loads(self.data.get(f"kept_{field}", ""), salt=_SALT)
        except signing.BadSignature:
            return "", b""
        return name, text.encode("latin-1")

    def _advice(self, field: str, name: str, data: bytes) -> str:
        by_suffix = _FOR_THE_WORKSHOP.get(PurePath(name).suffix.lower())
        what = gettext("This is a scenario.") if b'"scenario_format"' in data else by_suffix
        if not what:
            return ""
        self.kept.pop(field, None)
        return f"{what} {gettext('Take it to the workshop, which makes a game of it.')}"

    def notes(self) -> list[str]:
        return case_notes(self.game) if self.is_bound and not self.errors else []

    @property
    def digest(self) -> str:
        return hashlib.sha256(b"\0".join(self.texts)).hexdigest()

    @property
    def is_unreviewed(self) -> bool:
        """The page sends `reviewed`, which names the files whose notes it has shown."""
        return self.data.get("reviewed", self.digest) != self.digest and bool(self.notes())
