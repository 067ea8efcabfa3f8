from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from gamemaster.forum import bookmarks, letters, reading
from gamemaster.forum.forms import LetterForm
from gamemaster.forum.views.threads import THREADS_A_PAGE
from gamemaster.forum.views.writing import compose, converse
from gamemaster.games.access import current_phase, game_view, page
from gamemaster.games.roles import Role

for_correspondents = game_view(lambda role: letters.party_of(role) is not None)


@for_correspondents
def index(request: HttpRequest, role: Role) -> HttpResponse:
    listed = bookmarks.with_unread(letters.readable(role).prefetch_related("parties"), role.user)
    shown = Paginator(listed, THREADS_A_PAGE).get_page(request.GET.get("page"))
    party, may_write = (
        letters.party_of(role),
        role.phase and (not role.game.silent or letters.addressees(role)),
    )
    return page(request, role, "forum/letters.html", threads=shown, party=party, may_write=may_write)


@for_correspondents
def letter(request: HttpRequest, role: Role, slug: str) -> HttpResponse:
    return converse(request, role, get_object_or_404(letters.readable(role), slug=slug), letters.reply)


@for_correspondents
def new_letter(request: HttpRequest, role: Role) -> HttpResponse:
    current_phase(role)  # seats change hands freely in the lobby
    initial = {"to": request.GET.getlist("to"), "markup": reading.usual_markup(role)}
    form = LetterForm(role, request.POST or None, initial=initial)
    return compose(
        request,
        role,
        "forum/new_letter.html",
        form,
        lambda draft: letters.send(role.game, form.cleaned_data["to"], form.cleaned_data["subject"], draft),
    )
