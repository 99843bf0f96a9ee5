"""One game as it is played: its log, its record and files, and what a gesture means."""
