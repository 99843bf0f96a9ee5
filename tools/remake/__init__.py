"""Remakes the data that is made from the coach: `python3 build.py remake`."""
