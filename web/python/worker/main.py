"""What PyScript runs in each worker: it offers the page the engine's one door."""

from pyscript import sync

from edderkopp.page.engine import Engine

sync.ask = Engine().ask
