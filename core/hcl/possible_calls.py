"""What a function might return. One that is not listed might return anything."""

import base64
import json
import posixpath
import re
from collections.abc import Callable, Sequence
from typing import Any

from .possible import (
    ANY,
    ROOT,
    UNKNOWN,
    WORD,
    Collection,
    Possible,
    combine,
    concatenate,
    from_json,
    is_exact,
    keys,
    mapping,
    member,
    sequence,
    strings,
    union,
)

_WORDS = frozenset(
    {
        *("md5", "sha1", "sha256", "sha512", "filemd5", "filesha1", "filesha256", "filesha512", "uuid", "uuidv5"),
        *("timestamp", "plantimestamp", "length", "index", "abs", "ceil", "floor", "max", "min", "tonumber"),
    }
)
_ONE_OF_THE_ARGUMENTS = frozenset({"try", "coalesce", "sensitive", "nonsensitive", "tomap", "merge", "pathexpand"})
_SAME_ELEMENTS = frozenset(
    {"toset", "tolist", "sort", "distinct", "compact", "reverse", "concat", "coalescelist", "slice", "values"}
    | {"setunion", "setintersection", "setsubtract"}
)
_VERB = re.compile("(%[sv]|%[0-9]*d)")


def _replace(text: str, old: str, new: str) -> str:
    is_pattern = len(old) > 1 and old[0] == old[-1] == "/"
    return ANY if is_pattern or len(text) * len(new) > 100_000 else text.replace(old, new)


_OF_EXACT_TEXT: dict[str, Callable[..., str]] = {
    "trimspace": lambda text: text.strip(" \t\n\r\v\f"),
    "chomp": lambda text: text.rstrip("\r\n"),
    "trim": str.strip,
    "trimprefix": str.removeprefix,
    "trimsuffix": str.removesuffix,
    "replace": _replace,
    "strrev": lambda text: text[::-1],
    "base64decode": lambda text: base64.b64decode(text, validate=True).decode(),
}
_OF_ANY_TEXT: dict[str, Callable[..., str]] = {
    "lower": str.lower,
    "upper": str.upper,
    "tostring": str,
    "abspath": lambda path: path if path.startswith(("/", ANY)) else f"{ROOT}/{path}",
    "basename": lambda path: posixpath.basename(path.rstrip("/")).replace(ROOT[1], WORD) or ("/" if path else "."),
    "dirname": lambda path: ANY if ANY in path or WORD in path else posixpath.normpath(posixpath.dirname(path)),
}


def call(name: str, arguments: Sequence[Possible]) -> Possible:
    try:
        return _call(name, arguments)
    except (TypeError, ValueError, IndexError):  # A call that tofu will refuse, or one that it reads differently.
        return UNKNOWN


def _call(name: str, arguments: Sequence[Possible]) -> Possible:
    if name in _WORDS:
        return (WORD,)
    if name in _ONE_OF_THE_ARGUMENTS:
        return union([*arguments, (None,)])
    if name in _SAME_ELEMENTS:
        return sequence(union(map(member, arguments)))
    if name in _OF_ANY_TEXT:
        return combine(arguments, lambda *texts: (_OF_ANY_TEXT[name](*texts),)) + (None,) * (None in arguments[0])
    if name in _OF_EXACT_TEXT:
        return combine(arguments, lambda *texts: (_OF_EXACT_TEXT[name](*texts) if all(map(is_exact, texts)) else ANY,))
    call: tuple[Any, ...] = (name, *arguments)
    match call:
        case "range", *_:
            return sequence((WORD,))
        case "keys", subject:
            return sequence(keys(subject))
        case "element" | "one", subject, *_:
            return union([member(subject), (None,)])
        case "lookup", subject, key, *default:
            return union([*(member(subject, text) for text in strings(key)), *default])
        case "flatten", subject:
            return sequence(_flattened(member(subject)))
        case "zipmap", names, values:
            return mapping([(union([member(names), (WORD,)]), member(values))])
        case "setproduct", *sets:
            return sequence(sequence(union(map(member, sets))))
        case "split", separator, text:
            return combine([separator, text], _split)
        case "join", separator, (Collection(ordered=tuple() as items),):
            return concatenate([part for item in items for part in (separator, item)][1:])
        case "format", pattern, *values:
            return combine([pattern], lambda text: _format(text, values))
        case "jsondecode", text:
            return combine([text], lambda code: UNKNOWN if {ANY, WORD} & set(code) else from_json(json.loads(code)))
    return UNKNOWN


def _flattened(items: Possible) -> Possible:
    # A list cannot be told from a map here, so a collection counts both as an element and as its elements.
    lists = tuple(option for option in items if isinstance(option, Collection) and WORD in option.keys)
    return union([items, _flattened(member(lists))]) if lists else items


def _split(separator: str, text: str) -> Possible:
    return sequence(tuple(text.split(separator))) if is_exact(separator + text) else UNKNOWN


def _format(pattern: str, values: Sequence[Possible]) -> Possible:
    parts = _VERB.split(pattern)
    if "%" in "".join(parts[::2]) or len(parts) // 2 != len(values):
        return UNKNOWN
    values = [
        tuple(WORD if option is None else ANY if isinstance(option, Collection) else option for option in value)
        for value in values
    ]
    return concatenate([values[index // 2] if index % 2 else (part,) for index, part in enumerate(parts)])
