from django.urls import path

from gamemaster.reports import maps
from gamemaster.reports.views import ended, map_files, published, rulebook, sharing, world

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
    path(
        "reports/<int:number>/whole-<slug:language>.png",
        sharing.picture,
        {"cut": "whole"},
        name="whole_picture",
    ),
    path(
        "reports/<int:number>/preview-<slug:language>.jpg",
        sharing.picture,
        {"cut": "preview"},
        name="preview",
    ),
    path("reports/<int:number>/arrows/", published.arrows, name="arrows"),
    path("owners-<slug:language>.png", sharing.owners_picture, name="owners_picture"),
    path("reports/chronicle/", ended.page_of_chronicle, name="chronicle"),
    path("reports/chronicle/post/<slug:forum>/", ended.page_of_chronicle, name="chronicle_post"),
    path("reports/chronicle/history-<int:number>.gif", ended.film, name="film"),
    path("standings/", world.standings, name="standings"),
    path("standings/<slug:slug>/", world.ledger, name="ledger"),
    path("factions/<path:id_>/", world.faction, name="faction"),
    path("places/<path:id_>/", world.place, name="place"),
    path("rules/", rulebook.rulebook, name="rulebook"),
    path("drawings/<slug:subject>/<slug:language>-<slug:digest>.js", map_files.drawing, name="drawing"),
    path(
        "drawings/<slug:subject>/<slug:language>-<slug:digest>.svg",
        map_files.drawing,
        {"still": True},
        name="still_drawing",
    ),
    path("map/<slug:language>-<slug:digest>.svg", maps.own_geometry, name="geometry"),
]
