"""Bot accounts on forums. Each posts the reports to a topic, and takes orders from its private messages."""
