"""The catalogue tool, on a small site of its own."""

import gettext

import pytest
from babel.messages import pofile

from tools import translations

SHIPS = ("%(n)s ship", "%(n)s ships")
TEXTS = {
    "bg": {"Hello, %(name)s": "Здравей, %(name)s", SHIPS: ("%(n)s кораб", "%(n)s кораба")},
    "ru": {
        "Hello, %(name)s": "Привет, %(name)s",
        SHIPS: ("%(n)s корабль", "%(n)s корабля", "%(n)s кораблей"),
    },
}


def translate(domain, language, texts):
    catalogue = domain.read(language)
    for id_, text in texts.items():
        catalogue[id_].string = text
    with domain.file(language).open("wb") as file:
        pofile.write_po(file, catalogue)


@pytest.fixture
def site(tmp_path, monkeypatch):
    domain = translations.Domain("django", tmp_path, (tmp_path,))
    monkeypatch.setattr(translations, "ROOT", tmp_path)
    monkeypatch.setattr(translations, "domains", lambda: {"site": domain})
    monkeypatch.setattr("sys.argv", ["translations", "check"])
    (tmp_path / "page.html").write_text("{% blocktranslate %}Hello, {{ name }}{% endblocktranslate %}")
    (tmp_path / "view.py").write_text('ngettext("%(n)s ship", "%(n)s ships", len(fleet))')
    translations.update(domain)
    for language, texts in TEXTS.items():
        translate(domain, language, texts)
    return domain


def check():
    """What the command exits with: None, or its complaints."""
    with pytest.raises(SystemExit) as exit_:
        translations.main()
    return exit_.value.code


def test_check_passes_complete_catalogues(site):
    assert check() is None


def test_check_fails_on_a_message_that_no_catalogue_has_yet(site):
    (site.folder / "new.html").write_text('{% translate "Goodbye" %}')
    assert check().splitlines() == [
        f"locale/{language}/LC_MESSAGES/django.po: not translated: 'Goodbye'" for language in ("bg", "ru")
    ]


@pytest.mark.parametrize(
    ("id_", "text", "complaint"),
    [
        ("Hello, %(name)s", "", "not translated"),
        ("Hello, %(name)s", "Привет", "other placeholders"),
        ("Hello, %(name)s", "Привет, %(user)s", "other placeholders"),
        ("Hello, %(name)s", "Привет на 100%, %(name)s", "a stray %"),
        (SHIPS, ("%(n)s корабль", "%(n)s корабля"), "not translated"),
        (SHIPS, ("корабль", "%(n)s корабля", "%(n)s кораблей"), "other placeholders"),  # 21 takes this form
    ],
)
def test_check_fails_on_a_faulty_translation(site, id_, text, complaint):
    translate(site, "ru", {id_: text})
    assert check() == f"locale/ru/LC_MESSAGES/django.po: {complaint}: {id_!r}"


def test_check_compares_a_rulesets_placeholders_with_their_formats(tmp_path, monkeypatch):
    monkeypatch.setattr(translations, "ROOT", tmp_path)
    domain = translations.Domain("rules", tmp_path, (tmp_path,))
    (tmp_path / "report.py").write_text('words("To {to:place}")')
    translations.update(domain)
    translate(domain, "bg", {"To {to:place}": "Към {to:place}"})
    translate(domain, "ru", {"To {to:place}": "Куда: {to}"})
    assert list(translations.faults(domain)) == [
        "locale/ru/LC_MESSAGES/rules.po: other placeholders: 'To {to:place}'"
    ]


def test_update_keeps_translations_and_drops_what_is_unused(site):
    (site.folder / "page.html").unlink()
    translations.update(site)
    assert {m.id: m.string for m in site.read("ru") if m.id} == {SHIPS: TEXTS["ru"][SHIPS]}


def test_a_compiled_catalogue_picks_the_russian_plural(site):
    translations.compile_catalogues(site)
    russian = gettext.translation("django", site.folder / "locale", ["ru"])
    said = [russian.ngettext(*SHIPS, n) % {"n": n} for n in (1, 3, 11, 21)]
    assert said == ["1 корабль", "3 корабля", "11 кораблей", "21 корабль"]


@pytest.mark.parametrize(
    ("name", "source", "found"),
    [
        ("a.html", """{% translate "100% sure" %} it's "odd (text""", {(None, "100%% sure")}),
        ("a.html", '{% translate "Sign" context "verb" %}', {("verb", "Sign")}),
        (
            "a.html",
            "{% blocktranslate trimmed %}\n  It's\n   {{ share }}%\n{% endblocktranslate %}",
            {(None, "It's %(share)s%%")},
        ),
        ("a.txt", "{% blocktranslate %}One\n  two{% endblocktranslate %}", {(None, "One\n  two")}),
        (
            "a.html",
            '{% blocktranslate count n=x context "c" %}One{% plural %}Many{% endblocktranslate %}',
            {("c", ("One", "Many"))},
        ),
        (
            "a.html",
            '    {% include "x" with a=_("Tag") %}\n  {{ a|default:_(\'Filter\') }}',
            {(None, "Tag"), (None, "Filter")},
        ),
        ("a.html", '{% comment %}{% translate "No" %}{% endcomment %}{% translate name %}', set()),
        (
            "a.py",
            'pgettext_lazy("c", "A"); ngettext_lazy("B", "Bs", "n"); gettext_noop("C"); ruleset.words("en")',
            {("c", "A"), (None, ("B", "Bs")), (None, "C")},
        ),
    ],
)
def test_extraction_finds_what_djangos_makemessages_does(tmp_path, name, source, found):
    (tmp_path / name).write_text(source)
    messages = translations.messages(translations.Domain("django", tmp_path, (tmp_path,)))
    assert {(message.context, message.id) for message in messages if message.id} == found
