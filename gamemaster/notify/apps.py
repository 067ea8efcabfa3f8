from importlib import import_module

from django.apps import AppConfig


class NotifyConfig(AppConfig):
    name = "gamemaster.notify"

    def ready(self) -> None:
        for listeners in (
            "notices",
            "forum_notices",
            "incident_notices",
            "battle_times",
            "invitations",
            "calendar",
        ):
            import_module(f"{self.name}.{listeners}")
