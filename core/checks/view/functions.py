"""The few operators and functions that need no tofu. Each refuses what it cannot compute exactly."""

import operator
from collections.abc import Callable
from typing import Protocol, runtime_checkable

from .json_text import encode
from .shapes import Kind, distinct, primitive
from .values import Members, Undecided, Value, as_text, is_number, known, leaves

_LARGEST = 2**63
_LONGEST = 100_000
_ON_NUMBERS: dict[str, Callable[[int, int], int | bool]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


@runtime_checkable
class Lazy(Protocol):
    """An object whose attributes are computed when they are read: a resource instance or a module."""

    def refer(self, name: str) -> Value: ...


def expect(value: Value, *kinds: type) -> Value:
    if not isinstance(known(value), kinds):
        raise Undecided("only tofu can evaluate it")
    return value


def as_bool(value: Value) -> bool:
    return bool(expect(primitive(known(value), Kind.BOOL), bool))


def as_whole(value: Value) -> int:
    number = primitive(known(value), Kind.NUMBER)
    if not is_number(number) or abs(number) > _LARGEST or number != int(number):
        raise Undecided("only tofu can compute with this number")
    return int(number)


def binary(symbol: str, left: Value, right: Value) -> Value:
    if symbol in ("&&", "||"):
        both = (as_bool(left), as_bool(right))
        return all(both) if symbol == "&&" else any(both)
    if symbol in ("==", "!="):
        return _equal(known(left), known(right)) == (symbol == "==")
    first, second = as_whole(left), as_whole(right)
    if symbol == "%" and first >= 0 and second > 0:
        return first % second
    if symbol not in _ON_NUMBERS:
        raise Undecided(f"only tofu can compute {symbol}")
    return _ON_NUMBERS[symbol](first, second)


def entries(collection: Value) -> list[tuple[Value, Value]]:
    """The keys and values of a collection, in the order in which tofu takes them."""
    if isinstance(collection, Members):
        return [(member, member) for member in collection]
    if isinstance(collection, dict):
        return [(as_text(key), collection[key]) for key in sorted(collection)]
    return list(enumerate(expect(collection, list)))


def unconverted(*values: Value) -> None:
    """Refuse values that tofu would convert to a common type: `1` beside `"a"` becomes `"1"`."""
    if _converts([value for value in values if value is not None]):
        raise Undecided("only tofu can bring these values to one type")


def to_set(items: Value) -> Members:
    members = [expect(item, str, int) for item in expect(items, list)]
    unconverted(*members)
    return distinct(sorted(members))


def call(name: str, arguments: list[Value]) -> Value:
    """These only arrange values, so references survive them."""
    match name, arguments:
        case "jsonencode", [value]:
            return encode(value)
        case "toset", [items]:
            return to_set(items)
        case "length", [collection]:
            return len(expect(collection, list, dict))
        case "values", [mapping]:
            return [value for _, value in entries(expect(mapping, dict))]
        case "element", [items, index] if _sequence(items) and as_whole(index) >= 0:
            return items[as_whole(index) % len(items)]
        case "concat", [_, *_] if sum(len(_sequence(items)) for items in arguments) < _LONGEST:
            unconverted(*(item for items in arguments for item in items))
            return [item for items in arguments for item in items]
        case "merge", _:
            return {key: value for part in arguments if part is not None for key, value in expect(part, dict).items()}
    raise Undecided(f"only tofu can evaluate {name}()")


def _sequence(value: Value) -> list[Value]:
    if isinstance(value, Members):
        raise Undecided("a set has no order")
    return list(expect(value, list))


def _equal(left: Value, right: Value) -> bool:
    if left is None or right is None:
        return left is right
    expect(left, str, int, float), expect(right, str, int, float)
    return bool(isinstance(left, bool) == isinstance(right, bool) and left == right)


def _converts(values: list[Value]) -> bool:
    if all(isinstance(value, dict) for value in values) and len({frozenset(value) for value in values}) == 1:
        return any(_converts([value[key] for value in values if value[key] is not None]) for key in values[0])
    if values and all(isinstance(value, list) for value in values):
        mixed = len({isinstance(value, Members) for value in values if value}) > 1
        return mixed or _converts([item for value in values for item in value if item is not None])
    kinds = {isinstance(leaf, str) for leaf in leaves(values) if isinstance(leaf, str | int | float)}
    return len(kinds) > 1 and sum(1 for value in values if value not in ({}, [])) > 1
