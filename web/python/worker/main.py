"""What PyScript runs in each worker: it lets the page call `Engine.ask`."""

from pyscript import sync

from edderkopp.page.engine import Engine

sync.ask = Engine().ask
