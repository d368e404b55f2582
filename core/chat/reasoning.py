"""Reasoning that a model left in its reply. It is never the answer, and no other party sees it."""

import re

_NAME = "(?:think|thinking|thought|reasoning|seed:think)"
_TAG = re.compile(
    rf"(?P<opening><{_NAME}>|\[THINK\]|◁think▷|<\|channel\|>analysis<\|message\|>|<\|begin_of_thought\|>)"
    rf"|</{_NAME}>|\[/THINK\]|◁/think▷|<\|channel\|>final<\|message\|>|<\|end_of_thought\|>",
    re.IGNORECASE,
)
_NEARBY = 300


def drop_reasoning(text: str) -> str:
    """A closing tag with no opening one ends reasoning that began with the reply. An unclosed tag never ends."""
    kept: list[str] = []
    start: int | None = 0
    for tag in _TAG.finditer(text):
        if _is_quoted(tag):
            continue
        if not tag["opening"]:
            if start is not None:
                kept.clear()
            start = tag.end()
        elif start is not None:
            kept.append(text[start : tag.start()])
            start = None
    if start is not None:
        kept.append(text[start:])
    return "".join(kept).strip("\n")


def _is_quoted(tag: re.Match[str]) -> bool:
    before = tag.string[max(0, tag.start() - _NEARBY) : tag.start()].rpartition("\n")[2].replace("```", "")
    after = tag.string[tag.end() : tag.end() + _NEARBY].partition("\n")[0].replace("```", "")
    return any(before.count(quote) % 2 and quote in after for quote in '"`')
