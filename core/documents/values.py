"""Giving each text the type that the schema asks for, so that `version: 1.10` and `sandbox: off` stay as written."""

import math
import re
from typing import Any

from ..problems import Problems
from ..records.codec import Json
from .nodes import Node

KeyPath = tuple[str | int, ...]

_NUMBER = re.compile(r"[-+]?(\d[\d_]{0,30}(?<!_)\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)
_STRICT_TRUTH = {"true": True, "false": False}
_TRUTH = _STRICT_TRUTH | {"yes": True, "on": True, "no": False, "off": False}


def resolved(part: Json, schema: Json) -> Json:
    """A part of a schema with what its `$ref` names folded in."""
    return schema["$defs"][part["$ref"].rpartition("/")[2]] | part if "$ref" in part else part


def types_of(part: Json) -> list[str]:
    types = part.get("type", [])
    return [types] if isinstance(types, str) else list(types)


class Typist:
    """Turns nodes into JSON values, and notes the line of each."""

    def __init__(self, schema: Json, file: str, problems: Problems) -> None:
        self.lines: dict[KeyPath, int] = {}
        self._schema = schema
        self._file = file
        self._problems = problems

    def value(self, node: Node, part: Json, path: KeyPath = ()) -> Any:
        self.lines[path] = node.line
        part = resolved(part, self._schema)
        if node.empty:
            return None
        content = node.content
        if isinstance(content, str) and "array" in types_of(part) and self._holds_texts(part):
            content = [node]
        if isinstance(content, list):
            return [self.value(item, part.get("items", {}), (*path, index)) for index, item in enumerate(content)]
        if isinstance(content, dict):
            return self._mapping(content, part, path)
        return _scalar(content, node.plain, part)

    def _holds_texts(self, part: Json) -> bool:
        return "minItems" not in part and "string" in types_of(resolved(part.get("items", {}), self._schema))

    def _mapping(self, content: dict[str, Node], part: Json, path: KeyPath) -> Json:
        known = part.get("properties", {})
        others = part.get("additionalProperties")
        mapping: Json = {}
        for written, node in content.items():
            key = written.lower() if written.lower() in known else written
            if key in mapping:
                fix = f"Keep one: it is also on line {self.lines[(*path, key)]}."
                self._problems.add(f'duplicate key "{written}"', fix, self._file, node.line)
            elif not (node.empty and key in known):
                mapping[key] = self.value(node, known.get(key, others or {}), (*path, key))
        return mapping


def _scalar(text: str, plain: bool, part: Json) -> Any:
    types, word = types_of(part), text.strip().lower()
    if word in part.get("enum", ()):
        return word
    if "string" in types or not (types or plain):
        return text
    # Where the schema says nothing, YAML 1.2 holds: `no` and `off` are words.
    truth = _TRUTH if "boolean" in types else _STRICT_TRUTH
    if word in truth:
        return truth[word]
    if not _NUMBER.fullmatch(word) or "__" in word or not math.isfinite(number := float(word)):
        return text
    if word.lstrip("+-").replace("_", "").isdigit():
        return int(word)
    return int(number) if "integer" in types and number.is_integer() else number
