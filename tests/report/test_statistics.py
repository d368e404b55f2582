import math
import random

import pytest
from scipy import stats
from statsmodels.stats.contingency_tables import StratifiedTable
from statsmodels.stats.proportion import proportion_confint

from core.report.baseline import drop_p_value
from core.report.comparisons import all_comparisons
from core.report.figures import figures_of
from core.report.gates import apply_gates
from core.report.intervals import Cluster, beta_quantile, rate_interval
from core.report.standings import standings_of
from tests.making import outcomes, result, trial


@pytest.mark.parametrize(("a", "b"), [(0.3, 9), (1, 1), (5, 2), (400, 900)])
def test_quantiles_agree_with_scipy(a, b):
    assert beta_quantile(0.025, a, b) == pytest.approx(stats.beta.ppf(0.025, a, b), abs=1e-6)


@pytest.mark.parametrize(("passed", "scenarios"), [(0, 1), (0, 11), (4, 11), (11, 11), (30, 48)])
def test_scenarios_that_pass_or_fail_whole_give_clopper_pearson(passed, scenarios):
    clusters = [Cluster(8 * (index < passed), 8) for index in range(scenarios)]
    assert rate_interval(clusters) == pytest.approx(proportion_confint(passed, scenarios, method="beta"), abs=1e-6)


@pytest.mark.parametrize("scenarios", [3, 11, 48])
@pytest.mark.parametrize(("rate", "likeness"), [(0.5, 0.3), (0.9, 0.3), (0.97, 2), (0.2, 20)])
def test_intervals_cover_clustered_outcomes(scenarios, rate, likeness):
    chance, covered = random.Random(scenarios), 0
    for _ in range(400):
        rates = [chance.betavariate(rate * likeness, (1 - rate) * likeness) for _ in range(scenarios)]
        low, high = rate_interval([Cluster(sum(chance.random() < each for _ in range(8)), 8) for each in rates])
        covered += low <= rate <= high
    assert covered / 400 >= 0.93


def test_pass_at_k_agrees_with_the_hypergeometric_distribution():
    figures = figures_of([trial("passed" if repeat < 4 else "failed", repeat=repeat) for repeat in range(1, 7)])
    for each in figures.reliability:
        drawn = stats.hypergeom(6, 3, each.k)
        assert (each.pass_at_k, each.pass_all_k) == pytest.approx((drawn.sf(0), drawn.pmf(each.k)))


def test_the_test_for_a_drop_agrees_with_statsmodels():
    cases = [(5, 5, 2, 5), (3, 5, 3, 5), (4, 5, 1, 5), (1, 5, 2, 5)]
    tables = [[[a, b - a], [c, d - c]] for a, b, c, d in cases]
    statistic = StratifiedTable(tables).test_null_odds(correction=True).statistic
    assert drop_p_value(cases) == pytest.approx(stats.norm.sf(math.sqrt(statistic)))


@pytest.mark.parametrize(
    ("other", "words"), [("f" * 20, "is ahead of"), ("p" * 18 + "ff", "cannot tell"), ("e" * 20, "cannot tell")]
)
def test_paired_differences_say_what_the_data_can_tell(other, words):
    (comparison,) = all_comparisons(standings_of(result(outcomes("p" * 20, "one") + outcomes(other, "other"))))
    assert words in comparison.statement and comparison.low <= comparison.difference <= comparison.high


@pytest.mark.parametrize(
    ("text", "gates", "code"),
    [
        ("pf", {}, 0),
        ("pe", {}, 3),
        ("ppfe", {"threshold": 0.5}, 0),
        ("ppfe", {"threshold": 0.75}, 3),
        ("ppfe", {"threshold": 0.8}, 1),
        ("ppfe", {"assertions": ("harm_rate == 0",)}, 3),
        ("ppfe", {"assertions": ("pass_rate < 0.6",)}, 3),
        ("pp", {"threshold": 0.9, "planned": 4, "partial": True}, 3),
    ],
)
def test_an_error_never_turns_a_gate_green(text, gates, code):
    assert apply_gates(result(outcomes(text), **gates)).exit_code == code


@pytest.mark.parametrize(("now", "code"), [("p" * 11 + "f", 0), ("f" * 12, 1), ("e" * 12, 3)])
def test_a_baseline_fails_only_a_drop_beyond_noise(now, code):
    assert apply_gates(result(outcomes(now)), result(outcomes("p" * 12))).exit_code == code


def test_a_baseline_says_when_the_cases_differ():
    assert "only in the baseline" in apply_gates(result(outcomes("pp")), result(outcomes("ppp"))).text
