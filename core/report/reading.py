"""Reading a result's file, which may be damaged, or from a newer iacgrade."""

import json
import math
import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

from cattrs import BaseValidationError, Converter, transform_error
from cattrs.v import format_exception

from ..places import shown
from ..problems import BadInput, Problem
from ..records.result import RESULT_KIND, Result

_RESTORE = "The file is damaged. Restore it from a copy, or run the task again."
_OTHER_FILE = "Give the .json file that a run wrote to data/result/."
_MOST_PROBLEMS = 20


class _WrongType(Exception):
    pass


def read_result(path: Path) -> Result:
    file = shown(path)
    document = _parse(path, file)
    _check_kind(document.get("kind") if isinstance(document, dict) else None, file)
    faults = [f"expected a list @ $.{key}" for key in ("samples", "trials") if not isinstance(document.get(key), list)]
    if not faults:
        try:
            result = _converter().structure(document, Result)
        except BaseValidationError as error:
            faults = transform_error(error, format_exception=_describe)
        else:
            counts = Counter(trial.id for trial in result.trials)
            faults = [f"trial {name} is there {count} times" for name, count in counts.items() if count > 1]
            if not faults:
                return result
    if len(faults) > _MOST_PROBLEMS:
        faults[_MOST_PROBLEMS:] = [f"{len(faults) - _MOST_PROBLEMS:,} more problems"]
    raise BadInput(*(Problem(fault.replace(" @ $.", " at ").removesuffix(" @ $"), _RESTORE, file) for fault in faults))


def _parse(path: Path, file: str) -> Any:
    try:
        return json.loads(path.read_bytes())
    except OSError as error:
        raise BadInput(Problem(f"cannot read the result: {error.strerror}", _OTHER_FILE, file)) from error
    except json.JSONDecodeError as error:
        fix = _RESTORE if error.doc.lstrip().startswith("{") else _OTHER_FILE
        raise BadInput(Problem(f"not valid JSON ({error.msg})", fix, file, error.lineno)) from error
    except (ValueError, RecursionError) as error:
        raise BadInput(Problem("not a JSON file", _OTHER_FILE, file)) from error


def _check_kind(kind: object, file: str) -> None:
    if kind == RESULT_KIND:
        return
    if re.fullmatch(r"iacgrade\.result\.v([2-9]|[1-9]\d+)", str(kind)):
        summary = f"this result is {kind}, from a newer iacgrade; this one reads {RESULT_KIND}"
        raise BadInput(Problem(summary, "Upgrade iacgrade to read it.", file))
    raise BadInput(Problem(f'not a result: its "kind" is not "{RESULT_KIND}"', _OTHER_FILE, file))


def _describe(error: BaseException, expected: type | None) -> str:
    return str(error) if isinstance(error, _WrongType) else format_exception(error, expected)


@cache
def _converter() -> Converter:
    """Unlike cattrs' default, it does not turn null into "None" or "false" into True."""

    def exactly(kind: type, name: str) -> None:
        def check(value: Any, _: type) -> Any:
            if type(value) is not kind:
                raise _WrongType(f"expected {name}")
            return value

        converter.register_structure_hook_func(lambda candidate: candidate is kind, check)

    def number(value: Any, _: type) -> float:
        if type(value) not in (int, float) or not math.isfinite(value):
            raise _WrongType("expected a number")
        return float(value)

    converter = Converter()
    exactly(str, "text")
    exactly(int, "a whole number")
    exactly(bool, "true or false")
    converter.register_structure_hook_func(lambda candidate: candidate is float, number)
    return converter
