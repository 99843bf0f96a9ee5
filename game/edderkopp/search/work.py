"""Work that can be paused, so that the page can cancel a search at any moment.

A piece of work is a generator. It yields wherever it may be paused, and returns its result:

    moves = yield from decide(seen, nodes)  # within other work
    moves = finish(decide(seen, nodes))  # where nobody needs to pause it
"""

from __future__ import annotations

import gc
from collections.abc import Callable, Generator, Hashable
from functools import lru_cache
from math import inf
from time import monotonic
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]

SLICE_SECONDS = 0.012
"""The game's own worker does the searches, so a key that is pressed may wait for so long."""
_UNFINISHED_KEPT = 2
"""A search that is under way holds megabytes."""


class Running(Generic[T]):
    """Work that has been begun. Its `result` is there once `advance` has said that it is done."""

    result: T

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self._is_done = False

    def step(self) -> bool:
        """Work until the next pause. Returns whether it is done."""
        if not self._is_done:
            try:
                next(self._work)
            except StopIteration as stop:
                self.result = stop.value
                self._is_done = True
        return self._is_done

    def advance(self, seconds: float) -> bool:
        """Work until the first pause after so many seconds. Returns whether it is done."""
        deadline = monotonic() + seconds
        while not self.step():
            if monotonic() >= deadline:
                return False
        return True


def finish(work: Work[T]) -> T:
    running = Running(work)
    running.advance(inf)
    return running.result


def in_slices(work: Work[T]) -> Work[T]:
    """The same work with fewer pauses, since each one costs the page a round trip. The result needs no clock."""
    running = Running(work)
    try:
        # The garbage collector would go through all of a large search again and again, and each time take several
        # slices' worth. It skips what is frozen, which is still freed as soon as nothing refers to it.
        gc.freeze()
        while not running.advance(SLICE_SECONDS):
            yield
            gc.freeze()
    finally:
        gc.unfreeze()
    return running.result


class Remembered(Generic[T]):
    """A cache for a function that does work. Whoever asks for unfinished work goes on from where it was paused."""

    def __init__(self, function: Callable[..., Work[T]], size: int) -> None:
        self._size = size
        self._results: dict[tuple[Hashable, ...], T] = {}
        self._begin = lru_cache(_UNFINISHED_KEPT)(lambda *arguments: Running(function(*arguments)))

    def __call__(self, *arguments: Any) -> Work[T]:
        if arguments in self._results:
            result = self._results.pop(arguments)
        else:
            result = yield from self._work_out(arguments)
        self._results[arguments] = result
        if len(self._results) > self._size:
            least_recent = next(iter(self._results))
            del self._results[least_recent]
        return result

    def forget(self) -> None:
        self._results.clear()
        self._begin.cache_clear()

    def _work_out(self, arguments: tuple[Hashable, ...]) -> Work[T]:
        running: Running[T] = self._begin(*arguments)
        try:
            while not running.step():
                yield
        except (Exception, KeyboardInterrupt):
            self._begin.cache_clear()  # A generator that has raised cannot go on.
            raise
        return running.result


def remembered(size: int) -> Callable[[Callable[..., Work[T]]], Remembered[T]]:
    """A decorator, which keeps the latest `size` results."""
    return lambda function: Remembered(function, size)
