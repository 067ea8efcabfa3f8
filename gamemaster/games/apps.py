from importlib import import_module

from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "gamemaster.games"

    def ready(self) -> None:
        import_module(f"{self.name}.departures")  # it listens for deleted accounts
