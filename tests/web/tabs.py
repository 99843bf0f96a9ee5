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

from tests.devices import Device, RefusedError, Tab
from tools import ROOT, environment
from tools.site.first_visit import first_visit_data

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
    def open(self, link="", resume=""):
        self.name = next(names)
        self._command("start", link=link)

    def tell(self, op, **fields):
        self._refusal = None
        self._command(op, **fields)
        if self._refusal:
            raise RefusedError(self._refusal)

    def choose_file(self, content):
        self.page.dismiss_message()
        self._command("openFile", content=json.dumps(content))
        return self

    def store(self, reply):
        """The page's own code does that."""
        self._refusal = reply.get("refusal") or getattr(self, "_refusal", None)
        for need in reply.get("needs", {}).values():
            if "text" in need:
                super().given(need)

    def given(self, need):
        return self._command("read", ranges=need["read"])

    def follow(self):
        self._command("follow")

    def flush(self):
        self._command("flush")

    def _command(self, command, **values):
        fault = "UnknownError" if self.device.is_blocked else None
        message = {"command": command, "tabName": self.name, "stores": self.device.stores, "fault": fault, **values}
        while True:
            print(json.dumps(message), file=node().stdin, flush=True)
            answer = json.loads(node().stdout.readline())
            if "request" not in answer:
                break
            message = self.send(answer["request"], base64.b64decode(answer["content"]) if "content" in answer else None)
        for name, store in self.device.stores.items():
            store.clear()
            store.update(answer["stores"][name])
        return answer.get("answer")
