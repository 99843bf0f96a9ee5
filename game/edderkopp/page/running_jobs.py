"""The jobs that a search worker has begun. The page numbers them, and advances each one slice at a time."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from .messages import Reply
from .search_jobs import JOBS

_RESUMABLE = ("rescue", "day_deal", "par")
"""These take long and always give the same answer. One that is asked for again goes on from where it was."""


class _Resumable:
    """A job that several may ask for, one after the other or at once. Each of them gets its last answer."""

    def __init__(self, question: str, answers: Iterator[Any]) -> None:
        self.question = question
        self._answers = answers
        self._last: Any = None

    def answers(self) -> Iterator[Any]:
        for answer in self._answers:
            self._last = answer
            yield answer
        yield self._last


class RunningJobs:
    def __init__(self) -> None:
        self._running: dict[int, Iterator[Any]] = {}
        self._latest: dict[str, _Resumable] = {}

    def begin(self, job: int, kind: str, **fields: Any) -> Reply:
        answers = JOBS[kind](**fields)
        if kind in _RESUMABLE:
            question = json.dumps(fields["permit"]["record"] if "permit" in fields else fields, sort_keys=True)
            if kind not in self._latest or self._latest[kind].question != question:
                self._latest[kind] = _Resumable(question, answers)
            answers = self._latest[kind].answers()
        self._running[job] = answers
        return self.advance(job)

    def advance(self, job: int) -> Reply:
        try:
            return Reply(answer=next(self._running[job]))
        except StopIteration:
            return Reply(done=True)
        except Exception:
            self._latest.clear()  # A job that has failed cannot go on, and must fail again if it is asked for.
            raise

    def end(self, job: int) -> None:
        self._running.pop(job, None)
