"""This machine's CPU as a chip, with a kernel of its own that `autotune.matmul` runs."""
