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
    singleCoreM: 512
    singleCoreN: 448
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
  predicted_us: 302.5
  predicted_low_us: 275.7
  predicted_high_us: 334.9
  ranked_us: 314.4
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1024, singleCoreN: 212, singleCoreK: 7168, baseM: 128, baseN: 224, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 8,
      depthA1: 2, depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 482.0
  gain: {ratio: 1.593, low: 1.28, high: 1.816, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 448 copies, not 1,008, so GM to L1 takes 292.4 us, not 442.9.
  times_for: 12d4b74f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 448',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 196608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.047
    share_of_peak: 0.695
    limit: gm_to_l1
    pipes_us: {cube: 234.12, l1_to_l0: 162.44, gm_to_l1: 292.45, write_out: 12.64, scalar: 103.21, hbm: 37.08, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 6.86, conflicts: 4.25, l2_misses: 52.11, tails_and_idle_cores: 0.81}
    correction: 0.977
    cores_on_a_line: {A: 4.5, B: 4.0}
    hbm_bytes: 60000000
  fingerprint: d67224a41b08-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-36f872e1ae32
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
  predicted_us: 98.55
  predicted_low_us: 89.0
  predicted_high_us: 110.2
  ranked_us: 102.5
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 2048, singleCoreN: 154, singleCoreK: 1536, baseM: 128, baseN: 160, baseK: 96, stepM: 1, stepN: 1, stepKa: 1, stepKb: 16,
      depthA1: 1, depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 332.1
  gain: {ratio: 3.37, low: 2.462, high: 4.159, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core writes 2,560 lines, not 4,096, so write-out takes 12.6 us, not 122.9, and the pipes overlap better.
  times_for: 97fdc387
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 640',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.052
    share_of_peak: 0.665
    limit: gm_to_l1
    pipes_us: {cube: 71.25, l1_to_l0: 45.64, gm_to_l1: 80.47, write_out: 12.61, scalar: 28.3, hbm: 9.69, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 6.23, conflicts: 0.66, l2_misses: 8.32, tails_and_idle_cores: 1.74}
    correction: 0.977
    cores_on_a_line: {A: 4.6, B: 4.0}
    hbm_bytes: 15800000
  fingerprint: 3c69841654fe-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-eefbe31dc24b
- name: kv_b
  count: 61
  problem: {M: 2048, K: 512, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 512
    singleCoreN: 832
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
  predicted_us: 51.57
  predicted_low_us: 44.1
  predicted_high_us: 61.36
  ranked_us: 53.99
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 2048, singleCoreN: 205, singleCoreK: 512, baseM: 128, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 8,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 150.7
  gain: {ratio: 2.922, low: 1.975, high: 3.722, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, write-out takes 29.9 us, not 143.4.
  times_for: 1434e702
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 832',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 114688, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.08
    share_of_peak: 0.565
    limit: cube
    pipes_us: {cube: 30.97, l1_to_l0: 28.13, gm_to_l1: 29.32, write_out: 29.85, scalar: 15.48, hbm: 3.92, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.69, conflicts: 0.1, l2_misses: 1.86, tails_and_idle_cores: 0.2}
    correction: 1.033
    cores_on_a_line: {A: 2.9, B: 4.0}
    hbm_bytes: 6330000
    outside_evidence: [no measured run is much like this one]
  fingerprint: fd7f842da4a5-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-8dcce241f263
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
  predicted_us: 275.6
  predicted_low_us: 256.2
  predicted_high_us: 298.3
  ranked_us: 284.6
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 1434, singleCoreK: 2048, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 435.5
  gain: {ratio: 1.58, low: 1.283, high: 1.791, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core writes 3,072 lines, not 6,144, so write-out takes 13.1 us, not 179.2.
  times_for: 05258af7
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      768', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 196608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.037
    share_of_peak: 0.74
    limit: gm_to_l1
    pipes_us: {cube: 227.99, l1_to_l0: 173.37, gm_to_l1: 235.51, write_out: 13.08, scalar: 89.89, hbm: 25.45, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 1.48, l2_misses: 17.47, tails_and_idle_cores: 6.53}
    correction: 1.018
    cores_on_a_line: {A: 8.8, B: 2.0}
    hbm_bytes: 38900000
  fingerprint: 499cba1afeac-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-32a23fa3e8d7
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
  predicted_us: 610.6
  predicted_low_us: 566.5
  predicted_high_us: 662.2
  ranked_us: 630.6
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 922, singleCoreK: 7168, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 7,
      depthA1: 2, depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1011.0
  gain: {ratio: 1.656, low: 1.359, high: 1.869, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core fetches 1.0 bytes for each that it uses, not 2.3, so GM to L1 takes 558.7 us, not 930.9.
  times_for: 12c696f5
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 960',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 245760, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.038
    share_of_peak: 0.751
    limit: gm_to_l1
    pipes_us: {cube: 500.11, l1_to_l0: 388.6, gm_to_l1: 558.68, write_out: 29.17, scalar: 206.42, hbm: 63.86, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 18.85, conflicts: 4.06, l2_misses: 68.87, tails_and_idle_cores: 6.14}
    correction: 0.996
    cores_on_a_line: {A: 4.1, B: 4.0}
    hbm_bytes: 98100000
  fingerprint: ce383b17db01-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-a9700638555c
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
  predicted_us: 305.7
  predicted_low_us: 284.1
  predicted_high_us: 330.9
  ranked_us: 315.8
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 1434, singleCoreK: 2304, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 6,
      depthA1: 4, depthB1: 12, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 487.3
  gain: {ratio: 1.594, low: 1.296, high: 1.806, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core writes 3,072 lines, not 6,144, so write-out takes 13.1 us, not 179.2.
  times_for: 44f40b30
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      768', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 196608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.037
    share_of_peak: 0.75
    limit: gm_to_l1
    pipes_us: {cube: 256.48, l1_to_l0: 195.04, gm_to_l1: 264.94, write_out: 13.08, scalar: 100.88, hbm: 28.78, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 1.66, l2_misses: 20.05, tails_and_idle_cores: 7.35}
    correction: 1.013
    cores_on_a_line: {A: 8.8, B: 2.0}
    hbm_bytes: 43800000
  fingerprint: 3dea5f0cc169-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-2d0918888a6e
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
  predicted_us: 58.68
  predicted_low_us: 49.72
  predicted_high_us: 70.57
  ranked_us: 61.75
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 205, singleCoreN: 128, singleCoreK: 7168, baseM: 208, baseN: 128, baseK: 64, stepM: 1, stepN: 1, stepKa: 8, stepKb: 1,
      depthA1: 16, depthB1: 2, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 77.49
  gain: {ratio: 1.321, low: 1.019, high: 1.532, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 42 copies, not 126, so GM to L1 takes 52.5 us, not 71.2.
  times_for: 7b7c483f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 10 along M x 2 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 10) * 208, column (i / 10 % 2) *
      128', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 49152, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.085
    share_of_peak: 0.434
    limit: gm_to_l1
    pipes_us: {cube: 27.27, l1_to_l0: 19.81, gm_to_l1: 52.5, write_out: 1.07, scalar: 11.73, hbm: 20.13, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.58, conflicts: 0.81, l2_misses: 17.16, tails_and_idle_cores: 0.01}
    correction: 0.98
    cores_on_a_line: {A: 2.0, B: 10.0}
    hbm_bytes: 33000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 3f8556858be0-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-2758ab6f7067
- name: expert_gate_up
  count: 58
  problem: {M: 16384, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, groups: 256}
  chip: ascend910b3
  kernel: groupedmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 128
    singleCoreN: 256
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
    vectorsPerCube: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 1729.0
  predicted_low_us: 1427.0
  predicted_high_us: 2142.0
  ranked_us: 1729.0
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 7168, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 1729.0
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: f37173a2
  errors: []
  cautions: []
  needs: ['Change nothing: GroupedMatmul chooses this tiling by itself', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 65536, parts: 3}
  prediction:
    counts: backend
    expected_error: 0.099
    share_of_peak: 0.236
    share_of_hbm_floor: 0.662
    limit: gm_to_l1
    pipes_us: {cube: 556.61, l1_to_l0: 661.13, gm_to_l1: 1723.46, write_out: 11.17, scalar: 361.23, hbm: 1180.98, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 0.0, l2_misses: 992.77, tails_and_idle_cores: 0.08}
    correction: 0.998
    cores_on_a_line: {A: 1.0, B: 1.0}
    hbm_bytes: 1900000000
    outside_evidence: [grouped matmuls were measured only with the default]
  setting:
    values: {b_format: nz}
    code: ['weight = torch_npu.npu_format_cast(weight, 29)  # NZ; once, when loading']
    predicted_us: 1639.0
    gain: {ratio: 1.055, low: 0.906, high: 1.157, basis: unvalidated}
  fingerprint: e8325760a3cc-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-31eed16b86a6
- name: expert_down
  count: 58
  problem: {M: 16384, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, groups: 256}
  chip: ascend910b3
  kernel: groupedmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 128
    singleCoreN: 256
    singleCoreK: 256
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
    vectorsPerCube: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 1022.0
  predicted_low_us: 728.6
  predicted_high_us: 1492.0
  ranked_us: 1022.0
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 256, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4, depthA1: 8,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 1022.0
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: '10709775'
  errors: []
  cautions: []
  needs: ['Change nothing: GroupedMatmul chooses this tiling by itself', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 65536, parts: 3}
  prediction:
    counts: backend
    expected_error: 0.174
    share_of_peak: 0.2
    share_of_hbm_floor: 0.495
    limit: hbm
    pipes_us: {cube: 247.12, l1_to_l0: 319.62, gm_to_l1: 761.16, write_out: 145.14, scalar: 207.07, hbm: 1011.23, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 0.49, l2_misses: 632.67, tails_and_idle_cores: 0.11}
    correction: 1.001
    cores_on_a_line: {A: 15.1, B: 1.0}
    hbm_bytes: 1060000000
    outside_evidence: [grouped matmuls were measured only with the default]
  setting: {predicted_us: 1022.0}
  fingerprint: c986c2fb6403-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-e45e148a1a48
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
    stepKb: 4
    depthA1: 8
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 94.32
  predicted_low_us: 81.81
  predicted_high_us: 110.5
  ranked_us: 99.08
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 18, singleCoreM: 342, singleCoreN: 171, singleCoreK: 7168, baseM: 176, baseN: 176, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 8,
      depthA1: 4, depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 119.9
  gain: {ratio: 1.271, low: 0.985, high: 1.469, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 501d007c
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 10 along M x 2 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 10) * 208, column (i / 10 % 2) *
      256', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 98304, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.073
    share_of_peak: 0.54
    limit: gm_to_l1
    pipes_us: {cube: 54.55, l1_to_l0: 39.61, gm_to_l1: 89.1, write_out: 2.14, scalar: 25.8, hbm: 22.39, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.69, conflicts: 1.63, l2_misses: 32.83, tails_and_idle_cores: 0.01}
    correction: 0.973
    cores_on_a_line: {A: 2.0, B: 10.0}
    hbm_bytes: 36700000
    outside_evidence: [no measured run is much like this one]
  fingerprint: f739086fae42-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-87ad249ba290
- name: shared_down
  count: 58
  problem: {M: 2048, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 512
    singleCoreN: 1536
    singleCoreK: 256
    baseM: 128
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 2
    stepKb: 2
    depthA1: 4
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 54.82
  predicted_low_us: 44.77
  predicted_high_us: 68.71
  ranked_us: 57.86
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1024, singleCoreN: 717, singleCoreK: 256, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 3, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 12, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 210.9
  gain: {ratio: 3.847, low: 2.512, high: 5.043, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, write-out takes 35.8 us, not 204.8.
  times_for: d76b6269
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 1536',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.104
    share_of_peak: 0.465
    limit: write_out
    pipes_us: {cube: 28.5, l1_to_l0: 25.08, gm_to_l1: 29.0, write_out: 35.76, scalar: 15.99, hbm: 3.3, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 1.31, conflicts: 0.03, l2_misses: 0.42, tails_and_idle_cores: 0.01}
    correction: 1.002
    cores_on_a_line: {A: 4.7, B: 4.0}
    hbm_bytes: 4910000
    outside_evidence: [no measured run is much like this one]
  advice:
  - option: kernel
    change: 'Use the matmulv3 kernel: search again with --kernel matmulv3'
    predicted_us: 38.51
    gain: {ratio: 1.424, low: 1.089, high: 1.662, basis: unvalidated}
  fingerprint: d395ec6537e3-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-53ef8794ad7a
- name: lm_head
  count: 1
  problem: {M: 2048, K: 7168, "N": 16160, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 1632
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
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 1989.0
  predicted_low_us: 1825.0
  predicted_high_us: 2185.0
  ranked_us: 2065.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 3232, singleCoreK: 7168, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 7,
      depthA1: 2, depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 3127.0
  gain: {ratio: 1.572, low: 1.315, high: 1.755, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core fetches 1.0 bytes for each that it uses, not 2.3, so GM to L1 takes 1,826.8 us, not 3,057.8.
  times_for: 4a434279
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      1632', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 212992, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.044
    share_of_peak: 0.809
    limit: gm_to_l1
    pipes_us: {cube: 1697.03, l1_to_l0: 1099.66, gm_to_l1: 1826.8, write_out: 114.68, scalar: 670.86, hbm: 262.8, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 84.09, conflicts: 25.42, l2_misses: 166.92, tails_and_idle_cores: 10.54}
    correction: 0.996
    cores_on_a_line: {A: 9.9, B: 2.0}
    hbm_bytes: 308000000
  fingerprint: fa8f24e4c74f-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-52b3c45c6214
- name: qkv_a
  count: 61
  problem: {M: 8192, K: 7168, "N": 2112, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 2048
    singleCoreN: 448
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
  predicted_us: 1087.0
  predicted_low_us: 1006.0
  predicted_high_us: 1182.0
  ranked_us: 1125.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 4096, singleCoreN: 212, singleCoreK: 7168, baseM: 128, baseN: 224, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 8,
      depthA1: 2, depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1856.0
  gain: {ratio: 1.707, low: 1.386, high: 1.941, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, 4 cores are on one line at once, not 10, so GM to L1 takes 1,041.3 us, not 1,713.5.
  times_for: 53ceecb6
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 2048, column (i / 4 % 5) * 448',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 196608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.039
    share_of_peak: 0.774
    limit: gm_to_l1
    pipes_us: {cube: 936.5, l1_to_l0: 649.76, gm_to_l1: 1041.26, write_out: 50.55, scalar: 412.84, hbm: 116.71, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 31.07, conflicts: 9.95, l2_misses: 90.49, tails_and_idle_cores: 3.4}
    correction: 0.99
    cores_on_a_line: {A: 3.9, B: 4.0}
    hbm_bytes: 160000000
  fingerprint: d4b6fe2193cf-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-f98533bdf127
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
  predicted_us: 332.9
  predicted_low_us: 308.2
  predicted_high_us: 362.0
  ranked_us: 344.3
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 8192, singleCoreN: 154, singleCoreK: 1536, baseM: 128, baseN: 160, baseK: 96, stepM: 1, stepN: 1, stepKa: 1, stepKb: 16,
      depthA1: 1, depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1292.0
  gain: {ratio: 3.881, low: 2.86, high: 4.808, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core writes 4,992 lines, not 16,384, so write-out takes 21.3 us, not 491.5, and the pipes overlap better.
  times_for: a21e0ab7
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 768',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.039
    share_of_peak: 0.787
    limit: gm_to_l1
    pipes_us: {cube: 277.86, l1_to_l0: 211.29, gm_to_l1: 288.04, write_out: 21.26, scalar: 110.37, hbm: 28.63, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 2.1, l2_misses: 15.01, tails_and_idle_cores: 2.71}
    correction: 1.009
    cores_on_a_line: {A: 4.0, B: 4.8}
    hbm_bytes: 38100000
  fingerprint: 2827bd2860a6-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-7c7fc330037f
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
  predicted_us: 168.2
  predicted_low_us: 147.5
  predicted_high_us: 194.6
  ranked_us: 176.2
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 8192, singleCoreN: 205, singleCoreK: 512, baseM: 128, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 8,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 580.1
  gain: {ratio: 3.449, low: 2.364, high: 4.393, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core writes 13,312 lines, not 16,384, so write-out takes 77.5 us, not 573.4.
  times_for: 08f16693
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 1024',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.067
    share_of_peak: 0.693
    limit: cube
    pipes_us: {cube: 123.49, l1_to_l0: 108.7, gm_to_l1: 98.78, write_out: 77.47, scalar: 56.94, hbm: 16.28, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.36, conflicts: 0.15, l2_misses: 2.63, tails_and_idle_cores: 0.87}
    correction: 1.0
    cores_on_a_line: {A: 4.0, B: 2.7}
    hbm_bytes: 16500000
    outside_evidence: [no measured run is much like this one]
  fingerprint: aaabb1866e73-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-91556b7dde47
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
  predicted_us: 978.4
  predicted_low_us: 906.9
  predicted_high_us: 1062.0
  ranked_us: 1011.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 1792, singleCoreK: 2048, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1171.0
  gain: {ratio: 1.197, low: 1.056, high: 1.289, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 1,456 copies, not 2,184, so GM to L1 takes 846.8 us, not 950.4.
  times_for: 1b99a2d6
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 1792',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.038
    share_of_peak: 0.834
    limit: cube
    pipes_us: {cube: 864.44, l1_to_l0: 657.35, gm_to_l1: 846.8, write_out: 49.61, scalar: 340.85, hbm: 127.38, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 3.79, l2_misses: 25.39, tails_and_idle_cores: 9.8}
    correction: 1.01
    cores_on_a_line: {A: 4.0, B: 4.6}
    hbm_bytes: 104000000
  fingerprint: d647bb521d48-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-36135c0a56a2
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
  predicted_us: 2156.0
  predicted_low_us: 1992.0
  predicted_high_us: 2350.0
  ranked_us: 2235.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 820, singleCoreN: 2304, singleCoreK: 7168, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 7,
      depthA1: 2, depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 3669.0
  gain: {ratio: 1.702, low: 1.401, high: 1.92, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 3,528 copies, not 8,064, so GM to L1 takes 2,057.9 us, not 3,532.0.
  times_for: 8aba59a9
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 10 along M x 2 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 10) * 832, column (i / 10 % 2) *
      2304', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 196608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.04
    share_of_peak: 0.851
    limit: gm_to_l1
    pipes_us: {cube: 1951.25, l1_to_l0: 1574.89, gm_to_l1: 2057.92, write_out: 32.92, scalar: 812.77, hbm: 221.93, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 18.25, l2_misses: 107.67, tails_and_idle_cores: 10.95}
    correction: 0.997
    cores_on_a_line: {A: 2.0, B: 8.9}
    hbm_bytes: 251000000
  fingerprint: 8a410f872499-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-98abc36bcaf1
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
  predicted_us: 1087.0
  predicted_low_us: 1007.0
  predicted_high_us: 1181.0
  ranked_us: 1124.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 1792, singleCoreK: 2304, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 6,
      depthA1: 4, depthB1: 12, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1391.0
  gain: {ratio: 1.28, low: 1.112, high: 1.391, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core fetches 1.0 bytes for each that it uses, not 1.6, so GM to L1 takes 952.6 us, not 1,070.5, and the pipes overlap better.
  times_for: 8cf28dcc
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 1792',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.039
    share_of_peak: 0.844
    limit: cube
    pipes_us: {cube: 972.5, l1_to_l0: 739.52, gm_to_l1: 952.64, write_out: 49.61, scalar: 382.5, hbm: 138.78, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 4.42, l2_misses: 29.6, tails_and_idle_cores: 10.93}
    correction: 1.006
    cores_on_a_line: {A: 4.0, B: 4.6}
    hbm_bytes: 114000000
  fingerprint: 5a7d9a65601a-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-4a6605c19747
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
    stepKb: 4
    depthA1: 8
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 187.9
  predicted_low_us: 165.4
  predicted_high_us: 216.5
  ranked_us: 196.9
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 410, singleCoreN: 256, singleCoreK: 7168, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 7,
      depthA1: 2, depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 279.4
  gain: {ratio: 1.487, low: 1.17, high: 1.71, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 224 copies, not 512, so GM to L1 takes 180.4 us, not 272.3.
  times_for: 967f3a05
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 19 along M x 1 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 19) * 448, column (i / 19 % 1) *
      256', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 147456, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.065
    share_of_peak: 0.543
    limit: gm_to_l1
    pipes_us: {cube: 117.06, l1_to_l0: 81.22, gm_to_l1: 180.39, write_out: 4.53, scalar: 51.6, hbm: 75.83, vector: 0.0, launch: 5.08}
    costs_us: {alignment: 1.33, conflicts: 3.68, l2_misses: 61.71, tails_and_idle_cores: 0.68}
    correction: 0.987
    cores_on_a_line: {A: 1.0, B: 18.0}
    hbm_bytes: 123000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 973ecc379552-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-4de9d428a1a5
- name: expert_gate_up
  count: 58
  problem: {M: 65536, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, groups: 256}
  chip: ascend910b3
  kernel: groupedmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 128
    singleCoreN: 256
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
    vectorsPerCube: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 3549.0
  predicted_low_us: 3042.0
  predicted_high_us: 4213.0
  ranked_us: 3549.0
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 7168, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 3549.0
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 84e50c0c
  errors: []
  cautions: []
  needs: ['Change nothing: GroupedMatmul chooses this tiling by itself', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 65536, parts: 3}
  prediction:
    counts: backend
    expected_error: 0.079
    share_of_peak: 0.46
    limit: gm_to_l1
    pipes_us: {cube: 1894.17, l1_to_l0: 1567.76, gm_to_l1: 3536.55, write_out: 32.08, scalar: 812.77, hbm: 1720.3, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 0.0, l2_misses: 1574.12, tails_and_idle_cores: 9.02}
    correction: 0.997
    cores_on_a_line: {A: 1.0, B: 1.0}
    hbm_bytes: 2650000000
    outside_evidence: [grouped matmuls were measured only with the default]
  setting:
    values: {b_format: nz}
    code: ['weight = torch_npu.npu_format_cast(weight, 29)  # NZ; once, when loading']
    predicted_us: 3363.0
    gain: {ratio: 1.055, low: 0.931, high: 1.138, basis: unvalidated}
  fingerprint: 373edfc696dc-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-c0c1218b23c9
- name: expert_down
  count: 58
  problem: {M: 65536, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, groups: 256}
  chip: ascend910b3
  kernel: groupedmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 128
    singleCoreN: 256
    singleCoreK: 256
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
    vectorsPerCube: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 2563.0
  predicted_low_us: 1731.0
  predicted_high_us: 3976.0
  ranked_us: 2563.0
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 256, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4, depthA1: 8,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 2563.0
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: b105e547
  errors: []
  cautions: []
  needs: ['Change nothing: GroupedMatmul chooses this tiling by itself', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 65536, parts: 3}
  prediction:
    counts: backend
    expected_error: 0.202
    share_of_peak: 0.318
    limit: hbm
    pipes_us: {cube: 897.24, l1_to_l0: 769.85, gm_to_l1: 1359.38, write_out: 431.74, scalar: 471.67, hbm: 2559.41, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 0.06, l2_misses: 1467.11, tails_and_idle_cores: 0.04}
    correction: 0.999
    cores_on_a_line: {A: 10.5, B: 1.5}
    hbm_bytes: 1770000000
    outside_evidence: [grouped matmuls were measured only with the default]
  setting: {predicted_us: 2563.0}
  fingerprint: 8a0286fd2b8e-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-94b1a7c1ffce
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
  predicted_us: 306.6
  predicted_low_us: 275.9
  predicted_high_us: 344.3
  ranked_us: 319.5
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 820, singleCoreN: 256, singleCoreK: 7168, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 7,
      depthA1: 2, depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 462.7
  gain: {ratio: 1.509, low: 1.233, high: 1.703, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 392 copies, not 896, so GM to L1 takes 305.2 us, not 457.4.
  times_for: bc6ec1e9
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 10 along M x 2 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 10) * 832, column (i / 10 % 2) *
      256', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 98304, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.054
    share_of_peak: 0.665
    limit: gm_to_l1
    pipes_us: {cube: 216.81, l1_to_l0: 174.99, gm_to_l1: 305.24, write_out: 3.66, scalar: 90.31, hbm: 79.54, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 9.08, l2_misses: 80.84, tails_and_idle_cores: 0.15}
    correction: 0.974
    cores_on_a_line: {A: 2.0, B: 9.9}
    hbm_bytes: 126000000
  fingerprint: 319b42e196e5-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-01c9452e82de
- name: shared_down
  count: 58
  problem: {M: 8192, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1648
    singleCoreN: 1792
    singleCoreK: 256
    baseM: 128
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 2
    stepKa: 2
    stepKb: 2
    depthA1: 4
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 185.4
  predicted_low_us: 150.1
  predicted_high_us: 234.6
  ranked_us: 195.5
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 4096, singleCoreN: 717, singleCoreK: 256, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 3, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 12, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 823.7
  gain: {ratio: 4.443, low: 2.874, high: 5.89, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, write-out takes 134.7 us, not 819.2.
  times_for: dffb7bd0
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1648, column (i / 5 % 4) * 1792',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 221184, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.108
    share_of_peak: 0.55
    limit: write_out
    pipes_us: {cube: 107.06, l1_to_l0: 94.86, gm_to_l1: 49.18, write_out: 134.68, scalar: 49.82, hbm: 48.36, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 18.79, conflicts: 0.03, l2_misses: 0.67, tails_and_idle_cores: 0.0}
    correction: 0.99
    cores_on_a_line: {A: 4.0, B: 5.0}
    hbm_bytes: 27800000
    outside_evidence: [no measured run is much like this one]
  advice:
  - option: kernel
    change: 'Use the matmulv3 kernel: search again with --kernel matmulv3'
    predicted_us: 128.7
    gain: {ratio: 1.441, low: 1.042, high: 1.735, basis: unvalidated}
  fingerprint: 62f78496ed6d-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-b5ca9dc9da34
- name: lm_head
  count: 1
  problem: {M: 8192, K: 7168, "N": 16160, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 2048
    singleCoreN: 3232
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
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 7555.0
  predicted_low_us: 6932.0
  predicted_high_us: 8300.0
  ranked_us: 7850.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 4040, singleCoreK: 7168, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 7,
      depthA1: 2, depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 12620.0
  gain: {ratio: 1.67, low: 1.332, high: 1.914, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 11,648 copies, not 26,624, so GM to L1 takes 6,803.7 us, not 11,680.6.
  times_for: c66a92e1
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 2048, column (i / 4 % 5) * 3232',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 81920, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.044
    share_of_peak: 0.852
    limit: gm_to_l1
    pipes_us: {cube: 6724.4, l1_to_l0: 4382.72, gm_to_l1: 6803.67, write_out: 443.77, scalar: 2683.43, hbm: 804.99, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 330.87, conflicts: 38.14, l2_misses: 349.88, tails_and_idle_cores: 0.0}
    correction: 0.997
    cores_on_a_line: {A: 5.0, B: 4.0}
    hbm_bytes: 683000000
  fingerprint: c4abb8c4cc11-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-3ab9eae91cca
