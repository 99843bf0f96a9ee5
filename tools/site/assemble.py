"""Puts the site together: web/ as it is written, the runtime, and what the engine works out ahead of time."""

import base64
import hashlib
import json
import shutil
import sys
import tempfile
from pathlib import Path

from tools import ROOT, BuildError, run_step
from tools.site.art import write_art
from tools.site.bytecode import plain_wheel, precompile
from tools.site.cache import cached, digest, digest_files, files_under
from tools.site.icons import icon_folder
from tools.site.index_page import write_head
from tools.site.notices import write_notices
from tools.site.npm import fetch
from tools.site.pins import FONT
from tools.site.runtime import WORKER, write_runtime

WEB = ROOT / "web"
RELEASE_MARKER = '/* build:release */ { build: "", files: {} }'
FIRST_VISIT = """
import json, sys
sys.path.insert(0, sys.argv[1])
from edderkopp.page.first_visit import first_visit_data
print(json.dumps(first_visit_data()))
"""


def build_site(out: Path) -> str:
    """Replace `out` with a new build, and return the build's hash. The same sources give the same bytes."""
    out = out.resolve()
    if out.exists() and not (out / "generated" / "build.js").exists() and (out.is_file() or any(out.iterdir())):
        raise BuildError(f"{out} holds something other than a build, so it was left alone.")
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=out.parent) as scratch:
        dist = Path(scratch) / "new"
        _write_files(dist)
        build = seal(dist)
        if out.exists():
            out.rename(Path(scratch) / "old")
        dist.rename(out)
    return build


def _write_files(dist: Path) -> None:
    shutil.copytree(WEB, dist, ignore=shutil.ignore_patterns("*.d.ts", WORKER.name, ".*"))
    wheel = plain_wheel()
    _write_module(dist / "generated" / "runtime.js", write_runtime(dist, precompile(wheel)))
    _write_first_visit(dist / "generated", wheel)
    shutil.copytree(icon_folder(), dist / "icons")
    (dist / "icons").chmod(0o755)  # the cache's folders are private
    (dist / "fonts").mkdir()
    font = fetch(FONT) / "files" / "barlow-condensed-latin-700-normal.woff2"
    shutil.copyfile(font, dist / "fonts" / "barlow-condensed-700.woff2")
    write_art(dist)
    write_notices(dist)
    (dist / "generated" / "build.js").touch()  # for the preloads to find; `seal` fills it in
    write_head(dist)


def _write_first_visit(generated: Path, wheel: Path) -> None:
    def compute(folder: Path) -> None:
        data = run_step("compute the opening views", sys.executable, "-I", "-c", FIRST_VISIT, wheel)
        (folder / "data.json").write_text(data)

    data = json.loads((cached(f"first-visit-{digest(wheel.read_bytes())}", compute) / "data.json").read_text())
    _write_module(generated / "variants.js", data["variants"])
    (generated / "openings").mkdir()
    for index, opening in enumerate(data["openings"]):
        (generated / "openings" / f"{index}.json").write_text(_compact(opening))


def seal(dist: Path) -> str:
    """Name the build for its contents, and give the service worker the list of its files with their hashes."""
    worker, identity = dist / "sw.js", dist / "generated" / "build.js"
    worker.write_bytes((WEB / "sw.js").read_bytes())
    build = digest_files((path for path in files_under(dist) if path != identity), dist)
    openings = len(files_under(dist / "generated" / "openings"))
    identity.write_bytes(f'export const BUILD = "{build}";\nexport const OPENINGS = {openings};\n'.encode())
    # An opening view is only a head start on a first visit, which is never offline.
    offline = (path for path in files_under(dist) if path != worker and path.parent.name != "openings")
    files = {path.relative_to(dist).as_posix(): _integrity(path) for path in offline}
    release = json.dumps({"build": build, "files": files}, indent=1, sort_keys=True)
    worker.write_bytes(worker.read_bytes().replace(RELEASE_MARKER.encode(), release.encode()))
    return build


def _integrity(path: Path) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()


def _write_module(path: Path, value: object) -> None:
    path.write_bytes(f"export default {_compact(value)};\n".encode())


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
