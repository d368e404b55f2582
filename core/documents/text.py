"""Text as editors save it: with a byte order mark, in UTF-16, with any line ending."""

import codecs
from pathlib import Path

from .. import limits
from ..files import to_text
from ..places import shown
from ..problems import BadInput, Problem

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows as a zero beside the first character, which is ASCII in all our formats.
    if content[:2].count(0) == 1:
        return "utf-16-be" if content[0] == 0 else "utf-16-le"
    return None


def decode(content: bytes, *, keep_line_ends: bool = False) -> str:
    """The text with no mark and with `\\n` line ends. Bytes of an unknown encoding stay, as surrogate escapes."""
    encoding = _wide_encoding(content)
    try:
        text = content.decode(encoding) if encoding else to_text(content)
    except UnicodeDecodeError:
        text = to_text(content)
    text = text.lstrip("\ufeff")
    if keep_line_ends:
        return text
    return text.replace("\r\n", "\n") if "\n" in text else text.replace("\r", "\n")


def read_text(path: Path, limit: int = limits.CODE_FILE_BYTES) -> str:
    """A user's text file. One that is missing, too large or in an encoding that we would have to guess is refused."""
    file = shown(path)
    if not path.is_file():
        raise BadInput(Problem("not a file" if path.exists() else "no such file", "Check the path.", file))
    try:
        with path.open("rb") as stream:
            content = stream.read(limit + 1)
    except OSError as error:
        raise BadInput(Problem(f"cannot be read: {error.strerror}", "Check its permissions.", file)) from error
    if len(content) > limit:
        raise BadInput(Problem(f"the file is past the limit of {limit:,} bytes", "Make it smaller.", file))
    text = decode(content)
    try:
        text.encode()
    except UnicodeEncodeError as error:
        line = text.count("\n", 0, error.start) + 1
        raise BadInput(
            Problem("this line is neither UTF-8 nor UTF-16", "Save the file as UTF-8.", file, line)
        ) from None
    return text
