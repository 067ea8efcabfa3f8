from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views import csrf
from django.views.decorators.cache import never_cache

from gamemaster.accounts.models import User
from gamemaster.once import unsent
from gamemaster.once.tokens import sending_of


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Django checks the origin first, and only its later reasons, about the token, begin with "CSRF"."""
    sending = sending_of(request) if reason.startswith("CSRF") else None
    if sending and sending.writer:
        return unsent.turn_back(request, sending)
    return csrf.csrf_failure(request, reason)


@never_cache
@login_required
def unsent_form(request: HttpRequest, key: str) -> HttpResponse:
    form = unsent.of_user(cast(User, request.user)).filter(key=key).first()
    if form is None:
        return render(request, "once/gone.html", status=404)
    if request.method == "POST":
        form.delete()
        return redirect("play:home")
    return render(request, "once/unsent.html", {"unsent": form})


@never_cache
def unsent_in_game(request: HttpRequest, code: str, key: str) -> HttpResponse:
    if isinstance(request.user, User) and not request.user.has_account:
        return unsent_form(request, key)
    messages.warning(request, _("What you wrote is kept. Open your link again to send it."))
    return redirect(reverse("play:link", args=[code], query={"next": request.path}))


app_name = "once"
urlpatterns = [path("<slug:key>/", unsent_form, name="unsent")]
