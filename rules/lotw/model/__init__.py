"""What the game is made of: the position, orders, events, view, house rules and arithmetic."""
