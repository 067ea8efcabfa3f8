from typing import Any, cast

from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from gamemaster.accounts.deletion import delete_account
from gamemaster.accounts.fields import time_zone_field
from gamemaster.accounts.models import User
from gamemaster.errors import NotDone

gettext_noop("Add Email Address")  # our catalogue overrides the misspelt Bulgarian of allauth


class ProfileForm(forms.ModelForm[User]):
    time_zone = time_zone_field(
        _("Choose it for me"), required=False, help_text=_("Deadlines are shown in it.")
    )

    class Meta:
        model = User
        fields = ["time_zone"]


class DeleteForm(forms.Form):
    password = forms.CharField(label=_("Your password"), widget=forms.PasswordInput, strip=False)

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))


class DeleteByNameForm(forms.Form):
    """For an account that signs in with Discord or Google, and has no password."""

    name = forms.CharField(label=_("Your user name"))

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        self.user = user

    def clean_name(self) -> None:
        if self.cleaned_data["name"].casefold() != self.user.username.casefold():
            raise forms.ValidationError(_("That is not your user name."))


@login_required
def profile(request: HttpRequest) -> HttpResponse:
    form = ProfileForm(request.POST if request.method == "POST" else None, instance=cast(User, request.user))
    if form.is_valid():
        form.save()
        messages.success(request, _("Saved."))
        return redirect("accounts:profile")
    return render(request, "accounts/profile.html", {"form": form})


@login_required
def delete(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = (DeleteForm if user.has_usable_password() else DeleteByNameForm)(user, request.POST or None)
    if form.is_valid():
        try:
            delete_account(user)
        except NotDone as refusal:
            form.add_error(None, str(refusal))
        else:
            logout(request)
            messages.success(request, _("Your account is deleted."))
            return redirect("play:home")
    return render(request, "accounts/delete.html", {"form": form})
