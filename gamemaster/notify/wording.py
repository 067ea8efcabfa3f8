"""What each kind of mail says, as things stand when it is sent: nothing, if it is stale.

A mailbox outlives a seat, so none of these holds a secret, not even who wrote a letter. A briefing
is for the seat's present holder, and is made from what a guest may know.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from gamemaster.battles.diary import Diary
from gamemaster.forum import bookmarks, letters, markup
from gamemaster.forum.models import Post, Thread
from gamemaster.forum.treaties import Envoy
from gamemaster.games import acts, log, requests
from gamemaster.games.advance import waiting_for
from gamemaster.games.models import Game, Phase, Report
from gamemaster.games.roles import Role
from gamemaster.games.times import spell_time
from gamemaster.notify.models import Fault, Outbox, Topic
from gamemaster.reports import briefing, copies
from rules.core.document import Bullets, Heading, Paragraph
from rules.core.events import GUEST
from rules.core.phase import Ending, Matter


@dataclass(frozen=True)
class Notice:
    subject: str
    paragraphs: list[str]
    path: str  # where to act on it


def _path(role: Role, name: str, *args: object) -> str:
    return reverse(name, args=[role.game.code, *args])


def _same_phase(row: Outbox, role: Role) -> Phase | None:
    return role.phase if role.phase and role.phase.opening == row.values["opening"] else None


def _deadline(phase: Phase) -> str:
    if phase.game.status == Game.Status.PAUSED:
        return _("The game is paused.")
    return _("The deadline is %(time)s.") % {"time": spell_time(phase.deadline, phase.game)}


def _where_to_play(role: Role, phase: Phase) -> str:
    return _path(role, "play:matters" if phase.awaiting.ending is Ending.SETTLED else "play:table")


def turn(row: Outbox, role: Role) -> Notice | None:
    if not (role.player and (phase := _same_phase(row, role))):
        return None
    if row.report and not role.game.in_play:
        return Notice(_("The game has ended"), [_("Its last report is out.")], row.report.get_absolute_url())
    begun = _("“%(phase)s” has begun.") % {"phase": phase.name}
    paragraphs = [begun if role.faction in phase.awaiting.optional else f"{begun} {_deadline(phase)}"]
    if row.report:
        address = settings.SITE_URL + row.report.get_absolute_url()
        paragraphs.insert(0, _("The report is out: %(address)s") % {"address": address})
        paragraphs[:0] = _briefing(row.report, role.player.faction)
    return Notice(phase.name, paragraphs, _where_to_play(role, phase))


def _briefing(report: Report, faction: str) -> Iterator[str]:
    if report.superseded:
        return
    yield copies.teaser(report).headline
    for title, lines in pairwise(briefing.after(report, faction, public=True)):
        if isinstance(title, Heading) and isinstance(lines, Bullets):
            yield "\n- ".join((f"{title.text}:", *(line.text for line in lines.items)))


def move(row: Outbox, role: Role) -> Notice | None:
    phase = _same_phase(row, role)
    if not (phase and phase.is_open and role.faction in waiting_for(phase)):
        return None
    awaited = _("“%(phase)s” waits for you.") % {"phase": phase.name}
    return Notice(_("It is your move"), [f"{awaited} {_deadline(phase)}"], _where_to_play(role, phase))


def reminder(row: Outbox, role: Role) -> Notice | None:
    phase, running = role.phase, role.game.status == Game.Status.RUNNING
    if not (running and phase and phase.is_open and phase.deadline.timestamp() == row.values["deadline"]):
        return None
    if role.faction not in waiting_for(phase):
        return None
    paragraphs = [_("“%(phase)s” waits for you.") % {"phase": phase.name} + " " + _deadline(phase)]
    if phase.awaiting.ending is Ending.READY:
        paragraphs.append(_("Orders that you have saved will count even if you do not press Ready."))
    for battle in acts.pending(phase).matters:
        if role.faction in battle.waiting_for and (stands := _stands(phase, battle)):
            words = role.game.words
            paragraphs.append(f"{words.explain(battle.title)}\n{words.explain(battle.status)}\n{stands}")
    subject = _("Deadline: %(time)s") % {"time": spell_time(phase.deadline, role.game)}
    return Notice(subject, paragraphs, _where_to_play(role, phase))


def _same_matter(row: Outbox, role: Role) -> tuple[Phase, Matter] | None:
    """A ruling is news even when it has closed its phase."""
    then = (row.values["opening"], row.values["matter"], row.values["status"])
    ruling = row.values.get("news") == "ruling"
    for phase in acts.matter_phases(role.game).values():
        if phase.opening == then[0] and (phase.is_open or ruling):
            matters = acts.pending(phase).matters
            return next(((phase, m) for m in matters if (m.id, m.status.code) == then[1:]), None)
    return None


def _stands(phase: Phase, matter: Matter) -> str:
    """When its reported result stands; empty if it will not. A deadline waits for that only once (L3.5)."""
    at = acts.page(phase, matter.id, GUEST).stands_at
    if at is None or phase.game.status != Game.Status.RUNNING or (phase.held and at > phase.deadline):
        return ""
    return _("Undisputed, it stands at %(time)s.") % {"time": spell_time(at, phase.game)}


def _about_matter(role: Role, phase: Phase, matter: Matter, subject: str) -> Notice:
    words, public = role.game.words, acts.page(phase, matter.id, GUEST)
    title = words.explain(matter.title)
    paragraphs = [f"{title}\n{words.explain(matter.status)}"]
    if phase.is_open and not matter.settled:
        paragraphs.append(_stands(phase, matter) or _deadline(phase))
    paragraphs.append("\n".join(block.text for block in public.blocks if isinstance(block, Paragraph)))
    paragraphs += Diary(phase, matter).told_claims()
    return Notice(
        subject % {"battle": title}, paragraphs, _path(role, "play:matter_of_turn", phase.turn, matter.id)
    )


def matter(row: Outbox, role: Role) -> Notice | None:
    if not (found := _same_matter(row, role)):
        return None
    phase, battle = found
    if role.faction in battle.factions and row.values.get("news") == "ruling":
        return _about_matter(role, phase, battle, _("The GM has ruled: %(battle)s"))
    if role.faction in battle.waiting_for:
        return _about_matter(role, phase, battle, _("Waiting for you: %(battle)s"))
    if role.faction in battle.factions and "news" in row.values:
        return _about_matter(role, phase, battle, _("News: %(battle)s"))
    return None


def dispute(row: Outbox, role: Role) -> Notice | None:
    if (role.is_gm or role.is_officer) and (found := _same_matter(row, role)):
        return _about_matter(role, *found, _("In dispute: %(battle)s"))
    return None


def battle_post(row: Outbox, role: Role) -> Notice | None:
    thread = role.game.threads.get(slug=row.values["thread"])
    unread = thread.posts.filter(number__gt=bookmarks.read(thread, role.user), hidden=False)
    if not (role.player and (post := unread.first())):
        return None
    text = _("%(user)s has written in the thread of your battle.") % {"user": post.signature}
    return Notice(_("A new post: %(battle)s") % {"battle": thread.title}, [text], post.get_absolute_url())


def draft(row: Outbox, role: Role) -> Notice | None:
    phase = _same_phase(row, role)
    if not (role.is_gm and phase and phase.state == Phase.State.DRAFT and phase.draft_until):
        return None
    if role.game.status == Game.Status.PAUSED:
        return Notice(_("A draft awaits your review"), [_("The game is paused.")], _path(role, "desk:desk"))
    values = {"phase": phase.name, "time": spell_time(phase.draft_until, role.game)}
    text = (
        _("“%(phase)s” has closed. Unless you publish it sooner, it publishes itself at %(time)s.") % values
    )
    return Notice(_("A draft awaits your review"), [text], _path(role, "desk:desk"))


def news(row: Outbox, role: Role) -> Notice | None:
    if not (row.entry and (role.player or role.is_gm)):
        return None
    return Notice(_headline(row.entry.code), [log.sentence(row.entry)], role.game.get_absolute_url())


def gm_news(row: Outbox, role: Role) -> Notice | None:
    if not (row.entry and role.is_gm):
        return None
    return Notice(_headline(row.entry.code), [log.sentence(row.entry)], _path(role, "desk:desk"))


def _headline(code: str) -> str:
    return {
        **dict.fromkeys(
            ("extended", "held", "outage", "newcomer", "unread", "clock_back"), _("The deadline has moved")
        ),
        **dict.fromkeys(("paused", "paused_bots", "paused_empty", "paused_failing"), _("The game is paused")),
        **dict.fromkeys(("ended", "drawn", "conceded"), _("The game has ended")),
        **dict.fromkeys(("resumed", "resumed_closed"), _("The game goes on")),
        "cancelled": _("The game is cancelled"),
        "correction_undone": _("A correction was undone"),
        "corrected": _("The position was corrected"),
        "rolled_back": _("The game was rolled back"),
        "resigned": _("A player has resigned"),
        "extension_asked": _("A player asks for more time"),
    }.get(code, _("News of the game"))


def announcement(row: Outbox, role: Role) -> Notice | None:
    announcements = Post.objects.filter(thread__game=role.game, thread__kind=Thread.Kind.ANNOUNCEMENTS)
    if not (role.player and (post := announcements.filter(number=row.values["post"], hidden=False).first())):
        return None
    return Notice(
        _("An announcement by the GM"), [markup.plain(post.text, post.markup)], post.get_absolute_url()
    )


def seated(row: Outbox, role: Role) -> Notice | None:
    faction, for_turn = row.values["faction"], row.values["turn"]
    held = role.game.players.filter(user=row.user, faction=faction, left_at=None)
    if role.game.status == Game.Status.ENDED or not held.exists():
        return None
    values = {"faction": role.game.words.faction(faction), "turn": for_turn}
    if for_turn is None:
        paragraphs = [_("The seat of %(faction)s is now yours.") % values]
    else:
        paragraphs = [_("You are the substitute for %(faction)s in turn %(turn)s.") % values]
    if role.player and role.phase and role.phase.is_open:
        paragraphs.append(_deadline(role.phase))
    return Notice(_("You have a seat"), paragraphs, role.game.get_absolute_url())


def unseated(row: Outbox, role: Role) -> Notice | None:
    if role.faction == row.values["faction"]:
        return None
    values = {"faction": role.game.words.faction(row.values["faction"])}
    text = _("The seat of %(faction)s is no longer yours.") % values
    return Notice(_("You have lost your seat"), [text], role.game.get_absolute_url())


def application(row: Outbox, role: Role) -> Notice | None:
    if not (role.is_gm and (found := role.game.applications.filter(pk=row.values["application"]).first())):
        return None
    values = {"user": role.applicant(found), "faction": role.game.words.faction(found.faction)}
    text = _("%(user)s applies for the seat of %(faction)s.") % values
    return Notice(_("An application for a seat"), [text], _path(role, "desk:seats"))


def declined(row: Outbox, role: Role) -> Notice | None:
    if role.faction == row.values["faction"]:
        return None
    values = {"faction": role.game.words.faction(row.values["faction"])}
    if role.game.status == Game.Status.ENDED and role.phase is None:
        text = _("The GM has cancelled the game, so your application lapses.")
        return Notice(_("The game is cancelled"), [text], role.game.get_absolute_url())
    text = _("The GM has declined your application for the seat of %(faction)s.") % values
    return Notice(_("Your application was declined"), [text], role.game.get_absolute_url())


def letter(row: Outbox, role: Role) -> Notice | None:
    if not letters.unread(role).filter(slug=row.values["letter"]).exists():
        return None
    return Notice(_("A letter for you"), [_("Sign in to read it.")], _path(role, "forum:letters"))


def proposal(row: Outbox, role: Role) -> Notice | None:
    if all(treaty.slug != row.values["treaty"] for treaty in Envoy(role).to_sign()):
        return None
    return Notice(
        _("A treaty awaits your signature"), [_("Sign in to read it.")], _path(role, "forum:treaties")
    )


def treaty(row: Outbox, role: Role) -> Notice | None:
    if not role.game.treaties.filter(slug=row.values["treaty"], signatories__faction=role.faction).exists():
        return None
    return Notice(
        _("News of one of your treaties"), [_("Sign in to read it.")], _path(role, "forum:treaties")
    )


def war_aims(row: Outbox, role: Role) -> Notice | None:
    if role.faction != row.values["faction"]:
        return None
    return Notice(_("Word from your suzerain"), [_("Sign in to read it.")], _path(role, "forum:treaties"))


def incident(row: Outbox, role: Role) -> Notice | None:
    if not role.player:
        return None
    advice = _("Sign in to read it. If it bears on this turn, look at your orders and press Ready again.")
    return Notice(_("Word from the GM"), [advice], _path(role, "play:table"))


def request(row: Outbox, role: Role) -> Notice | None:
    if not role.is_gm or all(each.faction != row.values["faction"] for each in requests.waiting(role)):
        return None
    advice = _("Sign in to answer it. Unanswered, it does nothing and holds nothing up.")
    return Notice(_("Request to the GM"), [advice], _path(role, "desk:events"))


def webhook_fault(row: Outbox, role: Role) -> Notice | None:
    if not role.is_gm:
        return None
    if row.values["off"]:
        subject = _("Posting to %(webhook)s is switched off") % row.values
    else:
        subject = _("Check report %(report)s on %(webhook)s") % row.values
    paragraphs = [
        str(Fault(row.values["fault"]).label),
        _("The game goes on, and the report is on the site."),
    ]
    if reason := row.values.get("reason"):
        paragraphs.insert(1, _("The service says: %(reason)s") % {"reason": reason})
    return Notice(subject, paragraphs, _path(role, "notify:webhooks"))


def channel_fault(row: Outbox, role: Role) -> Notice | None:
    if not role.is_gm:
        return None
    if "player" in row.values:
        subject = _("A message to %(player)s could not be sent by %(channel)s") % row.values
    else:
        subject = _("Orders sent by %(channel)s cannot be read") % row.values
    paragraphs = [str(Fault(row.values["fault"]).label)]
    if role.knows_names and (reason := row.values["reason"]):  # a forum may name the addressee in it
        paragraphs.append(_("The service says: %(reason)s") % {"reason": reason})
    return Notice(subject, paragraphs, _path(role, "channels:channels"))


KINDS: dict[str, tuple[Topic, Callable[[Outbox, Role], Notice | None]]] = {
    word.__name__: (topic, word)
    for topic, wordings in {
        Topic.TURN: [turn, move],
        Topic.DEADLINE: [reminder],
        Topic.LETTER: [letter, proposal, treaty, war_aims],
        Topic.BATTLE: [matter, battle_post],
        Topic.NEWS: [news, announcement, incident, seated, unseated, declined],
        Topic.DESK: [dispute, draft, request, gm_news, application, webhook_fault, channel_fault],
    }.items()
    for word in wordings
}
