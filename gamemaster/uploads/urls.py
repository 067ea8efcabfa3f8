from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from gamemaster.uploads import store

YEAR = 365 * 24 * 60 * 60


@require_safe
@cache_control(max_age=YEAR, immutable=True, private=True)
def picture(request: HttpRequest, digest: str) -> HttpResponse:
    """The address cannot be guessed, so a picture is as secret as the pages that show it."""
    return store.response(digest, guarded=False)


app_name = "uploads"
urlpatterns = [path("<slug:digest>/", picture, name="picture")]
