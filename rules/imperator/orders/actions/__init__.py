"""What each order requires and does. It takes effect at once, so the next is judged after it."""
