"""What each action requires and does."""
