"""The case set, sample set and task of mock mode: copying them into a data folder, and taking them out again."""

from contextlib import suppress
from pathlib import Path

from ..documents.text import decode
from ..files import Files, read_folder, write_folder

_ORIGINALS = Path(__file__).with_name("mocked")
_MARK = "# Made by mock.py, and removed by `mock.py clean`.\n"


def _files(kind: str) -> Files:
    return read_folder(_ORIGINALS / kind, skip=lambda path: not path.startswith("_mocked_"))


def _is_ours(path: Path, root: Path) -> bool:
    linked = path.resolve() != root.resolve() / path.relative_to(root)
    return not linked and path.is_file() and decode(path.read_bytes()).startswith(_MARK)


def mocked_path(data: Path, kind: str) -> Path:
    """The mocked file or folder of `case_set`, `sample_set` or `eval_task`."""
    return data / kind / Path(next(iter(_files(kind)))).parts[0]


def in_the_way(data: Path, kind: str) -> list[Path]:
    """What stands where a mocked file belongs, and is someone else's."""
    if mocked_path(data, kind).is_symlink():
        return [mocked_path(data, kind)]
    paths = (data / kind / name for name in _files(kind))
    return [path for path in paths if (path.exists() or path.is_symlink()) and not _is_ours(path, data / kind)]


def make(data: Path, kind: str) -> None:
    write_folder(data / kind, {name: _MARK + content for name, content in _files(kind).items()})


def clean(data: Path, kind: str) -> bool:
    """Remove the files that `make` wrote and the folders that this empties. Whether there were any."""
    root = data / kind
    ours = [Path(name) for name in _files(kind) if _is_ours(root / name, root)]
    for name in ours:
        (root / name).unlink()
        with suppress(OSError):
            for folder in name.parents[:-1]:
                (root / folder).rmdir()
    return bool(ours)
