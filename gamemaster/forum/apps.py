from importlib import import_module

from django.apps import AppConfig


class ForumConfig(AppConfig):
    name = "gamemaster.forum"

    def ready(self) -> None:
        import_module(f"{self.name}.bot_treaties")  # it listens for reports
