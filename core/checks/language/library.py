"""The language's functions and methods."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from ...records.codec import Json
from ..expressions import TEXT_METHODS
from ..view.instance import Instance
from ..view.values import Members, Number, Text, Undecided, Value, known, map_leaves
from .access import Access
from .documents import from_json, statements
from .equality import Equality, all_hold, any_holds
from .objects import Client, Missing, Namespace, ProviderOf

Cloud = Callable[[str, str, Json, str | None], Json]
"""A read-only call: service, operation, parameters and region."""

_LONGEST_RANGE = 100_000


def settled(value: Value) -> Value:
    """The value, once all of it is known and there."""
    if value is None:
        raise Missing("a value is needed where there is none")
    return map_leaves(value, lambda leaf, _: known(leaf))


class Library:
    def __init__(self, root: Namespace, access: Access, equality: Equality, cloud: Cloud | None) -> None:
        self._root, self._access, self._equality, self._cloud = root, access, equality, cloud

    def functions(self) -> dict[str, Callable[..., Value]]:
        items = self._access.items
        return {
            **{each.__name__: partial(_on_settled, each) for each in (abs, float, int)},
            **{each.__name__: partial(self._ordering, each) for each in (max, min, sorted)},
            "all": lambda values: all_hold(partial(_decided, value) for value in items(values)),
            "any": lambda values: any_holds(partial(_decided, value) for value in items(values)),
            "aws": self._client,
            "bool": bool,
            "count": lambda group: 0 if group is None else len(items(group)),
            "dict": lambda pairs=(): dict(pairs) if isinstance(pairs, dict | tuple) else dict(map(tuple, items(pairs))),
            "enumerate": lambda values: [[index, value] for index, value in enumerate(items(values))],
            "filter": lambda test, values: [each for each in items(values) if (test or _decided)(each)],
            "first_of": lambda group: None if group is None else next(iter(items(group)), None),
            "from_json": from_json,
            "len": lambda values: len(items(values)),
            "list": lambda values=(): [] if values == () else list(items(values)),
            "map": lambda change, values: [change(each) for each in items(values)],
            "matches": _matches,
            "opt": lambda name: self._access.optional(self._root, name),
            "provider_of": lambda resource: ProviderOf(self._one(resource)),
            "range": lambda *ends: list(range(*map(settled, ends))[:_LONGEST_RANGE]),
            "set": lambda values=(): Members() if values == () else self._equality.distinct(items(values)),
            "statements": statements,
            "str": _text,
            "sum": lambda values, start=0: sum(map(settled, items(values)), start),
            "tuple": lambda values: list(items(values)),
            "zip": lambda *lists: [list(row) for row in zip(*map(items, lists), strict=False)],
        }

    def method(self, owner: Value, name: str) -> Callable[..., Value]:
        if isinstance(owner, Client):
            return partial(self._call_cloud, owner, name)
        if name == "opt":
            return partial(self._access.optional, owner)
        if name == "self_path":
            return lambda: str(self._one(owner).address)
        if isinstance(owner, str) and name in TEXT_METHODS:
            return partial(self._on_text, owner, name)
        if name == "get":
            return lambda key, default=None: _first(self._access.optional(owner, known(key)), default)
        if isinstance(owner, list) and len(owner) == 1 and name in ("keys", "values", "items"):
            owner = owner[0]
        offered = _of_mapping(owner) if isinstance(owner, dict) else {}
        offered = self._of_list(owner) if isinstance(owner, list) else offered
        if name not in offered:
            known(owner)
            raise Missing(f"there is nothing that has {name}()")
        return offered[name]

    def _of_list(self, own: list[Value]) -> dict[str, Callable[..., Value]]:
        same, items = self._equality, self._access.items
        return {
            "count": lambda item: sum(same.equal(item, each) for each in own),
            "difference": lambda others: Members(each for each in own if not same.member(each, items(others))),
            "index": lambda item: [same.equal(item, each) for each in own].index(True),
            "intersection": lambda others: Members(each for each in own if same.member(each, items(others))),
            "isdisjoint": lambda others: not any_holds(partial(same.member, each, own) for each in items(others)),
            "issubset": lambda others: same.subset(own, items(others)),
            "issuperset": lambda others: same.subset(items(others), own),
            "union": lambda others: same.distinct([*own, *items(others)]),
        }

    def _on_text(self, text: str, name: str, *arguments: Value) -> Value:
        given = [self._equality.resolved(each) if isinstance(each, str) else each for each in arguments]
        if name in ("startswith", "endswith"):
            ends = tuple(given[0]) if isinstance(given[0], list) else given[0]
            return bool(getattr(text, name)(ends) or (known(text) and False))
        return getattr(str(known(text)), name)(*map(settled, given))

    def _ordering(self, function: Callable[..., Value], *values: Value, **options: Any) -> Value:
        items = self._access.items(values[0]) if len(values) == 1 else values
        key = options.pop("key", None) or (lambda value: value)
        return function(items, key=lambda value: settled(key(value)), **options)

    def _one(self, value: Value) -> Instance:
        found = self._access.items(value) if value is not None else []
        if len(found) != 1 or not isinstance(found[0], Instance):
            raise Missing(f"one resource is needed, and there are {len(found)}")
        return found[0]

    def _client(self, service: str, region: str | None = None) -> Client:
        provider = self._root.view.root.provider(("aws",))
        return Client(service, known(region or (provider and provider.given("region"))))

    def _call_cloud(self, client: Client, operation: str, **parameters: Value) -> Value:
        assert self._cloud
        plain = map_leaves(parameters, lambda leaf, _: self._equality.resolved(leaf) if type(leaf) is str else leaf)
        return self._cloud(client.service, operation, settled(plain), client.region)


def _of_mapping(mapping: dict[str, Value]) -> dict[str, Callable[..., Value]]:
    return {
        "items": lambda: [[key, value] for key, value in mapping.items()],
        "keys": lambda: Members(mapping),
        "values": lambda: list(mapping.values()),
    }


def _first(value: Value, default: Value) -> Value:
    return default if value is None else value


def _decided(value: Value) -> bool:
    return bool(value if isinstance(value, str) else known(value))


def _on_settled(function: Callable[..., Value], *values: Value) -> Value:
    return function(*map(settled, values))


def _text(value: Value) -> str:
    if isinstance(value, str | Number):
        return value if isinstance(value, str) else value.text
    return str(value.address) if isinstance(value, Instance) else str(value if value is None else settled(value))


def _matches(text: Value, pattern: str) -> bool:
    if text is None:
        return False
    if not isinstance(text, Text) or not text.pending:
        return re.search(pattern, _text(text)) is not None
    found = re.search(pattern, "".join(p.value if isinstance(p.value, str) else "\0" for p in text.pieces))
    if found is None or "\0" in found[0] or "(?!" in pattern or "(?<!" in pattern:
        raise Undecided(f"{text.pending[0]} is known only after apply")
    return True
