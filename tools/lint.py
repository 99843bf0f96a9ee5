"""Runs every style and type check, and reports all that fail."""

import shutil
import subprocess
import sys

from tools import ROOT, BuildError, message_types, run_step

MODULES = ROOT / "node_modules"
MESSAGE_TYPES = ROOT / "web" / "generated" / "messages.d.ts"
PYTHON_CHECKS = ("ruff check", "ruff format --check", "mypy")
NODE_CHECKS = ("biome check", "tsc -p tsconfig.json", "tsc -p tsconfig.workers.json")


def main() -> int:
    _install_node_tools()
    MESSAGE_TYPES.write_text(message_types.typescript(), "utf-8")
    failed = []
    for check in (*PYTHON_CHECKS, *NODE_CHECKS):
        print(f"== {check}", flush=True)
        tool, *arguments = check.split()
        program = [sys.executable, "-m", tool] if check in PYTHON_CHECKS else [_node_tool(tool)]
        if subprocess.call([*program, *arguments], cwd=ROOT):
            failed.append(check)
    print(f"Failed: {'; '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def _node_tool(name: str) -> str:
    return shutil.which(name, path=MODULES / ".bin") or name


def _install_node_tools() -> None:
    lock = (ROOT / "package-lock.json").read_bytes()
    stamp = MODULES / "installed-lock.json"
    if stamp.exists() and stamp.read_bytes() == lock:
        return
    if not (npm := shutil.which("npm")):
        raise BuildError("Linting needs Node and npm: https://nodejs.org")
    run_step("install Biome and TypeScript", npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund")
    stamp.write_bytes(lock)
