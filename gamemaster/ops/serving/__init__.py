"""The embedded web server: one process that takes requests and saves, and more under load."""
