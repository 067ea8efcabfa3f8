"""Imperator: a game of world conquest with dice, cards, pacts and secret missions."""
