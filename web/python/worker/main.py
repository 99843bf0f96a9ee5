"""What PyScript runs in the worker: it lets the page call `Engine.ask`, and see how far Python's memory has grown."""

import pyodide_js
from pyscript import sync

from edderkopp.page.engine import Engine


def memory() -> int:
    return pyodide_js._module.HEAP8.length


engine = Engine()
memory_at_start = memory()
sync.ask = engine.ask
sync.ask_with_file = lambda request, content: engine.ask(request, content.to_bytes())
sync.growth = lambda: memory() - memory_at_start
