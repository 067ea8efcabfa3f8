"""Discord's side of an interaction, as its documentation gives it."""

import json
from itertools import count

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from django.test import Client
from django.utils import timezone

from gamemaster.channels import identities, registry

KEY = Ed25519PrivateKey.from_private_bytes(bytes(range(32)))
PUBLIC_KEY = KEY.public_key().public_bytes_raw().hex()
_ids = count(786008729715212338)


def signed(payload, key=KEY, age=0):
    body, time = json.dumps(payload).encode(), str(int(timezone.now().timestamp()) - age)
    headers = {"X-Signature-Ed25519": key.sign(time.encode() + body).hex(), "X-Signature-Timestamp": time}
    return Client(enforce_csrf_checks=True).post("/discord/", body, "application/json", headers=headers)


def units(text):
    return len(text.encode("utf-16-le")) // 2


def check_limits(answer):
    data = answer["data"]
    if answer["type"] == 9:
        assert units(data["title"]) <= 45
        assert 1 <= len(data["components"]) <= 5
        for label in data["components"]:
            assert units(label["label"]) <= 45
            assert units(label["component"].get("value", "")) <= 4000
        return
    assert answer["type"] == 7 or data["flags"] & 64, "everyone in the channel would see it"
    assert 0 < units(data["content"]) <= 2000
    assert data["allowed_mentions"] == {"parse": []}
    ids = [button["custom_id"] for button in buttons(answer).values()]
    assert len(set(ids)) == len(ids)


def buttons(answer):
    return {button["label"]: button for row in answer["data"]["components"] for button in row["components"]}


class Member:
    def __init__(self, id_, name="Mason", locale="en-US"):
        self.user, self.locale, self.last = {"id": id_, "username": name}, locale, None

    def interact(self, kind, data):
        self.last = {"type": kind, "id": str(next(_ids)), "token": "A_UNIQUE_TOKEN", "data": data}
        self.last |= {"member": {"user": self.user}, "guild_id": "290926798626357999", "locale": self.locale}
        self.last["application_id"] = "42"
        check_limits(answer := signed(self.last).json())
        return answer

    def command(self, name, **options):
        given = [{"name": option, "value": value} for option, value in options.items()]
        return self.interact(2, {"name": name, "type": 1} | ({"options": given} if given else {}))

    def press(self, answer, label):
        return self.interact(3, {"component_type": 2, "custom_id": buttons(answer)[label]["custom_id"]})

    def submit(self, modal, text=None):
        """With `text` in place of the first box's."""
        boxes = [label["component"] for label in modal["data"]["components"]]
        filled = [{"type": 4, "custom_id": box["custom_id"], "value": box.get("value", "")} for box in boxes]
        if text is not None:
            filled[0]["value"] = text
        labels = [{"type": 18, "component": box} for box in filled]
        return self.interact(5, {"custom_id": modal["data"]["custom_id"], "components": labels})

    def read(self, answer):
        """Every page of it."""
        pages = [answer["data"]["content"]]
        while "Next" in buttons(answer):
            answer = self.press(answer, "Next")
            pages.append(answer["data"]["content"])
        return "\n".join(pages)

    def tie(self, game, faction):
        player = game.holders().get(faction=faction)
        code = identities.make_code(registry.in_game(game, "discord"), player, player.user)
        return self.command("seat", code=code.text)
