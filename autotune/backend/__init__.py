"""Runs and counts what a kernel does with a tiling."""
