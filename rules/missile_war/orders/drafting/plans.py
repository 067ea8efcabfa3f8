"""What a country is to have, before it is known where."""

from collections.abc import Mapping

from rules.core.records import Record


class Plan(Record, frozen=True):
    """Points that are left over go to more people in the colonies."""

    government: str
    options: tuple[str, ...] = ()
    towns: int = 2  # of one cell, each with a province
    outposts: int = 1  # armed towns, each on an island
    colonies: int = 3  # each on an island
    islets: int = 5  # more islands, with nothing on them
    missiles: int = 3  # on the mainland
    defences: int = 1
    sheltered: bool = True  # its government outlives its main city


# Replays of edition 2 draw these again, so they never change.
STARTERS: Mapping[str, Plan] = {
    plan.government: plan
    for plan in (
        Plan("republic", ("socialist", "peaceful-atom")),
        Plan("absolute-monarchy", ("divine-descent",), islets=7),
        Plan("constitutional-monarchy", ("liberal",), islets=7),
        Plan("theocratic-monarchy", ("inquisitors",)),
        Plan("kleptocracy", ("pseudo-nuclear",)),
        Plan("technocracy"),
        Plan("thalassocracy", ("merchants",), towns=1, islets=1),
        Plan("tellurocracy", ("farming", "hybrid"), towns=4, colonies=1, islets=0, missiles=4),
        Plan("stratocracy", ("militocracy",)),
        Plan("noocracy"),
    )
}
