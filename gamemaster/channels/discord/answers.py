"""The shapes of an answer to Discord. Every message is ephemeral: only whoever asked sees it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from gamemaster.reports.splitting import size

Json = dict[str, Any]
PONG, MESSAGE, DEFERRAL, UPDATE, MODAL = 1, 4, 5, 7, 9
ROW, BUTTON, TEXT_INPUT, LABEL = 1, 2, 4, 18
EPHEMERAL, NO_PREVIEWS = 1 << 6, 1 << 2
BOX, MOST_BOXES = 4000, 5  # characters in one, and how many a modal may have
ROOM = 500  # that is left in each box, to write in


def button(label: str, *action: object) -> Json:
    """Discord sends `action` back when it is pressed."""
    return {"type": BUTTON, "style": 2, "label": _cut(label, 80), "custom_id": ":".join(map(str, action))}


def message(text: str, buttons: Sequence[Json] = (), kind: int = MESSAGE) -> Json:
    rows = [{"type": ROW, "components": buttons[i : i + 5]} for i in range(0, min(len(buttons), 25), 5)]
    data = {"content": text, "components": rows, "allowed_mentions": {"parse": []}}
    return {
        "type": kind,
        "data": data | {"flags": EPHEMERAL | NO_PREVIEWS if kind == MESSAGE else NO_PREVIEWS},
    }


def modal(title: str, about: str, sheet: str, *action: object) -> Json | None:
    """A long sheet is spread over several boxes, between its lines. None if it does not fit."""
    texts = list(_boxes(sheet))
    if len(texts) > MOST_BOXES or any(size(text) > BOX for text in texts):
        return None
    if size(texts[-1]) > BOX // 2 and len(texts) < MOST_BOXES:
        texts.append("")
    labels = [_("Your orders"), *[_("Your orders, continued")] * (len(texts) - 1)]
    boxes = [
        _box(number, label, text) for number, (label, text) in enumerate(zip(labels, texts, strict=True))
    ]
    boxes[0]["description"] = _cut(about, 100)
    data = {"custom_id": ":".join(map(str, action)), "title": _cut(title, 45), "components": boxes}
    return {"type": MODAL, "data": data}


def _boxes(sheet: str) -> Iterator[str]:
    lines: list[str] = []
    used = 0
    for line in sheet.split("\n"):
        if lines and used + size(line) > BOX - ROOM:
            yield "\n".join(lines)
            lines, used = [], 0
        lines.append(line)
        used += size(line) + 2
    yield "\n".join(lines)


def _box(number: int, label: str, text: str) -> Json:
    box = {"type": TEXT_INPUT, "custom_id": f"box{number}", "style": 2, "required": False, "max_length": BOX}
    return {"type": LABEL, "label": label, "component": box | ({"value": text} if text else {})}


def typed(components: Iterable[Json]) -> str:
    """The boxes of a submitted modal as one sheet."""
    boxes = sorted((label["component"] for label in components), key=lambda box: box["custom_id"])
    return "\n".join(box["value"] for box in boxes if box.get("value"))


def _cut(text: str, most: int) -> str:
    """Discord counts an emoji as two characters."""
    text = " ".join(text.split())
    while size(text) > most:
        text = Truncator(text).chars(len(text) - 1)
    return text
