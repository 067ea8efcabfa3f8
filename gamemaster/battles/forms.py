"""The form for a time, and an act's form with its files."""

from datetime import datetime, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _

from gamemaster.accounts.models import time_zones
from gamemaster.battles import attachments
from gamemaster.battles.attachments import MB, Upload
from gamemaster.battles.diary import Diary, rules_of
from gamemaster.games.entry import EntryForm
from gamemaster.games.models import Game
from gamemaster.games.times import readers_zone
from rules.core.entry import Form

_LOCAL = "%Y-%m-%dT%H:%M"


class _LocalTime(forms.DateTimeField):
    def to_python(self, value: Any) -> datetime | None:
        try:
            return super().to_python(value)
        except forms.ValidationError as error:
            if error.code != "ambiguous_timezone":
                raise
            said = _("The clocks change then, so that time comes twice or not at all. Choose another.")
            raise forms.ValidationError(said) from error


class TimeForm(forms.Form):
    """It carries the zone that it was shown in, since the reader's may change while the page is open."""

    at = _LocalTime(widget=forms.DateTimeInput({"type": "datetime-local"}, _LOCAL))

    def __init__(self, times: Diary, posted: QueryDict | None) -> None:
        super().__init__(posted)
        named = posted.get("zone", "") if posted else ""
        self.zone: tzinfo = ZoneInfo(named) if named in time_zones() else readers_zone(times.phase.game)
        field = self.fields["at"]
        field.label = _("Date and time, in %(zone)s") % {"zone": self.zone}
        field.widget.attrs |= {"min": self._local(timezone.now()), "max": self._local(times.phase.deadline)}

    def _local(self, moment: datetime) -> str:
        return moment.astimezone(self.zone).strftime(_LOCAL)

    def full_clean(self) -> None:
        with timezone.override(self.zone):
            super().full_clean()


class _SeveralFiles(forms.FileInput):
    allow_multiple_selected = True


class ActForm(EntryForm):
    """The files are checked with the act, so that pages and the API refuse them alike."""

    def __init__(self, spec: Form, request: HttpRequest, game: Game) -> None:
        super().__init__(spec, request.POST)
        self.files, rules = request.FILES, rules_of(game)
        if spec.kind in rules.with_files:
            self.fields["screenshots"] = _screenshots_field()
            if rules.replay_suffixes:
                self.fields["replay"] = _replay_field(rules.replay_suffixes)

    def uploads(self) -> dict[str, Any]:
        replay = self.cleaned_data.get("replay")
        screenshots = [_read(each) for each in self.cleaned_data.get("screenshots") or ()]
        return {"screenshots": screenshots, "replay": _read(replay) if replay else None}

    @property
    def lost_files(self) -> bool:
        """No page can fill a file's field in again."""
        return self.is_bound and bool(self.files)


def _read(file: "UploadedFile[bytes]") -> Upload:
    return Upload(file.name or "", file.read())


def _limits(megabytes: int, most: int) -> dict[str, Any]:
    """For the browser, which can refuse a file before it is sent."""
    too_large = _("This is too large. The limit is %(limit)s MB.") % {"limit": megabytes}
    too_many = _("Send at most %(limit)s screenshots at a time.") % {"limit": most}
    return {"data-bytes": megabytes * MB, "data-large": too_large, "data-most": most, "data-many": too_many}


def _screenshots_field() -> forms.Field:
    most, megabytes = attachments.SCREENSHOTS, attachments.SCREENSHOT_MB
    return forms.Field(
        label=_("Screenshots"),
        required=False,
        help_text=_("Up to %(most)s, of %(limit)s MB each: PNG, JPEG, BMP or WebP.")
        % {"most": most, "limit": megabytes},
        widget=_SeveralFiles({"accept": "image/*", "multiple": True, **_limits(megabytes, most)}),
    )


def _replay_field(suffixes: tuple[str, ...]) -> forms.Field:
    return forms.Field(
        label=_("Replay file"),
        required=False,
        help_text=_("Up to %(limit)s MB: %(suffixes)s")
        % {"limit": attachments.REPLAY_MB, "suffixes": ", ".join(suffixes)},
        widget=forms.FileInput({"accept": ",".join(suffixes), **_limits(attachments.REPLAY_MB, 1)}),
    )
