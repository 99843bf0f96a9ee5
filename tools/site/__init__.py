"""The steps that build the site; `assemble.py` takes them in turn."""
