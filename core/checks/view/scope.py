"""One instance of a module: its variables, locals, resources and calls."""

from collections.abc import Callable, Hashable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from ... import limits
from ...hcl import expressions as hcl
from ...hcl.modules import Module
from ...hcl.references import references
from ...hcl.syntax import Attribute, Block
from ...problems import Rejected
from ...records.verdict import Stage
from .address import Address, Key, ModulePath
from .evaluation import Evaluation
from .functions import as_whole, entries, expect
from .values import Members, Text, Undecided, Unknown, Value, from_plain, known
from .variables import converted

if TYPE_CHECKING:
    from .instance import Instance
    from .view import View

_CIRCULAR = Unknown("it is defined in terms of itself")


class Memory(dict[Hashable, Value]):
    """Values that are computed once. One that needs itself is unknown."""

    def recall(self, key: Hashable, compute: Callable[[], Value]) -> Value:
        if key not in self:
            self[key] = _CIRCULAR
            try:
                self[key] = compute()
            except Undecided as undecided:
                self[key] = Unknown(str(undecided))
            except RecursionError:
                self[key] = Unknown("it is nested too deeply to evaluate without tofu")
        return self[key]


def block_address(module: ModulePath, block: Block, key: Key = None) -> Address:
    if block.type == "output":
        return Address(module, "output", "", block.labels[0])
    name = (block.string("alias") or "") if block.type == "provider" else block.labels[-1]
    return Address(module, block.type, block.labels[0], name, key)


def repetition(block: Block) -> Attribute | None:
    return block.attributes.get("count") or block.attributes.get("for_each")


class Scope:
    def __init__(self, view: "View", module: Module, path: ModulePath = (), caller: "Scope | None" = None) -> None:
        self.view, self.module, self.path = view, module, path
        self._caller = caller
        self._memory = Memory()
        self._children: dict[tuple[str, Key], Scope] = {}

    @cached_property
    def blocks(self) -> dict[str, Block]:
        return {block.address: block for block in self.module.blocks if block.labels}

    def child(self, name: str, key: Key) -> "Scope | None":
        """None for a module whose code we lack."""
        if name not in self.module.children:
            return None
        if (name, key) not in self._children:
            self._children[name, key] = Scope(self.view, self.module.children[name], (*self.path, (name, key)), self)
        return self._children[name, key]

    def evaluation(self, block: Block | None = None, key: Key = None) -> Evaluation:
        """For the expressions of one instance of a block."""
        repeated = block and repetition(block)
        if not (block and repeated):
            return Evaluation(self, {})
        turns = self._turns(block)
        unknown = turns if isinstance(turns, Unknown) else Unknown("the code does not give this instance")
        if repeated.name == "count":
            return Evaluation(self, {"count": {"index": unknown if key is None else key}})
        each = {"key": unknown if key is None else from_plain(key, traced=False), "value": unknown}
        return Evaluation(self, {"each": each if isinstance(turns, Unknown) else turns.get(key, each)})

    def keys(self, block: Block) -> list[Key]:
        """The keys of a block's instances. Raises Undecided."""
        if not repetition(block):
            return [None]
        if block.type in ("resource", "data") and self.view.facts:
            return self.view.keys(block_address(self.path, block))
        return list(known(self._turns(block)))

    def instances(self, block: Block) -> Iterator["Instance"]:
        return (self.view.instance(block_address(self.path, block, key)) for key in self.keys(block))

    def lookup(self, root: str, *names: str) -> Value:
        """What `var.x`, `local.x`, `module.x`, `aws_vpc.x` and the like stand for."""
        return self._memory.recall((root, *names), partial(self._lookup, root, *names))

    def refer(self, name: str) -> Value:
        """An output of this module."""
        return self.lookup("output", name)

    def provider(self, path: tuple[str | int, ...], key: Value = None) -> "Instance | None":
        """The configuration that `aws` or `aws.west` means here. None for the empty one that tofu implies."""
        block = self.blocks.get(".".join(("provider", *map(str, path[:2]))))
        configured = block and (block.blocks or block.attributes.keys() - {"alias", "version"})
        if block and (configured or not self._caller):
            return self.view.instance(block_address(self.path, block, known(key)))
        if not self._caller:
            return None
        call, evaluation = self._call()
        passed = call.attributes.get("providers")
        mapping = passed and hcl.unwrap(passed.expression)
        for pair in mapping.pairs if isinstance(mapping, hcl.Object) else ():
            if _provider_name(pair.key) == path[:2]:
                return self._caller.provider_named(pair.value, evaluation)
        return self._caller.provider(path)

    def provider_named(self, expression: hcl.Expression, evaluation: Evaluation) -> "Instance | None":
        last = expression.steps[-1] if isinstance(expression, hcl.Traversal) else None
        key = evaluation.value(last.key) if isinstance(last, hcl.Index) else None
        return self.provider(_provider_name(expression), key)

    def _call(self) -> tuple[Block, Evaluation]:
        assert self._caller
        name, key = self.path[-1]
        call = self._caller.blocks[f"module.{name}"]
        return call, self._caller.evaluation(call, key)

    def _lookup(self, root: str, *names: str) -> Value:
        name = ".".join(names if root == "resource" else (root, *names))
        if root == "local" and names[0] in self.module.locals:
            return self.evaluation().value(self.module.locals[names[0]].expression)
        fixed = {"path.module": self.module.folder or ".", "path.root": ".", "terraform.workspace": "default"}
        if name in fixed:
            return Text.of(fixed[name])
        block = self.blocks.get(name)
        match block and block.type:
            case "variable" if block:
                return self._variable(block)
            case "output" if block and "value" in block.attributes:
                return self.evaluation().value(block.attributes["value"].expression)
            case "resource" | "data" if block:
                return _collected(block, {instance.address.key: instance for instance in self.instances(block)})
            case "module" if block and names[0] in self.module.children:
                return _collected(block, {key: self.child(names[0], key) for key in self.keys(block)})
        raise Undecided(f"the code does not show what {name} is")

    def _variable(self, block: Block) -> Value:
        name, here = block.labels[0], self.evaluation()
        call, outside = self._call() if self._caller else (None, here)
        given = (call.attributes if call else self.view.variable_values).get(name)
        value = outside.value(given.expression) if given else None
        nullable = block.attributes.get("nullable")
        if given is None or (value is None and nullable and here.value(nullable.expression) is False):
            if "default" not in block.attributes:
                return Unknown(f"var.{name} has no value", lambda: name)
            value = here.value(block.attributes["default"].expression)
        declared = block.attributes.get("type")
        try:
            return converted(value, declared.expression, here) if declared else value
        except Undecided as undecided:
            return Unknown(str(undecided), lambda: [value, declared and here.recipe(declared.expression)[0]])

    def _turns(self, block: Block) -> Value:
        """What `each` is for each key of a repeated block, or an Unknown."""
        return self._memory.recall(block, partial(self._expand, block))

    def _expand(self, block: Block) -> Value:
        repeated = repetition(block)
        assert repeated
        value = self.evaluation().value(repeated.expression)
        if isinstance(value, Unknown):
            return value
        size = as_whole(value) if repeated.name == "count" else len(expect(value, dict, Members))
        if size > limits.RESOURCE_INSTANCES:
            reason = f"{block.address} has {size} instances, over the limit of {limits.RESOURCE_INSTANCES}"
            raise Rejected(Stage.POLICY, f"{repeated.place}: {reason}")
        if repeated.name == "count":
            return dict.fromkeys(range(size))
        return {str(expect(key, str)): {"key": key, "value": item} for key, item in entries(value)}


def _collected(block: Block, members: dict[Key, Value]) -> Value:
    repeated = repetition(block)
    if repeated is None:
        return members[None]
    return list(members.values()) if repeated.name == "count" else {Text.of(str(k)): v for k, v in members.items()}


def _provider_name(expression: hcl.Expression) -> tuple[str | int, ...]:
    if (quoted := hcl.string_of(expression)) is not None:
        return tuple(quoted.split("."))
    return next((reference.path[:2] for reference in references(expression)), ())
