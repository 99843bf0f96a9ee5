"""Bundles and minifies the page with esbuild. Every file is named for its contents, and has a source map."""

import json
import os
import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from tools import environment, run_step
from tools.site.cache import cached, digest, digest_files, files_under
from tools.site.npm import fetch
from tools.site.pins import ESBUILD

FOLDER = "app"
OPTIONS = (
    *("--bundle", "--splitting", "--format=esm", "--minify", "--sourcemap", "--charset=utf8", "--log-level=warning"),
    *("--entry-names=[name]-[hash]", "--chunk-names=[name]-[hash]", "--asset-names=[name]-[hash]"),
    *("--target=chrome112,firefox121,safari16.4", "--loader:.woff=file", f"--outdir={FOLDER}", "--metafile=meta.json"),
)
LAZY_IMPORT = re.compile(r'import\("(\.[^"]+)"\)(?![.\w])')
"""Not a type in a comment, which is followed by a dot and a name."""


def bundle(web: Path, generated: Mapping[str, bytes], entries: Sequence[str], dist: Path) -> dict[str, str]:
    """Write the entries' bundles, and return the address of the file that holds each source."""

    def build(folder: Path) -> None:
        sources = Path(shutil.copytree(web, folder / "web", ignore=shutil.ignore_patterns("worker")))
        for name, contents in generated.items():
            (sources / "generated" / name).write_bytes(contents)
        _hang_lazy_modules_on_their_importers(sources)
        esbuild = (environment.node(), fetch(ESBUILD) / "bin" / "esbuild")
        run_step("bundle the page", *esbuild, *(f"web/{entry}" for entry in entries), *OPTIONS, cwd=folder)
        shutil.rmtree(sources)

    recipe = digest(Path(__file__).read_bytes(), ESBUILD.integrity, *entries, *generated, *generated.values())
    built = cached(f"bundle-{digest(recipe, digest_files(files_under(web), web))}", build)
    outputs = json.loads((built / "meta.json").read_bytes())["outputs"]
    shutil.copytree(built / FOLDER, dist / FOLDER, dirs_exist_ok=True)
    holders = {name.removeprefix("web/"): path for path, output in outputs.items() for name in output["inputs"]}
    for path, output in outputs.items():
        # An entry whose code went to a shared chunk leaves a stub. The page loads that chunk itself.
        entry = output.get("entryPoint", "").removeprefix("web/")
        if entry in entries and holders[entry] != path:
            (dist / path).unlink()
            (dist / f"{path}.map").unlink()
    return holders


def _hang_lazy_modules_on_their_importers(sources: Path) -> None:
    """esbuild makes a chunk for each set of entries that share code, which would cut the start into a dozen files.

    It does not know that whatever imports a module lazily has already been loaded, so the module is made to say so.
    """
    for importer in sorted(sources.rglob("*.js")):
        for name in LAZY_IMPORT.findall(importer.read_text("utf-8")):
            lazy = (importer.parent / name).resolve()
            if lazy.parent.name == "generated":
                continue  # A library shares no code with the page.
            back = Path(os.path.relpath(importer, lazy.parent)).as_posix()
            lazy.write_bytes(lazy.read_bytes() + f'import "./{back}";\n'.encode())
