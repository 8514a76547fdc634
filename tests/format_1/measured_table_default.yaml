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
    baseM: 64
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
  predicted_us: 11.86
  measured_us: 500.0
  times_for: 7a69f773
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 131072}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.077
    limit: gm_to_l1
    pipes_us: {cube: 1.98, l1_to_l0: 2.93, gm_to_l1: 6.62, write_out: 0.3, scalar: 1.8, hbm: 1.09, vector: 0.0, launch: 4.24}
    costs_us: {alignment: 0.0, conflicts: 0.09, l2_misses: 3.13, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 2.0, B: 6.0}
    hbm_bytes: 1570000
    outside_evidence: [few runs under 20 us were measured]
  measurement:
    study: 256x1024x512-fp16-mdl-a592694adc2e8a30
    runs: 8
    repeats_us: [500.0, 500.0, 500.0]
    model_choice_repeats_us: [500.0, 500.0, 500.0]
  fingerprint: 605fa22ed18c-a0ddf4eb6204-43de48c437b1-a3640d750b9a-4ac40b3fa9b4-3902c59c4df5-b9e72c8e439a
