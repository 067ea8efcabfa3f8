import sys
from importlib import import_module

from django.apps import AppConfig


class MapmakingConfig(AppConfig):
    name = "gamemaster.mapmaking"

    def ready(self) -> None:
        """openpyxl loads NumPy and Pillow if it finds them. They are installed only for the engine."""
        hidden = {"numpy", "PIL"} - sys.modules.keys()
        sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
        try:
            import_module("openpyxl")
        finally:
            for name in hidden:
                del sys.modules[name]
