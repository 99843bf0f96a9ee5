"""Runs inside Pyodide. Compiles each source archive in /host/source/ to a bytecode archive of the same name in /host/.

Then it imports the modules that /host/wanted.txt names, and lists in /host/loaded.txt the files that it took.
It imports only what Pyodide has loaded already, so it adds nothing to that list itself.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

WORK = Path("/host")
# A hash-based .pyc that is never checked against its source: no timestamps, so the bytes are reproducible.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compile_archive(source: Path) -> None:
    with zipfile.ZipFile(source) as sources, zipfile.ZipFile(WORK / source.name, "w") as compiled:
        for name in sorted(sources.namelist()):
            if name.endswith(".py"):
                # This drops docstrings and asserts. The engine has no assert, and a test holds it to that.
                code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=2)
                compiled.writestr(zipfile.ZipInfo(name + "c"), HEADER + marshal.dumps(code))


def list_loaded(wanted: list[str]) -> list[str]:
    for name in wanted:
        # `from a import b` is listed as both a and a.b, since b may or may not be a module.
        parent, _, child = name.rpartition(".")
        if not parent or not hasattr(importlib.import_module(parent), child):
            importlib.import_module(name)
    origins = (getattr(getattr(module, "__spec__", None), "origin", None) for module in list(sys.modules.values()))
    return sorted({origin.partition(".zip/")[2] for origin in origins if origin and ".zip/" in origin})


for archive in sorted((WORK / "source").iterdir()):
    compile_archive(archive)
if (WORK / "wanted.txt").exists():
    (WORK / "loaded.txt").write_text("\n".join(list_loaded((WORK / "wanted.txt").read_text().split())))
