from django.urls import path
from django.views.generic import RedirectView

app_name = "notify"
urlpatterns = [
    path("accounts/me/notices/", RedirectView.as_view(url="/"), name="preferences"),
    path("games/<slug:code>/desk/webhooks/", RedirectView.as_view(url="/"), name="webhooks"),
]
