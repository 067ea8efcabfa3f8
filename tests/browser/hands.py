"""Using the orders page as a player does: with a mouse, or with a finger on a phone."""

import gzip

from playwright.sync_api import expect


def press(page, locator):
    page.mouse.move(0, 0)  # or a quick second press in one spot would be a double click
    touch = page.evaluate("() => navigator.maxTouchPoints > 0")
    (locator.tap if touch else locator.click)()


def write(box, text):
    """Types over what the box holds, key by key, so that a handler which swallows keys is noticed."""
    box.press("ControlOrMeta+a")
    box.press("Delete")
    box.press_sequentially(text)


def paste(box, text):
    """By the clipboard, for text with tabs, which as keys would leave the box."""
    box.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    box.focus()
    box.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    box.press("ControlOrMeta+v")


def button(page, name):
    press(page, page.get_by_role("button", name=name, exact=True))


def settle(page):
    expect(page.locator("#menu")).not_to_have_attribute("aria-busy", "true")


def place(page, id_):
    """Clicks a place on the map."""
    press(page, page.locator(f'[data-pin="{id_}"]'))
    settle(page)


def option(page, label):
    press(page, page.locator("#menu [data-options] button", has_text=label).first)
    settle(page)


def done(page):
    """Leaves the order in the menu as it is."""
    press(page, page.locator('#menu [data-token="done"]'))
    settle(page)


def amount(page, value=None):
    """Accepts the amount that is offered, unless another is given."""
    if value is not None:
        write(page.get_by_label("Amount"), str(value))
    button(page, "OK")
    settle(page)


def ready(page):
    button(page, "Save, and I am ready")
    expect(page.locator("#receipt")).to_contain_text("you are ready")


def first_load(page, address):
    """The compressed size of each file that a page asks for, fetched again since Chromium forgets bodies."""
    urls = set()
    page.on("request", lambda request: urls.add(request.url))
    page.goto(address, wait_until="networkidle")
    return {
        url: len(gzip.compress(page.request.get(url).body())) for url in list(urls) if url.startswith("http")
    }
