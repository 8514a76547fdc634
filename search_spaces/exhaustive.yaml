# The yardstick for the default space: nearly every value that a buffer can hold, every split with every base block,
# and every L1 plan for the best of those. It scores millions of candidates and takes several seconds.
format: 1
extends: default

fields:
  baseM: {min: 16, max: 1024, step: 16}
  baseN: {min: 16, max: 1024, step: 16}
  baseK: [8, 16, 32, 48, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384, 448, 512, 768, 1024, 2048]
  stepKa: [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 64, whole]
  stepKb: [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 64, whole]
  stepM: [1, 2, 3, 4, 6, 8, whole]
  stepN: [1, 2, 3, 4, 6, 8, whole]

effort:
  splits: 100000
  blocks: 100
  base_k_span: 8
  passes: 2
  shortlist: 2048
  trials: 128
