"""Types, from a provider's schema or a variable's declaration, and conversion to them."""

import re
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from ...records.codec import Json
from .values import Body, Members, Number, Text, Value, as_text, holds_unknown, rebuilt

_NUMERAL = re.compile(r"[-+]?\d{1,100}(\.\d*)?([eE][-+]?\d{1,2})?", re.ASCII)
_BOOLS = {"true": True, "1": True, "false": False, "0": False}


class Kind(StrEnum):
    STRING = "string"
    NUMBER = "number"
    BOOL = "bool"
    LIST = "list"
    SET = "set"
    MAP = "map"
    OBJECT = "object"
    ANY = "any"


PRIMITIVES = (Kind.STRING, Kind.NUMBER, Kind.BOOL)


@dataclass(frozen=True)
class Shape:
    kind: Kind = Kind.ANY
    element: "Shape | None" = None
    members: dict[str, "Shape"] = field(default_factory=dict)
    is_block: bool = False
    settable: bool = True
    computed: bool = False
    sensitive: bool = False

    @property
    def item(self) -> "Shape":
        """The shape of one of its elements. An object is its own."""
        return self.element or (self if self.kind is Kind.OBJECT else ANY)

    def member(self, name: str) -> "Shape":
        return self.item.members.get(name, ANY)


ANY = Shape()


def shape_of_block(block: Json | None) -> Shape:
    if block is None:
        return ANY
    members = {name: _attribute(attribute) for name, attribute in block.get("attributes", {}).items()}
    for name, nested in block.get("block_types", {}).items():
        members[name] = replace(_nested(nested["nesting_mode"], nested["block"]), is_block=True)
    return Shape(Kind.OBJECT, members=members)


def conform(value: Value, shape: Shape) -> Value:
    """The value as the provider gets it: `"80"` is a valid port, and a list may be a set. Nulls are left out."""
    if isinstance(value, list):
        items = [conform(item, shape.item) for item in value]
        return distinct(items) if shape.kind is Kind.SET else type(value)(items)
    if not isinstance(value, dict):
        return primitive(value, shape.kind)
    is_object = shape.kind is Kind.OBJECT
    converted = rebuilt(value, lambda name, item: conform(item, shape.member(str(name)) if is_object else shape.item))
    if shape.kind is Kind.ANY and not isinstance(value, Body):
        return converted
    for name, item in list(converted.items()):
        if item is None or (item == [] and shape.member(str(name)).is_block):
            del converted[name]
    return Body(converted) if is_object and not isinstance(value, Body) else converted


def primitive(value: Value, kind: Kind) -> Value:
    """A string, number or bool as another of these. What does not convert stays as it is."""
    if kind is Kind.STRING and isinstance(value, int | float):
        return as_text(value)
    if kind is Kind.BOOL and isinstance(value, str):
        return _BOOLS.get(value, value)
    if kind is Kind.NUMBER and isinstance(value, Text) and (numeral := _NUMERAL.fullmatch(value)):
        if not any(numeral.groups()):
            return Number(value)
        return int(number) if (number := float(value)).is_integer() else number
    return value


def distinct(items: list[Value]) -> Members:
    members, seen = Members(), set()
    for item in items:
        if isinstance(item, str | int | float):
            if item in seen:
                continue
            seen.add(item)
        elif isinstance(item, dict) and item in members and not holds_unknown(item):
            continue
        members.append(item)
    return members


def _attribute(attribute: Json) -> Shape:
    nested = attribute.get("nested_type")
    return replace(
        _nested(nested["nesting_mode"], nested) if nested else _type(attribute.get("type")),
        settable=bool(attribute.get("optional") or attribute.get("required")),
        computed=bool(attribute.get("computed")),
        sensitive=bool(attribute.get("sensitive")),
    )


def _nested(mode: str, block: Json) -> Shape:
    return Shape(Kind(mode), shape_of_block(block)) if mode in ("list", "set", "map") else shape_of_block(block)


def _type(spelled: Any) -> Shape:
    match spelled:
        case "string" | "number" | "bool":
            return Shape(Kind(spelled))
        case ["list" | "set" | "map" as kind, element]:
            return Shape(Kind(kind), _type(element))
        case ["object", members, *_]:
            return Shape(Kind.OBJECT, members={name: _type(member) for name, member in members.items()})
    return ANY
