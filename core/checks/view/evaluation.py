"""Our own evaluation of HCL expressions. What it cannot know exactly is an Unknown, and is left to tofu."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import partial
from typing import TYPE_CHECKING

from ...hcl import expressions as hcl
from ...hcl.references import Reference, references
from .functions import Lazy, as_bool, as_whole, binary, call, entries, expect, unconverted
from .values import Members, Text, Undecided, Unknown, Value, as_text, from_plain, known

if TYPE_CHECKING:
    from .scope import Scope

_LONGEST_TEXT = 1_000_000


@dataclass(frozen=True)
class Evaluation:
    scope: "Scope"
    bound: Mapping[str, Value]
    """`count`, `each`, and the variables of `for` expressions and `dynamic` blocks."""

    def binding(self, names: Mapping[str, Value]) -> "Evaluation":
        return replace(self, bound={**self.bound, **names})

    def value(self, node: hcl.Expression) -> Value:
        try:
            self.scope.view.spend()
            return self._value(node)
        except Undecided as undecided:
            return Unknown(str(undecided), partial(self.recipe, node))

    def recipe(self, node: hcl.Expression) -> Value:
        """The expression without its layout, and all that it reads."""
        calls = {inner.name for inner in node.walk() if isinstance(inner, hcl.Call)}
        files = self.scope.view.other_files if any("file" in name for name in calls) else None
        return [_without_layout(node), files, *map(self._input, references(node))]

    def _input(self, reference: Reference) -> Value:
        value: Value = None
        try:
            value, steps = self._start(reference.root.name, reference.steps)
            for step in reference.steps[len(reference.steps) - len(steps) : len(reference.path) - 1]:
                value = self._step(value, step)
        except Undecided:
            pass
        return value

    def _value(self, node: hcl.Expression) -> Value:
        match node:
            case hcl.Literal():
                return from_plain(node.value)
            case hcl.Wrapped():
                return self.value(node.inner)
            case hcl.Template():
                return self._joined([self.value(part) for part in node.parts])
            case hcl.Join():
                return self._joined(expect(self.value(node.loop), list))
            case hcl.Name():
                return self._start(node.name, ())[0]
            case hcl.Traversal(subject=hcl.Name(name=name)):
                return self._follow(*self._start(name, node.steps))
            case hcl.Traversal():
                return self._follow(self.value(node.subject), node.steps)
            case hcl.Tuple():
                return [self.value(item) for item in node.items]
            case hcl.Object():
                return {self._key(pair.key): self.value(pair.value) for pair in node.pairs}
            case hcl.For():
                return self._loop(node)
            case hcl.Conditional():
                then, otherwise = self.value(node.then), self.value(node.otherwise)
                unconverted(then, otherwise)
                return then if as_bool(self.value(node.condition)) else otherwise
            case hcl.Unary(operator="!"):
                return not as_bool(self.value(node.operand))
            case hcl.Unary():
                return -as_whole(self.value(node.operand))
            case hcl.Binary():
                return binary(node.operator, self.value(node.left), self.value(node.right))
            case hcl.Call():
                arguments = [self.value(argument) for argument in node.arguments]
                return call(node.name, [*arguments[:-1], *expect(arguments[-1], list)] if node.expand else arguments)
        raise Undecided("only tofu can evaluate it")

    def _joined(self, parts: list[Value]) -> Text:
        texts = [as_text(part) for part in parts]
        self.scope.view.spend(sum(len(text.pieces) for text in texts))
        if sum(map(len, texts)) > _LONGEST_TEXT:
            raise Undecided("the text is too long to evaluate without tofu")
        return Text.joined(texts)

    def _key(self, node: hcl.Expression) -> Text:
        return as_text(known(self.value(node)))

    def _start(self, name: str, steps: tuple[hcl.Step, ...]) -> tuple[Value, tuple[hcl.Step, ...]]:
        """The object that a traversal starts from, and the steps that remain."""
        if name in self.bound:
            return self.bound[name], steps
        taken = 2 if name in ("data", "resource") else 1
        path = Reference(hcl.Name(0, 0, name), steps).path
        if len(path) <= taken:
            raise Undecided(f"{name} is not defined")
        return self.scope.lookup(*map(str, path[: taken + 1])), steps[taken:]

    def _follow(self, value: Value, steps: tuple[hcl.Step, ...]) -> Value:
        for step in steps:
            value = self._step(value, step)
        return value

    def _step(self, value: Value, step: hcl.Step) -> Value:
        if isinstance(step, hcl.Splat):
            items = [] if known(value) is None else value if isinstance(value, list) else [value]
            return [self._follow(item, step.steps) for item in items]
        key = self.value(step.key) if isinstance(step, hcl.Index) else step.name if isinstance(step, hcl.Attr) else None
        if isinstance(value, Text) and len(value.pieces) == 1 and value.pending:
            return value.pending[0].instance.pending((*value.pending[0].path, expect(key, str, int)))
        if isinstance(known(value), dict):
            if (name := as_text(known(key))) in value:
                return value[name]
        elif isinstance(value, list):
            if not isinstance(value, Members) and 0 <= (index := as_whole(key)) < len(value):
                return value[index]
        elif isinstance(value, Lazy):
            return value.refer(str(expect(key, str)))
        raise Undecided("it reads an element or attribute that the code does not show")

    def _loop(self, node: hcl.For) -> Value:
        turns = [
            self.binding({node.key_name or node.value_name: key} | {node.value_name: value})
            for key, value in entries(self.value(node.collection))
        ]
        turns = [turn for turn in turns if node.condition is None or as_bool(turn.value(node.condition))]
        if node.key is None:
            return [turn.value(node.value) for turn in turns]
        groups: dict[Text, list[Value]] = {}
        for turn in turns:
            groups.setdefault(turn._key(node.key), []).append(turn.value(node.value))
        if not node.grouped and len(groups) < len(turns):
            raise Undecided("a for expression gives one key twice")
        return groups if node.grouped else {key: values[0] for key, values in groups.items()}


def _without_layout(part: object) -> Value:
    if isinstance(part, hcl.Wrapped):
        return _without_layout(part.inner)
    if isinstance(part, hcl.Node):
        rest = (getattr(part, field.name) for field in fields(part) if field.name not in ("start", "end"))
        return [type(part).__name__, *map(_without_layout, rest)]
    return list(map(_without_layout, part)) if isinstance(part, tuple) else part
