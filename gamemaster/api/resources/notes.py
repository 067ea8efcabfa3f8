"""Your private notes on a game."""

from rest_framework import serializers

from gamemaster.api.access import Access
from gamemaster.api.bodies import Body, text_field
from gamemaster.api.endpoints import endpoint
from gamemaster.games import notes
from gamemaster.games.roles import Role
from rules.core.records import Record

KEEPERS = Access("the game's players, present and former, and its GM", admits=notes.may_keep)


class Notes(Record, frozen=True):
    """`revision` is 0 until the first save."""

    text: str
    revision: int


class NewNotes(Body):
    text = text_field(help_text=f"At most {notes.LONGEST:,} characters.")
    revision = serializers.IntegerField(
        help_text="The one that you read. If it is not the last, 409 `stale`."
    )


@endpoint("GET", KEEPERS)
def read_notes(role: Role) -> Notes:
    """Your own notes, which nobody else can read."""
    own = notes.of(role)
    return Notes(own.text, own.revision)


@endpoint("PUT", KEEPERS, body=NewNotes)
def save_notes(role: Role, text: str, revision: int) -> Notes:
    """Replace your notes."""
    saved = notes.save(role, text, revision)
    return Notes(saved.text, saved.revision)
