"""The trimmed library is complete: the shipped runtime answers as native Python does, on every path and every error."""

import json
import re

import pytest
from edderkopp.page.search_jobs import JOBS

from edderkopp.page.engine import operations, request_groups
from tests.page.conversation import SEEDING, conversation
from tools import ROOT
from tools.bare_page import BrowserEngine
from tools.site.assemble import WEB
from tools.site.bytecode import NOT_IN_THE_BROWSER


def test_the_conversation_reaches_every_operation_job_and_error():
    game = ROOT / "game"
    sources = (
        path for path in game.rglob("*.py") if not path.relative_to(game).as_posix().startswith(NOT_IN_THE_BROWSER)
    )
    pattern = re.compile(r'(?:InputError|IllegalMoveError|_refusal)\("(\w+)"')
    codes = {code for path in sources for code in pattern.findall(path.read_text("utf-8"))}
    requests, replies = zip(*conversation(), strict=True)
    # That one is the command line's.
    assert codes - {reply["problem"]["code"] for reply in replies if "problem" in reply} == {"not_a_backup"}
    assert {op for group in request_groups() for op in operations(group)} - {
        request["op"] for request in requests
    } == set()
    assert set(JOBS) - {request.get("kind") for request in requests} == set()


@pytest.mark.slow
def test_the_shipped_runtime_answers_as_native_python_does(page, site, dist):
    # The worker's script, after a few lines that seed it. The page checks the length of what it fetches.
    runtime = (dist / "bare.js").read_text("utf-8")
    script = f"{SEEDING}\n{(WEB / 'python/worker/main.py').read_text('utf-8')}".encode()
    site.replace("bare.js", re.sub(r'(main.py",size:)\d+', rf"\g<1>{len(script)}", runtime).encode())
    site.replace("*/main.py", script)
    BrowserEngine(page, site.url)
    requests = json.dumps([request for request, _ in conversation()])
    replies = page.evaluate(
        "async (all) => JSON.stringify(await Promise.all(JSON.parse(all).map(python.ask)))", requests
    )
    for (request, expected), reply in zip(conversation(), json.loads(replies), strict=True):
        assert reply == expected, str(request)[:200]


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
