format: 1
results:
- problem: {M: 100, K: 200, "N": 300, dtype: fp16, out_dtype: fp32, trans_a: false, trans_b: false, bias: true}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 9
    singleCoreM: 34
    singleCoreN: 128
    singleCoreK: 200
    baseM: 48
    baseN: 128
    baseK: 32
    stepM: 1
    stepN: 1
    stepKa: 7
    stepKb: 1
    depthA1: 7
    depthB1: 2
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 7.149
  times_for: 157a210c
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 30000}
  buffers:
    L1: {used_bytes: 38400, capacity_bytes: 524288}
    L0A: {used_bytes: 6144, capacity_bytes: 65536}
    L0B: {used_bytes: 16384, capacity_bytes: 65536}
    L0C: {used_bytes: 49152, capacity_bytes: 131072}
    BT: {used_bytes: 512, capacity_bytes: 1024}
  prediction:
    counts: backend
    expected_error: 0.19
    share_of_peak: 0.006
    limit: launch
    pipes_us: {cube: 0.29, l1_to_l0: 0.47, gm_to_l1: 2.44, write_out: 0.53, scalar: 1.25, hbm: 0.27, vector: 0.0, launch: 3.98}
    costs_us: {alignment: 1.14, conflicts: 0.11, l2_misses: 0.77, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 3.0, B: 5.6}
    hbm_bytes: 396000
    outside_evidence: [no tiling with a bias was measured, input rows off the 512-byte lines were measured once with this API, few blocks with sides other than powers
        of two were measured, few runs under 20 us were measured]
  traffic: {a_bytes: 120000, b_bytes: 360000, a_copies: 9, b_copies: 63, mmads: 63}
  advice:
  - {option: unit_flag, change: set enUnitFlag in the MatmulConfig, predicted_us: 7.149}
  - {option: k_stagger, change: set enableKdimReorderLoad in the MatmulConfig, predicted_us: 7.149}
  - {option: static_tiling, change: make the tiling a compile-time constant with GetMatmulApiTiling, predicted_us: 5.14}
  - {option: split_k, change: 'needs a 32-bit C in GM, and no bias'}
  cures:
  - cure: another split
    differs: {usedCoreNum: 4, singleCoreM: 50, singleCoreN: 192}
    cores_on_a_line: 3.6
    predicted_us: 10.23
  runners_up:
  - differs: {usedCoreNum: 12, singleCoreM: 25, baseM: 32}
    why: launch takes 4.24 us, not 3.98
    predicted_us: 7.188
  - differs: {usedCoreNum: 12, singleCoreM: 25}
    why: launch takes 4.24 us, not 3.98
    predicted_us: 7.21
  - differs: {usedCoreNum: 12, singleCoreM: 25, baseM: 32, baseK: 16, stepKa: 13, stepKb: 2, depthA1: 13, depthB1: 4}
    why: launch takes 4.24 us, not 3.98
    predicted_us: 7.22
  study:
    space: default
    seed: 0
    candidates: 13024
    rejected: {MDL-KITER: 328, MDL-KNEST: 318, L0B: 38, BT: 9}
    trials_us: [7.149, 7.188, 7.21, 7.223, 7.248, 7.299, 7.317, 7.318, 7.326, 7.342, 7.339, 7.34, 7.343, 7.344, 7.345, 7.375, 7.342, 7.38, 7.299, 7.646, 7.254, 7.266,
      7.366, 7.22]
