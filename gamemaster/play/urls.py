from django.urls import include, path

from gamemaster.play import (
    home,
    link_opening,
    link_seat,
    matter_files,
    matters,
    new_game,
    notes,
    orders_page,
    players,
    profile,
    sandbox,
    suggestions,
)

app_name = "play"
of_a_game = [
    path("", players.front_door, name="game"),
    path("players/", players.players, name="players"),
    path("players/join/", players.join, name="join"),
    path("players/resign/", players.resign, name="resign"),
    path("players/vote/", players.vote, name="vote"),
    path("notes/", notes.notes_page, name="notes"),
    path("my-seat/", link_seat.my_seat, name="my_seat"),
    path("my-seat/change/", link_seat.change, name="change_my_seat"),
    path("table/", orders_page.show, name="table"),
    path("table/save/", orders_page.save, name="save"),
    path("table/help/<slug:job>/", orders_page.assist, name="assist"),
    path("table/suggest/", suggestions.suggest, name="suggest"),
    path("table/pulse/", orders_page.pulse, name="pulse"),
    path("table/never-arrived/", orders_page.never_arrived, name="never_arrived"),
    path("table/revisions/", orders_page.revisions, name="revisions"),
    path("table/sandbox/", sandbox.sandbox, name="sandbox"),
    path("table/sandbox/copy/", sandbox.copy, name="sandbox_copy"),
    path("table/sandbox/help/<slug:job>/", sandbox.assist, name="sandbox_assist"),
    path("battles/", matters.matters, name="matters"),
    path("battles/<str:matter_id>/", matters.matter, name="matter"),
    path("battles/<int:turn>/<str:matter_id>/", matters.matter, name="matter_of_turn"),
    path("battles/<int:turn>/<str:matter_id>/files/<int:number>/", matter_files.file, name="matter_file"),
]
urlpatterns = [
    path("", home.home, name="home"),
    path("new/", new_game.choose_ruleset, name="choose_ruleset"),
    path("new/<slug:ruleset_id>/", new_game.new_game, name="new_game"),
    path("users/<path:username>/", profile.profile, name="profile"),
    path("link/<slug:code>/", link_opening.open_link, name="link"),
    path("games/<slug:code>/", include(of_a_game)),
]
