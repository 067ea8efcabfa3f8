"""A browser without JavaScript, whose CSRF token is checked."""

import re
from html import unescape

from django.test import Client
from django.urls import reverse

from tests.gamemaster.table import PASSWORD, user

HIDDEN = re.compile(r'<input type="hidden" name="([^"]*)" value="([^"]*)"')


def browser(name=None):
    client = Client(enforce_csrf_checks=True, headers={"Accept": "text/html"})
    if name:
        client.force_login(user(name))
    return client


def form_on(client, address):
    """The tokens of the page's last form."""
    fields = dict(HIDDEN.findall(client.get(address).text))
    return {name: fields[name] for name in ("csrfmiddlewaretoken", "form_token")}


def sign_in(client, name, then=""):
    address = reverse("account_login")
    fields = {"login": user(name).username, "password": PASSWORD, "next": then}
    return client.post(address, form_on(client, address) | fields, follow=True)


def send_again(client, page, **more):
    """Presses "Send it now"."""
    action, inside = re.search(r'(?s)<main.*?<form[^>]* action="([^"]*)"(.*?)</form>', page.text).groups()
    for name, value in HIDDEN.findall(inside):
        more.setdefault(name, []).append(unescape(value))
    return client.post(unescape(action), more)
