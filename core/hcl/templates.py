"""From the pieces of a string or heredoc to its expression."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from .. import limits
from .expressions import Conditional, Expression, For, Join, Literal, Template, Wrapped
from .source import Source

_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.)|\$\$\{|%%\{", re.DOTALL)
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", '"': '"', "\\": "\\"}
_SPACE = "\t\n\v\f\r \x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))


class Form(Enum):
    QUOTED = auto()
    HEREDOC = auto()
    INDENTED = auto()
    BARE = auto()
    """A template file, or a string in JSON."""


@dataclass(frozen=True)
class Text:
    """Never more than one line, since `~` strips no further."""

    start: int
    end: int
    value: str


@dataclass(frozen=True)
class Marker:
    """`${ }` when it has no keyword, else a `%{ }` directive."""

    start: int
    end: int
    keyword: str
    names: tuple[str, ...]
    strips_left: bool
    strips_right: bool


@dataclass(frozen=True)
class RawTemplate:
    start: int
    end: int
    form: Form
    pieces: tuple[Text | Marker, ...]


def read_text(source: Source, start: int, end: int, form: Form) -> Text:
    def unescape(match: re.Match[str]) -> str:
        code = match[1]
        if code is None:
            return match[0][1:]
        if len(code) > 1 and int(code[1:], 16) <= 0x10FFFF:
            return chr(int(code[1:], 16))
        if code not in _ESCAPED:
            raise source.unreadable(start, f"{match[0]} is not an escape sequence")
        return _ESCAPED[code]

    raw = source.text[start:end]
    value = _ESCAPE.sub(unescape, raw) if form is Form.QUOTED else raw.replace("$${", "${").replace("%%{", "%{")
    return Text(start, end, value)


def assemble(source: Source, raw: RawTemplate, embedded: Sequence[Expression]) -> Expression:
    """`embedded` holds the expressions of the markers that have one, in order."""
    pieces = _stripped(raw.pieces)
    if raw.form is Form.INDENTED:
        pieces = _unindented(pieces)
    if not embedded and all(isinstance(piece, Text) for piece in pieces):
        return Literal(raw.start, raw.end, "".join(piece.value for piece in pieces if isinstance(piece, Text)))
    template, _ = _Assembly(source, iter(pieces), iter(embedded)).until(raw.start, (), 0)
    if len(pieces) == 1:
        return Wrapped(raw.start, raw.end, embedded[0])
    return Template(raw.start, raw.end, template.parts)


def _stripped(pieces: Sequence[Text | Marker]) -> list[Text | Marker]:
    result = list(pieces)
    for index, piece in enumerate(pieces):
        if isinstance(piece, Marker):
            if piece.strips_left and index and isinstance(text := result[index - 1], Text):
                result[index - 1] = replace(text, value=text.value.rstrip(_SPACE))
            if piece.strips_right and index + 1 < len(result) and isinstance(text := result[index + 1], Text):
                result[index + 1] = replace(text, value=text.value.lstrip(_SPACE))
    return result


def _unindented(pieces: list[Text | Marker]) -> list[Text | Marker]:
    indents: dict[int, int] = {}
    starts_line = True
    for index, piece in enumerate(pieces):
        value = piece.value if isinstance(piece, Text) else ""
        if starts_line and (value.strip(_SPACE) or not value.endswith("\n")):
            indents[index] = len(value) - len(value.lstrip(_SPACE))
        starts_line = value.endswith("\n")
    least = min(indents.values(), default=0)
    return [
        replace(piece, value=piece.value[least:]) if index in indents and isinstance(piece, Text) else piece
        for index, piece in enumerate(pieces)
    ]


@dataclass(frozen=True)
class _Assembly:
    source: Source
    pieces: Iterator[Text | Marker]
    embedded: Iterator[Expression]

    def until(self, start: int, closers: tuple[str, ...], depth: int) -> tuple[Template, Marker | None]:
        if depth > limits.NESTING:
            raise self.source.too_deep(start, limits.NESTING)
        parts: list[Expression] = []
        for piece in self.pieces:
            if isinstance(piece, Text):
                parts.append(Literal(piece.start, piece.end, piece.value))
            elif piece.keyword in closers:
                return Template(start, piece.start, tuple(parts)), piece
            else:
                parts.append(self._marked(piece, depth + 1))
        if closers:
            raise self.source.unreadable(start, f"the template lacks %{{ {closers[-1]} }}")
        return Template(start, parts[-1].end, tuple(parts)), None

    def _marked(self, marker: Marker, depth: int) -> Expression:
        if marker.keyword not in ("", "if", "for"):
            raise self.source.unreadable(marker.start, f"%{{ {marker.keyword} }} closes nothing")
        subject = next(self.embedded)
        if not marker.keyword:
            return subject
        body, closer = self.until(marker.end, ("else", "endif") if marker.keyword == "if" else ("endfor",), depth)
        otherwise = Template(body.end, body.end, ())
        if closer and closer.keyword == "else":
            otherwise, closer = self.until(closer.end, ("endif",), depth)
        span = marker.start, (closer or marker).end
        if marker.keyword == "if":
            return Conditional(*span, subject, body, otherwise)
        key_name = marker.names[0] if len(marker.names) == 2 else None
        return Join(*span, For(*span, key_name, marker.names[-1], subject, None, body))
