"""The public log: what the GM and the server did to a game, and who came and went."""

from datetime import datetime
from typing import Any

import msgspec
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from gamemaster.accounts.models import User
from gamemaster.games.correction_forms import describe
from gamemaster.games.forms import SettingsForm
from gamemaster.games.models import Game, LogEntry
from gamemaster.games.roles import has_run
from gamemaster.games.times import spell_time
from rules.core import incident_words
from rules.core.house_rules import HouseRule, label, listed
from rules.core.incidents import Incident
from rules.core.records import Cause

ENDINGS = ("ended", "drawn", "conceded", "defeated")  # by the GM, a vote or a practising player's fall
SET_ASIDE, UNDONE = "set_aside", "undone"  # what a rollback has done to a correction
_STATES = {
    SET_ASIDE: _("A rollback has set it aside until its turn comes again."),
    UNDONE: _("A rollback has undone it."),
}
SENTENCES = {
    "started": _("%(user)s started the game."),
    "closed": _("%(user)s closed “%(phase)s” before its deadline."),
    "extended": _("%(user)s moved the deadline to %(deadline)s."),
    "held": _("A late result extends the deadline to %(deadline)s."),
    "outage": _("The server was down, so the deadline moves to %(deadline)s."),
    "clock_back": _("The server's clock was wrong, so the deadline moves to %(deadline)s."),
    "unread": _("Orders sent by %(channel)s cannot be read, so the deadline moves to %(deadline)s."),
    "closed_unread": _("“%(phase)s” closed, though orders sent by %(channel)s could not be read."),
    "tied": _("%(faction)s can now be played through %(channel)s."),
    "tied_by_gm": _("%(faction)s can now be played through %(channel)s, by a code that %(user)s made."),
    "newcomer": _("%(faction)s has a new player, so the deadline moves to %(deadline)s."),
    "paused": _("%(user)s paused the game."),
    "paused_empty": _("The game is paused, because no seat is taken."),
    "paused_failing": _("The game is paused, because the server could not resolve it."),
    "paused_bots": _(
        "The game is paused, because its GM's bots have made very many moves. Resume it in a few hours."
    ),
    "paused_moved": _("The game is paused, because its deadline passed while it was being moved here."),
    "resumed": _("%(user)s resumed the game. The deadline is %(deadline)s."),
    "resumed_closed": _("%(user)s resumed the game."),
    "answered": _("%(user)s answered a GM call under %(clause)s."),
    "ruled": _("%(user)s ruled on “%(matter)s”."),
    "dry_run": _("%(user)s made a dry run of “%(phase)s”."),
    "sheet_entered": _("%(user)s entered the orders of %(faction)s."),
    "inbox_read": _("%(user)s, who plays, read pasted orders of %(faction)s."),
    "private_read": _("%(user)s, who plays, opened the private report of %(faction)s to pass it on."),
    "corrected": _(
        "%(user)s corrected the position: %(change)s. Reason: %(reason)s The deadline is %(deadline)s."
    ),
    "correction_undone": _(
        "After the rollback the game went another way, so this correction was not made again: %(change)s."
    ),
    "incident": _("%(user)s declared an event: %(incident)s."),
    "incident_ended": _("%(user)s called off an event: %(incident)s."),
    "commentary_mended": _("%(user)s changed the commentary of report No. %(number)s."),
    "report_changed": _("%(user)s changed the headline or the pictures of report No. %(number)s."),
    "proclamation_hidden": _("%(user)s hid a proclamation."),
    "proclamation_shown": _("%(user)s restored a proclamation."),
    "rolled_back": _(
        "%(user)s rolled the game back to “%(phase)s”. Reason: %(reason)s The deadline is %(deadline)s."
    ),
    "reseeded": _("The end had revealed the dice, so they have a new seed. Its hash is %(seed_hash)s."),
    "house_rule": _("%(user)s changed “%(rule)s” from %(old)s to %(new)s, from the next turn."),
    "amended": _("%(user)s amended the rules: “%(title)s”."),
    "amendment_removed": _("%(user)s took an amendment out of the rules: “%(title)s”."),
    "rule_proposed": _("%(user)s proposed a change to the rules. It is on the forum, under Rule proposals."),
    "rule_enacted": _("%(user)s enacted the proposal “%(title)s”, from the next turn."),
    "edition": _("%(user)s moved the game on to edition %(number)s of the rules, from the next turn."),
    "map_waits": _("The position does not fit the new map yet, so the old one stays for this turn."),
    "settings": _("%(user)s changed the game's settings: %(change)s."),
    "ended": _("%(user)s ended the game. Reason: %(reason)s"),
    "cancelled": _("%(user)s cancelled the game before it started. Reason: %(reason)s"),
    "drawn": _("The players voted for a draw."),
    "conceded": _("The players conceded to %(faction)s."),
    "defeated": _("You were defeated, so the game has ended."),
    "joined": _("%(subject)s took the seat of %(faction)s."),
    "seated": _("%(user)s gave the seat of %(faction)s to %(subject)s."),
    "accepted": _("%(user)s accepted the application of %(subject)s for the seat of %(faction)s."),
    "link_opened": _("The link of %(subject)s (%(faction)s) was opened for the first time."),
    "link_reopened": _("The link of %(subject)s (%(faction)s) was opened in another browser."),
    "link_replaced": _("%(user)s replaced the link of %(subject)s (%(faction)s)."),
    "link_renewed": _("%(subject)s (%(faction)s) made a new link, which the GM cannot read."),
    "seat_claimed": _("The seat of %(subject)s (%(faction)s) now belongs to the account %(user)s."),
    "declined": _("%(user)s declined an application for the seat of %(faction)s."),
    "bot_seated": _("%(user)s put a bot in the seat of %(faction)s."),
    "unplayed": _("%(user)s left %(faction)s to the server."),
    "passed_over": _("%(faction)s has no player, so its turns are passed over until someone takes the seat."),
    "reseated": _("The rollback gave the seat of %(faction)s back to %(subject)s."),
    "resigned": _("%(subject)s resigned the seat of %(faction)s."),
    "removed": _("%(user)s removed %(subject)s from the seat of %(faction)s."),
    "dismissed": _("%(subject)s lost the seat of %(faction)s by absence."),
    "substitute": _("%(user)s named %(subject)s to play %(faction)s in turn %(turn)s."),
    "extension_asked": _("%(faction)s asks for more time. Reason: %(reason)s"),
    "deputy": _("%(user)s made %(subject)s deputy GM."),
    "no_deputy": _("%(user)s dismissed the deputy GM."),
    "officer": _("%(user)s made %(subject)s an officer."),
    "no_officer": _("%(subject)s is no longer an officer."),
    "handed_over": _("%(user)s handed the game over to %(subject)s."),
    "post_hidden": _("%(user)s hid a post by %(subject)s."),
    "post_shown": _("%(user)s restored a post by %(subject)s."),
    "thread_locked": _("%(user)s locked the thread “%(thread)s”."),
    "thread_unlocked": _("%(user)s unlocked the thread “%(thread)s”."),
    "names_seen": _("%(user)s sees who plays, and so will not play."),
    "names_hidden": _(
        "The end showed who plays. The names are hidden again, but anybody may have read them."
    ),
}
# While names are hidden. A GM who plays does these as a player, so even a GM's name would tell a seat.
_NAMELESS = {
    "joined": _("%(faction)s has a new player."),
    "rule_proposed": _("A change to the rules was proposed. It is on the forum, under Rule proposals."),
    "seat_claimed": _("The seat of %(faction)s now belongs to an account."),
    "substitute": _("%(faction)s has a substitute in turn %(turn)s."),
}
_OF_OFFICES = ("deputy", "officer", "no_officer", "handed_over")  # whoever holds one is known by name


def record(game: Game, user: User | None, code: str, subject: User | None = None, **values: Any) -> LogEntry:
    """The log is public, so no value may be a secret."""
    return game.log.create(user=user, subject=subject, code=code, values=msgspec.to_builtins(values))


def sentence(entry: LogEntry) -> str:
    values = {name: _spell(entry, name) for name in entry.values}
    if entry.code in ("corrected", "correction_undone"):
        values["change"] = describe(entry)
    text = _wording(entry) % {**_people(entry), **values}
    return f"{text} {_STATES[state]}" if (state := values.get("state")) else text


def _wording(entry: LogEntry) -> str:
    if entry.code == "extension_asked" and not entry.values["reason"]:
        return gettext("%(faction)s asks for more time.")
    nameless = entry.game.hides_names and entry.code in _NAMELESS
    return str((_NAMELESS if nameless else SENTENCES)[entry.code])


def _people(entry: LogEntry) -> dict[str, str]:
    game, user, subject = entry.game, entry.user, entry.subject
    as_gm = game.hides_names and user is not None and has_run(game, user)
    return {
        "user": str(user) if as_gm else game.name_of(user),
        "subject": str(subject) if entry.code in _OF_OFFICES else game.name_of(subject),
    }


def _spell(entry: LogEntry, name: str) -> Any:
    game, value = entry.game, entry.values[name]
    match name:
        case "faction":
            return game.words.faction(value)
        case "phase" | "matter":
            return game.words.explain(msgspec.convert(value, Cause))
        case "incident":
            return incident_words.summary(msgspec.convert(value, Incident), game.words)
        case "deadline":
            return spell_time(datetime.fromisoformat(value), game)
        case "rule":
            return label(_house_rule(entry), game.words)
        case "old" | "new" if isinstance(value, bool):
            return gettext("yes") if value else gettext("no")
        case "old" | "new" if choices := _house_rule(entry).setting.choices:
            return _quoted(game.words(choices[value]))
        case "old" | "new" if value == "":
            return "–"
        case "change" if isinstance(value, list):
            fields = SettingsForm.base_fields
            return ", ".join(_quoted(str(fields[field].label)) for field in value)
        case "thread" if game.threads.filter(
            kind="topic", subject=value, posts__number=1, posts__hidden=True
        ):
            return gettext("Hidden topic")
        case "reason":
            return f"{_quoted(value)}."
    return value


def _house_rule(entry: LogEntry) -> HouseRule:
    rules = listed(entry.game.ruleset.house_rules_type)
    return next(rule for rule in rules if rule.name == entry.values["rule"])


def _quoted(text: str) -> str:
    return gettext("“%(text)s”") % {"text": text}
