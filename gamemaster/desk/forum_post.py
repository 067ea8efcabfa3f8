"""The GM chooses how long the forum's post is and what it holds, and sees the latest report so cut."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from gamemaster.games.access import for_gm, page
from gamemaster.games.models import Game
from gamemaster.games.roles import Role
from gamemaster.reports import history, posts, short_post


class PostForm(forms.Form):
    length = forms.ChoiceField(label=_("Length"), choices=Game.PostLength.choices, widget=forms.RadioSelect)
    sections = forms.MultipleChoiceField(
        label=_("Sections of the short post"),
        help_text=_("Your headline, commentary and pictures always come first, and the link last."),
        choices=list(short_post.SECTIONS.items()),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )


@for_gm
def choose(request: HttpRequest, role: Role) -> HttpResponse:
    game, sections = role.game, short_post.chosen_sections(role.game)
    form = PostForm(request.POST or None, initial={"length": game.post_length, "sections": sections})
    if form.is_valid():
        sections = form.cleaned_data["sections"]
        if "preview" not in request.POST:
            posts.choose(game, form.cleaned_data["length"], sections)
            messages.success(request, _("Saved."))
            return redirect("desk:forum_post", game.code)
    report = history.standing_reports(game).exclude(published_at=None).last()
    preview = posts.preview(report, sections) if report else None
    return page(request, role, "desk/forum_post.html", form=form, report=report, preview=preview)
