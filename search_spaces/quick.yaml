# The usual block sizes and few trials.
format: 1
extends: default

fields:
  baseM: [16, 32, 48, 64, 96, 128, 192, 256]
  baseN: [16, 32, 48, 64, 96, 128, 192, 256]
  baseK: [16, 32, 64, 128, 256, 512]
  stepKa: [1, 2, 3, 4, 8, 16, whole]
  stepKb: [1, 2, 3, 4, 8, 16, whole]

effort:
  splits: 4
  blocks: 3
  base_k_span: 2
  passes: 1
  shortlist: 32
  trials: 6
