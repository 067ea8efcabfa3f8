"""The battle pages: the matters of a phase that players settle by acts, each with its page."""

from collections.abc import Iterable

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from gamemaster.battles import acting, attachments
from gamemaster.battles.diary import Diary, pointer, rules_of, with_times
from gamemaster.battles.forms import ActForm, TimeForm
from gamemaster.errors import NotDone
from gamemaster.games import acts
from gamemaster.games.access import for_anyone, number_in, page, submitted
from gamemaster.games.entry import EntryForm
from gamemaster.games.matters import Shown, find
from gamemaster.games.roles import Role
from gamemaster.play import matter_times
from gamemaster.reports.maps import game_map
from gamemaster.reports.views import rulebook
from rules.core.entry import Form

_GM = "gm-"  # before the names of the forms of rulings


@for_anyone
def matters(request: HttpRequest, role: Role) -> HttpResponse:
    phases = acts.matter_phases(role.game)
    phase = phases.get(number_in(request.GET, "turn")) or next(iter(phases.values()), None)
    found = acts.pending(phase).matters if phase else ()
    mine_first = sorted(
        found, key=lambda m: (role.faction not in m.waiting_for, role.faction not in m.factions)
    )
    return page(
        request,
        role,
        "play/matters.html",
        phase=phase,
        turns=list(phases),
        diaries=with_times(phase) if phase else [],
        open=[matter for matter in mine_first if not matter.settled],
        settled=[matter for matter in mine_first if matter.settled],
    )


@for_anyone
def matter(request: HttpRequest, role: Role, matter_id: str, turn: int | None = None) -> HttpResponse:
    game = role.game
    if turn is None:
        return redirect(
            "play:matter_of_turn", game.code, next(iter(acts.matter_phases(role.game)), 0), matter_id
        )
    shown = find(role, turn, matter_id)
    if shown is None:
        if request.method == "POST":
            messages.error(request, _("A ruling or a rollback has removed this battle."))
        raise Http404
    diary, pressed = Diary(shown.phase, shown.matter), request.POST.get("form")
    time_form = TimeForm(diary, request.POST if pressed == matter_times.PROPOSE else None)
    about_time = pressed in matter_times.BUTTONS
    time_refusal = matter_times.carry_out(request, role, diary, time_form) if about_time else ""
    if about_time and not time_refusal:
        return redirect(request.path)
    own = [ActForm(_with_time(spec, diary), request, game) for spec in shown.acts]
    gms = [EntryForm(spec, request.POST, prefix=_GM) for spec in shown.rulings]
    sent = next((form for form in own + gms if form.is_bound), None)
    refusal = _refusal(request, role, shown, sent) if request.method == "POST" and not about_time else ""
    if sent and not refusal and _act(request, role, shown, sent):
        return redirect(request.path)
    scene = game.ruleset.scene(acts.load_view(shown.phase, role.viewer), game.words)
    seats = game.players.filter(faction__in=shown.matter.factions, left_at=None)
    return page(
        request,
        role,
        "play/matter.html",
        phase=shown.phase,
        matter=shown.matter,
        blocks=shown.page.blocks,
        version=shown.version,
        stands_at=shown.stands_at,
        own_forms=own,
        gm_forms=gms,
        refusal=refusal,
        diary=diary,
        time_form=time_form,
        time_refusal=time_refusal,
        files=attachments.readable(role, shown.phase, shown.matter),
        clauses=rulebook.clauses(role, rules_of(game).clauses),
        amendments=list(game.amendments.all()),
        typed=_typed(request.POST, acts.all_forms(shown.phase, matter_id)) if refusal and not sent else [],
        seats=[seat for seat in seats if seat.substitute_turn in (None, turn)],
        map=game_map(game, scene, shown.page.places),
    )


def _refusal(request: HttpRequest, role: Role, shown: Shown, sent: EntryForm | None) -> str:
    """Why the page that was sent from is out of date, if it is. It is said at the top, beside the news."""
    if role.user is None:
        return _("You are signed out.")
    if sent is None:
        return _("That can no longer be done: the battle has moved on since the page was loaded.")
    try:
        acts.check_version(shown.phase, shown.matter.id, request.POST.get("version"))
    except NotDone as changed:
        return str(changed)
    return ""


def _with_time(spec: Form, diary: Diary) -> Form:
    """A claim of a no-show says what it will point to."""
    game, agreed = diary.phase.game, diary.agreed
    if spec.kind != rules_of(game).no_show:
        return spec
    return spec.but(help=f"{pointer(game, agreed.at if agreed else None)} {spec.help}")


def _act(request: HttpRequest, role: Role, shown: Shown, form: EntryForm) -> bool:
    def act(_values: object) -> None:
        acting.act(
            role,
            shown,
            form.spec.kind,
            form.values(),
            opening=number_in(request.POST, "opening"),
            as_gm=not isinstance(form, ActForm),
            version=request.POST.get("version"),
            **form.uploads() if isinstance(form, ActForm) else {},
        )

    return submitted(form, act)


def _typed(posted: QueryDict, specs: Iterable[Form]) -> list[tuple[str, str]]:
    """The labels and values of a form that the page no longer has."""
    prefix = posted.get("form", "")
    fields = (field for spec in specs if spec.kind == prefix.removeprefix(_GM) for field in spec.fields)
    return [
        (field.label, text)
        for field in fields
        if (text := ", ".join(field.options.get(v, v) for v in posted.getlist(f"{prefix}-{field.name}")))
    ]
