"""What is worked out from all the games: statistics, and the choices that tell of skill."""
