"""The layers of the package and of the page, and the public names."""

import ast
import doctest
import os
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import edderkopp
from edderkopp.rules.variants import VARIANTS
from tools.site.bytecode import WHEN_USED

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "game" / "edderkopp"
MAY_IMPORT = {
    "rules": set(),
    "play": {"rules"},
    "search": {"rules"},
    "history": {"rules", "play"},
    "teach": {"rules", "play", "search"},
    "page": {"rules", "play", "search", "history", "teach"},
    "cli": {"rules", "play", "search", "history", "teach"},
    "__init__": {"rules", "play"},
    "__main__": {"cli"},
}
WEB = ROOT / "web"
WEB_MAY_IMPORT = {
    "main": {"features", "table", "ui", "session", "python", "texts", "settings", "offline", "frames"},
    "features": {"table", "ui", "session", "python", "texts", "settings", "offline", "frames"},
    "table": {"ui", "texts", "settings", "frames"},
    "ui": {"session", "texts", "settings"},
    "session": {"python", "frames"},
    "python": {"offline"},
    "texts": {"settings"},
}


def imports(path):
    package = ".".join(path.relative_to(PACKAGE.parent).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("path", sorted(PACKAGE.rglob("*.py")), ids=lambda path: str(path.relative_to(PACKAGE)))
def test_imports_point_only_downwards_and_to_the_standard_library(path):
    layer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
    for name in imports(path):
        top, *rest = name.split(".")
        assert rest[0] in MAY_IMPORT[layer] | {layer} if top == "edderkopp" else top in sys.stdlib_module_names, name


def web_imports(path):
    """Of code and of types alike."""
    found = re.findall(r'(?:from |import\(|^import )"(\.[^"]+)"', path.read_text("utf-8"), re.MULTILINE)
    return [(path.parent / name).resolve().relative_to(WEB).with_suffix("").parts for name in found]


@pytest.mark.parametrize("path", sorted(WEB.rglob("*.js")), ids=lambda path: str(path.relative_to(WEB)))
def test_the_pages_imports_point_only_downwards(path):
    layer, *_ = path.relative_to(WEB).with_suffix("").parts
    for other, *within in web_imports(path):
        assert other in WEB_MAY_IMPORT.get(layer, set()) | {layer, "generated"}, within


def test_the_tables_folders_make_no_cycle():
    folders = {folder.name: set() for folder in (WEB / "table").iterdir() if folder.is_dir()}
    for name, others in folders.items():
        for path in (WEB / "table" / name).glob("*.js"):
            others |= {parts[1] for parts in web_imports(path) if len(parts) == 3 and parts[1] != name}
    assert set(TopologicalSorter(folders).static_order()) == {"input", "motion", "paint", "access"}


def nodes():
    """Of all the engine's code."""
    return [node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def assignments_to_others(nodes):
    """The places where a field or an item of another object than `self` is assigned, deleted or added to."""
    for node in nodes:
        if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            while isinstance(node, ast.Subscript):
                node = node.value
            if isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self":
                yield ast.unparse(node)


def test_the_history_is_changed_only_by_its_own_methods():
    sample = "self.a = history.b = 1; history.c[0] += 1; del self.history.d; self.e[0] = f[0] = 1"
    assert {*assignments_to_others(ast.walk(ast.parse(sample)))} == {"history.b", "history.c", "self.history.d"}
    assert [place for place in assignments_to_others(nodes()) if "history." in place] == []


def test_no_class_name_stands_twice():
    names = Counter(node.name for node in nodes() if isinstance(node, ast.ClassDef))
    assert (names["History"], [name for name, times in names.items() if times > 1]) == (1, [])


def test_no_code_outside_the_table_names_a_variant():
    named = re.compile("[\"'](" + "|".join(VARIANTS) + ")[\"']")
    sources = [*PACKAGE.rglob("*.py"), *(ROOT / "web").rglob("*.js")]
    assert [path.name for path in sources if named.search(path.read_text("utf-8"))] == ["variants.py"]


def test_the_public_names_stay():
    assert edderkopp.__all__ == ["EdderkoppError", "Game", "IllegalMoveError", "InputError", "from_record", "to_record"]


def test_the_manuals_python_example_runs():
    failed, attempted = doctest.testfile(str(ROOT / "docs" / "cli.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_playing_imports_nothing_that_is_loaded_only_when_used():
    script = "from tests.devices import Device; Device().tab().lose(1).statistics(); print(*sys.modules)"
    # The tests' own helpers would bring the solver in.
    script = f"import sys, unittest.mock; sys.modules['tests.positions'] = unittest.mock.Mock(); {script}"
    paths = os.environ | {"PYTHONPATH": str(PACKAGE.parent)}
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=paths, text=True).split()
    assert "edderkopp.page.flows.games" in modules
    assert [name for name in modules if f"{name}/".replace(".", "/").startswith(WHEN_USED)] == []


def test_the_engine_has_no_assert_since_the_shipped_bytecode_would_drop_it():
    assert [ast.unparse(node) for node in nodes() if isinstance(node, ast.Assert)] == []
