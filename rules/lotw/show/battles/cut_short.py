"""What closing the turn now would do to each matter that is not settled (L3.5)."""

from collections.abc import Sequence

from rules.core.phase import ANSWER, Act
from rules.core.words import Words
from rules.lotw.model.battle import call_id
from rules.lotw.model.position import Position
from rules.lotw.show.battles import account
from rules.lotw.turn.battles.progress import Front, Progress


def cut_short(position: Position, acts: Sequence[Act], words: Words) -> dict[str, str]:
    progress = Progress(position, acts)
    fronts = {
        id_: _front(progress, f, words) for id_, f in progress.fronts.items() if f.is_open or f.undecided
    }
    return fronts | {
        offer.id: words("The chance of {who:faction} to counterattack lapses.", who=offer.faction)
        for offer in progress.earned()
        if not offer.decided
    }


def _front(progress: Progress, front: Front, words: Words) -> str:
    heard = front.hearing
    if front.waits_for:
        return words("If the meeting battle leaves a battle to be fought here, the dice decide it.")
    if front.peaceful:
        return words("Nobody can protest any more, so there is no battle.")
    if _is_answered(progress, front):
        return words("The GM's earlier answer decides it.")
    if heard.accused:
        return words(
            "The no-show claimed against {who:factions} is passed over, and the dice decide.",
            who=heard.accused,
        )
    if heard.report:
        result = account.result(heard.report, words)
        return words("The dice replace the reported result. {result}", result=result)
    return words("No result has been reported, so the dice decide.")


def _is_answered(progress: Progress, front: Front) -> bool:
    """A rollback brings back the answers to the GM's calls."""
    answers = [act.values["choice"] for act in progress.acts[call_id(front.battle)] if act.kind == ANSWER]
    return bool(answers) and answers[-1] != "automatic"
