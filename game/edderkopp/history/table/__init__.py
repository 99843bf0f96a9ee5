"""The game on the table: choosing another, taking help in it, and sharing it with other tabs."""
