"""A text that spans point into, and the ways in which reading it can fail."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

Edit = tuple[int, int, str]
"""Start, end and what takes their place."""


class Unreadable(Exception):
    """Code that we cannot read. Whether it is valid is for tofu to say."""

    def __init__(self, file: str, line: int, reason: str) -> None:
        super().__init__(f"{file}:{line}: {reason}")
        self.file = file
        self.line = line
        self.reason = reason


class PastLimit(Unreadable):
    """Code that is nested deeper than a stated limit."""


@dataclass(frozen=True)
class Source:
    file: str
    text: str
    first_line: int = 1

    @cached_property
    def _line_ends(self) -> list[int]:
        return [match.end() for match in re.finditer("\n", self.text)]

    def line(self, offset: int) -> int:
        return self.first_line + bisect_right(self._line_ends, offset)

    def unreadable(self, offset: int, reason: str) -> Unreadable:
        return Unreadable(self.file, self.line(offset), reason)

    def too_deep(self, offset: int, limit: int) -> PastLimit:
        return PastLimit(self.file, self.line(offset), f"the code is nested deeper than the limit of {limit} levels")


def splice(text: str, edits: Iterable[Edit], start: int = 0, end: int | None = None) -> str:
    """`text[start:end]` with the edits made. An edit inside an earlier one is left out."""
    pieces, position = [], start
    for first, last, replacement in sorted(edits, key=lambda edit: (edit[0], edit[0] != edit[1], -edit[1])):
        if first >= position:
            pieces += [text[position:first], replacement]
            position = last
    return "".join(pieces) + text[position:end]
