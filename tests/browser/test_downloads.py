"""A table's links to its files."""

from tests.browser.conftest import PHONE
from tests.gamemaster.reports.reading import at, war

COVERED_HEADINGS = """() => [...document.querySelectorAll("h2:has(+ .table .download)")].filter((heading) => {
    const words = new Range();
    words.selectNodeContents(heading);
    const link = heading.nextElementSibling.querySelector(".download");
    return words.getBoundingClientRect().right > link.getBoundingClientRect().left;
}).map((heading) => heading.textContent)"""


def test_on_a_phone_the_links_cover_no_heading_and_give_a_file(visit, transactional_db):
    page = visit("france", at(war(), "report", 1), **PHONE, locale="ru")
    assert page.evaluate(COVERED_HEADINGS) == []
    with page.expect_download() as download:
        page.get_by_role("link", name="Excel").first.tap()
    assert download.value.suggested_filename.endswith(".xlsx")
