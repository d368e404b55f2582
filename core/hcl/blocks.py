"""Blocks and attributes, whichever syntax they were written in."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from ..records.verdict import Place
from .expressions import Expression, string_of
from .source import Edit, Source, splice

_PREFIXES = {"resource": (), "variable": ("var",)}


@dataclass(frozen=True, eq=False)
class Attribute:
    name: str
    expression: Expression
    source: Source
    """What the expression's spans point into: the file, or the translation of a JSON value."""
    line: int
    start: int
    end: int
    """The span of `name = value` in the file."""
    ends_in_heredoc: bool = False
    as_blocks: Callable[[], tuple["Block", ...]] | None = field(default=None, repr=False)
    """In JSON, the same value read as nested blocks."""

    @property
    def file(self) -> str:
        return self.source.file

    @property
    def place(self) -> Place:
        return Place(self.file, self.line)

    @property
    def from_json(self) -> bool:
        return self.as_blocks is not None

    @property
    def text(self) -> str:
        """The expression in native syntax, fit to be pasted into other code."""
        return self.rewritten(())

    def rewritten(self, edits: Iterable[Edit]) -> str:
        text = splice(self.source.text, edits, self.expression.start, self.expression.end)
        return text + "\n" if self.ends_in_heredoc else text


@dataclass(frozen=True, eq=False)
class Block:
    """A whole file is a block whose type is empty."""

    type: str
    labels: tuple[str, ...]
    attributes: dict[str, Attribute]
    blocks: tuple["Block", ...]
    source: Source = field(repr=False)
    start: int
    end: int
    body_start: int = 0
    """Just after the opening brace."""

    @property
    def file(self) -> str:
        return self.source.file

    @property
    def line(self) -> int:
        return self.source.line(self.start)

    @property
    def place(self) -> Place:
        return Place(self.file, self.line)

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def address(self) -> str:
        alias = self.string("alias") if self.type == "provider" else None
        return ".".join((*_PREFIXES.get(self.type, (self.type,)), *self.labels, *filter(None, [alias])))

    @property
    def kind(self) -> str:
        """Its type, or for a dynamic block the type that it yields."""
        return self.labels[0] if self.type == "dynamic" and self.labels else self.type

    def string(self, name: str) -> str | None:
        """An attribute's value, if it is a literal string."""
        return string_of(self.attributes[name].expression) if name in self.attributes else None

    def nested(self, type: str) -> tuple["Block", ...]:
        """The nested blocks of a type. JSON cannot tell them from an attribute, so there the caller's word counts."""
        attribute = self.attributes.get(type)
        written_as_json = attribute.as_blocks() if attribute and attribute.as_blocks else ()
        return (*written_as_json, *(block for block in self.blocks if block.type == type))

    def walk(self) -> Iterator["Block"]:
        yield self
        for block in self.blocks:
            yield from block.walk()
