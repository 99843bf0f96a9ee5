"""The player's games: what counts, how copies merge, and what is stored. `history.History` is the way in."""
