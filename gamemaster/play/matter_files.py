from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from gamemaster.battles import attachments, diary
from gamemaster.games.access import for_members
from gamemaster.games.roles import Role


@require_safe
@for_members
def file(request: HttpRequest, role: Role, turn: int, matter_id: str, number: int) -> HttpResponse:
    if (found := diary.find(role.game, turn, matter_id)) is None:
        raise Http404
    readable = attachments.readable(role, found.phase, found.matter)
    return attachments.response(get_object_or_404(readable, number=number))
