"""Diplomacy III."""
