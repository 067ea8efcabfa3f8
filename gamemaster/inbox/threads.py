"""Splitting pasted text into messages, by the headings that forums, mail and chats put above them."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.core.orders import split_lines


class Message(NamedTuple):
    author: str  # empty if the text does not say
    text: str


_FRAME = re.compile(r"={3} ?(.*?) ?={3}")
_END_OF_FRAME = "==="
_DATE = r"(?:\d{1,4}[./-]\d{1,2}[./-]\d{1,4}|today|yesterday|днес|вчера|сегодня)"
_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?"
_HEADINGS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        # phpBB, Discord, Telegram, and other chats
        r"(?:post |unread post |мнение |сообщение )?(?:by |от )?(?P<name>[^»«]{1,60}?) » .*\d:\d\d.*",
        rf"(?P<name>.{{1,60}}?) — (?:{_DATE}.{{0,8}})?{_TIME}",
        rf"(?P<name>.{{1,60}}?), \[{_DATE},? {_TIME}\]",
        rf"\[(?:{_DATE},? )?{_TIME}(?:, {_DATE})?\] <?(?P<name>[^:>]{{1,60}})[:>] ?(?P<rest>.*)",
    )
]
# "From: Sofia" may be part of an order, so this is a heading only for a player's name or among other fields.
_SENDER = re.compile(r"(?:from|author|sender|от|от кого|автор|подател|отправитель) ?: ?(.{1,80})", re.I)
_FIELD = re.compile(
    r"(?:sent|date|subject|re|изпратено|дата|тема|относно|отправлено"
    r"|posts|messages|joined|location|contact|reaction score|has thanked|been thanked"
    r"|мнения|регистриран(?: на)?|местоположение|контакти|контакт"
    r"|сообщения|сообщений|зарегистрирован|регистрация|контактная информация) ?:.*",
    re.IGNORECASE,
)
_RECIPIENT = re.compile(r"(?:to|до|кому) ?: ?\D{1,60}", re.IGNORECASE)
_BUTTON = re.compile(
    r"(?:top|quote|reply|report|like|share|online|offline|#\d+"
    r"|нагоре|най-отгоре|цитирай|отговор|вернуться к началу|ответить|пожаловаться)",
    re.IGNORECASE,
)
_SIGNATURE = re.compile(r"--|_{5,}")


def framed(message: Message) -> str:
    """Text that `split` takes as one message, whatever headings its writer may have put into it."""
    lines = (re.sub("={3,}", "==", line) for line in split_lines(message.text))
    return "\n".join([f"=== {message.author.replace('=', '')} ===", *lines, _END_OF_FRAME, "\n"])


def split(text: str, is_player: Callable[[str], bool]) -> list[Message]:
    """`is_player` tells whether a line is nothing but the name of somebody in the game."""
    found: list[Message] = []
    for author, lines in _frames(split_lines(text)):
        found += _by_headings(lines, is_player) if author is None else [Message(author, "\n".join(lines))]
    return [Message(author, text.strip()) for author, text in found if text.strip()]


def _frames(lines: list[str]) -> Iterator[tuple[str | None, list[str]]]:
    """Each closed frame with its author, and with none the text between frames."""
    start, opened = 0, None
    for at, line in enumerate(lines):
        if frame := _FRAME.fullmatch(line.strip()):
            opened = at, frame[1]
        elif opened and line.strip() == _END_OF_FRAME:
            yield None, lines[start : opened[0]]
            yield opened[1], lines[opened[0] + 1 : at]
            start, opened = at + 1, None
    yield None, lines[start:]


def _by_headings(lines: list[str], is_player: Callable[[str], bool]) -> list[Message]:
    messages: list[tuple[str, list[str]]] = [("", [])]
    for at, line in enumerate(lines):
        near = [other.strip() for other in lines[max(at - 1, 0) : at + 4]]
        if heading := _heading(line.strip(), near, is_player):
            messages.append((heading.author, [heading.text]))
        else:
            messages[-1][1].append(line)
    if len(messages) == 1:
        return [Message("", "\n".join(_unsigned(messages[0][1])))]
    return [Message(author, "\n".join(_without_page_lines(_unsigned(own)))) for author, own in messages]


def _heading(line: str, near: list[str], is_player: Callable[[str], bool]) -> Message | None:
    if line.startswith(">"):
        return None
    if len(line) < 400 and (match := next(filter(None, (h.fullmatch(line) for h in _HEADINGS)), None)):
        return Message(match["name"].strip(), match.groupdict().get("rest", ""))
    if sender := _SENDER.fullmatch(line):
        name = sender[1].partition("<")[0].strip(' "') or sender[1]
        return Message(name, "") if is_player(name) or any(map(_FIELD.fullmatch, near)) else None
    name = line.strip("=*_: ").removeprefix("@")
    addressed = name.endswith((",", "!", "?"))  # as in a letter to them
    return Message(name, "") if 0 < len(name) <= 60 and is_player(name) and not addressed else None


def _unsigned(lines: list[str]) -> list[str]:
    end = next((at for at, line in enumerate(lines) if _SIGNATURE.fullmatch(line.strip())), len(lines))
    return lines[:end]


def _without_page_lines(lines: list[str]) -> list[str]:
    """Without a page's buttons, a profile's fields, and the recipient under the sender's name."""
    kept = [line for line in lines if not (_FIELD.fullmatch(line.strip()) or _BUTTON.fullmatch(line.strip()))]
    first = next((at for at, line in enumerate(kept) if line.strip()), 0)
    return kept[first + 1 :] if kept and _RECIPIENT.fullmatch(kept[first].strip()) else kept
