from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from gamemaster.uploads.models import Picture

YEAR = 365 * 24 * 60 * 60


@require_safe
@cache_control(max_age=YEAR, immutable=True, private=True)
def picture(request: HttpRequest, digest: str) -> HttpResponse:
    """The address cannot be guessed, so a picture is as secret as the pages that show it."""
    found = get_object_or_404(Picture, digest=digest)
    response = HttpResponse(bytes(found.data), content_type=found.content_type)
    response["Content-Encoding"] = "identity"  # it is compressed already
    return response


app_name = "uploads"
urlpatterns = [path("<slug:digest>/", picture, name="picture")]
