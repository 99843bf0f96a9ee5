"""The trimmed library is complete: the shipped runtime answers as native Python does, on every path and every error."""

import json
import re
from base64 import b64encode
from typing import get_args

import pytest

from edderkopp.page.screen import ModeName
from tests.page.conversation import SEEDING, conversation
from tools import ROOT
from tools.bare_page import BrowserEngine
from tools.site.assemble import WEB
from tools.site.bytecode import NOT_IN_THE_BROWSER

REPLAY = """async (exchanges) => {
  const content = (bytes) => (bytes === null ? undefined : Uint8Array.fromBase64(bytes).buffer);
  const ask = ([request, bytes]) => python.ask(JSON.parse(request), content(bytes));
  return JSON.stringify(await Promise.all(exchanges.map(ask)));
}"""


@pytest.mark.slow
def test_the_conversation_reaches_every_mode_and_error():
    game = ROOT / "game"
    shipped = [
        path for path in game.rglob("*.py") if not path.relative_to(game).as_posix().startswith(NOT_IN_THE_BROWSER)
    ]
    pattern = re.compile(r'(?:InputError|IllegalMoveError|_refusal)\("(\w+)"')
    codes = {code for path in shipped for code in pattern.findall(path.read_text("utf-8"))}
    exchanges, raised = conversation()
    # That one is the command line's.
    assert codes - raised == {"not_a_backup"}
    modes = {each.reply.get("screen", {}).get("mode") for each in exchanges}
    assert modes == {*get_args(ModeName), None}


@pytest.mark.slow
def test_the_shipped_runtime_answers_as_native_python_does(page, site, dist):
    # The worker's script, after a few lines that seed it. The page checks the length of what it fetches.
    runtime = (dist / "bare.js").read_text("utf-8")
    script = f"{SEEDING}\n{(WEB / 'python/worker/main.py').read_text('utf-8')}".encode()
    site.replace("bare.js", re.sub(r'(main.py",size:)\d+', rf"\g<1>{len(script)}", runtime).encode())
    site.replace("*/main.py", script)
    BrowserEngine(page, site.url)
    exchanges, _ = conversation()
    asked = [[request, None if content is None else b64encode(content).decode()] for request, content, _ in exchanges]
    for (request, _, expected), reply in zip(exchanges, json.loads(page.evaluate(REPLAY, asked)), strict=True):
        assert reply == expected, request[:200]


@pytest.mark.slow
def test_the_runtime_can_report_a_python_error_with_its_source(new_page, site):
    site.replace("*/main.py", b"from edderkopp.rules.variants import find_variant; find_variant('x')")
    page = new_page(expect_errors=True)
    with pytest.raises(Exception, match="evaluate"):
        BrowserEngine(page, site.url)
    report = "\n".join(page.errors)
    assert "in find_variant" in report
    assert 'raise InputError("unknown_variant"' in report
    assert "No module named" not in report
