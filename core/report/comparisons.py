"""Paired differences between samples, on the cases that both ran."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from .intervals import Cluster, lower_bound
from .standings import Standing
from .tallies import Case
from .wording import counted, points


@dataclass(frozen=True)
class Comparison:
    first: int
    second: int
    """Positions in the list of samples."""
    cases: int
    scenarios: int
    difference: float
    """The first's pass rate less the second's."""
    low: float
    high: float
    """The 95% interval, widened to hold however errors turn out."""
    distinct: bool
    statement: str


def all_comparisons(standings: Sequence[Standing]) -> list[Comparison]:
    found = (compare(standings, first, second) for first, second in combinations(range(len(standings)), 2))
    return [comparison for comparison in found if comparison]


def neighbour_comparisons(standings: Sequence[Standing]) -> list[Comparison]:
    """Each sample against the next."""
    found = (compare(standings, first, first + 1) for first in range(len(standings) - 1))
    return [comparison for comparison in found if comparison]


def compare(standings: Sequence[Standing], first: int, second: int) -> Comparison | None:
    one, other = standings[first], standings[second]
    cases = [case for case in one.cases if case in other.cases]
    if not cases:
        return None
    gaps = (one.cases[c].passed / one.cases[c].trials - other.cases[c].passed / other.cases[c].trials for c in cases)
    difference = round(sum(gaps) / len(cases), 12) + 0.0
    low, high = _least_lead(one, other, cases), -_least_lead(other, one, cases)
    scenarios = len({case.scenario for case in cases})
    distinct = low > 0 or high < 0
    ahead, behind = (one, other) if difference >= 0 else (other, one)
    ends = (low, high) if difference >= 0 else (-high, -low)
    evidence = f"{points(abs(difference))} points, 95% interval {points(ends[0])} to {points(ends[1])}"
    claim = (
        f"{ahead.name} is ahead of {behind.name}"
        if distinct
        else f"The data cannot tell {ahead.name} and {behind.name} apart"
    )
    statement = f"{claim}: {evidence}, on {counted(scenarios, 'scenario')}."
    return Comparison(first, second, len(cases), scenarios, difference, low, high, distinct, statement)


def _least_lead(one: Standing, other: Standing, cases: Sequence[Case]) -> float:
    """The interval's lower end, if `one`'s errors fail and `other`'s pass. A lead in -1..1 is scaled to a rate."""
    sizes = Counter(case.scenario for case in cases)
    hits = dict.fromkeys(sizes, 0.0)
    for case in cases:
        mine, theirs = one.cases[case], other.cases[case]
        hits[case.scenario] += (1 + mine.passed / mine.trials - theirs.at_best / theirs.trials) / 2
    return 2 * lower_bound([Cluster(hits[scenario], size) for scenario, size in sizes.items()]) - 1
