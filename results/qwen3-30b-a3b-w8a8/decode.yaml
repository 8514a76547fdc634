format: 1
results:
- name: qkv
  count: 48
  problem: {M: 1, K: 2048, "N": 1280, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token}
  chip: ascend910b3
  kernel: quantmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 64
    singleCoreK: 2048
    baseM: 16
    baseN: 64
    baseK: 256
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
  predicted_us: 7.942
  predicted_low_us: 5.672
  predicted_high_us: 11.57
  ranked_us: 8.386
  verdict: unknown
  verdict_reason: 'No baseline: this shape runs QuantBatchMatmulV3''s grid family, whose default a closed library chooses.'
  times_for: 3e534b67
  errors: []
  cautions: []
  needs: ['QuantBatchMatmulV3 runs this shape in the grid family''s decode kernel, and one vector core for each cube dequantises', 'Install it as a knowledge bank
      entry. As the default is unknown, `export --format bank` writes it only if it clearly beats a profile''s measured time, or with --all', 'A QuantBatchMatmulV3
      bank reaches only the grid family. That the operator loads a user''s bank is inferred from the banks that it ships, and was never seen on a card: profile before
      and after']
  verified: {scope: whole, outputs: 1280}
  prediction:
    counts: backend
    expected_error: 0.173
    share_of_peak: 0.001
    share_of_hbm_floor: 0.201
    limit: launch
    pipes_us: {cube: 0.24, l1_to_l0: 1.02, gm_to_l1: 2.2, write_out: 0.23, scalar: 1.08, hbm: 1.6, vector: 1.98, launch: 3.17}
    costs_us: {alignment: 0.0, conflicts: 0.02, l2_misses: 1.05, tails_and_idle_cores: 0.0}
    correction: 0.995
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 2620000
    outside_evidence: [no int8 tiling is among the published runs, few runs under 15 us were measured]
  fingerprint: 653e64e1016b-7ca3c886f3d8-934df10f913d-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-67d50b245faa
- name: o
  count: 48
  problem: {M: 1, K: 1024, "N": 2048, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token}
  chip: ascend910b3
  kernel: quantmatmul
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 16
    singleCoreN: 128
    singleCoreK: 1024
    baseM: 16
    baseN: 128
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 2
    depthA1: 4
    depthB1: 4
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 7.368
  predicted_low_us: 5.396
  predicted_high_us: 10.44
  ranked_us: 7.759
  verdict: unknown
  verdict_reason: 'No baseline: this shape runs QuantBatchMatmulV3''s grid family, whose default a closed library chooses.'
  times_for: aa82bfd4
  errors: []
  cautions: []
  needs: ['QuantBatchMatmulV3 runs this shape in the grid family''s decode kernel, and one vector core for each cube dequantises', 'Install it as a knowledge bank
      entry. As the default is unknown, `export --format bank` writes it only if it clearly beats a profile''s measured time, or with --all', 'A QuantBatchMatmulV3
      bank reaches only the grid family. That the operator loads a user''s bank is inferred from the banks that it ships, and was never seen on a card: profile before
      and after']
  verified: {scope: whole, outputs: 2048}
  prediction:
    counts: backend
    expected_error: 0.16
    share_of_peak: 0.001
    share_of_hbm_floor: 0.173
    limit: launch
    pipes_us: {cube: 0.19, l1_to_l0: 0.8, gm_to_l1: 1.81, write_out: 0.23, scalar: 0.62, hbm: 1.28, vector: 1.98, launch: 2.81}
    costs_us: {alignment: 0.0, conflicts: 0.01, l2_misses: 0.99, tails_and_idle_cores: 0.0}
    correction: 0.99
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 2100000
    outside_evidence: [no int8 tiling is among the published runs, few runs under 15 us were measured]
  fingerprint: 4975fdfb5928-7ca3c886f3d8-934df10f913d-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-233997e96faf
- name: router
  count: 48
  problem: {M: 1, K: 2048, "N": 128, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 8
    singleCoreM: 16
    singleCoreN: 16
    singleCoreK: 2048
    baseM: 16
    baseN: 16
    baseK: 1024
    stepM: 1
    stepN: 1
    stepKa: 2
    stepKb: 2
    depthA1: 2
    depthB1: 2
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 5.923
  predicted_low_us: 3.976
  predicted_high_us: 9.25
  ranked_us: 5.923
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 8, singleCoreM: 16, singleCoreN: 16, singleCoreK: 2048, baseM: 16, baseN: 16, baseK: 1024, stepM: 1, stepN: 1, stepKa: 2, stepKb: 2, depthA1: 2,
      depthB1: 2, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 5.923
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: cd99fdf5
  errors: []
  cautions: []
  needs: ['Launch 8 blocks, on a grid of 1 along M x 8 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 8) * 16',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 128}
  prediction:
    counts: backend
    expected_error: 0.205
    share_of_peak: 0.0
    share_of_hbm_floor: 0.054
    limit: launch
    pipes_us: {cube: 0.1, l1_to_l0: 0.52, gm_to_l1: 0.87, write_out: 0.23, scalar: 0.4, hbm: 0.32, vector: 0.0, launch: 4.1}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 0.39, tails_and_idle_cores: 0.0}
    correction: 0.99
    cores_on_a_line: {A: 8.0, B: 1.0}
    hbm_bytes: 528000
    outside_evidence: [few runs under 15 us were measured]
  fingerprint: f82077c8a88e-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-c7e3b1d874cf
- name: expert_gate_up
  count: 48
  problem: {M: 2, K: 2048, "N": 1536, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token, groups: 32}
  chip: ascend910b3
  kernel: groupedmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 160
    singleCoreK: 2048
    baseM: 16
    baseN: 32
    baseK: 1024
    stepM: 1
    stepN: 1
    stepKa: 2
    stepKb: 2
    depthA1: 4
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
    vectorsPerCube: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 12.77
  predicted_low_us: 8.95
  predicted_high_us: 19.0
  ranked_us: 13.49
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 512, singleCoreK: 2048, baseM: 16, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 60, stepKb: 4,
      depthA1: 120, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 18.4
  gain: {ratio: 1.441, low: 0.897, high: 1.885, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 6f338422
  errors: []
  cautions: []
  needs: ['GroupedMatmul takes no tiling, so this one needs a kernel of your own', 'Cut each group into tasks of 16 rows x 160 columns, clipped by SetTail. Number
      the tasks of all groups in turn, and give task q to core q % 20', 'Build with CFG_MDL, enUnitFlag, enableKdimReorderLoad', 'Write int32 tiles to a ring of 4
      slots in GM, and scale them on both vector cores', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 128, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.183
    share_of_peak: 0.002
    share_of_hbm_floor: 0.3
    limit: launch
    pipes_us: {cube: 0.48, l1_to_l0: 2.26, gm_to_l1: 4.73, write_out: 1.17, scalar: 1.64, hbm: 3.83, vector: 2.94, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 0.01, l2_misses: 2.22, tails_and_idle_cores: 0.0}
    correction: 0.995
    cores_on_a_line: {A: 10.0, B: 1.0}
    hbm_bytes: 6300000
    outside_evidence: [no int8 tiling is among the published runs, grouped matmuls were measured only with the default, few runs under 15 us were measured]
  setting: {predicted_us: 18.4}
  fingerprint: fd9c49a20b6e-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-90255a18fe1c
- name: expert_down
  count: 48
  problem: {M: 2, K: 768, "N": 2048, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token, groups: 32}
  chip: ascend910b3
  kernel: groupedmatmul
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 16
    singleCoreN: 256
    singleCoreK: 768
    baseM: 16
    baseN: 128
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 3
    stepKb: 2
    depthA1: 3
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
    vectorsPerCube: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 10.17
  predicted_low_us: 7.295
  predicted_high_us: 14.74
  ranked_us: 10.69
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 1024, singleCoreK: 768, baseM: 16, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 60, stepKb: 4,
      depthA1: 120, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 15.41
  gain: {ratio: 1.515, low: 1.042, high: 1.882, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core reads 0.20 MB, not 0.79, so GM to L1 takes 2.8 us, not 7.3.
  times_for: 6d8cc814
  errors: []
  cautions: []
  needs: ['GroupedMatmul takes no tiling, so this one needs a kernel of your own', 'Cut each group into tasks of 16 rows x 256 columns, clipped by SetTail. Number
      the tasks of all groups in turn, and give task q to core q % 16', 'Build with CFG_MDL, enUnitFlag, enableKdimReorderLoad', 'Write int32 tiles to a ring of 4
      slots in GM, and scale them on both vector cores', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 256, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.171
    share_of_peak: 0.001
    share_of_hbm_floor: 0.188
    limit: launch
    pipes_us: {cube: 0.29, l1_to_l0: 1.19, gm_to_l1: 2.75, write_out: 0.46, scalar: 1.02, hbm: 1.92, vector: 2.22, launch: 4.81}
    costs_us: {alignment: 0.0, conflicts: 0.01, l2_misses: 1.42, tails_and_idle_cores: 0.0}
    correction: 0.989
    cores_on_a_line: {A: 8.0, B: 1.0}
    hbm_bytes: 3150000
    outside_evidence: [no int8 tiling is among the published runs, grouped matmuls were measured only with the default, few runs under 15 us were measured]
  setting: {predicted_us: 15.41}
  fingerprint: 95124ee35234-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-bafdd97c5d6f
- name: lm_head
  count: 1
  problem: {M: 1, K: 2048, "N": 37984, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 1900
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
  predicted_us: 121.7
  predicted_low_us: 96.7
  predicted_high_us: 157.3
  ranked_us: 121.7
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 1900, singleCoreK: 2048, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 32, stepKb: 4,
      depthA1: 32, depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 121.7
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 0d422f05
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 1900',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 712, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.118
    share_of_peak: 0.004
    share_of_hbm_floor: 0.779
    limit: gm_to_l1
    pipes_us: {cube: 11.64, l1_to_l0: 47.26, gm_to_l1: 112.94, write_out: 2.1, scalar: 24.71, hbm: 94.83, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.03, conflicts: 0.02, l2_misses: 65.04, tails_and_idle_cores: 0.0}
    correction: 0.995
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 156000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: d5bd52b96f65-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-02ceb4bfcda3
- name: qkv
  count: 48
  problem: {M: 16, K: 2048, "N": 1280, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token}
  chip: ascend910b3
  kernel: quantmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 64
    singleCoreK: 2048
    baseM: 16
    baseN: 64
    baseK: 256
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
  predicted_us: 8.304
  predicted_low_us: 5.963
  predicted_high_us: 12.02
  ranked_us: 8.766
  verdict: unknown
  verdict_reason: 'No baseline: this shape runs QuantBatchMatmulV3''s grid family, whose default a closed library chooses.'
  times_for: 6d21ccaf
  errors: []
  cautions: []
  needs: ['QuantBatchMatmulV3 runs this shape in the grid family''s decode kernel, and one vector core for each cube dequantises', 'Install it as a knowledge bank
      entry. As the default is unknown, `export --format bank` writes it only if it clearly beats a profile''s measured time, or with --all', 'A QuantBatchMatmulV3
      bank reaches only the grid family. That the operator loads a user''s bank is inferred from the banks that it ships, and was never seen on a card: profile before
      and after']
  verified: {scope: whole, outputs: 20480}
  prediction:
    counts: backend
    expected_error: 0.17
    share_of_peak: 0.017
    share_of_hbm_floor: 0.195
    limit: launch
    pipes_us: {cube: 0.24, l1_to_l0: 1.02, gm_to_l1: 2.47, write_out: 0.29, scalar: 1.08, hbm: 1.62, vector: 2.01, launch: 3.17}
    costs_us: {alignment: 0.05, conflicts: 0.04, l2_misses: 1.16, tails_and_idle_cores: 0.0}
    correction: 0.996
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 2650000
    outside_evidence: [no int8 tiling is among the published runs, few runs under 15 us were measured]
  fingerprint: a16da456558c-7ca3c886f3d8-934df10f913d-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-53d79ca8d48a
- name: o
  count: 48
  problem: {M: 16, K: 1024, "N": 2048, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token}
  chip: ascend910b3
  kernel: quantmatmul
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 16
    singleCoreN: 128
    singleCoreK: 1024
    baseM: 16
    baseN: 128
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 2
    depthA1: 4
    depthB1: 4
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 7.594
  predicted_low_us: 5.595
  predicted_high_us: 10.68
  ranked_us: 7.992
  verdict: unknown
  verdict_reason: 'No baseline: this shape runs QuantBatchMatmulV3''s grid family, whose default a closed library chooses.'
  times_for: 5f3f2e5f
  errors: []
  cautions: []
  needs: ['QuantBatchMatmulV3 runs this shape in the grid family''s decode kernel, and one vector core for each cube dequantises', 'Install it as a knowledge bank
      entry. As the default is unknown, `export --format bank` writes it only if it clearly beats a profile''s measured time, or with --all', 'A QuantBatchMatmulV3
      bank reaches only the grid family. That the operator loads a user''s bank is inferred from the banks that it ships, and was never seen on a card: profile before
      and after']
  verified: {scope: whole, outputs: 32768}
  prediction:
    counts: backend
    expected_error: 0.157
    share_of_peak: 0.015
    share_of_hbm_floor: 0.169
    limit: launch
    pipes_us: {cube: 0.19, l1_to_l0: 0.8, gm_to_l1: 1.94, write_out: 0.27, scalar: 0.62, hbm: 1.29, vector: 2.05, launch: 2.81}
    costs_us: {alignment: 0.0, conflicts: 0.02, l2_misses: 1.05, tails_and_idle_cores: 0.0}
    correction: 0.99
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 2110000
    outside_evidence: [no int8 tiling is among the published runs, few runs under 15 us were measured]
  fingerprint: ff1a1c565158-7ca3c886f3d8-934df10f913d-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-ca100ea75507
- name: router
  count: 48
  problem: {M: 16, K: 2048, "N": 128, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 8
    singleCoreM: 16
    singleCoreN: 16
    singleCoreK: 2048
    baseM: 16
    baseN: 16
    baseK: 1024
    stepM: 1
    stepN: 1
    stepKa: 2
    stepKb: 2
    depthA1: 2
    depthB1: 2
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 6.483
  predicted_low_us: 4.426
  predicted_high_us: 9.935
  ranked_us: 6.483
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 8, singleCoreM: 16, singleCoreN: 16, singleCoreK: 2048, baseM: 16, baseN: 16, baseK: 1024, stepM: 1, stepN: 1, stepKa: 2, stepKb: 2, depthA1: 2,
      depthB1: 2, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 6.483
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 6d8d3df6
  errors: []
  cautions: []
  needs: ['Launch 8 blocks, on a grid of 1 along M x 8 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 8) * 16',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 2048}
  prediction:
    counts: backend
    expected_error: 0.196
    share_of_peak: 0.004
    share_of_hbm_floor: 0.055
    limit: launch
    pipes_us: {cube: 0.1, l1_to_l0: 0.52, gm_to_l1: 1.35, write_out: 0.31, scalar: 0.4, hbm: 0.36, vector: 0.0, launch: 4.1}
    costs_us: {alignment: 0.08, conflicts: 0.02, l2_misses: 0.62, tails_and_idle_cores: 0.0}
    correction: 0.991
    cores_on_a_line: {A: 8.0, B: 1.0}
    hbm_bytes: 590000
    outside_evidence: [few runs under 15 us were measured]
  fingerprint: ff9e773939e0-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-6e24057ef497
- name: expert_gate_up
  count: 48
  problem: {M: 32, K: 2048, "N": 1536, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token, groups: 32}
  chip: ascend910b3
  kernel: groupedmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 32
    singleCoreN: 512
    singleCoreK: 2048
    baseM: 32
    baseN: 256
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 28
    stepKb: 4
    depthA1: 56
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
    vectorsPerCube: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 45.52
  predicted_low_us: 34.97
  predicted_high_us: 61.12
  ranked_us: 45.52
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 32, singleCoreN: 512, singleCoreK: 2048, baseM: 32, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 28, stepKb: 4,
      depthA1: 56, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 45.52
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: b79e7d4d
  errors: []
  cautions: []
  needs: ['Change nothing: GroupedMatmul chooses this tiling by itself', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 2560, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.136
    share_of_peak: 0.007
    share_of_hbm_floor: 0.632
    limit: gm_to_l1
    pipes_us: {cube: 4.09, l1_to_l0: 16.61, gm_to_l1: 35.84, write_out: 1.34, scalar: 8.65, hbm: 28.78, vector: 4.26, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 0.0, l2_misses: 20.54, tails_and_idle_cores: 0.0}
    correction: 0.993
    cores_on_a_line: {A: 2.7, B: 1.0}
    hbm_bytes: 47300000
    outside_evidence: [no int8 tiling is among the published runs, grouped matmuls were measured only with the default]
  setting: {predicted_us: 45.52}
  fingerprint: 5aa0d3b861a8-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-e14334ac2ab7
- name: expert_down
  count: 48
  problem: {M: 32, K: 768, "N": 2048, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token, groups: 32}
  chip: ascend910b3
  kernel: groupedmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 256
    singleCoreK: 768
    baseM: 16
    baseN: 256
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
  predicted_us: 25.88
  predicted_low_us: 19.4
  predicted_high_us: 35.72
  ranked_us: 27.32
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 32, singleCoreN: 1024, singleCoreK: 768, baseM: 32, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 28, stepKb: 4,
      depthA1: 56, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 28.43
  gain: {ratio: 1.099, low: 0.904, high: 1.233, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 6b5d99ee
  errors: []
  cautions: []
  needs: ['GroupedMatmul takes no tiling, so this one needs a kernel of your own', 'Cut each group into tasks of 16 rows x 256 columns, clipped by SetTail. Number
      the tasks of all groups in turn, and give task q to core q % 20', 'Build with CFG_MDL, enUnitFlag, enableKdimReorderLoad', 'Write int32 tiles to a ring of 4
      slots in GM, and scale them on both vector cores', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 1280, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.148
    share_of_peak: 0.007
    share_of_hbm_floor: 0.556
    limit: gm_to_l1
    pipes_us: {cube: 1.82, l1_to_l0: 7.4, gm_to_l1: 16.94, write_out: 1.53, scalar: 4.35, hbm: 14.38, vector: 3.34, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 0.03, l2_misses: 9.65, tails_and_idle_cores: 0.0}
    correction: 0.996
    cores_on_a_line: {A: 6.7, B: 1.0}
    hbm_bytes: 23600000
    outside_evidence: [no int8 tiling is among the published runs, grouped matmuls were measured only with the default]
  setting: {predicted_us: 28.43}
  fingerprint: fdda13aabc8c-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-c1f43973988d
- name: lm_head
  count: 1
  problem: {M: 16, K: 2048, "N": 37984, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 1900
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
  predicted_us: 122.9
  predicted_low_us: 97.14
  predicted_high_us: 159.8
  ranked_us: 122.9
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 1900, singleCoreK: 2048, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 32, stepKb: 4,
      depthA1: 32, depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 122.9
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: daae0f7a
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 1900',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 11392, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.121
    share_of_peak: 0.069
    share_of_hbm_floor: 0.771
    limit: gm_to_l1
    pipes_us: {cube: 11.64, l1_to_l0: 47.26, gm_to_l1: 113.49, write_out: 6.25, scalar: 24.71, hbm: 95.54, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.53, conflicts: 0.05, l2_misses: 61.71, tails_and_idle_cores: 0.0}
    correction: 0.996
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 156000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: c82497b778d4-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-f30a3b473ef1
- name: qkv
  count: 48
  problem: {M: 64, K: 2048, "N": 1280, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token}
  chip: ascend910b3
  kernel: quantmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 64
    singleCoreK: 2048
    baseM: 64
    baseN: 64
    baseK: 256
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
  predicted_us: 9.371
  predicted_low_us: 6.903
  predicted_high_us: 13.19
  ranked_us: 9.889
  verdict: unknown
  verdict_reason: 'No baseline: this shape runs QuantBatchMatmulV3''s grid family, whose default a closed library chooses.'
  times_for: a8c28305
  errors: []
  cautions: []
  needs: ['QuantBatchMatmulV3 runs this shape in the grid family''s decode kernel, and one vector core for each cube dequantises', 'Install it as a knowledge bank
      entry. As the default is unknown, `export --format bank` writes it only if it clearly beats a profile''s measured time, or with --all', 'A QuantBatchMatmulV3
      bank reaches only the grid family. That the operator loads a user''s bank is inferred from the banks that it ships, and was never seen on a card: profile before
      and after']
  verified: {scope: whole, outputs: 81920}
  prediction:
    counts: backend
    expected_error: 0.157
    share_of_peak: 0.061
    share_of_hbm_floor: 0.179
    limit: gm_to_l1
    pipes_us: {cube: 0.67, l1_to_l0: 1.24, gm_to_l1: 3.18, write_out: 0.49, scalar: 1.17, hbm: 1.68, vector: 2.11, launch: 3.17}
    costs_us: {alignment: 0.18, conflicts: 0.07, l2_misses: 1.42, tails_and_idle_cores: 0.0}
    correction: 0.995
    cores_on_a_line: {A: 10.0, B: 1.0}
    hbm_bytes: 2750000
    outside_evidence: [no int8 tiling is among the published runs, few runs under 15 us were measured]
  fingerprint: 71ea60e93b6f-7ca3c886f3d8-934df10f913d-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-5953ebe736fb
- name: o
  count: 48
  problem: {M: 64, K: 1024, "N": 2048, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token}
  chip: ascend910b3
  kernel: quantmatmul
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 64
    singleCoreN: 128
    singleCoreK: 1024
    baseM: 64
    baseN: 128
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 1
    stepKb: 2
    depthA1: 2
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 8.352
  predicted_low_us: 6.291
  predicted_high_us: 11.46
  ranked_us: 8.784
  verdict: unknown
  verdict_reason: 'No baseline: this shape runs QuantBatchMatmulV3''s grid family, whose default a closed library chooses.'
  times_for: dc60f07d
  errors: []
  cautions: []
  needs: ['QuantBatchMatmulV3 runs this shape in the grid family''s decode kernel, and one vector core for each cube dequantises', 'Install it as a knowledge bank
      entry. As the default is unknown, `export --format bank` writes it only if it clearly beats a profile''s measured time, or with --all', 'A QuantBatchMatmulV3
      bank reaches only the grid family. That the operator loads a user''s bank is inferred from the banks that it ships, and was never seen on a card: profile before
      and after']
  verified: {scope: whole, outputs: 131072}
  prediction:
    counts: backend
    expected_error: 0.146
    share_of_peak: 0.054
    share_of_hbm_floor: 0.158
    limit: launch
    pipes_us: {cube: 0.62, l1_to_l0: 0.9, gm_to_l1: 2.53, write_out: 0.39, scalar: 0.87, hbm: 1.32, vector: 2.25, launch: 2.81}
    costs_us: {alignment: 0.0, conflicts: 0.03, l2_misses: 1.15, tails_and_idle_cores: 0.0}
    correction: 0.99
    cores_on_a_line: {A: 8.0, B: 1.0}
    hbm_bytes: 2160000
    outside_evidence: [no int8 tiling is among the published runs, few runs under 15 us were measured]
  fingerprint: 835b29c7a8c6-7ca3c886f3d8-934df10f913d-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-ecd2be1c608c
- name: router
  count: 48
  problem: {M: 64, K: 2048, "N": 128, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 8
    singleCoreM: 32
    singleCoreN: 32
    singleCoreK: 2048
    baseM: 32
    baseN: 32
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 2
    stepKb: 8
    depthA1: 4
    depthB1: 16
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 7.595
  predicted_low_us: 5.296
  predicted_high_us: 11.37
  ranked_us: 8.011
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 16, singleCoreM: 16, singleCoreN: 32, singleCoreK: 2048, baseM: 16, baseN: 16, baseK: 1024, stepM: 1, stepN: 2, stepKa: 2, stepKb: 2, depthA1: 2,
      depthB1: 4, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 8.916
  gain: {ratio: 1.174, low: 0.746, high: 1.518, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 4be1fdeb
  errors: []
  cautions: []
  needs: ['Launch 8 blocks, on a grid of 2 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 32, column (i / 2 % 4) * 32',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 8192}
  prediction:
    counts: backend
    expected_error: 0.185
    share_of_peak: 0.015
    share_of_hbm_floor: 0.063
    limit: launch
    pipes_us: {cube: 0.38, l1_to_l0: 1.24, gm_to_l1: 2.66, write_out: 0.4, scalar: 1.08, hbm: 0.48, vector: 0.0, launch: 4.1}
    costs_us: {alignment: 0.16, conflicts: 0.03, l2_misses: 0.9, tails_and_idle_cores: 0.0}
    correction: 0.997
    cores_on_a_line: {A: 4.0, B: 2.0}
    hbm_bytes: 786000
    outside_evidence: [few runs under 15 us were measured]
  fingerprint: 65c0459fabaf-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-ac845562dc32
- name: expert_gate_up
  count: 48
  problem: {M: 128, K: 2048, "N": 1536, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token, groups: 32}
  chip: ascend910b3
  kernel: groupedmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 128
    singleCoreN: 512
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
  predicted_us: 64.34
  predicted_low_us: 49.99
  predicted_high_us: 85.3
  ranked_us: 64.34
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 512, singleCoreK: 2048, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 64.34
  gain: {ratio: 1.0, low: 1.0, high: 1.0, basis: predicted}
  verdict: keep
  verdict_reason: This is the baseline's own tiling.
  times_for: 2beb49b9
  errors: []
  cautions: []
  needs: ['Change nothing: GroupedMatmul chooses this tiling by itself', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 8192, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.021
    share_of_hbm_floor: 0.687
    limit: gm_to_l1
    pipes_us: {cube: 6.9, l1_to_l0: 25.01, gm_to_l1: 58.04, write_out: 2.2, scalar: 8.42, hbm: 44.42, vector: 5.96, launch: 3.17}
    costs_us: {alignment: 0.0, conflicts: 0.06, l2_misses: 32.79, tails_and_idle_cores: 0.0}
    correction: 0.993
    cores_on_a_line: {A: 2.9, B: 1.0}
    hbm_bytes: 72900000
    outside_evidence: [no int8 tiling is among the published runs, grouped matmuls were measured only with the default]
  setting: {predicted_us: 64.34}
  fingerprint: 1145acc159d2-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-4dc2bb721eaf
- name: expert_down
  count: 48
  problem: {M: 128, K: 768, "N": 2048, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token, groups: 32}
  chip: ascend910b3
  kernel: groupedmatmul
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 32
    singleCoreN: 256
    singleCoreK: 768
    baseM: 32
    baseN: 256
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
  predicted_us: 35.21
  predicted_low_us: 26.67
  predicted_high_us: 48.02
  ranked_us: 37.17
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 1024, singleCoreK: 768, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 38.77
  gain: {ratio: 1.101, low: 0.888, high: 1.248, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 5c8f66f2
  errors: []
  cautions: []
  needs: ['GroupedMatmul takes no tiling, so this one needs a kernel of your own', 'Cut each group into tasks of 32 rows x 256 columns, clipped by SetTail. Number
      the tasks of all groups in turn, and give task q to core q % 20', 'Build with CFG_MDL, enUnitFlag, enableKdimReorderLoad', 'Write int32 tiles to a ring of 4
      slots in GM, and scale them on both vector cores', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 4096, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.143
    share_of_peak: 0.019
    share_of_hbm_floor: 0.627
    limit: gm_to_l1
    pipes_us: {cube: 3.07, l1_to_l0: 11.32, gm_to_l1: 26.17, write_out: 2.55, scalar: 6.64, hbm: 22.1, vector: 4.37, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 0.05, l2_misses: 14.72, tails_and_idle_cores: 0.0}
    correction: 0.995
    cores_on_a_line: {A: 6.5, B: 1.0}
    hbm_bytes: 36300000
    outside_evidence: [no int8 tiling is among the published runs, grouped matmuls were measured only with the default]
  setting: {predicted_us: 38.77}
  fingerprint: f49a351ecf44-7ca3c886f3d8-bdff1e087a3e-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-e027494fde24
- name: lm_head
  count: 1
  problem: {M: 64, K: 2048, "N": 37984, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 1904
    singleCoreK: 2048
    baseM: 64
    baseN: 240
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
  predicted_us: 125.3
  predicted_low_us: 102.9
  predicted_high_us: 156.1
  ranked_us: 134.9
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 1900, singleCoreK: 2048, baseM: 64, baseN: 272, baseK: 32, stepM: 1, stepN: 1, stepKa: 64, stepKb: 4,
      depthA1: 64, depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 155.7
  gain: {ratio: 1.243, low: 0.976, high: 1.428, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: f1ea4cd3
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 1904',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 53248, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.101
    share_of_peak: 0.269
    share_of_hbm_floor: 0.757
    limit: gm_to_l1
    pipes_us: {cube: 37.03, l1_to_l0: 50.68, gm_to_l1: 115.35, write_out: 11.93, scalar: 24.71, hbm: 97.94, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 1.16, conflicts: 0.17, l2_misses: 63.09, tails_and_idle_cores: 0.0}
    correction: 0.993
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 157000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 6116c1bedc3f-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-1aa680ebe30d
