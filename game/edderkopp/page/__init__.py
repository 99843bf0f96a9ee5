"""The page's side of the engine. It only translates: JSON requests into calls, and games into views."""
