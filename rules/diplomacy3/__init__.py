"""Diplomacy III: a forum wargame of 47 nations, with simultaneous secret orders."""
