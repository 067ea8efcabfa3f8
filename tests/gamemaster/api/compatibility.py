"""What a client written for one OpenAPI schema would trip on in another. Additions are no fault."""

LOWER_BOUNDS, UPPER_BOUNDS = ("minimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems")


def breaks(old, new):
    return list(Comparison(old, new).operations())


class Comparison:
    def __init__(self, old, new):
        self.old, self.new, self.seen = old, new, {}

    def operations(self):
        for path, methods in self.old["paths"].items():
            for method, was in methods.items():
                where = f"{method.upper()} {path}"
                if now := self.new["paths"].get(path, {}).get(method):
                    yield from self.operation(was, now, where)
                else:
                    yield f"{where}: removed"

    def operation(self, was, now, where):
        if was["operationId"] != now["operationId"]:
            yield f"{where}: renamed"
        if any(way not in now["security"] for way in was["security"]):
            yield f"{where}: a way of signing in was removed"
        yield from self.schema(_input(was), _input(now), where, sent=True)
        for status, reply in was["responses"].items():
            if status not in now["responses"]:
                yield f"{where} {status}: removed"
            elif "content" in reply:
                yield from self.schema(
                    _json(reply), _json(now["responses"][status]), f"{where} {status}", False
                )

    def schema(self, was, now, where, sent):
        """What is `sent` may be widened, and what is received may be narrowed."""
        before, after = _alternatives(self.old, was), _alternatives(self.new, now)
        for kind in before.keys() - after.keys() if sent else after.keys() - before.keys():
            if "any" not in (after if sent else before) and (sent or not kind.startswith("kind ")):
                yield f"{where}: changed type ({kind})"
        for kind, shape in before.items():
            if kind in after:
                yield from self.shape(shape, after[kind], where, sent)
            elif kind.startswith("kind "):
                yield f"{where}: {kind} removed"

    def shape(self, was, now, where, sent):
        if (pair := (id(was), id(now))) in self.seen:  # a shape may hold itself
            return
        self.seen[pair] = was, now  # kept, so that their ids are not used again
        for name, inner in was.get("properties", {}).items():
            if name in now.get("properties", {}):
                yield from self.schema(inner, now["properties"][name], f"{where}.{name}", sent)
            else:
                yield f"{where}.{name}: removed"
        required, requires = set(was.get("required", ())), set(now.get("required", ()))
        for name in requires - required if sent else (required - requires) & set(now.get("properties", ())):
            yield f"{where}.{name}: {'newly required' if sent else 'no longer always there'}"
        for part in ("items", "additionalProperties"):
            if isinstance(was.get(part), dict):
                yield from self.schema(was[part], now.get(part) or {}, f"{where}[]", sent)
        if "enum" in now and not set(was.get("enum", [...] if sent else [])) <= set(now["enum"]):
            yield f"{where}: a value was removed"
        if sent:
            yield from _narrowed(was, now, where)


def _narrowed(was, now, where):
    for bound in (*LOWER_BOUNDS, *UPPER_BOUNDS):
        sign = 1 if bound in LOWER_BOUNDS else -1
        if bound in now and (bound not in was or sign * now[bound] > sign * was[bound]):
            yield f"{where}: {bound} is tighter"
    if "default" in was and was["default"] != now.get("default"):
        yield f"{where}: changed default"


def _json(message):
    return message.get("content", {}).get("application/json", {}).get("schema", {})


def _input(operation):
    """The parameters and the body, as one object."""
    parts = {each["name"]: (each["schema"], each.get("required")) for each in operation.get("parameters", ())}
    if body := operation.get("requestBody"):
        parts["body"] = _json(body), body.get("required")
    return {
        "type": "object",
        "properties": {name: schema for name, (schema, _required) in parts.items()},
        "required": [name for name, (_schema, required) in parts.items() if required],
    }


def _alternatives(document, schema):
    """Each shape that a value may have, by its JSON type or, for a block, its `kind`."""
    if "$ref" in schema:
        return _alternatives(document, document["components"]["schemas"][schema["$ref"].rpartition("/")[2]])
    if options := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
        return {kind: shape for option in options for kind, shape in _alternatives(document, option).items()}
    if len(tag := schema.get("properties", {}).get("kind", {}).get("enum", ())) == 1:
        return {f"kind {tag[0]}": schema}
    types = schema.get("type", "string" if "enum" in schema else "any")
    names = [types] if isinstance(types, str) else types
    return {f"{name} {schema.get('format', '')}".strip(): schema for name in names}
