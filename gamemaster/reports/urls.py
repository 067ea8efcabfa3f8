from django.urls import path

from gamemaster.reports import maps
from gamemaster.reports.views import published, rulebook, sharing, world

app_name = "reports"
urlpatterns = [
    path("reports/", published.index, name="index"),
    path("reports/frames/<int:step>/", published.frame, name="frame"),
    path("reports/log/", published.log, name="log"),
    path("reports/feed.atom", sharing.feed, name="feed"),
    path("reports/<int:number>/", published.report, name="report"),
    path("reports/<int:number>/public/", published.report, {"public": True}, name="public"),
    path("reports/<int:number>/post/<slug:forum>/", sharing.post, name="post"),
    path("reports/<int:number>/map-<slug:language>.png", sharing.picture, name="picture"),
    path("owners-<slug:language>.png", sharing.owners_picture, name="owners_picture"),
    path("standings/", world.standings, name="standings"),
    path("standings/<slug:slug>/", world.ledger, name="ledger"),
    path("factions/<path:id_>/", world.faction, name="faction"),
    path("places/<path:id_>/", world.place, name="place"),
    path("rules/", rulebook.rulebook, name="rulebook"),
    path("map/<slug:language>-<slug:digest>.svg", maps.own_geometry, name="geometry"),
]
