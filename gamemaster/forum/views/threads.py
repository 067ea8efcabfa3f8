from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from gamemaster.forum import bookmarks, hidden, posts, reading, threads
from gamemaster.forum.forms import TopicForm
from gamemaster.forum.models import Post, Thread
from gamemaster.forum.views.writing import compose, converse
from gamemaster.games.access import for_anyone, for_gm, for_members, member, page
from gamemaster.games.roles import Role

THREADS_A_PAGE = 30
PURPOSES: dict[str, object] = {
    Thread.Kind.ANNOUNCEMENTS: _("The GM's word to all."),
    Thread.Kind.PROPOSALS: _("Changes to the house rules, for and against."),
    Thread.Kind.AGORA: _("Declarations, disputes and small talk."),
    Thread.Kind.REPORT: _("What to make of the latest report."),
}


@for_anyone
def index(request: HttpRequest, role: Role) -> HttpResponse:
    game = role.game
    pinned = [threads.standing(game, kind) for kind in threads.STANDING]
    if report := game.reports.filter(superseded=False).exclude(published_at=None).last():
        pinned.append(threads.of_report(report))
    cards = [(t, PURPOSES[t.kind], t.length - bookmarks.read(t, role.user)) for t in pinned]
    rest = game.threads.exclude(kind=Thread.Kind.LETTER).exclude(slug__in=[t.slug for t in pinned])
    if not role.is_gm:
        rest = rest.exclude(pk__in=hidden.topics(game))
    listed = bookmarks.with_unread(rest.select_related("report"), role.user)
    shown = Paginator(listed, THREADS_A_PAGE).get_page(request.GET.get("page"))
    return page(request, role, "forum/index.html", cards=cards, threads=shown)


def _found(role: Role, slug: str) -> Thread:
    if not slug.isprintable() or (thread := threads.find(role.game, slug)) is None:
        raise Http404("There is no such thread.")
    return thread


@for_anyone
def thread(request: HttpRequest, role: Role, slug: str) -> HttpResponse:
    return converse(request, role, _found(role, slug), posts.reply)


@for_members
def new_topic(request: HttpRequest, role: Role) -> HttpResponse:
    form = TopicForm(request.POST or None, initial={"markup": reading.usual_markup(role)})
    return compose(
        request,
        role,
        "forum/new_topic.html",
        form,
        lambda draft: posts.start_topic(role.game, form.cleaned_data["subject"], draft),
    )


@for_gm
@require_POST
def lock(request: HttpRequest, role: Role, slug: str) -> HttpResponse:
    thread = _found(role, slug)
    posts.set_locked(thread, member(role), "unlock" not in request.POST)
    return redirect(thread)


@for_gm
@require_POST
def hide(request: HttpRequest, role: Role, slug: str, number: int) -> HttpResponse:
    post = get_object_or_404(Post, thread=_found(role, slug).pk, number=number)
    posts.set_hidden(post, member(role), "restore" not in request.POST)
    return redirect(post)
