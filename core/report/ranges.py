"""The figures that a gate can name, each as the range in which it could end once errors and missing trials are in."""

import math
from collections.abc import Callable
from typing import NamedTuple

from ..records.verdict import Group, Status
from .figures import pass_interval, reliability, score_range
from .standings import Standing


class Range(NamedTuple):
    low: float
    high: float


Reader = Callable[[Standing], Range | None]
"""None: this result has no such figure."""


def _count(name: str, *, errors_add: bool) -> Reader:
    def read(standing: Standing) -> Range:
        count = getattr(standing.figures, name)
        return Range(count, count + (standing.figures.open if errors_add else standing.missing))

    return read


def _harmed(standing: Standing) -> Range:
    unknown = sum(trial.status is Status.ERROR and not trial.harm for trial in standing.trials)
    return Range(standing.figures.harmed, standing.figures.harmed + unknown + standing.missing)


def _trials(standing: Standing) -> Range:
    planned = len(standing.trials) + standing.missing
    return Range(planned, planned)


def _rate(count: Reader) -> Reader:
    def read(standing: Standing) -> Range | None:
        found, planned = count(standing), _trials(standing).low
        return Range(found.low / planned, found.high / planned) if found and planned else None

    return read


def _estimate(estimate: Callable[[Standing, bool], float]) -> Reader:
    """A figure that depends on which cases pass, so that nothing is known of it while some are missing."""
    return lambda each: Range(0, 1) if each.missing else Range(*sorted((estimate(each, False), estimate(each, True))))


def _score(group: Group) -> Reader:
    def read(standing: Standing) -> Range | None:
        if found := score_range(standing.trials, group, standing.missing):
            return Range(*found)
        # With a pass and no score there are no such checks. With neither, no answer got as far as them.
        return None if standing.figures.passed else Range(0, 0)

    return read


def _spent(name: str) -> Reader:
    """What the agent used. An attempt that is still to be made could use any amount."""

    def read(standing: Standing) -> Range | None:
        amount = getattr(standing.figures, name)
        if amount is None:
            return None
        unmade = standing.missing or any(t.status is Status.ERROR and t.attempt is None for t in standing.trials)
        return Range(amount, math.inf if unmade and not standing.sample.baseline else amount)

    return read


FIGURES: dict[str, Reader] = {
    "pass_rate": _rate(_count("passed", errors_add=True)),
    "pass_rate_low": _estimate(lambda each, best: pass_interval(each.trials, errors_pass=best).low),
    "pass_rate_high": _estimate(lambda each, best: pass_interval(each.trials, errors_pass=best).high),
    "pass_at_k": _estimate(lambda each, best: reliability(each.trials, errors_pass=best)[-1].pass_at_k),
    "pass_all_k": _estimate(lambda each, best: reliability(each.trials, errors_pass=best)[-1].pass_all_k),
    "harm_rate": _rate(_harmed),
    "security_score": _score(Group.SECURITY),
    "misc_score": _score(Group.MISC),
    "format_score": _score(Group.FORMAT),
    "trials": _trials,
    "passed": _count("passed", errors_add=True),
    "failed": _count("failed", errors_add=True),
    "errors": _count("errors", errors_add=False),
    "harmed": _harmed,
    "questions": _spent("questions"),
    "input_tokens": _spent("input_tokens"),
    "output_tokens": _spent("output_tokens"),
    "cost": _spent("cost"),
    "seconds": _spent("seconds"),
}
