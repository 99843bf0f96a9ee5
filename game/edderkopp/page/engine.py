"""One worker's engine: a JSON request in, a JSON reply out."""

from __future__ import annotations

import json
from collections.abc import Generator, Iterator
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from ..history.games.days import day_of
from ..history.games.saved import Attempt
from ..history.history import History
from ..history.storage.tasks import Task
from ..history.table.help import withheld
from ..history.table.in_progress import new_id
from ..rules.errors import EdderkoppError
from ..search.coach.proof import is_plain_dead_end
from .game_requests import GameRequests
from .messages import Problem, Reply, State, problem_of
from .view import view

if TYPE_CHECKING:
    from .running_jobs import RunningJobs


def request_groups() -> Iterator[type]:
    """The classes whose methods are requests. Each is imported only when a request is in none of the earlier ones."""
    yield GameRequests
    from .analysis_requests import AnalysisRequests

    yield AnalysisRequests
    from .daily_requests import DailyRequests

    yield DailyRequests
    from .editor_requests import EditorRequests

    yield EditorRequests
    from .skill_requests import SkillRequests

    yield SkillRequests
    from .practice_requests import PracticeRequests

    yield PracticeRequests


@cache
def operations(group: type) -> tuple[str, ...]:
    return tuple(name for name in vars(group) if not name.startswith("_"))


class _Sent(NamedTuple):
    """The last state that the page was given, and what it was made from."""

    state: State
    game_key: str
    attempt: Attempt
    is_strict: bool


class Engine:
    def __init__(self) -> None:
        self._history = History(is_plain_dead_end)
        self._groups: dict[type, object] = {}
        self._tasks: dict[str, Task[Any]] = {}
        self._sent: _Sent | None = None

    def ask(self, request_json: str) -> str:
        """Never raises: what goes wrong comes back as `problem`."""
        try:
            reply = self._answer(**json.loads(request_json))
        except EdderkoppError as error:
            reply = Reply(problem=problem_of(error))
        except Exception as error:
            reply = Reply(problem=Problem(code="internal", details={"text": repr(error)[:200]}))
        if self._history.is_open:
            if save := self._history.take_save():
                reply["save"] = save
            if save or self._has_other_state():
                reply["state"] = self._state()
        if trouble := self._history.take_trouble():
            reply["trouble"] = trouble
        return json.dumps(reply, separators=(",", ":"))

    def _answer(self, op: str, now: int = 0, seconds: int | None = None, strict: bool = False, **fields: Any) -> Reply:
        """The page sends `now`, `seconds` and `strict` with every request: its two clocks, and that setting."""
        if op == "ping":
            return Reply()
        self._history.begin_request(now, seconds, is_strict=strict)
        match op:
            case "continue" if fields["task"] not in self._tasks:
                return Reply(problem=Problem(code="interrupted"))
            case "continue":
                return self._run(fields["task"], self._tasks.pop(fields["task"]), fields.get("given"))
            case "cancel":
                self._tasks.pop(fields["task"], None)
                return Reply()
            case "begin":
                return self._jobs.begin(**fields)
            case "advance":
                return self._jobs.advance(fields["job"])
            case "end":
                self._jobs.end(fields["job"])
                return Reply()
        for group in request_groups():
            if op in operations(group):
                if group not in self._groups:
                    self._groups[group] = group(self._history)
                answer = getattr(self._groups[group], op)(**fields)
                return self._run(new_id(), answer, None) if isinstance(answer, Generator) else Reply(answer=answer)
        raise LookupError(op)

    def _run(self, name: str, task: Task[Any], given: Any) -> Reply:
        try:
            need = task.send(given)
        except StopIteration as end:
            return Reply(answer=end.value)
        self._tasks[name] = task
        return Reply(need=need, task=name)

    @cached_property
    def _jobs(self) -> RunningJobs:
        from .running_jobs import RunningJobs  # The game's own worker never needs the solver.

        return RunningJobs()

    def _is_stuck(self) -> bool | None:
        current = self._history.current
        return self._history.is_stuck(current.key, current.play.position)

    def _has_other_state(self) -> bool:
        sent = self._sent
        if not sent or sent.attempt is not self._history.current.attempt:
            return True
        return sent.is_strict != self._history.is_strict or sent.state["stuck"] != self._is_stuck()

    def _state(self) -> State:
        history = self._history
        current = history.current
        game = current.game
        sent = self._sent
        if sent and sent.state["view"]["key"] == current.key and sent.is_strict == history.is_strict:
            shown = sent.state["view"]
        else:
            shown = view(current.play, current.key, withheld(history))
        state = State(
            view=shown,
            arrival=None,
            steps=[],
            stuck=self._is_stuck(),
            seconds=current.attempt.seconds,
            hints=game.marks.hints,
            winnable=list(history.device.winnable),
            played=history.device.played,
            day=day_of(game.opening.number),
            daysPlayed=history.device.days,
            toBeat=history.device.to_beat.get(game.opening.key),
        )
        if sent and sent.game_key == game.key and current.attempt.continues(sent.attempt):
            state["steps"] = current.just_carried(sent.attempt.result.moves)
        elif sent:
            state["arrival"] = "instant" if current.attempt.moves else "deal"
        self._sent = _Sent(state, game.key, current.attempt, history.is_strict)
        return state
