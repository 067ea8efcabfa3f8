from django.urls import path

from gamemaster.amendments import views

app_name = "amendments"
urlpatterns = [
    path("rules/amend/", views.amend, name="new"),
    path("rules/amend/<int:number>/", views.amend, name="change"),
    path("rules/propose/", views.propose, name="propose"),
    path("rules/proposals/<int:number>/", views.step, name="step"),
]
