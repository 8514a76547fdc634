format: 1
results:
- name: q_a
  count: 61
  problem: {M: 2048, K: 7168, "N": 1536, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 224
    singleCoreN: 768
    singleCoreK: 7168
    baseM: 112
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 8
    stepKb: 4
    depthA1: 16
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 224.0
  times_for: 3fc69fc1
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.683
    limit: gm_to_l1
    pipes_us: {cube: 178.54, l1_to_l0: 135.15, gm_to_l1: 216.28, write_out: 2.97, scalar: 69.25, hbm: 35.76, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 5.66, l2_misses: 33.42, tails_and_idle_cores: 0.39}
    cores_on_a_line: {A: 2.0, B: 8.9}
    hbm_bytes: 51500000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 3cdf07f828d5-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-4430447ed07a
- name: q_b
  count: 61
  problem: {M: 2048, K: 1536, "N": 3072, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 512
    singleCoreN: 640
    singleCoreK: 1536
    baseM: 128
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 12
    stepKb: 1
    depthA1: 12
    depthB1: 2
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 92.49
  times_for: b60aa52b
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.709
    limit: gm_to_l1
    pipes_us: {cube: 72.3, l1_to_l0: 57.87, gm_to_l1: 84.6, write_out: 25.6, scalar: 39.05, hbm: 10.93, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.56, conflicts: 0.15, l2_misses: 4.51, tails_and_idle_cores: 0.71}
    cores_on_a_line: {A: 3.8, B: 4.0}
    hbm_bytes: 15800000
  fingerprint: 3c69841654fe-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-667635cdecc6
- name: kv_a
  count: 61
  problem: {M: 2048, K: 7168, "N": 576, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 410
    singleCoreN: 144
    singleCoreK: 7168
    baseM: 208
    baseN: 144
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 16
    depthA1: 8
    depthB1: 16
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 106.3
  times_for: 94fc3e75
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 117792, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.539
    limit: gm_to_l1
    pipes_us: {cube: 62.0, l1_to_l0: 37.08, gm_to_l1: 96.75, write_out: 7.69, scalar: 21.92, hbm: 26.02, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 2.25, conflicts: 1.06, l2_misses: 18.28, tails_and_idle_cores: 0.05}
    cores_on_a_line: {A: 4.0, B: 5.0}
    hbm_bytes: 37600000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: f38ca92494cd-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-5d66b791e320
- name: kv_b
  count: 61
  problem: {M: 2048, K: 512, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 512
    singleCoreN: 896
    singleCoreK: 512
    baseM: 128
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 2
    depthA1: 8
    depthB1: 4
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 43.95
  times_for: d278f195
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.663
    limit: write_out
    pipes_us: {cube: 33.74, l1_to_l0: 27.0, gm_to_l1: 31.03, write_out: 35.84, scalar: 15.29, hbm: 4.4, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.5, conflicts: 0.1, l2_misses: 2.09, tails_and_idle_cores: 1.2}
    cores_on_a_line: {A: 3.8, B: 4.0}
    hbm_bytes: 6320000
  fingerprint: fd7f842da4a5-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-e5389f9a2aca
- name: o
  count: 61
  problem: {M: 2048, K: 2048, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 768
    singleCoreK: 2048
    baseM: 128
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 4
    depthA1: 8
    depthB1: 8
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 252.4
  times_for: 05258af7
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 196608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.808
    limit: gm_to_l1
    pipes_us: {cube: 231.35, l1_to_l0: 157.87, gm_to_l1: 233.74, write_out: 12.94, scalar: 88.57, hbm: 28.09, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 1.83, l2_misses: 1.95, tails_and_idle_cores: 3.57}
    cores_on_a_line: {A: 8.8, B: 2.0}
    hbm_bytes: 38700000
  fingerprint: 499cba1afeac-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-f7f2cb37bf4f
- name: gate_up
  count: 3
  problem: {M: 2048, K: 7168, "N": 4608, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 480
    singleCoreK: 7168
    baseM: 176
    baseN: 160
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 6
    stepKb: 6
    depthA1: 12
    depthB1: 12
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 567.5
  times_for: a1e0edb6
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 194560, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.808
    limit: gm_to_l1
    pipes_us: {cube: 511.71, l1_to_l0: 330.77, gm_to_l1: 523.63, write_out: 64.0, scalar: 201.75, hbm: 70.98, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 25.0, conflicts: 10.83, l2_misses: 11.01, tails_and_idle_cores: 1.97}
    cores_on_a_line: {A: 8.8, B: 2.0}
    hbm_bytes: 98100000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: ce383b17db01-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-e2f815fe3821
- name: down
  count: 3
  problem: {M: 2048, K: 2304, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 768
    singleCoreK: 2304
    baseM: 128
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 4
    depthA1: 8
    depthB1: 8
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 281.6
  times_for: 44f40b30
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 196608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.815
    limit: gm_to_l1
    pipes_us: {cube: 260.27, l1_to_l0: 177.6, gm_to_l1: 262.95, write_out: 12.94, scalar: 99.39, hbm: 31.59, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 2.13, l2_misses: 2.25, tails_and_idle_cores: 3.57}
    cores_on_a_line: {A: 8.8, B: 2.0}
    hbm_bytes: 43600000
  fingerprint: 3dea5f0cc169-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-8e02cae3fd2d
- name: router
  count: 58
  problem: {M: 2048, K: 7168, "N": 256, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 205
    singleCoreN: 128
    singleCoreK: 7168
    baseM: 208
    baseN: 128
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 16
    depthA1: 8
    depthB1: 16
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 62.58
  times_for: 395241ff
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 52224, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.407
    limit: gm_to_l1
    pipes_us: {cube: 27.76, l1_to_l0: 17.55, gm_to_l1: 54.28, write_out: 2.05, scalar: 10.96, hbm: 22.82, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.59, conflicts: 0.6, l2_misses: 18.88, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 2.0, B: 10.0}
    hbm_bytes: 33000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 3f8556858be0-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-edd5da3be730
- name: expert_gate_up
  count: 14848
  problem: {M: 64, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 32
    singleCoreN: 52
    singleCoreK: 7168
    baseM: 32
    baseN: 64
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 3
    stepKb: 6
    depthA1: 6
    depthB1: 12
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 21.19
  times_for: 09d0fffa
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 32768}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.075
    limit: gm_to_l1
    pipes_us: {cube: 2.46, l1_to_l0: 5.76, gm_to_l1: 14.28, write_out: 1.15, scalar: 3.32, hbm: 5.7, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.95, conflicts: 0.12, l2_misses: 6.28, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 10.0, B: 2.0}
    hbm_bytes: 8260000
  fingerprint: 0c6ff5ed5ed0-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-6cd811ec44f1
- name: expert_down
  count: 14848
  problem: {M: 64, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 19
    singleCoreM: 64
    singleCoreN: 384
    singleCoreK: 256
    baseM: 64
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 2
    stepKb: 2
    depthA1: 2
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 9.304
  times_for: 51905ce9
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 458752}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.086
    limit: launch
    pipes_us: {cube: 0.95, l1_to_l0: 1.23, gm_to_l1: 3.28, write_out: 1.82, scalar: 1.01, hbm: 2.55, vector: 0.0, launch: 4.83}
    costs_us: {alignment: 0.25, conflicts: 0.03, l2_misses: 1.63, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 3700000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: ceb412a59d26-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-4e96c0cabc90
- name: shared_gate_up
  count: 58
  problem: {M: 2048, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 205
    singleCoreN: 256
    singleCoreK: 7168
    baseM: 208
    baseN: 128
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 8
    depthA1: 8
    depthB1: 16
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 97.57
  times_for: da2278b3
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 104448, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.522
    limit: gm_to_l1
    pipes_us: {cube: 55.53, l1_to_l0: 35.09, gm_to_l1: 89.78, write_out: 4.1, scalar: 23.08, hbm: 25.37, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.83, conflicts: 1.14, l2_misses: 27.78, tails_and_idle_cores: 0.17}
    cores_on_a_line: {A: 2.0, B: 10.0}
    hbm_bytes: 36700000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: f739086fae42-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-b3c8b1f76388
- name: shared_down
  count: 58
  problem: {M: 2048, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 416
    singleCoreN: 1792
    singleCoreK: 256
    baseM: 128
    baseN: 256
    baseK: 64
    stepM: 4
    stepN: 1
    stepKa: 4
    stepKb: 4
    depthA1: 16
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 43.13
  times_for: 18baac86
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 409600, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.591
    limit: cube
    pipes_us: {cube: 27.76, l1_to_l0: 22.28, gm_to_l1: 9.28, write_out: 13.23, scalar: 10.96, hbm: 3.56, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 0.1, l2_misses: 3.47, tails_and_idle_cores: 0.18}
    cores_on_a_line: {A: 4.0, B: 3.6}
    hbm_bytes: 4860000
  fingerprint: d395ec6537e3-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-78e3c1b5f64f
- name: lm_head
  count: 1
  problem: {M: 2048, K: 7168, "N": 16160, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 1616
    singleCoreK: 7168
    baseM: 128
    baseN: 240
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 8
    stepKb: 4
    depthA1: 16
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 1875.0
  times_for: d0e925d4
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)']
  verified: {scope: parts, outputs: 106496, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.858
    limit: gm_to_l1
    pipes_us: {cube: 1714.12, l1_to_l0: 1201.64, gm_to_l1: 1787.91, write_out: 134.4, scalar: 646.33, hbm: 280.43, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 52.19, conflicts: 33.89, l2_misses: 68.59, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 10.0, B: 2.0}
    hbm_bytes: 309000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: fa8f24e4c74f-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-bec2cb77c388
- name: q_a
  count: 61
  problem: {M: 8192, K: 7168, "N": 1536, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 416
    singleCoreN: 1536
    singleCoreK: 7168
    baseM: 144
    baseN: 224
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 4
    depthA1: 8
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 751.0
  times_for: a2967737
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 232960, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.814
    limit: gm_to_l1
    pipes_us: {cube: 660.71, l1_to_l0: 442.65, gm_to_l1: 713.78, write_out: 49.92, scalar: 266.87, hbm: 124.06, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 19.44, conflicts: 36.54, l2_misses: 49.82, tails_and_idle_cores: 0.67}
    cores_on_a_line: {A: 1.0, B: 18.7}
    hbm_bytes: 166000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: afc1bae0e6de-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-8d609c2c11c5
- name: q_b
  count: 61
  problem: {M: 8192, K: 1536, "N": 3072, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1664
    singleCoreN: 768
    singleCoreK: 1536
    baseM: 128
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 1
    stepKb: 12
    depthA1: 2
    depthB1: 12
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 310.8
  times_for: 2fb273b5
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.843
    limit: gm_to_l1
    pipes_us: {cube: 281.95, l1_to_l0: 225.68, gm_to_l1: 288.44, write_out: 99.84, scalar: 151.51, hbm: 29.97, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.51, conflicts: 0.19, l2_misses: 6.31, tails_and_idle_cores: 2.04}
    cores_on_a_line: {A: 4.0, B: 3.7}
    hbm_bytes: 37500000
  fingerprint: 2827bd2860a6-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-f282a85ed411
- name: kv_a
  count: 61
  problem: {M: 8192, K: 7168, "N": 576, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 416
    singleCoreN: 576
    singleCoreK: 7168
    baseM: 144
    baseN: 192
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 6
    stepKb: 6
    depthA1: 12
    depthB1: 12
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 323.6
  times_for: 6a088999
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 215040, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.709
    limit: gm_to_l1
    pipes_us: {cube: 249.88, l1_to_l0: 174.35, gm_to_l1: 308.15, write_out: 18.72, scalar: 100.87, hbm: 94.14, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 6.88, conflicts: 13.28, l2_misses: 53.38, tails_and_idle_cores: 0.36}
    cores_on_a_line: {A: 1.0, B: 19.0}
    hbm_bytes: 133000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: a6d1748dd839-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-95ec94b05469
- name: kv_b
  count: 61
  problem: {M: 8192, K: 512, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1664
    singleCoreN: 1024
    singleCoreK: 512
    baseM: 128
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 2
    stepKb: 4
    depthA1: 4
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 140.8
  times_for: 08f16693
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.827
    limit: write_out
    pipes_us: {cube: 125.31, l1_to_l0: 100.3, gm_to_l1: 100.27, write_out: 133.12, scalar: 56.23, hbm: 15.57, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.5, conflicts: 0.15, l2_misses: 2.31, tails_and_idle_cores: 0.87}
    cores_on_a_line: {A: 4.0, B: 3.6}
    hbm_bytes: 15800000
  fingerprint: aaabb1866e73-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-dbfc171568fa
- name: o
  count: 61
  problem: {M: 8192, K: 2048, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1664
    singleCoreN: 1792
    singleCoreK: 2048
    baseM: 128
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 4
    depthA1: 8
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 932.6
  times_for: 1b99a2d6
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.875
    limit: cube
    pipes_us: {cube: 877.19, l1_to_l0: 598.58, gm_to_l1: 861.61, write_out: 49.07, scalar: 335.83, hbm: 123.85, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 0.02, l2_misses: 0.11, tails_and_idle_cores: 12.74}
    cores_on_a_line: {A: 4.0, B: 4.6}
    hbm_bytes: 101000000
  fingerprint: d647bb521d48-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-a9c808227937
- name: gate_up
  count: 3
  problem: {M: 8192, K: 7168, "N": 4608, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 832
    singleCoreN: 2304
    singleCoreK: 7168
    baseM: 128
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 4
    depthA1: 8
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 2100.0
  times_for: 8aba59a9
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 196608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.874
    limit: gm_to_l1
    pipes_us: {cube: 1982.14, l1_to_l0: 1432.48, gm_to_l1: 2066.92, write_out: 32.37, scalar: 800.62, hbm: 251.21, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 59.3, l2_misses: 78.88, tails_and_idle_cores: 2.03}
    cores_on_a_line: {A: 2.0, B: 8.9}
    hbm_bytes: 276000000
  fingerprint: 8a410f872499-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-7619c670f4e8
- name: down
  count: 3
  problem: {M: 8192, K: 2304, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1664
    singleCoreN: 1792
    singleCoreK: 2304
    baseM: 128
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 4
    depthA1: 8
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 1042.0
  times_for: 8cf28dcc
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.881
    limit: cube
    pipes_us: {cube: 986.84, l1_to_l0: 673.4, gm_to_l1: 968.13, write_out: 49.07, scalar: 376.86, hbm: 135.55, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 0.02, l2_misses: 0.11, tails_and_idle_cores: 14.34}
    cores_on_a_line: {A: 4.0, B: 4.6}
    hbm_bytes: 112000000
  fingerprint: 5a7d9a65601a-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-760ad3fbbe3e
- name: router
  count: 58
  problem: {M: 8192, K: 7168, "N": 256, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 410
    singleCoreN: 256
    singleCoreK: 7168
    baseM: 208
    baseN: 128
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 16
    depthA1: 8
    depthB1: 16
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 181.1
  times_for: 93baa17d
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 207872, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.563
    limit: gm_to_l1
    pipes_us: {cube: 111.06, l1_to_l0: 70.19, gm_to_l1: 172.7, write_out: 8.2, scalar: 43.83, hbm: 84.99, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.28, conflicts: 4.03, l2_misses: 28.3, tails_and_idle_cores: 0.1}
    cores_on_a_line: {A: 1.0, B: 20.0}
    hbm_bytes: 122000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 973ecc379552-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-45bf25f6c177
- name: expert_gate_up
  count: 14848
  problem: {M: 256, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 103
    singleCoreK: 7168
    baseM: 64
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 8
    depthA1: 8
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 34.71
  times_for: 7591027c
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 12992, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.184
    limit: gm_to_l1
    pipes_us: {cube: 7.91, l1_to_l0: 10.52, gm_to_l1: 26.28, write_out: 2.04, scalar: 5.81, hbm: 7.6, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.79, conflicts: 0.15, l2_misses: 8.84, tails_and_idle_cores: 0.23}
    cores_on_a_line: {A: 5.0, B: 4.0}
    hbm_bytes: 11000000
  fingerprint: f22dff2177d2-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-ae8339fb8233
- name: expert_down
  count: 14848
  problem: {M: 256, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 19
    singleCoreM: 256
    singleCoreN: 384
    singleCoreK: 256
    baseM: 128
    baseN: 128
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 4
    depthA1: 8
    depthB1: 8
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 12.49
  times_for: 1945bb36
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.255
    limit: write_out
    pipes_us: {cube: 3.82, l1_to_l0: 3.23, gm_to_l1: 5.19, write_out: 7.3, scalar: 2.87, hbm: 2.62, vector: 0.0, launch: 4.83}
    costs_us: {alignment: 1.11, conflicts: 0.01, l2_misses: 0.09, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 18.1, B: 1.0}
    hbm_bytes: 3800000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 6eb625f90351-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-95dfd211ec7c
- name: shared_gate_up
  count: 58
  problem: {M: 8192, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 416
    singleCoreN: 512
    singleCoreK: 7168
    baseM: 144
    baseN: 176
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 6
    stepKb: 6
    depthA1: 12
    depthB1: 12
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 305.3
  times_for: 0129ba9c
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 188160, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.668
    limit: gm_to_l1
    pipes_us: {cube: 224.0, l1_to_l0: 162.4, gm_to_l1: 291.65, write_out: 16.64, scalar: 100.87, hbm: 92.82, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 4.13, conflicts: 11.9, l2_misses: 57.49, tails_and_idle_cores: 0.16}
    cores_on_a_line: {A: 1.0, B: 19.1}
    hbm_bytes: 131000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 319b42e196e5-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-7407d77a84f5
- name: shared_down
  count: 58
  problem: {M: 8192, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1639
    singleCoreN: 1792
    singleCoreK: 256
    baseM: 112
    baseN: 256
    baseK: 64
    stepM: 3
    stepN: 1
    stepKa: 4
    stepKb: 4
    depthA1: 24
    depthB1: 4
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 151.0
  times_for: 9a0c057f
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 644608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.675
    limit: cube
    pipes_us: {cube: 109.59, l1_to_l0: 84.22, gm_to_l1: 49.93, write_out: 51.16, scalar: 41.93, hbm: 42.6, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 0.62, l2_misses: 12.84, tails_and_idle_cores: 0.25}
    cores_on_a_line: {A: 4.0, B: 5.0}
    hbm_bytes: 25400000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 62f78496ed6d-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-1136cc016e0d
- name: lm_head
  count: 1
  problem: {M: 8192, K: 7168, "N": 16160, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1664
    singleCoreN: 4040
    singleCoreK: 7168
    baseM: 128
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 4
    depthA1: 8
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 7263.0
  times_for: 460d9ea7
  errors: []
  cautions: []
  needs: ['Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A
      false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 233472, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.886
    limit: cube
    pipes_us: {cube: 6939.88, l1_to_l0: 4749.8, gm_to_l1: 6920.57, write_out: 531.44, scalar: 2643.31, hbm: 954.28, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 205.73, conflicts: 0.02, l2_misses: 0.13, tails_and_idle_cores: 26.02}
    cores_on_a_line: {A: 4.0, B: 4.1}
    hbm_bytes: 871000000
  fingerprint: c4abb8c4cc11-a0ddf4eb6204-43de48c437b1-a3640d750b9a-fcfd6a82f96a-2f658e207f99-24b6b64704ef
