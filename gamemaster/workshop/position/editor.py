"""Answering the editor's script. It posts one form for every step, and gets back the parts of the page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec
from django.http import HttpRequest, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.atlas import drawing
from gamemaster.errors import NotDone
from gamemaster.limits import usual
from gamemaster.workshop.models import ColumnMatches
from gamemaster.workshop.position import panels
from gamemaster.workshop.spreadsheets import files
from gamemaster.workshop.spreadsheets.headings import Block, Matcher
from gamemaster.workshop.spreadsheets.rows import Reader, Subject, new_factions
from rules.core.edits import MAX_EDITS, between, read_edit, told
from rules.core.files import MAX_FILE_BYTES
from rules.core.misread import Misread
from rules.core.names import key
from rules.core.records import FileError, Refusal
from rules.core.start import Start
from rules.core.tables import Edit
from rules.core.words import Words

Edits = Annotated[list[Edit], msgspec.Meta(max_length=MAX_EDITS)]
MOST_REMEMBERED = 200


def answer(words: Words, work: Callable[[], dict[str, Any]]) -> JsonResponse:
    try:
        return JsonResponse(work())
    except (Misread, Refusal) as error:
        return JsonResponse({"refused": words.explain(error.cause)}, status=400)
    except (NotDone, FileError) as error:
        return JsonResponse({"refused": str(error)}, status=400)


def posted_edits(request: HttpRequest, subject: Subject, field: str = "edits") -> list[Edit]:
    try:
        typed = msgspec.json.decode(request.POST.get(field) or "[]", type=Edits)
    except msgspec.DecodeError as error:
        raise NotDone(_("This page is out of date. Reload it.")) from error
    if field == "edits" and (place := request.POST.get("capital")):
        if not (owner := subject.rows["provinces"].get((place,), {}).get("owner")):
            raise NotDone(_("Only a province that has an owner can be a capital."))
        typed.append(Edit("factions", {"faction": owner, "capital": place}))
    started = not isinstance(subject, Start)
    return [read_edit(subject.tables, subject.board, edit, started=started) for edit in typed]


def changes(before: Subject, after: Subject, words: Words) -> list[str]:
    return list(told(after.tables, between(after.tables, before.rows, after.rows), words))


def parts(
    request: HttpRequest, subject: Subject, words: Words, geometry_url: str, **status: Any
) -> dict[str, Any]:
    """`status` is for `status.html`."""
    chosen = request.POST
    brush = chosen.get("brush")
    contexts = {
        "brushes": {"brushes": panels.brushes(subject, words), "brush": brush},
        "place": panels.place_panel(subject, chosen.get("place", ""), brush or "", words),
        "table": panels.table_panel(subject, chosen.get("table", ""), words),
        "status": status,
    }
    scene = panels.scene(subject, words)
    return {
        "map": drawing.page_map(subject.board, scene, words, geometry_url=geometry_url),
        "parts": {
            id_: render_to_string(f"workshop/position/{id_}.html", each) for id_, each in contexts.items()
        },
    }


def page_context(subject: Subject, words: Words, shown: dict[str, Any]) -> dict[str, Any]:
    started = not isinstance(subject, Start)
    columns = Matcher(subject.ruleset, subject.board, started=started, rules=subject.house_rules).columns
    return shown | {
        "started": started,
        "can_paint": "owner" in columns,
        "has_capitals": "capital" in columns,
        "places": sorted(map(words.place, subject.board.places)),
        "downloads": [(table.id, words(table.title)) for table in panels.visible(subject)],
    }


@dataclass
class Import:
    """A posted spreadsheet, with the columns as the user has matched them."""

    request: HttpRequest
    subject: Subject

    def __post_init__(self) -> None:
        assert isinstance(self.request.user, User)
        usual.IMPORTS.spend(self.request.user)
        posted, file = self.request.POST, self.request.FILES.get("file")
        data = file.read(MAX_FILE_BYTES + 1) if file else posted.get("pasted", "").encode()
        self.matcher = Matcher(
            self.subject.ruleset,
            self.subject.board,
            started=not isinstance(self.subject, Start),
            rules=self.subject.house_rules,
        )
        self.blocks = self.matcher.blocks(files.read_pages(data, self.matcher.is_known), self._remembered)
        if not self.blocks:
            raise NotDone(_("No table was found. It needs a row of headings, and rows below it."))
        for number, block in enumerate(self.blocks):
            self._take_choices(number, block)

    @property
    def _whose(self) -> dict[str, Any]:
        return {"user": self.request.user, "ruleset_id": self.subject.ruleset.id}

    @property
    def _remembered(self) -> dict[str, str]:
        found = ColumnMatches.objects.filter(**self._whose).first()
        return dict(found.meanings) if found else {}

    def _take_choices(self, number: int, block: Block) -> None:
        for index, guess in enumerate(block.meanings):
            chosen = self.request.POST.get(f"column-{number}-{index}", guess)
            block.meanings[index] = chosen if chosen in self.matcher.columns else ""

    def remember(self) -> None:
        pairs = (pair for block in self.blocks for pair in zip(block.headings, block.meanings, strict=True))
        chosen = self._remembered | {key(heading)[:60]: meaning for heading, meaning in pairs if key(heading)}
        latest = dict([*chosen.items()][-MOST_REMEMBERED:])
        ColumnMatches.objects.update_or_create(**self._whose, defaults={"meanings": latest})

    def unknown_owners(self) -> list[str]:
        return new_factions(self.subject, self.blocks, self.matcher.columns)

    def outcome(self, base: Subject, words: Words, added: Sequence[str] = ()) -> tuple[Any, dict[str, Any]]:
        """The position after it, if it can be made, and its preview. `base` has any `added` factions."""
        reader = Reader(base, self.matcher.columns, words)
        after, refused = None, self._twice_matched(words)
        try:
            if not refused:
                after = base.after(reader.edits(self.blocks, replacing="replacing" in self.request.POST))
        except Refusal as refusal:
            refused = words.explain(refusal.cause)
        found = changes(base, after, words) if after else []
        context = {
            "blocks": [(block, list(self._columns(block))) for block in self.blocks],
            "meanings": [(id_, words(column.label)) for id_, column in self.matcher.columns.items()],
            "added": added,
            "changes": found,
            "skipped": [
                b.heading(n) for b in self.blocks for n, m in enumerate(b.meanings) if not m and b.sample(n)
            ],
            "totals": [
                f"{block.page} {line.number}".strip() for block in self.blocks for line in block.totals
            ],
            "problems": reader.problems,
            "refused": refused,
            "faults": after.faults(words) if after else [],
        }
        return after, {"parts": {"preview": render_to_string("workshop/position/preview.html", context)}}

    def _twice_matched(self, words: Words) -> str:
        for block in self.blocks:
            for meaning in filter(None, block.meanings):
                if block.meanings.count(meaning) > 1:
                    message = _("Two columns are matched to “%(column)s”. Skip one of them.")
                    return message % {"column": words(self.matcher.columns[meaning].label)}
        return ""

    def _columns(self, block: Block) -> Any:
        return ((block.heading(n), " · ".join(block.sample(n)[:3]), m) for n, m in enumerate(block.meanings))
