"""The page's side of the engine: typed messages, the view, and a door for each of its two workers."""
