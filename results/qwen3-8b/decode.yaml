format: 1
results:
- name: qkv
  count: 36
  problem: {M: 1, K: 4096, "N": 6144, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 308
    singleCoreK: 4096
    baseM: 16
    baseN: 320
    baseK: 32
    stepM: 1
    stepN: 1
    stepKa: 128
    stepKb: 8
    depthA1: 128
    depthB1: 16
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 44.11
  predicted_low_us: 33.75
  predicted_high_us: 57.66
  ranked_us: 44.11
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 308, singleCoreK: 4096, baseM: 16, baseN: 320, baseK: 32, stepM: 1, stepN: 1, stepKa: 128, stepKb: 8,
      depthA1: 128, depthB1: 16, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 44.11
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 005d51d8
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 308',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 600, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.004
    share_of_hbm_floor: 0.787
    limit: gm_to_l1
    pipes_us: {cube: 5.0, l1_to_l0: 15.22, gm_to_l1: 35.78, write_out: 0.2, scalar: 10.6, hbm: 35.44, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 22.73, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 50300000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 39cbf835dc58-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-c722aad0c37e
- name: o
  count: 36
  problem: {M: 1, K: 4096, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 205
    singleCoreK: 4096
    baseM: 16
    baseN: 208
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 4
    depthA1: 64
    depthB1: 8
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 31.42
  predicted_low_us: 24.04
  predicted_high_us: 41.07
  ranked_us: 31.42
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 205, singleCoreK: 4096, baseM: 16, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 64, stepKb: 4, depthA1: 64,
      depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 31.42
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 3648ddf6
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 205',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 406, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.004
    share_of_hbm_floor: 0.737
    limit: gm_to_l1
    pipes_us: {cube: 2.93, l1_to_l0: 9.46, gm_to_l1: 24.37, write_out: 0.2, scalar: 6.05, hbm: 23.63, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 16.0, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 33600000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 05b26663ba00-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-386d4ce1edd7
- name: gate_up
  count: 36
  problem: {M: 1, K: 4096, "N": 24576, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 1229
    singleCoreK: 4096
    baseM: 16
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 4
    depthA1: 64
    depthB1: 8
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 157.9
  predicted_low_us: 128.5
  predicted_high_us: 194.0
  ranked_us: 157.9
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 1229, singleCoreK: 4096, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 64, stepKb: 4,
      depthA1: 64, depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 157.9
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: f3b50f4d
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 1229',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 918, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.004
    share_of_hbm_floor: 0.879
    limit: gm_to_l1
    pipes_us: {cube: 16.34, l1_to_l0: 54.12, gm_to_l1: 143.81, write_out: 0.97, scalar: 29.92, hbm: 141.79, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 96.98, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 201000000
  fingerprint: 4ac05d25fd38-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-e4e2f055c44f
- name: down
  count: 36
  problem: {M: 1, K: 12288, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 208
    singleCoreK: 12288
    baseM: 16
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 7
    stepKb: 7
    depthA1: 14
    depthB1: 14
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 84.03
  predicted_low_us: 68.39
  predicted_high_us: 103.3
  ranked_us: 84.87
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 205, singleCoreK: 12288, baseM: 16, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 192, stepKb: 2,
      depthA1: 192, depthB1: 4, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 91.67
  gain: {ratio: 1.091, low: 0.841, high: 1.408, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 5128ea1d
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 208',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 352, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.004
    share_of_hbm_floor: 0.826
    limit: gm_to_l1
    pipes_us: {cube: 8.78, l1_to_l0: 29.23, gm_to_l1: 74.65, write_out: 0.39, scalar: 18.49, hbm: 70.89, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.23, l2_misses: 48.53, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 101000000
  fingerprint: f5c66e426ecd-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-e0fd560d33a8
- name: lm_head
  count: 1
  problem: {M: 1, K: 4096, "N": 151936, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 7597
    singleCoreK: 4096
    baseM: 16
    baseN: 304
    baseK: 32
    stepM: 1
    stepN: 1
    stepKa: 128
    stepKb: 8
    depthA1: 128
    depthB1: 16
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 940.8
  predicted_low_us: 719.8
  predicted_high_us: 1230.0
  ranked_us: 940.8
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 7597, singleCoreK: 4096, baseM: 16, baseN: 304, baseK: 32, stepM: 1, stepN: 1, stepKa: 128, stepKb: 8,
      depthA1: 128, depthB1: 16, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 940.8
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 57750f19
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 7597',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 1206, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.004
    share_of_hbm_floor: 0.912
    limit: gm_to_l1
    pipes_us: {cube: 121.42, l1_to_l0: 366.22, gm_to_l1: 879.53, write_out: 4.88, scalar: 263.06, hbm: 876.93, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 563.73, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 1240000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: fe6eb611b254-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-80db0261fbd6
- name: qkv
  count: 36
  problem: {M: 16, K: 4096, "N": 6144, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 308
    singleCoreK: 4096
    baseM: 16
    baseN: 320
    baseK: 32
    stepM: 1
    stepN: 1
    stepKa: 128
    stepKb: 8
    depthA1: 128
    depthB1: 16
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 45.23
  predicted_low_us: 34.6
  predicted_high_us: 59.12
  ranked_us: 45.23
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 308, singleCoreK: 4096, baseM: 16, baseN: 320, baseK: 32, stepM: 1, stepN: 1, stepKa: 128, stepKb: 8,
      depthA1: 128, depthB1: 16, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 45.23
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 9079ad9a
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 308',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 9600, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.06
    share_of_hbm_floor: 0.769
    limit: gm_to_l1
    pipes_us: {cube: 5.0, l1_to_l0: 15.22, gm_to_l1: 36.99, write_out: 0.57, scalar: 10.6, hbm: 35.53, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.31, conflicts: 0.05, l2_misses: 22.87, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 50500000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 28b32b966876-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-9a648dcc9556
- name: o
  count: 36
  problem: {M: 16, K: 4096, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 205
    singleCoreK: 4096
    baseM: 16
    baseN: 208
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 4
    depthA1: 64
    depthB1: 8
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 32.47
  predicted_low_us: 24.84
  predicted_high_us: 42.44
  ranked_us: 32.47
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 205, singleCoreK: 4096, baseM: 16, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 64, stepKb: 4, depthA1: 64,
      depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 32.47
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 5b6b4dad
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 205',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 6496, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.056
    share_of_hbm_floor: 0.715
    limit: gm_to_l1
    pipes_us: {cube: 2.93, l1_to_l0: 9.46, gm_to_l1: 25.58, write_out: 0.38, scalar: 6.05, hbm: 23.72, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.17, conflicts: 0.06, l2_misses: 16.25, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 33700000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: d84d2a41bc93-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-2e87dfcffe6c
- name: gate_up
  count: 36
  problem: {M: 16, K: 4096, "N": 24576, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 1229
    singleCoreK: 4096
    baseM: 16
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 4
    depthA1: 64
    depthB1: 8
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 159.3
  predicted_low_us: 129.6
  predicted_high_us: 195.7
  ranked_us: 159.3
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 1229, singleCoreK: 4096, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 64, stepKb: 4,
      depthA1: 64, depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 159.3
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: c3a94d7f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 1229',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 14688, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.069
    share_of_hbm_floor: 0.872
    limit: gm_to_l1
    pipes_us: {cube: 16.34, l1_to_l0: 54.12, gm_to_l1: 145.21, write_out: 1.78, scalar: 29.92, hbm: 142.49, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.14, conflicts: 0.05, l2_misses: 96.89, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 202000000
  fingerprint: 4b69d89c4cf6-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-bad774c8ff23
- name: down
  count: 36
  problem: {M: 16, K: 12288, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 208
    singleCoreK: 12288
    baseM: 16
    baseN: 16
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 48
    stepKb: 7
    depthA1: 48
    depthB1: 14
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 88.61
  predicted_low_us: 72.11
  predicted_high_us: 108.9
  ranked_us: 89.05
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 205, singleCoreK: 12288, baseM: 16, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 192, stepKb: 2,
      depthA1: 192, depthB1: 4, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 95.21
  gain: {ratio: 1.074, low: 0.828, high: 1.386, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: c07a1e4a
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 208',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 1024, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.062
    share_of_hbm_floor: 0.787
    limit: gm_to_l1
    pipes_us: {cube: 16.05, l1_to_l0: 50.61, gm_to_l1: 81.13, write_out: 3.94, scalar: 53.12, hbm: 71.17, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.12, conflicts: 0.18, l2_misses: 25.37, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 101000000
  fingerprint: d01a256d2786-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-6707d2eb83e8
- name: lm_head
  count: 1
  problem: {M: 16, K: 4096, "N": 151936, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 7597
    singleCoreK: 4096
    baseM: 16
    baseN: 304
    baseK: 32
    stepM: 1
    stepN: 1
    stepKa: 128
    stepKb: 8
    depthA1: 128
    depthB1: 16
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 948.4
  predicted_low_us: 725.6
  predicted_high_us: 1240.0
  ranked_us: 948.4
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 7597, singleCoreK: 4096, baseM: 16, baseN: 304, baseK: 32, stepM: 1, stepN: 1, stepKa: 128, stepKb: 8,
      depthA1: 128, depthB1: 16, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 948.4
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: '21428946'
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 7597',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 19296, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.071
    share_of_hbm_floor: 0.905
    limit: hbm
    pipes_us: {cube: 121.42, l1_to_l0: 366.22, gm_to_l1: 883.77, write_out: 9.12, scalar: 263.06, hbm: 886.57, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.14, conflicts: 0.04, l2_misses: 566.45, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 1250000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 3a6c62a565f1-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-6c1e88899af8
- name: qkv
  count: 36
  problem: {M: 64, K: 4096, "N": 6144, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 320
    singleCoreK: 4096
    baseM: 64
    baseN: 320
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
  predicted_us: 50.98
  predicted_low_us: 39.0
  predicted_high_us: 66.64
  ranked_us: 53.02
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 308, singleCoreK: 4096, baseM: 64, baseN: 320, baseK: 32, stepM: 1, stepN: 1, stepKa: 4, stepKb: 8, depthA1: 8,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 56.98
  gain: {ratio: 1.118, low: 0.861, high: 1.443, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 295cbfcd
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 320',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 24576, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.214
    share_of_hbm_floor: 0.688
    limit: gm_to_l1
    pipes_us: {cube: 13.53, l1_to_l0: 16.07, gm_to_l1: 43.28, write_out: 0.96, scalar: 11.85, hbm: 35.83, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.55, conflicts: 0.41, l2_misses: 24.54, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 50900000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: e48d6f656ee6-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-dc4b46adbd70
- name: o
  count: 36
  problem: {M: 64, K: 4096, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 208
    singleCoreK: 4096
    baseM: 64
    baseN: 208
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 32
    stepKb: 4
    depthA1: 32
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 37.97
  predicted_low_us: 29.05
  predicted_high_us: 49.63
  ranked_us: 39.49
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 205, singleCoreK: 4096, baseM: 64, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 4, stepKb: 8, depthA1: 8,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 39.82
  gain: {ratio: 1.049, low: 0.809, high: 1.353, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: b8704289
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 208',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 22528, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.192
    share_of_hbm_floor: 0.619
    limit: gm_to_l1
    pipes_us: {cube: 8.47, l1_to_l0: 10.31, gm_to_l1: 29.77, write_out: 1.52, scalar: 6.13, hbm: 24.0, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.17, conflicts: 0.29, l2_misses: 15.82, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 34100000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 10d80d24e4a9-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-a6fee8e105a2
- name: gate_up
  count: 36
  problem: {M: 64, K: 4096, "N": 24576, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 1232
    singleCoreK: 4096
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
  predicted_us: 169.5
  predicted_low_us: 129.7
  predicted_high_us: 221.6
  ranked_us: 176.3
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 1229, singleCoreK: 4096, baseM: 64, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4, depthA1: 8,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 177.6
  gain: {ratio: 1.048, low: 0.808, high: 1.352, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 46c20f55
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 1232',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 100352, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.258
    share_of_hbm_floor: 0.821
    limit: gm_to_l1
    pipes_us: {cube: 50.27, l1_to_l0: 57.88, gm_to_l1: 157.03, write_out: 4.08, scalar: 35.56, hbm: 144.79, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.56, conflicts: 1.01, l2_misses: 92.38, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 203000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: ed43ecacbcb5-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-96d1db8b1872
- name: down
  count: 36
  problem: {M: 64, K: 12288, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 208
    singleCoreK: 12288
    baseM: 64
    baseN: 208
    baseK: 16
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 16
    depthA1: 128
    depthB1: 32
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 99.34
  predicted_low_us: 76.0
  predicted_high_us: 129.8
  ranked_us: 103.3
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 205, singleCoreK: 12288, baseM: 64, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 4, stepKb: 8, depthA1: 8,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 104.7
  gain: {ratio: 1.054, low: 0.813, high: 1.36, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 595dce9c
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 208',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 22528, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.22
    share_of_hbm_floor: 0.71
    limit: gm_to_l1
    pipes_us: {cube: 35.11, l1_to_l0: 46.93, gm_to_l1: 89.96, write_out: 1.52, scalar: 59.7, hbm: 72.08, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.17, conflicts: 0.92, l2_misses: 23.15, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 102000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 716da4f927d7-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-20e771a8b1cd
- name: lm_head
  count: 1
  problem: {M: 64, K: 4096, "N": 151936, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 7600
    singleCoreK: 4096
    baseM: 64
    baseN: 432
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
  predicted_us: 1010.0
  predicted_low_us: 772.7
  predicted_high_us: 1320.0
  ranked_us: 1050.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 7597, singleCoreK: 4096, baseM: 64, baseN: 304, baseK: 32, stepM: 1, stepN: 1, stepKa: 4, stepKb: 8, depthA1: 8,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1199.0
  gain: {ratio: 1.187, low: 0.913, high: 1.535, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 4e9e8470
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 7600',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 83968, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.267
    share_of_hbm_floor: 0.85
    limit: gm_to_l1
    pipes_us: {cube: 309.01, l1_to_l0: 354.7, gm_to_l1: 960.88, write_out: 24.08, scalar: 213.34, hbm: 917.42, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.55, conflicts: 5.35, l2_misses: 571.53, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 1260000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: ee61d2be8f73-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-95691fcee64e
