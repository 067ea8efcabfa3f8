from importlib import import_module

from django.apps import AppConfig


class PressConfig(AppConfig):
    name = "gamemaster.press"

    def ready(self) -> None:
        import_module(f"{self.name}.printing")  # it listens for reports
