"""The benchmarks behind `build.py bench`, and what they measure with."""
