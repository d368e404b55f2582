"""The tofu or terraform program: ours, or the one that a task names."""

import json
import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from ..problems import BadInput, Problem
from ..records.settings import IacTool
from .conda import install_package

OPENTOFU = "1.11.5"
QUIET = {"CHECKPOINT_DISABLE": "1", "TF_IN_AUTOMATION": "1", "TF_INPUT": "0"}
"""Variables for every use of the tool: no call home, no advice, no question."""


@dataclass(frozen=True)
class Tool:
    name: str
    version: str
    path: str

    @property
    def registry(self) -> str:
        return "registry.terraform.io" if self.name == "terraform" else "registry.opentofu.org"

    def address(self, source: str) -> str:
        """A provider's source with its host, as this tool writes it."""
        return source if source.count("/") == 2 else f"{self.registry}/{source}"


def find_tool(wanted: IacTool | None) -> Tool:
    """Install our tofu on first need, or check that the user's program is what the task says."""
    if wanted is None:
        return Tool("tofu", OPENTOFU, str(install_package("opentofu", OPENTOFU) / "bin" / "tofu"))

    def refuse(summary: str, fix: str) -> BadInput:
        fix += ", or remove iac_tool to use the OpenTofu that iacgrade installs."
        return BadInput(Problem(summary, fix, wanted.origin.file, wanted.origin.line))

    path = shutil.which(os.path.expanduser(wanted.path or wanted.name))
    if path is None:
        where = f'iac_tool.path: no program at "{wanted.path}"' if wanted.path else f'no "{wanted.name}" on the PATH'
        raise refuse(where, f"Set iac_tool.path to your {wanted.name}")
    try:
        banner = _output(path, "version")
        version = str(json.loads(_output(path, "version", "-json"))["terraform_version"])
    except (OSError, subprocess.SubprocessError, ValueError, KeyError, TypeError):
        raise refuse(f'iac_tool.path: "{path}" is not tofu or terraform', "Correct the path") from None
    name = "tofu" if banner.startswith("OpenTofu") else "terraform"
    if name != wanted.name.replace("opentofu", "tofu"):
        raise refuse(f'iac_tool.name is {wanted.name}, but "{path}" is {name}', "Correct the name or the path")
    if wanted.version and not f"{version}.".startswith(f"{wanted.version.removeprefix('v')}."):
        raise refuse(f'iac_tool.version is {wanted.version}, but "{path}" is {version}', f"Set it to {version}")
    return Tool(name, version, str(Path(path).resolve()))


def _output(*command: str) -> str:
    environment = QUIET | {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
    return subprocess.run(
        command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=True, timeout=60
    ).stdout
