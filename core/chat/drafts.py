"""Which of a reply's excerpts make up the answer, when it also holds drafts, quotations and alternatives."""

import posixpath
import re
from collections.abc import Iterable
from dataclasses import replace

from .excerpts import Excerpt
from .outline import Span, outline, without

_INTRODUCTION_CHARACTERS = 400
_CORRECTION = re.compile(
    r"\b(?:correct(?:ed)?|fixed|revised|final)\b[^\n]{0,20}?(?:version|code|config|file|answer|\.tf\b|:)"
    r"|\b(?:mistake|scratch that|(?:is|was|'s) wrong)\b",
    re.IGNORECASE,
)
_WHOLE = re.compile(r"\b(?:complete|full|whole|entire|final|together|version)\b", re.IGNORECASE)
_PART = re.compile(r"\b(?:block|resource|part|line|section)s?\b", re.IGNORECASE)
_ASIDE = re.compile(
    r"^\W*(?:alternative(?:ly)?|optional(?:ly)?|if you (?:ever |later |also )?(?:want|prefer|would|'d)|or,? if)\b",
    re.IGNORECASE | re.MULTILINE,
)
_ELLIPSIS = re.compile(r"(?:^|[{=])[ \t]*(?:(?:#|//)[ \t]*)?(?:\.\.\.|\u2026)", re.MULTILINE)


def final_versions(excerpts: Iterable[Excerpt]) -> list[Excerpt]:
    kept: list[Excerpt] = []
    for excerpt in map(_without_repeats, excerpts):
        if not _only_illustrates(excerpt, kept):
            kept = _add(kept, excerpt)
    return kept


def with_blocks(text: str, addition: str) -> str:
    """A file in which these blocks take the place of those with the same address."""
    added = {span.address for span in outline(addition)}
    rest = without(text, (span for span in outline(text) if span.address in added))
    return f"{rest.rstrip()}\n\n{addition}".lstrip("\n")


def _add(kept: list[Excerpt], new: Excerpt) -> list[Excerpt]:
    others = []
    for old in kept:
        if not _share_a_place(old, new):
            others.append(old)
        elif _supersedes(new, old):
            new = replace(new, name=new.name or old.name, partial=new.partial if new.name else old.partial)
        elif old.name is not None and (old.name == new.name or _addresses(old) & _addresses(new)):
            content = with_blocks(old.content, new.content)
            new = replace(new, name=old.name, content=content, partial=old.partial, introduction="")
        else:
            redefined = _addresses(new)
            content = without(old.content, (span for span in old.blocks if span.address in redefined))
            others.append(old if content == old.content else replace(old, content=content))
    return [*others, new]


def _share_a_place(old: Excerpt, new: Excerpt) -> bool:
    """One file, or code with no name and a file of the root module. Two files that clash are for tofu to judge."""
    if old.name == new.name:
        return True
    name = old.name or new.name or ""
    return None in (old.name, new.name) and old.is_hcl and new.is_hcl and not posixpath.dirname(name)


def _supersedes(new: Excerpt, old: Excerpt) -> bool:
    """Whether this is a new version of all of `old`, and not of some of its blocks."""
    if new.partial:
        return False
    if not new.is_hcl or (new.name and new.name == old.name and not new.blocks):
        return True
    shared = _addresses(old) & _addresses(new)
    words = new.introduction.strip()[-_INTRODUCTION_CHARACTERS:]
    last_line = words.rpartition("\n")[2]
    names_a_part = _PART.search(last_line) and not re.search(r"\b(?:complete|full|whole|entire)\b", last_line)
    if _CORRECTION.search(words) and not names_a_part:
        is_whole = new.name == old.name is not None or (_WHOLE.search(last_line) and _types(old) & _types(new))
        if is_whole or (not shared and _types(old) == _types(new) != set()):
            return True
    if not shared:
        return False
    repeats_some = any(_same(first, second) for first in old.blocks for second in new.blocks)
    return shared == _addresses(old) or (repeats_some and 2 * len(shared) >= len(_addresses(old)))


def _only_illustrates(new: Excerpt, kept: list[Excerpt]) -> bool:
    """A quotation of what came before, or something offered beside an answer that is already there."""
    earlier = {span.address: span for old in kept if _share_a_place(old, new) for span in old.blocks}
    words = new.introduction.strip()[-_INTRODUCTION_CHARACTERS:]
    if not earlier or not new.blocks:
        return False
    if new.name is None and _ASIDE.search("\n".join([line for line in words.splitlines() if line.strip()][-2:])):
        return any(address.startswith(("resource ", "module ")) for address in earlier)
    if not _addresses(new) <= earlier.keys():
        return False
    if _ELLIPSIS.search(new.content):
        return True
    is_quoted = all(_same(span, earlier[span.address]) for span in new.blocks)
    return is_quoted and new.name is None and not _CORRECTION.search(words)


def _without_repeats(excerpt: Excerpt) -> Excerpt:
    """A model that loops writes one block several times, word for word."""
    first: dict[tuple[str, ...], Span] = {}
    repeats = [span for span in excerpt.blocks if first.setdefault(tuple(span.text.split()), span) is not span]
    return replace(excerpt, content=without(excerpt.content, repeats)) if repeats else excerpt


def _same(first: Span, second: Span) -> bool:
    return first.address == second.address and first.text.split() == second.text.split()


def _addresses(excerpt: Excerpt) -> set[str]:
    return {span.address for span in excerpt.blocks}


def _types(excerpt: Excerpt) -> set[str]:
    return {address.split()[1] for address in _addresses(excerpt) if address.startswith("resource ")}
