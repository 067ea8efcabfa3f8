from django.urls import path

from gamemaster.channels import views
from gamemaster.channels.discord.view import interactions

DESK = "games/<slug:code>/desk/channels/"

app_name = "channels"
urlpatterns = [
    path("discord/", interactions, name="discord"),
    path("games/<slug:code>/channels/", views.mine, name="mine"),
    path(DESK, views.desk, name="channels"),
    path(f"{DESK}tie/", views.tie, name="tie"),
    path(f"{DESK}<slug:kind>/test/", views.test, name="test"),
    path(f"{DESK}<slug:kind>/remove/", views.remove, name="remove"),
]
