from importlib import import_module

from django.apps import AppConfig


class ChannelsConfig(AppConfig):
    name = "gamemaster.channels"

    def ready(self) -> None:
        for listeners in ("identities", "notices", "sending", "deadlines", "mail.channel"):
            import_module(f"{self.name}.{listeners}")
