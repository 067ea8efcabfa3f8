"""Click entry: from a country or an off-map option to one written order."""

from collections.abc import Iterator, Sequence
from itertools import product

from rules.core.entry import Given, Menu, Option
from rules.core.records import cause
from rules.core.turns import Illegal
from rules.core.wizard import Wizard
from rules.core.words import Words
from rules.imperator.model import orders as o
from rules.imperator.model.position import FEWEST_DICE, MOST_DICE, SETS
from rules.imperator.model.turn import Turn
from rules.imperator.model.view import View
from rules.imperator.orders import wording
from rules.imperator.orders.actions import movement, placement
from rules.imperator.orders.check import check, is_legal, may_act
from rules.imperator.orders.hints import odds_hint
from rules.imperator.orders.read import Rehearsal
from rules.imperator.orders.write import write


def choices(view: View, orders: Sequence[o.AnyOrder], tokens: Sequence[str], words: Words) -> Menu:
    turn = Rehearsal(view, orders).turn
    if not may_act(turn, view.me):
        return Menu()
    wizard = Wizard(tokens)
    placings = ((index, order.country) for index, order in enumerate(orders) if isinstance(order, o.Place))
    given = (Given(index, country, f"in {country}") for index, country in placings)
    return wizard.run(lambda: write(_Script(turn, view.me, wizard, words).order(), words), given)


class _Script:
    def __init__(self, turn: Turn, player: str, wizard: Wizard, words: Words) -> None:
        self.turn, self.player, self.ask, self.words = turn, player, wizard, words

    def legal(self, order: o.AnyOrder) -> bool:
        return is_legal(self.turn, self.player, order)

    def order(self) -> o.AnyOrder:
        words, placing = self.words, placement.has_begun(self.turn)
        whole = {option: order for option, order in self._whole_orders() if self.legal(order)}
        options = [*whole, *self._countries(placing=placing)]
        if self._offers():
            options.append(Option("offer", words("Offer a pact"), group=words("Pacts")))
        idle = set(self.turn.countries(self.player)) - {option.place for option in options}
        barred = {country: self._why_idle(country, placing=placing) for country in sorted(idle)}
        elsewhere = words("Begin with one of your own countries.")
        token = self.ask.pick(self._prompt(), options, barred=barred, elsewhere=elsewhere)
        if token == "offer":
            return self._asking_first(self._offer())
        if token.startswith("in "):
            return self._place(token[3:]) if placing else self._march(token[3:])
        order = next(order for option, order in whole.items() if option.token == token)
        return self._asking_first(order)

    def _asking_first(self, order: o.AnyOrder) -> o.AnyOrder:
        if self.turn.round:  # the first armies go on a sheet, which can be rewritten
            self.ask.ask_first(self._warning(order))
        return order

    def _refusal(self, order: o.AnyOrder) -> str:
        try:
            check(self.turn, self.player, order)
        except Illegal as illegal:
            return self.words.explain(illegal.cause)
        return ""

    def _why_idle(self, country: str, *, placing: bool) -> str:
        if placing and placement.to_place(self.turn, self.player):
            return self._refusal(o.Place(1, country))
        if placing:
            return self.words("You have no armies left to place.")
        if self.turn.armies[country] == 1:
            return self.words.explain(cause("one_stays", country=country))
        return self.words("No attack or move can be made from {country:place} now.", country=country)

    def _warning(self, order: o.AnyOrder) -> str:
        """There is none for the end of a turn that has nothing left in it."""
        words, turn = self.words, self.turn
        offered = any(offer.parties[1] == self.player for offer in turn.offers)
        match order:
            case o.BreakPact():
                return words("Break the pact? You may not attack across that border for your next two turns.")
            case o.Reinforce() | o.EndTurn() if not placement.has_begun(turn):
                return words("You can attack and move no more this turn. Go on?")
            case o.EndTurn():
                return words("The pacts offered to you will lapse. Go on?") if offered else ""
        return words("This is played at once, and cannot be taken back. Go on?")

    def _prompt(self) -> str:
        if placement.has_begun(self.turn):
            return self.words("Armies to place: {n}", n=placement.to_place(self.turn, self.player))
        if self.turn.go.stage == "movement":
            return self.words("Pick a country to move from")
        return self.words("Pick a country to attack or move from")

    def _whole_orders(self) -> Iterator[tuple[Option, o.AnyOrder]]:
        """Those that take a single click."""
        words, turn, group = self.words, self.turn, self.words("Your turn")
        stock = placement.to_place(turn, self.player)
        if stock or turn.go.conquests or turn.players[self.player].cards:
            hint = words("armies +{n}; ends battle and movement", n=stock)
            yield Option("reinforce", words("Take reinforcements"), hint=hint, group=group), o.Reinforce()
        if placement.has_begun(turn):
            for letters, armies in SETS.items():
                label = words("Trade {letters}", letters=letters)
                yield (
                    Option(letters, label, hint=wording.armies(armies, words), group=group),
                    o.Trade(letters),
                )
            if placement.placeable(turn, self.player):
                yield Option("rest", words("Spread the rest along my borders"), group=group), o.PlaceRest()
        yield Option("end", words("End the turn"), group=group), o.EndTurn()
        for number, order in enumerate(self._pact_orders()):
            label = write(order, words)
            yield Option(f"pact {number}", label[0].upper() + label[1:], group=words("Pacts")), order

    def _pact_orders(self) -> Iterator[o.AnyOrder]:
        for offer in self.turn.offers:
            if offer.parties[1] == self.player:
                yield o.AcceptPact(offer.parties[0], offer.continents)
                yield o.DeclinePact(offer.parties[0], offer.continents)
        for pact in self.turn.pacts:
            if self.player in pact.parties:
                yield o.BreakPact(pact.parties[pact.parties[0] == self.player], pact.continents)

    def _countries(self, *, placing: bool) -> Iterator[Option]:
        words = self.words
        for c in self.turn.countries(self.player):
            if self.legal(o.Place(1, c)) if placing else (self._targets(c) or self._destinations(c)):
                yield Option(
                    f"in {c}",
                    words.place(c),
                    c,
                    wording.armies(self.turn.armies[c], words),
                    words("Countries"),
                )

    def _place(self, country: str) -> o.Place:
        most = min(placement.to_place(self.turn, self.player), placement.room(self.turn, country))
        return o.Place(self.ask.number(self.words("How many armies?"), 1, most, most, confirm=True), country)

    def _targets(self, source: str) -> list[str]:
        return [target for target in self.turn.enemies(source) if self.legal(o.Attack(source, target))]

    def _destinations(self, source: str) -> dict[str, int]:
        """The borders to cross to each."""
        ways = movement.distances(self.turn, source).items()
        return {
            c: borders for c, borders in ways if borders and movement.most(self.turn, source, c, borders) > 0
        }

    def _march(self, source: str) -> o.AnyOrder:
        words, turn, ways = self.words, self.turn, self._destinations(source)
        attacks = [
            Option(
                c, words.place(c), c, odds_hint(turn, o.Attack(source, c, until=1), words), words("Attack")
            )
            for c in self._targets(source)
        ]
        moves = [
            Option(
                c,
                words.place(c),
                c,
                words.plural("{n} border", "{n} borders", n),
                words("Move (ends the battle)"),
            )
            for c, n in ways.items()
        ]
        barred = {c: why for c in turn.enemies(source) if (why := self._refusal(o.Attack(source, c)))}
        prompt = words("{country:place}: where to?", country=source)
        target = self.ask.pick(prompt, attacks + moves, barred=barred)
        if target not in ways:
            return self._tactics(o.Attack(source, target))
        most = movement.most(turn, source, target, ways[target])
        return o.Move(self.ask.number(words("How many armies?"), 1, most, most, confirm=True), source, target)

    def _tactics(self, attack: o.Attack) -> o.Attack:
        words, turn, attackers = self.words, self.turn, self.turn.armies[attack.source]
        all_out = attack.but(until=1)
        options = [
            Option("once", words("Throw once"), hint=odds_hint(turn, attack, words)),
            Option("all", words("Fight to the end"), hint=odds_hint(turn, all_out, words)),
        ]
        if attackers > 2:
            options.append(Option("until", words("Fight until I am down to…")))
        if attack.limit == FEWEST_DICE and max(attackers - 1, turn.armies[attack.target]) > FEWEST_DICE:
            options.append(Option("dice", words("Raise the limit of dice…")))
        prompt = words("Attack: {country:place}", country=attack.target)
        match self.ask.pick(prompt, options):
            case "all":
                return all_out
            case "until":
                return attack.but(
                    until=self.ask.number(words("Stop at how many armies?"), 2, attackers - 1, 2)
                )
            case "dice":
                return self._tactics(attack.but(limit=self._limit(all_out)))
        return attack

    def _limit(self, attack: o.Attack) -> int:
        words, limits = self.words, range(FEWEST_DICE + 1, MOST_DICE + 1)
        options = (
            Option(str(n), str(n), hint=odds_hint(self.turn, attack.but(limit=n), words)) for n in limits
        )
        return int(self.ask.pick(words("How many dice at most, for both sides?"), options))

    def _offers(self) -> list[o.OfferPact]:
        turn, ours = self.turn, self.turn.footholds(self.player)
        offers = (o.OfferPact(id_, pair) for id_ in turn.seats for pair in product(ours, turn.footholds(id_)))
        distinct = {(offer.other, frozenset(offer.continents)): offer for offer in offers}
        return [offer for offer in distinct.values() if self.legal(offer)]

    def _offer(self) -> o.OfferPact:
        words, offers = self.words, self._offers()
        rivals = dict.fromkeys(offer.other for offer in offers)
        other = self.ask.pick(words("A pact with whom?"), (Option(id_, words.faction(id_)) for id_ in rivals))
        borders = {" ".join(offer.continents): offer for offer in offers if offer.other == other}
        options = (Option(token, wording.border(offer.continents, words)) for token, offer in borders.items())
        return borders[self.ask.pick(words("On which border?"), options)]
