"""Runs, models and times a matmul on this CPU."""
