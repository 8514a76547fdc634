format: 1
results:
- name: qkv
  count: 48
  problem: {M: 2048, K: 2048, "N": 1280, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token}
  chip: ascend910b3
  kernel: quantmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 128
    singleCoreN: 256
    singleCoreK: 2048
    baseM: 128
    baseN: 256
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
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 34.11
  predicted_low_us: 28.64
  predicted_high_us: 41.45
  ranked_us: 34.11
  baseline:
    source: QuantBatchMatmulV3
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 2048, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 34.11
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: da7fcde9
  errors: []
  cautions: []
  needs: ['QuantBatchMatmulV3 runs this shape in the basic family, and one vector core for each cube dequantises', 'Install nothing: this is the operator''s own tiling,
      and a bank reaches only the grid family']
  verified: {scope: parts, outputs: 32768, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.09
    share_of_peak: 0.534
    limit: gm_to_l1
    pipes_us: {cube: 19.0, l1_to_l0: 14.45, gm_to_l1: 19.9, write_out: 3.45, scalar: 7.66, hbm: 4.16, vector: 17.33, launch: 3.17}
    costs_us: {alignment: 0.0, conflicts: 0.0, l2_misses: 2.13, tails_and_idle_cores: 0.0}
    correction: 0.992
    cores_on_a_line: {A: 1.0, B: 1.0}
    hbm_bytes: 6820000
    outside_evidence: [no int8 tiling is among the published runs]
  fingerprint: 6fb4d7d4d243-7ca3c886f3d8-934df10f913d-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-3d8af73dd6e0
- name: o
  count: 48
  problem: {M: 2048, K: 1024, "N": 2048, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token}
  chip: ascend910b3
  kernel: quantmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 128
    singleCoreN: 128
    singleCoreK: 1024
    baseM: 128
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
  predicted_us: 30.38
  predicted_low_us: 23.81
  predicted_high_us: 39.89
  ranked_us: 32.17
  baseline:
    source: QuantBatchMatmulV3
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 1024, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 32.59
  gain: {ratio: 1.073, low: 0.834, high: 1.237, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: e79b76fb
  errors: []
  cautions: []
  needs: ['QuantBatchMatmulV3 runs this shape in the basic family, and one vector core for each cube dequantises', 'Keep the operator''s own tiling. No bank entry
      can bring this one into use: this shape runs the basic family, and a bank reaches only the grid family']
  verified: {scope: parts, outputs: 16384, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.125
    share_of_peak: 0.479
    limit: vector
    pipes_us: {cube: 16.08, l1_to_l0: 16.08, gm_to_l1: 20.82, write_out: 7.09, scalar: 12.99, hbm: 2.56, vector: 27.23, launch: 3.17}
    costs_us: {alignment: 0.0, conflicts: 0.0, l2_misses: 0.0, tails_and_idle_cores: 0.0}
    correction: 1.0
    cores_on_a_line: {A: 1.0, B: 1.2}
    hbm_bytes: 4200000
    outside_evidence: [no int8 tiling is among the published runs, 'some large shapes with so short a K get a second vector core, which is not modelled']
  fingerprint: 37828774b0c2-7ca3c886f3d8-934df10f913d-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-d4c75270b5a3
- name: router
  count: 48
  problem: {M: 2048, K: 2048, "N": 128, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 19
    singleCoreM: 112
    singleCoreN: 128
    singleCoreK: 2048
    baseM: 128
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
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 18.2
  predicted_low_us: 14.05
  predicted_high_us: 24.31
  ranked_us: 19.25
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 108, singleCoreN: 128, singleCoreK: 2048, baseM: 112, baseN: 128, baseK: 128, stepM: 1, stepN: 1, stepKa: 16, stepKb: 1,
      depthA1: 16, depthB1: 1, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 22.72
  gain: {ratio: 1.248, low: 0.863, high: 1.537, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 45245af0
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 19 along M x 1 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 19) * 112, column (i / 19 % 1) *
      128', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 18432, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.133
    share_of_peak: 0.2
    share_of_hbm_floor: 0.298
    limit: gm_to_l1
    pipes_us: {cube: 4.38, l1_to_l0: 4.81, gm_to_l1: 11.61, write_out: 0.68, scalar: 3.25, hbm: 5.43, vector: 0.0, launch: 5.08}
    costs_us: {alignment: 0.31, conflicts: 0.36, l2_misses: 3.52, tails_and_idle_cores: 0.02}
    correction: 0.999
    cores_on_a_line: {A: 1.0, B: 19.0}
    hbm_bytes: 8910000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 0d00063db5bf-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-0c6f7985d3c0
- name: expert_gate_up
  count: 48
  problem: {M: 4096, K: 2048, "N": 1536, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token, groups: 32}
  chip: ascend910b3
  kernel: groupedmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 128
    singleCoreN: 256
    singleCoreK: 2048
    baseM: 128
    baseN: 256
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
    dbL0C: 1
    vectorsPerCube: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 119.0
  predicted_low_us: 97.46
  predicted_high_us: 148.7
  ranked_us: 119.0
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 2048, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 119.0
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 0e3b7a59
  errors: []
  cautions: []
  needs: ['Change nothing: GroupedMatmul chooses this tiling by itself', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 66048, parts: 3}
  prediction:
    counts: backend
    expected_error: 0.103
    share_of_peak: 0.367
    share_of_hbm_floor: 0.494
    limit: gm_to_l1
    pipes_us: {cube: 55.06, l1_to_l0: 51.15, gm_to_l1: 109.01, write_out: 10.36, scalar: 15.44, hbm: 62.17, vector: 48.56, launch: 3.17}
    costs_us: {alignment: 0.0, conflicts: 0.65, l2_misses: 46.72, tails_and_idle_cores: 0.67}
    correction: 0.987
    cores_on_a_line: {A: 4.8, B: 1.7}
    hbm_bytes: 98000000
    outside_evidence: [no int8 tiling is among the published runs, grouped matmuls were measured only with the default]
  setting:
    values: {tuning_config: 160}
    code: ['torch_npu.npu_grouped_matmul(..., tuning_config=[min(160, x.shape[0])])  # from CANN 8.5; not with group_list_type=2']
    predicted_us: 113.6
    gain: {ratio: 1.048, low: 0.846, high: 1.183, basis: unvalidated}
  fingerprint: 35268b310a93-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-9a20f73090cb
- name: expert_down
  count: 48
  problem: {M: 4096, K: 768, "N": 2048, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token, groups: 32}
  chip: ascend910b3
  kernel: groupedmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 128
    singleCoreN: 1024
    singleCoreK: 768
    baseM: 128
    baseN: 128
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 3
    stepKb: 3
    depthA1: 6
    depthB1: 6
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
    vectorsPerCube: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 59.09
  predicted_low_us: 46.2
  predicted_high_us: 77.8
  ranked_us: 62.57
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 768, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 66.83
  gain: {ratio: 1.131, low: 0.842, high: 1.337, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: c587bd41
  errors: []
  cautions: []
  needs: ['GroupedMatmul takes no tiling, so this one needs a kernel of your own', 'Cut each group into tasks of 128 rows x 1024 columns, clipped by SetTail. Number
      the tasks of all groups in turn, and give task q to core q % 20', 'Build with CFG_MDL, enUnitFlag, enableKdimReorderLoad', 'Write int32 tiles to a ring of 4
      slots in GM, and scale them on both vector cores', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 66048, parts: 3}
  prediction:
    counts: backend
    expected_error: 0.127
    share_of_peak: 0.37
    share_of_hbm_floor: 0.486
    limit: gm_to_l1
    pipes_us: {cube: 30.79, l1_to_l0: 30.15, gm_to_l1: 48.59, write_out: 19.68, scalar: 15.82, hbm: 29.98, vector: 39.56, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 0.25, l2_misses: 8.89, tails_and_idle_cores: 0.0}
    correction: 0.997
    cores_on_a_line: {A: 2.0, B: 2.5}
    hbm_bytes: 47800000
    outside_evidence: [no int8 tiling is among the published runs, grouped matmuls were measured only with the default]
  setting:
    values: {tuning_config: 512}
    code: ['torch_npu.npu_grouped_matmul(..., tuning_config=[min(512, x.shape[0])])  # from CANN 8.5; not with group_list_type=2']
    predicted_us: 61.82
    gain: {ratio: 1.081, low: 0.81, high: 1.273, basis: unvalidated}
  fingerprint: 2fee69a53c2e-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-bc232eaf3e76
- name: lm_head
  count: 1
  problem: {M: 2048, K: 2048, "N": 37984, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 3808
    singleCoreK: 2048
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
  predicted_us: 1484.0
  predicted_low_us: 1320.0
  predicted_high_us: 1689.0
  ranked_us: 1548.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 7597, singleCoreK: 2048, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 2282.0
  gain: {ratio: 1.538, low: 1.209, high: 1.772, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, write-out takes 261.3 us, not 1,065.6.
  times_for: '49629355'
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      3808', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 245760, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.06
    share_of_peak: 0.728
    limit: gm_to_l1
    pipes_us: {cube: 1130.82, l1_to_l0: 728.03, gm_to_l1: 1186.79, write_out: 261.32, scalar: 449.47, hbm: 339.56, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 196.21, conflicts: 14.38, l2_misses: 69.98, tails_and_idle_cores: 1.94}
    correction: 0.99
    cores_on_a_line: {A: 10.0, B: 2.0}
    hbm_bytes: 273000000
  advice:
  - option: kernel
    change: 'Use the matmulv3 kernel: search again with --kernel matmulv3'
    predicted_us: 1272.0
    gain: {ratio: 1.167, low: 1.011, high: 1.27, basis: unvalidated}
  fingerprint: 9fb139f3b55a-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-3895c88eaeb8
- name: qkv
  count: 48
  problem: {M: 8192, K: 2048, "N": 1280, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token}
  chip: ascend910b3
  kernel: quantmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 128
    singleCoreN: 256
    singleCoreK: 2048
    baseM: 128
    baseN: 256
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
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 102.7
  predicted_low_us: 88.06
  predicted_high_us: 121.9
  ranked_us: 102.7
  baseline:
    source: QuantBatchMatmulV3
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 2048, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 102.7
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 3ce22d9a
  errors: []
  cautions: []
  needs: ['QuantBatchMatmulV3 runs this shape in the basic family, and one vector core for each cube dequantises', 'Install nothing: this is the operator''s own tiling,
      and a bank reaches only the grid family']
  verified: {scope: parts, outputs: 32768, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.079
    share_of_peak: 0.709
    limit: cube
    pipes_us: {cube: 76.0, l1_to_l0: 57.79, gm_to_l1: 71.15, write_out: 13.79, scalar: 30.63, hbm: 12.29, vector: 64.83, launch: 3.17}
    costs_us: {alignment: 0.0, conflicts: 0.0, l2_misses: 2.96, tails_and_idle_cores: 0.0}
    correction: 1.001
    cores_on_a_line: {A: 1.0, B: 1.0}
    hbm_bytes: 19600000
    outside_evidence: [no int8 tiling is among the published runs]
  fingerprint: 28a71a8ba433-7ca3c886f3d8-934df10f913d-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-1a887ae85777
- name: o
  count: 48
  problem: {M: 8192, K: 1024, "N": 2048, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token}
  chip: ascend910b3
  kernel: quantmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 128
    singleCoreN: 256
    singleCoreK: 1024
    baseM: 128
    baseN: 256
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
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 107.1
  predicted_low_us: 87.64
  predicted_high_us: 134.0
  ranked_us: 107.1
  baseline:
    source: QuantBatchMatmulV3
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 1024, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 107.1
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 82b9b790
  errors: []
  cautions: []
  needs: ['QuantBatchMatmulV3 runs this shape in the basic family, and one vector core for each cube dequantises', 'Install nothing: this is the operator''s own tiling,
      and a bank reaches only the grid family']
  verified: {scope: parts, outputs: 32768, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.103
    share_of_peak: 0.544
    limit: vector
    pipes_us: {cube: 61.75, l1_to_l0: 46.95, gm_to_l1: 55.26, write_out: 22.41, scalar: 25.97, hbm: 7.34, vector: 104.4, launch: 3.17}
    costs_us: {alignment: 0.0, conflicts: 0.0, l2_misses: 0.0, tails_and_idle_cores: 0.0}
    correction: 0.996
    cores_on_a_line: {A: 1.0, B: 2.8}
    hbm_bytes: 10900000
    outside_evidence: [no int8 tiling is among the published runs, 'some large shapes with so short a K get a second vector core, which is not modelled']
  fingerprint: 00a8ed41cb0b-7ca3c886f3d8-934df10f913d-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-d0494d3a23c9
- name: router
  count: 48
  problem: {M: 8192, K: 2048, "N": 128, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 416
    singleCoreN: 128
    singleCoreK: 2048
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
  predicted_us: 40.57
  predicted_low_us: 33.29
  predicted_high_us: 50.59
  ranked_us: 42.86
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 410, singleCoreN: 128, singleCoreK: 2048, baseM: 256, baseN: 128, baseK: 64, stepM: 1, stepN: 1, stepKa: 4, stepKb: 1,
      depthA1: 8, depthB1: 2, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 52.26
  gain: {ratio: 1.288, low: 0.971, high: 1.513, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 4b2516a4
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 20 along M x 1 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 20) * 416, column (i / 20 % 1) *
      128', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 90112, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.102
    share_of_peak: 0.359
    share_of_hbm_floor: 0.512
    limit: gm_to_l1
    pipes_us: {cube: 15.59, l1_to_l0: 11.32, gm_to_l1: 32.96, write_out: 2.14, scalar: 6.82, hbm: 20.8, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.6, conflicts: 0.81, l2_misses: 12.26, tails_and_idle_cores: 0.01}
    correction: 0.994
    cores_on_a_line: {A: 1.0, B: 20.0}
    hbm_bytes: 34100000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 07ed7a044a89-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-a54a69aed7d1
- name: expert_gate_up
  count: 48
  problem: {M: 16384, K: 2048, "N": 1536, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token, groups: 32}
  chip: ascend910b3
  kernel: groupedmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 128
    singleCoreN: 256
    singleCoreK: 2048
    baseM: 128
    baseN: 256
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
    dbL0C: 1
    vectorsPerCube: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 273.9
  predicted_low_us: 227.7
  predicted_high_us: 336.5
  ranked_us: 273.9
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 2048, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 273.9
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: e4718baa
  errors: []
  cautions: []
  needs: ['Change nothing: GroupedMatmul chooses this tiling by itself', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 67072, parts: 3}
  prediction:
    counts: backend
    expected_error: 0.095
    share_of_peak: 0.638
    limit: gm_to_l1
    pipes_us: {cube: 196.59, l1_to_l0: 153.35, gm_to_l1: 246.61, write_out: 35.78, scalar: 44.93, hbm: 109.19, vector: 167.86, launch: 3.17}
    costs_us: {alignment: 0.0, conflicts: 1.53, l2_misses: 56.64, tails_and_idle_cores: 2.8}
    correction: 0.99
    cores_on_a_line: {A: 3.4, B: 2.8}
    hbm_bytes: 138000000
    outside_evidence: [no int8 tiling is among the published runs, grouped matmuls were measured only with the default]
  setting: {predicted_us: 273.9}
  fingerprint: 4699d18511da-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-d086a0173a01
- name: expert_down
  count: 48
  problem: {M: 16384, K: 768, "N": 2048, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token, groups: 32}
  chip: ascend910b3
  kernel: groupedmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 208
    singleCoreN: 512
    singleCoreK: 768
    baseM: 208
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 6
    stepKb: 6
    depthA1: 12
    depthB1: 12
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
    vectorsPerCube: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 138.2
  predicted_low_us: 111.0
  predicted_high_us: 176.5
  ranked_us: 149.7
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 768, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 224.7
  gain: {ratio: 1.626, low: 1.187, high: 1.953, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, vector work takes 102.1 us, not 222.3.
  times_for: d95c6ea1
  errors: []
  cautions: []
  needs: ['GroupedMatmul takes no tiling, so this one needs a kernel of your own', 'Cut each group into tasks of 208 rows x 512 columns, clipped by SetTail. Number
      the tasks of all groups in turn, and give task q to core q % 20', 'Build with CFG_MDL, enUnitFlag, enableKdimReorderLoad', 'Write int32 tiles to a ring of 4
      slots in GM, and scale them on both vector cores', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 107008, parts: 3}
  prediction:
    counts: backend
    expected_error: 0.112
    share_of_peak: 0.632
    limit: vector
    pipes_us: {cube: 99.43, l1_to_l0: 76.81, gm_to_l1: 85.39, write_out: 51.7, scalar: 46.6, hbm: 58.7, vector: 102.07, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 0.36, l2_misses: 8.49, tails_and_idle_cores: 2.07}
    correction: 0.998
    cores_on_a_line: {A: 3.1, B: 3.0}
    hbm_bytes: 67700000
    outside_evidence: [no int8 tiling is among the published runs, grouped matmuls were measured only with the default]
  setting:
    values: {tuning_config: 128}
    code: ['torch_npu.npu_grouped_matmul(..., tuning_config=[min(128, x.shape[0])])  # from CANN 8.5; not with group_list_type=2']
    predicted_us: 147.4
    gain: {ratio: 1.524, low: 1.102, high: 1.838, basis: unvalidated}
  fingerprint: 8544f8db6d14-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-3df3df7ee1d8
- name: lm_head
  count: 1
  problem: {M: 8192, K: 2048, "N": 37984, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 2048
    singleCoreN: 7616
    singleCoreK: 2048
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
  predicted_us: 5703.0
  predicted_low_us: 5025.0
  predicted_high_us: 6561.0
  ranked_us: 5961.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 2048, singleCoreN: 7597, singleCoreK: 2048, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 8719.0
  gain: {ratio: 1.529, low: 1.195, high: 1.767, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, write-out takes 1,030.9 us, not 4,262.4.
  times_for: 522578a8
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 2048, column (i / 4 % 5) * 7616',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 212992, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.065
    share_of_peak: 0.758
    limit: cube
    pipes_us: {cube: 4523.29, l1_to_l0: 2912.11, gm_to_l1: 4394.53, write_out: 1030.94, scalar: 1797.87, hbm: 1430.22, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 770.51, conflicts: 21.36, l2_misses: 86.37, tails_and_idle_cores: 8.96}
    correction: 0.989
    cores_on_a_line: {A: 5.0, B: 4.0}
    hbm_bytes: 789000000
  advice:
  - option: kernel
    change: 'Use the matmulv3 kernel: search again with --kernel matmulv3'
    predicted_us: 4938.0
    gain: {ratio: 1.155, low: 1.001, high: 1.257, basis: unvalidated}
  fingerprint: 6169e1d155b1-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-da630aeedf27
