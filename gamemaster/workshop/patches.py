"""The difference between two pieces of plain data, so that a step of history need not hold a whole map."""

from typing import Any


def between(source: Any, target: Any) -> dict[str, Any]:
    """What `applied` needs to make `target` of `source`, with its keys in their order."""
    if not (isinstance(source, dict) and isinstance(target, dict)):
        return {"value": target}
    changed = {k: between(source.get(k), v) for k, v in target.items() if k not in source or source[k] != v}
    return {"changed": changed} | ({} if list(source) == list(target) else {"keys": list(target)})


def applied(source: Any, patch: dict[str, Any]) -> Any:
    if "value" in patch:
        return patch["value"]
    changed = patch["changed"]
    return {
        k: applied(source.get(k), changed[k]) if k in changed else source[k]
        for k in patch.get("keys", source)
    }
