"""The proof of a dead end. It prunes nothing, weighs nothing and shares nothing with the search for hints."""

from __future__ import annotations

from collections.abc import Iterator

from ...rules.cards import KING
from ...rules.variants import Variant
from .visible import RANK_BITS, WHOLE_RUNS, Sight, Stack, run_start

Columns = tuple[Stack, ...]


def dead_end(seen: Sight, nodes: int) -> bool | None:
    """Whether there is no stock, and no sequence of legal moves turns a card or collects a run.

    A won game is no dead end. The answer is None if it is still open after `nodes` positions.
    """
    *_, verdict = explore_dead_end(seen, nodes)
    return verdict


def explore_dead_end(seen: Sight, nodes: int) -> Iterator[bool | None]:
    """The same, a position at a time. Only the last answer may be a verdict."""
    if seen.stock or seen.won:
        yield False
        return
    # With no more cards to deal, the order of the columns does not matter.
    queue = [tuple(sorted(seen.columns))]
    met = set(queue)
    for columns in queue:
        for source, rest, target, joined in _shifts(seen.variant, columns):
            if (rest.hidden and not rest.faces) or joined.faces.endswith(WHOLE_RUNS) or rest.faces.endswith(WHOLE_RUNS):
                yield False
                return
            after = list(columns)
            after[source], after[target] = rest, joined
            if (position := tuple(sorted(after))) not in met:
                met.add(position)
                queue.append(position)
        yield None
        if len(queue) > nodes:
            return
    yield True


def _shifts(variant: Variant, columns: Columns) -> Iterator[tuple[int, Stack, int, Stack]]:
    """Every legal shift, as its source, what is left there, its target and what lies there afterwards."""
    by_rank: list[list[int]] = [[] for _ in range(KING + 2)]
    for index, (_, faces) in enumerate(columns):
        by_rank[faces[-1] & RANK_BITS if faces else 0].append(index)
    empty = by_rank[0][:1]
    for source, (hidden, faces) in enumerate(columns):
        if not faces:
            continue
        for start in range(0 if variant.moves_any_group else run_start(faces, len(faces)), len(faces)):
            face = faces[start]
            rank = face & RANK_BITS
            for target in by_rank[rank + 1] + (empty if rank == KING or not variant.only_kings_on_empty else []):
                onto = columns[target]
                if target != source and not (variant.builds_in_suit and onto.faces and onto.faces[-1] != face + 1):
                    yield source, Stack(hidden, faces[:start]), target, Stack(onto.hidden, onto.faces + faces[start:])
