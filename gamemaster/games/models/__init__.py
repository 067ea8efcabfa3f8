from gamemaster.games.models.game import Application, Game, Heartbeat, LogEntry, Miss, Notes, Player, Vote
from gamemaster.games.models.phase import Act, Event, Order, Phase, Report, Sheet
from gamemaster.games.models.position import Army, Faction, Loan, Pack, Province

__all__ = [
    "Act",
    "Application",
    "Army",
    "Event",
    "Faction",
    "Game",
    "Heartbeat",
    "Loan",
    "LogEntry",
    "Miss",
    "Notes",
    "Order",
    "Pack",
    "Phase",
    "Player",
    "Province",
    "Report",
    "Sheet",
    "Vote",
]
