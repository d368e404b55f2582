"""Provider documentation for `d1`. It knows the installed providers and nothing about the case."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Any

from ..records.codec import Json
from ..records.execution import Schemas

_KINDS = ("resource", "data", "provider")
_FOLDERS = {"r": "resource", "resources": "resource", "d": "data", "data-sources": "data"}
_SUFFIXES = (".md", ".markdown", ".mdx")
_MATCHES = 25
_SCHEMA_LINES = 250
_DEEPEST = 6
_CHARACTERS = 16_000


class Pages:
    """A folder of Markdown pages as providers keep them: `r/s3_bucket.html.markdown`, `resources/s3_bucket.md`."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder

    @cached_property
    def texts(self) -> dict[tuple[str, str], str]:
        """By kind and by the file's name up to its first dot."""
        paths = sorted(self._folder.rglob("*")) if self._folder else []
        return {
            (_FOLDERS.get(path.parent.name, "resource"), path.name.partition(".")[0]): path.read_text(
                "utf-8-sig", "replace"
            )
            for path in paths
            if path.suffix in _SUFFIXES and path.is_file() and "cdktf" not in path.parts[-4:]
        }

    def page(self, kind: str, name: str) -> str:
        """A short file name serves a type only if the page mentions it: `aws_vpc` is not `alicloud_vpc`."""
        text = self.texts.get((kind, name.partition("_")[2]), "")
        return self.texts.get((kind, name)) or (text if name in text.replace("\\", "") else "")


class Documentation:
    def __init__(self, schemas: Schemas | None, pages: Pages) -> None:
        self._schemas = schemas
        self._pages = pages

    def look_up(self, query: str) -> str:
        """A type (`aws_vpc`, `data.aws_ami`, `provider aws`), a nested block (`aws_instance.ebs_block_device`),
        or keywords."""
        words = re.findall(r"\w+", query.lower())[:20]
        kinds = sorted(_KINDS, key=lambda kind: kind not in words)
        words = [word for word in words if word not in (*_KINDS, "source")]
        for position, name in enumerate(words):
            for kind in kinds:
                is_meant = "_" in name or len(words) == 1
                if is_meant and (text := self._describe(kind, name, words[position + 1 :])):
                    return text
        return self._search(words)

    def _describe(self, kind: str, name: str, path: list[str]) -> str:
        block = self._schemas.block(kind, name) if self._schemas else None
        page = self._pages.page(kind, name) if "_" in name else ""
        if block is None:
            return _shortened(page)
        for step in path:
            if nested := block.get("block_types", {}).get(step):
                block, name, page = nested["block"], f"{name}.{step}", ""
        for depth in range(_DEEPEST, -1, -1):
            lines = list(_lines(block, name, depth, "  "))
            if len(lines) <= _SCHEMA_LINES:
                break
        return f"{_shortened(chr(10).join([f'{kind} {name}', *lines]))}\n\n{_shortened(page)}".strip()

    def _search(self, words: list[str]) -> str:
        """Words in a type's name count most, then words in its page."""
        types = (
            [(kind, name) for kind in _KINDS[:2] for name in self._schemas.names(kind)]
            if self._schemas
            else list(self._pages.texts)
        )
        if not types:
            return "No provider documentation is installed."
        parts = {part.removesuffix("s") for word in words for part in word.split("_") if part} - {""}
        scores = {}
        for kind, name in types:
            in_name = parts & {part.removesuffix("s") for part in name.split("_")[1:] or [name]}
            page = self._pages.page(kind, name).lower()
            if score := 3 * len(in_name) + sum(part in page for part in parts if len(part) > 3):
                scores[kind, name] = score
        best = sorted(scores, key=lambda entry: (-scores[entry], len(entry[1]), entry[0] != "resource", entry[1]))
        found = [f"data.{name}" if kind == "data" else name for kind, name in best[:_MATCHES]]
        found = found or get_close_matches("_".join(words), sorted({name for _, name in types}), n=5)
        return "\n".join(["Types that match:", *found]) if found else "No type matches. Try other keywords."


def _lines(block: Json, path: str, depth: int, indent: str) -> Iterator[str]:
    for name, attribute in sorted(block.get("attributes", {}).items()):
        use = "required" if attribute.get("required") else "optional" if attribute.get("optional") else "read-only"
        traits = [_attribute_type(attribute), use, *(key for key in ("deprecated", "sensitive") if attribute.get(key))]
        description = " ".join(attribute.get("description", "").split())
        yield f"{indent}{name} ({', '.join(traits)}){f': {description}' if description else ''}"
    for name, nested in sorted(block.get("block_types", {}).items()):
        most = 1 if nested.get("nesting_mode") in ("single", "group") else nested.get("max_items")
        traits = [
            "block",
            "required" if nested.get("min_items") else "optional",
            f"at most {most}" if most else "repeatable",
            *(["deprecated"] if nested["block"].get("deprecated") else []),
        ]
        yield f"{indent}{name} ({', '.join(traits)}){'' if depth else f': look up {path}.{name}'}"
        if depth:
            yield from _lines(nested["block"], f"{path}.{name}", depth - 1, f"{indent}  ")


def _attribute_type(attribute: Json) -> str:
    if "nested_type" not in attribute:
        return _type(attribute.get("type", "dynamic"))
    nested = attribute["nested_type"]
    members = ", ".join(f"{name} = {_attribute_type(member)}" for name, member in nested["attributes"].items())
    mode = nested.get("nesting_mode", "single")
    return f"object({{{members}}})" if mode == "single" else f"{mode}(object({{{members}}}))"


def _type(written: Any) -> str:
    if isinstance(written, str):
        return "any" if written == "dynamic" else written
    kind, inner = written[:2]
    if kind == "object":
        return f"object({{{', '.join(f'{name} = {_type(member)}' for name, member in inner.items())}}})"
    return f"tuple([{', '.join(map(_type, inner))}])" if kind == "tuple" else f"{kind}({_type(inner)})"


def _shortened(text: str) -> str:
    return text if len(text) <= _CHARACTERS else f"{text[:_CHARACTERS]}\n(cut here)"
