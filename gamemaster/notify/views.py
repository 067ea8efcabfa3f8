from typing import Any, cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.signing import BadSignature
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from gamemaster.accounts.models import User
from gamemaster.battles import diary
from gamemaster.errors import NotDone
from gamemaster.games.access import for_anyone, for_gm, for_members, page
from gamemaster.games.locks import locked
from gamemaster.games.models import Game, Report
from gamemaster.games.roles import Role
from gamemaster.notify import calendar, invitations, preferences, webhooks
from gamemaster.notify.forms import DiscordForm, DiscourseForm, PreferencesForm
from gamemaster.notify.models import Preferences, Topic

MOST_WEBHOOKS = 5  # in a game


@login_required
@never_cache
def choose(request: HttpRequest) -> HttpResponse:
    chosen = preferences.of(cast(User, request.user))
    wanted = [topic for topic in Topic.values if topic not in chosen.muted]
    form = PreferencesForm(request.POST if request.method == "POST" else None, initial={"topics": wanted})
    if form.is_valid():
        preferences.choose(chosen.user, form.cleaned_data["topics"])
        messages.success(request, _("Saved."))
        return redirect("notify:preferences")
    feed = calendar.address(chosen.user)
    return render(request, "notify/preferences.html", {"form": form, "feed": feed})


@login_required
@require_POST
def new_calendar(request: HttpRequest) -> HttpResponse:
    calendar.renew_address(cast(User, request.user))
    messages.success(request, _("Your calendar has a new address, and the old one no longer works."))
    return redirect("notify:preferences")


@never_cache
def deadlines(request: HttpRequest, token: str) -> HttpResponse:
    from gamemaster.notify.calendar_feed import feed

    owner = get_object_or_404(Preferences, calendar_token=token, user__is_active=True).user
    return HttpResponse(feed(owner), content_type="text/calendar; charset=utf-8")


@require_POST
@for_members
def accept_invitation(request: HttpRequest, role: Role) -> HttpResponse:
    invitations.accept(role.game, role.user)
    messages.success(request, _("You will now get this game's mail."))
    return redirect(role.game)


@for_anyone
def battle_entry(request: HttpRequest, role: Role, turn: int, matter_id: str) -> HttpResponse:
    from gamemaster.notify.calendar_feed import of_battle

    found = diary.find(role.game, turn, matter_id)
    if found is None or found.agreed is None:
        raise Http404
    headers = {"Content-Disposition": f'attachment; filename="battle-turn-{turn}.ics"'}
    return HttpResponse(of_battle(found), content_type="text/calendar; charset=utf-8", headers=headers)


@csrf_exempt  # a mail program posts here with no cookie (RFC 8058), and the token is the proof
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """A GET changes nothing, since mail scanners follow links."""
    try:
        user_id, topic = preferences.read_token(token)
    except BadSignature:
        raise Http404("This link is not whole.") from None
    reader, done, everything = (
        get_object_or_404(User, pk=user_id),
        request.method == "POST",
        "all" in request.POST,
    )
    if done:
        preferences.mute(reader, Topic.values if everything else [topic.value])
    return render(
        request,
        "notify/unsubscribe.html",
        {"topic": topic, "done": done, "everything": everything, "reader": reader},
    )


@for_gm
def hooks(request: HttpRequest, role: Role) -> HttpResponse:
    game, service = role.game, request.POST.get("service")
    discord = DiscordForm(request.POST if service == "discord" else None)
    discourse = DiscourseForm(request.POST if service == "discourse" else None)
    for form in (discord, discourse):
        if form.is_valid():
            _add_webhook(game, form.webhook_fields())
            messages.success(request, _("Each new report will be posted there."))
            return redirect("notify:webhooks", game.code)
    return page(
        request,
        role,
        "notify/webhooks.html",
        status=400 if discord.errors or discourse.errors else 200,
        webhooks=[
            (hook, hook.posts.select_related("report").reverse()[:5]) for hook in game.webhooks.order_by("pk")
        ],
        forms=[("Discord", discord), ("Discourse", discourse)],
        hosts=settings.WEBHOOK_HOSTS,
        last_report=_standing_reports(game).last(),
    )


def _add_webhook(game: Game, fields: dict[str, Any]) -> None:
    """The same address again takes the new key, and is switched on."""
    with locked(game) as game:
        game.webhooks.update_or_create(
            url=fields["url"], topic=fields.get("topic"), defaults=fields | {"off": ""}
        )
        if game.webhooks.count() > MOST_WEBHOOKS:
            raise NotDone(_("The limit of webhooks in a game is %(limit)s.") % {"limit": MOST_WEBHOOKS})


def _standing_reports(game: Game) -> QuerySet[Report]:
    return game.reports.filter(superseded=False).exclude(published_at=None)


@for_gm
@require_POST
def remove_hook(request: HttpRequest, role: Role, webhook_id: int) -> HttpResponse:
    get_object_or_404(role.game.webhooks, pk=webhook_id).delete()
    return redirect("notify:webhooks", role.game.code)


@for_gm
@require_POST
def post_report(request: HttpRequest, role: Role, webhook_id: int, number: int) -> HttpResponse:
    with locked(role.game) as game:
        report = get_object_or_404(_standing_reports(game), number=number)
        webhooks.post_again(get_object_or_404(game.webhooks, pk=webhook_id), report)
    messages.success(request, _("The report is on its way."))
    return redirect("notify:webhooks", game.code)
