format: 1
results:
- problem: {M: 64, K: 128, "N": 512, dtype: fp16, out_dtype: fp16, trans_a: false, trans_b: false, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 1
    singleCoreM: 64
    singleCoreN: 512
    singleCoreK: 128
    baseM: 64
    baseN: 512
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 1
    stepKb: 1
    depthA1: 2
    depthB1: 2
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  errors: [L0B]
  cautions: []
  findings:
  - {rule: L0B, level: error, message: 'L0B needs 262,144 bytes of 65,536'}
  nearest_legal:
    usedCoreNum: 1
    singleCoreM: 64
    singleCoreN: 512
    singleCoreK: 128
    baseM: 64
    baseN: 512
    baseK: 32
    stepM: 1
    stepN: 1
    stepKa: 1
    stepKb: 1
    depthA1: 2
    depthB1: 2
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  buffers:
    L1: {used_bytes: 294912, capacity_bytes: 524288}
    L0A: {used_bytes: 32768, capacity_bytes: 65536}
    L0B: {used_bytes: 262144, capacity_bytes: 65536}
    L0C: {used_bytes: 131072, capacity_bytes: 131072}
