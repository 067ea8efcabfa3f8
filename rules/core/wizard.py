"""Click entry written as a straight script: each question takes the next token, or stops to ask for it."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from rules.core.entry import Amount, Given, Menu, Option
from rules.core.orders import MAX_DIGITS


class _Stop(Exception):
    def __init__(self, menu: Menu) -> None:
        super().__init__()
        self.menu = menu


class Wizard:
    def __init__(self, tokens: Sequence[str]) -> None:
        self._tokens = iter(tokens)
        self._at_start = not tokens
        self._open: Menu | None = None  # the first question that a default answered
        self._confirm = ""

    def _answer(self, question: Menu, default: str | None) -> str:
        """Past the last token, the script goes on by defaults for as long as it has them, to find a draft."""
        token = next(self._tokens, None)
        if token is not None:
            return token
        self._open = self._open or question
        if default is None:
            raise _Stop(question)
        return default

    def pick(
        self,
        prompt: str,
        options: Iterable[Option],
        *,
        default: str | None = None,
        barred: Mapping[str, str] | None = None,
        elsewhere: str = "",
    ) -> str:
        offered = tuple(options)
        question = Menu(prompt, offered, barred=barred or {}, elsewhere=elsewhere)
        token = self._answer(question if offered else Menu(), default)
        if all(option.token != token for option in offered):
            raise _Stop(Menu())
        return token

    def number(
        self, prompt: str, low: int, high: int, initial: int, *, confirm: bool = False, drafts: bool = False
    ) -> int:
        """Asks nothing where there is no choice, unless the question is also there to catch a stray click.

        Where it `drafts`, the order stands with `initial` until the question is answered.
        """
        if low == high and not confirm:
            return low
        token = self._answer(
            Menu(prompt, amount=Amount(low, high, initial)), str(initial) if drafts else None
        )
        if not (token.isdecimal() and len(token) <= MAX_DIGITS and low <= int(token) <= high):
            raise _Stop(Menu())
        return int(token)

    def ask_first(self, question: str) -> None:
        """The order is to be confirmed before it is played."""
        self._confirm = question

    def run(self, script: Callable[[], str], given: Iterable[Given] = ()) -> Menu:
        """`script` asks its questions and returns the written order."""
        menu = self._menu(script)
        return menu.but(given=tuple(given)) if self._at_start else menu

    def _menu(self, script: Callable[[], str]) -> Menu:
        try:
            line = script()
        except _Stop as stop:
            return self._open or stop.menu
        if self._open:
            return self._open.but(draft=line)
        return Menu(line=line, confirm=self._confirm) if next(self._tokens, None) is None else Menu()
