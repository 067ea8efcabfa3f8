"""Using phpBB's pages as a signed-in browser does. It goes by ids and classes, since words are translated."""

from __future__ import annotations

from time import sleep
from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.translation import gettext as _

from gamemaster.channels import calls
from gamemaster.channels.models import Connection
from gamemaster.channels.protocol import Trouble
from gamemaster.forum import foreign_html
from gamemaster.notify.models import Fault

if TYPE_CHECKING:
    from bs4 import Tag

GUEST = "1"  # a user id
FORM_DELAY = 1.0  # seconds; a form is invalid in the second in which it was made
LOGIN = "ucp.php?mode=login"


class Page(NamedTuple):
    html: Tag
    redirects: bool

    def text(self, selector: str) -> str:
        found = self.html.select_one(selector)
        return " ".join(found.get_text(" ").split()) if found else ""

    def notice(self) -> str:
        """What it shows in place of the page that was asked for."""
        return self.text("#message p") or self.text("#viewfolder p > strong")

    def form(self, selector: str, fault: Fault = Fault.UNREACHABLE) -> Tag:
        if found := self.html.select_one(selector):
            return found
        if said := self.notice():
            raise Trouble(fault, said)
        raise Trouble(Fault.UNREACHABLE, _("This address does not answer as that kind of forum does."))


def user_id(connection: Connection) -> str:
    """By the cookie that stands beside the session's, whatever prefix the forum gives them."""
    cookies = connection.memory.get("cookies", {})
    prefixes = (name.removesuffix("_sid") for name in cookies if name.endswith("_sid"))
    return next((str(cookies[f"{its}_u"]) for its in prefixes if f"{its}_u" in cookies), GUEST)


def request(connection: Connection, path: str, fields: Any = None, *, writes: bool = False) -> Page:
    """`writes` marks a request that must not be repeated blindly."""
    cookies = dict(connection.memory.get("cookies", {}))
    sent = "; ".join(f"{name}={value}" for name, value in cookies.items())
    headers = {"User-Agent": "Gamemaster"} | (
        {"Cookie": sent} if sent else {}
    )  # a session keeps to one agent
    try:
        response = calls.request(
            "POST" if fields else "GET", connection.address + path, headers=headers, data=fields
        )
        for line in filter(str.isascii, response.headers.get_list("Set-Cookie")):
            name, _equals, value = line.partition(";")[0].partition("=")
            cookies[name.strip()] = value.strip()
        connection.memory["cookies"] = cookies
        page = Page(foreign_html.parse(response.text), bool(fields) and response.status_code == 302)
        if not page.redirects:
            calls.expect_permission(response, page.notice())
    except Trouble as trouble:
        if trouble.fault == Fault.SILENT and not writes:
            raise Trouble(Fault.UNREACHABLE, trouble.reason) from None
        raise
    return page


def visit(connection: Connection, path: str) -> Page:
    """It signs in only when the session has ended."""
    if user_id(connection) != GUEST:
        page = request(connection, path)
        if user_id(connection) != GUEST:
            return page
    _sign_in(connection)
    return request(connection, path)


def values(form: Tag, *names: str) -> dict[str, str]:
    inputs = ((name, form.find("input", attrs={"name": name})) for name in names)
    return {name: str(found.get("value", "")) for name, found in inputs if found is not None}


def token(form: Tag) -> dict[str, str]:
    """It waits until the form is old enough to send."""
    sleep(FORM_DELAY)
    return values(form, "creation_time", "form_token", "sid")


def _sign_in(connection: Connection) -> None:
    """A refusal switches the connection off, since after three the forum asks for a CAPTCHA."""
    connection.memory["cookies"] = {}
    form = request(connection, LOGIN).form("form#login")
    given = {"username": connection.account, "password": connection.secret, "login": "1"}
    page = request(connection, LOGIN, token(form) | given)
    if user_id(connection) == GUEST:
        raise Trouble(Fault.DENIED, page.text("#login .error") or page.notice())
