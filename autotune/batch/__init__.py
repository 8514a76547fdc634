"""Tuning a list of shapes into one table: what is already there, what is left to tune, and where that runs."""
