"""The operator's admin. The operator may well play, so it shows no seed, sheet, letter or key."""

from importlib import import_module
from typing import Any

from allauth.account.decorators import secure_admin_login
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialToken
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.forms import ModelForm
from django.http import HttpRequest

from gamemaster.accounts.models import User
from gamemaster.games.models import Game

admin.site.site_header = admin.site.site_title = "Gamemaster"
# Its own sign-in page has no rate limit.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

# The keys of Discord and Google come from the environment, and members manage their own connections.
import_module("allauth.socialaccount.admin")
admin.site.unregister([SocialAccount, SocialApp, SocialToken])


@admin.register(User)
class Members(UserAdmin[User]):
    list_display = ["username", "forum_name", "email", "is_active", "is_staff", "date_joined"]
    add_fieldsets = [(None, {"fields": ["username", "email", "usable_password", "password1", "password2"]})]

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """Games refer to their players for good. Untick "active" to shut somebody out."""
        return False


@admin.register(Game)
class Games(admin.ModelAdmin[Game]):
    """For hiding a game or its title. Play itself changes only at the GM's desk, in the public log."""

    list_display = ["title", "ruleset_id", "status", "gm", "listed", "due_at", "failures"]
    list_filter = ["status", "ruleset_id", "listed"]
    search_fields = ["title", "=code", "gm__username"]
    readonly_fields = ["code", "ruleset_id", "status", "gm", "deputy", "created_at", "due_at", "failures"]
    fields = ["title", "description", "listed", *readonly_fields]
    actions = None

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Game | None = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """By default any column can be filtered by, which would spell out a seed."""
        return lookup.split("__")[0] in self.list_filter

    def save_model(self, request: HttpRequest, obj: Game, form: "ModelForm[Any]", change: bool) -> None:
        obj.save(update_fields=form.changed_data)  # a worker may have changed the rest meanwhile
