# The yardstick for the default space. After a wide search it scores every tiling that no lower bound rules out, up to
# two million, and ranks up to 2,048 on the backend's counts. The result says whether that was all of the space.
format: 1
extends: default

fields:
  baseK: [8, 16, 32, 48, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384, 448, 512, 768, 1024, 2048]

effort:
  splits: 100000
  blocks: 100
  base_k_span: 8
  passes: 2
  enumerated: 2000000
  shortlist: 2048
  counted: 2048
  trials: 128
