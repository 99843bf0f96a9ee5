"""Mine the puzzles and the drills from simulated players' games, and write them to the package."""
