"""The player's games: what counts, how copies merge, and what is stored. `owner.History` is the way in."""
