"""What names might stand for in each module, over all its instances at once."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache

from .. import limits
from . import expressions as tree
from . import possible
from .modules import Module
from .possible import ROOT, UNKNOWN, WORD, Collection, Possible, member, union
from .possible_calls import call
from .syntax import Attribute, Block

Lazy = Callable[[], Possible]


def arguments(block: Block, name: str) -> list[Attribute]:
    """Where a block sets an argument: in its body, or in a `_` block."""
    return [body.attributes[name] for body in (block, *block.nested("_")) if name in body.attributes]


@dataclass
class Program:
    root: Module
    variable_values: dict[str, Attribute]
    read: Callable[[str, list[Possible]], Possible | None]
    """What a function that reads the workspace might return; None for any other function."""
    deadline: float = field(default_factory=lambda: time.thread_time() + limits.EXPRESSION_SECONDS)
    _known: dict[Attribute, Possible] = field(default_factory=dict)

    def value(self, module: Module, block: Block | None, attribute: Attribute) -> Possible:
        if attribute not in self._known:
            self._known[attribute] = UNKNOWN  # In case it depends on itself.
            scope = Scope(self, module)
            self._known[attribute] = (scope.inside(block) if block else scope).evaluate(attribute.expression)
        return self._known[attribute]

    def named(self, module: Module, root: str) -> Possible:
        match root:
            case "path":
                paths = {"module": module.folder or ".", "root": ".", "cwd": ROOT}
                return possible.mapping([((name,), (path,)) for name, path in paths.items()])
            case "terraform" | "tofu":
                return possible.mapping([(("workspace",), ("default",))])
            case "count":
                return possible.mapping([(("index",), (WORD,))])
            case "local":
                return _lazy(
                    lambda name: self.value(module, None, module.locals[name]) if name in module.locals else ()
                )
            case "data" | "ephemeral":
                return _lazy(lambda kind: self.named(module, f"{root}.{kind}"))
        return _lazy(lambda name: self._declared(module, f"{root}.{name}"))

    def _declared(self, module: Module, address: str) -> Possible:
        block = module.by_address.get(address)
        if not block:
            return UNKNOWN
        if block.type == "variable":
            return self._variable(module, block)
        instance = _lazy(lambda name: self._attribute(module, block, name))
        if "for_each" in block.attributes:
            names = possible.keys(self.value(module, None, block.attributes["for_each"]))
            return (Collection(names, lambda _: instance),)
        return possible.sequence(instance) if "count" in block.attributes else (*instance, None)

    def _attribute(self, module: Module, block: Block, name: str) -> Possible:
        if block.type == "module":
            child = module.children.get(block.labels[0])
            output = child.by_address.get(f"output.{name}") if child else None
            value = output.attributes.get("value") if output else None
            return self.value(child, None, value) if child and value else UNKNOWN
        written = union(self.value(module, block, attribute) for attribute in arguments(block, name))
        # A provider fills in what the code leaves empty, at any depth.
        return written if written and all(isinstance(option, str) and option for option in written) else UNKNOWN

    def _variable(self, module: Module, block: Block) -> Possible:
        default = self.value(module, None, block.attributes["default"]) if "default" in block.attributes else ()
        given = union(default if value is None else value for value in self._given(module, block.labels[0]))
        if "nullable" in block.attributes:
            given = union([given, default])
        optional: dict[str, Possible] = {}
        for node in block.attributes["type"].expression.walk() if "type" in block.attributes else ():
            if isinstance(node, tree.Pair) and isinstance(node.value, tree.Call) and node.value.name == "optional":
                name, fallbacks = tree.string_of(node.key) or "", node.value.arguments[1:]
                optional[name] = union([optional.get(name, (None,)), *map(Scope(self, module).evaluate, fallbacks)])
        return possible.converted(given, optional)

    def _given(self, module: Module, name: str) -> Iterator[Possible | None]:
        """What each caller passes, or None."""
        if module is self.root:
            yield self.value(module, None, self.variable_values[name]) if name in self.variable_values else None
        for caller in self.root.walk():
            for block in caller.of_type("module"):
                if block.labels and caller.children.get(block.labels[0]) is module:
                    passed = arguments(block, name)
                    yield from (self.value(caller, block, each) for each in passed) if passed else (None,)


def _lazy(get: Callable[[str], Possible]) -> Possible:
    return (Collection(UNKNOWN, lambda key: UNKNOWN if key is None else get(key)),)


@dataclass(frozen=True)
class Scope:
    program: Program
    module: Module
    bound: dict[str, Lazy] = field(default_factory=dict)
    otherwise: Callable[[str], Possible] | None = None
    """What other names stand for, if not the module's."""

    def inside(self, block: Block) -> "Scope":
        """With the block's `each`, or a dynamic block's iterator."""
        if "for_each" not in block.attributes:
            return self
        named = block.attributes["iterator"].expression if "iterator" in block.attributes else None
        name = "each" if block.type != "dynamic" else named.name if isinstance(named, tree.Name) else block.kind

        def iterator() -> Possible:
            subject = self.evaluate(block.attributes["for_each"].expression)
            return possible.mapping([(("key",), possible.keys(subject)), (("value",), member(subject))])

        return replace(self, bound=self.bound | {name: cache(iterator)})

    def _looping(self, loop: tree.For) -> "Scope":
        subject = cache(lambda: self.evaluate(loop.collection))
        bound = {loop.key_name or "": lambda: possible.keys(subject()), loop.value_name: lambda: member(subject())}
        return replace(self, bound=self.bound | bound)

    def calls(self, node: tree.Node) -> Iterator[tuple[tree.Call, "Scope"]]:
        """Every call in an expression, with the scope of its arguments."""
        if isinstance(node, tree.Call):
            yield node, self
        for child in node.children():
            scope = self._looping(node) if isinstance(node, tree.For) and child is not node.collection else self
            yield from scope.calls(child)

    def arguments(self, node: tree.Call) -> list[Possible]:
        values = [self.evaluate(argument) for argument in node.arguments]
        return [*values[:-1], member(values[-1]), member(values[-1])] if node.expand else values

    def evaluate(self, node: tree.Expression) -> Possible:
        if time.thread_time() > self.program.deadline:
            raise TimeoutError
        match node:
            case tree.Literal(value=value):
                return possible.from_json(value)
            case tree.Wrapped(inner=inner):
                return self.evaluate(inner)
            case tree.Template(parts=parts):
                return possible.concatenate([self.evaluate(part) for part in parts])
            case tree.Name(name=name) if name in self.bound:
                return self.bound[name]()
            case tree.Name(name=name):
                return self.otherwise(name) if self.otherwise else self.program.named(self.module, name)
            case tree.Traversal():
                return self._follow(self.evaluate(node.subject), node.steps)
            case tree.Tuple():
                items = tuple(map(self.evaluate, node.items))
                return possible.sequence(union(items), items)
            case tree.Object(pairs=pairs):
                return possible.mapping([(self.evaluate(pair.key), self.evaluate(pair.value)) for pair in pairs])
            case tree.For():
                return self._looping(node)._collect(node)
            case tree.Conditional():
                outcomes = self.evaluate(node.condition)
                sides = [side for side, never in ((node.then, False), (node.otherwise, True)) if outcomes != (never,)]
                return possible.converted(union(map(self.evaluate, sides)), {})
            case tree.Call():
                return self._call(node)
            case tree.Binary(operator="==" | "!=", right=tree.Literal(value=None | "" as empty)):
                return self._is_empty(node, empty)
            case tree.Unary() | tree.Binary():
                return (WORD,)
        return UNKNOWN

    def _call(self, node: tree.Call) -> Possible:
        name, values = node.name.removeprefix("core::"), self.arguments(node)
        if node.expand and name != "merge":
            return UNKNOWN
        read = self.program.read(name, values)
        return call(name, values) if read is None else read

    def _collect(self, loop: tree.For) -> Possible:
        values = self.evaluate(loop.value)
        if not loop.key:
            return possible.sequence(values)
        items = possible.sequence(values) if loop.grouped else values
        return (Collection(self.evaluate(loop.key), lambda _: union([items, (None,)])),)

    def _is_empty(self, comparison: tree.Binary, empty: object) -> Possible:
        """The one kind of comparison that no type conversion can upset."""
        options = self.evaluate(comparison.left)
        if any(isinstance(option, str) and possible.ANY in option for option in options):
            return (True, False)
        return union(((option == empty) == (comparison.operator == "=="),) for option in options)

    def _follow(self, value: Possible, steps: tuple[tree.Step, ...]) -> Possible:
        for step in steps:
            match step:
                case tree.Attr(name=name):
                    value = member(value, name)
                case tree.Index(key=key):
                    value = union([member(value, name) for name in possible.strings(self.evaluate(key))])
                case tree.Splat():
                    # On anything but a list, a splat takes the value itself for the only element.
                    lists = tuple(option for option in value if isinstance(option, Collection) and WORD in option.keys)
                    value = possible.sequence(self._follow(union([member(lists), value]), step.steps))
        return value
