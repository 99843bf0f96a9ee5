"""Which texts tell of a plan, a review or an exercise, and what goes into their blanks."""
