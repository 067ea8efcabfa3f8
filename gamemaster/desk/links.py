"""The desk's pages for players who stay on their forum: their links, and the recruiting post."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from gamemaster.desk.forms import DeskForm
from gamemaster.games import links, roster
from gamemaster.games.access import for_gm, for_gm_who_may_know, member, number_in, page, submitted
from gamemaster.games.roles import Role
from gamemaster.reports import recruiting
from gamemaster.reports.posts import FORUMS


class RosterForm(DeskForm):
    prefix = "roster"
    lines = forms.CharField(
        label=_("Who plays what"),
        help_text=_("One a line: the name on the forum and the faction, in either order."),
        max_length=roster.LONGEST,
        strip=False,  # or a fault would name the wrong line
        widget=forms.Textarea({"rows": 7, "spellcheck": "false"}),
    )


@never_cache
@for_gm_who_may_know
def links_page(request: HttpRequest, role: Role) -> HttpResponse:
    game, form = role.game, RosterForm(request.POST)

    def seat_all(lines: str) -> None:
        if title := roster.seat_all(game, member(role), lines):
            messages.warning(request, _("“%(line)s” was left out, as a title.") % {"line": title[:100]})

    if submitted(form, lambda v: seat_all(v["lines"])):
        return redirect(request.path)
    example = [game.words.faction(id_) for id_ in game.ruleset.seats_on(game.board)[:2]]
    form.fields["lines"].widget.attrs["placeholder"] = "\n".join(
        f"{name} - {faction}" for name, faction in zip(("Ivan", "Old Fritz"), example, strict=False)
    )
    held = links.held_by_link().filter(game=game)
    return page(
        request, role, "desk/links.html", form=form, seats=[(s, links.ready_message(s)) for s in held]
    )


@require_POST
@for_gm_who_may_know
def replace_link(request: HttpRequest, role: Role) -> HttpResponse:
    seat = get_object_or_404(links.held_by_link(), game=role.game, pk=number_in(request.POST, "seat"))
    links.replace(role.game, member(role), seat)
    messages.success(request, _("%(name)s has a new link. Send it to them.") % {"name": seat.true_name})
    return redirect("desk:links", role.game.code)


@for_gm
def recruiting_post(request: HttpRequest, role: Role, forum: str) -> HttpResponse:
    if forum not in FORUMS or role.game.outcome:
        raise Http404
    parts = recruiting.parts(role.game, forum)
    return page(request, role, "desk/recruiting.html", parts=parts, forum=forum, forums=FORUMS)
