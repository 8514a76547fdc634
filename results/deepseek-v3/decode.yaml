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
    singleCoreM: 16
    singleCoreN: 112
    singleCoreK: 7168
    baseM: 16
    baseN: 112
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 56
    stepKb: 2
    depthA1: 56
    depthB1: 4
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 30.15
  predicted_low_us: 23.04
  predicted_high_us: 40.71
  ranked_us: 30.15
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 112, singleCoreK: 7168, baseM: 16, baseN: 112, baseK: 128, stepM: 1, stepN: 1, stepKa: 56, stepKb: 2,
      depthA1: 56, depthB1: 4, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 30.15
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: c4de7dc7
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 19) * 112',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 208, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.138
    share_of_peak: 0.003
    share_of_hbm_floor: 0.612
    limit: gm_to_l1
    pipes_us: {cube: 2.44, l1_to_l0: 10.15, gm_to_l1: 24.32, write_out: 0.24, scalar: 6.58, hbm: 18.45, vector: 0.0, launch: 5.08}
    costs_us: {alignment: 0.01, conflicts: 0.02, l2_misses: 14.11, tails_and_idle_cores: 0.0}
    correction: 0.995
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 30300000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 28beda290a44-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-d06a8099688c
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
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 24
    stepKb: 4
    depthA1: 24
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 13.52
  predicted_low_us: 9.882
  predicted_high_us: 19.19
  ranked_us: 14.25
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 154, singleCoreK: 1536, baseM: 16, baseN: 160, baseK: 96, stepM: 1, stepN: 1, stepKa: 4, stepKb: 16, depthA1: 8,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 15.3
  gain: {ratio: 1.132, low: 0.712, high: 1.469, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 8310f8cc
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 160',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 192, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.161
    share_of_peak: 0.002
    share_of_hbm_floor: 0.425
    limit: gm_to_l1
    pipes_us: {cube: 0.83, l1_to_l0: 3.39, gm_to_l1: 7.34, write_out: 0.24, scalar: 2.41, hbm: 5.75, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.01, conflicts: 0.02, l2_misses: 3.98, tails_and_idle_cores: 0.0}
    correction: 1.0
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 9440000
    outside_evidence: [few runs under 15 us were measured]
  fingerprint: b0e8d7bace80-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-2cbe5f6a2728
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
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 8
    stepKb: 4
    depthA1: 16
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 9.478
  predicted_low_us: 6.751
  predicted_high_us: 13.85
  ranked_us: 9.965
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 205, singleCoreK: 512, baseM: 16, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 8, stepKb: 8, depthA1: 8,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 10.07
  gain: {ratio: 1.062, low: 0.701, high: 1.346, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 50e5abb5
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 208',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 4096}
  prediction:
    counts: backend
    expected_error: 0.174
    share_of_peak: 0.002
    share_of_hbm_floor: 0.27
    limit: launch
    pipes_us: {cube: 0.33, l1_to_l0: 1.34, gm_to_l1: 3.21, write_out: 0.25, scalar: 0.92, hbm: 2.56, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.02, conflicts: 0.01, l2_misses: 1.89, tails_and_idle_cores: 0.0}
    correction: 0.996
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 4200000
    outside_evidence: [few runs under 15 us were measured]
  fingerprint: 399223644d60-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-7c6772052eae
- name: o
  count: 61
  problem: {M: 1, K: 2048, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 19
    singleCoreM: 16
    singleCoreN: 378
    singleCoreK: 2048
    baseM: 16
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 32
    stepKb: 4
    depthA1: 32
    depthB1: 8
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 28.8
  predicted_low_us: 21.93
  predicted_high_us: 39.05
  ranked_us: 28.8
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 2048, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 32, stepKb: 4, depthA1: 32,
      depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 28.8
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 55ddf3ef
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 19) * 378',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 742, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.14
    share_of_peak: 0.003
    share_of_hbm_floor: 0.621
    limit: gm_to_l1
    pipes_us: {cube: 2.5, l1_to_l0: 10.18, gm_to_l1: 22.34, write_out: 0.54, scalar: 6.24, hbm: 17.89, vector: 0.0, launch: 5.08}
    costs_us: {alignment: 0.04, conflicts: 0.02, l2_misses: 12.04, tails_and_idle_cores: 0.0}
    correction: 0.996
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 29400000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 286ddc0c5a83-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-bbb144c4beca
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
  predicted_us: 55.12
  predicted_low_us: 42.88
  predicted_high_us: 72.96
  ranked_us: 55.12
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 231, singleCoreK: 7168, baseM: 16, baseN: 240, baseK: 64, stepM: 1, stepN: 1, stepKa: 112, stepKb: 4,
      depthA1: 112, depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 55.12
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
    expected_error: 0.129
    share_of_peak: 0.004
    share_of_hbm_floor: 0.73
    limit: gm_to_l1
    pipes_us: {cube: 5.12, l1_to_l0: 20.8, gm_to_l1: 48.26, write_out: 0.28, scalar: 10.65, hbm: 40.24, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.05, conflicts: 0.02, l2_misses: 27.97, tails_and_idle_cores: 0.0}
    correction: 0.998
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 66100000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 7cd667ccaace-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-1f444c0de37d
- name: down
  count: 3
  problem: {M: 1, K: 2304, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 19
    singleCoreM: 16
    singleCoreN: 378
    singleCoreK: 2304
    baseM: 16
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 36
    stepKb: 6
    depthA1: 36
    depthB1: 12
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 31.51
  predicted_low_us: 24.1
  predicted_high_us: 42.51
  ranked_us: 31.51
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 2304, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 36, stepKb: 6, depthA1: 36,
      depthB1: 12, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 31.51
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 4645ff11
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 19) * 378',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 742, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.138
    share_of_peak: 0.004
    share_of_hbm_floor: 0.638
    limit: gm_to_l1
    pipes_us: {cube: 2.81, l1_to_l0: 11.45, gm_to_l1: 24.65, write_out: 0.54, scalar: 6.49, hbm: 20.12, vector: 0.0, launch: 5.08}
    costs_us: {alignment: 0.16, conflicts: 0.02, l2_misses: 13.24, tails_and_idle_cores: 0.0}
    correction: 0.997
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 33000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 58b4af58722c-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-35b1feb04729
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
    baseK: 1024
    stepM: 1
    stepN: 1
    stepKa: 7
    stepKb: 2
    depthA1: 7
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 9.2
  predicted_low_us: 6.499
  predicted_high_us: 13.57
  ranked_us: 9.689
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 16, singleCoreM: 16, singleCoreN: 16, singleCoreK: 7168, baseM: 16, baseN: 16, baseK: 1024, stepM: 1, stepN: 1, stepKa: 7, stepKb: 7, depthA1: 7,
      depthB1: 7, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 10.25
  gain: {ratio: 1.114, low: 0.787, high: 1.359, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 1160dcc1
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 1 along M x 16 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 16) * 16',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 256}
  prediction:
    counts: backend
    expected_error: 0.179
    share_of_peak: 0.001
    share_of_hbm_floor: 0.244
    limit: launch
    pipes_us: {cube: 0.34, l1_to_l0: 1.83, gm_to_l1: 3.44, write_out: 0.23, scalar: 1.01, hbm: 2.24, vector: 0.0, launch: 4.81}
    costs_us: {alignment: 0.01, conflicts: 0.02, l2_misses: 1.56, tails_and_idle_cores: 0.0}
    correction: 0.999
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 3680000
    outside_evidence: [few runs under 15 us were measured]
  fingerprint: 9ff742403c4b-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-4e26c8ec6660
- name: expert_gate_up
  count: 58
  problem: {M: 8, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, groups: 256}
  chip: ascend910b3
  kernel: groupedmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 256
    singleCoreK: 7168
    baseM: 16
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 60
    stepKb: 4
    depthA1: 120
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
    vectorsPerCube: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 55.52
  predicted_low_us: 43.06
  predicted_high_us: 73.74
  ranked_us: 55.52
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 256, singleCoreK: 7168, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 60, stepKb: 4, depthA1: 120,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 55.52
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 82f2a02b
  errors: []
  cautions: []
  needs: ['Change nothing: GroupedMatmul chooses this tiling by itself', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 256, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.131
    share_of_peak: 0.004
    share_of_hbm_floor: 0.619
    limit: gm_to_l1
    pipes_us: {cube: 5.37, l1_to_l0: 21.8, gm_to_l1: 48.39, write_out: 0.23, scalar: 10.73, hbm: 34.34, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 0.0, l2_misses: 27.54, tails_and_idle_cores: 0.0}
    correction: 0.996
    cores_on_a_line: {A: 1.0, B: 1.0}
    hbm_bytes: 56400000
    outside_evidence: [grouped matmuls were measured only with the default]
  setting:
    values: {b_format: nz}
    code: ['weight = torch_npu.npu_format_cast(weight, 29)  # NZ; once, when loading']
    predicted_us: 52.22
    gain: {ratio: 1.063, low: 0.869, high: 1.2, basis: unvalidated}
  fingerprint: 9d22f45fd7ff-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-4c6322688dcd
- name: expert_down
  count: 58
  problem: {M: 8, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, groups: 256}
  chip: ascend910b3
  kernel: groupedmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 256
    singleCoreK: 256
    baseM: 16
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 60
    stepKb: 4
    depthA1: 120
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
    vectorsPerCube: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 28.68
  predicted_low_us: 21.64
  predicted_high_us: 39.28
  ranked_us: 28.68
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 256, singleCoreK: 256, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 60, stepKb: 4, depthA1: 120,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 28.68
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: fc88b24b
  errors: []
  cautions: []
  needs: ['Change nothing: GroupedMatmul chooses this tiling by itself', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 256, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.145
    share_of_peak: 0.003
    share_of_hbm_floor: 0.598
    limit: gm_to_l1
    pipes_us: {cube: 2.17, l1_to_l0: 8.82, gm_to_l1: 22.27, write_out: 2.62, scalar: 6.13, hbm: 17.14, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 0.12, l2_misses: 12.77, tails_and_idle_cores: 0.0}
    correction: 0.997
    cores_on_a_line: {A: 15.0, B: 1.0}
    hbm_bytes: 28100000
    outside_evidence: [grouped matmuls were measured only with the default]
  setting:
    values: {b_format: nz}
    code: ['weight = torch_npu.npu_format_cast(weight, 29)  # NZ; once, when loading']
    predicted_us: 27.38
    gain: {ratio: 1.047, low: 0.836, high: 1.2, basis: unvalidated}
  fingerprint: 48153208d5f1-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-4aee040bd74a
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
    baseK: 512
    stepM: 1
    stepN: 1
    stepKa: 14
    stepKb: 2
    depthA1: 14
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 12.31
  predicted_low_us: 9.004
  predicted_high_us: 17.46
  ranked_us: 12.96
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 16, singleCoreM: 16, singleCoreN: 32, singleCoreK: 7168, baseM: 16, baseN: 32, baseK: 512, stepM: 1, stepN: 1, stepKa: 1, stepKb: 14, depthA1: 2,
      depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 14.25
  gain: {ratio: 1.158, low: 0.778, high: 1.45, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 8e36ea43
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 1 along M x 16 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 16) * 32',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 512}
  prediction:
    counts: backend
    expected_error: 0.161
    share_of_peak: 0.002
    share_of_hbm_floor: 0.364
    limit: gm_to_l1
    pipes_us: {cube: 0.67, l1_to_l0: 3.16, gm_to_l1: 6.55, write_out: 0.23, scalar: 1.77, hbm: 4.48, vector: 0.0, launch: 4.81}
    costs_us: {alignment: 0.0, conflicts: 0.02, l2_misses: 3.3, tails_and_idle_cores: 0.0}
    correction: 1.002
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 7350000
    outside_evidence: [few runs under 15 us were measured]
  fingerprint: 7b3da54258e4-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-9647856fb9bd
- name: shared_down
  count: 58
  problem: {M: 1, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 19
    singleCoreM: 1
    singleCoreN: 384
    singleCoreK: 256
    baseM: 16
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
  predicted_us: 9.121
  predicted_low_us: 6.782
  predicted_high_us: 12.69
  ranked_us: 9.524
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 256, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 2, stepKa: 4, stepKb: 4, depthA1: 4,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 10.03
  gain: {ratio: 1.1, low: 0.755, high: 1.364, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: dec7bbe7
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 19) * 384',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 7168}
  prediction:
    counts: backend
    expected_error: 0.152
    share_of_peak: 0.001
    share_of_hbm_floor: 0.245
    limit: launch
    pipes_us: {cube: 0.31, l1_to_l0: 1.27, gm_to_l1: 2.91, write_out: 0.47, scalar: 1.0, hbm: 2.24, vector: 0.0, launch: 5.08}
    costs_us: {alignment: 0.0, conflicts: 0.01, l2_misses: 1.65, tails_and_idle_cores: 0.0}
    correction: 0.982
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 3670000
    outside_evidence: [few runs under 15 us were measured]
  fingerprint: 6aa7cd994933-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-d8876aeea124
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
  predicted_us: 176.6
  predicted_low_us: 139.2
  predicted_high_us: 230.3
  ranked_us: 176.6
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 808, singleCoreK: 7168, baseM: 16, baseN: 272, baseK: 32, stepM: 1, stepN: 1, stepKa: 224, stepKb: 8,
      depthA1: 224, depthB1: 16, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 176.6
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
    expected_error: 0.122
    share_of_peak: 0.004
    share_of_hbm_floor: 0.799
    limit: gm_to_l1
    pipes_us: {cube: 21.03, l1_to_l0: 84.5, gm_to_l1: 167.03, write_out: 0.78, scalar: 56.24, hbm: 141.14, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.03, conflicts: 0.02, l2_misses: 84.32, tails_and_idle_cores: 0.0}
    correction: 1.002
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 232000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 1541446016b7-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-f2163825ea8b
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
    baseN: 112
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 56
    stepKb: 2
    depthA1: 56
    depthB1: 4
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 32.19
  predicted_low_us: 24.59
  predicted_high_us: 43.5
  ranked_us: 32.19
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 112, singleCoreK: 7168, baseM: 16, baseN: 112, baseK: 128, stepM: 1, stepN: 1, stepKa: 56, stepKb: 2,
      depthA1: 56, depthB1: 4, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 32.19
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 04746cb1
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 19) * 112',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 3328, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.139
    share_of_peak: 0.051
    share_of_hbm_floor: 0.577
    limit: gm_to_l1
    pipes_us: {cube: 2.44, l1_to_l0: 10.15, gm_to_l1: 26.2, write_out: 0.48, scalar: 6.58, hbm: 18.58, vector: 0.0, launch: 5.08}
    costs_us: {alignment: 0.23, conflicts: 0.15, l2_misses: 14.87, tails_and_idle_cores: 0.0}
    correction: 0.995
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 30500000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 9c947478df64-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-b5fc698470b5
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
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 24
    stepKb: 4
    depthA1: 24
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 14.14
  predicted_low_us: 10.38
  predicted_high_us: 19.97
  ranked_us: 14.9
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 154, singleCoreK: 1536, baseM: 16, baseN: 160, baseK: 96, stepM: 1, stepN: 1, stepKa: 4, stepKb: 16, depthA1: 8,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 16.09
  gain: {ratio: 1.138, low: 0.717, high: 1.475, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 346cccb6
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 160',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 3072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.159
    share_of_peak: 0.036
    share_of_hbm_floor: 0.409
    limit: gm_to_l1
    pipes_us: {cube: 0.83, l1_to_l0: 3.39, gm_to_l1: 7.75, write_out: 0.47, scalar: 2.41, hbm: 5.78, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.22, conflicts: 0.05, l2_misses: 4.14, tails_and_idle_cores: 0.0}
    correction: 1.001
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 9490000
    outside_evidence: [few runs under 15 us were measured]
  fingerprint: 717fd3b3d68c-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-43d50003b538
- name: kv_b
  count: 61
  problem: {M: 16, K: 512, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 16
    singleCoreN: 256
    singleCoreK: 512
    baseM: 16
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 8
    stepKb: 4
    depthA1: 16
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 9.692
  predicted_low_us: 7.084
  predicted_high_us: 13.75
  ranked_us: 10.17
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 205, singleCoreK: 512, baseM: 16, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 8, stepKb: 8, depthA1: 8,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 11.03
  gain: {ratio: 1.138, low: 0.726, high: 1.467, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: efb83205
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 1 along M x 16 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 16) * 256',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 65536}
  prediction:
    counts: backend
    expected_error: 0.161
    share_of_peak: 0.023
    share_of_hbm_floor: 0.265
    limit: launch
    pipes_us: {cube: 0.38, l1_to_l0: 1.56, gm_to_l1: 3.66, write_out: 0.27, scalar: 0.92, hbm: 2.56, vector: 0.0, launch: 4.81}
    costs_us: {alignment: 0.0, conflicts: 0.02, l2_misses: 2.07, tails_and_idle_cores: 0.0}
    correction: 0.996
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 4210000
    outside_evidence: [few runs under 15 us were measured]
  fingerprint: 3439dc3438af-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-e873b6b96f7b
- name: o
  count: 61
  problem: {M: 16, K: 2048, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 19
    singleCoreM: 16
    singleCoreN: 378
    singleCoreK: 2048
    baseM: 16
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 32
    stepKb: 4
    depthA1: 32
    depthB1: 8
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 30.11
  predicted_low_us: 22.87
  predicted_high_us: 40.95
  ranked_us: 30.11
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 2048, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 32, stepKb: 4, depthA1: 32,
      depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 30.11
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 8553dfcb
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 19) * 378',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 11872, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.141
    share_of_peak: 0.053
    share_of_hbm_floor: 0.595
    limit: gm_to_l1
    pipes_us: {cube: 2.5, l1_to_l0: 10.18, gm_to_l1: 22.88, write_out: 1.82, scalar: 6.24, hbm: 17.93, vector: 0.0, launch: 5.08}
    costs_us: {alignment: 0.81, conflicts: 0.05, l2_misses: 11.77, tails_and_idle_cores: 0.0}
    correction: 0.997
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 29400000
    outside_evidence: [no measured run is much like this one]
  fingerprint: d75ec6e2b8fd-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-31f6d4067482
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
  predicted_us: 57.83
  predicted_low_us: 44.87
  predicted_high_us: 76.79
  ranked_us: 57.83
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 231, singleCoreK: 7168, baseM: 16, baseN: 240, baseK: 64, stepM: 1, stepN: 1, stepKa: 112, stepKb: 4,
      depthA1: 112, depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 57.83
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
    share_of_peak: 0.062
    share_of_hbm_floor: 0.698
    limit: gm_to_l1
    pipes_us: {cube: 5.12, l1_to_l0: 20.8, gm_to_l1: 50.17, write_out: 1.28, scalar: 10.65, hbm: 40.38, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 1.02, conflicts: 0.16, l2_misses: 28.63, tails_and_idle_cores: 0.0}
    correction: 0.997
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 66300000
    outside_evidence: [no measured run is much like this one]
  fingerprint: c508c5651285-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-7e951263f3b0
- name: down
  count: 3
  problem: {M: 16, K: 2304, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 19
    singleCoreM: 16
    singleCoreN: 378
    singleCoreK: 2304
    baseM: 16
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 36
    stepKb: 6
    depthA1: 36
    depthB1: 12
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 32.72
  predicted_low_us: 24.95
  predicted_high_us: 44.3
  ranked_us: 32.72
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 2304, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 36, stepKb: 6, depthA1: 36,
      depthB1: 12, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 32.72
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 87e421f2
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 19) * 378',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 11872, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.139
    share_of_peak: 0.055
    share_of_hbm_floor: 0.616
    limit: gm_to_l1
    pipes_us: {cube: 2.81, l1_to_l0: 11.45, gm_to_l1: 25.26, write_out: 1.82, scalar: 6.49, hbm: 20.16, vector: 0.0, launch: 5.08}
    costs_us: {alignment: 0.79, conflicts: 0.06, l2_misses: 12.84, tails_and_idle_cores: 0.0}
    correction: 0.997
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 33100000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 39939dd43539-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-345a70b17da6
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
  predicted_us: 11.1
  predicted_low_us: 7.912
  predicted_high_us: 16.21
  ranked_us: 11.72
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 16, singleCoreM: 16, singleCoreN: 16, singleCoreK: 7168, baseM: 16, baseN: 16, baseK: 1024, stepM: 1, stepN: 1, stepKa: 7, stepKb: 7, depthA1: 7,
      depthB1: 7, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 12.13
  gain: {ratio: 1.093, low: 0.765, high: 1.339, basis: unvalidated}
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
    expected_error: 0.174
    share_of_peak: 0.018
    share_of_hbm_floor: 0.214
    limit: gm_to_l1
    pipes_us: {cube: 0.42, l1_to_l0: 2.16, gm_to_l1: 5.25, write_out: 0.31, scalar: 1.52, hbm: 2.37, vector: 0.0, launch: 4.81}
    costs_us: {alignment: 0.08, conflicts: 0.13, l2_misses: 2.11, tails_and_idle_cores: 0.0}
    correction: 1.003
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 3900000
    outside_evidence: [few runs under 15 us were measured]
  fingerprint: 8be8581f990c-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-1fc1480b6fd4
- name: expert_gate_up
  count: 58
  problem: {M: 128, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, groups: 256}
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
  predicted_us: 451.7
  predicted_low_us: 354.2
  predicted_high_us: 592.6
  ranked_us: 451.7
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 7168, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 451.7
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 3b7a0278
  errors: []
  cautions: []
  needs: ['Change nothing: GroupedMatmul chooses this tiling by itself', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 2048, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.125
    share_of_peak: 0.007
    share_of_hbm_floor: 0.768
    limit: gm_to_l1
    pipes_us: {cube: 42.98, l1_to_l0: 174.39, gm_to_l1: 442.86, write_out: 1.88, scalar: 103.21, hbm: 347.08, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 0.0, l2_misses: 269.98, tails_and_idle_cores: 0.0}
    correction: 1.0
    cores_on_a_line: {A: 1.0, B: 1.0}
    hbm_bytes: 570000000
    outside_evidence: [grouped matmuls were measured only with the default]
  setting:
    values: {b_format: nz}
    code: ['weight = torch_npu.npu_format_cast(weight, 29)  # NZ; once, when loading']
    predicted_us: 427.4
    gain: {ratio: 1.057, low: 0.873, high: 1.186, basis: unvalidated}
  fingerprint: f864cf1ddfca-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-01a9223a8e13
- name: expert_down
  count: 58
  problem: {M: 128, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, groups: 256}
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
  predicted_us: 225.2
  predicted_low_us: 173.5
  predicted_high_us: 301.4
  ranked_us: 225.2
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 256, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4, depthA1: 8,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 225.2
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 193fb7e2
  errors: []
  cautions: []
  needs: ['Change nothing: GroupedMatmul chooses this tiling by itself', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 2048, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.134
    share_of_peak: 0.007
    share_of_hbm_floor: 0.768
    limit: gm_to_l1
    pipes_us: {cube: 20.85, l1_to_l0: 84.6, gm_to_l1: 217.84, write_out: 25.3, scalar: 58.8, hbm: 175.46, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 1.18, l2_misses: 126.77, tails_and_idle_cores: 0.0}
    correction: 0.996
    cores_on_a_line: {A: 15.4, B: 1.0}
    hbm_bytes: 285000000
    outside_evidence: [grouped matmuls were measured only with the default]
  setting:
    values: {b_format: nz}
    code: ['weight = torch_npu.npu_format_cast(weight, 29)  # NZ; once, when loading']
    predicted_us: 213.5
    gain: {ratio: 1.055, low: 0.859, high: 1.194, basis: unvalidated}
  fingerprint: 4c3902331d3e-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-0c9f14a982ad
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
    baseK: 512
    stepM: 1
    stepN: 1
    stepKa: 1
    stepKb: 14
    depthA1: 2
    depthB1: 14
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 14.77
  predicted_low_us: 10.73
  predicted_high_us: 21.1
  ranked_us: 14.77
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 16, singleCoreM: 16, singleCoreN: 32, singleCoreK: 7168, baseM: 16, baseN: 32, baseK: 512, stepM: 1, stepN: 1, stepKa: 1, stepKb: 14, depthA1: 2,
      depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 14.77
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 31e85a84
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 1 along M x 16 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 16) * 32',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 8192}
  prediction:
    counts: backend
    expected_error: 0.164
    share_of_peak: 0.027
    share_of_hbm_floor: 0.312
    limit: gm_to_l1
    pipes_us: {cube: 0.67, l1_to_l0: 3.16, gm_to_l1: 9.2, write_out: 0.31, scalar: 2.35, hbm: 4.61, vector: 0.0, launch: 4.81}
    costs_us: {alignment: 0.08, conflicts: 0.28, l2_misses: 4.07, tails_and_idle_cores: 0.0}
    correction: 0.999
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 7570000
    outside_evidence: [few runs under 15 us were measured]
  fingerprint: 5fef1c329560-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-727c74d0bb75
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
  predicted_us: 9.252
  predicted_low_us: 6.996
  predicted_high_us: 12.63
  ranked_us: 9.637
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 16, singleCoreN: 378, singleCoreK: 256, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 2, stepKa: 4, stepKb: 4, depthA1: 4,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 11.33
  gain: {ratio: 1.225, low: 0.838, high: 1.522, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 8517da93
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 19) * 384',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 114688}
  prediction:
    counts: backend
    expected_error: 0.143
    share_of_peak: 0.022
    share_of_hbm_floor: 0.242
    limit: launch
    pipes_us: {cube: 0.31, l1_to_l0: 1.27, gm_to_l1: 2.98, write_out: 0.65, scalar: 1.0, hbm: 2.24, vector: 0.0, launch: 5.08}
    costs_us: {alignment: 0.07, conflicts: 0.02, l2_misses: 1.68, tails_and_idle_cores: 0.0}
    correction: 0.98
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 3680000
    outside_evidence: [few runs under 15 us were measured]
  fingerprint: 09ea8ab514b8-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-1f741972c927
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
  predicted_us: 178.8
  predicted_low_us: 140.5
  predicted_high_us: 234.0
  ranked_us: 178.8
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 808, singleCoreK: 7168, baseM: 16, baseN: 272, baseK: 32, stepM: 1, stepN: 1, stepKa: 224, stepKb: 8,
      depthA1: 224, depthB1: 16, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 178.8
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
    expected_error: 0.124
    share_of_peak: 0.07
    share_of_hbm_floor: 0.79
    limit: gm_to_l1
    pipes_us: {cube: 21.03, l1_to_l0: 84.5, gm_to_l1: 168.93, write_out: 2.15, scalar: 56.24, hbm: 141.81, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.46, conflicts: 0.15, l2_misses: 84.11, tails_and_idle_cores: 0.0}
    correction: 1.002
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 232000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 08ca8b45cc90-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-62850a14c982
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
    stepKb: 4
    depthA1: 8
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 39.19
  predicted_low_us: 31.27
  predicted_high_us: 50.41
  ranked_us: 41.29
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 64, singleCoreN: 112, singleCoreK: 7168, baseM: 64, baseN: 112, baseK: 128, stepM: 1, stepN: 1, stepKa: 1, stepKb: 8, depthA1: 2,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 42.73
  gain: {ratio: 1.09, low: 0.874, high: 1.238, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 339c8c46
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 19) * 112',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 13312, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.116
    share_of_peak: 0.168
    share_of_hbm_floor: 0.485
    limit: gm_to_l1
    pipes_us: {cube: 7.66, l1_to_l0: 11.65, gm_to_l1: 32.29, write_out: 1.22, scalar: 6.49, hbm: 19.0, vector: 0.0, launch: 5.08}
    costs_us: {alignment: 0.92, conflicts: 0.77, l2_misses: 17.8, tails_and_idle_cores: 0.0}
    correction: 0.989
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 31200000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 69d17e40339d-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-709ac8ca2afd
- name: q_b
  count: 61
  problem: {M: 64, K: 1536, "N": 3072, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 64
    singleCoreN: 192
    singleCoreK: 1536
    baseM: 64
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 24
    stepKb: 4
    depthA1: 24
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 16.08
  predicted_low_us: 12.45
  predicted_high_us: 21.39
  ranked_us: 16.92
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 154, singleCoreK: 1536, baseM: 64, baseN: 160, baseK: 96, stepM: 1, stepN: 1, stepKa: 1, stepKb: 16, depthA1: 2,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 21.43
  gain: {ratio: 1.333, low: 0.852, high: 1.715, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: df87d36a
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 1 along M x 16 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 16) * 192',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 12288, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.131
    share_of_peak: 0.127
    share_of_hbm_floor: 0.365
    limit: gm_to_l1
    pipes_us: {cube: 2.86, l1_to_l0: 4.14, gm_to_l1: 9.6, write_out: 0.79, scalar: 2.41, hbm: 5.87, vector: 0.0, launch: 4.81}
    costs_us: {alignment: 0.45, conflicts: 0.11, l2_misses: 4.48, tails_and_idle_cores: 0.03}
    correction: 0.998
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 9630000
    outside_evidence: [no measured run is much like this one]
  fingerprint: c83f376e4b27-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-9854733992bf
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
    baseN: 256
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 8
    stepKb: 4
    depthA1: 16
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 10.31
  predicted_low_us: 7.79
  predicted_high_us: 14.09
  ranked_us: 10.81
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 205, singleCoreK: 512, baseM: 64, baseN: 208, baseK: 64, stepM: 1, stepN: 1, stepKa: 8, stepKb: 8, depthA1: 8,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 14.93
  gain: {ratio: 1.448, low: 0.939, high: 1.853, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: ba6ab91a
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 1 along M x 16 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 16) * 256',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 262144}
  prediction:
    counts: backend
    expected_error: 0.144
    share_of_peak: 0.088
    share_of_hbm_floor: 0.252
    limit: launch
    pipes_us: {cube: 1.24, l1_to_l0: 1.66, gm_to_l1: 4.08, write_out: 0.39, scalar: 0.92, hbm: 2.59, vector: 0.0, launch: 4.81}
    costs_us: {alignment: 0.0, conflicts: 0.04, l2_misses: 2.16, tails_and_idle_cores: 0.03}
    correction: 0.995
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 4260000
    outside_evidence: [few runs under 15 us were measured]
  fingerprint: d4f817fb1776-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-5c74813d1601
- name: o
  count: 61
  problem: {M: 64, K: 2048, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 19
    singleCoreM: 64
    singleCoreN: 384
    singleCoreK: 2048
    baseM: 64
    baseN: 128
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
  predicted_us: 32.1
  predicted_low_us: 25.76
  predicted_high_us: 41.02
  ranked_us: 33.77
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 64, singleCoreN: 378, singleCoreK: 2048, baseM: 64, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 32, stepKb: 2, depthA1: 32,
      depthB1: 4, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 39.3
  gain: {ratio: 1.224, low: 0.926, high: 1.436, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: c8615038
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 19) * 384',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 32768, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.113
    share_of_peak: 0.198
    share_of_hbm_floor: 0.562
    limit: gm_to_l1
    pipes_us: {cube: 8.02, l1_to_l0: 13.14, gm_to_l1: 25.57, write_out: 1.46, scalar: 9.32, hbm: 18.06, vector: 0.0, launch: 5.08}
    costs_us: {alignment: 0.18, conflicts: 0.18, l2_misses: 10.59, tails_and_idle_cores: 0.01}
    correction: 0.991
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 29600000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 60a1dab5e898-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-cc6138f313c2
- name: gate_up
  count: 3
  problem: {M: 64, K: 7168, "N": 4608, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 18
    singleCoreM: 64
    singleCoreN: 256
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
  predicted_us: 66.98
  predicted_low_us: 55.03
  predicted_high_us: 83.38
  ranked_us: 70.41
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 231, singleCoreK: 7168, baseM: 64, baseN: 240, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 8, depthA1: 2,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 79.07
  gain: {ratio: 1.181, low: 0.872, high: 1.401, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: d7cb5e2f
  errors: []
  cautions: []
  needs: ['Launch 18 blocks, on a grid of 1 along M x 18 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 18) * 256',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 16384, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.101
    share_of_peak: 0.214
    share_of_hbm_floor: 0.609
    limit: gm_to_l1
    pipes_us: {cube: 17.32, l1_to_l0: 23.29, gm_to_l1: 61.4, write_out: 0.39, scalar: 12.9, hbm: 40.84, vector: 0.0, launch: 4.99}
    costs_us: {alignment: 0.0, conflicts: 0.9, l2_misses: 35.38, tails_and_idle_cores: 0.03}
    correction: 0.986
    cores_on_a_line: {A: 18.0, B: 1.0}
    hbm_bytes: 67000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: c6f768278423-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-90faebf2d2ba
- name: down
  count: 3
  problem: {M: 64, K: 2304, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 19
    singleCoreM: 64
    singleCoreN: 384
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
  predicted_us: 34.68
  predicted_low_us: 28.01
  predicted_high_us: 44.01
  ranked_us: 36.91
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 64, singleCoreN: 378, singleCoreK: 2304, baseM: 64, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 36, stepKb: 3, depthA1: 36,
      depthB1: 6, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 46.97
  gain: {ratio: 1.354, low: 1.024, high: 1.591, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core fetches 1.3 bytes for each that it uses, not 1.9, so GM to L1 takes 27.9 us, not 36.1.
  times_for: 09b9e6aa
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 19) * 384',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 32768, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.11
    share_of_peak: 0.207
    share_of_hbm_floor: 0.585
    limit: gm_to_l1
    pipes_us: {cube: 8.35, l1_to_l0: 12.19, gm_to_l1: 27.87, write_out: 1.46, scalar: 5.76, hbm: 20.31, vector: 0.0, launch: 5.08}
    costs_us: {alignment: 0.18, conflicts: 0.19, l2_misses: 14.32, tails_and_idle_cores: 0.0}
    correction: 0.993
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 33300000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 20a13545623a-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-21d16dc43bcc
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
    baseK: 512
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 4
    depthA1: 8
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 15.73
  predicted_low_us: 11.75
  predicted_high_us: 21.79
  ranked_us: 16.59
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 16, singleCoreM: 32, singleCoreN: 32, singleCoreK: 7168, baseM: 32, baseN: 32, baseK: 512, stepM: 1, stepN: 1, stepKa: 1, stepKb: 14, depthA1: 1,
      depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 19.13
  gain: {ratio: 1.216, low: 0.901, high: 1.444, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 69e61f3e
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 2 along M x 8 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 32, column (i / 2 % 8) * 32',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 16384}
  prediction:
    counts: backend
    expected_error: 0.15
    share_of_peak: 0.051
    share_of_hbm_floor: 0.178
    limit: gm_to_l1
    pipes_us: {cube: 1.17, l1_to_l0: 3.66, gm_to_l1: 9.27, write_out: 0.4, scalar: 1.77, hbm: 2.79, vector: 0.0, launch: 4.81}
    costs_us: {alignment: 0.16, conflicts: 0.15, l2_misses: 3.59, tails_and_idle_cores: 0.0}
    correction: 1.005
    cores_on_a_line: {A: 8.0, B: 2.0}
    hbm_bytes: 4590000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 1bd7bfc470fa-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-6b67a5338acd
- name: expert_gate_up
  count: 58
  problem: {M: 512, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, groups: 256}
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
  predicted_us: 885.6
  predicted_low_us: 693.9
  predicted_high_us: 1163.0
  ranked_us: 885.6
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 7168, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 885.6
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 6ef36591
  errors: []
  cautions: []
  needs: ['Change nothing: GroupedMatmul chooses this tiling by itself', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 5376, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.125
    share_of_peak: 0.014
    share_of_hbm_floor: 0.772
    limit: gm_to_l1
    pipes_us: {cube: 86.82, l1_to_l0: 341.84, gm_to_l1: 873.77, write_out: 3.77, scalar: 202.12, hbm: 685.07, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 0.0, l2_misses: 532.94, tails_and_idle_cores: 0.0}
    correction: 1.0
    cores_on_a_line: {A: 1.0, B: 1.0}
    hbm_bytes: 1120000000
    outside_evidence: [grouped matmuls were measured only with the default]
  setting:
    values: {b_format: nz}
    code: ['weight = torch_npu.npu_format_cast(weight, 29)  # NZ; once, when loading']
    predicted_us: 838.0
    gain: {ratio: 1.057, low: 0.874, high: 1.185, basis: unvalidated}
  fingerprint: 25110c5bc8a7-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-35eafa0439a3
- name: expert_down
  count: 58
  problem: {M: 512, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, groups: 256}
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
  predicted_us: 438.8
  predicted_low_us: 336.2
  predicted_high_us: 590.9
  ranked_us: 438.8
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 256, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4, depthA1: 8,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 438.8
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 472dc23f
  errors: []
  cautions: []
  needs: ['Change nothing: GroupedMatmul chooses this tiling by itself', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 5376, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.137
    share_of_peak: 0.015
    share_of_hbm_floor: 0.775
    limit: gm_to_l1
    pipes_us: {cube: 41.48, l1_to_l0: 165.9, gm_to_l1: 428.74, write_out: 50.55, scalar: 115.26, hbm: 354.6, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 2.34, l2_misses: 250.9, tails_and_idle_cores: 0.0}
    correction: 0.998
    cores_on_a_line: {A: 15.5, B: 1.0}
    hbm_bytes: 565000000
    outside_evidence: [grouped matmuls were measured only with the default]
  setting:
    values: {b_format: nz}
    code: ['weight = torch_npu.npu_format_cast(weight, 29)  # NZ; once, when loading']
    predicted_us: 416.7
    gain: {ratio: 1.053, low: 0.855, high: 1.194, basis: unvalidated}
  fingerprint: c80ea1cb2196-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-8803eb4a3f00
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
  predicted_us: 20.78
  predicted_low_us: 15.91
  predicted_high_us: 28.01
  ranked_us: 21.91
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 16, singleCoreM: 32, singleCoreN: 64, singleCoreK: 7168, baseM: 32, baseN: 64, baseK: 256, stepM: 1, stepN: 1, stepKa: 28, stepKb: 1, depthA1: 28,
      depthB1: 1, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 27.68
  gain: {ratio: 1.332, low: 0.998, high: 1.573, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 3f6edb1e
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 2 along M x 8 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 32, column (i / 2 % 8) * 64',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 32768}
  prediction:
    counts: backend
    expected_error: 0.137
    share_of_peak: 0.077
    share_of_hbm_floor: 0.242
    limit: gm_to_l1
    pipes_us: {cube: 2.34, l1_to_l0: 6.32, gm_to_l1: 14.46, write_out: 0.38, scalar: 3.29, hbm: 5.03, vector: 0.0, launch: 4.81}
    costs_us: {alignment: 0.13, conflicts: 0.18, l2_misses: 7.16, tails_and_idle_cores: 0.0}
    correction: 1.0
    cores_on_a_line: {A: 8.0, B: 2.0}
    hbm_bytes: 8260000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 0c6ff5ed5ed0-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-b45315938b29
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
    depthA1: 4
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 9.725
  predicted_low_us: 7.699
  predicted_high_us: 12.6
  ranked_us: 10.08
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 64, singleCoreN: 378, singleCoreK: 256, baseM: 64, baseN: 256, baseK: 64, stepM: 1, stepN: 2, stepKa: 4, stepKb: 4, depthA1: 4,
      depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 15.74
  gain: {ratio: 1.619, low: 1.064, high: 2.062, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core writes 192 lines, not 256, so write-out takes 1.5 us, not 7.3.
  times_for: 63bc456e
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 19) * 384',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 458752}
  prediction:
    counts: backend
    expected_error: 0.12
    share_of_peak: 0.082
    share_of_hbm_floor: 0.232
    limit: launch
    pipes_us: {cube: 0.93, l1_to_l0: 1.35, gm_to_l1: 3.29, write_out: 1.46, scalar: 1.02, hbm: 2.26, vector: 0.0, launch: 5.08}
    costs_us: {alignment: 0.18, conflicts: 0.03, l2_misses: 1.67, tails_and_idle_cores: 0.0}
    correction: 0.969
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 3700000
    outside_evidence: [few runs under 15 us were measured]
  fingerprint: ceb412a59d26-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-a0c7fb87be51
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
  predicted_us: 193.2
  predicted_low_us: 160.3
  predicted_high_us: 237.9
  ranked_us: 208.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 808, singleCoreK: 7168, baseM: 64, baseN: 272, baseK: 32, stepM: 1, stepN: 1, stepKa: 4, stepKb: 8, depthA1: 8,
      depthB1: 16, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 238.4
  gain: {ratio: 1.234, low: 0.986, high: 1.404, basis: unvalidated}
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
    expected_error: 0.096
    share_of_peak: 0.26
    share_of_hbm_floor: 0.733
    limit: gm_to_l1
    pipes_us: {cube: 56.33, l1_to_l0: 76.24, gm_to_l1: 184.09, write_out: 3.49, scalar: 42.1, hbm: 143.98, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 1.31, conflicts: 1.92, l2_misses: 102.41, tails_and_idle_cores: 0.01}
    correction: 0.995
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 234000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: f3d79c8558d5-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-ce5922117d6f
