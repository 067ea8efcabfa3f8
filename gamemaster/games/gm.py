"""What a GM can do to a game. The caller has checked that the user is its GM; each act is logged."""

import secrets
from collections.abc import Mapping
from typing import Any

import msgspec
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import acts, anonymity, chain, log, news, publish, votes
from gamemaster.games.advance import inputs, waiting_for
from gamemaster.games.clock import LONGEST_EXTENSION as LONGEST_EXTENSION
from gamemaster.games.clock import extend as extend
from gamemaster.games.clock import pause as pause
from gamemaster.games.clock import resume as resume
from gamemaster.games.correction_forms import correction_forms as correction_forms
from gamemaster.games.ending import cancel as cancel
from gamemaster.games.ending import end as end
from gamemaster.games.forms import SettingsForm
from gamemaster.games.locks import locked, unpublished_phase, wake
from gamemaster.games.models import Game, Phase
from gamemaster.games.opening import first_position
from gamemaster.games.roles import Role, role_of
from gamemaster.games.rollback import THE_END as THE_END
from gamemaster.games.rollback import ended_by_word as ended_by_word
from gamemaster.games.rollback import last_report as last_report
from gamemaster.games.rollback import roll_back as roll_back
from gamemaster.limits import usual
from rules.core import house_rules
from rules.core.dice import Dice
from rules.core.phase import ANSWER, Act, Ending, Resolution


def start(game: Game, gm: User) -> None:
    with locked(game) as game:
        played, fewest = [seat.faction for seat in game.holders()], game.ruleset.players[0]
        if game.status != Game.Status.LOBBY:
            raise NotDone(_("The game has started already.") if game.in_play else _("The game has ended."))
        if len(played) < fewest:
            message = ngettext("This game needs %(n)s player.", "This game needs %(n)s players.", fewest)
            raise NotDone(message % {"n": fewest})
        position = first_position(game, played)
        if absent := [game.words.faction(id_) for id_ in played if id_ not in position.factions]:
            raise NotDone(
                _("These factions have no land on this map: %(names)s.") % {"names": ", ".join(absent)}
            )
        game.status = Game.Status.RUNNING
        game.save()
        log.record(game, gm, "started", played=played, seed_hash=game.seed_hash)
        news.phase_opened(chain.append(game, position))


def _running_phase(game: Game, opening: int) -> Phase:
    phase = unpublished_phase(game, opening)
    if game.status == Game.Status.PAUSED:
        raise NotDone(_("The game is paused."))
    return phase


def close(game: Game, gm: User, opening: int) -> None:
    """The Resolve button: closes the phase, and a worker does the rest. A second press does nothing."""
    with locked(game) as game:
        phase, now = _running_phase(game, opening), timezone.now()
        if phase.is_open:
            acts.record_timers(phase, min(now, phase.deadline))
            phase.state = Phase.State.CLOSED
            phase.save()
            if now < phase.deadline:
                usual.EARLY_TURNS.spend(gm)
                log.record(game, gm, "closed", phase=phase.awaiting.name)
        wake(game)


def cuts_short(phase: Phase) -> tuple[str, ...]:
    """What closing the phase now would cut short, in sentences."""
    if not phase.is_open:
        return ()
    words = phase.game.words
    if phase.awaiting.ending is Ending.SETTLED:
        return tuple(f"{words.explain(matter.title)}: {fate}" for matter, fate in acts.cut_short(phase))
    waiting, sent = waiting_for(phase), publish.sent_sheets(phase)
    people = [seat.faction for seat in phase.game.holders() if seat.user and seat.faction in waiting]
    groups = {
        _("No orders yet, so the default ones are played: %(names)s."): [f for f in people if f not in sent],
        _("Not ready, so the saved orders are played: %(names)s."): [f for f in people if f in sent],
    }
    return tuple(
        sentence % {"names": words.join(map(words.faction, ids))} for sentence, ids in groups.items() if ids
    )


def dry_run(role: Role) -> Resolution[Any]:
    """What the sheets would do as they stand, with other dice than the game's."""
    phase = unpublished_phase(role.game)
    if role.blind:
        raise NotDone(_("A GM who plays cannot make a dry run, since it would show the others' orders."))
    if not phase.is_open:
        raise NotDone(_("A dry run is for a phase that is still open."))
    usual.SANDBOX.spend(role.user or role.game)
    log.record(role.game, role.user, "dry_run", phase=phase.awaiting.name)
    return publish.resolve(phase, Dice(secrets.token_hex()))


def answer(game: Game, gm: User, opening: int, answers: Mapping[str, str], commentary: str | None) -> None:
    """Saves answers to GM calls, by the call's id, and any new commentary. The draft is then recomputed."""
    seen = game.current_phase() if answers and game.in_play else None
    resolved_from, resolution = (inputs(seen), publish.resolve(seen)) if seen else (None, None)
    with locked(game) as game:
        phase = unpublished_phase(game, opening)
        if commentary is not None:
            phase.commentary = commentary
            phase.save()
        if answers and inputs(phase) != resolved_from:
            resolution = publish.resolve(phase)
        for call in publish.answered_calls(phase, resolution) if resolution else ():
            if (choice := answers.get(call["id"])) in call["options"] and choice != call["answer"]:
                acts.append(phase, Act(ANSWER, call["id"], timezone.now(), values={"choice": choice}), gm)
                log.record(game, gm, "answered", clause=call["clause"])


def publish_draft(game: Game, opening: int) -> None:
    with locked(game) as game:
        phase = _running_phase(game, opening)
        if phase.state != Phase.State.DRAFT:
            raise NotDone(_("There is no draft to publish."))
        phase.draft_until = timezone.now()
        phase.save()
        wake(game)


def correct(
    game: Game, gm: User, opening: int, kind: str, values: Mapping[str, Any], *, reason: str, change: str = ""
) -> None:
    """By one of the ruleset's correction forms. `change` is not used: the log words it for each reader."""
    amendment = {"correction": kind, "values": values}
    with chain.locked_to_amend(game, amendment) as game:
        phase = unpublished_phase(game, opening)
        if phase.state == Phase.State.DRAFT and role_of(game, gm).blind:
            raise NotDone(_("A GM who plays cannot reopen a draft, since only they have seen its result."))
        usual.CORRECTIONS.spend(gm)
        phase = chain.amend(phase, amendment)
        news.logged_for_all(
            log.record(game, gm, "corrected", serial=phase.serial, reason=reason, deadline=phase.deadline)
        )
        votes.judge(game)


def change_settings(game: Game, gm: User, form: SettingsForm) -> None:
    with locked(game) as game:
        _check_promises(game, gm, form)
        form.apply_to(game)
        game.save()
        if form.changed_data and game.status != Game.Status.LOBBY:
            log.record(game, gm, "settings", change=form.changed_data)
        wake(game)


def _check_promises(game: Game, gm: User, form: SettingsForm) -> None:
    for name in ("anonymous", "no_letters"):
        if form.cleaned_data[name] != getattr(game, name) and anonymity.others_have_joined(game, gm):
            raise NotDone(
                _("“%(setting)s” cannot change once somebody has joined or applied.")
                % {"setting": form.fields[name].label}
            )


def change_house_rules(game: Game, gm: User, values: Mapping[str, Any]) -> None:
    """They apply from the next turn (L5.1)."""
    with locked(game) as game:
        kind = game.ruleset.house_rules_type
        old, new = (
            house_rules.parse(kind, game.house_rules),
            house_rules.parse(kind, {**game.house_rules, **values}),
        )
        if old != new and (faults := game.ruleset.house_rule_faults(new, game.board)):
            raise NotDone(" ".join(map(game.words.explain, faults.values())))
        for name, _type, _default, setting in house_rules.listed(kind):
            if getattr(old, name) != getattr(new, name) and game.status != Game.Status.LOBBY:
                if setting.before_start:
                    raise NotDone(
                        _("“%(rule)s” cannot change once the game has started.")
                        % {"rule": game.words(setting.label)}
                    )
                log.record(game, gm, "house_rule", rule=name, old=getattr(old, name), new=getattr(new, name))
        game.house_rules = msgspec.to_builtins(new)
        game.save()
