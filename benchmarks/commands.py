"""How long `--help` and a mock run take."""

import subprocess
import sys
import tempfile
import time
from statistics import median

from core.commands.dispatch import COMMANDS


def seconds(*arguments: str) -> float:
    times = []
    for _ in range(5):
        started = time.monotonic()
        subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
        times.append(time.monotonic() - started)
    return median(times)


def main() -> None:
    slowest = max((seconds("-m", "iacgrade", command, "--help"), command) for command in COMMANDS)
    print(f"the slowest --help is that of {slowest[1]}: {slowest[0]:.2f} s")
    with tempfile.TemporaryDirectory() as data:
        seconds("mock.py", "--data", data)
        print(f"a mock run: {seconds('evaluate.py', '_mocked_eval_task', '--data', data):.1f} s")


if __name__ == "__main__":
    main()
