"""Reads native syntax: python-hcl2's parse tree of the masked code becomes blocks and expressions."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import Any

from lark import Token, Transformer_NonRecursive, UnexpectedInput
from lark.exceptions import VisitError

from .. import limits
from . import expressions as tree
from .blocks import Attribute, Block
from .expressions import Expression, Literal, Name, Node, Splat, Step
from .grammar import parser
from .mask import Mask, Within
from .source import Source
from .templates import Form, assemble

_CONSTANTS = {"true": True, "false": False, "null": None}


def read_file(source: Source) -> Block:
    mask = Mask(source)
    mask.scan(Within.BODY)
    block: Block = _Builder(mask).build("start")
    return block


def read_expression(source: Source, *, bare_template: bool = False) -> Attribute:
    mask = Mask(source)
    if bare_template:
        mask.template(Form.BARE, 1)
    else:
        mask.scan(Within.BRACKETS)
    builder = _Builder(mask)
    return builder.assignment("", 0, builder.build("expression"))


def _span(token: Token) -> tuple[int, int]:
    return token.start_pos or 0, token.end_pos or 0


def _around(parts: list[Any]) -> tuple[int, int]:
    return _span(parts[0])[0], _span(parts[-1])[1]


def _expressions(parts: list[Any]) -> list[Expression]:
    return [part for part in parts if isinstance(part, Expression)]


class _Builder(Transformer_NonRecursive[Token, Any]):
    """Public methods other than `build` and `assignment` are named after the grammar's rules."""

    def __init__(self, mask: Mask) -> None:
        super().__init__(visit_tokens=False)
        self._source = mask.source
        self._text = mask.source.text
        self._masked = mask.text
        self._templates = mask.templates
        self._heredoc_ends = {raw.end for raw in mask.templates.values() if self._text[raw.start] == "<"}

    def build(self, rule: str) -> Any:
        try:
            return self.transform(parser().parse(self._masked, start=rule))
        except UnexpectedInput as error:
            offset = max(error.pos_in_stream or 0, 0)
            found = re.match(r"[ \t\r]*(\S{0,30})", self._text[offset:])
            what = repr(found[1]) if found and found[1] else "end of line"
            raise self._source.unreadable(offset, f"unexpected {what}") from None
        except VisitError as error:
            raise error.orig_exc from None

    def assignment(self, name: str, start: int, value: Expression) -> Attribute:
        level: list[Node] = [value] if value.end - value.start > limits.OPERATOR_CHAIN else []
        for _ in range(limits.OPERATOR_CHAIN):
            if not (level := [child for node in level for child in node.children()]):
                heredoc = value.end in self._heredoc_ends
                return Attribute(name, value, self._source, self._source.line(start), start, value.end, heredoc)
        raise self._source.too_deep(start, limits.OPERATOR_CHAIN)

    def start(self, parts: list[Any]) -> Block:
        return self._block("", (), parts[0], (0, len(self._text)), 0)

    def body(self, parts: list[Any]) -> list[Attribute | Block]:
        items = [part for part in parts if isinstance(part, Attribute | Block)]
        for first, second in pairwise(items):
            if "\n" not in self._masked[first.end : second.start]:
                raise self._source.unreadable(second.start, "each argument and block needs a line of its own")
        return items

    def attribute(self, parts: list[Any]) -> Attribute:
        return self.assignment(self._word(parts[0]), parts[0].start, parts[2])

    def block(self, parts: list[Any]) -> Block:
        *header, opening, items, closing = parts
        start, inside, end = header[0].start, _span(opening)[1], _span(closing)[1]
        if items:
            edges = {"\n" in self._masked[inside : items[0].start], "\n" in self._masked[items[-1].end : end]}
            if False in edges and (True in edges or len(items) > 1 or isinstance(items[0], Block)):
                raise self._source.unreadable(start, "a block on one line can hold only one argument")
        words = [self._word(part) for part in header]
        return self._block(words[0], tuple(words[1:]), items, (start, end), inside)

    def _block(self, kind: str, labels: tuple[str, ...], items: list[Any], span: tuple[int, int], inside: int) -> Block:
        attributes: dict[str, Attribute] = {}
        for item in items:
            if isinstance(item, Attribute) and attributes.setdefault(item.name, item) is not item:
                raise self._source.unreadable(item.start, f"{item.name} is set twice")
        blocks = tuple(item for item in items if isinstance(item, Block))
        return Block(kind, labels, attributes, blocks, self._source, *span, inside)

    def _word(self, node: Name | Literal) -> str:
        word = node.name if isinstance(node, Name) else str(node.value)
        if isinstance(node, Name) and (word[0].isdigit() or word[0] == "*"):
            raise self._source.unreadable(node.start, f"{word} is not a name")
        return word

    def identifier(self, parts: list[Token]) -> Name:
        start, end = _span(parts[0])
        return Name(start, end, "".join(self._text[start:end].split()))

    def string(self, parts: list[Any]) -> Expression:
        return assemble(self._source, self._templates[_span(parts[0])[0]], ())

    def expr_term(self, parts: list[Any]) -> Any:
        if len(parts) > 1:
            return tree.Wrapped(*_around(parts), parts[1])
        node = parts[0]
        if isinstance(node, Name) and node.name in _CONSTANTS:
            return Literal(node.start, node.end, _CONSTANTS[node.name])
        return self._number(node) if isinstance(node, Name) and node.name[0].isdigit() else node

    def _number(self, node: Name) -> Literal:
        try:
            return Literal(node.start, node.end, int(node.name) if node.name.isdigit() else float(node.name))
        except ValueError:
            raise self._source.unreadable(node.start, f"{node.name[:30]} is not a number") from None

    def tuple_(self, parts: list[Any]) -> Expression:
        start, end = _around(parts)
        if start in self._templates:
            return assemble(self._source, self._templates[start], _expressions(parts))
        return tree.Tuple(start, end, tuple(_expressions(parts)))

    def object_(self, parts: list[Any]) -> Expression:
        for first, second in pairwise(parts):
            if isinstance(first, tree.Pair) and isinstance(second, tree.Pair):
                raise self._source.unreadable(second.start, "a comma or a new line is missing")
        return tree.Object(*_around(parts), tuple(part for part in parts if isinstance(part, tree.Pair)))

    def __default__(self, data: str, children: list[Any], meta: Any) -> Any:
        """A rule that only groups its parts, or that is named like one of Python's types."""
        builders = {"tuple": self.tuple_, "object": self.object_}
        return builders[data](children) if data in builders else children

    def object_elem(self, parts: list[Any]) -> tree.Pair:
        key, value = parts[0][0], parts[2]
        if isinstance(key, Name | Literal) and self._masked[key.start] == "n" and not self._text[key.start].isdigit():
            key = Literal(key.start, key.end, self._text[key.start : key.end])
        return tree.Pair(key.start, value.end, key, value)

    def function_call(self, parts: list[Any]) -> Expression:
        inside = parts[2] if isinstance(parts[2], list) else []
        expand = bool(inside) and inside[-1] == "..."
        return tree.Call(parts[0].start, _span(parts[-1])[1], self._word(parts[0]), tuple(_expressions(inside)), expand)

    def conditional(self, parts: list[Any]) -> Expression:
        condition, then, otherwise = _expressions(parts)
        return tree.Conditional(condition.start, otherwise.end, condition, then, otherwise)

    def unary_op(self, parts: list[Any]) -> Expression:
        start = _span(parts[0])[0]
        return tree.Unary(start, parts[1].end, self._text[start], parts[1])

    def binary_op(self, parts: list[Any]) -> Expression:
        left, ((operator,), *_, right) = parts[:2]
        return tree.Binary(left.start, right.end, self._text[slice(*_span(operator))], left, right)

    def for_tuple_expr(self, parts: list[Any]) -> Expression:
        *names, collection = _expressions(parts[1])
        *key, value = _expressions(parts)
        condition = parts[-2][1] if isinstance(parts[-2], list) else None
        words = [self._text[name.start : name.end] for name in names]
        key_name = words[0] if len(words) == 2 else None
        grouped = any(isinstance(part, Token) and part == "..." for part in parts)
        return tree.For(
            *_around(parts), key_name, words[-1], collection, next(iter(key), None), value, condition, grouped
        )

    for_object_expr = for_tuple_expr

    def get_attr(self, parts: list[Any]) -> Step:
        name = parts[1]
        span = _span(parts[0])[0], name.end
        if name.name == "*":
            return Splat(*span, ())
        return tree.Index(*span, self._number(name)) if name.name[0].isdigit() else tree.Attr(*span, name.name)

    def braces_index(self, parts: list[Any]) -> Step:
        is_splat = isinstance(parts[1], Name) and parts[1].name == "*"
        return Splat(*_around(parts), ()) if is_splat else tree.Index(*_around(parts), parts[1])

    def index_expr_term(self, parts: list[Any]) -> Expression:
        subject, step = parts
        if not isinstance(subject, tree.Traversal):
            return tree.Traversal(subject.start, step.end, subject, (step,))
        return replace(subject, end=step.end, steps=self._followed(subject.steps, step, 0))

    get_attr_expr_term = index_expr_term

    def _followed(self, steps: tuple[Step, ...], step: Step, depth: int) -> tuple[Step, ...]:
        """`[*]` takes all the steps after it, and `.*` only those written with a dot."""
        if len(steps) + depth > limits.NESTING:
            raise self._source.too_deep(step.start, limits.NESTING)
        last = steps[-1] if steps else None
        if isinstance(last, Splat) and (self._text[last.start] == "[" or self._text[step.start] == "."):
            return (*steps[:-1], Splat(last.start, step.end, self._followed(last.steps, step, depth + 1)))
        return (*steps, step)
