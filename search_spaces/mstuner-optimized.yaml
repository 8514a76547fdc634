# For --kernel catlass: the 2,376 candidates that msTuner registers for 06_optimized_matmul.
format: 1
extends: default

fields:
  l1M: {min: 32, max: 256, step: 16}
  l1N: {min: 128, max: 256, step: 16}
  l1K: {min: 128, max: 256, step: 16}
  l0K: {min: 32, max: 64, step: 16}
  swizzleOffset: 3
  swizzleDirection: 0
  preload: 1
  shuffleK: 1
