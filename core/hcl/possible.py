"""Every value that an expression might have, without running it.

The answer errs on the side of more values: both sides of a condition, every element of a list. In a string, a mark
stands for text that is not known.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, product
from math import prod
from typing import Any

ANY = "\ue000"
"""Any text, or any value at all."""
WORD = "\ue001"
"""A number, a hash or a plain relative name: nothing that could lead out of a folder."""
ROOT = "/\ue002"
"""The absolute path of the workspace."""

_MOST = 8_192


@dataclass(frozen=True, eq=False)
class Collection:
    keys: "Possible"
    get: Callable[[str | None], "Possible"]
    """What a key might give; with None, what any key might."""
    ordered: tuple["Possible", ...] | None = None
    """The elements of a tuple, while their order is certain."""


Possible = tuple[str | bool | Collection | None, ...]
UNKNOWN: Possible = (ANY,)


def union(options: Iterable[Possible]) -> Possible:
    merged = tuple(dict.fromkeys(chain.from_iterable(options)))
    return merged if len(merged) <= _MOST else UNKNOWN


def is_exact(text: object) -> bool:
    """Whether it has no mark, and nothing that tofu might normalize."""
    return isinstance(text, str) and text.isascii()


def strings(value: Possible) -> tuple[str, ...]:
    """What it might be as a string. Null and collections are errors there."""
    return tuple(option if isinstance(option, str) else WORD for option in value if isinstance(option, str | bool))


def combine(parts: Sequence[Possible], function: Callable[..., Possible]) -> Possible:
    """A function of strings, over every choice of its arguments."""
    choices = [strings(part) for part in parts]
    return union(function(*choice) for choice in product(*choices)) if prod(map(len, choices)) <= _MOST else UNKNOWN


def concatenate(parts: Sequence[Possible]) -> Possible:
    return combine(parts, lambda *texts: ("".join(texts),) if sum(map(len, texts)) <= _MOST else UNKNOWN)


def _of_collections(value: Possible, part: Callable[[Collection], Possible]) -> Possible:
    return union(part(option) if isinstance(option, Collection) else UNKNOWN * (option == ANY) for option in value)


def member(value: Possible, key: str | None = None) -> Possible:
    return _of_collections(value, lambda collection: collection.get(key if is_exact(key) else None))


def keys(value: Possible) -> Possible:
    return _of_collections(value, lambda collection: collection.keys)


def sequence(items: Possible, ordered: tuple[Possible, ...] | None = None) -> Possible:
    """A list or a set. It may become a set at any time, whose keys are its elements."""
    return (Collection(union([(WORD,), strings(items)]), lambda _: items, ordered),)


def mapping(entries: Sequence[tuple[Possible, Possible]]) -> Possible:
    def get(key: str | None) -> Possible:
        found = (value for names, value in entries if key is None or key in names or not all(map(is_exact, names)))
        certain = key is None or any(names == (key,) for names, _ in entries)
        return union([*found, () if certain else (None,)])

    return (Collection(union(names for names, _ in entries), get),)


def converted(value: Possible, defaults: dict[str, Possible]) -> Possible:
    """After a type conversion, which may reorder it and fill in optional attributes."""

    def convert(collection: Collection) -> Collection:
        def get(key: str | None) -> Possible:
            filled = union(defaults.values()) if key is None else defaults.get(key, ())
            return converted(union([collection.get(key), filled]), defaults)

        return Collection(union([collection.keys, tuple(defaults)]), get)

    return tuple(convert(option) if isinstance(option, Collection) else option for option in value)


def from_json(value: Any) -> Possible:
    if isinstance(value, dict):
        return mapping([((key,), from_json(item)) for key, item in value.items()])
    if isinstance(value, list):
        return sequence(union(map(from_json, value)))
    return (value,) if value is None or isinstance(value, str | bool) else (WORD,)
