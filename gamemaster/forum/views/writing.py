"""What every page with a form for a post does. A refused text stays in its form."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from gamemaster.errors import NotDone
from gamemaster.forum import reading, threads
from gamemaster.forum.forms import PostForm
from gamemaster.forum.models import Post, Thread
from gamemaster.forum.posts import Draft
from gamemaster.games.access import page
from gamemaster.games.roles import Role


def compose(
    request: HttpRequest,
    role: Role,
    template: str,
    form: PostForm,
    save: Callable[[Draft], Post],
    context: Callable[[], dict[str, Any]] = dict,
) -> HttpResponse:
    preview = None
    if form.is_valid():
        if role.user is None:
            form.add_error(None, _("You are signed out. Copy your text, and sign in to send it."))
        elif "preview" in request.POST:
            preview = form.draft(role.user)
        else:
            try:
                return redirect(_address_of(save(form.draft(role.user)), request))
            except NotDone as refusal:
                form.add_error(None, str(refusal))
    status = 400 if form.errors else 200
    origin = request.POST.get("next", "")
    return page(request, role, template, status=status, form=form, preview=preview, next=origin, **context())


def _address_of(post: Post, request: HttpRequest) -> str:
    """Under the report or battle from which it was written, if it was."""
    origin = request.POST.get("next", "")
    if origin.startswith("/") and url_has_allowed_host_and_scheme(origin, None):
        return f"{origin}#post-{post.number}"
    return post.get_absolute_url()


def converse(
    request: HttpRequest, role: Role, thread: Thread, reply: Callable[[Thread, Draft], Post]
) -> HttpResponse:
    query = request.GET
    if request.method == "POST":
        form = PostForm(request.POST)
    else:
        form = reading.reply_form(role, thread, query.get("quote", ""), query.get("markup", ""))
    return compose(
        request,
        role,
        "forum/thread.html",
        form,
        lambda draft: reply(thread, draft),
        lambda: reading.open_at(role, thread, query.get("page")) | {"about": threads.subject_address(thread)},
    )
