"""Prints a `names*.txt` for the checkout that it is run in: `PYTHONPATH=. python path/to/freeze.py`.

A line is a module, or a `module:name`. Where programs may rely on arguments too, those follow.
"""

import ast
import inspect
from importlib import import_module
from pathlib import Path

WITH_ARGUMENTS = ("rules.core", "rules.registry", "gamemaster.atlas")


def defined_in(path):
    for node in ast.parse(path.read_text("utf-8")).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                yield from (name.id for name in ast.walk(target) if isinstance(name, ast.Name))


def arguments(thing):
    """Such as `(board, *, language=...)`; nothing for a value, or a class that has a built-in's."""
    if not callable(thing) or getattr(thing, "__name__", "") == "<lambda>":  # a field's default
        return ""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:
        return ""
    bare = [
        p.replace(annotation=p.empty, default=p.empty if p.default is p.empty else ...) for p in parameters
    ]
    return " " + str(inspect.Signature(bare)).replace("Ellipsis", "...")


def lines(path):
    module = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
    yield module
    for name in (name for name in defined_in(path) if not name.startswith("_")):
        if not module.startswith(WITH_ARGUMENTS):
            yield f"{module}:{name}"
            continue
        thing = getattr(import_module(module), name)
        yield f"{module}:{name}{arguments(thing)}"
        if inspect.isclass(thing) and thing.__module__ == module:
            for member in (member for member in vars(thing) if not member.startswith("_")):
                yield f"{module}:{name}.{member}{arguments(getattr(thing, member))}"


if __name__ == "__main__":
    for path in sorted([*Path("rules").rglob("*.py"), *Path("gamemaster/atlas").rglob("*.py")]):
        print(*lines(path), sep="\n")
