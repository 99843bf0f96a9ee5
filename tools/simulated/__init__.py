"""Simulated players, built on the coach's twin in C++. The skill's scale and the exercises come from their games."""
