"""A panel: the one dialog that may lie over the table."""

from collections.abc import Callable
from typing import Any

from .scheduler import Flow, Scope, Standing

Command = Callable[..., Flow[None] | None]
"""It is called with the values that the page sends. If it returns a flow, that is started."""
Commands = dict[str, Command]


class Panel:
    """As it is, it shows fixed data. One that changes while it is open is a subclass."""

    def __init__(
        self, name: str, data: Any = None, commands: Commands | None = None, scope: Scope | None = None
    ) -> None:
        """It closes at the latest when `scope` ends."""
        self.name = name
        self.scope = Scope(scope)
        self._data = data
        self._commands = commands or {}

    def data(self) -> Any:
        return self._data

    def commands(self) -> Commands:
        """Its own. Any other command closes it."""
        return self._commands

    def standing_tasks(self) -> Standing:
        return {}
