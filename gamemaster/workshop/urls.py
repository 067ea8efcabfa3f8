from django.urls import include, path

from gamemaster.workshop import map_page, start_page
from gamemaster.workshop.library import pages, steps
from gamemaster.workshop.position import of_scenario

app_name = "workshop"
of_a_scenario = [
    path("map/", map_page.page, name="map"),
    path("map/edit/", map_page.edit, name="edit_map"),
    path("delete/", start_page.delete, name="delete"),
    path("position/", of_scenario.page, name="position"),
    path("shapes/<slug:language>/<slug:digest>.svg", of_scenario.geometry, name="shapes"),
    path("rules/", steps.rules, name="rules"),
    path("publish/", steps.publish, name="publish"),
    path("host/", steps.host, name="host"),
]
of_an_entry = [
    path("", pages.entry, name="entry"),
    path("shapes/<slug:language>/<slug:digest>.svg", pages.geometry, name="library_geometry"),
    path("<slug:language>.png", pages.picture, name="picture"),
    path("host/", pages.host, name="host_entry"),
    path("copy/", pages.copy, name="copy"),
    path("remove/", pages.remove, name="remove"),
]
urlpatterns = [
    path("", start_page.home, name="home"),
    path("new/", start_page.new, name="new"),
    path("world/", start_page.real_world, name="world"),
    path("library/", pages.library, name="library"),
    path("library/<slug:key>/", include(of_an_entry)),
    path("<slug:code>/", include(of_a_scenario)),
]
