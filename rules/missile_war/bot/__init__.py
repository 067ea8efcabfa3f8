"""The computer player. It draws a country of its own, and burns the likeliest land."""

from rules.core.bots import Answer, Bots, Brief, Treaty
from rules.core.dice import Dice
from rules.core.records import cause
from rules.core.words import N_
from rules.missile_war.bot.gunnery import salvo
from rules.missile_war.bot.planning import plan_of
from rules.missile_war.model import design, grid
from rules.missile_war.model.view import View
from rules.missile_war.orders import write
from rules.missile_war.orders.drafting import draft

MANNERS = (
    N_("A bot signs no treaty, since only one side can win. If the GM signs one for it, it holds its fire."),
)


def sheet(view: View, dice: Dice, brief: Brief) -> str:
    side, rules = view.me, view.house_rules
    if not side or view.over:
        return ""
    if view.turn == 0:
        plan = plan_of(dice, side, brief.level, rules)
        return write.sheet(design.spell_out(draft(plan, side, rules, dice, "country", side)))
    at_peace = grid.ENEMY[side] in brief.partners(side)
    return "" if at_peace else write.sheet(salvo(view, side, dice, brief.level))


def answer(view: View, treaty: Treaty, brief: Brief) -> Answer:
    return Answer(False, cause("bot_no_peace"))


BOTS: Bots[View] = Bots(sheet=sheet, answer=answer, manners=MANNERS)


def bot(view: View, dice: Dice) -> str:
    return BOTS.hard(view, dice)
