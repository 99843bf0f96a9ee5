"""The data that is made from the coach: it is up to date, its stamps follow its sources, and it can be remade."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from edderkopp.search.coach import explore
from edderkopp.teach import library
from tools import ROOT
from tools.remake import stamps, steps

MAIN = '''
from . import other
from .other import double

def main(x: int) -> int:
    """Doubles."""
    return double(x) + other.MORE

def unused():
    return 1
'''
OTHER = "MORE = 1\nLESS = 1\n\ndef double(x):\n    return 2 * x\n"


def test_the_shipped_data_and_the_stamps_for_devices_are_up_to_date():
    wanted = {step.name: step.stamp() for step in steps.STEPS} | steps.device_stamps()
    stale = [name for name, stamp in wanted.items() if steps.recorded_stamps().get(name) != stamp]
    assert stale == [], "Run `python3 build.py remake`."


@pytest.mark.parametrize("page", ["README.md", "docs/coach.md"])
def test_a_page_repeats_the_win_rates_as_they_were_measured(page):
    rows = (line.split(" | ") for line in (ROOT / "docs/win-rates.md").read_text("utf-8").splitlines())
    one, two, four = (row[1] for row in rows if row[0] in ("| `spider1`", "| `spider2`", "| `spider4`"))
    text = (ROOT / page).read_text("utf-8")
    assert f"wins {one} of one-suit deals, {two} of two-suit and {four} of four-suit" in text


@pytest.mark.parametrize(
    ("old", "new", "matters"),
    [
        ("2 * x", "3 * x", True),
        ("MORE = 1", "MORE = 2", True),
        (" + other", " - other", True),
        ("LESS = 1", "LESS = 2", False),
        ("return 1", "return 2", False),
        ("Doubles.", "Twice as much.", False),
        ("x: int", "x: float", False),
        ("2 * x", "(2*x)  # Twice.", False),
    ],
)
def test_a_stamp_follows_the_code_that_is_used_and_nothing_else(tmp_path, monkeypatch, old, new, matters):
    def stamp(*change):
        for name, code in (("main", MAIN), ("other", OTHER)):
            (tmp_path / f"tools/{name}.py").write_text(code.replace(*change))
        stamps._module.cache_clear()
        return stamps.python_stamp("tools.main:main")

    (tmp_path / "tools").mkdir()
    monkeypatch.setattr(stamps, "ROOT", tmp_path)
    assert (stamp("", "") != stamp(old, new)) == matters
    stamps._module.cache_clear()


def test_the_coachs_stamp_follows_its_constants(monkeypatch):
    before = stamps.coach_stamp()
    monkeypatch.setattr(explore, "STALE_COST", 1)
    assert stamps.coach_stamp() != before


@pytest.mark.slow
@pytest.mark.timeout(900)
def test_a_small_run_makes_everything_goes_on_where_it_was_stopped_and_follows_a_change(tmp_path):
    def start():
        command = [sys.executable, "-c", "from tools.remake.steps import main; main(['--small'])"]
        paths = os.environ | {"PYTHONPATH": str(tmp_path / "game")}
        return subprocess.Popen(command, cwd=tmp_path, env=paths, stdout=subprocess.PIPE, text=True)

    def made():
        with start() as run:
            lines = run.stdout.read().splitlines()
        assert run.returncode == 0
        return [line.split(":")[0] for line in lines if "made in" in line]

    def product(name):
        return (tmp_path / "game/edderkopp/teach" / name).read_text("utf-8")

    for folder in ("game", "tools", "docs", "web/texts"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    # A few are lacking, so that mining is tried too.
    for name in (library.PUZZLES, library.SIGHT_DRILLS):
        (tmp_path / "game/edderkopp/teach" / name).write_text("".join(product(name).splitlines(keepends=True)[3:]))
    with start() as run:
        assert run.stdout.readline().startswith("curves: made in")
        run.kill()
    assert made() == [step.name for step in steps.STEPS[1:]]
    assert made() == []
    for name in (library.PUZZLES, library.SIGHT_DRILLS):
        released = library.shipped(name)[3:]
        assert [each for each in released if each not in library.parse(product(name))] == []
    assert len(library.parse(product(library.SIGHT_DRILLS))) > len(released)
    assert "spiderette4: { coach: " in (tmp_path / "web/texts/win-rates.js").read_text("utf-8")

    before = json.loads(product("../page/stamps.json"))
    grading = tmp_path / "game/edderkopp/teach/grading.py"
    grading.write_text(product("grading.py").replace("MOST_REGRET = 2.0", "MOST_REGRET = 1.5"), "utf-8")
    scales = product("scales.json")
    assert made() == ["scales", "decision drills"]
    after = json.loads(product("../page/stamps.json"))
    assert (product("scales.json") != scales, after["judgments"] != before["judgments"]) == (True, True)
    assert after["coach games"] == before["coach games"]
