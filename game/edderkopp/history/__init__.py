"""The player's games: what counts, how copies merge, and what is stored. Start reading at `history.History`."""
