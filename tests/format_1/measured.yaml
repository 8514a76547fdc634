format: 1
results:
- problem: {M: 256, K: 1024, "N": 512, dtype: fp16, out_dtype: fp16, trans_a: false, trans_b: false, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 12
    singleCoreM: 43
    singleCoreN: 256
    singleCoreK: 1024
    baseM: 48
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 16
    stepKb: 3
    depthA1: 16
    depthB1: 6
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 11.9
  measured_us: 500.0
  times_for: 7c456f14
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 131072}
  buffers:
    L1: {used_bytes: 294912, capacity_bytes: 524288}
    L0A: {used_bytes: 12288, capacity_bytes: 65536}
    L0B: {used_bytes: 65536, capacity_bytes: 65536}
    L0C: {used_bytes: 98304, capacity_bytes: 131072}
  prediction:
    counts: backend
    expected_error: 0.15
    share_of_peak: 0.076
    limit: gm_to_l1
    pipes_us: {cube: 1.98, l1_to_l0: 2.93, gm_to_l1: 6.62, write_out: 0.3, scalar: 1.8, hbm: 1.09, vector: 0.0, launch: 4.24}
    costs_us: {alignment: 0.0, conflicts: 0.09, l2_misses: 3.14, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 2.0, B: 6.0}
    hbm_bytes: 1570000
    outside_evidence: [few blocks with sides other than powers of two were measured, few runs under 20 us were measured]
  measurement:
    study: 256x1024x512-fp16-mdl-990f40fc9886de6d
    runs: 8
    repeats_us: [500.0, 500.0, 500.0]
    model_choice_repeats_us: [500.0, 500.0, 500.0]
  traffic: {a_bytes: 1048576, b_bytes: 6291456, a_copies: 12, b_copies: 72, mmads: 192}
  advice:
  - {option: unit_flag, change: set enUnitFlag in the MatmulConfig, predicted_us: 11.9}
  - {option: k_stagger, change: set enableKdimReorderLoad in the MatmulConfig, predicted_us: 11.9}
  - {option: static_tiling, change: make the tiling a compile-time constant with GetMatmulApiTiling, predicted_us: 9.891}
  runners_up:
  - differs: {usedCoreNum: 16, singleCoreM: 128, singleCoreN: 64, baseM: 64, baseN: 48, baseK: 256, stepN: 2, stepKa: 4, stepKb: 4, depthA1: 8, depthB1: 8, iterateOrder: 1}
    why: a finalist
    predicted_us: 14.99
    measured_us: 500.0
  study:
    space: quick
    seed: 0
    candidates: 1331
    rejected: {MDL-KNEST: 38, MDL-KITER: 12}
    trials_us: [500.0, 500.0]
