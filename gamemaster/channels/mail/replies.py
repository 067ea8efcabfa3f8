"""What the writer of a reply wrote, without the mail that it answers and without a signature."""

import re
from collections.abc import Collection
from email.message import EmailMessage

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from gamemaster.errors import NotDone
from gamemaster.forum import foreign_html
from rules.core.orders import split_lines

_FROM = re.compile(r"\W*(?:From|От)\W? ?:", re.IGNORECASE)
_SUBJECT = re.compile(r"\W*(?:Subject|Тема|Относно)\W? ?:.*(?:\[.+\]|\(ref\. \d)", re.IGNORECASE)
_RULE = re.compile(r"\s*(?:[-_]{5,}|-{2,}[^-].*[^-]-{2,})\s*")  # as "-----Original Message-----"
_ATTRIBUTION = re.compile(r"\d:\d\d|\b(?:wrote|написа|писал|пишет)", re.IGNORECASE)
_SIGNATURE = re.compile(r"--\s?$|(?:Sent from|Get Outlook for|Изпратено от|Отправлено (?:с|из)) ")
HEADER_LINES = 8  # from "From:" to "Subject:", in a quotation that has no ">"


def marker() -> str:
    """The first line of each mail that can be answered with orders."""
    return "## " + _("Write your orders above this line") + " ##"


def is_automatic(mail: EmailMessage) -> bool:
    """A bounce, an away message or a list's mail (RFC 3834)."""
    header = {name.lower(): str(value).strip().lower() for name, value in mail.raw_items()}
    return (
        not header.get("auto-submitted", "no").startswith("no")
        or header.get("precedence") in ("bulk", "junk", "list", "auto_reply")
        or header.get("return-path") == "<>"
        or not header.keys().isdisjoint(("x-autoreply", "x-autorespond"))
        or mail.get_content_type() == "multipart/report"
    )


def body(mail: EmailMessage) -> str:
    """Raises `NotDone` rather than lose a letter."""
    part = mail.get_body(("plain", "html"))
    if part is None:
        raise NotDone(_("This mail has no text. Write your orders in the mail itself, not in an attachment."))
    try:
        payload = part.get_payload(decode=True)
        assert isinstance(payload, bytes)
        text = payload.decode(part.get_content_charset() or "utf-8")
    except (UnicodeError, LookupError):
        raise NotDone(_("This mail's letters cannot be read. Send it again as Unicode (UTF-8).")) from None
    if part.get_content_subtype() == "html":
        return _from_html(text)
    if str(part.get_param("format")).lower() == "flowed":
        return _unwrapped(text, drop_space=str(part.get_param("delsp")).lower() == "yes")
    return text


def _unwrapped(text: str, *, drop_space: bool) -> str:
    """In flowed text, a line that ends in a space goes on in the next (RFC 3676)."""
    lines, flowing = [""], False
    for line in split_lines(text):
        quoted, line = line.startswith(">"), line.removeprefix(" ")
        if flowing and not quoted and line != "-- ":
            lines[-1] = (lines[-1][:-1] if drop_space else lines[-1]) + line
        else:
            lines.append(line)
        flowing = line.endswith(" ") and not quoted and line != "-- "
    return "\n".join(lines[1:])


def _from_html(html: str) -> str:
    """Each quotation leaves a ">", as in plain text."""
    page = foreign_html.parse(html)
    for quotation in page.select("blockquote:not(blockquote *)"):
        quotation.name, quotation.string = "p", ">"
    return foreign_html.own_words(page)


def own_text(text: str, our_addresses: Collection[str]) -> str:
    """What stands above the answered mail and, if that is quoted with ">", below it.

    Raises `NotDone` if something stands inside it, which may be an order or a line that was wrapped.
    """
    lines, markers = split_lines(text), _markers()
    names = "|".join(re.escape(address).replace("@", r"(?:\+[\w-]+)?@") for address in our_addresses)
    ours = re.compile("|".join((names, *map(re.escape, markers))), re.IGNORECASE)
    quoted = [index for index, line in enumerate(lines) if line.lstrip().startswith(">")]
    signs = (index for index, line in enumerate(lines) if ours.search(line) or _SUBJECT.match(line))
    cut = min([*quoted[:1], next(signs, len(lines))])
    own = _unsigned(lines[: _start_of_header(lines, cut)])
    bare_marker = any(m in line for line in lines[: quoted[0]] for m in markers) if quoted else False
    if quoted and not bare_marker and not any(map(_SUBJECT.match, lines[: quoted[0]])):
        if any(line.strip() and not line.lstrip().startswith(">") for line in lines[quoted[0] : quoted[-1]]):
            if not any(map(str.strip, own)):
                raise NotDone(_("Write your orders above the quoted mail, not between its lines."))
            return "\n".join(own).strip()
        own += _unsigned(lines[quoted[-1] + 1 :])
    return "\n".join(own).strip()


def _markers() -> list[str]:
    found = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            found.append(marker().strip("# "))
    return found


def _start_of_header(lines: list[str], cut: int) -> int:
    """Of the lines by which a mail program introduces what it quotes."""
    if cut == len(lines):
        return cut
    if not _FROM.match(lines[cut]):
        for index in range(cut - 1, max(cut - HEADER_LINES, -1), -1):
            if not lines[index].strip():
                break
            if _FROM.match(lines[index]) and _SUBJECT.match(lines[cut]):
                cut = index
                break
    above = next((index for index in range(cut - 1, -1, -1) if lines[index].strip()), None)
    if above is None:
        return cut
    line, quoting = lines[above].rstrip(), lines[cut].lstrip().startswith(">")
    wrapped = above == cut - 1 and not (quoting or _ATTRIBUTION.search(lines[cut].split("@")[0]))
    introduces = _ATTRIBUTION.search(line) and (line.endswith((":", "<")) or wrapped)
    return above if introduces or _RULE.fullmatch(line) else cut


def _unsigned(lines: list[str]) -> list[str]:
    return lines[: next((index for index, line in enumerate(lines) if _SIGNATURE.match(line)), len(lines))]
