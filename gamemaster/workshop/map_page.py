"""The map editor's page."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from gamemaster.workshop.access import own_scenario


@login_required
def page(request: HttpRequest, code: str) -> HttpResponse:
    return render(request, "workshop/base.html", {"scenario": own_scenario(request, code), "step": "map"})
