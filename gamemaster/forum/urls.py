from django.urls import path

from gamemaster.forum.views import letters, threads, treaties

app_name = "forum"
urlpatterns = [
    path("forum/", threads.index, name="threads"),
    path("forum/new/", threads.new_topic, name="new_topic"),
    path("forum/<str:slug>/", threads.thread, name="thread"),
    path("forum/<str:slug>/lock/", threads.lock, name="lock"),
    path("forum/<str:slug>/<int:number>/hide/", threads.hide, name="hide"),
    path("letters/", letters.index, name="letters"),
    path("letters/new/", letters.new_letter, name="new_letter"),
    path("letters/<slug:slug>/", letters.letter, name="letter"),
    path("treaties/", treaties.register, name="treaties"),
    path("treaties/new/", treaties.propose, name="new_treaty"),
    path("treaties/<slug:slug>/", treaties.step, name="treaty_step"),
    path("treaties/war-aims/<str:vassal>/", treaties.aims, name="war_aims"),
]
