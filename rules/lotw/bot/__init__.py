"""The computer player. It settles whom it is at peace with, fills its garrisons, feeds its fronts, and then
puts each sum where it is likeliest to keep or win a province."""

from rules.core.bots import Bots, Brief
from rules.core.dice import Dice
from rules.core.words import Words
from rules.lotw.bot import campaign, diplomacy, last_resorts, supply
from rules.lotw.bot.capital import pick_capital
from rules.lotw.bot.plan import Plan
from rules.lotw.bot.stakes import stakes_of
from rules.lotw.bot.survey import Survey
from rules.lotw.bot.temper import temper_of
from rules.lotw.model import land
from rules.lotw.model.orders import AnyOrder, Capital, NoCounterattack, Plague
from rules.lotw.model.position import Position
from rules.lotw.model.view import View
from rules.lotw.orders.write import write

RESERVE = 3000  # the first release's bot left this beyond each garrison, and programs may import it


def sheet(view: View, dice: Dice, brief: Brief) -> str:
    world, faction = view.world, view.faction
    if faction is None or world.war or not land.is_played(world, faction):
        return ""
    orders = (
        _orders(world, faction, dice, brief)
        if world.turn
        else [Capital(place=pick_capital(world, faction, dice))]
    )
    words = Words("en", world.board, "lotw", {})
    return "\n".join(write(order, words) for order in orders)


def _orders(world: Position, faction: str, dice: Dice, brief: Brief) -> list[AnyOrder]:
    temper = temper_of(faction, dice, brief.level)
    stance = diplomacy.stance(world, faction, brief, temper, dice)
    survey = Survey(world, faction, stance.peace)
    plan, stakes = Plan(survey), stakes_of(survey, temper, dice)
    supply.fill_garrisons(plan)
    supply.feed_fronts(plan, stakes)
    campaign.commit(plan, stakes, temper)
    supply.move_on(plan, stakes)
    if temper.ruthless and last_resorts.needs_plague(plan, stakes):
        return [*stance.orders, Plague()]
    counterattacks = last_resorts.counterattacks(plan) if temper.ruthless else ()
    return [*stance.orders, *plan.moves(), *counterattacks, NoCounterattack()]


BOTS = Bots(sheet=sheet, answer=diplomacy.answer, manners=diplomacy.MANNERS)


def bot(view: View, dice: Dice) -> str:
    return BOTS.hard(view, dice)
