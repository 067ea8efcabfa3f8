"""Slash commands. Discord posts each to one view, whose answer only the player sees."""
