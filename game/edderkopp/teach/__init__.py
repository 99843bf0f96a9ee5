"""What makes the player better: chances, hints that explain, and reviews. All of it is handed sights, not positions."""
