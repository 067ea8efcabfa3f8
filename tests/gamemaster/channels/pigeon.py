"""A channel that lives in memory, for what all channels share."""

from django.utils import timezone

from gamemaster.channels import connections, identities
from gamemaster.channels.forms import ConnectionForm
from gamemaster.channels.models import Connection
from gamemaster.channels.protocol import Channel, Incoming
from tests.gamemaster.table import sweep

ATTACK = "army 1 attack mainz from metz"
KEY = "zzkey"


class Form(ConnectionForm):
    def locate(self, url):
        return f"https://{url.host}/", 7


class Pigeon:
    """It never forgets a message, so every reading delivers them all again."""

    def __init__(self):
        self.inbox, self.sent, self.posts, self.trouble, self.calls = [], [], [], None, 0
        self.channel = Channel(
            kind="pigeon",
            name="Pigeon",
            markup="bbcode",
            limit=10_000,
            form=Form,
            check=self.check,
            fetch=self.fetch,
            send=self.send,
            post=self.post,
        )

    def check(self, connection):
        self.calls += 1
        if self.trouble:
            raise self.trouble

    def fetch(self, connection):
        self.check(connection)
        yield from self.inbox

    def send(self, connection, message):
        self.check(connection)
        self.sent.append(message)
        return message.thread or f"thread {len(self.sent)}"

    def post(self, connection, text):
        self.check(connection)
        self.posts.append(text)

    def connect(self, game, **fields):
        usual = {"address": "https://forum.example.org/", "topic": 7, "account": "bot", "secret": KEY}
        return connections.connect(game, "pigeon", usual | fields)

    def tie(self, game, faction):
        """Its player's id on the forum is the faction's."""
        player = game.holders().get(faction=faction)
        return self.say(game, identities.make_code(game.connections.get(), player, player.user).text, faction)

    def drop(self, text, sender="france", **fields):
        usual = {"id": str(len(self.inbox)), "name": sender.title(), "arrived_at": timezone.now()}
        self.inbox.append(Incoming(sender=sender, text=text, **usual | fields))

    def say(self, game, text, sender="france", **fields):
        """Gives all that is sent to them in answer."""
        before = len(self.sent)
        self.drop(text, sender, **fields)
        read(game)
        return self.told(sender, before)

    def told(self, sender, since=0):
        return "\n".join(message.text for message in self.sent[since:] if message.to == sender)


def read(game):
    """As when the time for the next reading has come."""
    Connection.objects.update(due_at=timezone.now())
    return sweep(game)


def settle(game):
    """A closing turn asks for a reading at one sweep, and is resolved at the next."""
    return sweep(sweep(game))


def sheet(game, faction="france"):
    return game.current_phase().latest_sheets().get(faction)
