"""Work that can be paused."""

from itertools import count

import pytest

from edderkopp.search import work
from edderkopp.search.work import finish, in_slices, remembered


def counted_to(last, log):
    for number in range(last):
        log.append(number)
        yield
    return last


def test_a_slice_ends_at_the_first_pause_after_its_time(monkeypatch):
    monkeypatch.setattr(work, "monotonic", count(0, work.SLICE_SECONDS / 3.5).__next__)
    log = []
    assert [len(log) for _ in in_slices(counted_to(10, log))] == [4, 8]
    assert finish(in_slices(counted_to(10, log))) == 10


def test_remembered_work_is_shared_while_it_is_under_way_and_the_least_recent_result_goes():
    log = []
    cached = remembered(2)(lambda last: counted_to(last, log))
    cancelled = cached(3)
    next(cancelled)
    cancelled.close()
    assert ([finish(cached(3)), finish(cached(3))], log) == ([3, 3], [0, 1, 2])
    for last in (1, 3, 2, 4, 5):
        finish(cached(last))
    log.clear()
    assert ([finish(cached(4)), finish(cached(3))], log) == ([4, 3], [0, 1, 2])


def test_work_that_has_failed_fails_again_instead_of_giving_nothing():
    @remembered(1)
    def failing():
        yield
        raise ValueError("failed")

    for _ in range(2):
        with pytest.raises(ValueError, match="failed"):
            finish(failing())
