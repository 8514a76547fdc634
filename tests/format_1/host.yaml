format: 1
results:
- problem: {M: 8, K: 64, "N": 64, dtype: fp32, out_dtype: fp32, trans_a: false, trans_b: false, bias: false}
  chip: host
  kernel: host
  tiling:
    usedCoreNum: 1
    singleCoreM: 8
    singleCoreN: 64
    singleCoreK: 64
    baseM: 8
    baseN: 32
    baseK: 1
    stepM: 1
    stepN: 2
    stepKa: 64
    stepKb: 64
    depthA1: 64
    depthB1: 128
    iterateOrder: 1
    dbL0A: 1
    dbL0B: 1
    dbL0C: 1
    packA: 0
    packB: 0
    vectorLanes: 16
  predicted_us: 3.05
  measured_us: 2.56
  errors: []
  cautions: []
  verified: {scope: whole, outputs: 512}
  timing: {cpu: 'znver5, 2 cores, 512-bit vectors, L1 48 KiB, L2 1024 KiB, L3 32 MiB', spread: 0.0081, gflops: 25.571, numpy_us: 1.47, model_choice_us: 2.56}
  runners_up:
  - differs: {singleCoreM: 12, baseM: 6, baseN: 64, stepM: 2, stepN: 1, depthA1: 128, depthB1: 64, iterateOrder: 0}
    why: within the spread
    measured_us: 2.57
  study:
    space: host
    seed: 0
    candidates: 468
    trials_us: [2.54, 2.54]
