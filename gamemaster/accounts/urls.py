from django.urls import path

from gamemaster.accounts import views

app_name = "accounts"
urlpatterns = [
    path("me/", views.profile, name="profile"),
    path("me/delete/", views.delete, name="delete"),
]
