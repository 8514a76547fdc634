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
    singleCoreM: 1024
    singleCoreN: 640
    singleCoreK: 4096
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
  predicted_us: 449.5
  predicted_low_us: 416.8
  predicted_high_us: 487.9
  ranked_us: 464.9
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 1229, singleCoreK: 4096, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 642.3
  gain: {ratio: 1.429, low: 1.195, high: 1.59, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, write-out takes 25.2 us, not 174.1.
  times_for: b97c935f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      640', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.038
    share_of_peak: 0.778
    limit: gm_to_l1
    pipes_us: {cube: 379.98, l1_to_l0: 243.43, gm_to_l1: 403.28, write_out: 25.23, scalar: 148.16, hbm: 45.6, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 13.4, conflicts: 4.64, l2_misses: 34.29, tails_and_idle_cores: 10.01}
    correction: 0.997
    cores_on_a_line: {A: 8.9, B: 2.0}
    hbm_bytes: 69200000
  fingerprint: 75d711125587-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-9e92caf7f7d3
- name: o
  count: 36
  problem: {M: 2048, K: 4096, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 512
    singleCoreN: 832
    singleCoreK: 4096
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
  predicted_us: 317.5
  predicted_low_us: 289.7
  predicted_high_us: 351.0
  ranked_us: 329.9
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 2048, singleCoreN: 205, singleCoreK: 4096, baseM: 128, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 8,
      depthA1: 4, depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 487.0
  gain: {ratio: 1.534, low: 1.226, high: 1.751, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, write-out takes 26.6 us, not 143.4.
  times_for: f578a0ba
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 832',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 229376, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.047
    share_of_peak: 0.734
    limit: gm_to_l1
    pipes_us: {cube: 247.78, l1_to_l0: 165.85, gm_to_l1: 287.86, write_out: 26.65, scalar: 103.71, hbm: 32.14, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 18.0, conflicts: 3.15, l2_misses: 38.32, tails_and_idle_cores: 1.9}
    correction: 0.985
    cores_on_a_line: {A: 4.7, B: 4.0}
    hbm_bytes: 51000000
  advice:
  - option: kernel
    change: 'Use the matmulv3 kernel: search again with --kernel matmulv3'
    predicted_us: 276.8
    gain: {ratio: 1.147, low: 1.018, high: 1.231, basis: unvalidated}
  fingerprint: b5075e520bb7-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-3a2f57bc40a0
- name: gate_up
  count: 36
  problem: {M: 2048, K: 4096, "N": 24576, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 512
    singleCoreN: 4992
    singleCoreK: 4096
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
  predicted_us: 1737.0
  predicted_low_us: 1582.0
  predicted_high_us: 1925.0
  ranked_us: 1807.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 4916, singleCoreK: 4096, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 2412.0
  gain: {ratio: 1.389, low: 1.159, high: 1.545, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, write-out takes 98.4 us, not 496.6.
  times_for: 7936ba94
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 4992',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.048
    share_of_peak: 0.805
    limit: gm_to_l1
    pipes_us: {cube: 1481.9, l1_to_l0: 949.4, gm_to_l1: 1588.25, write_out: 98.38, scalar: 577.81, hbm: 287.94, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 55.85, conflicts: 20.49, l2_misses: 131.85, tails_and_idle_cores: 10.14}
    correction: 0.999
    cores_on_a_line: {A: 4.9, B: 4.0}
    hbm_bytes: 289000000
  fingerprint: f31c16669c6d-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-aac579acc069
- name: down
  count: 36
  problem: {M: 2048, K: 12288, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 512
    singleCoreN: 832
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
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 912.6
  predicted_low_us: 832.8
  predicted_high_us: 1009.0
  ranked_us: 950.1
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 2048, singleCoreN: 205, singleCoreK: 12288, baseM: 128, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 8,
      depthA1: 4, depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1267.0
  gain: {ratio: 1.388, low: 1.134, high: 1.562, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, 4.7 cores are on one line at once, not 20, so GM to L1 takes 869.4 us, not 1,082.0.
  times_for: 500acc7e
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 832',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 229376, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.047
    share_of_peak: 0.766
    limit: gm_to_l1
    pipes_us: {cube: 743.33, l1_to_l0: 497.56, gm_to_l1: 869.35, write_out: 26.65, scalar: 308.79, hbm: 106.94, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 17.95, conflicts: 10.67, l2_misses: 130.06, tails_and_idle_cores: 4.98}
    correction: 1.003
    cores_on_a_line: {A: 4.7, B: 4.0}
    hbm_bytes: 162000000
  fingerprint: 4d34a143c740-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-99f17fada50f
- name: lm_head
  count: 1
  problem: {M: 2048, K: 4096, "N": 151936, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 15232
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
  predicted_us: 10410.0
  predicted_low_us: 9489.0
  predicted_high_us: 11520.0
  ranked_us: 10820.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 30388, singleCoreK: 4096, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 14670.0
  gain: {ratio: 1.409, low: 1.165, high: 1.577, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core writes 91,648 lines, not 121,856, so write-out takes 432.3 us, not 3,036.2.
  times_for: 4948deb0
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      15232', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags,
      to A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 229376, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.047
    share_of_peak: 0.83
    limit: gm_to_l1
    pipes_us: {cube: 9046.58, l1_to_l0: 6898.29, gm_to_l1: 9232.66, write_out: 432.29, scalar: 3555.73, hbm: 2128.07, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 158.56, conflicts: 59.14, l2_misses: 576.06, tails_and_idle_cores: 16.78}
    correction: 1.022
    cores_on_a_line: {A: 10.0, B: 2.0}
    hbm_bytes: 1880000000
  fingerprint: 0f7e53c662f6-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-313ab1afec7f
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
  predicted_us: 1625.0
  predicted_low_us: 1521.0
  predicted_high_us: 1744.0
  ranked_us: 1674.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 1536, singleCoreK: 4096, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1979.0
  gain: {ratio: 1.218, low: 1.081, high: 1.307, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 2,496 copies, not 3,744, so GM to L1 takes 1,463.0 us, not 1,639.2, and the pipes overlap better.
  times_for: 15896e8f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 1536',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.033
    share_of_peak: 0.86
    limit: cube
    pipes_us: {cube: 1481.9, l1_to_l0: 1126.89, gm_to_l1: 1462.97, write_out: 42.53, scalar: 577.81, hbm: 174.65, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 8.58, l2_misses: 57.3, tails_and_idle_cores: 15.65}
    correction: 1.011
    cores_on_a_line: {A: 4.0, B: 4.6}
    hbm_bytes: 165000000
  fingerprint: c34b474e8b29-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-85b43e501925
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
  predicted_us: 1099.0
  predicted_low_us: 1030.0
  predicted_high_us: 1178.0
  ranked_us: 1132.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 1024, singleCoreK: 4096, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1330.0
  gain: {ratio: 1.21, low: 1.076, high: 1.297, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 1,664 copies, not 2,496, so GM to L1 takes 1,000.0 us, not 1,114.8, and the pipes overlap better.
  times_for: 994e6821
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 1024',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.032
    share_of_peak: 0.848
    limit: gm_to_l1
    pipes_us: {cube: 987.94, l1_to_l0: 751.26, gm_to_l1: 1000.03, write_out: 28.35, scalar: 385.2, hbm: 106.41, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 7.82, l2_misses: 53.5, tails_and_idle_cores: 9.35}
    correction: 1.01
    cores_on_a_line: {A: 4.0, B: 4.7}
    hbm_bytes: 121000000
  fingerprint: afd2548e9a64-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-a9746e1b8027
- name: gate_up
  count: 36
  problem: {M: 8192, K: 4096, "N": 24576, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1664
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
  predicted_us: 6369.0
  predicted_low_us: 5897.0
  predicted_high_us: 6924.0
  ranked_us: 6588.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 6144, singleCoreK: 4096, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 7800.0
  gain: {ratio: 1.225, low: 1.076, high: 1.322, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 9,984 copies, not 14,976, so GM to L1 takes 5,614.8 us, not 6,359.0.
  times_for: 21ade543
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 6144',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.039
    share_of_peak: 0.878
    limit: cube
    pipes_us: {cube: 5927.61, l1_to_l0: 4507.55, gm_to_l1: 5614.82, write_out: 170.1, scalar: 2311.23, hbm: 997.84, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 11.67, l2_misses: 103.33, tails_and_idle_cores: 74.29}
    correction: 1.013
    cores_on_a_line: {A: 4.0, B: 3.8}
    hbm_bytes: 652000000
  fingerprint: 3653214da0a5-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-169488f3b544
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
  predicted_us: 3283.0
  predicted_low_us: 3071.0
  predicted_high_us: 3527.0
  ranked_us: 3384.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 1024, singleCoreK: 12288, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 6,
      depthA1: 4, depthB1: 12, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 4395.0
  gain: {ratio: 1.339, low: 1.149, high: 1.466, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, 372.0 MB pass through HBM, not 871.8, so GM to L1 takes 3,066.8 us, not 3,856.6.
  times_for: 7276962f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1648, column (i / 5 % 4) * 1024',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 221184, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.034
    share_of_peak: 0.852
    limit: gm_to_l1
    pipes_us: {cube: 2936.5, l1_to_l0: 2250.36, gm_to_l1: 3066.81, write_out: 28.19, scalar: 1146.95, hbm: 309.37, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 26.77, l2_misses: 255.15, tails_and_idle_cores: 10.07}
    correction: 1.014
    cores_on_a_line: {A: 4.0, B: 5.0}
    hbm_bytes: 372000000
  fingerprint: 3fb907761097-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-40595581a173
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
  predicted_us: 39560.0
  predicted_low_us: 36250.0
  predicted_high_us: 43520.0
  ranked_us: 41090.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 2048, singleCoreN: 30388, singleCoreK: 4096, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 55260.0
  gain: {ratio: 1.397, low: 1.168, high: 1.553, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core writes 365,568 lines, not 487,424, so write-out takes 1,719.8 us, not 12,144.6.
  times_for: a4b64bec
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 2048, column (i / 4 % 5) * 30464',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 229376, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.044
    share_of_peak: 0.874
    limit: cube
    pipes_us: {cube: 36173.63, l1_to_l0: 27507.64, gm_to_l1: 34591.97, write_out: 1719.78, scalar: 14104.41, hbm: 6219.08, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 681.72, conflicts: 132.17, l2_misses: 661.82, tails_and_idle_cores: 74.17}
    correction: 1.013
    cores_on_a_line: {A: 5.0, B: 4.0}
    hbm_bytes: 3750000000
  fingerprint: 1c02446068bb-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-60f1bdb21012
