"""Records to and from plain JSON values. Nothing is ever pickled."""

import hashlib
import json
from typing import Any, TypeVar

from cattrs.preconf.json import make_converter

Json = dict[str, Any]
T = TypeVar("T")

_converter = make_converter()


def dump(record: object) -> Any:
    return _converter.unstructure(record)


def load(kind: type[T], value: Any) -> T:
    return _converter.structure(value, kind)


def digest(record: object) -> str:
    """A hash that is the same for equal records, on any machine."""
    return hashlib.sha256(json.dumps(dump(record), sort_keys=True).encode()).hexdigest()[:32]
