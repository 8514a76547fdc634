"""CATLASS's Pingpong and Preload matmuls on Atlas A2 and A3 (hicann/catlass, commit 0dfcf9df)."""
