"""The expression tree. Every node knows its span in the source of its attribute."""

from collections.abc import Iterator
from dataclasses import dataclass, fields


@dataclass(frozen=True)
class Node:
    start: int
    end: int

    def children(self) -> Iterator["Node"]:
        for field in fields(self):
            value = getattr(self, field.name)
            yield from (child for child in (value if isinstance(value, tuple) else (value,)) if isinstance(child, Node))

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, parents first."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting.extend(reversed(list(node.children())))


class Expression(Node):
    pass


class Step(Node):
    """One part of a traversal."""


@dataclass(frozen=True)
class Literal(Expression):
    """Also a string or heredoc with no interpolation, a template's text, and an object's bare key."""

    value: bool | int | float | str | None


@dataclass(frozen=True)
class Template(Expression):
    """Its parts as strings, joined. `%{ if }` is a Conditional over two templates."""

    parts: tuple[Expression, ...]


@dataclass(frozen=True)
class Wrapped(Expression):
    """`(inner)` or `"${inner}"`: the value of `inner`, whatever its type."""

    inner: Expression


@dataclass(frozen=True)
class Name(Expression):
    name: str


@dataclass(frozen=True)
class Attr(Step):
    name: str


@dataclass(frozen=True)
class Index(Step):
    """`[key]`, or the older `.0`."""

    key: Expression


@dataclass(frozen=True)
class Splat(Step):
    """`[*]` or `.*`, with the steps that are taken on each element."""

    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Traversal(Expression):
    subject: Expression
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Call(Expression):
    name: str
    arguments: tuple[Expression, ...]
    expand: bool = False
    """The last argument is followed by `...`."""


@dataclass(frozen=True)
class Tuple(Expression):
    items: tuple[Expression, ...]


@dataclass(frozen=True)
class Pair(Node):
    key: Expression
    value: Expression


@dataclass(frozen=True)
class Object(Expression):
    pairs: tuple[Pair, ...]

    def get(self, key: str) -> Expression | None:
        return next((pair.value for pair in reversed(self.pairs) if string_of(pair.key) == key), None)


@dataclass(frozen=True)
class For(Expression):
    key_name: str | None
    value_name: str
    collection: Expression
    key: Expression | None
    """None when the result is a tuple."""
    value: Expression
    condition: Expression | None = None
    grouped: bool = False


@dataclass(frozen=True)
class Join(Expression):
    """`%{ for }`: the strings that the loop yields, joined."""

    loop: For


@dataclass(frozen=True)
class Conditional(Expression):
    condition: Expression
    then: Expression
    otherwise: Expression


@dataclass(frozen=True)
class Unary(Expression):
    operator: str
    operand: Expression


@dataclass(frozen=True)
class Binary(Expression):
    operator: str
    left: Expression
    right: Expression


def unwrap(expression: Expression) -> Expression:
    while isinstance(expression, Wrapped):
        expression = expression.inner
    return expression


def string_of(expression: Expression | None) -> str | None:
    """The value of a literal string."""
    inner = expression and unwrap(expression)
    return inner.value if isinstance(inner, Literal) and isinstance(inner.value, str) else None
