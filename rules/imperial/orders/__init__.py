"""From a player's text or clicks to legal orders, and back to text."""
