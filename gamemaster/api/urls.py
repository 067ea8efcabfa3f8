from django.urls import include, path, re_path
from django.views.generic import RedirectView

from gamemaster.api import reference
from gamemaster.api.endpoints import resource
from gamemaster.api.errors import nowhere
from gamemaster.api.resources import (
    battles,
    desk,
    games,
    letters,
    links,
    positions,
    reports,
    review,
    seats,
    server,
    sheets,
)

app_name = "api"
of_a_game = [
    path("", resource(games.read_game, games.change_game)),
    path("map/", resource(positions.read_map)),
    path("position/", resource(positions.read_position)),
    path("seats/", resource(seats.list_seats, seats.take_seat)),
    path("seats/<str:faction>/", resource(seats.give_seat, seats.vacate_seat)),
    path("seats/<str:faction>/substitute/", resource(seats.name_substitute)),
    path("seats/<str:faction>/link/", resource(links.read_link, links.replace_link)),
    path("claim/", resource(links.claim_seat)),
    path("recruiting/<slug:markup>/", resource(links.read_recruiting_post)),
    path("applications/", resource(seats.list_applications)),
    path("applications/<int:id>/", resource(seats.decline_application)),
    path("applications/<int:id>/accept/", resource(seats.accept_application)),
    path("sheets/<str:faction>/", resource(sheets.read_sheet, sheets.save_sheet)),
    path("sheets/<str:faction>/check/", resource(sheets.check_sheet)),
    path("sheets/<str:faction>/choices/", resource(sheets.list_choices)),
    path("battles/", resource(battles.list_battles)),
    path("battles/<int:turn>/<str:battle>/", resource(battles.read_battle)),
    path("battles/<int:turn>/<str:battle>/acts/", resource(battles.act_on_battle)),
    path("battles/<int:turn>/<str:battle>/rulings/", resource(battles.rule_on_battle)),
    path("reports/", resource(reports.list_reports)),
    path("reports/<int:number>/", resource(reports.read_report)),
    path("reports/<int:number>/commentary/", resource(review.read_commentary, review.mend_commentary)),
    path("log/", resource(reports.list_log)),
    path("letters/", resource(letters.list_letters, letters.send_letter)),
    path("letters/<slug:letter>/", resource(letters.read_letter, letters.answer_letter)),
    path("desk/", resource(desk.read_desk)),
    path("desk/start/", resource(desk.start_game)),
    path("desk/resolve/", resource(desk.resolve_phase)),
    path("desk/deadline/", resource(desk.move_deadline)),
    path("desk/pause/", resource(desk.pause_game)),
    path("desk/resume/", resource(desk.resume_game)),
    path("desk/draft/", resource(review.read_draft, review.change_draft)),
    path("desk/publish/", resource(review.publish_draft)),
    path("desk/dry-run/", resource(review.dry_run)),
    path("desk/corrections/", resource(desk.list_corrections, desk.correct_position)),
    path("desk/rollback/", resource(desk.roll_back)),
    path("desk/edition/", resource(desk.read_edition, desk.move_to_edition)),
    path("desk/end/", resource(desk.end_game)),
    path("desk/staff/", resource(desk.appoint_staff)),
    path("desk/staff/<str:username>/", resource(desk.dismiss_staff)),
]
urlpatterns = [
    re_path(r"^(?:v1)?$", RedirectView.as_view(pattern_name="api:docs")),
    path("v1/", reference.browse, name="docs"),
    path("v1/schema/", reference.schema, name="schema"),
    path("v1/me/", resource(server.read_me)),
    path("v1/rulesets/", resource(server.list_rulesets)),
    path("v1/games/", resource(games.list_games, games.create_game)),
    path("v1/games/<slug:code>/", include(of_a_game)),
    re_path("", nowhere),
]
