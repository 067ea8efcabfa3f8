"""Messages that the GM pastes from a forum, made into sheets."""
