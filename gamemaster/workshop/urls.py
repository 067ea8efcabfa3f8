from django.urls import include, path

from gamemaster.workshop import map_page

app_name = "workshop"
of_a_scenario = [
    path("map/", map_page.page, name="map"),
]
urlpatterns = [
    path("<slug:code>/", include(of_a_scenario)),
]
