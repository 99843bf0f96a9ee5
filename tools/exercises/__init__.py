"""Mine the puzzles and the drills from simulated players' games.

A player's progress names the exercises that have been released. So those stay, and only what is lacking is mined.
"""
