"""Outside any game's address, so that a browser fetches a bundled map once for all games."""

from django.urls import path

from gamemaster.reports import maps

app_name = "maps"
urlpatterns = [
    path("<slug:ruleset>/<slug:language>-<slug:digest>.svg", maps.bundled_geometry, name="geometry"),
]
