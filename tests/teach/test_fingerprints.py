"""Data that is made from the coach must be made again when the coach changes."""

import json
import re
from pathlib import Path

import pytest

from edderkopp import teach
from edderkopp.rules.dealing import deal
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.coach import planning
from edderkopp.search.coach.network import shipped_weights
from edderkopp.teach import library
from edderkopp.teach.skill import scale_of
from tools import ROOT
from tools.tune import fingerprint
from tools.tune.driver import Twin
from tools.tune.fingerprint import coach_fingerprint
from tools.tune.skill import RATED


@pytest.mark.parametrize(("name", "tool"), [("curves.json", "calibrate"), ("friendly.json", "friendly")])
def test_the_shipped_data_was_made_from_todays_coach(name, tool):
    data = json.loads(Path(teach.__file__).with_name(name).read_text("utf-8"))
    stale = [variant for variant in VARIANTS if data[variant]["coach"] != coach_fingerprint(variant)]
    assert stale == [], f"Run `python -m tools.tune.{tool}`."


def test_the_skills_scales_and_the_decision_drills_were_made_from_todays_coach():
    fingerprints = {variant: coach_fingerprint(variant) for variant in VARIANTS}
    scales = {variant: (scale["coach"], scale["weaknesses"]) for variant in VARIANTS if (scale := scale_of(variant))}
    assert scales == {name: (fingerprints[name], RATED[name]) for name in RATED}, "Run `python -m tools.tune.skill`."
    stale = [
        each["name"]
        for each in library.shipped(library.DECISION_DRILLS)
        if each["coach"] != fingerprints[each["variant"]]
    ]
    assert stale == [], "Run `python -m tools.exercises.decisions`."


def test_the_win_rates_in_the_help_are_those_that_the_manual_has_measured():
    shown = re.findall(r"(\w+): \{.*coach: (\d+), solver: (\d+)", (ROOT / "web/texts/win-rates.js").read_text("utf-8"))
    coach = dict(
        re.findall(r"^\| `(\w+)` \| 1–[\d,]+ \| (\d+)\.\d %", (ROOT / "docs/coach.md").read_text("utf-8"), re.M)
    )
    solved = re.findall(r"^\| `(\w+)` \| 1–(\d+) \| (\d+)", (ROOT / "docs/solver.md").read_text("utf-8"), re.M)
    solver = {variant: str(100 * int(won) // int(deals)) for variant, deals, won in solved}
    assert shown == [(variant, coach[variant], solver[variant]) for variant in VARIANTS]


@pytest.mark.compiler
@pytest.mark.parametrize("variant", ["spiderette2", "scorpion"])
def test_todays_coach_wins_as_often_as_the_manual_says(variant, tmp_path):
    (row,) = re.findall(rf"^\| `{variant}` \| 1–(\d+) \| ([\d.]+) %", (ROOT / "docs/coach.md").read_text("utf-8"), re.M)
    openings = [deal(VARIANTS[variant], number) for number in range(1, int(row[0]) + 1)]
    wins = sum(is_won for is_won, _ in Twin(tmp_path).play(shipped_weights(variant), openings))
    assert f"{100 * wins / len(openings):.1f}" == row[1], "Run `build.py bench coach`."


def test_the_fingerprint_follows_the_weights_the_budgets_and_the_code_but_not_comments(monkeypatch, tmp_path):
    monkeypatch.setattr(fingerprint, "SOURCE", tmp_path)
    found = []
    for code in ("int x = 1;", "// One.\nint x=1;\n", "int x = 2;"):
        (tmp_path / "coach.hpp").write_text(code)
        found.append(coach_fingerprint("spider4"))
    found.append(coach_fingerprint("spider2"))
    monkeypatch.setattr(planning, "LAST_RESORT_NODES", 1)
    found.append(coach_fingerprint("spider2"))
    assert (found[0] == found[1], len(set(found))) == (True, 4)
