"""The steps behind build.py, and the benchmarks."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


class BuildError(Exception):
    """A step failed; the message tells the developer what to do about it."""


def run_step(purpose: str, *command: str | Path, cwd: Path = ROOT) -> str:
    """Run a program and return what it printed. Its errors are shown only if it fails."""
    result = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if result.returncode:
        raise BuildError(f"{result.stdout}{result.stderr}\nCould not {purpose}.")
    return result.stdout
