"""Where each HQ goes: among its troops, on the stretch of land where most of them will be (D4.4)."""

from collections.abc import Container, Sequence

from rules.core.board import steps
from rules.diplomacy3.bot import odds
from rules.diplomacy3.bot.missions import Mission
from rules.diplomacy3.bot.survey import Survey
from rules.diplomacy3.model.orders import AnyOrder, Kind, Move, Transport
from rules.diplomacy3.model.position import Unit


class Staff:
    def __init__(self, survey: Survey, missions: Sequence[Mission], cash: float) -> None:
        self.survey, self.cash = survey, cash
        self.orders: list[AnyOrder] = []  # of the HQs that travel alone
        self.stations = {army: hq.place for army, hq in survey.hqs.items()}
        self._taken = {mission.end for mission in missions}
        for army, hq in survey.hqs.items():
            if its := [mission for mission in missions if mission.part.army == army]:
                self._lead(hq, its)
            else:
                self._go_home(hq)

    def _main_body(self, missions: Sequence[Mission]) -> tuple[list[Mission], Container[str]]:
        """The strongest of the groups that will be in contact, its strongest part first, and its land."""
        groups = []
        left = sorted(missions, key=lambda mission: -mission.part.strength)
        while left:
            land = steps([left[0].end], self.survey.view.board.land_neighbours, self._will_be_friendly)
            groups.append(([mission for mission in left if mission.end in land], land))
            left = [mission for mission in left if mission.end not in land]
        return max(groups, key=lambda group: sum(mission.part.strength for mission in group[0]))

    def _will_be_friendly(self, place: str) -> bool:
        return self.survey.friendly(place) or place in self._taken

    def _lead(self, hq: Unit, missions: Sequence[Mission]) -> None:
        """It keeps out of a landing unless that is the way to its army, since a landing may fail."""
        body, land = self._main_body(missions)
        if any(m.end == hq.place or (m.spread and m.part.place == hq.place) for m in body):
            return
        at_ease = hq.place in land and not odds.menace(self.survey, hq.place)
        for mission in sorted(body, key=lambda each: each.manner == "landing"):
            needless = at_ease and mission.manner == "landing" and len(body) > 1
            if mission.part.place == hq.place and not needless and self._pays(mission.route, mission.manner):
                mission.with_hq = True
                self.stations[hq.army] = mission.station
                return
        posts = [m.end for m in body if self.survey.friendly(m.end)]
        if posts or not at_ease:
            self._go(hq, [*posts, *(m.station for m in body if m.station in land)])

    def _go_home(self, hq: Unit) -> None:
        """An HQ without troops goes where new ones can be raised."""
        survey = self.survey
        if not survey.homeland(hq.place):
            near = survey.view.board.steps_from(survey.nation.capital)
            places = sorted(survey.rides(hq.place), key=lambda p: (not survey.homeland(p), near.get(p, 0)))
            self._go(hq, places[:1])

    def _go(self, hq: Unit, places: Sequence[str]) -> None:
        """To the first that it can walk to, or else to the first that it can pay its way to."""
        if hq.place in places or not places:
            return
        walks, order = self.survey.walks(hq.place, Kind.HQ), None
        if place := next((p for p in places if p in walks), None):
            order = Move(army=hq.army, kind=Kind.HQ, origin=hq.place, target=place)
        else:
            rides = self.survey.rides(hq.place)
            place = next((p for p in places if p in rides and self._pays(rides[p], "transport")), None)
        if place:
            self.orders.append(order or Transport(army=hq.army, kind=Kind.HQ, origin=hq.place, target=place))
            self.stations[hq.army] = place

    def _pays(self, route: tuple[str, ...], manner: str) -> bool:
        fare = self.survey.fare(Kind.HQ, 1, route) if manner in ("transport", "landing") else 0
        if fare > max(self.cash, 0):
            return False
        self.cash -= fare
        return True
