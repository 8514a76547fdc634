"""Finds the best tiling, and judges given ones."""
