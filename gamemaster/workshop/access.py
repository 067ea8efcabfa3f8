from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from gamemaster.workshop.models import Scenario


def own_scenario(request: HttpRequest, code: str) -> Scenario:
    """To anybody but its owner, a scenario in the workshop does not exist."""
    return get_object_or_404(Scenario, code=code, owner=request.user.pk)
