"""How many instances the code asks for, as far as that is plain before tofu runs."""

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from . import expressions as tree
from .modules import Module
from .providers import typed_blocks
from .syntax import Attribute, Block

_OPERATORS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": math.fmod,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "pow": math.pow,
    "min": min,
    "max": max,
    "abs": abs,
    "ceil": math.ceil,
    "floor": math.floor,
    "tonumber": float,
}
_KEEP_SIZE = ("toset", "tolist", "tomap", "keys", "values", "sort", "reverse", "zipmap")


@dataclass(frozen=True)
class _Size:
    """A collection of which only the length is known."""

    length: float
    flattened: float


class _NotPlain(Exception):
    pass


def past_limit(root: Module, variable_values: dict[str, Attribute], limit: int) -> Block | None:
    """The block with which the instances of resources, data sources and modules pass the limit."""
    total = 0.0

    def add(scope: _Scope, copies: float) -> Block | None:
        nonlocal total
        for block in (*typed_blocks(scope.module), *scope.module.of_type("module")):
            instances = copies * scope.instances(block)
            total += instances
            if total > limit:
                return block
            child = scope.module.children.get(block.labels[0]) if block.type == "module" and block.labels else None
            if child and instances and (found := add(_Scope(child, block.attributes, scope), instances)):
                return found
        return None

    return add(_Scope(root, variable_values, None), 1)


@dataclass(frozen=True)
class _Scope:
    module: Module
    given: dict[str, Attribute]
    caller: "_Scope | None"
    known: dict[tuple[str, str], Any] = field(default_factory=dict)

    def instances(self, block: Block) -> float:
        """One, where it is not plain."""
        try:
            if "count" in block.attributes:
                return max(0.0, float(self._value(block.attributes["count"].expression)))
            if "for_each" in block.attributes:
                return _length(self._value(block.attributes["for_each"].expression))
        except (_NotPlain, ArithmeticError, LookupError, TypeError, ValueError, RecursionError):
            pass
        return 1

    def _named(self, root: str, name: str) -> Any:
        if (root, name) not in self.known:
            if root == "local":
                value = self._value(self.module.locals[name].expression)
            elif name in self.given:
                value = (self.caller or self)._value(self.given[name].expression)
            else:
                value = self._value(self.module.by_address[f"var.{name}"].attributes["default"].expression)
            self.known[root, name] = value
        return self.known[root, name]

    def _value(self, node: tree.Expression) -> Any:
        match tree.unwrap(node):
            case tree.Literal(value=value):
                return value
            case tree.Traversal(subject=tree.Name(name="var" | "local" as root), steps=(tree.Attr(name=name), *steps)):
                return self._follow(self._named(root, name), steps)
            case tree.Tuple(items=items):
                return _Size(len(items), len(items))
            case tree.Object(pairs=pairs):
                return {tree.string_of(pair.key) or pair.start: (self, pair.value) for pair in pairs}
            case tree.For(condition=None, grouped=False) as loop:
                length = _length(self._value(loop.collection))
                inner = self._value(loop.value).flattened if isinstance(loop.value, tree.For) and not loop.key else 1
                return _Size(length, length * inner)
            case tree.Conditional() as choice:
                return self._value(choice.then if self._truth(choice.condition) else choice.otherwise)
            case tree.Unary(operator="-", operand=operand):
                return -float(self._value(operand))
            case tree.Binary(operator=name, left=left, right=right) if name in _OPERATORS:
                return _OPERATORS[name](float(self._value(left)), float(self._value(right)))
            case tree.Call(name=name, arguments=arguments, expand=False):
                return _call(name, [self._value(argument) for argument in arguments])
        raise _NotPlain

    def _truth(self, node: tree.Expression) -> bool:
        if isinstance(node, tree.Binary) and node.operator in ("==", "!="):
            left, right = self._value(node.left), self._value(node.right)
            if isinstance(left, str) and isinstance(right, str):
                return (left == right) == (node.operator == "==")
        elif isinstance(value := self._value(node), bool):
            return value
        raise _NotPlain

    def _follow(self, value: Any, steps: list[tree.Step]) -> Any:
        for step in steps:
            if isinstance(step, tree.Attr):
                scope, node = value[step.name]
            elif isinstance(step, tree.Index):
                scope, node = value[self._value(step.key)]
            else:
                raise _NotPlain
            value = scope._value(node)
        return value


def _length(value: Any) -> float:
    return value.length if isinstance(value, _Size) else len(value)


def _call(name: str, values: list[Any]) -> Any:
    if name in _OPERATORS:
        return _OPERATORS[name](*map(float, values))
    if name in _KEEP_SIZE:
        return values[0] if isinstance(values[0], _Size) else _Size(len(values[0]), 0)
    if name == "length":
        return _length(values[0])
    if name == "flatten" and isinstance(values[0], _Size):
        length = values[0].flattened
    elif name == "range":
        start, end = (0.0, float(values[0])) if len(values) == 1 else map(float, values[:2])
        length = abs(math.ceil((end - start) / float(values[2] if values[2:] else 1)))
    elif name in ("setproduct", "concat"):
        length = (math.prod if name == "setproduct" else math.fsum)([_length(value) for value in values])
    else:
        raise _NotPlain
    return _Size(length, length)
