"""What a game, a removal and an event in an exercise are. Each only grows, so that copies of it merge."""
