from django.urls import path

from gamemaster.practice import views

app_name = "practice"
urlpatterns = [
    path("play/", views.play_now, name="play_now"),
    # These two are outside the game's address, so that a second click is answered after the game has gone.
    path("play/again/", views.start_again, name="start_again"),
    path("play/delete/", views.delete, name="delete"),
    path("games/<slug:code>/table/lessons/", views.lessons, name="lessons"),
]
