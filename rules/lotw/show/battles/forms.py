"""The form of each act. A form holds no secret."""

from collections.abc import Iterable, Sequence

from rules.core.entry import Field, Form
from rules.core.phase import Act
from rules.core.words import N_, Words
from rules.lotw.model.position import Position
from rules.lotw.show.battles import account
from rules.lotw.turn.battles.closing import shown_progress
from rules.lotw.turn.battles.offers import Offer, offer_id
from rules.lotw.turn.battles.progress import Front, Progress
from rules.lotw.turn.battles.results import RULINGS, Deed

_TEXTS = {
    Deed.REPORT: (N_("Report the result"), N_("Losers lose all that they brought.")),
    Deed.CONFIRM: (N_("Confirm the result"), ""),
    Deed.DISPUTE: (N_("Dispute the result"), N_("The GM is told. A corrected result can then be reported.")),
    Deed.CLAIM_NO_SHOW: (N_("Claim a no-show"), N_("The GM decides whether they lose.")),
    Deed.PROTEST: (N_("Protest"), N_("There will be a battle for everyone in the province.")),
    Deed.KEEP_PEACE: (N_("Keep the peace"), ""),
    Deed.NAME_CAPTOR: (
        N_("Name who takes the province"),
        N_("It counts if it comes from the GM, or from the winner who would otherwise take it."),
    ),
    Deed.COUNTERATTACK: (
        N_("Order a counterattack"),
        N_("It needs a successful defence, and stays secret until all counterattacks set out."),
    ),
    Deed.DECLINE: (N_("Make no counterattack"), ""),
    Deed.RULE: (N_("Rule on the result"), ""),
    Deed.RULE_AUTOMATIC: (N_("Give the automatic result"), ""),
    Deed.RULE_NO_SHOW: (N_("Rule a no-show"), N_("Those who did not turn up lose all that they brought.")),
}


def form(progress: Progress, subject: str, deed: Deed, faction: str | None, words: Words) -> Form:
    title, help_ = _TEXTS[deed]
    fields: tuple[Field, ...] = ()
    if deed is Deed.COUNTERATTACK:
        fields = _counterattack(progress.offer_in(subject), words)
    elif subject in progress.fronts:
        fields = _fields(progress.fronts[subject], deed, faction, words)
    if deed in RULINGS:
        about = words("It is printed in the report.")
        fields += (Field("reason", words("Reason"), "text", required=False, help=about, insisted=True),)
    return Form(
        deed.value,
        words(title),
        fields,
        f"{_answered(progress, subject, deed, words)} {words(help_)}".strip(),
    )


def _answered(progress: Progress, subject: str, deed: Deed, words: Words) -> str:
    """The result that is confirmed or disputed stands beside the button."""
    report = progress.fronts[subject].hearing.report if subject in progress.fronts else None
    return account.result(report, words) if report and deed in (Deed.CONFIRM, Deed.DISPUTE) else ""


def all_forms(position: Position, acts: Sequence[Act], subject: str, words: Words) -> tuple[Form, ...]:
    """Of every act that anybody may have begun on this matter's page."""
    progress = shown_progress(position, acts)
    offered = subject in progress.offers or offer_id(subject) in progress.offers
    deeds = (deed for deed in _TEXTS if offered or deed is not Deed.COUNTERATTACK)
    return tuple(form(progress, subject, deed, None, words) for deed in deeds)


def _fields(front: Front, deed: Deed, faction: str | None, words: Words) -> tuple[Field, ...]:
    match deed:
        case Deed.REPORT:
            link = Field("link", words("Link to a replay or screenshot"), "url", required=False)
            return (*_result(front, front.hearing.present, words), link)
        case Deed.RULE:
            return _result(front, list(front.battle.armies), words)
        case Deed.DISPUTE:
            return (Field("reason", words("What is wrong with it"), "text", required=False),)
        case Deed.CLAIM_NO_SHOW | Deed.RULE_NO_SHOW:
            others = _factions((id_ for id_ in front.battle.armies if id_ != faction), words)
            return (Field("absent", words("Who did not turn up"), "several", others),)
        case Deed.NAME_CAPTOR:
            return (Field("captor", words("Faction"), "one", _factions(front.claimants, words)),)
    return ()


def _result(front: Front, factions: list[str], words: Words) -> tuple[Field, ...]:
    survivors = (
        Field(
            f"survivors_{faction}",
            words("Survivors: {who:faction}", who=faction),
            "integer",
            low=0,
            high=front.battle.armies[faction],
            required=False,
            help=words("Only for a winner. Blank means all {money:n}.", money=front.battle.armies[faction]),
        )
        for faction in factions
    )
    return (Field("winners", words("Winners"), "several", _factions(factions, words)), *survivors)


def _counterattack(offer: Offer, words: Words) -> tuple[Field, ...]:
    targets = {place: words.place(place) for place in offer.targets}
    return (
        Field("target", words("Province"), "one", targets, initial=offer.targets[0]),
        Field("amount", words("Money"), "integer", low=offer.least, high=offer.limit),
    )


def _factions(ids: Iterable[str], words: Words) -> dict[str, str]:
    return {id_: words.faction(id_) for id_ in ids}
