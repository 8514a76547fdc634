# The yardstick for the default space: every split with every base block, and every plan for L1 with the best 200 of
# those. It scores about a million candidates and takes a few seconds.
format: 1
extends: default

fields:
  baseK: [8, 16, 32, 48, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384, 448, 512, 768, 1024, 2048]

effort:
  splits: 100000
  blocks: 100
  base_k_span: 8
  passes: 2
  shortlist: 2048
  trials: 128
