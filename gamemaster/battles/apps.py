from importlib import import_module

from django.apps import AppConfig


class BattlesConfig(AppConfig):
    name = "gamemaster.battles"

    def ready(self) -> None:
        import_module(f"{self.name}.rollback")
