import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent

os.environ.update(AWS_EC2_METADATA_DISABLED="true", CHECKPOINT_DISABLE="1")


@pytest.fixture(scope="session")
def toolchain():
    from core.lab.toolchain import Toolchain

    return Toolchain.install()


@pytest.fixture(scope="session")
def _running_lab(toolchain):
    from core.lab.lab import Lab

    with Lab(toolchain) as lab:
        yield lab


@pytest.fixture
def lab(_running_lab):
    _running_lab.reset()
    return _running_lab


@pytest.fixture(scope="session")
def grader():
    from core.run.grader import Grader, Terms

    with Grader(Terms(), workers=1) as grader:
        yield grader


@pytest.fixture(scope="session")
def shared():
    """Other people's examples, which only the project's own developers have beside the checkout."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("there is no folder of outside examples")
    return folder


@pytest.fixture(scope="session")
def script():
    def run(name, *arguments, cwd=ROOT, env=None, input=""):
        """Run a top-level script as a user does. `env` adds to this process's variables."""
        command = [sys.executable, ROOT / f"{name.removesuffix('.py')}.py", *map(str, arguments)]
        variables = os.environ | (env or {})
        return subprocess.run(command, cwd=cwd, env=variables, input=input, capture_output=True, text=True, timeout=900)

    return run
