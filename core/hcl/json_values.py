"""JSON with what the json module drops: positions, repeated keys and the spelling of numbers."""

import json
import re
from dataclasses import dataclass

from .. import limits
from .source import Source

_SPACE = re.compile(r"[ \t\r\n]*")


@dataclass(frozen=True)
class Value:
    start: int
    end: int
    string: str | None = None
    items: tuple["Value", ...] | None = None
    members: tuple["Member", ...] | None = None


@dataclass(frozen=True)
class Member:
    name: str
    key: Value
    value: Value


def read_json(source: Source) -> Value:
    try:
        value = _value(source, int(source.text.startswith("\ufeff")), 0)
    except json.JSONDecodeError as error:
        raise source.unreadable(error.pos, f"not valid JSON: {error.msg}") from None
    except ValueError as error:
        raise source.unreadable(0, f"not valid JSON: {error}") from None
    if source.text[value.end :].strip():
        raise source.unreadable(_skip(source, value.end), "not valid JSON: text after the end")
    return value


def _skip(source: Source, position: int) -> int:
    match = _SPACE.match(source.text, position)
    return match.end() if match else position


def _expect(source: Source, position: int, sign: str) -> int:
    position = _skip(source, position)
    if not source.text.startswith(sign, position):
        raise source.unreadable(position, f"not valid JSON: expected {sign!r}")
    return position + 1


def _value(source: Source, position: int, depth: int) -> Value:
    text, start = source.text, _skip(source, position)
    if depth > limits.NESTING:
        raise source.too_deep(start, limits.NESTING)
    closer = {"{": "}", "[": "]"}.get(text[start : start + 1])
    if not closer:
        scalar, end = json.JSONDecoder().raw_decode(text, start)
        return Value(start, end, scalar if isinstance(scalar, str) else None)
    items: list[Value] = []
    members: list[Member] = []
    position = start + 1
    while not text.startswith(closer, _skip(source, position)):
        item = _value(source, _expect(source, position, ",") if items else position, depth + 1)
        if closer == "}":
            if item.string is None:
                raise source.unreadable(item.start, "not valid JSON: a key must be a string")
            members.append(Member(item.string, item, _value(source, _expect(source, item.end, ":"), depth + 1)))
        items.append(item)
        position = members[-1].value.end if members else item.end
    end = _expect(source, position, closer)
    return Value(start, end, members=tuple(members)) if closer == "}" else Value(start, end, items=tuple(items))
