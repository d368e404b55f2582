"""Pins: results kept under a name in data/baseline/, each with its own copy of the store."""

import re
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

from ..files import write_whole
from ..places import Places
from ..problems import BadInput, Problem
from ..records.result import Result
from .storage import save_result


def check_pin_name(name: str) -> None:
    if not re.fullmatch(r"\w[\w.-]{0,99}", name) or name.endswith(".json"):
        fix = 'Use up to 100 letters, digits, "_", "-" and ".", with no extension, as in --pin main.'
        raise BadInput(Problem(f'"{name}" cannot name a pin', fix))


def pin_result(result: Result, name: str, places: Places) -> Path:
    """Keep a result as `name`, in place of any earlier pin of that name."""
    check_pin_name(name)
    path, store = places.baselines / f"{name}.json", places.baselines / f"{name}.store"
    places.baselines.mkdir(parents=True, exist_ok=True)
    has_store = result.store is not None and Path(result.store).is_dir()
    with tempfile.TemporaryDirectory(prefix=".pin-", dir=places.baselines) as scratch:
        copy = Path(scratch, "new")
        if result.store and has_store:
            _copy_privately(Path(result.store), copy)
        if store.exists():
            store.rename(Path(scratch, "old"))
        if has_store:
            copy.rename(store)
        save_result(replace(result, store=str(store.absolute()) if has_store else None), path)
    return path


def _copy_privately(source: Path, target: Path) -> None:
    """A store is a flat folder of JSON files. Only those are copied, since a result's file can point anywhere."""
    target.mkdir(mode=0o700)
    for file in source.glob("*.json"):
        if file.is_file() and not file.is_symlink():
            (target / file.name).touch(mode=0o600)
            shutil.copyfile(file, target / file.name)
    # Pins get committed, and a store holds sensitive values.
    write_whole(target / ".gitignore", b"*\n", 0o600)
