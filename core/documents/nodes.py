"""YAML as a tree of texts with their lines. What a text means is left to the schema."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

import yaml

from .. import limits
from ..problems import BadInput, Problem, Problems

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_STANDARD_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_ODD_INDENT = re.compile("^ *-? *[\t\xa0\u3000]")
QUOTE_IT = "Put the text in quotes, or write > in its place and the text, indented, on the next line."


@dataclass(frozen=True)
class Node:
    line: int
    """For the value of a key, the key's line."""
    content: "str | list[Node] | dict[str, Node]"
    plain: bool = False
    """An unquoted text, which may spell a number, a truth value or nothing."""
    size: int = 1
    height: int = 0
    """With aliases expanded, as is `size`."""

    @property
    def empty(self) -> bool:
        return self.plain and self.content in ("", "~", "null", "Null", "NULL")


def parse_yaml(text: str, file: str, problems: Problems) -> Node:
    """The file's one document. Duplicate keys go to `problems`; what stops the reading is raised."""
    if odd := _UNPRINTABLE.search(text):
        line = text.count("\n", 0, odd.start()) + 1
        raise BadInput(Problem(f"control character U+{ord(odd[0]):04X}", "Remove it.", file, line))
    try:
        documents = [node for node in _Reader(text, file, problems).documents() if not node.empty]
    except yaml.MarkedYAMLError as error:
        raise BadInput(*problems.found, _syntax_problem(error, text, file)) from None
    if len(documents) > 1:
        raise BadInput(Problem("a second YAML document", "Remove the --- line above it.", file, documents[1].line))
    return documents[0] if documents else Node(1, {})


def _syntax_problem(error: yaml.MarkedYAMLError, text: str, file: str) -> Problem:
    # An unclosed quote or bracket, or a missing colon, is noticed far below the line that has it.
    began_earlier = re.search("quoted scalar|flow|simple key", error.context or "")
    mark = (error.context_mark if began_earlier else error.problem_mark) or error.context_mark
    lines = text.split("\n")
    index = min(mark.line if mark else 0, len(lines) - 1)
    if _ODD_INDENT.match(lines[index]):
        fix = "Indent with ordinary spaces, not tabs or no-break spaces."
    else:
        fix = f"Check the indentation, colons and brackets. If the line is text: {QUOTE_IT.lower()}"
    return Problem(" ".join(filter(None, ("not valid YAML:", error.problem, error.context))), fix, file, index + 1)


class _Reader:
    def __init__(self, text: str, file: str, problems: Problems) -> None:
        self._events: Iterator[yaml.Event] = yaml.parse(text, _LOADER)
        self._file = file
        self._problems = problems
        self._anchors: dict[str, Node] = {}

    def documents(self) -> list[Node]:
        return [self._node(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)]

    def _stop(self, summary: str, fix: str, line: int) -> BadInput:
        return BadInput(*self._problems.found, Problem(summary, fix, self._file, line))

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._stop(
                    f"*{event.anchor} is read as a YAML alias, and no anchor has that name", QUOTE_IT, line
                )
            return replace(self._anchors[event.anchor], line=line)
        tag = getattr(event, "tag", None)
        if tag and not _STANDARD_TAG.fullmatch(tag):
            raise self._stop(f"{tag} is read as a YAML tag, and none is supported", QUOTE_IT, line)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(line, event.value, plain=not event.style and not (tag or "").endswith(":str"))
        else:
            node = self._collection(isinstance(event, yaml.MappingStartEvent), line, depth)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _collection(self, is_mapping: bool, line: int, depth: int) -> Node:
        children: list[Node] = []
        while depth < limits.NESTING and isinstance(event := next(self._events), yaml.NodeEvent):
            children.append(self._node(event, depth + 1))
        size = 1 + sum(child.size for child in children)
        height = 1 + max((child.height for child in children), default=0)
        if depth + height > limits.NESTING:
            raise self._stop(f"nested past the limit of {limits.NESTING} levels", "Make it flatter.", line)
        if size > limits.DOCUMENT_VALUES:
            raise self._stop(f"past the limit of {limits.DOCUMENT_VALUES:,} values", "Use fewer aliases.", line)
        return Node(line, self._mapping(children) if is_mapping else children, size=size, height=height)

    def _mapping(self, children: list[Node]) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        own: dict[str, Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.content, str):
                self._problems.add("a list or a mapping stands where a key should", QUOTE_IT, self._file, key.line)
            elif key.plain and key.content == "<<":
                merged = self._merged(value) | merged
            elif key.content in own:
                fix = f"Keep one: it is also on line {own[key.content].line}."
                self._problems.add(f'duplicate key "{key.content}"', fix, self._file, key.line)
            else:
                own[key.content] = replace(value, line=key.line)
        return merged | own

    def _merged(self, value: Node) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for source in value.content if isinstance(value.content, list) else [value]:
            if not isinstance(source.content, dict):
                raise self._stop("<< can merge only mappings", "Give it an alias of one, as in <<: *name.", value.line)
            merged = source.content | merged
        return merged
