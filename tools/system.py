"""Finds programs on this machine, and installs missing ones where we are root on a Debian-like system."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools import BuildError, run_step


def on_path(*programs: str) -> str | None:
    with _alone():
        return _first(*programs)


def require(*programs: str, package: str, advice: str = "") -> str:
    """The first of these programs that is here, after installing the Debian package if need be."""
    with _alone():
        if not _first(*programs) and hasattr(os, "geteuid") and os.geteuid() == 0 and _first("apt-get"):
            print(f"Installing {package} ...", flush=True)
            apt = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes")
            run_step("update the package lists", *apt, "update")
            run_step(f"install {package}", *apt, "install", package)
        if found := _first(*programs):
            return found
    raise BuildError(f"Found no {programs[0]}. Install it (on Debian: apt-get install {package}). {advice}".strip())


def _first(*programs: str) -> str | None:
    return next(filter(None, map(shutil.which, programs)), None)


@contextmanager
def _alone() -> Iterator[None]:
    """Tests run side by side. Only one may install, and no other may find a program that is half installed."""
    with Path(__file__).open() as lock:
        if sys.platform == "linux":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield
