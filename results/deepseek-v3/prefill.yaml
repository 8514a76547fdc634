format: 1
results:
- name: qkv_a
  count: 61
  problem: {M: 2048, K: 7168, "N": 2112, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 224
    singleCoreK: 7168
    baseM: 256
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
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 308.6
  predicted_low_us: 251.1
  predicted_high_us: 379.2
  ranked_us: 308.6
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1024, singleCoreN: 212, singleCoreK: 7168, baseM: 128, baseN: 224, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 8,
      depthA1: 2, depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 468.6
  gain: {ratio: 1.518, low: 1.154, high: 1.987, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 448 copies, not 1,008, so GM to L1 takes 286.6 us, not 453.5.
  times_for: f75f1d32
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      224', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 163840, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.681
    limit: gm_to_l1
    pipes_us: {cube: 238.09, l1_to_l0: 144.36, gm_to_l1: 286.6, write_out: 38.4, scalar: 101.72, hbm: 41.76, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 14.89, conflicts: 7.57, l2_misses: 45.49, tails_and_idle_cores: 0.85}
    cores_on_a_line: {A: 8.8, B: 2.0}
    hbm_bytes: 59900000
  fingerprint: d67224a41b08-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-77dbb15f6749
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
  predicted_us: 92.42
  predicted_low_us: 75.21
  predicted_high_us: 113.6
  ranked_us: 92.88
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 2048, singleCoreN: 154, singleCoreK: 1536, baseM: 128, baseN: 160, baseK: 96, stepM: 1, stepN: 1, stepKa: 1, stepKb: 16,
      depthA1: 1, depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 261.8
  gain: {ratio: 2.833, low: 2.017, high: 3.962, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, 4 cores are on one line at once, not 20, so GM to L1 takes 84.8 us, not 182.4.
  times_for: b60aa52b
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 640',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.709
    limit: gm_to_l1
    pipes_us: {cube: 72.31, l1_to_l0: 57.87, gm_to_l1: 84.8, write_out: 25.6, scalar: 39.07, hbm: 10.93, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.57, conflicts: 0.15, l2_misses: 4.51, tails_and_idle_cores: 0.58}
    cores_on_a_line: {A: 3.8, B: 4.0}
    hbm_bytes: 15800000
  fingerprint: 3c69841654fe-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-f9831e15a7b2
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
  predicted_us: 43.98
  predicted_low_us: 35.79
  predicted_high_us: 54.04
  ranked_us: 43.98
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 2048, singleCoreN: 205, singleCoreK: 512, baseM: 128, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 8,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 66.88
  gain: {ratio: 1.521, low: 1.156, high: 1.99, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, write-out takes 35.8 us, not 49.1.
  times_for: d278f195
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 896',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.662
    limit: write_out
    pipes_us: {cube: 33.74, l1_to_l0: 27.0, gm_to_l1: 31.07, write_out: 35.84, scalar: 15.3, hbm: 4.4, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.5, conflicts: 0.1, l2_misses: 2.09, tails_and_idle_cores: 1.2}
    cores_on_a_line: {A: 3.8, B: 4.0}
    hbm_bytes: 6320000
  fingerprint: fd7f842da4a5-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-94de476ec130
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
  predicted_us: 252.6
  predicted_low_us: 205.6
  predicted_high_us: 310.4
  ranked_us: 252.6
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 1434, singleCoreK: 2048, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 339.3
  gain: {ratio: 1.343, low: 1.094, high: 1.638, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 384 copies, not 576, so GM to L1 takes 233.9 us, not 269.0, and the pipes overlap better.
  times_for: 05258af7
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      768', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 196608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.807
    limit: gm_to_l1
    pipes_us: {cube: 231.38, l1_to_l0: 157.87, gm_to_l1: 233.95, write_out: 12.93, scalar: 88.61, hbm: 28.03, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 1.96, l2_misses: 2.08, tails_and_idle_cores: 3.57}
    cores_on_a_line: {A: 8.8, B: 2.0}
    hbm_bytes: 38600000
  fingerprint: 499cba1afeac-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-ead0ddabe21f
- name: gate_up
  count: 3
  problem: {M: 2048, K: 7168, "N": 4608, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 512
    singleCoreN: 960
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
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 591.7
  predicted_low_us: 481.5
  predicted_high_us: 727.1
  ranked_us: 591.7
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 922, singleCoreK: 7168, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 7,
      depthA1: 2, depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 962.3
  gain: {ratio: 1.626, low: 1.304, high: 2.015, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core fetches 1.0 bytes for each that it uses, not 2.3, so GM to L1 takes 564.0 us, not 938.8.
  times_for: 12c696f5
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 960',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 245760, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.775
    limit: gm_to_l1
    pipes_us: {cube: 508.03, l1_to_l0: 352.43, gm_to_l1: 564.04, write_out: 43.52, scalar: 203.43, hbm: 70.81, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 16.88, conflicts: 8.38, l2_misses: 52.36, tails_and_idle_cores: 1.32}
    cores_on_a_line: {A: 4.2, B: 4.0}
    hbm_bytes: 97900000
  fingerprint: ce383b17db01-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-1ee4acd323dd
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
  predicted_us: 281.8
  predicted_low_us: 229.3
  predicted_high_us: 346.3
  ranked_us: 281.8
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 1434, singleCoreK: 2304, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 6,
      depthA1: 4, depthB1: 12, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 393.7
  gain: {ratio: 1.397, low: 1.135, high: 1.708, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core fetches 1.0 bytes for each that it uses, not 1.6, so GM to L1 takes 263.2 us, not 302.2, and the pipes overlap better.
  times_for: 44f40b30
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      768', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 196608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.814
    limit: gm_to_l1
    pipes_us: {cube: 260.3, l1_to_l0: 177.6, gm_to_l1: 263.19, write_out: 12.93, scalar: 99.44, hbm: 31.52, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 2.28, l2_misses: 2.4, tails_and_idle_cores: 3.57}
    cores_on_a_line: {A: 8.8, B: 2.0}
    hbm_bytes: 43500000
  fingerprint: 3dea5f0cc169-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-0fe17a5f5fdb
- name: router
  count: 58
  problem: {M: 2048, K: 7168, "N": 256, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 208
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
  predicted_us: 62.86
  predicted_low_us: 48.09
  predicted_high_us: 82.16
  ranked_us: 65.37
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 205, singleCoreN: 128, singleCoreK: 7168, baseM: 208, baseN: 128, baseK: 64, stepM: 1, stepN: 1, stepKa: 8, stepKb: 1,
      depthA1: 16, depthB1: 2, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 81.47
  gain: {ratio: 1.296, low: 0.994, high: 1.681, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 377a9b2a
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 10 along M x 2 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 10) * 208, column (i / 10 % 2) *
      128', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 49152, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.405
    limit: gm_to_l1
    pipes_us: {cube: 27.77, l1_to_l0: 17.55, gm_to_l1: 54.71, write_out: 2.08, scalar: 10.96, hbm: 22.82, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.61, conflicts: 0.61, l2_misses: 19.23, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 2.0, B: 10.0}
    hbm_bytes: 33000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 3f8556858be0-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-8bbefcc64a6a
- name: expert_gate_up
  count: 14848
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
- name: shared_gate_up
  count: 58
  problem: {M: 2048, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 208
    singleCoreN: 256
    singleCoreK: 7168
    baseM: 256
    baseN: 128
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 8
    depthA1: 8
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 97.83
  predicted_low_us: 79.62
  predicted_high_us: 120.2
  ranked_us: 97.83
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 18, singleCoreM: 342, singleCoreN: 171, singleCoreK: 7168, baseM: 176, baseN: 176, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 8,
      depthA1: 4, depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 114.8
  gain: {ratio: 1.173, low: 0.903, high: 1.517, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: d8c1e51f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 10 along M x 2 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 10) * 208, column (i / 10 % 2) *
      256', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 98304, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.521
    limit: gm_to_l1
    pipes_us: {cube: 55.54, l1_to_l0: 35.09, gm_to_l1: 90.45, write_out: 4.16, scalar: 23.1, hbm: 25.37, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.84, conflicts: 1.25, l2_misses: 19.72, tails_and_idle_cores: 0.04}
    cores_on_a_line: {A: 2.0, B: 10.0}
    hbm_bytes: 36700000
  fingerprint: f739086fae42-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-a4e02e184f6c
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
  predicted_us: 43.15
  predicted_low_us: 35.12
  predicted_high_us: 53.02
  ranked_us: 43.15
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1024, singleCoreN: 717, singleCoreK: 256, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 3, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 12, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 74.74
  gain: {ratio: 1.732, low: 1.38, high: 2.16, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core writes 2,912 lines, not 6,144, so write-out takes 13.2 us, not 65.5.
  times_for: 18baac86
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 416, column (i / 5 % 4) * 1792',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 409600, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.591
    limit: cube
    pipes_us: {cube: 27.77, l1_to_l0: 22.28, gm_to_l1: 9.27, write_out: 13.22, scalar: 10.96, hbm: 3.55, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 0.1, l2_misses: 3.46, tails_and_idle_cores: 0.18}
    cores_on_a_line: {A: 4.0, B: 3.6}
    hbm_bytes: 4860000
  fingerprint: d395ec6537e3-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-a187d6e4ad6f
- name: lm_head
  count: 1
  problem: {M: 2048, K: 7168, "N": 16160, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 512
    singleCoreN: 3232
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
  predicted_us: 1942.0
  predicted_low_us: 1580.0
  predicted_high_us: 2386.0
  ranked_us: 1942.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 3232, singleCoreK: 7168, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 7,
      depthA1: 2, depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 3164.0
  gain: {ratio: 1.629, low: 1.307, high: 2.019, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core fetches 1.0 bytes for each that it uses, not 2.3, so GM to L1 takes 1,874.9 us, not 3,097.0.
  times_for: c3b89d4f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 3232',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 106496, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.828
    limit: gm_to_l1
    pipes_us: {cube: 1706.86, l1_to_l0: 1173.26, gm_to_l1: 1874.91, write_out: 116.48, scalar: 661.15, hbm: 279.85, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 45.18, conflicts: 30.45, l2_misses: 156.4, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 5.0, B: 4.0}
    hbm_bytes: 308000000
  fingerprint: fa8f24e4c74f-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-73a41214ed75
- name: qkv_a
  count: 61
  problem: {M: 8192, K: 7168, "N": 2112, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 832
    singleCoreN: 1056
    singleCoreK: 7168
    baseM: 176
    baseN: 176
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
  predicted_us: 1007.0
  predicted_low_us: 770.4
  predicted_high_us: 1316.0
  ranked_us: 1088.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 4096, singleCoreN: 212, singleCoreK: 7168, baseM: 128, baseN: 224, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 8,
      depthA1: 2, depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1802.0
  gain: {ratio: 1.789, low: 1.343, high: 2.373, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 1,680 copies, not 4,032, so GM to L1 takes 952.5 us, not 1,758.4.
  times_for: 4fdca2f9
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 10 along M x 2 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 10) * 832, column (i / 10 % 2) *
      1056', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 230912, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.835
    limit: gm_to_l1
    pipes_us: {cube: 910.75, l1_to_l0: 577.17, gm_to_l1: 952.48, write_out: 93.6, scalar: 381.43, hbm: 138.85, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 36.3, conflicts: 22.02, l2_misses: 38.96, tails_and_idle_cores: 0.92}
    cores_on_a_line: {A: 2.0, B: 9.0}
    hbm_bytes: 178000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: d4b6fe2193cf-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-be7c172e6625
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
  predicted_us: 310.5
  predicted_low_us: 252.7
  predicted_high_us: 381.5
  ranked_us: 312.1
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 8192, singleCoreN: 154, singleCoreK: 1536, baseM: 128, baseN: 160, baseK: 96, stepM: 1, stepN: 1, stepKa: 1, stepKb: 16,
      depthA1: 1, depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1012.0
  gain: {ratio: 3.259, low: 2.276, high: 4.65, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, 4 cores are on one line at once, not 20, so GM to L1 takes 289.1 us, not 712.0.
  times_for: 2fb273b5
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 768',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.844
    limit: gm_to_l1
    pipes_us: {cube: 282.0, l1_to_l0: 225.68, gm_to_l1: 289.14, write_out: 99.84, scalar: 151.56, hbm: 29.82, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.51, conflicts: 0.19, l2_misses: 6.28, tails_and_idle_cores: 2.04}
    cores_on_a_line: {A: 4.0, B: 3.7}
    hbm_bytes: 37400000
  fingerprint: 2827bd2860a6-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-06d528bfd304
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
  predicted_low_us: 114.6
  predicted_high_us: 173.0
  ranked_us: 140.8
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 8192, singleCoreN: 205, singleCoreK: 512, baseM: 128, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 8,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 242.8
  gain: {ratio: 1.724, low: 1.298, high: 2.279, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core writes 13,312 lines, not 16,384, so write-out takes 133.1 us, not 196.5.
  times_for: 08f16693
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 1024',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.827
    limit: write_out
    pipes_us: {cube: 125.33, l1_to_l0: 100.3, gm_to_l1: 100.32, write_out: 133.12, scalar: 56.25, hbm: 15.39, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.5, conflicts: 0.15, l2_misses: 2.38, tails_and_idle_cores: 0.87}
    cores_on_a_line: {A: 4.0, B: 3.6}
    hbm_bytes: 15800000
  fingerprint: aaabb1866e73-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-577890c87587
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
  predicted_low_us: 759.0
  predicted_high_us: 1146.0
  ranked_us: 932.6
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 1792, singleCoreK: 2048, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1156.0
  gain: {ratio: 1.24, low: 1.014, high: 1.504, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 1,456 copies, not 2,184, so GM to L1 takes 862.2 us, not 973.7, and the pipes overlap better.
  times_for: 1b99a2d6
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 1792',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.875
    limit: cube
    pipes_us: {cube: 877.32, l1_to_l0: 598.58, gm_to_l1: 862.24, write_out: 49.02, scalar: 335.99, hbm: 123.51, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 0.02, l2_misses: 0.11, tails_and_idle_cores: 12.74}
    cores_on_a_line: {A: 4.0, B: 4.6}
    hbm_bytes: 101000000
  fingerprint: d647bb521d48-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-dc3e626918db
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
  predicted_us: 2099.0
  predicted_low_us: 1708.0
  predicted_high_us: 2579.0
  ranked_us: 2099.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 820, singleCoreN: 2304, singleCoreK: 7168, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 7,
      depthA1: 2, depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 3671.0
  gain: {ratio: 1.749, low: 1.392, high: 2.183, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 3,528 copies, not 8,064, so GM to L1 takes 2,066.3 us, not 3,564.7.
  times_for: 8aba59a9
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 10 along M x 2 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 10) * 832, column (i / 10 % 2) *
      2304', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 196608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.874
    limit: gm_to_l1
    pipes_us: {cube: 1982.46, l1_to_l0: 1432.48, gm_to_l1: 2066.32, write_out: 32.34, scalar: 801.01, hbm: 248.49, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 59.95, l2_misses: 78.02, tails_and_idle_cores: 2.03}
    cores_on_a_line: {A: 2.0, B: 8.9}
    hbm_bytes: 272000000
  fingerprint: 8a410f872499-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-c87050a24988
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
  predicted_low_us: 848.0
  predicted_high_us: 1280.0
  ranked_us: 1042.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 1792, singleCoreK: 2304, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 6,
      depthA1: 4, depthB1: 12, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1393.0
  gain: {ratio: 1.337, low: 1.089, high: 1.629, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core fetches 1.0 bytes for each that it uses, not 1.6, so GM to L1 takes 968.9 us, not 1,098.2, and the pipes overlap better.
  times_for: 8cf28dcc
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 1792',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.881
    limit: cube
    pipes_us: {cube: 986.99, l1_to_l0: 673.4, gm_to_l1: 968.86, write_out: 49.02, scalar: 377.04, hbm: 135.24, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 0.02, l2_misses: 0.11, tails_and_idle_cores: 14.34}
    cores_on_a_line: {A: 4.0, B: 4.6}
    hbm_bytes: 112000000
  fingerprint: 5a7d9a65601a-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-05560c27f79c
- name: router
  count: 58
  problem: {M: 8192, K: 7168, "N": 256, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 19
    singleCoreM: 448
    singleCoreN: 256
    singleCoreK: 7168
    baseM: 256
    baseN: 128
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 8
    depthA1: 8
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 184.0
  predicted_low_us: 149.7
  predicted_high_us: 226.1
  ranked_us: 184.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 410, singleCoreN: 256, singleCoreK: 7168, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 7,
      depthA1: 2, depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 276.9
  gain: {ratio: 1.505, low: 1.216, high: 1.851, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 168 copies, not 512, so GM to L1 takes 175.6 us, not 271.0.
  times_for: cd88f7cb
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 19 along M x 1 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 19) * 448, column (i / 19 % 1) *
      256', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 147456, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.554
    limit: gm_to_l1
    pipes_us: {cube: 119.04, l1_to_l0: 72.18, gm_to_l1: 175.56, write_out: 8.51, scalar: 46.19, hbm: 86.38, vector: 0.0, launch: 4.83}
    costs_us: {alignment: 1.93, conflicts: 3.9, l2_misses: 25.48, tails_and_idle_cores: 0.6}
    cores_on_a_line: {A: 1.0, B: 18.0}
    hbm_bytes: 124000000
  fingerprint: 973ecc379552-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-50afb7681930
- name: expert_gate_up
  count: 14848
  problem: {M: 256, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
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
  predicted_us: 35.87
  predicted_low_us: 29.19
  predicted_high_us: 44.08
  ranked_us: 35.87
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 16, singleCoreM: 128, singleCoreN: 64, singleCoreK: 7168, baseM: 128, baseN: 64, baseK: 128, stepM: 1, stepN: 1, stepKa: 7, stepKb: 1, depthA1: 14,
      depthB1: 2, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 40.27
  gain: {ratio: 1.123, low: 0.922, high: 1.357, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 8f8850b0
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 64, column (i / 4 % 5) * 112',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 11264, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.178
    share_of_hbm_floor: 0.212
    limit: gm_to_l1
    pipes_us: {cube: 7.91, l1_to_l0: 10.52, gm_to_l1: 27.49, write_out: 2.0, scalar: 5.82, hbm: 7.6, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.74, conflicts: 0.16, l2_misses: 9.45, tails_and_idle_cores: 0.23}
    cores_on_a_line: {A: 5.0, B: 4.0}
    hbm_bytes: 11000000
  fingerprint: f22dff2177d2-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-c3fba0055b80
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
  predicted_us: 12.5
  predicted_low_us: 9.563
  predicted_high_us: 16.34
  ranked_us: 12.5
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 256, singleCoreN: 378, singleCoreK: 256, baseM: 128, baseN: 256, baseK: 64, stepM: 2, stepN: 2, stepKa: 4, stepKb: 4, depthA1: 8,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 19.41
  gain: {ratio: 1.553, low: 1.179, high: 2.035, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core writes 768 lines, not 1,024, so write-out takes 7.3 us, not 12.3.
  times_for: 1945bb36
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 256, column (i / 1 % 19) *
      384', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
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
  fingerprint: 6eb625f90351-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-4dee24ff7183
- name: shared_gate_up
  count: 58
  problem: {M: 8192, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 832
    singleCoreN: 256
    singleCoreK: 7168
    baseM: 256
    baseN: 128
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 8
    depthA1: 8
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 312.3
  predicted_low_us: 254.2
  predicted_high_us: 383.7
  ranked_us: 312.3
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 820, singleCoreN: 256, singleCoreK: 7168, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 7,
      depthA1: 2, depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 468.2
  gain: {ratio: 1.499, low: 1.211, high: 1.843, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 336 copies, not 896, so GM to L1 takes 300.9 us, not 462.3.
  times_for: bf3b5f7d
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 10 along M x 2 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 10) * 832, column (i / 10 % 2) *
      256', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 196608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.653
    limit: gm_to_l1
    pipes_us: {cube: 222.16, l1_to_l0: 140.37, gm_to_l1: 300.9, write_out: 16.64, scalar: 92.38, hbm: 91.09, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 4.84, conflicts: 4.64, l2_misses: 19.1, tails_and_idle_cores: 0.21}
    cores_on_a_line: {A: 2.0, B: 9.5}
    hbm_bytes: 129000000
  fingerprint: 319b42e196e5-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-a61a249ad8f7
- name: shared_down
  count: 58
  problem: {M: 8192, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1664
    singleCoreN: 1792
    singleCoreK: 256
    baseM: 128
    baseN: 256
    baseK: 64
    stepM: 2
    stepN: 2
    stepKa: 4
    stepKb: 4
    depthA1: 8
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 151.7
  predicted_low_us: 123.5
  predicted_high_us: 186.4
  ranked_us: 151.7
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 4096, singleCoreN: 717, singleCoreK: 256, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 3, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 12, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 275.1
  gain: {ratio: 1.813, low: 1.438, high: 2.273, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core writes 11,648 lines, not 24,576, so write-out takes 49.0 us, not 262.1.
  times_for: 2d2611a9
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 1792',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 688128, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.672
    limit: cube
    pipes_us: {cube: 109.67, l1_to_l0: 74.82, gm_to_l1: 41.5, write_out: 49.02, scalar: 36.13, hbm: 42.11, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 0.42, l2_misses: 10.98, tails_and_idle_cores: 1.36}
    cores_on_a_line: {A: 4.0, B: 3.9}
    hbm_bytes: 25200000
  fingerprint: 62f78496ed6d-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-1581e40243b2
- name: lm_head
  count: 1
  problem: {M: 8192, K: 7168, "N": 16160, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1664
    singleCoreN: 4048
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
  predicted_us: 7264.0
  predicted_low_us: 5912.0
  predicted_high_us: 8926.0
  ranked_us: 7264.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 4040, singleCoreK: 7168, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 7,
      depthA1: 2, depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 12100.0
  gain: {ratio: 1.666, low: 1.333, high: 2.069, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 11,648 copies, not 26,624, so GM to L1 takes 6,920.2 us, not 11,870.1.
  times_for: b9c54d37
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 4048',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 458752, parts: 4}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.886
    limit: cube
    pipes_us: {cube: 6940.91, l1_to_l0: 4749.8, gm_to_l1: 6920.17, write_out: 530.4, scalar: 2644.6, hbm: 946.3, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 205.72, conflicts: 0.02, l2_misses: 0.13, tails_and_idle_cores: 27.36}
    cores_on_a_line: {A: 4.0, B: 4.1}
    hbm_bytes: 860000000
  fingerprint: c4abb8c4cc11-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-1d00dc558df9
