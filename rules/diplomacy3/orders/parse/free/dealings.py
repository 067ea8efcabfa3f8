"""The orders about money, organisation and other nations, from a clause."""

from decimal import Decimal

from rules.core import numerals
from rules.diplomacy3.model import orders as o
from rules.diplomacy3.model.orders import CORPS, Branch, Kind
from rules.diplomacy3.model.position import UNATTACHED
from rules.diplomacy3.model.units import UNITS
from rules.diplomacy3.orders.parse.assemble import DECREES, assemble
from rules.diplomacy3.orders.parse.free.clause import AMMO, EXCEPT, Clause, Goods
from rules.diplomacy3.orders.parse.free.draft import Draft
from rules.diplomacy3.orders.parse.free.fleets import name_of
from rules.diplomacy3.orders.parse.phrases import Fields, level_of, unique

_TO = ("", "_TO", "_ON", "_FOR")


def _places(draft: Draft, *links: str) -> tuple[str, ...]:
    if any(named.link not in links for named in draft.clause.places):
        raise draft.unwanted("place")
    return unique(place for named in draft.clause.places for place in named.values)


def _nations(draft: Draft, *links: str) -> tuple[str, ...]:
    """One that stands bare before the verb may be who acts, as in "France pays 30"."""
    clause = draft.clause
    if any(named.link not in links for named in clause.nations):
        raise draft.unwanted("nation")
    if any(not named.link and named.first < clause.verb_at for named in clause.nations):
        draft.guess("verb")
    return unique(nation for named in clause.nations for nation in named.values)


def _amount(draft: Draft) -> Decimal:
    figures = [draft.clause.figures[name] for name in ("money", "number") if name in draft.clause.figures]
    if len(figures) > 1:
        raise draft.repeated("amount")
    return numerals.positive(draft.one(figures, "amount"))


def build(draft: Draft) -> None:
    """Units and ammunition alike."""
    clause = draft.clause
    if [(bool(goods.link), goods.number) for goods in clause.goods] == [
        (True, "")
    ] and clause.figures.keys() == {"number"}:
        clause.figures = {"money": clause.figures["number"]}  # "20 on ammo"
        draft.guess("amount")
    _repeat_kind(draft)
    clause.only("goods", "places", "money", "_ME", "_GARRISON")
    sites = _places(draft, "", "_IN", "_ON", "_FOR")
    if "_TALLY" in clause.marks and not clause.says_verb:
        draft.guess("verb")
    if not clause.goods or (sites and all(goods.kind == AMMO for goods in clause.goods)):
        raise draft.missing("kind")
    if any(site in draft.situation.board.seas or draft.situation.is_hostile(site) for site in sites):
        raise draft.unwanted("place")
    if len(sites) > 1 and "_EACH" not in clause.marks:
        raise draft.repeated("place")  # is the number for each, or for all?
    if len(sites) > 1 and _alternate(clause):
        raise draft.repeated("place")
    for goods in clause.goods:
        count = _count(draft, goods)
        if goods.kind == AMMO:
            draft.give([o.BuyAmmo(amount=count)])
        else:
            kind = Kind(goods.kind)
            draft.give(
                o.Build(count=count, kind=kind, place=at) for at in sites or [_likeliest_site(draft, kind)]
            )


def _repeat_kind(draft: Draft) -> None:
    """In "2 infantry in A, 1 in B" the second number is of the same kind."""
    clause = draft.clause
    kinds = [order.kind for order in draft.passage.orders if isinstance(order, o.Build)]
    begins_with_number = "number" in clause.figures and clause.places and clause.places[0].first > 1
    if kinds and begins_with_number and not clause.goods:
        clause.goods = [Goods("", kinds[-1], clause.figures.pop("number"), 0)]
        if len(set(kinds)) > 1:
            draft.guess("kind")


def _alternate(clause: Clause) -> bool:
    """In "2 infantry each in A and B, 1 cavalry in C" each kind has places of its own."""
    goods, places = [each.at for each in clause.goods], [each.first for each in clause.places]
    return min(goods) < max(places) and min(places) < max(goods)


def _count(draft: Draft, goods: Goods) -> int:
    if goods.link not in ("", "_ON", "_WITH", "_FOR"):
        raise draft.unwanted("kind")
    if goods.number:
        return numerals.rounds(goods.number) if goods.kind == AMMO else numerals.count(goods.number)
    price = (
        draft.situation.rules.ammo_price
        if goods.kind == AMMO
        else draft.situation.rules.units[Kind(goods.kind)].price
    )
    if "money" in draft.clause.figures and len(draft.clause.goods) == 1:
        count = numerals.positive(draft.clause.figures["money"]) / price
        if count != int(count):
            raise draft.missing("number")
        if goods.kind != AMMO and count > 1:
            draft.guess("number")
        return int(count)
    if goods.kind == AMMO:
        raise draft.missing("number")
    if goods.kind in CORPS:
        draft.guess("number")
    return 1


def _likeliest_site(draft: Draft, kind: Kind) -> str:
    situation = draft.situation
    draft.guess("place")
    ports = [unit.place for unit in situation.of_kind(Kind.COMMAND)]
    return draft.one(
        ports if UNITS[kind].branch is Branch.NAVAL else [*filter(None, [situation.capital])], "place"
    )


def train(draft: Draft) -> None:
    clause = draft.clause
    clause.only("branches", "level", "money", "armies", "_STOP_DOING", "_ME")
    stops = "_STOP_DOING" in clause.marks
    if stops == ("level" in clause.figures):
        raise draft.missing("level")
    branches = unique(clause.branches) or (
        tuple(Branch) if stops or "_ALL" in clause.marks else (Branch.LAND,)
    )
    if clause.armies or not (clause.branches or "_ALL" in clause.marks):
        draft.guess("branch")  # all armies train alike
    level = 0 if stops else level_of(clause.figures["level"])
    draft.give(o.Train(branch=Branch(branch), level=level) for branch in branches)


def pay(draft: Draft) -> None:
    draft.clause.only("nations", "money", "number")
    nations, amount = _nations(draft, *_TO), _amount(draft)
    if not nations or (len(nations) > 1 and "_EACH" not in draft.clause.marks):
        raise draft.repeated("nation") if nations else draft.missing("nation")
    draft.give(o.Pay(amount=amount, nation=nation) for nation in nations)


def loan(draft: Draft) -> None:
    clause = draft.clause
    clause.only("nations", "money", "number", "rate", "turns", "_LOAN", "_NO_INTEREST")
    nations = _nations(draft, *(_TO if clause.verb == "lend" else ("_FROM",)))
    fields: Fields = {"amount": _amount(draft), "nation": draft.one(nations, "nation")}
    if "rate" in clause.figures or "_NO_INTEREST" in clause.marks:
        fields["rate"] = numerals.number(clause.figures.get("rate", "0"))
    if "turns" in clause.figures:
        fields["turns"] = numerals.count(clause.figures["turns"])
    draft.give(assemble(DECREES[clause.verb], clause.verb, fields))


def repay(draft: Draft) -> None:
    draft.clause.only("nations", "_LOAN")
    nations = _nations(draft, *_TO, "_FROM", "_WITH") or [draft.one(draft.situation.lenders, "nation")]
    draft.give(o.Repay(nation=nation) for nation in nations)


def address(draft: Draft) -> None:
    """An order that names nothing but nations."""
    clause = draft.clause
    if clause.verb in ("allow", "forbid") and clause.goods:
        clause.goods = []
        draft.guess("verb")  # it holds for all of a nation's forces
    clause.only(
        "nations",
        *(("_ACCESS", "_ME", "_STOP_DOING") if clause.verb in ("allow", "forbid") else ("_VASSAL",)),
    )
    nations = _nations(draft, *_TO, "_WITH", *(("_FROM",) if clause.verb == "accept" else ()))
    if not nations:  # "pay Belgium 20 and let them in"
        draft.guess("nation")
        nations = (
            draft.one([order.nation for order in draft.passage.orders if isinstance(order, o.Pay)], "nation"),
        )
    if "_STOP_DOING" in clause.marks and clause.verb == "allow":
        raise draft.unwanted("verb")
    draft.give(assemble(DECREES[clause.verb], clause.verb, {"nations": nations}))


def cede(draft: Draft) -> None:
    draft.clause.only("nations", "places")
    nation, places = draft.one(_nations(draft, *_TO), "nation"), _places(draft, "")
    if not places:
        raise draft.missing("place")
    draft.give(o.Cede(place=place, nation=nation) for place in places)


def vassalize(draft: Draft) -> None:
    draft.clause.only("nations", "places", "_VASSAL")
    nation = draft.one(_nations(draft, "", "_ON", "_FROM"), "nation")
    draft.give([o.Vassalize(nation=nation, keeping=_places(draft, "_KEEP"))])


def restore(draft: Draft) -> None:
    draft.clause.only("nations", "places", "money", "number")
    nation, places = draft.one(_nations(draft, "", "_ON"), "nation"), _places(draft, "", "_WITH", "_IN")
    if not places:
        raise draft.missing("place")
    draft.give([o.Restore(nation=nation, provinces=places, indemnity=_amount(draft))])


def reorganise(draft: Draft) -> None:
    """Attaching, detaching, transferring and disbanding."""
    clause = draft.clause
    if any(link == EXCEPT for link, _ in (*clause.armies, *clause.navies, *clause.fleets)):
        raise draft.unwanted("army")
    if clause.fleets or clause.navies or Kind.FLEET in clause.kinds():
        return _reorganise_fleets(draft)
    clause.only("goods", "places", "armies", "money", "_GARRISON")
    if (
        not clause.goods
        and clause.verb == "disband"
        and not clause.places
        and "_GARRISON" not in clause.marks
    ):
        return draft.give([o.DisbandArmy(army=draft.one([n for _, n in clause.armies if n], "army"))])
    armies = _armies(draft)
    places = _places(draft, "", "_IN", "_FROM", "_ON")
    holder = UNATTACHED if clause.verb == "attach" else armies.get("army")
    holder = UNATTACHED if clause.verb == "disband" and "_GARRISON" in clause.marks else holder
    found = draft.situation.troops(holder, places=places)
    if not clause.goods and not (found and "_GARRISON" in clause.marks and holder == UNATTACHED):
        raise draft.missing("kind")
    for goods in clause.goods or [Goods("", kind, "", 0) for kind in unique(unit.kind for unit in found)]:
        if goods.kind not in CORPS or goods.link == EXCEPT:
            raise draft.unwanted("kind")
        units = [unit for unit in found if unit.kind == goods.kind]
        place = draft.one(places or [unit.place for unit in units], "place")
        corps = (
            numerals.positive(goods.number) if goods.number else draft.one([u.corps for u in units], "corps")
        )
        if not goods.number and clause.verb != "attach":
            draft.guess("corps")
        fields = {"corps": corps, "kind": Kind(goods.kind), "place": place, **armies}
        name = "disband_corps" if clause.verb == "disband" else clause.verb
        draft.give(assemble(DECREES[name], clause.verb, fields))
    return None


def _armies(draft: Draft) -> Fields:
    clause = draft.clause
    if clause.verb == "transfer":
        sources = [number for link, number in clause.armies if link in ("_FROM", "")]
        takers = [number for link, number in clause.armies if link not in ("_FROM", "")]
        return {"army": draft.one(sources, "army"), "to_army": draft.one(takers, "army")}
    if any((link == "_FROM") if clause.verb == "attach" else (link == "_TO") for link, _ in clause.armies):
        raise draft.unwanted("army")
    return {} if clause.verb == "disband" and not clause.armies else {"army": draft.only_army()}


def _reorganise_fleets(draft: Draft) -> None:
    clause, situation = draft.clause, draft.situation
    clause.only("fleets", "navies", "goods", "places", "money")
    clause.goods = [
        goods for goods in clause.goods if not (goods.link and goods.kind in (Kind.HQ, Kind.COMMAND))
    ]
    if any(goods.kind != Kind.FLEET or goods.number not in ("", "1") for goods in clause.goods):
        raise draft.unwanted("kind")
    navies, places = [navy for _, navy in clause.navies], _places(draft, "", "_IN", "_FROM")
    if clause.verb == "disband" and navies and not (clause.fleets or clause.goods or places):
        return draft.give(o.DisbandNavy(navy=navy) for navy in navies)
    fleets = [unit for unit in situation.of_kind(Kind.FLEET) if unit.place in (places or [unit.place])]
    fleets = [unit for unit in fleets if clause.verb != "attach" or unit.army == UNATTACHED]
    for name in [name for _, name in clause.fleets] or [draft.one([*map(name_of, fleets)], "fleet")]:
        if clause.verb == "attach":
            navy = draft.one(navies or [unit.army for unit in situation.of_kind(Kind.COMMAND)], "navy")
            draft.give([o.AttachFleet(fleet=name, navy=navy)])
        elif clause.verb == "transfer":
            raise draft.unwanted("fleet")
        else:
            draft.give([o.DetachFleet(fleet=name) if clause.verb == "detach" else o.DisbandFleet(fleet=name)])
    return None
