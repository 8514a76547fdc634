"""Runs and counts what a kernel does with a tiling."""

STEPS_PER_FETCH = 4  # of a micro-kernel along K; also how far that loop is unrolled
