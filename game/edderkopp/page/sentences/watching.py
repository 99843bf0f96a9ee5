"""A review speaks to its player. Of a game that is only watched, the same things are said of somebody else."""

from typing import Any, TypeVar

SAID_TO_THE_PLAYER = (
    *("board.notOwn", "review.good", "review.notOwn", "review.unsure", "review.price", "find.turn"),
    *("did.deal", "did.deal_after", "did.spend", "did.turn", "did.move"),
)
"""Each of these texts has a twin, whose key begins with `watched.`."""

_T = TypeVar("_T")


def of_another(shown: _T) -> _T:
    """A part of the screen, with every such text in it swapped for its twin."""
    swapped: Any = shown
    if isinstance(shown, list):
        swapped = [of_another(each) for each in shown]
    elif isinstance(shown, dict):
        swapped = {name: of_another(each) for name, each in shown.items()}
        if swapped.get("key") in SAID_TO_THE_PLAYER:
            swapped["key"] = f"watched.{swapped['key']}"
    return swapped  # type: ignore[no-any-return]
