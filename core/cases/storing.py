"""Writing case sets and scenarios."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import yaml

from ..documents.finding import yaml_file
from ..documents.text import read_text
from ..documents.writing import to_yaml
from ..files import to_bytes, write_whole
from ..problems import BadInput, Problem
from ..records.scenario import CaseSet

_NAME = re.compile(r"\w[\w.+-]*( [\w.+-]+)*")
_LONGEST_NAME = 200


def check_name(name: str, noun: str, *, nested: bool = False) -> None:
    """Refuse a name that cannot be a folder's, or that a glob or a command line would misread."""
    parts = name.split("/") if nested else [name]
    if not all(_NAME.fullmatch(part) and len(to_bytes(part)) <= _LONGEST_NAME for part in parts):
        fix = f"Use at most {_LONGEST_NAME} letters, digits, _, - and dots, and start with a letter or a digit."
        raise BadInput(Problem(f'"{name}" cannot be the name of a {noun}', fix))


def write_case_set(folder: Path, case_set: CaseSet) -> None:
    keys = {key: str(getattr(case_set, key)) for key in ("title", "description", "cloud", "depth")}
    write_whole(folder / "case_set.yaml", to_yaml({"kind": "case_set", "version": 1, "case_set": keys}).encode())


def set_cloud(folder: Path, cloud: str) -> None:
    """Change a set's `cloud`. The author's comments stay, wherever one line does it."""
    path = yaml_file(folder / "case_set") or folder / "case_set.yaml"
    text = read_text(path)
    edited, count = re.subn(r"(?m)^( +cloud: *)[^\s#]+", rf"\g<1>{cloud}", text)
    if not count:
        edited = re.sub(r"(?m)^case_set: *(#.*)?\n(?=( +)\w)", rf"\g<0>\2cloud: {cloud}\n", text)
    wanted = yaml.load(text, yaml.BaseLoader) or {}
    wanted["case_set"] = (wanted.get("case_set") or {}) | {"cloud": cloud}
    write_whole(path, (edited if yaml.load(edited, yaml.BaseLoader) == wanted else to_yaml(wanted)).encode())


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """An empty folder that takes this one's place once it is filled. After a failure, nothing has changed."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(prefix=".partial-", dir=folder.parent))
    new, old = scratch / "new", scratch / "old"
    try:
        new.mkdir()
        yield new
        if folder.exists() or folder.is_symlink():
            folder.rename(old)
        new.rename(folder)
    finally:
        if old.exists() and not folder.exists():
            old.rename(folder)
        shutil.rmtree(scratch)
