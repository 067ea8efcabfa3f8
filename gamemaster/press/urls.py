from django.urls import path

from gamemaster.press import views

app_name = "press"
urlpatterns = [
    path("desk/press/", views.front_page, name="next"),
    path("reports/<int:number>/press/", views.front_page, name="front_page"),
    path("proclamation/", views.proclamation, name="proclamation"),
    path("press/<slug:slug>/", views.step, name="step"),
    path("press/<slug:slug>/<slug:version>", views.picture, name="picture"),
]
