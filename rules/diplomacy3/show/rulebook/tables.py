"""The rulebook's tables: the nations at the start (D1.2) and the units (D3.3)."""

from rules.core.words import N_

NATIONS = (
    (
        N_("Nations"),
        N_("Provinces"),
        N_("Infantry"),
        N_("Cavalry"),
        N_("HQs"),
        N_("Fleets"),
        N_("Naval commands"),
    ),
    (N_("Austria, France, Germany, Ottoman Empire, Russia"), "12", "10", "5", "1", "1", "1"),
    (N_("Italy, Spain, Sweden"), "12", "7", "3", "1", "2", "1"),
    (N_("Britain, Japan"), "12", "3", "2", "1", "3", "1"),
    (N_("India"), "19", "15", "7", "2", "1", "1"),
    (N_("China"), "29", "22", "12", "3", "1", "1"),
    (N_("Persia"), "15", "16", "8", "2", "0", "0"),
    (N_("A minor nation"), "2", "4", "2", "1", "0", "0"),
    (N_("A minor nation"), "3", "5", "2", "1", "0", "0"),
    (N_("A minor nation"), "4", "6", "3", "1", "0", "0"),
    (N_("A minor nation"), "5", "7", "4", "1", "0", "0"),
    (N_("A minor nation"), "6", "8", "4", "1", "0", "0"),
)

UNITS = (
    (N_("Unit"), N_("Infantry corps"), N_("Cavalry corps"), N_("Fleet"), N_("Army HQ"), N_("Naval command")),
    (N_("Price"), "10", "12", "50", "50", "25"),
    (N_("Turns to build"), "1", "1", "5", "2", "2"),
    (N_("Upkeep"), "1", "1.2", "5", "3", "1"),
    (N_("Ammunition"), "16", "8", "125", "0", "0"),
    (N_("Strength"), "100", "80", "100", "2", "2"),
    (N_("Range"), "1", "2", "3", "2", "3"),
    (N_("Attack"), "×2", "×2", "×1.25", "–", "–"),
    (N_("Defence"), "×3", "×1.5", "–", "–", "–"),
    (N_("Training"), "0.25 / 0.5 / 1", "0.35 / 0.7 / 1.4", "2.5 / 5 / 10", "1 / 2 / 4", "1 / 2 / 4"),
    (N_("Price of a strength point"), "0.1", "0.15", "0.5", "25", "12.5"),
)
