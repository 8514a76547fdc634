format: 1
results:
- name: qkv
  count: 80
  problem: {M: 2048, K: 8192, "N": 1280, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 512
    singleCoreN: 256
    singleCoreK: 8192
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
  predicted_us: 215.7
  predicted_low_us: 175.5
  predicted_high_us: 265.0
  ranked_us: 215.7
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 256, singleCoreK: 8192, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 240.7
  gain: {ratio: 1.116, low: 0.916, high: 1.349, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 9d630825
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 256',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 65536, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.675
    limit: gm_to_l1
    pipes_us: {cube: 154.25, l1_to_l0: 105.24, gm_to_l1: 208.81, write_out: 2.15, scalar: 58.08, hbm: 40.98, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 2.92, l2_misses: 53.07, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 5.0, B: 4.0}
    hbm_bytes: 54600000
  fingerprint: 7a9f124a0b2a-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-abefd04264c8
- name: o
  count: 80
  problem: {M: 2048, K: 1024, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 512
    singleCoreN: 1664
    singleCoreK: 1024
    baseM: 128
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 8
    stepKb: 2
    depthA1: 8
    depthB1: 4
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 143.2
  predicted_low_us: 116.5
  predicted_high_us: 176.0
  ranked_us: 143.2
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 1639, singleCoreK: 1024, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 213.5
  gain: {ratio: 1.491, low: 1.205, high: 1.832, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 212 copies, not 336, so GM to L1 takes 108.5 us, not 154.3.
  times_for: 855edc19
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 1664',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.814
    limit: cube
    pipes_us: {cube: 125.33, l1_to_l0: 100.3, gm_to_l1: 108.48, write_out: 66.56, scalar: 51.58, hbm: 15.69, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.5, conflicts: 0.12, l2_misses: 3.33, tails_and_idle_cores: 0.9}
    cores_on_a_line: {A: 3.8, B: 4.0}
    hbm_bytes: 21500000
  fingerprint: b7f6aad37eb5-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-1bfef292bf6b
- name: gate_up
  count: 80
  problem: {M: 2048, K: 8192, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 768
    singleCoreK: 8192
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
  predicted_us: 980.6
  predicted_low_us: 798.0
  predicted_high_us: 1205.0
  ranked_us: 980.6
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 1434, singleCoreK: 8192, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1264.0
  gain: {ratio: 1.289, low: 1.053, high: 1.568, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 1,536 copies, not 2,304, so GM to L1 takes 963.6 us, not 1,082.6, and the pipes overlap better.
  times_for: f8c31bc2
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      768', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 196608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.832
    limit: gm_to_l1
    pipes_us: {cube: 925.53, l1_to_l0: 631.47, gm_to_l1: 963.64, write_out: 12.93, scalar: 348.45, hbm: 150.47, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 16.96, l2_misses: 35.96, tails_and_idle_cores: 3.57}
    cores_on_a_line: {A: 8.8, B: 2.0}
    hbm_bytes: 184000000
  fingerprint: 34e8f09be787-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-e247bf190618
- name: down
  count: 80
  problem: {M: 2048, K: 3584, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 512
    singleCoreN: 1664
    singleCoreK: 3584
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
  predicted_us: 516.2
  predicted_low_us: 420.1
  predicted_high_us: 634.3
  ranked_us: 516.2
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 1639, singleCoreK: 3584, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 7,
      depthA1: 2, depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 850.0
  gain: {ratio: 1.647, low: 1.319, high: 2.042, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 728 copies, not 1,792, so GM to L1 takes 475.1 us, not 813.1.
  times_for: '59743555'
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 1664',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.79
    limit: gm_to_l1
    pipes_us: {cube: 438.66, l1_to_l0: 247.52, gm_to_l1: 475.11, write_out: 66.56, scalar: 166.37, hbm: 57.86, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 25.82, conflicts: 7.58, l2_misses: 31.58, tails_and_idle_cores: 0.89}
    cores_on_a_line: {A: 4.9, B: 4.0}
    hbm_bytes: 76900000
  fingerprint: 9e34b32f90c9-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-3f27dccf0f91
- name: lm_head
  count: 1
  problem: {M: 2048, K: 8192, "N": 16032, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 512
    singleCoreN: 3216
    singleCoreK: 8192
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
  predicted_us: 2212.0
  predicted_low_us: 1800.0
  predicted_high_us: 2718.0
  ranked_us: 2212.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 3207, singleCoreK: 8192, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 2782.0
  gain: {ratio: 1.258, low: 1.028, high: 1.527, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 3,328 copies, not 4,992, so GM to L1 takes 2,139.5 us, not 2,349.9, and the pipes overlap better.
  times_for: 10b64f7f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 3216',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 192512, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.825
    limit: gm_to_l1
    pipes_us: {cube: 1941.59, l1_to_l0: 1336.32, gm_to_l1: 2139.53, write_out: 132.48, scalar: 754.98, hbm: 327.74, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 51.38, conflicts: 35.04, l2_misses: 185.93, tails_and_idle_cores: 0.34}
    cores_on_a_line: {A: 5.0, B: 4.0}
    hbm_bytes: 347000000
  fingerprint: 6254d5dde37f-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-76d9c06213a2
- name: qkv
  count: 80
  problem: {M: 8192, K: 8192, "N": 1280, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 2048
    singleCoreN: 256
    singleCoreK: 8192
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
  predicted_us: 772.6
  predicted_low_us: 628.8
  predicted_high_us: 949.3
  ranked_us: 772.6
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 2048, singleCoreN: 256, singleCoreK: 8192, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 873.2
  gain: {ratio: 1.13, low: 0.928, high: 1.367, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 59b4cf72
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 2048, column (i / 4 % 5) * 256',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 65536, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.754
    limit: gm_to_l1
    pipes_us: {cube: 617.02, l1_to_l0: 420.98, gm_to_l1: 765.75, write_out: 8.62, scalar: 232.3, hbm: 129.6, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 11.63, l2_misses: 140.78, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 5.0, B: 4.0}
    hbm_bytes: 162000000
  fingerprint: 23e2db6bef28-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-767e3421ee1f
- name: o
  count: 80
  problem: {M: 8192, K: 1024, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1664
    singleCoreN: 2048
    singleCoreK: 1024
    baseM: 128
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 2
    stepKb: 8
    depthA1: 4
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 556.4
  predicted_low_us: 452.8
  predicted_high_us: 683.7
  ranked_us: 556.4
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 2048, singleCoreK: 1024, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 676.9
  gain: {ratio: 1.217, low: 0.996, high: 1.475, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 468d8bfa
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 2048',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.838
    limit: cube
    pipes_us: {cube: 501.33, l1_to_l0: 401.21, gm_to_l1: 395.9, write_out: 266.24, scalar: 206.33, hbm: 102.54, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.5, conflicts: 0.33, l2_misses: 21.17, tails_and_idle_cores: 3.58}
    cores_on_a_line: {A: 4.0, B: 3.5}
    hbm_bytes: 71100000
  fingerprint: fc3a129ef40b-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-15bb241e41df
- name: gate_up
  count: 80
  problem: {M: 8192, K: 8192, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1648
    singleCoreN: 1792
    singleCoreK: 8192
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
  predicted_us: 3664.0
  predicted_low_us: 2982.0
  predicted_high_us: 4502.0
  ranked_us: 3664.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 1792, singleCoreK: 8192, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 4633.0
  gain: {ratio: 1.264, low: 1.034, high: 1.536, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 5,824 copies, not 8,736, so GM to L1 takes 3,617.4 us, not 4,079.6, and the pipes overlap better.
  times_for: df5c2306
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1648, column (i / 5 % 4) * 1792',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 221184, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.89
    limit: gm_to_l1
    pipes_us: {cube: 3477.43, l1_to_l0: 2390.33, gm_to_l1: 3617.41, write_out: 48.71, scalar: 1321.22, hbm: 441.95, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 67.27, l2_misses: 131.46, tails_and_idle_cores: 1.19}
    cores_on_a_line: {A: 4.0, B: 5.0}
    hbm_bytes: 425000000
  fingerprint: 3754a8eb9121-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-57d2ad744b9a
- name: down
  count: 80
  problem: {M: 8192, K: 3584, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1664
    singleCoreN: 2048
    singleCoreK: 3584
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
  predicted_us: 1817.0
  predicted_low_us: 1479.0
  predicted_high_us: 2233.0
  ranked_us: 1817.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 2048, singleCoreK: 3584, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 7,
      depthA1: 2, depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 3047.0
  gain: {ratio: 1.677, low: 1.341, high: 2.084, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 2,912 copies, not 6,656, so GM to L1 takes 1,712.5 us, not 2,970.0.
  times_for: df3604a3
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 2048',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.898
    limit: cube
    pipes_us: {cube: 1754.64, l1_to_l0: 1197.16, gm_to_l1: 1712.48, write_out: 56.02, scalar: 665.48, hbm: 235.93, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 0.02, l2_misses: 0.1, tails_and_idle_cores: 25.49}
    cores_on_a_line: {A: 4.0, B: 4.5}
    hbm_bytes: 191000000
  fingerprint: c19766bfda18-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-aa6a9e7c426d
- name: lm_head
  count: 1
  problem: {M: 8192, K: 8192, "N": 16032, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1664
    singleCoreN: 4032
    singleCoreK: 8192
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
  predicted_us: 8487.0
  predicted_low_us: 6907.0
  predicted_high_us: 10430.0
  ranked_us: 8487.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 4008, singleCoreK: 8192, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 10570.0
  gain: {ratio: 1.245, low: 1.019, high: 1.512, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 13,312 copies, not 19,968, so GM to L1 takes 8,208.1 us, not 9,096.0, and the pipes overlap better.
  times_for: dad0f6ec
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 4032',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 409600, parts: 4}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.86
    limit: gm_to_l1
    pipes_us: {cube: 7902.89, l1_to_l0: 5413.55, gm_to_l1: 8208.1, write_out: 465.92, scalar: 3019.93, hbm: 1252.7, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 180.71, conflicts: 127.55, l2_misses: 286.35, tails_and_idle_cores: 9.87}
    cores_on_a_line: {A: 4.0, B: 4.1}
    hbm_bytes: 1220000000
  fingerprint: 5bf8c4d736a5-428781d73c40-43de48c437b1-a3640d750b9a-fcfd6a82f96a-d4735e3a265e-22bab6c96f6d
