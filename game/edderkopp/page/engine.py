"""One worker's engine: a JSON request in, a JSON reply out. It leads each request to its door."""

from __future__ import annotations

import json
from collections.abc import Generator, Iterator
from functools import cache
from typing import Any

from ..history.current import new_id
from ..history.daily import day_of
from ..history.games import Attempt
from ..history.history import History
from ..history.tasks import Task
from ..rules.errors import EdderkoppError
from ..rules.position import Position
from ..search.coach import dead_end, sight
from .game_requests import GameRequests
from .messages import Problem, Reply, Save, State
from .view import view

_QUICK_DEAD_END_NODES = 200


def request_groups() -> Iterator[type]:
    """Those of the game's worker. Each is imported only when a request is none of the earlier ones'."""
    yield GameRequests
    from .daily_requests import DailyRequests

    yield DailyRequests
    from .practice_requests import PracticeRequests

    yield PracticeRequests


@cache
def operations(group: type) -> tuple[str, ...]:
    return tuple(name for name in vars(group) if not name.startswith("_"))


class Engine:
    def __init__(self) -> None:
        self._history = History()
        self._tasks: dict[str, Task[Any]] = {}
        self._jobs: dict[int, tuple[str, Iterator[Any]]] = {}
        self._shown: tuple[str, Attempt, State] | None = None

    def ask(self, request_json: str) -> str:
        """Never raises: what goes wrong comes back as `problem`."""
        history = self._history
        try:
            reply = self._answer(**json.loads(request_json))
        except EdderkoppError as error:
            reply = Reply(problem=Problem(code=error.code, details=error.details, place=error.place))
        except Exception as error:
            reply = Reply(problem=Problem(code="internal", details={"text": repr(error)[:200]}))
        if history.is_open and (
            history.has_changed or not self._shown or self._shown[1] is not history.current.attempt
        ):
            reply["state"] = self._state()
        if history.has_changed:
            reply["save"] = Save(history=history.current.to_text(), rows=history.archive.unsaved)
            history.has_changed, history.archive.unsaved = False, {}
        if history.trouble:
            reply["trouble"], history.trouble = history.trouble, None
        return json.dumps(reply, separators=(",", ":"))

    def _answer(self, op: str, now: int = 0, seconds: int | None = None, **fields: Any) -> Reply:
        """`now` and `seconds` are the device's clock and the game's, which the page sends with every request."""
        self._history.now, self._history.seconds = now, seconds
        match op:
            case "continue" if fields["task"] not in self._tasks:
                return Reply(problem=Problem(code="interrupted"))
            case "continue":
                return self._run(fields["task"], self._tasks.pop(fields["task"]), fields.get("given"))
            case "cancel":
                self._tasks.pop(fields["task"], None)
            case "begin":
                return self._begin(**fields)
            case "advance":
                return self._advance(fields["job"])
            case "end":
                self._jobs.pop(fields["job"], None)
            case _ if op != "ping":
                if not (group := next((group for group in request_groups() if op in operations(group)), None)):
                    raise LookupError(op)
                answer = getattr(group(self._history), op)(**fields)
                return self._run(new_id(), answer, None) if isinstance(answer, Generator) else Reply(answer=answer)
        return Reply()

    def _run(self, name: str, task: Task[Any], given: Any) -> Reply:
        try:
            need = task.send(given)
        except StopIteration as end:
            return Reply(answer=end.value)
        self._tasks[name] = task
        return Reply(need=need, task=name)

    def _begin(self, job: int, kind: str, key: str = "", **fields: Any) -> Reply:
        from .search_jobs import JOBS  # The game's own worker never needs the solver.

        self._jobs[job] = key, JOBS[kind](**fields)
        return self._advance(job)

    def _advance(self, job: int) -> Reply:
        key, answers = self._jobs[job]
        for answer in answers:
            return Reply(answer=answer, key=key)
        return Reply(done=True, key=key)

    def _state(self) -> State:
        current = self._history.current
        game, attempt = current.game, current.attempt
        name, last, shown = self._shown or (None, attempt, None)
        is_same = shown and shown["view"]["key"] == current.key
        follows = name in (None, game.key) and attempt.continues(last)
        state = State(
            view=shown["view"] if shown and is_same else view(current.play, current.key),
            arrival=None if follows else "instant" if attempt.moves else "deal",
            steps=current.just_carried(last.result.moves) if follows else [],
            stuck=shown["stuck"] if shown and is_same else _is_stuck(current.play.position),
            seconds=attempt.seconds,
            helpCosts=game.help_costs,
            hints=game.marks.hints,
            setAside=self._history.recent_games(),
            winnable=list(current.winnable),
            played=current.played,
            day=day_of(game.opening.number),
            daysPlayed=current.days,
            toBeat=current.to_beat.get(game.opening.key),
        )
        self._shown = game.key, attempt, state
        return state


def _is_stuck(position: Position) -> bool | None:
    return position.awaited is None and dead_end(sight(position), _QUICK_DEAD_END_NODES)
