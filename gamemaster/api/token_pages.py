"""The account's page of tokens."""

from typing import cast

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from gamemaster.accounts.models import User
from gamemaster.api.tokens import issue, issue_once
from gamemaster.once.tokens import sending_of

MOST_TOKENS = 20


class TokenForm(forms.Form):
    name = forms.CharField(label=_("What it is for"), max_length=60)


@never_cache
@login_required
def tokens(request: HttpRequest) -> HttpResponse:
    """A new token is shown in the reply itself: a message would leave it in a cookie or the session."""
    user, form, secret = cast(User, request.user), TokenForm(request.POST or None), ""
    if form.is_valid() and user.tokens.count() >= MOST_TOKENS:
        form.add_error(None, _("You have as many tokens as one may. Revoke one first."))
    if form.is_valid():
        name, sending = form.cleaned_data["name"], sending_of(request)
        secret, form = issue_once(user, name, sending.token) if sending else issue(user, name), TokenForm()
    return render(request, "api/tokens.html", {"form": form, "secret": secret, "tokens": user.tokens.all()})


@require_POST
@login_required
def revoke(request: HttpRequest, number: int) -> HttpResponse:
    get_object_or_404(cast(User, request.user).tokens, pk=number).delete()
    messages.success(request, _("The token is revoked."))
    return redirect("tokens:list")


app_name = "tokens"
urlpatterns = [path("", tokens, name="list"), path("<int:number>/revoke/", revoke, name="revoke")]
