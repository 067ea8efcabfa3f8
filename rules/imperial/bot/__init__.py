"""The computer player. It puts a price on every action that is open to it, and takes the best."""

from rules.core.bots import Bots, Brief
from rules.core.dice import Dice
from rules.imperial.bot import treaties
from rules.imperial.bot.actions import CARD_WORTH as CARD_WORTH
from rules.imperial.bot.actions import priced
from rules.imperial.bot.outlook import DILUTION as DILUTION
from rules.imperial.bot.outlook import Outlook
from rules.imperial.bot.temper import DARING as DARING
from rules.imperial.bot.temper import temper_of
from rules.imperial.model.view import View, turn_of
from rules.imperial.orders.check import may_act
from rules.imperial.orders.default_orders import default_orders
from rules.imperial.orders.write import as_sheet


def sheet(view: View, dice: Dice, brief: Brief) -> str:
    turn = turn_of(view)
    if view.me not in view.seats or not may_act(turn, view.me):
        return ""
    temper = temper_of(dice, view.me, brief.level)
    prices = dict(priced(Outlook(turn, view.me, temper, brief.partners(view.me))))
    if not prices:
        return default_orders(view)
    best = max(prices.values())
    good = [order for order, price in prices.items() if price >= best - temper.whim]
    return as_sheet(view, dice.pick(good, view.turn, view.stage, view.me))


BOTS: Bots[View] = Bots(sheet=sheet, answer=treaties.answer, manners=treaties.MANNERS)


def bot(view: View, dice: Dice) -> str:
    return BOTS.hard(view, dice)
