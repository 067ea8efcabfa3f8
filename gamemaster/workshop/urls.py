from django.urls import include, path

from gamemaster.workshop import map_page, start_page

app_name = "workshop"
of_a_scenario = [
    path("map/", map_page.page, name="map"),
    path("map/edit/", map_page.edit, name="edit_map"),
    path("delete/", start_page.delete, name="delete"),
]
urlpatterns = [
    path("", start_page.home, name="home"),
    path("new/", start_page.new, name="new"),
    path("world/", start_page.real_world, name="world"),
    path("<slug:code>/", include(of_a_scenario)),
]
