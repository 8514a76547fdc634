format: 1
fields:
  singleCoreM: auto
  singleCoreN: auto
  singleCoreK: auto
  baseM: {min: 16, max: 1024, step: 16}
  baseN: {min: 16, max: 1024, step: 16}
  baseK: [16, 32, 48, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384, 448, 512, 768, 1024]
  stepKa: [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 64, whole]
  stepKb: [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24, 32, 64, whole]
  stepM: [1, 2, 3, 4, 6, 8, whole]
  stepN: [1, 2, 3, 4, 6, 8, whole]
  depthA1: auto
  depthB1: auto
  iterateOrder: [0, 1]
  dbL0A: auto
  dbL0B: auto
  dbL0C: auto
allow: []
effort:
  splits: 8
  blocks: 8
  base_k_span: 2
  passes: 3
  shortlist: 256
  trials: 24
