from django.contrib import admin
from django.urls import include, path
from django.views.decorators.csrf import csrf_exempt
from django.views.i18n import set_language

from gamemaster.once.views import unsent_in_game
from gamemaster.ops.health import health

handler500 = "gamemaster.once.cannot_save.server_error"
urlpatterns = [
    path("", include("gamemaster.play.urls")),
    path("", include("gamemaster.practice.urls")),
    path("", include("gamemaster.notify.urls")),
    path("", include("gamemaster.channels.urls")),
    path("games/<slug:code>/", include("gamemaster.reports.urls")),
    path("games/<slug:code>/", include("gamemaster.forum.urls")),
    path("games/<slug:code>/", include("gamemaster.amendments.urls")),
    path("games/<slug:code>/", include("gamemaster.press.urls")),
    path("games/<slug:code>/", include("gamemaster.desk.urls")),
    path("games/<slug:code>/unsent/<slug:key>/", unsent_in_game, name="unsent_in_game"),
    path("maps/", include("gamemaster.reports.map_urls")),
    path("uploads/", include("gamemaster.uploads.urls")),
    path("workshop/", include("gamemaster.workshop.urls")),
    path("api/", include("gamemaster.api.urls")),
    path("accounts/me/tokens/", include("gamemaster.api.token_pages")),
    path("accounts/me/unsent/", include("gamemaster.once.views")),
    path("accounts/", include("gamemaster.accounts.urls")),
    path("accounts/", include("allauth.urls")),
    # Without a token, a guest's page is the same for everybody and can be cached whole.
    path("language/", csrf_exempt(set_language), name="set_language"),
    path("admin/", admin.site.urls),
    path("health/", health, name="health"),
]
