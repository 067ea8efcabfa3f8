"""Keeps the gettext catalogues: `update`, `compile` or `check`, for `site` or a package under `rules/`."""

import argparse
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog, Message, extract, mofile, pofile

ROOT = Path(__file__).parents[1]
LANGUAGES = ("bg", "ru")
DJANGO_KEYWORDS = {
    name + suffix: extract.DEFAULT_KEYWORDS[name]
    for name in ("gettext", "ngettext", "pgettext", "npgettext")
    for suffix in ("", "_lazy")
} | {"_": None, "gettext_noop": None}
RULES_KEYWORDS = {**extract.DEFAULT_KEYWORDS, "words": None, "say": None, "plural": (1, 2)}
KEYWORDS = {"django": DJANGO_KEYWORDS, "rules": RULES_KEYWORDS}
PLACEHOLDER = re.compile(r"\{[^{}]*\}|%\(\w+\)\w")


class Domain(NamedTuple):
    name: str
    folder: Path
    sources: tuple[Path, ...]

    def file(self, language: str) -> Path:
        return self.folder / "locale" / language / "LC_MESSAGES" / f"{self.name}.po"

    def read(self, language: str) -> Catalog:
        path = self.file(language)
        return pofile.read_po(io.BytesIO(path.read_bytes() if path.exists() else b""), locale=language)


def domains() -> dict[str, Domain]:
    site = Domain("django", ROOT / "gamemaster", (ROOT / "gamemaster", ROOT / "templates"))
    packages = sorted(path.parent for path in ROOT.glob("rules/*/__init__.py"))
    return {"site": site} | {folder.name: Domain("rules", folder, (folder,)) for folder in packages}


def as_python(path: Path) -> bytes:
    """The file's source, or for a template its gettext calls."""
    if path.suffix == ".py":
        return path.read_bytes()
    from django.utils.translation.template import templatize  # the build hook runs without Django

    # It leaves the calls and blanks out the rest, which is Python enough once no line is indented.
    return re.sub(r"(?m)^\s+", "", templatize(path.read_text("utf-8"))).encode()


def messages(domain: Domain) -> Catalog:
    found = Catalog()
    for path in sorted(p for source in domain.sources for p in source.rglob("*")):
        if path.suffix in (".py", ".html", ".txt") and "migrations" not in path.parts:
            source = io.BytesIO(as_python(path))
            for _, id_, _, context in extract.extract("python", source, KEYWORDS[domain.name]):
                found.add(id_, context=context)
    return found


def update(domain: Domain) -> None:
    found = messages(domain)
    for language in LANGUAGES:
        old, new = domain.read(language), Catalog(language, project="Gamemaster", version="", fuzzy=False)
        new.header_comment = "# Model-made translations."
        new.last_translator = new.language_team = "Gamemaster"
        new.msgid_bugs_address = ""
        new.creation_date = new.revision_date = old.creation_date
        for message in filter(lambda message: message.id, found):
            known = old.get(message.id, message.context)
            new.add(message.id, known.string if known else None, context=message.context).flags.clear()
        domain.file(language).parent.mkdir(parents=True, exist_ok=True)
        with domain.file(language).open("wb") as file:
            pofile.write_po(file, new, width=0, no_location=True)


def compile_catalogues(domain: Domain) -> None:
    for language in LANGUAGES:
        source, compiled = domain.file(language), domain.file(language).with_suffix(".mo")
        if source.exists() and not (compiled.exists() and compiled.stat().st_mtime > source.stat().st_mtime):
            with compiled.open("wb") as file:
                mofile.write_mo(file, domain.read(language))


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def fault(message: Message, catalogue: Catalog) -> str | None:
    known = catalogue.get(message.id, message.context)
    texts = forms(known.string if known else None)
    if not all(texts) or (message.pluralizable and len(texts) != catalogue.num_plurals):
        return "not translated"
    if "%(" in forms(message.id)[-1] and any("%" in re.sub(r"%%|%\(\w+\)\w", "", text) for text in texts):
        return "a stray %"  # formatting it would raise
    wanted = placeholders(forms(message.id)[-1])
    return "other placeholders" if any(placeholders(text) != wanted for text in texts) else None


def placeholders(text: str) -> set[str]:
    """A translation chooses the case of a faction's name, and the verbs that agree with it."""
    return set(PLACEHOLDER.findall(re.sub(r":(gen|dat|acc|ins|[^{}]*\|[^{}]*)\}", ":nom}", text)))


def faults(domain: Domain) -> Iterator[str]:
    found = [message for message in messages(domain) if message.id]
    for language in LANGUAGES:
        catalogue = domain.read(language)
        for message in found:
            if problem := fault(message, catalogue):
                yield f"{domain.file(language).relative_to(ROOT)}: {problem}: {message.id!r}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["update", "compile", "check"])
    parser.add_argument("names", nargs="*", help="all, if none is named")
    args = parser.parse_args()
    chosen = [domains()[name] for name in args.names or domains()]
    if args.action == "check":
        sys.exit("\n".join(line for domain in chosen for line in faults(domain)) or None)
    for domain in chosen:
        (update if args.action == "update" else compile_catalogues)(domain)


if __name__ == "__main__":
    main()
