# The default search space. A file of your own needs only what it changes.
format: 1

# A field takes a list, a range, one number, or `auto` to derive it. Values that overrun a buffer, or reach past a
# core's piece, are never combined with the rest.
fields:
  singleCoreM: auto     # every grid that fits the cores, cut evenly or at multiples of 16 to 256
  singleCoreN: auto
  singleCoreK: auto     # all of K, unless --split-k is given
  baseM: {min: 16, max: 1024, step: 16}
  baseN: {min: 16, max: 1024, step: 16}
  baseK: [16, 32, 48, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384, 448, 512, 768, 1024, 2048]
  stepKa: [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 64, whole]   # whole: all of the core's K stays in L1
  stepKb: [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 64, whole]
  stepM: [1, 2, 3, 4, 6, 8, whole]   # above 1 only where all of K is in L1
  stepN: [1, 2, 3, 4, 6, 8, whole]
  depthA1: auto         # two panels; also one, where it holds all of K or two do not fit
  depthB1: auto
  iterateOrder: [0, 1]
  dbL0A: auto           # 2 wherever the block fits twice
  dbL0B: auto
  dbL0C: auto

# Ids of cautions that a winner may carry although another tiling avoids them, such as L1-RSV.
allow: []

# The search varies one group of fields at a time, and carries the best on to the next group.
effort:
  splits: 8           # splits across cores that are tried with every base block
  blocks: 8           # base blocks that are tried with every plan for L1
  base_k_span: 2      # baseK from the largest that fits down to this many times less; further for the best blocks
  passes: 3           # times round all the groups; with --trials 0, once and on half the splits and blocks
  shortlist: 256      # candidates that the study chooses among
  trials: 24          # runs on the backend: 8 to 48, by how far the closed forms err; a number of your own is exact
