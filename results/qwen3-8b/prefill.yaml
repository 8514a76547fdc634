format: 1
results:
- name: qkv
  count: 36
  problem: {M: 2048, K: 4096, "N": 6144, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 512
    singleCoreN: 1280
    singleCoreK: 4096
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
  predicted_us: 429.2
  predicted_low_us: 349.3
  predicted_high_us: 527.4
  ranked_us: 429.2
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 1229, singleCoreK: 4096, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 551.2
  gain: {ratio: 1.284, low: 1.049, high: 1.561, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 640 copies, not 960, so GM to L1 takes 415.7 us, not 459.2, and the pipes overlap better.
  times_for: 5601ed53
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 1280',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.814
    limit: gm_to_l1
    pipes_us: {cube: 385.64, l1_to_l0: 263.11, gm_to_l1: 415.67, write_out: 10.77, scalar: 146.02, hbm: 50.95, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 5.97, l2_misses: 26.61, tails_and_idle_cores: 1.77}
    cores_on_a_line: {A: 4.3, B: 4.0}
    hbm_bytes: 68900000
  fingerprint: 75d711125587-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-cd7df1e9d7db
- name: o
  count: 36
  problem: {M: 2048, K: 4096, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 416
    singleCoreN: 1024
    singleCoreK: 4096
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
  predicted_us: 312.9
  predicted_low_us: 254.6
  predicted_high_us: 384.5
  ranked_us: 312.9
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 2048, singleCoreN: 205, singleCoreK: 4096, baseM: 128, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 8,
      depthA1: 4, depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 401.6
  gain: {ratio: 1.283, low: 0.985, high: 1.664, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 274faf85
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 416, column (i / 5 % 4) * 1024',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 212992, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.745
    limit: gm_to_l1
    pipes_us: {cube: 253.9, l1_to_l0: 203.66, gm_to_l1: 303.74, write_out: 7.55, scalar: 116.82, hbm: 36.5, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 4.52, l2_misses: 34.01, tails_and_idle_cores: 0.22}
    cores_on_a_line: {A: 4.0, B: 4.2}
    hbm_bytes: 50800000
  fingerprint: b5075e520bb7-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-0cae6b551d75
- name: gate_up
  count: 36
  problem: {M: 2048, K: 4096, "N": 24576, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 2560
    singleCoreK: 4096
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
  predicted_us: 1651.0
  predicted_low_us: 1344.0
  predicted_high_us: 2029.0
  ranked_us: 1651.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 4916, singleCoreK: 4096, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 2188.0
  gain: {ratio: 1.325, low: 1.08, high: 1.614, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 2,560 copies, not 3,840, so GM to L1 takes 1,609.8 us, not 1,809.3, and the pipes overlap better.
  times_for: 2c18cc5e
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      2560', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.847
    limit: gm_to_l1
    pipes_us: {cube: 1542.54, l1_to_l0: 1052.44, gm_to_l1: 1609.82, write_out: 43.09, scalar: 584.09, hbm: 301.73, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 28.64, l2_misses: 59.1, tails_and_idle_cores: 7.24}
    cores_on_a_line: {A: 9.6, B: 2.0}
    hbm_bytes: 288000000
  fingerprint: f31c16669c6d-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-dee523477e9d
- name: down
  count: 36
  problem: {M: 2048, K: 12288, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 448
    singleCoreN: 1024
    singleCoreK: 12288
    baseM: 256
    baseN: 128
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
  predicted_us: 918.5
  predicted_low_us: 747.5
  predicted_high_us: 1129.0
  ranked_us: 918.5
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 2048, singleCoreN: 205, singleCoreK: 12288, baseM: 128, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 8,
      depthA1: 4, depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1177.0
  gain: {ratio: 1.281, low: 0.983, high: 1.661, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 2c7db842
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 448, column (i / 5 % 4) * 1024',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 180224, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.761
    limit: gm_to_l1
    pipes_us: {cube: 816.3, l1_to_l0: 494.93, gm_to_l1: 893.6, write_out: 35.84, scalar: 347.79, hbm: 117.32, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 13.9, conflicts: 13.58, l2_misses: 74.35, tails_and_idle_cores: 2.65}
    cores_on_a_line: {A: 4.0, B: 3.8}
    hbm_bytes: 157000000
  fingerprint: 4d34a143c740-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-4dc77796650e
- name: lm_head
  count: 1
  problem: {M: 2048, K: 4096, "N": 151936, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 2048
    singleCoreN: 7680
    singleCoreK: 4096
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
  predicted_us: 9987.0
  predicted_low_us: 8128.0
  predicted_high_us: 12270.0
  ranked_us: 9987.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 30388, singleCoreK: 4096, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 13430.0
  gain: {ratio: 1.345, low: 1.095, high: 1.64, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 15,360 copies, not 22,848, so GM to L1 takes 9,516.8 us, not 11,008.1, and the pipes overlap better.
  times_for: 2eff5982
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 2048, column (i / 1 % 20) *
      7680', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 229376, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.865
    limit: gm_to_l1
    pipes_us: {cube: 9255.25, l1_to_l0: 6314.67, gm_to_l1: 9516.83, write_out: 614.4, scalar: 3504.53, hbm: 2205.66, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 238.3, conflicts: 228.96, l2_misses: 229.06, tails_and_idle_cores: 11.82}
    cores_on_a_line: {A: 19.8, B: 1.0}
    hbm_bytes: 1890000000
  fingerprint: 0f7e53c662f6-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-8c36311b9fc4
- name: qkv
  count: 36
  problem: {M: 8192, K: 4096, "N": 6144, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1664
    singleCoreN: 1536
    singleCoreK: 4096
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
  predicted_us: 1552.0
  predicted_low_us: 1263.0
  predicted_high_us: 1907.0
  ranked_us: 1552.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 1536, singleCoreK: 4096, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1960.0
  gain: {ratio: 1.263, low: 1.032, high: 1.534, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 2,496 copies, not 3,744, so GM to L1 takes 1,479.6 us, not 1,668.9, and the pipes overlap better.
  times_for: 15896e8f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 1536',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.901
    limit: cube
    pipes_us: {cube: 1503.98, l1_to_l0: 1026.13, gm_to_l1: 1479.63, write_out: 42.02, scalar: 569.49, hbm: 178.53, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 0.02, l2_misses: 0.11, tails_and_idle_cores: 21.85}
    cores_on_a_line: {A: 4.0, B: 4.6}
    hbm_bytes: 164000000
  fingerprint: c34b474e8b29-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-6f13db208f2f
- name: o
  count: 36
  problem: {M: 8192, K: 4096, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1664
    singleCoreN: 1024
    singleCoreK: 4096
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
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 1024, singleCoreK: 4096, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1315.0
  gain: {ratio: 1.262, low: 1.032, high: 1.533, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 1,664 copies, not 2,496, so GM to L1 takes 1,008.1 us, not 1,130.9, and the pipes overlap better.
  times_for: 994e6821
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 1024',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.894
    limit: gm_to_l1
    pipes_us: {cube: 1002.65, l1_to_l0: 684.09, gm_to_l1: 1008.06, write_out: 28.01, scalar: 379.66, hbm: 111.2, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 4.76, l2_misses: 4.88, tails_and_idle_cores: 1.8}
    cores_on_a_line: {A: 4.0, B: 4.8}
    hbm_bytes: 120000000
  fingerprint: afd2548e9a64-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-74351130df79
- name: gate_up
  count: 36
  problem: {M: 8192, K: 4096, "N": 24576, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1648
    singleCoreN: 6144
    singleCoreK: 4096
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
  predicted_us: 6140.0
  predicted_low_us: 4997.0
  predicted_high_us: 7545.0
  ranked_us: 6140.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 6144, singleCoreK: 4096, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 7839.0
  gain: {ratio: 1.277, low: 1.043, high: 1.552, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 9,984 copies, not 14,976, so GM to L1 takes 5,967.0 us, not 6,579.3, and the pipes overlap better.
  times_for: 7e36c64c
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1648, column (i / 5 % 4) * 6144',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 221184, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.911
    limit: gm_to_l1
    pipes_us: {cube: 5961.3, l1_to_l0: 4097.71, gm_to_l1: 5966.99, write_out: 167.0, scalar: 2277.95, hbm: 1000.68, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 5.0, l2_misses: 5.1, tails_and_idle_cores: 4.09}
    cores_on_a_line: {A: 4.0, B: 5.0}
    hbm_bytes: 657000000
  fingerprint: 3653214da0a5-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-2a39eb8ca1b2
- name: down
  count: 36
  problem: {M: 8192, K: 12288, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1648
    singleCoreN: 1024
    singleCoreK: 12288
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
  predicted_us: 3163.0
  predicted_low_us: 2574.0
  predicted_high_us: 3887.0
  ranked_us: 3163.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 1024, singleCoreK: 12288, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 6,
      depthA1: 4, depthB1: 12, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 4415.0
  gain: {ratio: 1.396, low: 1.134, high: 1.706, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, 392.5 MB pass through HBM, not 841.3, so GM to L1 takes 3,134.8 us, not 3,961.7.
  times_for: 7276962f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1648, column (i / 5 % 4) * 1024',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 221184, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.884
    limit: gm_to_l1
    pipes_us: {cube: 2980.65, l1_to_l0: 2048.85, gm_to_l1: 3134.85, write_out: 27.83, scalar: 1130.31, hbm: 349.66, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 58.95, l2_misses: 148.03, tails_and_idle_cores: 0.68}
    cores_on_a_line: {A: 4.0, B: 5.0}
    hbm_bytes: 392000000
  fingerprint: 3fb907761097-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-617231c91893
- name: lm_head
  count: 1
  problem: {M: 8192, K: 4096, "N": 151936, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 2048
    singleCoreN: 30464
    singleCoreK: 4096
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
  predicted_us: 38690.0
  predicted_low_us: 31490.0
  predicted_high_us: 47540.0
  ranked_us: 38690.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 2048, singleCoreN: 30388, singleCoreK: 4096, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 49610.0
  gain: {ratio: 1.282, low: 1.047, high: 1.559, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 60,928 copies, not 91,392, so GM to L1 takes 35,840.4 us, not 39,705.7, and the pipes overlap better.
  times_for: a4b64bec
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 2048, column (i / 4 % 5) * 30464',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 229376, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.894
    limit: cube
    pipes_us: {cube: 36712.5, l1_to_l0: 25048.18, gm_to_l1: 35840.36, write_out: 2437.12, scalar: 13901.32, hbm: 6181.07, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 945.25, conflicts: 0.02, l2_misses: 0.1, tails_and_idle_cores: 87.38}
    cores_on_a_line: {A: 5.0, B: 4.0}
    hbm_bytes: 3790000000
  fingerprint: 1c02446068bb-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-707b7105be25
