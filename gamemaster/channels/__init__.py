"""Orders by mail, Discord and a forum's private messages, and the answers to them."""
