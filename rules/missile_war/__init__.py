"""Missile War: two players draw their countries on a grid, and then exchange missiles."""
