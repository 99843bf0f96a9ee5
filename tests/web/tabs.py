"""Tabs that run the page's own `web/session/` in Node, on a `Device`'s storage and with an engine in this process.

They hear nothing of each other until they save, or are told to `follow`.
"""

import atexit
import base64
import json
import shutil
import subprocess
import tempfile
from functools import cache
from itertools import count
from pathlib import Path

from edderkopp.page.first_visit import first_visit_data
from tests.devices import Device, Tab
from tools import ROOT, environment

NODE = (environment.node(), "--experimental-vm-modules", "--no-warnings")

names = count()


@cache
def project():
    """A copy of web/ and of these tests, with the modules that the build would have written."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for part in ("web", "tests/web"):
        shutil.copytree(ROOT / part, folder / part)
    (folder / "package.json").write_text('{"type": "module"}')
    for name, value in first_visit_data().items():
        (folder / "web" / "generated" / f"{name}.js").write_text(f"export default {json.dumps(value)};")
    return folder


@cache
def node():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    process = subprocess.Popen([*NODE, "tests/web/remote-tabs.js"], cwd=project(), encoding="utf-8", **pipes)
    atexit.register(process.communicate)
    return process


class Browser(Device):
    def tab(self, link=""):
        return BrowserTab(self, link)


class BrowserTab(Tab):
    def open(self, link):
        self.name = next(names)
        return self._command("start", link=link).get("answer")

    def steps(self, op, content=b"", **fields):
        exercises = self.device.exercises if op.startswith("puzzle") else None
        reply = self._command(
            "ask", op=op, fields=fields, content=base64.b64encode(content).decode(), exercises=exercises
        )
        self.written = reply["written"]
        yield reply

    def follow(self):
        self._command("follow")

    def flush(self):
        self._command("flush")

    def _command(self, command, **values):
        fault = "UnknownError" if self.device.is_blocked else None
        message = {"command": command, "name": self.name, "stores": self.device.stores, "fault": fault, **values}
        while True:
            print(json.dumps(message), file=node().stdin, flush=True)
            answer = json.loads(node().stdout.readline())
            if "request" not in answer:
                break
            message = self.send(answer["request"])
        for name, store in self.device.stores.items():
            store.clear()
            store.update(answer["stores"][name])
        if "outcome" in answer:
            self.outcome = answer["outcome"]
        return answer.get("reply")
