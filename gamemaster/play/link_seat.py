"""“My seat”: what the holder of a link has in place of “My account”."""

from django import forms
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from gamemaster.accounts.views import ProfileForm
from gamemaster.games import claiming, link_sessions, links
from gamemaster.games.access import for_link_holders, member, page, seat_of, submitted
from gamemaster.games.roles import Role
from gamemaster.notify import calendar, link_address, preferences
from gamemaster.notify.forms import PreferencesForm
from gamemaster.notify.models import Topic
from gamemaster.ops.sign_up import sends_mail

NEW_LINK = "new_seat_link"  # in the session, until the next page has shown it


class AddressForm(forms.Form):
    address = forms.EmailField(label=_("Your mail address"), max_length=254)


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("The code in the mail"),
        max_length=40,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "one-time-code"}),
    )


@never_cache
@for_link_holders
def my_seat(request: HttpRequest, role: Role) -> HttpResponse:
    seat, user, sent = seat_of(role), member(role), {request.POST.get("form"): request.POST}
    chosen = preferences.of(user)
    address, code = AddressForm(sent.get("address") if sends_mail() else None), CodeForm(sent.get("code"))
    zone = ProfileForm(sent.get("zone"), instance=user)
    wanted = [topic for topic in Topic.values if topic not in chosen.muted]
    topics = PreferencesForm(sent.get("topics"), initial={"topics": wanted})
    if submitted(address, lambda v: link_address.ask(seat, v["address"])):
        return redirect(request.path)
    if (
        submitted(code, lambda v: link_address.confirm(seat, v["code"]))
        or submitted(zone, lambda v: user.save(update_fields=["time_zone"]))
        or submitted(topics, lambda v: preferences.choose(user, v["topics"]))
    ):
        messages.success(request, _("Saved."))
        return redirect(request.path)
    return page(
        request,
        role,
        "play/link_seat.html",
        link=user.link,
        new_link=request.session.pop(NEW_LINK, ""),
        account=link_sessions.account_of(request),
        address=address,
        code=code,
        zone=zone,
        topics=topics,
        feed=calendar.address(user),
    )


@require_POST
@for_link_holders
def change(request: HttpRequest, role: Role) -> HttpResponse:
    """The page's one-click buttons, each named for what it does."""
    game, seat, here = role.game, seat_of(role), reverse("play:my_seat", args=[role.game.code])
    if "forget" in request.POST:
        link_sessions.forget(request, game)
        return redirect(game)
    if request.POST.get("step") == "claim":
        if (account := link_sessions.account_of(request)) is None:
            return redirect_to_login(here)
        claiming.claim(game, seat, account)
        messages.success(request, _("The seat now belongs to your account, and its link no longer works."))
        return redirect(game)
    if "renew" in request.POST:
        request.session[NEW_LINK] = links.address(game, links.replace(game, member(role), seat))
        link_sessions.hold(request, game, links.link_of(links.held_by_link().get(pk=seat.pk)))
    elif "no_mail" in request.POST:
        link_address.remove(seat)
    return redirect(here)
