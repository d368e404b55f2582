"""What an import writes: a case set, stored replies, a sample set and a task, all of one name."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...documents.writing import to_yaml
from ...files import write_folder, write_whole
from ...records.scenario import CaseSet, Scenario
from ..snapshot import write_snapshot
from ..storing import replacing, write_case_set
from .iac_eval import Row

_MANIFEST_KEYS = ("resource_type", "operation_type", "singularity", "user_inputs", "clarity", "rego", "unsound")
_TASK_ADVICE = """\
# To evaluate an agent, name your own sample set, or run with --sample MODEL AGENT.
# `unsound: skip` leaves out the scenarios whose own reference fails.
"""


@dataclass(frozen=True)
class Targets:
    case_set: Path
    sample_set: Path
    task: Path
    answers: dict[int, Path]
    """By the number of a column of replies."""

    @classmethod
    def under(cls, data: Path, name: str, rows: Sequence[Row]) -> "Targets":
        columns = sorted({column for row in rows for column, reply in row.replies.items() if reply.strip()})
        return cls(
            case_set=data / "case_set" / name,
            sample_set=data / "sample_set" / f"{name}.yaml",
            task=data / "eval_task" / f"{name}.yaml",
            answers={column: data / "answers" / (f"{name}_{column}" if column else name) for column in columns},
        )

    @property
    def paths(self) -> list[Path]:
        return [self.case_set, *self.answers.values(), self.sample_set, self.task]


def write_import(targets: Targets, case_set: CaseSet, rows: Sequence[Row]) -> None:
    with replacing(targets.case_set) as folder:
        write_case_set(folder, case_set)
        for row in rows:
            _write_scenario(folder / row.scenario.name, row.scenario)
    for column, target in targets.answers.items():
        with replacing(target) as folder:
            write_folder(folder, {f"{row.scenario.name}.md": row.replies[column] for row in rows})
    samples = [[folder.name, "replay"] for folder in targets.answers.values()] or [["none", "reference"]]
    sample_set = {"title": f"Stored answers for {case_set.name}", "samples": samples}
    write_whole(targets.sample_set, to_yaml({"kind": "sample_set", "version": 1, "sample_set": sample_set}).encode())
    task = {"case_set": case_set.name, "sample_set": case_set.name, "unsound": "include"}
    write_whole(targets.task, (_TASK_ADVICE + to_yaml({"kind": "eval_task", "version": 1, "eval_task": task})).encode())


def _write_scenario(folder: Path, scenario: Scenario) -> None:
    manifest = {key: value for key in _MANIFEST_KEYS if (value := getattr(scenario.manifest, key))}
    write_folder(folder, {"manifest.yaml": to_yaml({"version": 1} | manifest)} | scenario.policies)
    write_snapshot(folder / "pre_op", scenario.pre_op)
    write_snapshot(folder / "post_op", scenario.post_op)
