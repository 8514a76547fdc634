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
  predicted_us: 43.4
  predicted_low_us: 33.58
  predicted_high_us: 57.81
  ranked_us: 43.4
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 308, singleCoreK: 4096, baseM: 16, baseN: 320, baseK: 32, stepM: 1, stepN: 1, stepKa: 128, stepKb: 8,
      depthA1: 128, depthB1: 16, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 43.4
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
    expected_error: 0.132
    share_of_peak: 0.004
    share_of_hbm_floor: 0.706
    limit: gm_to_l1
    pipes_us: {cube: 4.43, l1_to_l0: 17.8, gm_to_l1: 36.29, write_out: 0.28, scalar: 10.82, hbm: 30.74, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.05, conflicts: 0.02, l2_misses: 19.18, tails_and_idle_cores: 0.0}
    correction: 0.997
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 50300000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 39cbf835dc58-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-d212682070a2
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
  predicted_us: 31.21
  predicted_low_us: 23.8
  predicted_high_us: 42.25
  ranked_us: 31.21
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 205, singleCoreK: 4096, baseM: 16, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 64, stepKb: 4, depthA1: 64,
      depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 31.21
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
    expected_error: 0.139
    share_of_peak: 0.004
    share_of_hbm_floor: 0.655
    limit: gm_to_l1
    pipes_us: {cube: 2.64, l1_to_l0: 10.75, gm_to_l1: 24.76, write_out: 0.28, scalar: 6.16, hbm: 20.49, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.05, conflicts: 0.02, l2_misses: 14.24, tails_and_idle_cores: 0.0}
    correction: 0.996
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 33600000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 05b26663ba00-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-5fee64b48c51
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
  predicted_us: 154.6
  predicted_low_us: 123.1
  predicted_high_us: 199.4
  ranked_us: 154.6
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 1229, singleCoreK: 4096, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 64, stepKb: 4,
      depthA1: 64, depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 154.6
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
    expected_error: 0.117
    share_of_peak: 0.004
    share_of_hbm_floor: 0.793
    limit: gm_to_l1
    pipes_us: {cube: 14.92, l1_to_l0: 60.57, gm_to_l1: 145.98, write_out: 1.38, scalar: 30.46, hbm: 122.98, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.05, conflicts: 0.02, l2_misses: 86.04, tails_and_idle_cores: 0.0}
    correction: 0.996
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 201000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 4ac05d25fd38-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-fc916ab5398e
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
  predicted_us: 82.89
  predicted_low_us: 65.62
  predicted_high_us: 107.6
  ranked_us: 87.21
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 205, singleCoreK: 12288, baseM: 16, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 192, stepKb: 2,
      depthA1: 192, depthB1: 4, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 92.08
  gain: {ratio: 1.111, low: 0.849, high: 1.295, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 40e92040
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 208',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 352, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.12
    share_of_peak: 0.004
    share_of_hbm_floor: 0.74
    limit: gm_to_l1
    pipes_us: {cube: 7.93, l1_to_l0: 32.25, gm_to_l1: 74.85, write_out: 0.25, scalar: 18.31, hbm: 61.48, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.02, conflicts: 0.06, l2_misses: 43.09, tails_and_idle_cores: 0.0}
    correction: 0.997
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 101000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: f5c66e426ecd-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-6685ebd10766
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
  predicted_us: 917.9
  predicted_low_us: 726.0
  predicted_high_us: 1193.0
  ranked_us: 917.9
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 7597, singleCoreK: 4096, baseM: 16, baseN: 304, baseK: 32, stepM: 1, stepN: 1, stepKa: 128, stepKb: 8,
      depthA1: 128, depthB1: 16, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 917.9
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
    expected_error: 0.12
    share_of_peak: 0.005
    share_of_hbm_floor: 0.826
    limit: gm_to_l1
    pipes_us: {cube: 107.27, l1_to_l0: 430.81, gm_to_l1: 892.17, write_out: 6.93, scalar: 268.39, hbm: 760.67, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.05, conflicts: 0.02, l2_misses: 467.15, tails_and_idle_cores: 0.0}
    correction: 1.001
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 1240000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: fe6eb611b254-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-efbbba48f809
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
  predicted_us: 45.07
  predicted_low_us: 34.81
  predicted_high_us: 60.14
  ranked_us: 45.07
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 308, singleCoreK: 4096, baseM: 16, baseN: 320, baseK: 32, stepM: 1, stepN: 1, stepKa: 128, stepKb: 8,
      depthA1: 128, depthB1: 16, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 45.07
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
    expected_error: 0.133
    share_of_peak: 0.061
    share_of_hbm_floor: 0.682
    limit: gm_to_l1
    pipes_us: {cube: 4.43, l1_to_l0: 17.8, gm_to_l1: 37.38, write_out: 0.97, scalar: 10.82, hbm: 30.82, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.72, conflicts: 0.09, l2_misses: 19.56, tails_and_idle_cores: 0.0}
    correction: 0.997
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 50500000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 28b32b966876-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-494cbfdf7f3b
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
  predicted_us: 33.05
  predicted_low_us: 25.17
  predicted_high_us: 44.82
  ranked_us: 33.05
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 205, singleCoreK: 4096, baseM: 16, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 64, stepKb: 4, depthA1: 64,
      depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 33.05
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
    expected_error: 0.14
    share_of_peak: 0.055
    share_of_hbm_floor: 0.621
    limit: gm_to_l1
    pipes_us: {cube: 2.64, l1_to_l0: 10.75, gm_to_l1: 25.84, write_out: 1.12, scalar: 6.16, hbm: 20.57, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.87, conflicts: 0.1, l2_misses: 14.63, tails_and_idle_cores: 0.0}
    correction: 0.996
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 33700000
    outside_evidence: [no measured run is much like this one]
  fingerprint: d84d2a41bc93-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-0dcb4c303c7b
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
  predicted_us: 156.4
  predicted_low_us: 123.8
  predicted_high_us: 203.0
  ranked_us: 156.4
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 1229, singleCoreK: 4096, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 64, stepKb: 4,
      depthA1: 64, depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 156.4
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
    expected_error: 0.12
    share_of_peak: 0.07
    share_of_hbm_floor: 0.784
    limit: gm_to_l1
    pipes_us: {cube: 14.92, l1_to_l0: 60.57, gm_to_l1: 147.07, write_out: 5.6, scalar: 30.46, hbm: 123.73, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.75, conflicts: 0.09, l2_misses: 83.67, tails_and_idle_cores: 0.0}
    correction: 0.996
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 202000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 4b69d89c4cf6-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-4d59ff522bec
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
  predicted_us: 86.26
  predicted_low_us: 68.2
  predicted_high_us: 112.1
  ranked_us: 90.78
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 205, singleCoreK: 12288, baseM: 16, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 192, stepKb: 2,
      depthA1: 192, depthB1: 4, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 96.08
  gain: {ratio: 1.114, low: 0.851, high: 1.298, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 580871ab
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 208',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 5632, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.121
    share_of_peak: 0.063
    share_of_hbm_floor: 0.713
    limit: gm_to_l1
    pipes_us: {cube: 7.93, l1_to_l0: 32.25, gm_to_l1: 78.11, write_out: 0.64, scalar: 18.31, hbm: 61.74, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.38, conflicts: 0.29, l2_misses: 44.29, tails_and_idle_cores: 0.0}
    correction: 0.996
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 101000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: d01a256d2786-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-a5cbdaf3d372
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
  predicted_us: 921.4
  predicted_low_us: 724.3
  predicted_high_us: 1206.0
  ranked_us: 921.4
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 7597, singleCoreK: 4096, baseM: 16, baseN: 304, baseK: 32, stepM: 1, stepN: 1, stepKa: 128, stepKb: 8,
      depthA1: 128, depthB1: 16, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 921.4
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
    expected_error: 0.124
    share_of_peak: 0.073
    share_of_hbm_floor: 0.823
    limit: gm_to_l1
    pipes_us: {cube: 107.27, l1_to_l0: 430.81, gm_to_l1: 893.26, write_out: 28.4, scalar: 268.39, hbm: 770.61, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.76, conflicts: 0.09, l2_misses: 451.8, tails_and_idle_cores: 0.0}
    correction: 1.001
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 1250000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 3a6c62a565f1-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-78661bc2c82a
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
  predicted_us: 50.44
  predicted_low_us: 41.13
  predicted_high_us: 63.32
  ranked_us: 54.3
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 308, singleCoreK: 4096, baseM: 64, baseN: 320, baseK: 32, stepM: 1, stepN: 1, stepKa: 4, stepKb: 8, depthA1: 8,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 59.04
  gain: {ratio: 1.17, low: 0.927, high: 1.338, basis: unvalidated}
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
    expected_error: 0.105
    share_of_peak: 0.217
    share_of_hbm_floor: 0.614
    limit: gm_to_l1
    pipes_us: {cube: 12.97, l1_to_l0: 18.65, gm_to_l1: 43.33, write_out: 1.05, scalar: 12.07, hbm: 31.09, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.64, conflicts: 0.57, l2_misses: 23.49, tails_and_idle_cores: 0.01}
    correction: 0.987
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 50900000
    outside_evidence: [no measured run is much like this one]
  fingerprint: e48d6f656ee6-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-7a7a0f1d6425
- name: o
  count: 36
  problem: {M: 64, K: 4096, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 19
    singleCoreM: 64
    singleCoreN: 224
    singleCoreK: 4096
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
  predicted_us: 38.71
  predicted_low_us: 31.23
  predicted_high_us: 49.18
  ranked_us: 40.72
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 205, singleCoreK: 4096, baseM: 64, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 4, stepKb: 8, depthA1: 8,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 43.07
  gain: {ratio: 1.113, low: 0.862, high: 1.287, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 2c1ea7fe
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 19) * 224',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 18432, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.11
    share_of_peak: 0.188
    share_of_hbm_floor: 0.536
    limit: gm_to_l1
    pipes_us: {cube: 8.76, l1_to_l0: 12.17, gm_to_l1: 32.05, write_out: 1.13, scalar: 7.41, hbm: 20.82, vector: 0.0, launch: 5.08}
    costs_us: {alignment: 0.77, conflicts: 0.55, l2_misses: 18.11, tails_and_idle_cores: 0.02}
    correction: 0.986
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 34100000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 10d80d24e4a9-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-a21d080129c2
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
  predicted_us: 167.3
  predicted_low_us: 139.1
  predicted_high_us: 205.5
  ranked_us: 179.8
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 1229, singleCoreK: 4096, baseM: 64, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4, depthA1: 8,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 182.2
  gain: {ratio: 1.089, low: 0.876, high: 1.234, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: c60303ae
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 1232',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 98304, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.095
    share_of_peak: 0.261
    share_of_hbm_floor: 0.735
    limit: gm_to_l1
    pipes_us: {cube: 48.57, l1_to_l0: 65.63, gm_to_l1: 158.26, write_out: 5.45, scalar: 36.2, hbm: 126.18, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 1.39, conflicts: 1.62, l2_misses: 86.07, tails_and_idle_cores: 0.0}
    correction: 0.992
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 203000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: ed43ecacbcb5-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-ae957719c598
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
    baseN: 256
    baseK: 16
    stepM: 1
    stepN: 1
    stepKa: 32
    stepKb: 16
    depthA1: 64
    depthB1: 32
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 99.57
  predicted_low_us: 80.48
  predicted_high_us: 126.3
  ranked_us: 105.2
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 205, singleCoreK: 12288, baseM: 64, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 4, stepKb: 8, depthA1: 8,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 108.0
  gain: {ratio: 1.085, low: 0.799, high: 1.288, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: c45c2bd1
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 208',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 22528, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.109
    share_of_peak: 0.219
    share_of_hbm_floor: 0.625
    limit: gm_to_l1
    pipes_us: {cube: 31.72, l1_to_l0: 62.43, gm_to_l1: 90.93, write_out: 1.92, scalar: 61.98, hbm: 62.55, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 1.58, conflicts: 1.39, l2_misses: 18.79, tails_and_idle_cores: 0.0}
    correction: 0.997
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 102000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 716da4f927d7-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-f71cddafe8c8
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
  predicted_us: 986.6
  predicted_low_us: 808.1
  predicted_high_us: 1232.0
  ranked_us: 1065.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 7597, singleCoreK: 4096, baseM: 64, baseN: 304, baseK: 32, stepM: 1, stepN: 1, stepKa: 4, stepKb: 8, depthA1: 8,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1250.0
  gain: {ratio: 1.267, low: 0.992, high: 1.458, basis: unvalidated}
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
    expected_error: 0.102
    share_of_peak: 0.274
    share_of_hbm_floor: 0.769
    limit: gm_to_l1
    pipes_us: {cube: 298.82, l1_to_l0: 401.2, gm_to_l1: 963.81, write_out: 30.77, scalar: 217.18, hbm: 802.45, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 1.3, conflicts: 9.45, l2_misses: 518.28, tails_and_idle_cores: 0.0}
    correction: 0.999
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 1260000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: ee61d2be8f73-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-d47514c8e44d
