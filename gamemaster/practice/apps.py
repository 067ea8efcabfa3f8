from importlib import import_module

from django.apps import AppConfig


class PracticeConfig(AppConfig):
    name = "gamemaster.practice"

    def ready(self) -> None:
        for listeners in ("keeping", "turns"):
            import_module(f"{self.name}.{listeners}")
