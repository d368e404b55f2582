"""The result of a run that has not finished."""

from dataclasses import replace

from ..places import Places
from ..records.result import Result
from .journal import Journal
from .results import result_so_far


def partial_result(task: str, places: Places) -> Result | None:
    journal = Journal(task, places)
    if not journal.exists:
        return None
    header = journal.read()
    return None if journal.progress.result else replace(result_so_far(header.result, journal), finished="")
