"""Taking a game out as a file."""

from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header

from gamemaster.archive.export import export_game
from gamemaster.games import store
from gamemaster.games.access import current_phase, for_anyone, number_in
from gamemaster.games.roles import Role
from rules.core.case_file import write_case

EXPORT_KEPT = 300  # seconds: making one is slow, and any guest may ask


@for_anyone
def case(request: HttpRequest, role: Role) -> HttpResponse:
    """The position now, or of the phase `?serial=N`, with only what this viewer may see."""
    game, phase = role.game, current_phase(role)
    if "serial" in request.GET:
        phase = get_object_or_404(game.phases, serial=number_in(request.GET, "serial"))
    position = game.ruleset.assume(store.load_view(phase, role.viewer))
    return HttpResponse(
        write_case(game.ruleset, position, f"{game.title}: {phase.name}", phase.edition),
        content_type="application/yaml; charset=utf-8",
        headers={
            "Content-Disposition": content_disposition_header(True, f"{game.code}-turn-{phase.turn}.yaml")
        },
    )


@for_anyone
def export(request: HttpRequest, role: Role) -> HttpResponse:
    """The public export, which has the seed and every order, and so exists only once the game has ended."""
    game = role.game
    if not (game.outcome and role.phase):
        raise Http404
    return HttpResponse(
        cache.get_or_set(
            f"export:{game.seed_hash}:{game.code}", lambda: export_game(game, public=True), EXPORT_KEPT
        ),
        content_type="application/gzip",
        headers={"Content-Disposition": content_disposition_header(True, f"{game.code}.json.gz")},
    )
