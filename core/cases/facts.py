"""What the user knows, when a manifest does not say: the sentences of a request."""

import re

_ITEM = r"(?:[-*\u2022]|\d+[.)])\s+"
_BREAK = re.compile(
    r"(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<=[.!?])\s+(?![a-z]+\s)"
    r"|(?<=[.!?][\"')])\s+(?=[A-Z])"
    r"|(?<=[\u3002\uff01\uff1f])"
)


def sentences(request: str) -> tuple[str, ...]:
    """Paragraphs and list items end a sentence too. A dot within a name or a number does not."""
    passages = re.split(rf"\n\s*\n|^\s*{_ITEM}", request, flags=re.MULTILINE)
    parts = (" ".join(part.split()) for passage in passages for part in _BREAK.split(passage))
    return tuple(part for part in parts if part)
