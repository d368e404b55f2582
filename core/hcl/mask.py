"""Rewrites code into the subset that python-hcl2's grammar reads without fault, with every offset kept.

Names and numbers become runs of `n`, comments and insignificant newlines become spaces, a plain string becomes `""`,
and a template becomes a tuple of the expressions in it. What each token really says is read back from the source.
"""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from .. import limits
from .source import Source
from .templates import Form, Marker, RawTemplate, Text, read_text

NAME = r"[^\W\d](?:[\w-]|[^\x00-\x7f\s])*"

_GAP = r"(?:\s|/\*.*?\*/|(?:\#|//)[^\n]*)*+"
_TOKEN = re.compile(
    rf"""(?P<blank>[ \t\r]+|/\*.*?\*/|(?:\#|//)[^\n]*|\A\ufeff)
    |(?P<newline>\n)
    |(?P<heredoc><<(?P<indented>-)?(?P<marker>{NAME})\r?\n)
    |(?P<name>{NAME}(?:[ \t]*::[ \t]*{NAME})*)
    |(?P<number>[0-9]+(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?)
    |(?P<sign>\.\.\.|=>|[=!<>]=|&&|\|\||~\}}|/(?!\*)|[-+*%<>=!?:,."(){{}}\[\]])""",
    re.VERBOSE | re.DOTALL,
)
_DIGITS = re.compile(r"(?P<number>[0-9]+)")
_MARKER = re.compile(
    rf"""\$\{{~?|%\{{~?{_GAP}(?P<keyword>(?:if|else|endif|endfor)(?![\w-])
    |for\b{_GAP}(?P<first>{NAME}){_GAP}(?:,{_GAP}(?P<second>{NAME}){_GAP})?in(?![\w-]))""",
    re.VERBOSE | re.DOTALL,
)
_QUOTED_TEXT = re.compile(r'(?:[^"\\$%\n]+|\\.|\$\$\{|%%\{|[$%](?!\{))++')
_LINE_OF_TEXT = re.compile(r"(?:[^$%\n]+|\$\$\{|%%\{|[$%](?!\{))++\n?|\n")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Within(Enum):
    BODY = auto()
    OBJECT = auto()
    BRACKETS = auto()
    LOOP = auto()
    MARKER = auto()


@dataclass
class Mask:
    source: Source
    templates: dict[int, RawTemplate] = field(default_factory=dict)
    """By start."""
    _out: list[str] = field(default_factory=list)
    _position: int = 0

    @property
    def text(self) -> str:
        return "".join(self._out)

    def scan(self, within: Within, closer: str = "", depth: int = 0) -> str:
        """Mask code up to and with `closer`, or to the end. Returns the closer as it was written."""
        if depth > limits.NESTING:
            raise self.source.too_deep(self._position, limits.NESTING)
        opened, previous, after_value, assigned = self._position, "", False, False
        while self._position < len(self.source.text):
            match = self._token(previous)
            kind, token = match.lastgroup, match[0]
            if kind == "blank" or (kind == "newline" and not self._separates(within, previous)):
                self._put("", match.end())
                continue
            if token == closer or (token == "~}" and within is Within.MARKER):
                self._put(closer if within is not Within.MARKER else "," if previous else "", match.end())
                return token
            is_value = True
            if kind == "heredoc":
                self.template(Form.INDENTED if match["indented"] else Form.HEREDOC, match.end(), depth, match["marker"])
            elif token == '"':
                self.template(Form.QUOTED, match.end(), depth)
            elif token in _CLOSERS:
                self._put(token, match.end())
                braces = Within.BODY if within is Within.BODY and not assigned else Within.OBJECT
                self.scan(braces if token == "{" else Within.BRACKETS, _CLOSERS[token], depth + 1)
            elif (
                token == "for" and not previous and closer in ("]", "}") and within not in (Within.BODY, Within.MARKER)
            ):
                within, is_value = Within.LOOP, False
                self._put(token, match.end())
            elif token in ("in", "if") and within is Within.LOOP and after_value:
                is_value = False
                self._put(token, match.end())
            elif kind in ("name", "number") or (token == "*" and previous in ("", ".")):
                self._put("n" * len(token), match.end())
            else:
                is_value = token == "..."
                assigned = token == "=" or (assigned and kind != "newline")
                self._put(self._sign(token, within, after_value), match.end())
            previous, after_value = token, is_value
        if closer:
            raise self.source.unreadable(opened, f"no closing {closer}")
        return ""

    def template(self, form: Form, position: int, depth: int = 0, heredoc: str = "") -> None:
        """Mask the template whose text starts at `position`. A bare one has one character on each side."""
        start, text, slot = self._position, self.source.text, len(self._out)
        pieces: list[Text | Marker] = []
        self._put("[", start + 1)
        while (end := self._end_of(form, position, heredoc)) is None:
            pattern = _QUOTED_TEXT if form is Form.QUOTED else _LINE_OF_TEXT
            if literal := pattern.match(text, position, len(text) - (form is Form.BARE)):
                pieces.append(read_text(self.source, position, literal.end(), form))
            elif text.startswith(("${", "%{"), position):
                pieces.append(self._marker(position, depth))
            else:
                raise self.source.unreadable(start, f"no closing {heredoc or 'quote'}")
            position = pieces[-1].end
        if all(isinstance(piece, Text) for piece in pieces):
            self._out[slot] = '"'
            self._put('"', end)
        else:
            self._put("", end - 1)
            self._put("]", end)
        self.templates[start] = RawTemplate(start, end, form, tuple(pieces))

    def _end_of(self, form: Form, position: int, heredoc: str) -> int | None:
        text = self.source.text
        if form is Form.QUOTED:
            return position + 1 if text.startswith('"', position) else None
        if form is Form.BARE:
            return len(text) if position == len(text) - 1 else None
        if text[position - 1] != "\n":
            return None
        line = text[position : text.find("\n", position) + 1]
        return position + len(line.rstrip()) if line.strip() == heredoc else None

    def _marker(self, start: int, depth: int) -> Marker:
        match = _MARKER.match(self.source.text, start)
        if not match:
            raise self.source.unreadable(start, "%{ must be followed by if, else, endif, for or endfor")
        keyword = "for" if match["first"] else match["keyword"] or ""
        self._put("", match.end())
        closer = self.scan(Within.MARKER, "}", depth + 1)
        if self._out[-1].startswith(",") != (keyword in ("", "if", "for")):
            raise self.source.unreadable(start, "an expression is missing or out of place in the template")
        names = tuple(filter(None, (match["first"], match["second"])))
        return Marker(start, self._position, keyword, names, self.source.text[start + 2] == "~", closer == "~}")

    def _token(self, previous: str) -> re.Match[str]:
        text, position = self.source.text, self._position
        # In `a.0.1` each number is an index.
        match = (previous == "." and _DIGITS.match(text, position)) or _TOKEN.match(text, position)
        if not match:
            problem = "no closing */" if text.startswith("/*", position) else f"unexpected {text[position]!r}"
            raise self.source.unreadable(position, problem)
        return match

    @staticmethod
    def _separates(within: Within, previous: str) -> bool:
        return within is Within.BODY or (within is Within.OBJECT and previous not in ("", ",", "\n"))

    def _sign(self, token: str, within: Within, after_value: bool) -> str:
        if token in (")", "]", "}", "~}") or (token == "," and within is Within.MARKER):
            raise self.source.unreadable(self._position, f"unexpected {token!r}")
        if token == "-":
            # The grammar takes a minus for part of a name or number. These two bind as tightly.
            return "+" if after_value else "!"
        return "," if token == "\n" and within is Within.OBJECT else token

    def _put(self, text: str, end: int) -> None:
        self._out.append(text.ljust(end - self._position))
        self._position = end
