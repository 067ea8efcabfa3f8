"""Click entry: first the action, and last the card that is played for it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from rules.core.entry import Given, Menu, Option
from rules.core.wizard import Wizard
from rules.core.words import Words
from rules.imperial.model import orders as o
from rules.imperial.model.position import FACTORY_COST, Card
from rules.imperial.model.turn import Turn
from rules.imperial.model.view import View, turn_of
from rules.imperial.orders.actions import bonds
from rules.imperial.orders.check import is_legal, may_act
from rules.imperial.orders.hints import armies, battle_hint
from rules.imperial.orders.write import card_name, write


def choices(view: View, orders: Sequence[o.AnyOrder], tokens: Sequence[str], words: Words) -> Menu:
    turn = turn_of(view)
    if not may_act(turn, view.me) or (orders and tokens):
        return Menu()
    if orders:
        return _already_ordered(turn, words)
    wizard = Wizard(tokens)
    return wizard.run(lambda: write(_Script(turn, view.me, wizard, words).order(), words))


def _already_ordered(turn: Turn, words: Words) -> Menu:
    if turn.round:
        return Menu(words("A turn has one action, and the sheet already holds it."))
    capitals = (Given(0, place) for place, land in turn.lands.items() if land.capital)
    return Menu(words("You lay only one first bond, and have chosen it."), given=tuple(capitals))


class _Script:
    def __init__(self, turn: Turn, investor: str, wizard: Wizard, words: Words) -> None:
        self.turn, self.investor, self.ask, self.words = turn, investor, wizard, words
        self.cards = bonds.playable(turn, investor) if turn.stage == "turns" else []

    def order(self) -> o.AnyOrder:
        if self.turn.round == 0:
            return self._first_bond()
        action = self._investment() if self.turn.stage == "investing" else self._action()
        if not self.cards:  # otherwise the choice of a card is the last word
            self.ask.ask_first(self.words("This is played at once, and cannot be taken back. Go on?"))
            return action
        return action.but(
            card=self._card(self.words("Which card do you play for it?"), self._cards_for(action))
        )

    def _first_bond(self) -> o.Lay:
        """The hand has one card of each nation, so a click on a capital chooses one."""
        capitals = {land.owner: place for place, land in self.turn.lands.items() if land.capital}
        cards = {f"{card.nation} {card.value}": card for card in sorted(self.cards)}
        options = (
            Option(token, card_name(card, self.words), capitals.get(card.nation, ""))
            for token, card in cards.items()
        )
        elsewhere = self.words("Click a nation's capital to lay its card.")
        prompt = self.words("Lay a card as your first bond")
        return o.Lay(cards[self.ask.pick(prompt, options, elsewhere=elsewhere)])

    def _cards_for(self, action: o.AnyAction) -> list[Card]:
        return [card for card in self.cards if is_legal(self.turn, self.investor, action.but(card=card))]

    def _possible(self, action: o.AnyAction) -> bool:
        return bool(self._cards_for(action)) or is_legal(self.turn, self.investor, action)

    def _card(self, prompt: str, cards: Iterable[Card], *, priced: bool = False) -> Card:
        by_token = {f"{card.nation} {card.value}": card for card in sorted(cards)}
        options = (
            Option(token, card_name(card, self.words), hint=self._price(card.value) if priced else "")
            for token, card in by_token.items()
        )
        return by_token[self.ask.pick(prompt, options)]

    def _price(self, cost: int) -> str:
        return self.words("costs {cost}", cost=cost)

    def _factory_hint(self) -> str:
        price, reward = self._price(FACTORY_COST), self.turn.rules.factory_reward
        return (
            self.words("{price}; pays you {reward} a round", price=price, reward=reward) if reward else price
        )

    def _places(self, places: Iterable[str], hint: Callable[[str], str], group: str = "") -> list[Option]:
        return [Option(f"in {place}", self.words.place(place), place, hint(place), group) for place in places]

    def _investment(self) -> o.AnyAction:
        words, group = self.words, self.words("Actions")
        affordable = [card for card in self.turn.bank if self._possible(o.Buy(None, card))]
        ways = {"lay": words("Buy a bond and lay it"), "keep": words("Buy a card to keep in hand")}
        options = [Option(token, label, group=group) for token, label in ways.items() if affordable]
        options.append(Option("pass", words("Pass"), group=group))
        elsewhere = words("No armies move now: buy a bond, or pass.")
        way = self.ask.pick(words("A new bond?"), options, elsewhere=elsewhere)
        if way == "pass":
            return o.Pass(None)
        return o.Buy(None, self._card(words("Which bond?"), affordable, priced=True), way == "keep")

    def _action(self) -> o.AnyAction:
        words, turn = self.words, self.turn
        for_sale = [card for card in {*turn.bank, *self.cards} if self._possible(o.Buy(None, card))]
        taxable = [nation for nation in turn.nations if self._possible(o.Tax(None, nation))]
        sites = [place for place in turn.lands if self._possible(o.BuildFactory(None, place))]
        offered: Mapping[str, tuple[str, object]] = {
            "buy": (words("Buy a bond"), for_sale),
            "tax": (words("Collect tax"), taxable),
            "factory": (words("Build a factory"), sites),
            "armies": (words("Build armies"), self._bases(())),
            "pass": (words("Pass"), True),
        }
        actions = [
            Option(token, label, group=words("Actions")) for token, (label, can) in offered.items() if can
        ]
        token = self.ask.pick(
            words("Pick an action, or armies to move"),
            actions + self._sources(self._free([])),
            elsewhere=words("No nation that you control has armies there that can move."),
        )
        match token:
            case "buy":
                return o.Buy(None, self._card(words("Which bond?"), for_sale))
            case "tax":
                options = (Option(n, words.faction(n), hint=f"+{turn.stakes(n).total()}") for n in taxable)
                return o.Tax(None, self.ask.pick(words("Which nation?"), options))
            case "factory":
                where = self._places(sites, lambda _: self._factory_hint())
                return o.BuildFactory(None, self.ask.pick(words("Where?"), where)[3:])
            case "armies":
                return self._armies()
        return o.Pass(None) if token == "pass" else self._move(token[3:])

    def _bases(self, chosen: tuple[str, ...]) -> list[Option]:
        bases = (p for p in self.turn.lands if self._possible(o.BuildArmies(None, (*chosen, p))))
        return self._places(bases, lambda _: self._price(self.turn.rules.army_cost))

    def _more(self, prompt: str, options: list[Option]) -> str:
        """Another place, or nothing if there is none or the player wants no more."""
        token = (
            self.ask.pick(prompt, [Option("done", self.words("That is all")), *options])
            if options
            else "done"
        )
        return "" if token == "done" else token[3:]

    def _armies(self) -> o.BuildArmies:
        places: tuple[str, ...] = (self.ask.pick(self.words("Where?"), self._bases(()))[3:],)
        while place := self._more(self.words("Another army?"), self._bases(places)):
            places += (place,)
        return o.BuildArmies(None, places)

    def _free(self, marches: Sequence[o.March]) -> Counter[str]:
        """The armies that have no order yet, of the nation that is moving."""
        turn = self.turn
        nations = [turn.stacks[marches[0].source].nation] if marches else turn.controlled_by(self.investor)
        stacks = ((place, stack) for place, stack in turn.stacks.items() if turn.board.land_neighbours[place])
        free = Counter({place: stack.size for place, stack in stacks if stack.nation in nations})
        for march in marches:
            free[march.source] -= march.armies or 0
        return +free

    def _sources(self, free: Mapping[str, int]) -> list[Option]:
        return self._places(free, lambda place: armies(free[place], self.words), self.words("Armies"))

    def _move(self, source: str) -> o.Move:
        marches = [self._march(source, [])]
        while source := self._more(self.words("Move more armies?"), self._sources(self._free(marches))):
            marches.append(self._march(source, marches))
        return o.Move(None, tuple(marches))

    def _march(self, source: str, before: Sequence[o.March]) -> o.March:
        words, turn, free = self.words, self.turn, self._free(before)[source]

        def hint(target: str) -> str:
            nation = turn.stacks[source].nation
            if enemy := turn.foreign(target, nation):
                attackers = free + sum(m.armies or 0 for m in before if m.target == target)
                return battle_hint(turn, nation, attackers, enemy, words)
            return words.region(turn.board.places[target].region or "")

        prompt = words("{place:place}: where to?", place=source)
        target = self.ask.pick(prompt, self._places(turn.board.land_neighbours[source], hint))[3:]
        return o.March(source, target, self.ask.number(words("How many armies?"), 1, free, free))
