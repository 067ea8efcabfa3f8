from django.urls import path

from gamemaster.desk import (
    corrections,
    downloads,
    game_settings,
    inbox,
    incidents,
    links,
    position,
    relaying,
    review,
    seats,
    turn,
)

app_name = "desk"
urlpatterns = [
    path("desk/", turn.desk, name="desk"),
    path("desk/start/", turn.start, name="start"),
    path("desk/resolve/", turn.resolve, name="resolve"),
    path("desk/pause/", turn.pause, name="pause"),
    path("desk/resume/", turn.resume, name="resume"),
    path("desk/sheet/<str:faction>/", turn.sheet, name="sheet"),
    path("desk/inbox/", inbox.inbox, name="inbox"),
    path("desk/inbox/copied-page/", inbox.copied_page, name="copied_page"),
    path("desk/inbox/answers/", relaying.answers, name="answers"),
    path("desk/draft/", review.draft, name="draft"),
    path("desk/commentary/<int:number>/", review.mend_commentary, name="commentary"),
    path("desk/dry-run/", review.dry_run, name="dry_run"),
    path("desk/seats/", seats.seats_page, name="seats"),
    path("desk/seats/change/", seats.change_seat, name="change_seat"),
    path("desk/seats/links/", links.links_page, name="links"),
    path("desk/seats/links/replace/", links.replace_link, name="replace_link"),
    path("desk/seats/recruiting/<slug:forum>/", links.recruiting_post, name="recruiting"),
    path("desk/events/", incidents.events, name="events"),
    path("desk/events/call-off/", incidents.call_off, name="call_off"),
    path("desk/correct/", corrections.correct, name="correct"),
    path("desk/position/", position.edit, name="position"),
    path("desk/settings/", game_settings.settings, name="settings"),
    path("export.json.gz", downloads.export, name="export"),
    path("case.yaml", downloads.case, name="case"),
]
