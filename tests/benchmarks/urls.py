from django.http import HttpResponse
from django.urls import path

from gamemaster import urls
from gamemaster.games.models import Game


def one_query(request):
    """The yardstick for pages."""
    return HttpResponse(Game.objects.values_list("title", flat=True).first())


urlpatterns = [path("one-query/", one_query), *urls.urlpatterns]
