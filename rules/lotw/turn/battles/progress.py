"""The state of a turn's battles after some acts: meetings, then provinces, then counterattacks."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field

from rules.core.dice import Dice
from rules.core.phase import Act
from rules.lotw.model import land, money, routes
from rules.lotw.model.battle import Battle, Result
from rules.lotw.model.position import March, Position, War
from rules.lotw.turn.battles import sides
from rules.lotw.turn.battles.automatic import automatic
from rules.lotw.turn.battles.offers import Offer, offer, offer_id
from rules.lotw.turn.battles.results import Deed, Hearing, hear

Umpire = Callable[[Hearing], Result]


@dataclass
class Front:
    """A border or a province where more than one faction's money stands, or may come to stand."""

    hearing: Hearing
    waits_for: list[Battle] = field(default_factory=list)
    peaceful: bool = False  # no battle is needed
    undecided: list[str] = field(default_factory=list)  # may yet protest, and have not said
    claimants: list[str] = field(default_factory=list)  # could capture the province by winning

    @property
    def battle(self) -> Battle:
        return self.hearing.battle

    @property
    def is_open(self) -> bool:
        """A battle is, or may be, still to be played here."""
        return bool(self.waits_for) or not (self.peaceful or self.hearing.result)


class Progress:
    """With an umpire the turn is ending: it decides each open battle, and open offers lapse."""

    def __init__(self, position: Position, acts: Sequence[Act], umpire: Umpire | None = None) -> None:
        self.position = position
        self.war = position.war or War(())
        self.money = money.by_place(position)
        self.fresh = money.by_place(position, "fresh")
        self.marches = list(self.war.marches)  # less those beaten on a border
        self.fronts: dict[str, Front] = {}
        self.offers: dict[str, Offer] = {}  # by the matter's id; also those that a defence may yet earn
        self.counterattacks: list[March] = []  # once they have set out, all together
        self.captures: dict[str, str] = {}
        self.barred: dict[str, str] = {}  # a winner whom L1.8 denies the province
        self.acts: defaultdict[str, list[Act]] = defaultdict(list)
        self._umpire = umpire
        # These keep their pages even if a meeting battle leaves nobody to fight there.
        self._crowded = {place for place, armies in self.money.items() if len(armies) > 1}
        for act in acts:
            self.acts[act.subject].append(act)
        if position.war:
            self._fight()

    def _fight(self) -> None:
        for battle, columns in sides.meetings(self.position, self.war):
            self._meet(battle, columns)
        for place in land.in_order(self.money.keys() - self.position.board.seas):
            foreign = self.money[place].keys() - {land.holder(self.position, place)}
            if foreign or (self.money[place] and place in self._crowded):
                self._contest(place)
        undecided = not self.is_over and any(not offer.decided for offer in self.earned())
        if not undecided and not any(front.is_open for front in self.fronts.values()):
            self._counterattack()

    @property
    def is_over(self) -> bool:
        return self._umpire is not None

    def earned(self) -> list[Offer]:
        return [offer for offer in self.offers.values() if offer.earned]

    def offer_in(self, subject: str) -> Offer:
        """Of its own matter, or of the battle that may earn it."""
        return self.offers.get(subject) or self.offers[offer_id(subject)]

    def doers(self, subject: str, deed: Deed) -> list[str | None]:
        return [act.faction for act in self.acts[subject] if act.kind == deed]

    def _hear(self, battle: Battle) -> Hearing:
        def roll(absent: tuple[str, ...]) -> Result:
            return automatic(self.position, battle, Dice(self.position.secrets.seed), absent)

        hearing = hear(battle, self.acts[battle.id], roll)
        if not hearing.result and self.position.house_rules.battles == "auto":
            hearing.result = roll(hearing.absent)
        if not hearing.result and self._umpire:
            hearing.result = self._umpire(hearing)
        return hearing

    def _meet(self, battle: Battle, columns: list[March]) -> None:
        """L3.2: the winners go on to where they were going."""
        hearing = self._hear(battle)
        self.fronts[battle.id] = Front(hearing)
        if not hearing.result:
            return
        for faction in battle.armies:
            own = [march for march in columns if march.faction == faction]
            left = money.in_proportion(hearing.result.survivors.get(faction, 0), [m.amount for m in own])
            for march, amount in zip(own, left, strict=True):
                money.add(self.money, march.target, faction, amount - march.amount)
                if not amount:
                    self.marches.remove(march)

    def _contest(self, place: str) -> None:
        """L3.1: one battle for all who stand in the province, unless they are at peace."""
        position, armies = self.position, sides.in_sheet_order(self.war, self.money[place])
        marked = {march.faction for march in self.marches if march.target == place and march.attack}
        protesters = {*self.war.protests.get(place, ()), *filter(None, self.doers(place, Deed.PROTEST))}
        protesters &= {*armies, land.holder(position, place)}
        attackers = [
            faction
            for faction in armies
            if faction != land.owner(position, place)
            and (faction in marked | protesters or land.is_trespasser(position, faction, place))
        ]
        battle = sides.in_province(position, place, armies, marked | protesters)
        calm = len(armies) == 1 or (not protesters and sides.at_peace(position, place, armies, marked))
        front = self._open(battle, calm, attackers)
        if not front.is_open:
            self._award(front, attackers)
        self._offer(front, attackers)

    def _open(self, battle: Battle, calm: bool, attackers: Iterable[str]) -> Front:
        place = battle.places[0]
        borders = [f for f in self.fronts.values() if f.battle.kind == "meeting" and place in f.battle.places]
        waits_for = [front.battle for front in borders if front.is_open]
        front = Front(Hearing(battle) if calm or waits_for else self._hear(battle), waits_for, calm)
        if land.holder(self.position, place):
            front.claimants = [id_ for id_ in attackers if land.may_gain(self.position, id_, place)]
        newcomers = any(march.target == place for march in self.marches)
        if calm and len(battle.armies) > 1 and newcomers and not self.is_over:
            agreed = self.doers(battle.id, Deed.KEEP_PEACE)
            front.undecided = [id_ for id_ in battle.armies if id_ not in agreed and None not in agreed]
        if len(battle.armies) > 1 or battle.id in self._crowded:
            self.fronts[battle.id] = front
        return front

    def _award(self, front: Front, attackers: Collection[str]) -> None:
        """L3.4: the losers lose all, and the province may go to one of the winners."""
        place, result = front.battle.places[0], front.hearing.result
        winners = dict(result.survivors if result else front.battle.armies)
        self.money[place] = {faction: amount for faction, amount in winners.items() if amount}
        if self.captures.get(place) in winners:
            return
        self.captures.pop(place, None)
        if land.holder(self.position, place) in (None, *winners):
            return
        if heirs := [faction for faction in front.claimants if faction in winners]:
            self.captures[place] = self._captor(front.battle.id, heirs, max(heirs, key=lambda f: winners[f]))
        elif denied := [faction for faction in attackers if faction in winners]:
            self.barred[place] = denied[0]

    def _captor(self, subject: str, heirs: list[str], richest: str) -> str:
        """The winners name another through the one who would otherwise take the province."""
        named = {a.faction: a.values.get("captor") for a in self.acts[subject] if a.kind == Deed.NAME_CAPTOR}
        choice = named.get(None) or named.get(richest)
        return next((heir for heir in heirs if heir == choice), richest)

    def _offer(self, front: Front, attackers: Collection[str]) -> None:
        """L3.7."""
        position, place, result = self.position, front.battle.places[0], front.hearing.result
        owner = land.holder(position, place)
        if owner is None or front.peaceful or (result and owner not in result.winners):
            return
        beaten = set(attackers) - set(result.winners if result else ())
        origins = {
            march.origin
            for march in self.marches
            if march.target == place and march.faction in beaten
            if routes.by_land(position.board, march.origin, place)
            and not land.is_plagued(position, march.origin)
        }
        limit = min(self.fresh[place].get(owner, 0), self.money[place].get(owner, 0))
        if origins and limit >= land.least_attack(owner, position.house_rules):
            made = offer(position, self.acts, owner, place, land.in_order(origins), limit, result is not None)
            self.offers[made.id] = made

    def _counterattack(self) -> None:
        for earned in self.earned():
            if order := earned.order:
                self.counterattacks.append(
                    March(earned.faction, order.origin, order.target, order.amount, True)
                )
                money.add(self.money, order.origin, earned.faction, -order.amount)
                money.add(self.money, order.target, earned.faction, order.amount)
        if self.counterattacks:
            for front in self.fronts.values():
                front.undecided = []
        for place in land.in_order({march.target for march in self.counterattacks}):
            self._strike(place)

    def _strike(self, place: str) -> None:
        armies = sides.in_sheet_order(self.war, self.money[place])
        came = {march.faction for march in self.counterattacks if march.target == place}
        attackers = [faction for faction in armies if faction in came]
        battle = sides.after_counterattack(self.position, place, armies, attackers, place in self.captures)
        front = self._open(battle, len(battle.sides) == 1, attackers)
        front.undecided = []
        if not front.is_open:
            self._award(front, attackers)
