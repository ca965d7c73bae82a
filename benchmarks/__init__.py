"""Measurements, each beside its baseline. `python3 build.py bench [NAME...]` runs them."""
