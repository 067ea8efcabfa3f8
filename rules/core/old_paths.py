"""Serves the import paths of an earlier release from a table, so that no file is left at an old place.

The table is TOML. A section names a package, and its entries are relative to that package:

    ["rules.lotw"]
    "state" = "model.position"                  # a module has moved
    "setup:seat" = "gm.seats:seat"              # one name has moved, or was renamed
    "orders:*" = "model.orders"                 # the path is in use again, and its old names are elsewhere
"""

import sys
import tomllib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any


def serve(table: Path) -> None:
    """Call it in the top package's `__init__`, before any module that the table names is imported."""
    sys.meta_path.insert(0, _Finder(read_table(table)))


def read_table(table: Path) -> dict[str, str]:
    """Each old `module` or `module:name` in full, with today's."""
    sections = tomllib.loads(table.read_text("utf-8"))
    return {f"{top}.{old}": f"{top}.{new}" for top, moves in sections.items() for old, new in moves.items()}


class _Finder(MetaPathFinder):
    def __init__(self, moves: Mapping[str, str]) -> None:
        self.modules = {old: new for old, new in moves.items() if ":" not in old}
        self.lost_names: defaultdict[str, dict[str, str]] = defaultdict(dict)  # by today's module
        for old, new in moves.items():
            # A module that has moved is a name that its package has lost.
            module, _, name = old.rpartition(":" if ":" in old else ".")
            self.lost_names[self.modules.get(module, module)][name] = new

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in self.modules:
            return ModuleSpec(name, _Alias(self.modules[name]))
        if name in self.lost_names and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _WithLostNames(name, spec.origin, self.lost_names[name])
            return spec
        return None


class _Alias(Loader):
    def __init__(self, new: str) -> None:
        self.new = new

    def exec_module(self, module: ModuleType) -> None:
        # An import returns whatever it finds here afterwards, so both paths give one object.
        sys.modules[module.__name__] = import_module(self.new)


class _WithLostNames(SourceFileLoader):
    def __init__(self, name: str, path: str, lost: Mapping[str, str]) -> None:
        super().__init__(name, path)
        self.lost = lost

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = self._find

    def _find(self, name: str) -> Any:
        if name in self.lost:
            return resolve_name(self.lost[name] if ":" in self.lost[name] else f"{self.lost[name]}:")
        if name == "__all__":  # for `import *`
            return self._public_names()
        if "*" in self.lost and name in self._public_names():
            return getattr(import_module(self.lost["*"]), name)
        raise AttributeError(f"module {self.name!r} has no attribute {name!r}")

    def _public_names(self) -> list[str]:
        names = [*vars(sys.modules[self.name]), *self.lost]
        if "*" in self.lost:
            names += vars(import_module(self.lost["*"]))
        return [name for name in names if not name.startswith(("_", "*"))]
