"""Click entry written as a straight script: each question takes the next token, or stops to ask for it."""

from collections.abc import Callable, Iterable, Sequence

from rules.core.entry import Amount, Menu, Option
from rules.core.orders import MAX_DIGITS


class _Stop(Exception):
    def __init__(self, menu: Menu) -> None:
        super().__init__()
        self.menu = menu


class Wizard:
    def __init__(self, tokens: Sequence[str]) -> None:
        self._tokens = iter(tokens)

    def _answer(self, question: Menu) -> str:
        token = next(self._tokens, None)
        if token is None:
            raise _Stop(question)
        return token

    def pick(self, prompt: str, options: Iterable[Option]) -> str:
        offered = tuple(options)
        token = self._answer(Menu(prompt, offered) if offered else Menu())
        if all(option.token != token for option in offered):
            raise _Stop(Menu())
        return token

    def number(self, prompt: str, low: int, high: int, initial: int, *, confirm: bool = False) -> int:
        """Asks nothing where there is no choice, unless the question is also there to catch a stray click."""
        if low == high and not confirm:
            return low
        token = self._answer(Menu(prompt, amount=Amount(low, high, initial)))
        if not (token.isdecimal() and len(token) <= MAX_DIGITS and low <= int(token) <= high):
            raise _Stop(Menu())
        return int(token)

    def run(self, script: Callable[[], str]) -> Menu:
        """`script` asks its questions and returns the written order."""
        try:
            line = script()
        except _Stop as stop:
            return stop.menu
        return Menu(line=line) if next(self._tokens, None) is None else Menu()
