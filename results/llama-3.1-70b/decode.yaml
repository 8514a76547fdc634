format: 1
results:
- name: qkv
  count: 80
  problem: {M: 1, K: 8192, "N": 1280, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 64
    singleCoreK: 8192
    baseM: 16
    baseN: 64
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 32
    stepKb: 1
    depthA1: 32
    depthB1: 2
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 23.65
  predicted_low_us: 17.69
  predicted_high_us: 32.72
  ranked_us: 23.65
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 64, singleCoreK: 8192, baseM: 16, baseN: 64, baseK: 256, stepM: 1, stepN: 1, stepKa: 32, stepKb: 1, depthA1: 32,
      depthB1: 2, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 23.65
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 1ea465eb
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 64',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 64, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.149
    share_of_peak: 0.003
    share_of_hbm_floor: 0.54
    limit: gm_to_l1
    pipes_us: {cube: 1.53, l1_to_l0: 6.65, gm_to_l1: 17.88, write_out: 0.23, scalar: 5.16, hbm: 13.05, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 0.03, l2_misses: 9.95, tails_and_idle_cores: 0.0}
    correction: 0.996
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 21000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 8cbdd807eceb-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-8012a432c2b9
- name: o
  count: 80
  problem: {M: 1, K: 1024, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 410
    singleCoreK: 1024
    baseM: 16
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 16
    stepKb: 4
    depthA1: 16
    depthB1: 8
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 19.03
  predicted_low_us: 14.14
  predicted_high_us: 26.52
  ranked_us: 19.03
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 410, singleCoreK: 1024, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 16, stepKb: 4, depthA1: 16,
      depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 19.03
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 8fc74649
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 410',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 812, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.153
    share_of_peak: 0.003
    share_of_hbm_floor: 0.537
    limit: gm_to_l1
    pipes_us: {cube: 1.32, l1_to_l0: 5.37, gm_to_l1: 12.4, write_out: 0.54, scalar: 3.25, hbm: 10.22, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.04, conflicts: 0.01, l2_misses: 6.86, tails_and_idle_cores: 0.0}
    correction: 0.999
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 16800000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 918d21a31353-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-ad5334feb35a
- name: gate_up
  count: 80
  problem: {M: 1, K: 8192, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 368
    singleCoreK: 8192
    baseM: 16
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 3
    depthA1: 64
    depthB1: 6
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 95.78
  predicted_low_us: 76.02
  predicted_high_us: 123.9
  ranked_us: 101.9
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 8192, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 128, stepKb: 2,
      depthA1: 128, depthB1: 4, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 109.6
  gain: {ratio: 1.144, low: 0.87, high: 1.338, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 3e31f91f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 368',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 416, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.119
    share_of_peak: 0.004
    share_of_hbm_floor: 0.747
    limit: gm_to_l1
    pipes_us: {cube: 8.93, l1_to_l0: 37.08, gm_to_l1: 89.06, write_out: 0.73, scalar: 19.81, hbm: 73.04, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.01, conflicts: 0.02, l2_misses: 52.67, tails_and_idle_cores: 0.0}
    correction: 0.992
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 117000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 8abb4b54ac14-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-2039b7209b1b
- name: down
  count: 80
  problem: {M: 1, K: 3584, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 410
    singleCoreK: 3584
    baseM: 16
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 56
    stepKb: 4
    depthA1: 56
    depthB1: 8
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 49.94
  predicted_low_us: 38.86
  predicted_high_us: 66.09
  ranked_us: 49.94
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 410, singleCoreK: 3584, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 56, stepKb: 4, depthA1: 56,
      depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 49.94
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 24be1953
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 410',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 812, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.129
    share_of_peak: 0.004
    share_of_hbm_floor: 0.716
    limit: gm_to_l1
    pipes_us: {cube: 4.63, l1_to_l0: 18.81, gm_to_l1: 43.13, write_out: 0.54, scalar: 10.73, hbm: 35.77, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.04, conflicts: 0.02, l2_misses: 24.47, tails_and_idle_cores: 0.0}
    correction: 0.996
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 58700000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 7b02ea272944-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-4495b36d12bd
- name: lm_head
  count: 1
  problem: {M: 1, K: 8192, "N": 16032, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 816
    singleCoreK: 8192
    baseM: 16
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 4
    depthA1: 64
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 208.9
  predicted_low_us: 166.9
  predicted_high_us: 268.4
  ranked_us: 219.5
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 802, singleCoreK: 8192, baseM: 16, baseN: 272, baseK: 32, stepM: 1, stepN: 1, stepKa: 256, stepKb: 4,
      depthA1: 256, depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 232.2
  gain: {ratio: 1.112, low: 0.822, high: 1.319, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: ff6d05e8
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 816',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 576, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.115
    share_of_peak: 0.004
    share_of_hbm_floor: 0.766
    limit: gm_to_l1
    pipes_us: {cube: 20.86, l1_to_l0: 84.86, gm_to_l1: 197.08, write_out: 1.0, scalar: 48.93, hbm: 163.38, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.02, conflicts: 0.15, l2_misses: 113.49, tails_and_idle_cores: 0.0}
    correction: 0.993
    cores_on_a_line: {A: 19.8, B: 1.0}
    hbm_bytes: 263000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 0ba119ec9da3-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-34bb8b642a80
- name: qkv
  count: 80
  problem: {M: 16, K: 8192, "N": 1280, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 64
    singleCoreK: 8192
    baseM: 16
    baseN: 64
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 32
    stepKb: 1
    depthA1: 32
    depthB1: 2
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 25.86
  predicted_low_us: 19.38
  predicted_high_us: 35.7
  ranked_us: 25.86
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 64, singleCoreK: 8192, baseM: 16, baseN: 64, baseK: 256, stepM: 1, stepN: 1, stepKa: 32, stepKb: 1, depthA1: 32,
      depthB1: 2, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 25.86
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 431fb8a9
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 64',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 1024, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.148
    share_of_peak: 0.044
    share_of_hbm_floor: 0.5
    limit: gm_to_l1
    pipes_us: {cube: 1.53, l1_to_l0: 6.65, gm_to_l1: 20.05, write_out: 0.31, scalar: 5.16, hbm: 13.2, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.07, conflicts: 0.19, l2_misses: 10.85, tails_and_idle_cores: 0.0}
    correction: 0.996
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 21200000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 05e19db648e8-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-adff29b70cce
- name: o
  count: 80
  problem: {M: 16, K: 1024, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 410
    singleCoreK: 1024
    baseM: 16
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 16
    stepKb: 4
    depthA1: 16
    depthB1: 8
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 19.98
  predicted_low_us: 14.8
  predicted_high_us: 27.93
  ranked_us: 19.98
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 410, singleCoreK: 1024, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 16, stepKb: 4, depthA1: 16,
      depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 19.98
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 41a27b3d
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 410',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 12992, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.154
    share_of_peak: 0.046
    share_of_hbm_floor: 0.512
    limit: gm_to_l1
    pipes_us: {cube: 1.32, l1_to_l0: 5.37, gm_to_l1: 12.68, write_out: 1.92, scalar: 3.25, hbm: 10.24, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.7, conflicts: 0.03, l2_misses: 6.38, tails_and_idle_cores: 0.0}
    correction: 0.999
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 16800000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 54c65519c334-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-4effad57e619
- name: gate_up
  count: 80
  problem: {M: 16, K: 8192, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 368
    singleCoreK: 8192
    baseM: 16
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 3
    depthA1: 64
    depthB1: 6
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 98.0
  predicted_low_us: 77.5
  predicted_high_us: 127.3
  ranked_us: 104.3
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 8192, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 128, stepKb: 2,
      depthA1: 128, depthB1: 4, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 112.7
  gain: {ratio: 1.15, low: 0.873, high: 1.346, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 8961aa9b
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 368',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 6656, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.121
    share_of_peak: 0.065
    share_of_hbm_floor: 0.731
    limit: gm_to_l1
    pipes_us: {cube: 8.93, l1_to_l0: 37.08, gm_to_l1: 91.24, write_out: 1.33, scalar: 19.81, hbm: 73.26, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.2, conflicts: 0.18, l2_misses: 53.46, tails_and_idle_cores: 0.0}
    correction: 0.992
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 118000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 3c4a63c39418-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-28c24169e8fb
- name: down
  count: 80
  problem: {M: 16, K: 3584, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 410
    singleCoreK: 3584
    baseM: 16
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 56
    stepKb: 4
    depthA1: 56
    depthB1: 8
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 51.5
  predicted_low_us: 39.93
  predicted_high_us: 68.42
  ranked_us: 51.5
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 410, singleCoreK: 3584, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 56, stepKb: 4, depthA1: 56,
      depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 51.5
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 9e6994ba
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 410',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 12992, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.131
    share_of_peak: 0.062
    share_of_hbm_floor: 0.696
    limit: gm_to_l1
    pipes_us: {cube: 4.63, l1_to_l0: 18.81, gm_to_l1: 44.08, write_out: 1.92, scalar: 10.73, hbm: 35.85, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.7, conflicts: 0.08, l2_misses: 24.22, tails_and_idle_cores: 0.0}
    correction: 0.996
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 58800000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 779205517aed-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-dc97a56e7edb
- name: lm_head
  count: 1
  problem: {M: 16, K: 8192, "N": 16032, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 816
    singleCoreK: 8192
    baseM: 16
    baseN: 208
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 128
    stepKb: 4
    depthA1: 128
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 206.5
  predicted_low_us: 164.2
  predicted_high_us: 266.7
  ranked_us: 222.3
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 802, singleCoreK: 8192, baseM: 16, baseN: 272, baseK: 32, stepM: 1, stepN: 1, stepKa: 256, stepKb: 4,
      depthA1: 256, depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 235.4
  gain: {ratio: 1.14, low: 0.879, high: 1.322, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 5bf98285
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 816',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 11520, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.118
    share_of_peak: 0.069
    share_of_hbm_floor: 0.775
    limit: gm_to_l1
    pipes_us: {cube: 20.86, l1_to_l0: 84.86, gm_to_l1: 198.21, write_out: 2.03, scalar: 48.35, hbm: 164.16, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.26, conflicts: 0.17, l2_misses: 114.1, tails_and_idle_cores: 0.0}
    correction: 0.995
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 263000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 50061c0a823e-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-cecf6dc4e2cf
- name: qkv
  count: 80
  problem: {M: 64, K: 8192, "N": 1280, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 64
    singleCoreK: 8192
    baseM: 64
    baseN: 64
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 16
    depthA1: 8
    depthB1: 16
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 32.22
  predicted_low_us: 25.06
  predicted_high_us: 42.66
  ranked_us: 34.02
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 64, singleCoreK: 8192, baseM: 64, baseN: 64, baseK: 256, stepM: 1, stepN: 1, stepKa: 1, stepKb: 4, depthA1: 2,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 34.2
  gain: {ratio: 1.061, low: 0.875, high: 1.188, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: bf4e1f70
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 64',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 4096, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.129
    share_of_peak: 0.141
    share_of_hbm_floor: 0.416
    limit: gm_to_l1
    pipes_us: {cube: 5.35, l1_to_l0: 9.9, gm_to_l1: 25.97, write_out: 0.54, scalar: 6.41, hbm: 13.69, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.27, conflicts: 0.94, l2_misses: 11.21, tails_and_idle_cores: 0.0}
    correction: 0.993
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 22000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: fd2c31b2c156-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-0574b8ae2b9b
- name: o
  count: 80
  problem: {M: 64, K: 1024, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 64
    singleCoreN: 512
    singleCoreK: 1024
    baseM: 64
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 16
    stepKb: 4
    depthA1: 16
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 21.34
  predicted_low_us: 17.05
  predicted_high_us: 27.41
  ranked_us: 22.43
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 410, singleCoreK: 1024, baseM: 64, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 16, stepKb: 4, depthA1: 16,
      depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 25.02
  gain: {ratio: 1.172, low: 0.844, high: 1.412, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 2d33847c
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 1 along M x 16 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 16) * 512',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 32768, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.115
    share_of_peak: 0.171
    share_of_hbm_floor: 0.483
    limit: gm_to_l1
    pipes_us: {cube: 4.95, l1_to_l0: 6.65, gm_to_l1: 14.87, write_out: 0.77, scalar: 3.25, hbm: 10.3, vector: 0.0, launch: 4.81}
    costs_us: {alignment: 0.0, conflicts: 0.08, l2_misses: 7.51, tails_and_idle_cores: 0.03}
    correction: 0.996
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 16900000
    outside_evidence: [no measured run is much like this one]
  fingerprint: e5af5e3440fd-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-c0d7e2ccc3e7
- name: gate_up
  count: 80
  problem: {M: 64, K: 8192, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 368
    singleCoreK: 8192
    baseM: 64
    baseN: 368
    baseK: 32
    stepM: 1
    stepN: 1
    stepKa: 8
    stepKb: 8
    depthA1: 16
    depthB1: 16
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 106.5
  predicted_low_us: 87.84
  predicted_high_us: 132.0
  ranked_us: 114.6
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 64, singleCoreN: 378, singleCoreK: 8192, baseM: 64, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4, depthA1: 8,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 120.1
  gain: {ratio: 1.128, low: 0.888, high: 1.292, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 5a9c3785
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 368',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 34816, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.099
    share_of_peak: 0.239
    share_of_hbm_floor: 0.678
    limit: gm_to_l1
    pipes_us: {cube: 29.35, l1_to_l0: 40.72, gm_to_l1: 98.37, write_out: 1.73, scalar: 24.05, hbm: 73.99, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 1.3, conflicts: 1.13, l2_misses: 55.31, tails_and_idle_cores: 0.01}
    correction: 0.993
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 119000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 13b6bb3dc625-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-929b7f1045fb
- name: down
  count: 80
  problem: {M: 64, K: 3584, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 416
    singleCoreK: 3584
    baseM: 64
    baseN: 416
    baseK: 32
    stepM: 1
    stepN: 1
    stepKa: 8
    stepKb: 8
    depthA1: 16
    depthB1: 16
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 55.72
  predicted_low_us: 45.46
  predicted_high_us: 69.91
  ranked_us: 60.04
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 410, singleCoreK: 3584, baseM: 64, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 56, stepKb: 1, depthA1: 56,
      depthB1: 1, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 107.7
  gain: {ratio: 1.933, low: 1.372, high: 2.367, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 28 copies, not 113, so GM to L1 takes 47.6 us, not 77.1.
  times_for: d50b5e3c
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 416',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 45056, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.104
    share_of_peak: 0.229
    share_of_hbm_floor: 0.647
    limit: gm_to_l1
    pipes_us: {cube: 14.33, l1_to_l0: 19.31, gm_to_l1: 47.56, write_out: 1.69, scalar: 10.57, hbm: 36.11, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 1.23, conflicts: 0.49, l2_misses: 27.38, tails_and_idle_cores: 0.01}
    correction: 0.989
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 59200000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 119e207e9c03-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-28ef69e010f9
- name: lm_head
  count: 1
  problem: {M: 64, K: 8192, "N": 16032, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 816
    singleCoreK: 8192
    baseM: 64
    baseN: 416
    baseK: 32
    stepM: 1
    stepN: 1
    stepKa: 8
    stepKb: 8
    depthA1: 16
    depthB1: 16
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 220.7
  predicted_low_us: 183.1
  predicted_high_us: 271.7
  ranked_us: 237.4
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 802, singleCoreK: 8192, baseM: 64, baseN: 272, baseK: 32, stepM: 1, stepN: 1, stepKa: 4, stepKb: 8, depthA1: 8,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 273.8
  gain: {ratio: 1.241, low: 0.984, high: 1.418, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: cf73cf45
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 816',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 86016, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.096
    share_of_peak: 0.258
    share_of_hbm_floor: 0.728
    limit: gm_to_l1
    pipes_us: {cube: 64.38, l1_to_l0: 87.13, gm_to_l1: 211.42, write_out: 3.49, scalar: 48.1, hbm: 166.66, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 1.31, conflicts: 2.18, l2_misses: 118.42, tails_and_idle_cores: 0.01}
    correction: 0.995
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 265000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 9f60b776d1e5-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-1168a638fefd
