from django.urls import include, path

from gamemaster.play import home, matters, new_game, players, sandbox, table

app_name = "play"
of_a_game = [
    path("", players.front_door, name="game"),
    path("players/", players.players, name="players"),
    path("players/join/", players.join, name="join"),
    path("players/resign/", players.resign, name="resign"),
    path("players/vote/", players.vote, name="vote"),
    path("table/", table.table, name="table"),
    path("table/save/", table.save, name="save"),
    path("table/help/<slug:job>/", table.assist, name="assist"),
    path("table/pulse/", table.pulse, name="pulse"),
    path("table/never-arrived/", table.never_arrived, name="never_arrived"),
    path("table/revisions/", table.revisions, name="revisions"),
    path("table/sandbox/", sandbox.sandbox, name="sandbox"),
    path("table/sandbox/copy/", sandbox.copy, name="sandbox_copy"),
    path("table/sandbox/help/<slug:job>/", sandbox.assist, name="sandbox_assist"),
    path("battles/", matters.matters, name="matters"),
    path("battles/<str:matter_id>/", matters.matter, name="matter"),
    path("battles/<int:turn>/<str:matter_id>/", matters.matter, name="matter_of_turn"),
]
urlpatterns = [
    path("", home.home, name="home"),
    path("new/", new_game.choose_ruleset, name="choose_ruleset"),
    path("new/<slug:ruleset_id>/", new_game.new_game, name="new_game"),
    path("games/<slug:code>/", include(of_a_game)),
]
