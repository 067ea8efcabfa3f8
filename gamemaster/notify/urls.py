from django.urls import path

from gamemaster.notify import views

WEBHOOKS = "games/<slug:code>/desk/webhooks/"

app_name = "notify"
urlpatterns = [
    path("accounts/me/notices/", views.choose, name="preferences"),
    path("accounts/me/notices/new-calendar/", views.new_calendar, name="new_calendar"),
    path("calendar/<slug:token>.ics", views.deadlines, name="calendar"),
    path(
        "games/<slug:code>/battles/<int:turn>/<str:matter_id>/time.ics",
        views.battle_entry,
        name="battle_entry",
    ),
    path("games/<slug:code>/players/accept/", views.accept_invitation, name="accept"),
    path("unsubscribe/<str:token>/", views.unsubscribe, name="unsubscribe"),
    path(WEBHOOKS, views.hooks, name="webhooks"),
    path(f"{WEBHOOKS}<int:webhook_id>/remove/", views.remove_hook, name="remove_webhook"),
    path(f"{WEBHOOKS}<int:webhook_id>/post/<int:number>/", views.post_report, name="post_report"),
]
