"""Converting a value to a variable's declared type."""

from ...hcl import expressions as hcl
from .evaluation import Evaluation
from .functions import Lazy, expect, to_set, unconverted
from .shapes import Kind, primitive
from .values import Text, Undecided, Unknown, Value, known

_PYTHON_TYPES: dict[str, tuple[type, ...]] = {"string": (str,), "number": (int, float), "bool": (bool,)}


def converted(value: Value, declared: hcl.Expression, evaluation: Evaluation) -> Value:
    """Raises Undecided where the conversion is tofu's to make, or to refuse."""
    if value is None or isinstance(value, Unknown) or (isinstance(value, Text) and value.pending):
        return value
    match hcl.unwrap(declared):
        case hcl.Name(name="any"):
            return value
        case hcl.Name(name=kind) if kind in _PYTHON_TYPES:
            return expect(primitive(value, Kind(kind)), *_PYTHON_TYPES[kind])
        case hcl.Call(name="list" | "set" as kind, arguments=[element]):
            items = [converted(item, element, evaluation) for item in expect(value, list)]
            _require_one_type(items, element)
            return to_set(items) if kind == "set" else items
        case hcl.Call(name="map", arguments=[element]):
            members = {key: converted(item, element, evaluation) for key, item in expect(value, dict).items()}
            _require_one_type(list(members.values()), element)
            return members
        case hcl.Call(name="object", arguments=[hcl.Object(pairs=pairs)]):
            names = (Text.of(hcl.string_of(pair.key) or "") for pair in pairs)
            return {n: _member(value, n, pair.value, evaluation) for n, pair in zip(names, pairs, strict=True)}
    raise Undecided("only tofu can convert a value to this variable's type")


def _member(owner: Value, name: str, declared: hcl.Expression, evaluation: Evaluation) -> Value:
    value = owner.refer(name) if isinstance(owner, Lazy) else expect(owner, dict).get(name)
    if isinstance(declared, hcl.Call) and declared.name == "optional" and declared.arguments:
        declared, *default = declared.arguments
        if default and value is None:
            value = known(evaluation.value(default[0]))
    return converted(value, declared, evaluation)


def _require_one_type(items: list[Value], declared: hcl.Expression) -> None:
    if any(isinstance(node, hcl.Name) and node.name == "any" for node in declared.walk()):
        unconverted(*items)
