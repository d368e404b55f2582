"""What users stored with version 1 of each format. The files in fixtures/v1/ must never change."""

import shutil

import pytest

from tests.making import ROOT


@pytest.fixture
def stored(project):
    shutil.copytree(ROOT / "tests/fixtures/v1", project.places.data, dirs_exist_ok=True)
    return project


def verdicts(result):
    return [(trial["agent"], trial["status"]) for trial in result["trials"]]


def test_a_result_opens_and_can_be_graded_again(stored):
    expected = [("reference", "passed"), ("noop", "failed")]
    assert verdicts(stored.json("report", "finished", "--output", "report.html")) == expected
    assert verdicts(stored.json("grade", "--result", "finished")) == expected


def test_an_interrupted_run_is_finished(stored):
    assert stored.json("report", "interrupted", code=3)["partial"]
    assert verdicts(stored.json("resume", "interrupted")) == [("reference", "passed")] * 2 + [("noop", "failed")] * 2
    assert sum("attempt" in event for event in stored.events("interrupted")) == 4
