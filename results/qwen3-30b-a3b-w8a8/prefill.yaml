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
  predicted_us: 34.85
  predicted_low_us: 29.04
  predicted_high_us: 40.37
  ranked_us: 34.85
  baseline:
    source: QuantBatchMatmulV3
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 2048, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 34.85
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
    expected_error: 0.08
    share_of_peak: 0.522
    limit: gm_to_l1
    pipes_us: {cube: 18.61, l1_to_l0: 14.49, gm_to_l1: 19.95, write_out: 3.43, scalar: 7.66, hbm: 4.22, vector: 17.23, launch: 3.48}
    costs_us: {alignment: 0.0, conflicts: 0.0, l2_misses: 2.58, tails_and_idle_cores: 0.0}
    correction_us: -0.31
    cores_on_a_line: {A: 1.0, B: 1.0}
    hbm_bytes: 6820000
    outside_evidence: [no int8 tiling was measured]
  fingerprint: 6fb4d7d4d243-68bf395ca81b-934df10f913d-a3640d750b9a-fcfd6a82f96a-4e07408562be-e06ebddbcb43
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
  predicted_us: 30.56
  predicted_low_us: 23.66
  predicted_high_us: 37.56
  ranked_us: 32.35
  baseline:
    source: QuantBatchMatmulV3
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 1024, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 33.46
  gain: {ratio: 1.095, low: 0.866, high: 1.296, basis: unvalidated}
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
    expected_error: 0.112
    share_of_peak: 0.477
    limit: vector
    pipes_us: {cube: 15.45, l1_to_l0: 16.16, gm_to_l1: 21.03, write_out: 7.05, scalar: 12.99, hbm: 2.6, vector: 27.06, launch: 3.48}
    costs_us: {alignment: 0.0, conflicts: 0.0, l2_misses: 0.0, tails_and_idle_cores: 0.0}
    correction_us: 0.01
    cores_on_a_line: {A: 1.0, B: 1.2}
    hbm_bytes: 4200000
    outside_evidence: [no int8 tiling was measured, 'some large shapes with so short a K get a second vector core, which is not modelled']
  fingerprint: 37828774b0c2-68bf395ca81b-934df10f913d-a3640d750b9a-fcfd6a82f96a-4e07408562be-1d938a58dff0
- name: router
  count: 48
  problem: {M: 2048, K: 2048, "N": 128, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 128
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
  predicted_us: 18.51
  predicted_low_us: 14.26
  predicted_high_us: 22.84
  ranked_us: 19.57
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 19, singleCoreM: 108, singleCoreN: 128, singleCoreK: 2048, baseM: 112, baseN: 128, baseK: 128, stepM: 1, stepN: 1, stepKa: 16, stepKb: 1,
      depthA1: 16, depthB1: 1, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 22.97
  gain: {ratio: 1.241, low: 0.883, high: 1.583, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: '26388925'
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 16 along M x 1 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 16) * 128, column (i / 16 % 1) *
      128', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)']
  verified: {scope: parts, outputs: 16384, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.114
    share_of_peak: 0.197
    share_of_hbm_floor: 0.298
    limit: gm_to_l1
    pipes_us: {cube: 4.75, l1_to_l0: 4.97, gm_to_l1: 11.81, write_out: 0.78, scalar: 3.25, hbm: 5.51, vector: 0.0, launch: 5.06}
    costs_us: {alignment: 0.4, conflicts: 0.29, l2_misses: 3.46, tails_and_idle_cores: 0.06}
    correction_us: -0.07
    cores_on_a_line: {A: 1.0, B: 16.0}
    hbm_bytes: 8910000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 0d00063db5bf-68bf395ca81b-43de48c437b1-a3640d750b9a-fcfd6a82f96a-4e07408562be-c39f8e99b925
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
  predicted_us: 120.7
  predicted_low_us: 98.05
  predicted_high_us: 142.7
  ranked_us: 120.7
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 2048, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 120.7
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
    expected_error: 0.091
    share_of_peak: 0.362
    share_of_hbm_floor: 0.494
    limit: gm_to_l1
    pipes_us: {cube: 53.64, l1_to_l0: 51.32, gm_to_l1: 110.03, write_out: 10.31, scalar: 15.44, hbm: 62.92, vector: 48.26, launch: 3.48}
    costs_us: {alignment: 0.0, conflicts: 0.63, l2_misses: 47.41, tails_and_idle_cores: 0.8}
    correction_us: -1.72
    cores_on_a_line: {A: 4.8, B: 1.7}
    hbm_bytes: 97900000
    outside_evidence: [no int8 tiling was measured, grouped matmuls were measured only with the default]
  setting:
    values: {tuning_config: 160}
    code: ['torch_npu.npu_grouped_matmul(..., tuning_config=[min(160, x.shape[0])])  # from CANN 8.5']
    predicted_us: 115.4
    gain: {ratio: 1.046, low: 0.86, high: 1.204, basis: unvalidated}
  fingerprint: 35268b310a93-68bf395ca81b-bdff1e087a3e-a3640d750b9a-fcfd6a82f96a-4e07408562be-294707f5d043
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
  predicted_us: 60.05
  predicted_low_us: 46.35
  predicted_high_us: 73.99
  ranked_us: 63.59
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 768, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 67.1
  gain: {ratio: 1.117, low: 0.84, high: 1.371, basis: unvalidated}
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
    expected_error: 0.114
    share_of_peak: 0.364
    share_of_hbm_floor: 0.486
    limit: gm_to_l1
    pipes_us: {cube: 30.06, l1_to_l0: 30.23, gm_to_l1: 48.97, write_out: 19.56, scalar: 15.82, hbm: 30.35, vector: 39.31, launch: 5.48}
    costs_us: {alignment: 0.0, conflicts: 0.25, l2_misses: 8.84, tails_and_idle_cores: 0.0}
    correction_us: -0.15
    cores_on_a_line: {A: 2.0, B: 2.5}
    hbm_bytes: 47700000
    outside_evidence: [no int8 tiling was measured, grouped matmuls were measured only with the default]
  setting:
    values: {tuning_config: 512}
    code: ['torch_npu.npu_grouped_matmul(..., tuning_config=[min(512, x.shape[0])])  # from CANN 8.5']
    predicted_us: 62.73
    gain: {ratio: 1.07, low: 0.816, high: 1.299, basis: unvalidated}
  fingerprint: 2fee69a53c2e-68bf395ca81b-bdff1e087a3e-a3640d750b9a-fcfd6a82f96a-4e07408562be-c9f57d7112f3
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
  predicted_low_us: 1306.0
  predicted_high_us: 1645.0
  ranked_us: 1549.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 7597, singleCoreK: 2048, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 2373.0
  gain: {ratio: 1.599, low: 1.27, high: 1.895, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, write-out takes 284.1 us, not 1,065.6.
  times_for: '49629355'
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      3808', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 245760, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.056
    share_of_peak: 0.728
    limit: gm_to_l1
    pipes_us: {cube: 1107.51, l1_to_l0: 730.76, gm_to_l1: 1193.15, write_out: 284.13, scalar: 449.47, hbm: 341.79, vector: 0.0, launch: 5.48}
    costs_us: {alignment: 213.05, conflicts: 11.62, l2_misses: 79.21, tails_and_idle_cores: 2.1}
    correction_us: -20.2
    cores_on_a_line: {A: 10.0, B: 2.0}
    hbm_bytes: 271000000
  advice:
  - option: kernel
    change: 'Use the matmulv3 kernel: search again with --kernel matmulv3'
    predicted_us: 1236.0
    gain: {ratio: 1.201, low: 1.058, high: 1.321, basis: unvalidated}
  fingerprint: 9fb139f3b55a-68bf395ca81b-43de48c437b1-a3640d750b9a-fcfd6a82f96a-4e07408562be-60fc8b865c49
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
  predicted_us: 103.5
  predicted_low_us: 88.12
  predicted_high_us: 117.9
  ranked_us: 103.5
  baseline:
    source: QuantBatchMatmulV3
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 2048, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 103.5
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
    expected_error: 0.071
    share_of_peak: 0.704
    limit: cube
    pipes_us: {cube: 74.44, l1_to_l0: 57.97, gm_to_l1: 71.91, write_out: 13.74, scalar: 30.63, hbm: 12.44, vector: 64.42, launch: 3.48}
    costs_us: {alignment: 0.0, conflicts: 0.0, l2_misses: 3.78, tails_and_idle_cores: 0.0}
    correction_us: -0.32
    cores_on_a_line: {A: 1.0, B: 1.0}
    hbm_bytes: 19600000
    outside_evidence: [no int8 tiling was measured]
  fingerprint: 28a71a8ba433-68bf395ca81b-934df10f913d-a3640d750b9a-fcfd6a82f96a-4e07408562be-11e56c678f33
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
  predicted_us: 107.0
  predicted_low_us: 87.16
  predicted_high_us: 126.2
  ranked_us: 107.0
  baseline:
    source: QuantBatchMatmulV3
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 1024, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 107.0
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
    expected_error: 0.09
    share_of_peak: 0.544
    limit: vector
    pipes_us: {cube: 60.48, l1_to_l0: 47.1, gm_to_l1: 55.83, write_out: 22.33, scalar: 25.97, hbm: 7.37, vector: 103.75, launch: 3.48}
    costs_us: {alignment: 0.0, conflicts: 0.0, l2_misses: 0.0, tails_and_idle_cores: 0.0}
    correction_us: -0.28
    cores_on_a_line: {A: 1.0, B: 2.8}
    hbm_bytes: 10900000
    outside_evidence: [no int8 tiling was measured, 'some large shapes with so short a K get a second vector core, which is not modelled']
  fingerprint: 00a8ed41cb0b-68bf395ca81b-934df10f913d-a3640d750b9a-fcfd6a82f96a-4e07408562be-42cf23216da8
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
  predicted_us: 41.63
  predicted_low_us: 33.78
  predicted_high_us: 49.27
  ranked_us: 43.98
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 410, singleCoreN: 128, singleCoreK: 2048, baseM: 256, baseN: 128, baseK: 64, stepM: 1, stepN: 1, stepKa: 4, stepKb: 1,
      depthA1: 8, depthB1: 2, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 53.31
  gain: {ratio: 1.281, low: 0.981, high: 1.551, basis: unvalidated}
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
    expected_error: 0.092
    share_of_peak: 0.35
    share_of_hbm_floor: 0.506
    limit: gm_to_l1
    pipes_us: {cube: 15.2, l1_to_l0: 11.36, gm_to_l1: 33.7, write_out: 2.27, scalar: 6.82, hbm: 21.12, vector: 0.0, launch: 5.48}
    costs_us: {alignment: 0.67, conflicts: 0.82, l2_misses: 12.76, tails_and_idle_cores: 0.01}
    correction_us: -0.32
    cores_on_a_line: {A: 1.0, B: 20.0}
    hbm_bytes: 34100000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 07ed7a044a89-68bf395ca81b-43de48c437b1-a3640d750b9a-fcfd6a82f96a-4e07408562be-56e06b54e3bd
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
  predicted_us: 277.6
  predicted_low_us: 228.7
  predicted_high_us: 324.6
  ranked_us: 277.6
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 2048, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 277.6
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
    expected_error: 0.085
    share_of_peak: 0.63
    limit: gm_to_l1
    pipes_us: {cube: 192.44, l1_to_l0: 153.83, gm_to_l1: 246.69, write_out: 35.65, scalar: 44.93, hbm: 109.38, vector: 166.78, launch: 3.48}
    costs_us: {alignment: 0.0, conflicts: 1.35, l2_misses: 58.26, tails_and_idle_cores: 3.28}
    correction_us: -3.41
    cores_on_a_line: {A: 3.4, B: 2.8}
    hbm_bytes: 137000000
    outside_evidence: [no int8 tiling was measured, grouped matmuls were measured only with the default]
  setting: {predicted_us: 277.6}
  fingerprint: 4699d18511da-68bf395ca81b-bdff1e087a3e-a3640d750b9a-fcfd6a82f96a-4e07408562be-511db0939144
- name: expert_down
  count: 48
  problem: {M: 16384, K: 768, "N": 2048, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token, groups: 32}
  chip: ascend910b3
  kernel: groupedmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 128
    singleCoreN: 1024
    singleCoreK: 768
    baseM: 128
    baseN: 256
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 6
    stepKb: 4
    depthA1: 12
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
    vectorsPerCube: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 144.1
  predicted_low_us: 113.3
  predicted_high_us: 175.0
  ranked_us: 152.6
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 256, singleCoreK: 768, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 224.0
  gain: {ratio: 1.554, low: 1.145, high: 1.941, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, vector work takes 115.3 us, not 220.9.
  times_for: 571cde4d
  errors: []
  cautions: []
  needs: ['GroupedMatmul takes no tiling, so this one needs a kernel of your own', 'Cut each group into tasks of 128 rows x 1024 columns, clipped by SetTail. Number
      the tasks of all groups in turn, and give task q to core q % 20', 'Build with CFG_MDL, enUnitFlag, enableKdimReorderLoad', 'Write int32 tiles to a ring of 4
      slots in GM, and scale them on both vector cores', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 134144, parts: 3}
  prediction:
    counts: backend
    expected_error: 0.105
    share_of_peak: 0.606
    limit: vector
    pipes_us: {cube: 99.8, l1_to_l0: 79.39, gm_to_l1: 107.28, write_out: 49.35, scalar: 41.51, hbm: 58.21, vector: 115.32, launch: 5.48}
    costs_us: {alignment: 0.0, conflicts: 0.54, l2_misses: 13.35, tails_and_idle_cores: 2.69}
    correction_us: -0.42
    cores_on_a_line: {A: 1.8, B: 5.6}
    hbm_bytes: 67000000
    outside_evidence: [no int8 tiling was measured, grouped matmuls were measured only with the default]
  setting:
    values: {tuning_config: 384}
    code: ['torch_npu.npu_grouped_matmul(..., tuning_config=[min(384, x.shape[0])])  # from CANN 8.5']
    predicted_us: 149.5
    gain: {ratio: 1.498, low: 1.083, high: 1.894, basis: unvalidated}
  fingerprint: 8544f8db6d14-68bf395ca81b-bdff1e087a3e-a3640d750b9a-fcfd6a82f96a-4e07408562be-326dcf5c75b0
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
  predicted_us: 5709.0
  predicted_low_us: 4970.0
  predicted_high_us: 6386.0
  ranked_us: 5975.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 2048, singleCoreN: 7597, singleCoreK: 2048, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 9108.0
  gain: {ratio: 1.595, low: 1.258, high: 1.901, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, write-out takes 1,120.5 us, not 4,262.4.
  times_for: 522578a8
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 2048, column (i / 4 % 5) * 7616',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 212992, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.061
    share_of_peak: 0.757
    limit: cube
    pipes_us: {cube: 4430.02, l1_to_l0: 2923.04, gm_to_l1: 4415.92, write_out: 1120.51, scalar: 1797.87, hbm: 1457.08, vector: 0.0, launch: 5.48}
    costs_us: {alignment: 861.56, conflicts: 15.25, l2_misses: 110.53, tails_and_idle_cores: 9.53}
    correction_us: -63.91
    cores_on_a_line: {A: 5.0, B: 4.0}
    hbm_bytes: 789000000
    outside_evidence: [no measured run is much like this one]
  advice:
  - option: kernel
    change: 'Use the matmulv3 kernel: search again with --kernel matmulv3'
    predicted_us: 4958.0
    gain: {ratio: 1.151, low: 1.001, high: 1.278, basis: unvalidated}
  fingerprint: 6169e1d155b1-68bf395ca81b-43de48c437b1-a3640d750b9a-fcfd6a82f96a-4e07408562be-75edba35e864
