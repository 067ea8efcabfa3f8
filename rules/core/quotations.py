"""What a message quotes or strikes out, which is never read for orders."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from rules.core.markup import unformatted
from rules.core.orders import Aside, AsideKind
from rules.core.sentences import phrases

_TAGS = {
    **dict.fromkeys(("quote", "blockquote", "q", "cite", "цитат", "цитата"), AsideKind.QUOTED),
    **dict.fromkeys(("s", "strike", "strikethrough", "del", "st", "з"), AsideKind.STRUCK),
    **dict.fromkeys(("off", "offtop", "offtopic", "ot", "ooc", "rp", "sig", "оффтоп"), AsideKind.TALK),
}
_NAME = "|".join(_TAGS)
# A quotation's author may have brackets in the name: [quote="[BG] Ivan"].
_TAG = re.compile(
    rf'\[ ?(/?) ?({_NAME})(?: ?[=: ](?:"[^"]{{0,99}}"|[^\]\[]){{0,200}}+)?\]'
    rf"|<(/?)({_NAME})(?: [^<>]{{0,200}})?>"
    r"|(?<!~)~~(?!~)",
    re.IGNORECASE,
)
_TILDES = 1 << 20  # the depth that ~~ adds: more than tags can, so that it nests with [s]
_MAY_HIDE = re.compile(r"[\[<>~&\u0335\u0336]")
_QUOTE_MARK = re.compile(r"(?:[-•] ?|\d{1,3}[.)] ?)?(?<!-)(?:>|&gt;)")
_STRUCK_LETTERS = re.compile(r"(?:.[\u0335\u0336])+")
_IN_TILDES = re.compile(r"(?<!\S)~[^\s~][^~]*(?<=\S)~(?![^\s.,!])")
_AFTER_WROTE = re.compile(
    r"\)?(?:(?: (?:on|at|на|в|във|to me|me|ми|мне)\b| ?[(\d])[^:]{0,40}(?::\d\d[^:]{0,9})*)? ?:|\)?$"
)
_MAY_ATTRIBUTE = re.compile(r"[:(@\"«„“]|^\D*$")


@dataclass
class OwnLine:
    """A line, and what is left of it as the writer's own words."""

    number: int
    typed: str
    text: str
    asides: list[Aside] = field(default_factory=list)
    shapes_others: bool = False  # it opens or closes something, so a mended line cannot take its place
    doubt: str = ""  # the cause, where the end of what it opens had to be guessed

    def set_aside(self, kind: AsideKind, text: str) -> None:
        if shown := unformatted(text):
            self.asides.append(Aside(kind, shown))

    def set_all_aside(self, kind: AsideKind) -> None:
        self.set_aside(kind, self.text)
        self.text = ""


def own_lines(typed: Iterable[tuple[int, str]], is_drawing: Callable[[str], bool]) -> list[OwnLine]:
    """`is_drawing` tells a line whose tildes are no markup."""
    lines = [OwnLine(number, text, text) for number, text in typed]
    if any(_MAY_HIDE.search(line.text) for line in lines):
        _cut_tagged(lines, is_drawing)
    _cut_attributed(lines)
    return lines


def _cut_tagged(lines: list[OwnLine], is_drawing: Callable[[str], bool]) -> None:
    depth: Counter[AsideKind] = Counter()
    opener = lines[0]
    for index, line in enumerate(lines):
        before, kept, start = +depth, "", 0
        drawing = "~" in line.text and is_drawing(_TAG.sub(lambda tag: "~~" * (tag[0] == "~~"), line.text))
        marked = _QUOTE_MARK.match(unformatted(line.text))
        for kind, step, tag in _tags(line.text, depth, drawing or bool(marked)):
            kept += _kept(line, line.text[start : tag.start()], depth)
            start = tag.end()
            if step < 0 and not depth[kind]:  # its opening tag was lost, so it may have begun anywhere above
                line.set_aside(kind, kept)
                kept, line.shapes_others, line.doubt = "", True, "never_opened"
                for above in filter(lambda above: above.text, lines[:index]):
                    above.set_all_aside(kind)
            else:
                opener = opener if depth.total() else line
                depth[kind] += step
        line.text = kept + _kept(line, line.text[start:], depth)
        line.shapes_others |= before != +depth
        if marked:
            line.set_all_aside(AsideKind.QUOTED)
        elif not drawing:
            _cut_struck_words(line)
    if depth.total():
        opener.doubt = "never_closed"


def _tags(
    text: str, depth: Counter[AsideKind], no_tildes: bool
) -> Iterator[tuple[AsideKind, int, re.Match[str]]]:
    for tag in _TAG.finditer(text):
        if tag[0] != "~~":
            yield _TAGS[(tag[2] or tag[4]).casefold()], -1 if tag[1] or tag[3] else 1, tag
        elif not no_tildes:
            yield AsideKind.STRUCK, -_TILDES if depth[AsideKind.STRUCK] >= _TILDES else _TILDES, tag


def _kept(line: OwnLine, text: str, depth: Counter[AsideKind]) -> str:
    if kind := next((kind for kind in AsideKind if depth[kind]), None):
        line.set_aside(kind, text)
        return " "
    return text


def _cut_struck_words(line: OwnLine) -> None:
    for pattern in (_STRUCK_LETTERS, _IN_TILDES):
        for struck in pattern.findall(line.text):
            line.set_aside(AsideKind.STRUCK, re.sub("[~\u0335\u0336]", "", struck))
        line.text = pattern.sub(" ", line.text)


def _cut_attributed(lines: list[OwnLine]) -> None:
    """Under "Ivan wrote:" a quotation runs to its closing mark, an empty line, or "My orders"."""
    for index, line in enumerate(lines):
        quoted = _after_attribution(line.text) if _MAY_ATTRIBUTE.search(line.text) else None
        if quoted is None:
            continue
        tagged = any(aside.kind is AsideKind.QUOTED for aside in line.asides)
        line.set_all_aside(AsideKind.QUOTED)
        if not tagged and not _cut_block(quoted, line.number, lines[index + 1 :]):
            line.doubt = "quotation_guessed"


def _after_attribution(typed: str) -> str | None:
    """What a line has after "Ivan wrote:", if it has that."""
    text = unformatted(typed)
    if text.startswith(("//", "#")):
        return None
    for phrase in phrases(text):
        if "quotation" in phrase.kinds and not any(map(str.isalnum, text[: phrase.start])):
            return "" if text[phrase.end :].lstrip()[:1] != ":" else text[phrase.end :].lstrip(" :")
        if "wrote" in phrase.kinds and (end := _AFTER_WROTE.match(text, phrase.end)):
            return None if "//" in text[: phrase.start] else text[end.end() :].strip()
    return None


def _cut_block(quoted: str, number: int, below: list[OwnLine]) -> bool:
    """Whether the quotation's end is marked."""
    for line in below:
        if _is_closed(quoted) or (not quoted and any(a.kind is AsideKind.QUOTED for a in line.asides)):
            return True
        text = unformatted(line.text)
        in_marks = quoted.startswith('"')
        if quoted and not in_marks and (line.number > number + 1 or _begins_own(text)):
            break
        quoted, number = f"{quoted} {text}".strip(), line.number
        line.set_all_aside(AsideKind.QUOTED)
    return _is_closed(quoted)


def _is_closed(quoted: str) -> bool:
    return quoted.startswith('"') and quoted.count('"') % 2 == 0


def _begins_own(text: str) -> bool:
    return any("own" in phrase.kinds for phrase in phrases(text.partition(":")[0])) and ":" in text
