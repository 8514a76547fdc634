format: 1
results:
- name: qkv_a
  count: 61
  problem: {M: 1, K: 7168, "N": 2112, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 19
    singleCoreM: 1
    singleCoreN: 112
    singleCoreK: 7168
    baseM: 16
    baseN: 64
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 28
    stepKb: 4
    depthA1: 28
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 29.29
  predicted_low_us: 23.84
  predicted_high_us: 35.99
  ranked_us: 29.29
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 112, singleCoreK: 7168, baseM: 16, baseN: 112, baseK: 128, stepM: 1, stepN: 1, stepKa: 56, stepKb: 2,
      depthA1: 56, depthB1: 4, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 29.93
  gain: {ratio: 1.022, low: 0.788, high: 1.318, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: a6a2e16f
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 19) * 112',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 208, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.004
    share_of_hbm_floor: 0.713
    limit: gm_to_l1
    pipes_us: {cube: 2.68, l1_to_l0: 9.52, gm_to_l1: 22.72, write_out: 0.38, scalar: 5.4, hbm: 20.92, vector: 0.0, launch: 4.83}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 13.81, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 30300000
  fingerprint: 28beda290a44-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-d4e5857f328d
- name: q_b
  count: 61
  problem: {M: 1, K: 1536, "N": 3072, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 160
    singleCoreK: 1536
    baseM: 16
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 12
    stepKb: 4
    depthA1: 12
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 13.14
  predicted_low_us: 10.05
  predicted_high_us: 17.18
  ranked_us: 13.14
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 154, singleCoreK: 1536, baseM: 16, baseN: 160, baseK: 96, stepM: 1, stepN: 1, stepKa: 4, stepKb: 16, depthA1: 8,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 14.57
  gain: {ratio: 1.109, low: 0.819, high: 1.494, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 7ec57ea1
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 160',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 192, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.002
    share_of_hbm_floor: 0.495
    limit: gm_to_l1
    pipes_us: {cube: 0.94, l1_to_l0: 3.01, gm_to_l1: 7.2, write_out: 0.39, scalar: 2.46, hbm: 6.51, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 4.32, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 9440000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: b0e8d7bace80-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-eded11a8e12a
- name: kv_b
  count: 61
  problem: {M: 1, K: 512, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 208
    singleCoreK: 512
    baseM: 16
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 2
    depthA1: 4
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 8.953
  predicted_low_us: 6.85
  predicted_high_us: 11.7
  ranked_us: 8.953
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 205, singleCoreK: 512, baseM: 16, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 8, stepKb: 8, depthA1: 8,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 9.638
  gain: {ratio: 1.077, low: 0.796, high: 1.45, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: ce74ba54
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 208',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 4096}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.002
    share_of_hbm_floor: 0.323
    limit: launch
    pipes_us: {cube: 0.37, l1_to_l0: 1.22, gm_to_l1: 3.33, write_out: 0.39, scalar: 1.15, hbm: 2.89, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 1.97, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 4200000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 399223644d60-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-8e8b381523a5
- name: o
  count: 61
  problem: {M: 1, K: 2048, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 368
    singleCoreK: 2048
    baseM: 16
    baseN: 128
    baseK: 128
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
  predicted_us: 28.24
  predicted_low_us: 22.98
  predicted_high_us: 34.7
  ranked_us: 28.24
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 2048, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 32, stepKb: 4, depthA1: 32,
      depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 28.51
  gain: {ratio: 1.01, low: 0.83, high: 1.219, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 6f59bace
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 368',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 416, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.004
    share_of_hbm_floor: 0.717
    limit: gm_to_l1
    pipes_us: {cube: 2.44, l1_to_l0: 8.3, gm_to_l1: 21.37, write_out: 0.58, scalar: 4.75, hbm: 20.36, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 13.89, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 29400000
  fingerprint: 286ddc0c5a83-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-0d7bdae8117f
- name: gate_up
  count: 3
  problem: {M: 1, K: 7168, "N": 4608, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 231
    singleCoreK: 7168
    baseM: 16
    baseN: 240
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 112
    stepKb: 4
    depthA1: 112
    depthB1: 8
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 55.47
  predicted_low_us: 42.44
  predicted_high_us: 72.5
  ranked_us: 55.47
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 231, singleCoreK: 7168, baseM: 16, baseN: 240, baseK: 64, stepM: 1, stepN: 1, stepKa: 112, stepKb: 4,
      depthA1: 112, depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 55.47
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 72eabd3c
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 231',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 450, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.004
    share_of_hbm_floor: 0.822
    limit: gm_to_l1
    pipes_us: {cube: 5.62, l1_to_l0: 18.54, gm_to_l1: 47.32, write_out: 0.19, scalar: 10.46, hbm: 45.63, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 30.86, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 66100000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 7cd667ccaace-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-c91f591fee4a
- name: down
  count: 3
  problem: {M: 1, K: 2304, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 368
    singleCoreK: 2304
    baseM: 16
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 18
    stepKb: 4
    depthA1: 18
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 30.97
  predicted_low_us: 25.2
  predicted_high_us: 38.05
  ranked_us: 30.97
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 2304, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 36, stepKb: 6, depthA1: 36,
      depthB1: 12, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 31.31
  gain: {ratio: 1.011, low: 0.831, high: 1.22, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: fa7c1a30
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 368',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 416, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.004
    share_of_hbm_floor: 0.736
    limit: gm_to_l1
    pipes_us: {cube: 2.75, l1_to_l0: 9.34, gm_to_l1: 24.13, write_out: 0.58, scalar: 5.42, hbm: 22.78, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 15.63, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 33000000
  fingerprint: 58b4af58722c-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-3a2a0d7ae551
- name: router
  count: 58
  problem: {M: 1, K: 7168, "N": 256, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 1
    singleCoreN: 16
    singleCoreK: 7168
    baseM: 16
    baseN: 16
    baseK: 512
    stepM: 1
    stepN: 1
    stepKa: 14
    stepKb: 4
    depthA1: 14
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 8.877
  predicted_low_us: 6.791
  predicted_high_us: 11.6
  ranked_us: 8.877
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 16, singleCoreM: 16, singleCoreN: 16, singleCoreK: 7168, baseM: 16, baseN: 16, baseK: 1024, stepM: 1, stepN: 1, stepKa: 7, stepKb: 7, depthA1: 7,
      depthB1: 7, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 9.969
  gain: {ratio: 1.123, low: 0.865, high: 1.45, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: cd3e5b14
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 1 along M x 16 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 16) * 16',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 256}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.001
    share_of_hbm_floor: 0.286
    limit: launch
    pipes_us: {cube: 0.48, l1_to_l0: 1.88, gm_to_l1: 3.49, write_out: 0.19, scalar: 1.5, hbm: 2.54, vector: 0.0, launch: 4.58}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 1.58, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 3680000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 9ff742403c4b-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-adbc8888bad2
- name: expert_gate_up
  count: 464
  problem: {M: 1, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 1
    singleCoreN: 32
    singleCoreK: 7168
    baseM: 16
    baseN: 32
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 28
    stepKb: 4
    depthA1: 28
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 12.04
  predicted_low_us: 9.211
  predicted_high_us: 15.74
  ranked_us: 12.04
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 16, singleCoreM: 16, singleCoreN: 32, singleCoreK: 7168, baseM: 16, baseN: 32, baseK: 512, stepM: 1, stepN: 1, stepKa: 1, stepKb: 14, depthA1: 2,
      depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 13.82
  gain: {ratio: 1.148, low: 0.884, high: 1.483, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: b31efbe3
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 1 along M x 16 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 16) * 32',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 512}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.002
    share_of_hbm_floor: 0.421
    limit: gm_to_l1
    pipes_us: {cube: 0.97, l1_to_l0: 3.27, gm_to_l1: 6.65, write_out: 0.19, scalar: 2.74, hbm: 5.08, vector: 0.0, launch: 4.58}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 3.33, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 7350000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 7b3da54258e4-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-ad247fddf6dd
- name: expert_down
  count: 464
  problem: {M: 1, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 18
    singleCoreM: 1
    singleCoreN: 400
    singleCoreK: 256
    baseM: 16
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
  predicted_us: 8.545
  predicted_low_us: 6.537
  predicted_high_us: 11.17
  ranked_us: 8.545
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 256, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 2, stepKa: 4, stepKb: 4, depthA1: 4,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 9.155
  gain: {ratio: 1.071, low: 0.826, high: 1.382, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 3654d64e
  errors: []
  cautions: []
  needs: ['Launch 18 blocks, on a grid of 1 along M x 18 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 18) * 400',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 7168}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.001
    share_of_hbm_floor: 0.296
    limit: launch
    pipes_us: {cube: 0.36, l1_to_l0: 1.18, gm_to_l1: 3.13, write_out: 0.77, scalar: 1.32, hbm: 2.53, vector: 0.0, launch: 4.75}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 1.72, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 18.0, B: 1.0}
    hbm_bytes: 3670000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 6aa7cd994933-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-f6799e339f05
- name: shared_gate_up
  count: 58
  problem: {M: 1, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 1
    singleCoreN: 32
    singleCoreK: 7168
    baseM: 16
    baseN: 32
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 28
    stepKb: 4
    depthA1: 28
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 12.04
  predicted_low_us: 9.211
  predicted_high_us: 15.74
  ranked_us: 12.04
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 16, singleCoreM: 16, singleCoreN: 32, singleCoreK: 7168, baseM: 16, baseN: 32, baseK: 512, stepM: 1, stepN: 1, stepKa: 1, stepKb: 14, depthA1: 2,
      depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 13.82
  gain: {ratio: 1.148, low: 0.884, high: 1.483, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: b31efbe3
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 1 along M x 16 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 16) * 32',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 512}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.002
    share_of_hbm_floor: 0.421
    limit: gm_to_l1
    pipes_us: {cube: 0.97, l1_to_l0: 3.27, gm_to_l1: 6.65, write_out: 0.19, scalar: 2.74, hbm: 5.08, vector: 0.0, launch: 4.58}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 3.33, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 7350000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 7b3da54258e4-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-ad247fddf6dd
- name: shared_down
  count: 58
  problem: {M: 1, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 18
    singleCoreM: 1
    singleCoreN: 400
    singleCoreK: 256
    baseM: 16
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
  predicted_us: 8.545
  predicted_low_us: 6.537
  predicted_high_us: 11.17
  ranked_us: 8.545
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 256, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 2, stepKa: 4, stepKb: 4, depthA1: 4,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 9.155
  gain: {ratio: 1.071, low: 0.826, high: 1.382, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 3654d64e
  errors: []
  cautions: []
  needs: ['Launch 18 blocks, on a grid of 1 along M x 18 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 18) * 400',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 7168}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.001
    share_of_hbm_floor: 0.296
    limit: launch
    pipes_us: {cube: 0.36, l1_to_l0: 1.18, gm_to_l1: 3.13, write_out: 0.77, scalar: 1.32, hbm: 2.53, vector: 0.0, launch: 4.75}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 1.72, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 18.0, B: 1.0}
    hbm_bytes: 3670000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 6aa7cd994933-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-f6799e339f05
- name: lm_head
  count: 1
  problem: {M: 1, K: 7168, "N": 16160, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 808
    singleCoreK: 7168
    baseM: 16
    baseN: 272
    baseK: 32
    stepM: 1
    stepN: 1
    stepKa: 224
    stepKb: 8
    depthA1: 224
    depthB1: 16
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 178.5
  predicted_low_us: 136.6
  predicted_high_us: 233.3
  ranked_us: 178.5
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 808, singleCoreK: 7168, baseM: 16, baseN: 272, baseK: 32, stepM: 1, stepN: 1, stepKa: 224, stepKb: 8,
      depthA1: 224, depthB1: 16, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 178.5
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 4bbf4eb9
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 808',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 536, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.004
    share_of_hbm_floor: 0.895
    limit: gm_to_l1
    pipes_us: {cube: 24.01, l1_to_l0: 70.93, gm_to_l1: 163.76, write_out: 0.58, scalar: 55.12, hbm: 160.02, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 100.62, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 232000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 1541446016b7-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-82aefa50d85c
- name: qkv_a
  count: 61
  problem: {M: 16, K: 7168, "N": 2112, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 19
    singleCoreM: 16
    singleCoreN: 112
    singleCoreK: 7168
    baseM: 16
    baseN: 64
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 28
    stepKb: 4
    depthA1: 28
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 31.18
  predicted_low_us: 25.38
  predicted_high_us: 38.31
  ranked_us: 31.18
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 112, singleCoreK: 7168, baseM: 16, baseN: 112, baseK: 128, stepM: 1, stepN: 1, stepKa: 56, stepKb: 2,
      depthA1: 56, depthB1: 4, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 31.97
  gain: {ratio: 1.025, low: 0.791, high: 1.322, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 7e47b2a4
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 19) * 112',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 3328, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.053
    share_of_hbm_floor: 0.675
    limit: gm_to_l1
    pipes_us: {cube: 2.68, l1_to_l0: 9.52, gm_to_l1: 24.83, write_out: 0.64, scalar: 5.4, hbm: 21.07, vector: 0.0, launch: 4.83}
    costs_us: {alignment: 0.13, conflicts: 0.11, l2_misses: 14.51, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 30500000
  fingerprint: 9c947478df64-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-1e123404ce90
- name: q_b
  count: 61
  problem: {M: 16, K: 1536, "N": 3072, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 160
    singleCoreK: 1536
    baseM: 16
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 12
    stepKb: 4
    depthA1: 12
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 13.68
  predicted_low_us: 10.47
  predicted_high_us: 17.88
  ranked_us: 13.68
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 154, singleCoreK: 1536, baseM: 16, baseN: 160, baseK: 96, stepM: 1, stepN: 1, stepKa: 4, stepKb: 16, depthA1: 8,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 14.93
  gain: {ratio: 1.091, low: 0.806, high: 1.47, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: bab49756
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 160',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 3072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.037
    share_of_hbm_floor: 0.478
    limit: gm_to_l1
    pipes_us: {cube: 0.94, l1_to_l0: 3.01, gm_to_l1: 7.66, write_out: 0.76, scalar: 2.46, hbm: 6.54, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.15, conflicts: 0.03, l2_misses: 4.48, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 9490000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 717fd3b3d68c-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-c62ff9026ce8
- name: kv_b
  count: 61
  problem: {M: 16, K: 512, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 208
    singleCoreK: 512
    baseM: 16
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 2
    depthA1: 4
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 9.238
  predicted_low_us: 7.068
  predicted_high_us: 12.07
  ranked_us: 9.238
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 205, singleCoreK: 512, baseM: 16, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 8, stepKb: 8, depthA1: 8,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 9.945
  gain: {ratio: 1.077, low: 0.796, high: 1.45, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: ee3bf470
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 208',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 65536}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.025
    share_of_hbm_floor: 0.314
    limit: launch
    pipes_us: {cube: 0.37, l1_to_l0: 1.22, gm_to_l1: 3.48, write_out: 0.7, scalar: 1.15, hbm: 2.9, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.14, conflicts: 0.02, l2_misses: 2.04, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 4210000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 3439dc3438af-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-10cac2afc6e7
- name: o
  count: 61
  problem: {M: 16, K: 2048, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 368
    singleCoreK: 2048
    baseM: 16
    baseN: 128
    baseK: 128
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
  predicted_us: 28.85
  predicted_low_us: 23.48
  predicted_high_us: 35.45
  ranked_us: 28.85
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 2048, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 32, stepKb: 4, depthA1: 32,
      depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 29.17
  gain: {ratio: 1.011, low: 0.832, high: 1.221, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 8da8d918
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 368',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 6656, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.055
    share_of_hbm_floor: 0.703
    limit: gm_to_l1
    pipes_us: {cube: 2.44, l1_to_l0: 8.3, gm_to_l1: 21.97, write_out: 1.14, scalar: 4.75, hbm: 20.4, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.16, conflicts: 0.03, l2_misses: 14.03, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 29400000
  fingerprint: d75ec6e2b8fd-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-5f5e5308638c
- name: gate_up
  count: 3
  problem: {M: 16, K: 7168, "N": 4608, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 231
    singleCoreK: 7168
    baseM: 16
    baseN: 240
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 112
    stepKb: 4
    depthA1: 112
    depthB1: 8
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 57.15
  predicted_low_us: 43.72
  predicted_high_us: 74.7
  ranked_us: 57.15
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 231, singleCoreK: 7168, baseM: 16, baseN: 240, baseK: 64, stepM: 1, stepN: 1, stepKa: 112, stepKb: 4,
      depthA1: 112, depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 57.15
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 08606e01
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 231',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 7200, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.063
    share_of_hbm_floor: 0.8
    limit: gm_to_l1
    pipes_us: {cube: 5.62, l1_to_l0: 18.54, gm_to_l1: 49.43, write_out: 0.36, scalar: 10.46, hbm: 45.79, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.14, conflicts: 0.1, l2_misses: 31.31, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 66300000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: c508c5651285-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-61c288015408
- name: down
  count: 3
  problem: {M: 16, K: 2304, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 368
    singleCoreK: 2304
    baseM: 16
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 18
    stepKb: 4
    depthA1: 18
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 31.64
  predicted_low_us: 25.75
  predicted_high_us: 38.88
  ranked_us: 31.64
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 2304, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 36, stepKb: 6, depthA1: 36,
      depthB1: 12, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 32.02
  gain: {ratio: 1.012, low: 0.832, high: 1.222, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 755c3a51
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 368',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 6656, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.057
    share_of_hbm_floor: 0.722
    limit: gm_to_l1
    pipes_us: {cube: 2.75, l1_to_l0: 9.34, gm_to_l1: 24.81, write_out: 1.14, scalar: 5.42, hbm: 22.83, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.16, conflicts: 0.04, l2_misses: 15.8, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 33100000
  fingerprint: 39939dd43539-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-d0a551f55a73
- name: router
  count: 58
  problem: {M: 16, K: 7168, "N": 256, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 16
    singleCoreN: 16
    singleCoreK: 7168
    baseM: 16
    baseN: 16
    baseK: 512
    stepM: 1
    stepN: 1
    stepKa: 14
    stepKb: 4
    depthA1: 14
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 11.06
  predicted_low_us: 8.462
  predicted_high_us: 14.46
  ranked_us: 11.06
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 16, singleCoreM: 16, singleCoreN: 16, singleCoreK: 7168, baseM: 16, baseN: 16, baseK: 1024, stepM: 1, stepN: 1, stepKa: 7, stepKb: 7, depthA1: 7,
      depthB1: 7, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 12.12
  gain: {ratio: 1.096, low: 0.844, high: 1.414, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 12576cdd
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 1 along M x 16 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 16) * 16',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 4096}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.018
    share_of_hbm_floor: 0.243
    limit: gm_to_l1
    pipes_us: {cube: 0.48, l1_to_l0: 1.88, gm_to_l1: 5.58, write_out: 0.3, scalar: 1.5, hbm: 2.69, vector: 0.0, launch: 4.58}
    costs_us: {alignment: 0.12, conflicts: 0.11, l2_misses: 2.61, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 3900000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 8be8581f990c-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-1414901556a6
- name: expert_gate_up
  count: 7424
  problem: {M: 1, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 1
    singleCoreN: 32
    singleCoreK: 7168
    baseM: 16
    baseN: 32
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 28
    stepKb: 4
    depthA1: 28
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 12.04
  predicted_low_us: 9.211
  predicted_high_us: 15.74
  ranked_us: 12.04
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 16, singleCoreM: 16, singleCoreN: 32, singleCoreK: 7168, baseM: 16, baseN: 32, baseK: 512, stepM: 1, stepN: 1, stepKa: 1, stepKb: 14, depthA1: 2,
      depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 13.82
  gain: {ratio: 1.148, low: 0.884, high: 1.483, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: b31efbe3
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 1 along M x 16 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 16) * 32',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 512}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.002
    share_of_hbm_floor: 0.421
    limit: gm_to_l1
    pipes_us: {cube: 0.97, l1_to_l0: 3.27, gm_to_l1: 6.65, write_out: 0.19, scalar: 2.74, hbm: 5.08, vector: 0.0, launch: 4.58}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 3.33, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 7350000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 7b3da54258e4-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-ad247fddf6dd
- name: expert_down
  count: 7424
  problem: {M: 1, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 18
    singleCoreM: 1
    singleCoreN: 400
    singleCoreK: 256
    baseM: 16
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
  predicted_us: 8.545
  predicted_low_us: 6.537
  predicted_high_us: 11.17
  ranked_us: 8.545
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 256, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 2, stepKa: 4, stepKb: 4, depthA1: 4,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 9.155
  gain: {ratio: 1.071, low: 0.826, high: 1.382, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 3654d64e
  errors: []
  cautions: []
  needs: ['Launch 18 blocks, on a grid of 1 along M x 18 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 18) * 400',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 7168}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.001
    share_of_hbm_floor: 0.296
    limit: launch
    pipes_us: {cube: 0.36, l1_to_l0: 1.18, gm_to_l1: 3.13, write_out: 0.77, scalar: 1.32, hbm: 2.53, vector: 0.0, launch: 4.75}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 1.72, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 18.0, B: 1.0}
    hbm_bytes: 3670000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 6aa7cd994933-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-f6799e339f05
- name: shared_gate_up
  count: 58
  problem: {M: 16, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 16
    singleCoreN: 32
    singleCoreK: 7168
    baseM: 16
    baseN: 32
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 28
    stepKb: 4
    depthA1: 28
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 14.2
  predicted_low_us: 10.86
  predicted_high_us: 18.56
  ranked_us: 14.2
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 16, singleCoreM: 16, singleCoreN: 32, singleCoreK: 7168, baseM: 16, baseN: 32, baseK: 512, stepM: 1, stepN: 1, stepKa: 1, stepKb: 14, depthA1: 2,
      depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 14.78
  gain: {ratio: 1.041, low: 0.803, high: 1.343, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 6b62eba8
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 1 along M x 16 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 16) * 32',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 8192}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.028
    share_of_hbm_floor: 0.368
    limit: gm_to_l1
    pipes_us: {cube: 0.97, l1_to_l0: 3.27, gm_to_l1: 8.73, write_out: 0.3, scalar: 2.74, hbm: 5.23, vector: 0.0, launch: 4.58}
    costs_us: {alignment: 0.11, conflicts: 0.11, l2_misses: 4.35, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 7570000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 5fef1c329560-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-f584b5f88d9d
- name: shared_down
  count: 58
  problem: {M: 16, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 19
    singleCoreM: 16
    singleCoreN: 384
    singleCoreK: 256
    baseM: 16
    baseN: 128
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 4
    depthA1: 4
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 8.713
  predicted_low_us: 6.666
  predicted_high_us: 11.39
  ranked_us: 8.713
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 256, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 2, stepKa: 4, stepKb: 4, depthA1: 4,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 9.401
  gain: {ratio: 1.079, low: 0.832, high: 1.392, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 376d1a8a
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 19) * 384',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 114688}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.023
    share_of_hbm_floor: 0.291
    limit: launch
    pipes_us: {cube: 0.42, l1_to_l0: 1.24, gm_to_l1: 3.04, write_out: 0.8, scalar: 1.44, hbm: 2.54, vector: 0.0, launch: 4.83}
    costs_us: {alignment: 0.06, conflicts: 0.01, l2_misses: 1.55, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 3680000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 09ea8ab514b8-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-6335ff4c3139
- name: lm_head
  count: 1
  problem: {M: 16, K: 7168, "N": 16160, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 808
    singleCoreK: 7168
    baseM: 16
    baseN: 272
    baseK: 32
    stepM: 1
    stepN: 1
    stepKa: 224
    stepKb: 8
    depthA1: 224
    depthB1: 16
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 180.3
  predicted_low_us: 137.9
  predicted_high_us: 235.7
  ranked_us: 180.3
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 808, singleCoreK: 7168, baseM: 16, baseN: 272, baseK: 32, stepM: 1, stepN: 1, stepKa: 224, stepKb: 8,
      depthA1: 224, depthB1: 16, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 180.3
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: '26810872'
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 808',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 8576, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.07
    share_of_hbm_floor: 0.887
    limit: gm_to_l1
    pipes_us: {cube: 24.01, l1_to_l0: 70.93, gm_to_l1: 166.04, write_out: 1.06, scalar: 55.12, hbm: 160.67, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.13, conflicts: 0.08, l2_misses: 100.92, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 232000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 08ca8b45cc90-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-aa14d0e2f5c4
- name: qkv_a
  count: 61
  problem: {M: 64, K: 7168, "N": 2112, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 19
    singleCoreM: 64
    singleCoreN: 112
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
  predicted_us: 39.99
  predicted_low_us: 32.55
  predicted_high_us: 49.14
  ranked_us: 39.99
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 64, singleCoreN: 112, singleCoreK: 7168, baseM: 64, baseN: 112, baseK: 128, stepM: 1, stepN: 1, stepKa: 1, stepKb: 8, depthA1: 2,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 43.05
  gain: {ratio: 1.077, low: 0.83, high: 1.389, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: a2f4aae4
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 19) * 112',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 13312, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.164
    share_of_hbm_floor: 0.538
    limit: gm_to_l1
    pipes_us: {cube: 7.91, l1_to_l0: 10.52, gm_to_l1: 32.25, write_out: 1.29, scalar: 5.82, hbm: 21.54, vector: 0.0, launch: 4.83}
    costs_us: {alignment: 1.03, conflicts: 0.04, l2_misses: 14.47, tails_and_idle_cores: 0.16}
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 31200000
  fingerprint: 69d17e40339d-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-1182bf8339f1
- name: q_b
  count: 61
  problem: {M: 64, K: 1536, "N": 3072, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 160
    singleCoreK: 1536
    baseM: 64
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 12
    stepKb: 4
    depthA1: 12
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 15.71
  predicted_low_us: 12.02
  predicted_high_us: 20.53
  ranked_us: 15.71
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 154, singleCoreK: 1536, baseM: 64, baseN: 160, baseK: 96, stepM: 1, stepN: 1, stepKa: 1, stepKb: 16, depthA1: 2,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 19.05
  gain: {ratio: 1.213, low: 0.894, high: 1.637, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 625e7f87
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 160',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 12288, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.13
    share_of_hbm_floor: 0.423
    limit: gm_to_l1
    pipes_us: {cube: 2.54, l1_to_l0: 3.65, gm_to_l1: 9.11, write_out: 3.04, scalar: 2.46, hbm: 6.65, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.6, conflicts: 0.11, l2_misses: 4.33, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 9630000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: c83f376e4b27-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-e2ab7b86f8cd
- name: kv_b
  count: 61
  problem: {M: 64, K: 512, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 64
    singleCoreN: 256
    singleCoreK: 512
    baseM: 64
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 2
    depthA1: 4
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 10.15
  predicted_low_us: 7.765
  predicted_high_us: 13.27
  ranked_us: 10.15
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 205, singleCoreK: 512, baseM: 64, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 8, stepKb: 8, depthA1: 8,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 11.77
  gain: {ratio: 1.16, low: 0.856, high: 1.564, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 5034e19b
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 1 along M x 16 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 16) * 256',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 262144}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.09
    share_of_hbm_floor: 0.289
    limit: launch
    pipes_us: {cube: 1.27, l1_to_l0: 1.64, gm_to_l1: 4.4, write_out: 1.04, scalar: 1.15, hbm: 2.94, vector: 0.0, launch: 4.58}
    costs_us: {alignment: 0.25, conflicts: 0.04, l2_misses: 2.3, tails_and_idle_cores: 0.02}
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 4260000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: d4f817fb1776-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-656d1f9b5770
- name: o
  count: 61
  problem: {M: 64, K: 2048, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 368
    singleCoreK: 2048
    baseM: 64
    baseN: 128
    baseK: 128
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
  predicted_us: 31.32
  predicted_low_us: 25.49
  predicted_high_us: 38.48
  ranked_us: 31.48
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 64, singleCoreN: 378, singleCoreK: 2048, baseM: 64, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 32, stepKb: 2, depthA1: 32,
      depthB1: 4, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 35.12
  gain: {ratio: 1.121, low: 0.921, high: 1.356, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: ee41cdd1
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 368',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 26624, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.203
    share_of_hbm_floor: 0.652
    limit: gm_to_l1
    pipes_us: {cube: 7.35, l1_to_l0: 9.58, gm_to_l1: 24.45, write_out: 4.56, scalar: 5.25, hbm: 20.54, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.61, conflicts: 0.13, l2_misses: 13.31, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 29600000
  fingerprint: 60a1dab5e898-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-d380e10f56ee
- name: gate_up
  count: 3
  problem: {M: 64, K: 7168, "N": 4608, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 240
    singleCoreK: 7168
    baseM: 64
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
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 67.68
  predicted_low_us: 55.08
  predicted_high_us: 83.16
  ranked_us: 67.68
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 231, singleCoreK: 7168, baseM: 64, baseN: 240, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 8, depthA1: 2,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 74.13
  gain: {ratio: 1.095, low: 0.844, high: 1.414, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 15f4f0db
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 240',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 18432, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.212
    share_of_hbm_floor: 0.682
    limit: gm_to_l1
    pipes_us: {cube: 16.82, l1_to_l0: 20.04, gm_to_l1: 60.13, write_out: 1.36, scalar: 12.71, hbm: 46.29, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.0, conflicts: 0.77, l2_misses: 35.29, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 67000000
  fingerprint: c6f768278423-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-ef4f376ec7ba
- name: down
  count: 3
  problem: {M: 64, K: 2304, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 368
    singleCoreK: 2304
    baseM: 64
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 18
    stepKb: 3
    depthA1: 18
    depthB1: 6
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 34.25
  predicted_low_us: 27.87
  predicted_high_us: 42.08
  ranked_us: 34.42
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 64, singleCoreN: 378, singleCoreK: 2304, baseM: 64, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 36, stepKb: 3, depthA1: 36,
      depthB1: 6, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 42.8
  gain: {ratio: 1.25, low: 1.022, high: 1.517, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core fetches 1.3 bytes for each that it uses, not 1.9, so GM to L1 takes 27.3 us, not 36.2.
  times_for: 2ec46f8c
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 368',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 26624, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.209
    share_of_hbm_floor: 0.671
    limit: gm_to_l1
    pipes_us: {cube: 8.27, l1_to_l0: 10.78, gm_to_l1: 27.26, write_out: 4.56, scalar: 5.67, hbm: 22.99, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.61, conflicts: 0.15, l2_misses: 14.75, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 33300000
  fingerprint: 20a13545623a-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-c20d457859d2
- name: router
  count: 58
  problem: {M: 64, K: 7168, "N": 256, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 32
    singleCoreN: 32
    singleCoreK: 7168
    baseM: 32
    baseN: 32
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 5
    stepKb: 10
    depthA1: 10
    depthB1: 20
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 16.06
  predicted_low_us: 12.29
  predicted_high_us: 20.99
  ranked_us: 16.22
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 16, singleCoreM: 32, singleCoreN: 32, singleCoreK: 7168, baseM: 32, baseN: 32, baseK: 512, stepM: 1, stepN: 1, stepKa: 1, stepKb: 14, depthA1: 1,
      depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 19.5
  gain: {ratio: 1.214, low: 0.933, high: 1.571, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 38a8fa4a
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 2 along M x 8 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 32, column (i / 2 % 8) * 32',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 16384}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.05
    share_of_hbm_floor: 0.197
    limit: gm_to_l1
    pipes_us: {cube: 1.47, l1_to_l0: 3.76, gm_to_l1: 10.27, write_out: 0.45, scalar: 2.82, hbm: 3.17, vector: 0.0, launch: 4.58}
    costs_us: {alignment: 0.25, conflicts: 0.13, l2_misses: 4.8, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 8.0, B: 2.0}
    hbm_bytes: 4590000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 1bd7bfc470fa-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-1592e5c58476
- name: expert_gate_up
  count: 14848
  problem: {M: 2, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 2
    singleCoreN: 32
    singleCoreK: 7168
    baseM: 16
    baseN: 32
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 28
    stepKb: 4
    depthA1: 28
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 12.18
  predicted_low_us: 9.318
  predicted_high_us: 15.92
  ranked_us: 12.18
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 16, singleCoreM: 16, singleCoreN: 32, singleCoreK: 7168, baseM: 16, baseN: 32, baseK: 512, stepM: 1, stepN: 1, stepKa: 1, stepKb: 14, depthA1: 2,
      depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 13.84
  gain: {ratio: 1.136, low: 0.875, high: 1.467, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 59c492a8
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 1 along M x 16 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 2, column (i / 1 % 16) * 32',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 1024}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.004
    share_of_hbm_floor: 0.417
    limit: gm_to_l1
    pipes_us: {cube: 0.97, l1_to_l0: 3.27, gm_to_l1: 6.79, write_out: 0.2, scalar: 2.74, hbm: 5.09, vector: 0.0, launch: 4.58}
    costs_us: {alignment: 0.01, conflicts: 0.02, l2_misses: 3.4, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 7370000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: d5ea48f3f0e1-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-558c8400be1b
- name: expert_down
  count: 14848
  problem: {M: 2, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 18
    singleCoreM: 2
    singleCoreN: 400
    singleCoreK: 256
    baseM: 16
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
  predicted_us: 8.559
  predicted_low_us: 6.548
  predicted_high_us: 11.19
  ranked_us: 8.559
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 256, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 2, stepKa: 4, stepKb: 4, depthA1: 4,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 9.172
  gain: {ratio: 1.072, low: 0.826, high: 1.383, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 7187651f
  errors: []
  cautions: []
  needs: ['Launch 18 blocks, on a grid of 1 along M x 18 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 2, column (i / 1 % 18) * 400',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 14336}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.003
    share_of_hbm_floor: 0.296
    limit: launch
    pipes_us: {cube: 0.36, l1_to_l0: 1.18, gm_to_l1: 3.14, write_out: 0.81, scalar: 1.32, hbm: 2.53, vector: 0.0, launch: 4.75}
    costs_us: {alignment: 0.02, conflicts: 0.01, l2_misses: 1.72, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 18.0, B: 1.0}
    hbm_bytes: 3670000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: fe279933a30c-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-079d89970c97
- name: shared_gate_up
  count: 58
  problem: {M: 64, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 32
    singleCoreN: 64
    singleCoreK: 7168
    baseM: 32
    baseN: 64
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 4
    depthA1: 8
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 21.71
  predicted_low_us: 17.67
  predicted_high_us: 26.68
  ranked_us: 21.71
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 16, singleCoreM: 32, singleCoreN: 64, singleCoreK: 7168, baseM: 32, baseN: 64, baseK: 256, stepM: 1, stepN: 1, stepKa: 28, stepKb: 1, depthA1: 28,
      depthB1: 1, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 28.0
  gain: {ratio: 1.29, low: 1.053, high: 1.568, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, its copies and multiplies overlap better.
  times_for: 3f6edb1e
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 2 along M x 8 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 32, column (i / 2 % 8) * 64',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 32768}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.073
    share_of_hbm_floor: 0.262
    limit: gm_to_l1
    pipes_us: {cube: 2.46, l1_to_l0: 5.76, gm_to_l1: 15.71, write_out: 0.39, scalar: 3.24, hbm: 5.7, vector: 0.0, launch: 4.58}
    costs_us: {alignment: 0.19, conflicts: 0.15, l2_misses: 8.22, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 8.0, B: 2.0}
    hbm_bytes: 8260000
  fingerprint: 0c6ff5ed5ed0-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-e959d95a303c
- name: shared_down
  count: 58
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
  predicted_us: 9.307
  predicted_low_us: 7.12
  predicted_high_us: 12.17
  ranked_us: 9.307
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 64, singleCoreN: 378, singleCoreK: 256, baseM: 64, baseN: 256, baseK: 64, stepM: 1, stepN: 2, stepKa: 4, stepKb: 4, depthA1: 4,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 10.71
  gain: {ratio: 1.151, low: 0.886, high: 1.487, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 51905ce9
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 19) * 384',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 458752}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.086
    share_of_hbm_floor: 0.274
    limit: launch
    pipes_us: {cube: 0.95, l1_to_l0: 1.23, gm_to_l1: 3.28, write_out: 1.82, scalar: 1.01, hbm: 2.55, vector: 0.0, launch: 4.83}
    costs_us: {alignment: 0.25, conflicts: 0.03, l2_misses: 1.63, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 3700000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: ceb412a59d26-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-9c5b25906f4a
- name: lm_head
  count: 1
  problem: {M: 64, K: 7168, "N": 16160, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 816
    singleCoreK: 7168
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
  predicted_us: 193.7
  predicted_low_us: 148.2
  predicted_high_us: 253.2
  ranked_us: 201.4
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 808, singleCoreK: 7168, baseM: 64, baseN: 272, baseK: 32, stepM: 1, stepN: 1, stepKa: 4, stepKb: 8, depthA1: 8,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 232.2
  gain: {ratio: 1.199, low: 0.922, high: 1.55, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: a757e65f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 816',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 94208, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.26
    share_of_hbm_floor: 0.828
    limit: gm_to_l1
    pipes_us: {cube: 58.31, l1_to_l0: 67.2, gm_to_l1: 182.04, write_out: 2.48, scalar: 41.36, hbm: 162.79, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.51, conflicts: 1.27, l2_misses: 106.78, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 234000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: f3d79c8558d5-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-0d34f241a73c
