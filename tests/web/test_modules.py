"""Runs the `node:test` files beside this one, on a copy of web/ and with games that the engine has played."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edderkopp import Game
from edderkopp.history.history import Outcome
from edderkopp.history.reports import Praise, Standing
from edderkopp.history.tasks import Trouble
from edderkopp.page.first_visit import first_visit_data
from edderkopp.page.messages import State
from edderkopp.page.view import view
from edderkopp.rules.errors import MESSAGES
from edderkopp.rules.variants import VARIANTS
from edderkopp.search.coach import REASONS
from edderkopp.teach import mistakes
from edderkopp.teach.goals import Kind
from edderkopp.teach.hints import Dealing, Spare, Split
from edderkopp.teach.lessons import LESSONS
from edderkopp.teach.puzzles import THEMES
from tests.devices import intent
from tests.strategies import openings, walk
from tools import ROOT, environment

HERE = Path(__file__).parent


def played(variant):
    """Games as the page meets them: each view, and the intent that led from it."""
    games = []

    @settings(max_examples=6)
    @given(openings(variant), st.data())
    def play(game, data):
        views = [view(each) for each in walk(data, game, 20)]
        again, intents = Game(game.opening), []
        for step in game.log:
            intents.append(intent(again, step))
            again.step(step)
        games.append({"views": views, "intents": intents})

    play()
    return games


def words():
    """The keys of the texts that the page picks by a value from the engine."""
    (notices, _), (news,) = (
        get_args(get_type_hints(kind)[key]) for kind, key in ((Outcome, "notice"), (Praise, "news"))
    )
    kinds = [("outcome", notices), ("win", news), ("standing", Standing), ("trouble", Trouble)]
    kinds.append(("warning", get_args(get_type_hints(State)["helpCosts"])[0]))
    kinds += [
        ("spare", Spare),
        ("split", Split),
        ("dealing", Dealing),
        ("missed", mistakes.Missed),
        ("try", mistakes.Outcome),
    ]
    kinds += [(topic, Kind) for topic in ("aim", "cost", "count")]
    steps = [f"lesson.{topic}.{step}" for topic, each in LESSONS.items() for step in range(1, len(each) + 1)]
    lists = [*(f"lesson.{topic}" for topic in LESSONS), *(f"theme.{theme}" for theme in THEMES)]
    return [
        *(f"{topic}.{value}" for topic, kind in kinds for value in get_args(kind)),
        *(f"{key}{part}" for key in steps for part in ("", ".after")),
        *(f"{key}{part}" for key in lists for part in ("", ".more")),
        *(f"lesson.{topic}.why" for topic in LESSONS),
    ]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    shutil.copytree(ROOT / "web", folder / "web")
    shutil.copytree(HERE, folder / "tests" / "web")
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "web/generated/variants.js").write_text(f"export default {json.dumps(first_visit_data()['variants'])};")
    return folder


@pytest.mark.parametrize("name", sorted(path.name for path in HERE.glob("*.test.js")))
def test_in_node(project, name):
    engine = {"codes": list(MESSAGES), "reasons": REASONS, "words": words()}
    if name.startswith("prediction"):
        engine["games"] = [game for variant in VARIANTS for game in played(variant)]
    (project / "tests/web/engine.js").write_text(f"export default {json.dumps(engine)};")
    command = [environment.node(), "--test", f"tests/web/{name}"]
    done = subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8", timeout=60)
    assert done.returncode == 0, done.stdout + done.stderr
