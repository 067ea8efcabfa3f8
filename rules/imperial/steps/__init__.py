"""The steps of the game. Each checks its orders, and carries them out on the table."""
