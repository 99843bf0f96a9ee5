"""Results of slow build steps, kept in .cache/ under a digest of their inputs."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from tools import ROOT

CACHE = ROOT / ".cache"


def digest(*parts: str | bytes) -> str:
    """A short name for exactly these contents."""
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:16]


def digest_files(paths: Iterable[Path], base: Path = ROOT) -> str:
    named = sorted((path.relative_to(base).as_posix(), path) for path in paths)
    return digest(*(part for name, path in named for part in (name, path.read_bytes())))


def files_under(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)


def cached(name: str, fill: Callable[[Path], object]) -> Path:
    """The folder of that name, filled first if it is new. It appears whole or not at all, so builds may overlap."""
    folder = CACHE / name
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(prefix="draft-", dir=CACHE))
        try:
            fill(draft)
            draft.rename(folder)
        except OSError:
            if not folder.exists():  # else another build got there first
                raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return folder
