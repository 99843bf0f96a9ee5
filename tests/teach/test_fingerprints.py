"""Data that is made from the coach must be made again when the coach changes."""

import json
from pathlib import Path

import pytest

from edderkopp import teach
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.coach import planning
from edderkopp.teach import library
from edderkopp.teach.skill import scale_of
from tools import ROOT
from tools.tune import fingerprint
from tools.tune.fingerprint import coach_fingerprint, fingerprint_of_all_variants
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


def test_the_win_rates_in_the_help_were_measured_on_todays_coach():
    wanted = f"fingerprint {fingerprint_of_all_variants()}"
    assert wanted in (ROOT / "web/texts/win-rates.js").read_text("utf-8"), "Run `build.py bench coach`."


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
