"""The coach: hints from what the player can see, and the proof of a dead end."""

from .advice import advise, recall, self_play
from .plans import REASONS, Hint
from .proof import dead_end
from .visible import Sight, sight

__all__ = ["REASONS", "Hint", "Sight", "advise", "dead_end", "recall", "self_play", "sight"]
