"""Every piece of code in a reply, in order, with the name and the words that introduce it."""

import json
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from .fences import MARKDOWN, Segment, segments
from .labels import is_hcl_name, label_of, name_before, names_in
from .outline import Span, outline

_SHELLS = ("sh", "bash", "shell", "zsh", "console", "powershell", "cmd")
_NOT_HCL = (*_SHELLS, *MARKDOWN, "diff", "patch", "python", "javascript", "js")
_CAT = re.compile(
    r"^(?P<command>(?:\$ )?(?:cat|tee) [^\n]*?<<-?[ \t]*['\"]?(?P<marker>\w+)[^\n]*)\n(?P<body>.*?)^(?P=marker)$",
    re.MULTILINE | re.DOTALL,
)
_ELISION = re.compile(
    r"^[ \t]*(?:#|//)[ \t(.\u2026]*(?:(?:\.\.\.|\u2026)[ \t(]*(?:existing|other|previous|rest|keep)\b"
    r"|(?:the )?rest of (?:the|your) (?:file|code|config)|.{0,60}\b(?:remains?|stays?) (?:unchanged|the same))",
    re.IGNORECASE | re.MULTILINE,
)
_JSON_BLOCKS = {"resource", "data", "provider", "terraform", "variable", "output", "locals", "module", "//"}


@dataclass(frozen=True)
class Excerpt:
    name: str | None
    content: str
    introduction: str = ""
    """The prose between the code before it and this."""
    partial: bool = False
    """It is said to be only a part of the named file."""

    @property
    def is_hcl(self) -> bool:
        return self.name is None or is_hcl_name(self.name)

    @cached_property
    def blocks(self) -> list[Span]:
        return outline(self.content) if self.is_hcl else []


def excerpts(reply: str) -> Iterator[Excerpt]:
    parts = list(segments(reply))
    prose = ""
    for part in parts:
        if part.info is None or (not part.closed and part.language not in _NOT_HCL and outline(part.text)):
            found, prose = _among_prose(part, prose)
            yield from found
        else:
            yield from _in_fence(part, prose)
            prose = ""


def _among_prose(part: Segment, prose: str) -> tuple[list[Excerpt], str]:
    """Blocks with no fence to end them, and the prose after the last. Prose between two blocks parts them."""
    runs: list[tuple[str, list[str]]] = []
    position = 0
    for span in outline(part.text):
        gap = part.text[position : span.start]
        is_prose = any(label_of(line) or not _is_comment(line) for line in gap.splitlines())
        if is_prose or not runs:
            runs.append(((prose if not runs else "") + gap, []))
        runs[-1][1].append(span.text)
        position = span.end
    found = [
        excerpt
        for index, (before, blocks) in enumerate(runs)
        for excerpt in _in_fence(Segment(textwrap.dedent("\n\n".join(blocks)), "" if index else part.info), before)
    ]
    return found, part.text[position:]


def _in_fence(fence: Segment, prose: str) -> Iterator[Excerpt]:
    written = [(names_in(cat["command"]), cat) for cat in _CAT.finditer(fence.text)] if "<<" in fence.text else []
    if fence.language in (*_SHELLS, "") and written and not fence.text.startswith("#!") and not _starts_as_hcl(fence):
        for names, cat in written:
            if names:
                yield Excerpt(names[0], cat["body"], prose, partial=">>" in cat["command"])
        return
    blocks = [] if fence.language in _NOT_HCL else outline(fence.text)
    language = "script" if fence.text.startswith("#!") else fence.language
    name, partial = name_before(prose, language, is_hcl=bool(blocks))
    if named := names_in(fence.info or ""):
        name, partial = named[0], False
    if name and not _can_hold(name, language):
        name = None
    if fence.language in MARKDOWN and name is None:
        yield from excerpts(fence.text) if "```markdown" not in fence.text and "```md" not in fence.text else ()
        return
    for excerpt in _by_label(fence.text, blocks, Excerpt(name, "", prose, partial), language):
        if excerpt.name is None and _is_json_configuration(excerpt.content):
            yield replace(excerpt, name="answer.tf.json")
        elif excerpt.name is not None or fence.language not in _NOT_HCL:
            yield replace(excerpt, partial=excerpt.partial or bool(_ELISION.search(excerpt.content)))


def _by_label(text: str, blocks: list[Span], first: Excerpt, language: str) -> list[Excerpt]:
    """The files of one fence, parted by labels between its blocks. Parts that share a name are one file."""
    files: dict[str | None, list[str]] = {}
    name = first.name
    position = 0
    for span in [*blocks, None]:
        for line in text[position : span.start if span else None].splitlines(keepends=True):
            label = label_of(line)
            is_first_line = not files
            if label and _can_hold(label, language) and _parts_files(line, label, is_first_line or bool(blocks)):
                name = name if name and f"/{name}".endswith(f"/{label}") and is_first_line else label
                files.setdefault(name, [])
            else:
                files.setdefault(name, []).append(line)
        if span:
            files.setdefault(name, []).append(span.text)
            position = span.end
    found = [replace(first, name=name, content="".join(lines).strip("\n") + "\n") for name, lines in files.items()]
    if len(found) > 1 and all(map(_is_comment, found[0].content.splitlines())):
        del found[0]
    return found or [first]


def _parts_files(line: str, label: str, expected: bool) -> bool:
    """A label is a comment or a ruled line. In a folder listing or a script, a name is only a name."""
    return bool(re.match(r"[ \t]*(?:#|//|/\*|--|==|\*\*|(?i:file))", line) and (expected or is_hcl_name(label))) or (
        expected and line.strip(": \t\n") == label and is_hcl_name(label)
    )


def _can_hold(name: str, language: str) -> bool:
    """A snippet of shell commands or a diff under a file's heading is not that file."""
    if language in ("diff", "patch"):
        return False
    if language in _SHELLS:
        return name.endswith((".sh", ".ps1", ".tpl", ".tftpl"))
    return not (is_hcl_name(name) and language in (*_NOT_HCL, "script"))


def _starts_as_hcl(fence: Segment) -> bool:
    blocks = outline(fence.text)
    return bool(blocks) and "<<" not in fence.text[: blocks[0].start]


def _is_comment(line: str) -> bool:
    return not line.strip() or line.lstrip().startswith(("#", "//"))


def _is_json_configuration(text: str) -> bool:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        return False
    return isinstance(document, dict) and "resource" in document and document.keys() <= _JSON_BLOCKS
