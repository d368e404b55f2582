"""Where the top-level blocks of HCL are in text that may also hold prose or broken code, which a parser refuses."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

_LABEL = r"""(?:"[^"\n]*"|'[^'\n]*'|[\w-]+)"""
_LABELLED = "resource|data|ephemeral|module|variable|output|provider|check"
_HEADER = re.compile(
    r"^[ \t]*(?:/\*(?s:.*?)(?:\*/|\Z)"
    rf"|(?P<type>{_LABELLED})(?P<labels>(?:[ \t]+{_LABEL}){{1,3}})\s*\{{"
    r"|(?P<bare>terraform|locals|import|moved|removed)[ \t]*\{)",
    re.MULTILINE,
)
_IN_CODE = re.compile(
    r"""[{}"]|\#.*|//.*|/\*(?s:.*?)(?:\*/|\Z)|<<-?(?P<marker>[\w-]+)[ \t]*$|^(?P<next>resource[ \t]+")""",
    re.MULTILINE,
)
_IN_STRING = re.compile(r'\\.|\$\$\{|%%\{|[$%]\{|["\n]')
_ALIAS = re.compile(r'\balias\s*=\s*"([^"]*)"')
_FIRST_SETTING = re.compile(r"\{(?:\s|#.*+|//.*+)*+([\w-]+)")
_TARGET = re.compile(r"\b(?:to|from)\s*=\s*(\S+)")


@dataclass(frozen=True)
class Span:
    address: str
    """Equal for two versions of one block: `resource aws_vpc main`."""
    start: int
    end: int
    text: str
    closed: bool


def outline(text: str) -> list[Span]:
    spans = []
    position = 0
    while header := _HEADER.search(text, position):
        position = header.end()
        if kind := header["type"] or header["bare"]:
            position, closed = _block_end(text, position)
            block = text[header.start() : position]
            spans.append(Span(_address(kind, header["labels"] or "", block), header.start(), position, block, closed))
    return spans


def without(text: str, spans: Iterable[Span]) -> str:
    """The text without these blocks of its outline."""
    kept = []
    position = 0
    for span in spans:
        kept.append(text[position : span.start])
        position = span.end
    return "".join(kept) + text[position:]


def heredoc_end(text: str, marker: str, position: int) -> int | None:
    end = re.compile(rf"^[ \t]*{re.escape(marker)}[ \t]*$", re.MULTILINE).search(text, position)
    return end.end() if end else None


def _block_end(text: str, position: int) -> tuple[int, bool]:
    pending = ["{"]
    while pending:
        in_string = pending[-1] == '"'
        token = (_IN_STRING if in_string else _IN_CODE).search(text, position)
        if token is None:
            return len(text), False
        position = token.end()
        if in_string:
            if token[0] in ('"', "\n"):
                pending.pop()
            elif token[0] in ("${", "%{"):
                pending.append("{")
        elif token["next"]:
            return token.start(), False
        elif token["marker"]:
            position = heredoc_end(text, token["marker"], position) or len(text)
        elif token[0] == "}":
            pending.pop()
        elif token[0] in ("{", '"'):
            pending.append(token[0])
    return position, True


def _address(kind: str, labels: str, block: str) -> str:
    """Blocks that may occur several times are told apart by what they hold."""
    names = [label.strip("\"'") for label in re.findall(_LABEL, labels)]
    if kind == "provider":
        names += _ALIAS.findall(block)[:1]
    elif kind in ("terraform", "locals"):
        names += _FIRST_SETTING.findall(block)[:1]
    elif not names:
        names += _TARGET.findall(block)
    return " ".join([kind, *names])
