"""Reads `.tf.json` into the same blocks as native syntax, each value translated to a native expression."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache

from .blocks import Attribute, Block
from .json_values import Member, Value, read_json
from .mask import Mask
from .native import read_expression
from .source import Source
from .templates import Form, Text
from .writing import escape, quote

COMMENT = "//"

_TOP_LABELS = dict.fromkeys(("resource", "data", "ephemeral", "action"), 2) | dict.fromkeys(
    ("provider", "variable", "output", "module", "check"), 1
)
_CONDITIONS = {"precondition": 0, "postcondition": 0}
_RESOURCE = {"lifecycle": 0, "provisioner": 1, "connection": 0, "dynamic": 1, "_": 0}
_NESTED_LABELS: dict[str, dict[str, int]] = {
    "resource": _RESOURCE,
    "data": _RESOURCE,
    "ephemeral": _RESOURCE,
    "removed": _RESOURCE,
    "provider": {"dynamic": 1, "_": 0},
    "terraform": {"required_providers": 0, "backend": 1, "cloud": 0, "encryption": 0, "provider_meta": 1},
    "lifecycle": _CONDITIONS,
    "output": _CONDITIONS,
    "variable": {"validation": 0},
    "check": {"data": 2, "assert": 0},
    "dynamic": {"content": 0},
    "module": {"lifecycle": 0, "_": 0},
    "locals": {},
    "required_providers": {},
}
_IN_PROVIDER_SCHEMAS = {"dynamic": 1}


class _Strings(Enum):
    """What a JSON string stands for."""

    TEMPLATE = auto()
    TEXT = auto()
    CODE = auto()


_META = {"provider": _Strings.CODE, "depends_on": _Strings.CODE}
_STRINGS: dict[str, dict[str, _Strings]] = {
    "resource": _META,
    "data": _META,
    "ephemeral": _META,
    "output": {"depends_on": _Strings.CODE, "description": _Strings.TEXT},
    "module": {"depends_on": _Strings.CODE, "providers": _Strings.CODE},
    "variable": {"type": _Strings.CODE, "default": _Strings.TEXT, "description": _Strings.TEXT},
    "lifecycle": {"ignore_changes": _Strings.CODE, "replace_triggered_by": _Strings.CODE},
    "dynamic": {"iterator": _Strings.CODE},
    "moved": {"from": _Strings.CODE, "to": _Strings.CODE},
    "removed": {"from": _Strings.CODE},
    "import": {"to": _Strings.CODE, "provider": _Strings.CODE},
}


def read_json_file(source: Source) -> Block:
    reader, root = _Reader(source), read_json(source)
    members = [member for body in reader.objects(root) for member in body.members or () if member.name != COMMENT]
    if source.file.endswith(".tfvars.json"):
        attributes = {member.name: reader.attribute(member, _Strings.TEXT) for member in members}
        return Block("", (), attributes, (), source, 0, len(source.text))
    blocks = tuple(block for member in members for block in reader.blocks(member, _TOP_LABELS.get(member.name, 0)))
    return Block("", (), {}, blocks, source, 0, len(source.text))


@dataclass(frozen=True)
class _Reader:
    source: Source

    def objects(self, value: Value) -> list[Value]:
        if self.source.text[value.start] == "n":
            return []
        objects = [value] if value.items is None else list(value.items)
        if any(item.members is None for item in objects):
            raise self.source.unreadable(value.start, "a block must be a JSON object")
        return objects

    def blocks(self, member: Member, label_count: int) -> Iterator[Block]:
        """A block starts at the key that names its type; with labels, at the key of its last label."""
        found: list[tuple[tuple[str, ...], Member]] = [((), member)]
        for _ in range(label_count):
            found = [
                ((*labels, inner.name), inner)
                for labels, outer in found
                for body in self.objects(outer.value)
                for inner in body.members or ()
            ]
        for labels, last in found:
            for body in self.objects(last.value):
                yield self._block(member.name, labels, last.key.start, body)

    def _block(self, kind: str, labels: tuple[str, ...], start: int, body: Value) -> Block:
        label_counts = _NESTED_LABELS.get(kind, _IN_PROVIDER_SCHEMAS)
        attributes: dict[str, Attribute] = {}
        blocks: list[Block] = []
        members = [member for member in body.members or () if member.name != COMMENT]
        uses = Counter(member.name for member in members)
        for member in members:
            if member.name in label_counts or uses[member.name] > 1:  # Only a block can be repeated.
                blocks += self.blocks(member, label_counts.get(member.name, 0))
            else:
                strings = _STRINGS.get(kind, {}).get(member.name, _Strings.TEMPLATE)
                attributes[member.name] = self.attribute(member, strings)
        return Block(kind, labels, attributes, tuple(blocks), self.source, start, body.end, body.start + 1)

    def attribute(self, member: Member, strings: _Strings) -> Attribute:
        def as_blocks() -> tuple[Block, ...]:
            objects = member.value.items or (member.value,)
            return tuple(self.blocks(member, 0)) if all(item.members is not None for item in objects) else ()

        line = self.source.line(member.key.start)
        read = read_expression(Source(self.source.file, self._native(member.value, strings), line))
        start, end = member.key.start, member.value.end
        return replace(read, name=member.name, line=line, start=start, end=end, as_blocks=cache(as_blocks))

    def _native(self, value: Value, strings: _Strings) -> str:
        if value.items is not None:
            return "[" + ", ".join(self._native(item, strings) for item in value.items) + "]"
        if value.members is not None:
            pairs = (f"{self._native(m.key, strings)} = {self._native(m.value, strings)}" for m in value.members)
            return "{" + ", ".join(pairs) + "}"
        if value.string is None:
            return self.source.text[value.start : value.end]
        if strings is _Strings.CODE and not value.string.startswith("${"):
            return value.string
        return quote(value.string) if strings is _Strings.TEXT else self._quoted(value.string, value.start)

    def _quoted(self, template: str, offset: int) -> str:
        mask = Mask(Source(self.source.file, f'"{template}"', self.source.line(offset)))
        mask.template(Form.BARE, 1)
        pieces = (
            escape(piece.value) if isinstance(piece, Text) else mask.source.text[piece.start : piece.end]
            for piece in mask.templates[0].pieces
        )
        return '"' + "".join(pieces) + '"'
