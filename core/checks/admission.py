"""Which files of an answer enter the lab."""

import re
from pathlib import PurePosixPath

from .. import limits
from ..files import Files, stays_inside, to_bytes
from ..hcl.modules import folded, is_code, is_variable_file
from ..hcl.overrides import is_harness_file
from ..problems import Rejected
from ..records.verdict import Stage

_IGNORED = re.compile(
    r"""\.terraform(\.d|rc|\.lock\.hcl|\.tfstate\.lock\.info)?|terraform\.(d|rc|tfstate\.d)|\.tofurc|tofu\.rc|\.git
    |.*\.tfstate((\.\d+)?\.backup)?|.*\.tfrc(\.json)?|(.*\.)?tfplan""",
    re.VERBOSE | re.DOTALL,
)
_NOT_IN_A_NAME = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
_NOT_A_BYTE = re.compile("[\ud800-\udc7f\udd00-\udfff]")


def ignored(path: str) -> bool:
    """State, the lock file, plugins, saved plans and CLI configuration: never part of an answer."""
    return is_harness_file(path) or any(_IGNORED.fullmatch(part) for part in folded(path).split("/"))


def admit(files: Files) -> Files:
    """The files that count, under plain names. Rejects an answer with a bad name or past a limit."""
    admitted = {_plain(path): _NOT_A_BYTE.sub("\ufffd", text) for path, text in files.items() if not ignored(path)}
    if len(admitted) > limits.FILES:
        raise Rejected(Stage.POLICY, f"the answer has {len(admitted):,} files; the limit is {limits.FILES:,}")
    _check_sizes(admitted)
    _check_clashes(admitted)
    return admitted


def _plain(path: str) -> str:
    if not stays_inside(path):
        raise Rejected(Stage.POLICY, f"the file name {path[:200]!r} leaves the workspace")
    if _NOT_IN_A_NAME.search(path):
        raise Rejected(Stage.POLICY, f"the file name {path[:200]!r} holds a character that is not text")
    if len(to_bytes(path)) > limits.PATH_BYTES:
        raise Rejected(Stage.POLICY, f"the file name {path[:60]!r}... is past the limit of {limits.PATH_BYTES} bytes")
    return PurePosixPath(path).as_posix()


def _check_sizes(files: Files) -> None:
    sizes = {path: len(to_bytes(text)) for path, text in files.items()}
    for path, size in sizes.items():
        limit = limits.CODE_FILE_BYTES if is_code(path) or is_variable_file(path) else limits.FILE_BYTES
        if size > limit:
            raise Rejected(Stage.POLICY, f"{path} has {size:,} bytes; the limit is {limit:,}")
    if (total := sum(sizes.values())) > limits.WORKSPACE_BYTES:
        raise Rejected(Stage.POLICY, f"the answer has {total:,} bytes; the limit is {limits.WORKSPACE_BYTES:,}")


def _check_clashes(files: Files) -> None:
    """Names that differ only in case are refused everywhere, so that a verdict is the same on Linux and macOS."""
    folders = {parent.as_posix() for path in files for parent in PurePosixPath(path).parents}
    seen: dict[str, str] = {}
    for path in (*sorted(folders), *files):
        if folded(path) in seen:
            raise Rejected(Stage.POLICY, f"{seen[folded(path)]} and {path} cannot both exist in one workspace")
        seen[folded(path)] = path
