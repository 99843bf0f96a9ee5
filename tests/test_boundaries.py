"""The layers of the package and of the page, and the public names."""

import ast
import doctest
import os
import re
import subprocess
import sys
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
def test_the_pages_imports_point_only_downwards_and_no_feature_imports_another(path):
    layer, *rest = path.relative_to(WEB).with_suffix("").parts
    for other, *within in web_imports(path):
        assert other in WEB_MAY_IMPORT.get(layer, set()) | {layer, "generated"}, within
        assert not (layer == other == "features" and rest) or within[0] in (rest[0], "commands"), within


def test_the_tables_folders_make_no_cycle():
    folders = {folder.name: set() for folder in (WEB / "table").iterdir() if folder.is_dir()}
    for name, others in folders.items():
        for path in (WEB / "table" / name).glob("*.js"):
            others |= {parts[1] for parts in web_imports(path) if len(parts) == 3 and parts[1] != name}
    assert set(TopologicalSorter(folders).static_order()) == {"input", "motion", "paint", "access"}


def test_the_session_has_no_dom_and_no_state_is_read_back_from_it():
    for path in WEB.rglob("*.js"):
        source = path.read_text("utf-8")
        assert path.parent.name != "session" or not re.search(r"\b(document|window)\.", source), path
        assert not re.search(r"dataset\.\w+\b(?! =[^=])|MutationObserver|\[open\]", source), path


@pytest.mark.parametrize("layer", ["history", "page"])
def test_an_objects_fields_are_changed_only_by_its_own_methods(layer):
    for path in (PACKAGE / layer).glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                assert ast.unparse(node.value) == "self", f"{path.name}:{node.lineno}"


def test_the_page_only_passes_the_strict_setting_on():
    users = [path.name for path in WEB.rglob("*.js") if "settings.strict" in path.read_text("utf-8")]
    assert (users, (WEB / "main.js").read_text("utf-8").count("settings.strict")) == (["main.js"], 1)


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
    script = "from tests.devices import Device; Device().tab().lose(20261224).statistics(); print(*sys.modules)"
    # The tests' own helpers would bring the solver in.
    script = f"import sys, unittest.mock; sys.modules['tests.positions'] = unittest.mock.Mock(); {script}"
    paths = os.environ | {"PYTHONPATH": str(PACKAGE.parent)}
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=paths, text=True).split()
    assert "edderkopp.page.game_requests" in modules
    assert [name for name in modules if f"{name}/".replace(".", "/").startswith(WHEN_USED)] == []


def test_the_engine_has_no_assert_since_the_shipped_bytecode_would_drop_it():
    trees = {str(path): ast.parse(path.read_text("utf-8")) for path in PACKAGE.rglob("*.py")}
    assert [name for name, tree in trees.items() if any(isinstance(node, ast.Assert) for node in ast.walk(tree))] == []
