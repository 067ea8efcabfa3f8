"""Form fields for what accounts have."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from gamemaster.accounts.models import User, time_zones


def time_zone_field(blank: StrOrPromise | None = None, **options: Any) -> forms.ChoiceField:
    """`blank` names the choice of no zone."""
    none = [("", blank)] if blank is not None else []
    return forms.ChoiceField(
        label=_("Time zone"),
        choices=lambda: [*none, *((zone, zone) for zone in sorted(time_zones()))],
        **options,
    )


class UserField(forms.CharField):
    """A member, by their user name in any letter case."""

    def clean(self, value: Any) -> User | None:
        if not (name := super().clean(value)):
            return None
        members = User.objects.filter(is_active=True, forum_name="")
        if user := members.filter(username__iexact=name.removeprefix("@")).first():
            return user
        raise forms.ValidationError(_("Nobody here is called %(name)s."), params={"name": name})
