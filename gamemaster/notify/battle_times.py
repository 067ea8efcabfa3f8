"""Mail about the time of a battle: a proposal, its answer, and a reminder."""

from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from gamemaster.battles import diary, times
from gamemaster.battles.diary import Diary
from gamemaster.battles.models import Appointment
from gamemaster.games.roles import Role, player_ids
from gamemaster.games.times import spell_time
from gamemaster.notify.models import Outbox, Topic
from gamemaster.notify.notices import mail
from gamemaster.notify.wording import KINDS, Notice


@times.changed.listen
def tell(time: Appointment, by: str) -> None:
    """An agreement is mailed to all, for the sake of its calendar entry."""
    step = "agreed" if time.agreed_at else "dropped" if time.dropped_by else "proposed"
    _mail(time, step, [side for side in time.sides if side != by or time.agreed_at])


def remind() -> None:
    """Whoever has the seats by now is told, such as a substitute who was named after the agreement."""
    for time in Appointment.objects.filter(remind_at__lte=timezone.now()).select_related("game"):
        with transaction.atomic():
            Appointment.objects.filter(pk=time.pk).update(remind_at=None)
            _mail(time, "soon", time.sides)


def _mail(time: Appointment, step: str, sides: list[str]) -> None:
    values = {"turn": time.turn, "matter": time.matter, "number": time.number, "step": step}
    key = " ".join(map(str, values.values()))
    mail(time.game, player_ids(time.game, sides), "battle_time", key, values=values)


def battle_time(row: Outbox, role: Role) -> Notice | None:
    game, values = role.game, row.values
    found = diary.find(game, values["turn"], values["matter"])
    if found is None or role.faction not in found.sides:
        return None
    time = next((each for each in found.proposals if each.number == values["number"]), None)
    if time is None or (told := _told(found, time, values["step"])) is None:
        return None
    address = [game.code, time.turn, time.matter]
    subject, sentence = told
    words = {
        "battle": game.words.explain(found.matter.title),
        "time": spell_time(time.at, game),
        "faction": game.words.faction(time.dropped_by or time.faction),
    }
    paragraphs = [sentence % words]
    if values["step"] == "agreed":
        entry = settings.SITE_URL + reverse("notify:battle_entry", args=address)
        paragraphs.append(_("Add it to your calendar: %(address)s") % {"address": entry})
    return Notice(subject % words, paragraphs, reverse("play:matter_of_turn", args=address))


def _told(found: Diary, time: Appointment, step: str) -> tuple[str, str] | None:
    """A subject and a sentence, unless the news is stale."""
    holds = time == found.agreed and time.at > timezone.now()
    match step:
        case "proposed" if time == found.offered:
            return _("A time is proposed: %(battle)s"), _(
                "%(faction)s proposes to play on %(time)s. Accept that, or propose another time."
            )
        case "dropped" if time.number == found.last_number:
            return _("News: %(battle)s"), _("%(faction)s cannot play on %(time)s.")
        case "agreed" if holds:
            return _("The time is agreed: %(battle)s"), _("You play on %(time)s.")
        case "soon" if holds:
            return _("Your battle is soon: %(battle)s"), _("You play on %(time)s.")
    return None


KINDS[battle_time.__name__] = Topic.BATTLE, battle_time
