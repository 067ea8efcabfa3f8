"""Private notes: a page of their own, and the same form in a fold of the table."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from gamemaster.errors import NotDone
from gamemaster.games import notes
from gamemaster.games.access import game_view, member, number_in, page
from gamemaster.games.roles import Role

for_keepers = game_view(notes.may_keep)


@never_cache
@for_keepers
def notes_page(request: HttpRequest, role: Role) -> HttpResponse:
    if request.method == "POST":
        return _save(request, role)
    own = notes.of(role)
    template = "play/notes_form.html" if "form" in request.GET else "play/notes.html"
    return page(request, role, template, text=own.text, revision=own.revision, longest=notes.LONGEST)


def _save(request: HttpRequest, role: Role) -> HttpResponse:
    """A stale page gets back the lines that it lacks, so that its next save loses none."""
    text, revision = request.POST.get("text", ""), number_in(request.POST, "revision")
    if number_in(request.POST, "writer") != member(role).pk:  # somebody else has signed in, in another tab
        raise PermissionDenied
    refusal = missing = ""
    try:
        revision = notes.save(role, text, revision).revision
    except notes.Changed:
        saved = notes.of(role)
        revision, missing = saved.revision, notes.missing_from(text, saved.text)
        refusal = _(
            "Your notes were changed elsewhere. Any lines from there are added at the end: save again."
        )
    except NotDone as why:
        refusal = str(why)
    status = 409 if refusal else 200
    if not request.accepts("text/html"):
        return JsonResponse({"revision": revision, "refusal": refusal, "missing": missing}, status=status)
    if not refusal:
        messages.success(request, _("Saved."))
        return redirect(request.path)
    shown = {"text": f"{text}\n{missing}" if missing else text, "revision": revision, "refusal": refusal}
    return page(request, role, "play/notes.html", status=status, longest=notes.LONGEST, **shown)
