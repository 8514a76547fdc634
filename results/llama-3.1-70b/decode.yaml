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
    singleCoreM: 1
    singleCoreN: 64
    singleCoreK: 8192
    baseM: 16
    baseN: 64
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 32
    stepKb: 2
    depthA1: 32
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 22.63
  predicted_low_us: 18.42
  predicted_high_us: 27.81
  ranked_us: 22.63
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 64, singleCoreK: 8192, baseM: 16, baseN: 64, baseK: 256, stepM: 1, stepN: 1, stepKa: 32, stepKb: 1, depthA1: 32,
      depthB1: 2, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 23.51
  gain: {ratio: 1.039, low: 0.854, high: 1.254, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: b750f619
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 64',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 64, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.003
    share_of_hbm_floor: 0.64
    limit: gm_to_l1
    pipes_us: {cube: 1.68, l1_to_l0: 6.01, gm_to_l1: 16.21, write_out: 0.19, scalar: 3.78, hbm: 15.68, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 10.69, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 21000000
  fingerprint: 8cbdd807eceb-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-786b88f24e2d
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
  predicted_us: 18.52
  predicted_low_us: 14.17
  predicted_high_us: 24.21
  ranked_us: 18.52
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 410, singleCoreK: 1024, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 16, stepKb: 4, depthA1: 16,
      depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 18.52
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
    expected_error: 0.13
    share_of_peak: 0.003
    share_of_hbm_floor: 0.625
    limit: gm_to_l1
    pipes_us: {cube: 1.46, l1_to_l0: 4.73, gm_to_l1: 12.15, write_out: 0.39, scalar: 3.19, hbm: 11.59, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 7.66, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 16800000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 918d21a31353-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-10ec23a7e9e6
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
    baseN: 64
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 7
    depthA1: 64
    depthB1: 14
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 99.58
  predicted_low_us: 81.04
  predicted_high_us: 122.4
  ranked_us: 100.1
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 8192, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 128, stepKb: 2,
      depthA1: 128, depthB1: 4, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 111.4
  gain: {ratio: 1.119, low: 0.919, high: 1.352, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 3562fbf1
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 368',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 224, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.004
    share_of_hbm_floor: 0.813
    limit: gm_to_l1
    pipes_us: {cube: 13.01, l1_to_l0: 40.25, gm_to_l1: 88.28, write_out: 1.16, scalar: 32.89, hbm: 87.77, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 53.34, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 117000000
  fingerprint: 8abb4b54ac14-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-d75cdac85ca3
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
  predicted_us: 49.98
  predicted_low_us: 40.68
  predicted_high_us: 61.41
  ranked_us: 49.98
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 410, singleCoreK: 3584, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 56, stepKb: 4, depthA1: 56,
      depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 49.98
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
    expected_error: 0.1
    share_of_peak: 0.004
    share_of_hbm_floor: 0.81
    limit: gm_to_l1
    pipes_us: {cube: 5.12, l1_to_l0: 16.55, gm_to_l1: 42.24, write_out: 0.39, scalar: 10.55, hbm: 40.52, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 27.28, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 58700000
  fingerprint: 7b02ea272944-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-0d76dea9f466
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
    baseN: 64
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 7
    depthA1: 64
    depthB1: 14
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 214.5
  predicted_low_us: 174.6
  predicted_high_us: 263.6
  ranked_us: 215.6
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 802, singleCoreK: 8192, baseM: 16, baseN: 272, baseK: 32, stepM: 1, stepN: 1, stepKa: 256, stepKb: 4,
      depthA1: 256, depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 234.8
  gain: {ratio: 1.095, low: 0.844, high: 1.413, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 10d293ed
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 816',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 192, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.004
    share_of_hbm_floor: 0.845
    limit: hbm
    pipes_us: {cube: 28.51, l1_to_l0: 88.53, gm_to_l1: 195.7, write_out: 2.5, scalar: 71.16, hbm: 196.32, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 120.02, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 263000000
  fingerprint: 0ba119ec9da3-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-934f618dddf6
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
    stepKb: 3
    depthA1: 32
    depthB1: 6
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 24.45
  predicted_low_us: 19.9
  predicted_high_us: 30.04
  ranked_us: 24.57
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 64, singleCoreK: 8192, baseM: 16, baseN: 64, baseK: 256, stepM: 1, stepN: 1, stepKa: 32, stepKb: 1, depthA1: 32,
      depthB1: 2, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 25.79
  gain: {ratio: 1.055, low: 0.867, high: 1.274, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 8b12522d
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 64',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 1024, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.047
    share_of_hbm_floor: 0.599
    limit: gm_to_l1
    pipes_us: {cube: 1.68, l1_to_l0: 6.01, gm_to_l1: 18.17, write_out: 0.29, scalar: 3.36, hbm: 15.87, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.1, conflicts: 0.13, l2_misses: 11.13, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 21200000
  fingerprint: 05e19db648e8-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-b4a775d49c65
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
  predicted_us: 18.92
  predicted_low_us: 14.47
  predicted_high_us: 24.73
  ranked_us: 18.92
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 410, singleCoreK: 1024, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 16, stepKb: 4, depthA1: 16,
      depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 18.92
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
    expected_error: 0.13
    share_of_peak: 0.048
    share_of_hbm_floor: 0.613
    limit: gm_to_l1
    pipes_us: {cube: 1.46, l1_to_l0: 4.73, gm_to_l1: 12.45, write_out: 0.77, scalar: 3.19, hbm: 11.61, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.16, conflicts: 0.02, l2_misses: 7.57, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 16800000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 54c65519c334-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-0a5dd0bb6574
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
    baseN: 64
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 7
    depthA1: 64
    depthB1: 14
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 101.3
  predicted_low_us: 82.44
  predicted_high_us: 124.5
  ranked_us: 101.8
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 8192, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 128, stepKb: 2,
      depthA1: 128, depthB1: 4, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 113.8
  gain: {ratio: 1.123, low: 0.922, high: 1.358, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: b908c0e9
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 368',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 3584, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.063
    share_of_hbm_floor: 0.801
    limit: gm_to_l1
    pipes_us: {cube: 13.01, l1_to_l0: 40.25, gm_to_l1: 90.72, write_out: 2.1, scalar: 32.89, hbm: 88.01, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.14, conflicts: 0.09, l2_misses: 53.67, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 118000000
  fingerprint: 3c4a63c39418-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-42004785f15b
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
  predicted_us: 50.91
  predicted_low_us: 41.43
  predicted_high_us: 62.56
  ranked_us: 50.91
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 410, singleCoreK: 3584, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 56, stepKb: 4, depthA1: 56,
      depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 50.91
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
    expected_error: 0.1
    share_of_peak: 0.063
    share_of_hbm_floor: 0.797
    limit: gm_to_l1
    pipes_us: {cube: 5.12, l1_to_l0: 16.55, gm_to_l1: 43.3, write_out: 0.77, scalar: 10.55, hbm: 40.6, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.16, conflicts: 0.05, l2_misses: 27.33, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 58800000
  fingerprint: 779205517aed-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-0ea3303e917e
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
    baseN: 64
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 7
    depthA1: 64
    depthB1: 14
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 216.4
  predicted_low_us: 176.1
  predicted_high_us: 265.9
  ranked_us: 217.5
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 802, singleCoreK: 8192, baseM: 16, baseN: 272, baseK: 32, stepM: 1, stepN: 1, stepKa: 256, stepKb: 4,
      depthA1: 256, depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 237.3
  gain: {ratio: 1.097, low: 0.845, high: 1.415, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 21cc439f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 816',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 3072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.066
    share_of_hbm_floor: 0.838
    limit: gm_to_l1
    pipes_us: {cube: 28.51, l1_to_l0: 88.53, gm_to_l1: 198.31, write_out: 4.14, scalar: 71.16, hbm: 197.08, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.13, conflicts: 0.08, l2_misses: 120.62, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 263000000
  fingerprint: 50061c0a823e-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-cb0a90a5eb53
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
  predicted_us: 33.42
  predicted_low_us: 27.2
  predicted_high_us: 41.06
  ranked_us: 33.42
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 64, singleCoreK: 8192, baseM: 64, baseN: 64, baseK: 256, stepM: 1, stepN: 1, stepKa: 1, stepKb: 4, depthA1: 2,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 35.18
  gain: {ratio: 1.053, low: 0.865, high: 1.271, basis: unvalidated}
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
    expected_error: 0.1
    share_of_peak: 0.136
    share_of_hbm_floor: 0.454
    limit: gm_to_l1
    pipes_us: {cube: 5.63, l1_to_l0: 8.6, gm_to_l1: 26.81, write_out: 0.96, scalar: 6.3, hbm: 16.45, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.73, conflicts: 0.74, l2_misses: 12.67, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 22000000
  fingerprint: fd2c31b2c156-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-85a733d5540c
- name: o
  count: 80
  problem: {M: 64, K: 1024, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 416
    singleCoreK: 1024
    baseM: 64
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 8
    stepKb: 4
    depthA1: 8
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 20.44
  predicted_low_us: 16.63
  predicted_high_us: 25.12
  ranked_us: 20.44
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 410, singleCoreK: 1024, baseM: 64, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 16, stepKb: 4, depthA1: 16,
      depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 20.55
  gain: {ratio: 1.005, low: 0.827, high: 1.214, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 7c3c3c5c
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 416',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 20480, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.178
    share_of_hbm_floor: 0.57
    limit: gm_to_l1
    pipes_us: {cube: 4.24, l1_to_l0: 5.72, gm_to_l1: 13.53, write_out: 5.6, scalar: 3.36, hbm: 11.68, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.57, conflicts: 0.07, l2_misses: 7.12, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 16900000
  fingerprint: e5af5e3440fd-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-543c6d525f8e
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
  predicted_us: 109.8
  predicted_low_us: 84.0
  predicted_high_us: 143.5
  ranked_us: 114.2
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 64, singleCoreN: 378, singleCoreK: 8192, baseM: 64, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4, depthA1: 8,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 119.3
  gain: {ratio: 1.087, low: 0.837, high: 1.402, basis: unvalidated}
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
    expected_error: 0.13
    share_of_peak: 0.232
    share_of_hbm_floor: 0.744
    limit: gm_to_l1
    pipes_us: {cube: 30.48, l1_to_l0: 35.56, gm_to_l1: 99.14, write_out: 2.0, scalar: 23.62, hbm: 88.79, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.44, conflicts: 0.74, l2_misses: 59.39, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 119000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 13b6bb3dc625-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-d4c6a719a2e8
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
  predicted_us: 56.18
  predicted_low_us: 42.98
  predicted_high_us: 73.43
  ranked_us: 58.43
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 410, singleCoreK: 3584, baseM: 64, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 56, stepKb: 1, depthA1: 56,
      depthB1: 1, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 100.9
  gain: {ratio: 1.796, low: 1.347, high: 2.382, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 28 copies, not 113, so GM to L1 takes 47.1 us, not 76.5.
  times_for: d50b5e3c
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 416',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 45056, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.227
    share_of_hbm_floor: 0.726
    limit: gm_to_l1
    pipes_us: {cube: 14.83, l1_to_l0: 17.05, gm_to_l1: 47.14, write_out: 1.76, scalar: 10.38, hbm: 40.88, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.22, conflicts: 0.34, l2_misses: 28.13, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 59200000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 119e207e9c03-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-fa73d4f8f2fe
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
  predicted_us: 227.8
  predicted_low_us: 174.3
  predicted_high_us: 297.8
  ranked_us: 236.9
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 802, singleCoreK: 8192, baseM: 64, baseN: 272, baseK: 32, stepM: 1, stepN: 1, stepKa: 4, stepKb: 8, depthA1: 8,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 268.4
  gain: {ratio: 1.178, low: 0.907, high: 1.523, basis: unvalidated}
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
    expected_error: 0.13
    share_of_peak: 0.25
    share_of_hbm_floor: 0.798
    limit: gm_to_l1
    pipes_us: {cube: 66.65, l1_to_l0: 76.8, gm_to_l1: 212.44, write_out: 2.48, scalar: 47.24, hbm: 199.59, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.51, conflicts: 1.26, l2_misses: 129.62, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 265000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 9f60b776d1e5-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-a0cc7262dd40
