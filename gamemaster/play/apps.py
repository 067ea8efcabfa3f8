from importlib import import_module

from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "gamemaster.play"

    def ready(self) -> None:
        import_module(f"{self.name}.open_matters")  # it listens for acts
