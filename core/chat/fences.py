"""A reply cut into prose and fenced code. Markdown parsers are too strict for the fences that models write."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from .outline import heredoc_end

_OPENING = re.compile(
    r"^(?:(?P<margin>[ \t>]*+)(?:(?:[-*]|\d+\.)[ \t]+)?|[^`#\n]*+(?:`[^`\n]++`[^`#\n]*+)*+)"
    r"(?P<marks>`{3,}+|~{3,}+)(?P<info>[^`\n]*+)$\n?",
    re.MULTILINE,
)
_INSIDE = re.compile(
    r"^[ \t>]*+(?P<marks>`{3,}+|~{3,}+)(?P<info>[^`\n]*+)$|(?<=\})(?P<glued>`{3,}+)[ \t]*+$"
    r"|<<-?[ \t]*+['\"]?(?P<marker>\w++)",
    re.MULTILINE,
)
_ONE_LINE = re.compile(r"^[ \t]*+```(?:(hcl|terraform|tf)[ \t])?([^`\n]++)```[ \t]*$", re.MULTILINE)
_HTML = re.compile(r"<pre>\s*<code[^<>]*>|</code>\s*</pre>|</?(?:code|pre|answer)>(?=\s*$|resource )", re.MULTILINE)
MARKDOWN = ("markdown", "md")


@dataclass(frozen=True)
class Segment:
    text: str
    info: str | None = None
    """What follows the opening marks. None for prose."""
    closed: bool = False

    @property
    def language(self) -> str:
        return re.split(r"[\s:,]", (self.info or "").strip(" \t{}.").lower())[0]


def segments(reply: str) -> Iterator[Segment]:
    text = _ONE_LINE.sub("```\\1\n\\2\n```", reply)
    position = 0
    while opening := _OPENING.search(text, position):
        yield _prose(text[position : opening.start("marks")])
        nests = opening["info"].strip().lower() in MARKDOWN
        end, position, closed = _fence_end(text, opening.end(), opening["marks"], nests=nests)
        body = text[opening.end() : end]
        if ">" in (opening["margin"] or ""):
            body = re.sub(r"(?m)^[ \t]*> ?", "", body)
        yield Segment(textwrap.dedent(body), opening["info"].strip(), closed)
    yield _prose(text[position:])


def _prose(text: str) -> Segment:
    return Segment(_HTML.sub("\n", text))


def _fence_end(text: str, position: int, marks: str, *, nests: bool) -> tuple[int, int, bool]:
    """Where the content ends, where the text goes on, and whether the fence was closed."""
    depth = 0
    unended: set[str] = set()
    while found := _INSIDE.search(text, position):
        position = found.end()
        if marker := found["marker"]:
            end = None if marker in unended else heredoc_end(text, marker, position)
            if end is None:
                unended.add(marker)
            position = end or position
        elif not (found["marks"] or found["glued"]).startswith(marks):
            continue
        elif re.fullmatch(r"\S+(?:[ \t]+\S*[.=]\S+)?[ \t]*", found["info"] or ""):
            if not nests:
                return found.start(), found.start(), False
            depth += 1
        elif depth:
            depth -= 1
        else:
            return found.start(), found.end("marks") if found["marks"] else position, True
    return len(text), len(text), False
