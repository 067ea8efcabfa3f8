from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from gamemaster.channels import connections
from gamemaster.channels.discord import channel
from gamemaster.channels.models import Connection
from gamemaster.channels.protocol import Trouble


class Command(BaseCommand):
    help = "Registers the slash commands with Discord. It replaces any others that the application has."

    def handle(self, *args: Any, **options: Any) -> None:
        if not (settings.DISCORD_PUBLIC_KEY and settings.DISCORD_BOT_TOKEN):
            raise CommandError("Set DISCORD_PUBLIC_KEY and DISCORD_BOT_TOKEN first.")
        try:
            id_ = channel.register()
        except Trouble as trouble:
            raise CommandError(connections.explain(trouble.answer(Connection()))) from None
        self.stdout.write(f"Registered {', '.join(f'/{name}' for name in channel.COMMANDS)}.")
        self.stdout.write(f"The application's Interactions Endpoint URL must be {channel.endpoint()}")
        invitation = f"https://discord.com/oauth2/authorize?client_id={id_}&scope=applications.commands"
        self.stdout.write(f"GMs add the commands to their servers at {invitation}")
