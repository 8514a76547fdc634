"""Finds the best tiling, judges given ones, and fits the model. It works on any kernel."""
