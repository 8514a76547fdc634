format: 1
results:
- name: qkv
  count: 48
  problem: {M: 1, K: 2048, "N": 1280, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token}
  chip: ascend910b3
  kernel: quantmatmul
  l2: cold
  tiling:
    usedCoreNum: 10
    singleCoreM: 16
    singleCoreN: 128
    singleCoreK: 2048
    baseM: 16
    baseN: 128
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
  predicted_us: 8.183
  predicted_low_us: 6.016
  predicted_high_us: 10.49
  ranked_us: 8.64
  verdict: unknown
  verdict_reason: 'No baseline: this shape runs QuantBatchMatmulV3''s grid family, whose default a closed library chooses.'
  times_for: e1ae6b00
  errors: []
  cautions: []
  needs: ['QuantBatchMatmulV3 runs this shape in the grid family''s decode kernel, and one vector core for each cube dequantises', 'Install it as a knowledge bank
      entry. As the default is unknown, `export --format bank` writes it only if it clearly beats a profile''s measured time, or with --all', 'A QuantBatchMatmulV3
      bank reaches only the grid family. That the operator loads a user''s bank is inferred from the banks that it ships, and was never seen on a card: profile before
      and after']
  verified: {scope: whole, outputs: 1280}
  prediction:
    counts: backend
    expected_error: 0.135
    share_of_peak: 0.001
    share_of_hbm_floor: 0.198
    limit: gm_to_l1
    pipes_us: {cube: 0.34, l1_to_l0: 1.6, gm_to_l1: 3.01, write_out: 0.23, scalar: 1.08, hbm: 1.62, vector: 1.98, launch: 2.43}
    costs_us: {alignment: 0.0, conflicts: 0.01, l2_misses: 1.39, tails_and_idle_cores: 0.0}
    correction_us: -0.06
    cores_on_a_line: {A: 10.0, B: 1.0}
    hbm_bytes: 2620000
    outside_evidence: [no int8 tiling was measured, few runs under 15 us were measured]
  fingerprint: 653e64e1016b-68bf395ca81b-934df10f913d-a3640d750b9a-fcfd6a82f96a-4e07408562be-ab91a061027b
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
    stepKb: 1
    depthA1: 4
    depthB1: 2
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 7.641
  predicted_low_us: 5.515
  predicted_high_us: 9.938
  ranked_us: 8.05
  verdict: unknown
  verdict_reason: 'No baseline: this shape runs QuantBatchMatmulV3''s grid family, whose default a closed library chooses.'
  times_for: e3e4d7f2
  errors: []
  cautions: []
  needs: ['QuantBatchMatmulV3 runs this shape in the grid family''s decode kernel, and one vector core for each cube dequantises', 'Install it as a knowledge bank
      entry. As the default is unknown, `export --format bank` writes it only if it clearly beats a profile''s measured time, or with --all', 'A QuantBatchMatmulV3
      bank reaches only the grid family. That the operator loads a user''s bank is inferred from the banks that it ships, and was never seen on a card: profile before
      and after']
  verified: {scope: whole, outputs: 2048}
  prediction:
    counts: backend
    expected_error: 0.143
    share_of_peak: 0.001
    share_of_hbm_floor: 0.17
    limit: launch
    pipes_us: {cube: 0.17, l1_to_l0: 0.8, gm_to_l1: 2.06, write_out: 0.23, scalar: 0.79, hbm: 1.3, vector: 1.98, launch: 3.06}
    costs_us: {alignment: 0.0, conflicts: 0.01, l2_misses: 1.11, tails_and_idle_cores: 0.0}
    correction_us: -0.09
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 2100000
    outside_evidence: [no int8 tiling was measured, few runs under 15 us were measured]
  fingerprint: 4975fdfb5928-68bf395ca81b-934df10f913d-a3640d750b9a-fcfd6a82f96a-4e07408562be-d183999de739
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
  predicted_us: 6.03
  predicted_low_us: 3.942
  predicted_high_us: 8.494
  ranked_us: 6.03
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 8, singleCoreM: 16, singleCoreN: 16, singleCoreK: 2048, baseM: 16, baseN: 16, baseK: 1024, stepM: 1, stepN: 1, stepKa: 2, stepKb: 2, depthA1: 2,
      depthB1: 2, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 6.03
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
    expected_error: 0.186
    share_of_peak: 0.0
    share_of_hbm_floor: 0.054
    limit: launch
    pipes_us: {cube: 0.08, l1_to_l0: 0.52, gm_to_l1: 0.86, write_out: 0.23, scalar: 0.4, hbm: 0.33, vector: 0.0, launch: 4.22}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 0.38, tails_and_idle_cores: 0.0}
    correction_us: -0.07
    cores_on_a_line: {A: 8.0, B: 1.0}
    hbm_bytes: 528000
    outside_evidence: [few runs under 15 us were measured]
  fingerprint: f82077c8a88e-68bf395ca81b-43de48c437b1-a3640d750b9a-fcfd6a82f96a-4e07408562be-6e62b4a59835
- name: expert_gate_up
  count: 48
  problem: {M: 2, K: 2048, "N": 1536, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token, groups: 32}
  chip: ascend910b3
  kernel: groupedmatmul
  l2: cold
  tiling:
    usedCoreNum: 16
    singleCoreM: 16
    singleCoreN: 192
    singleCoreK: 2048
    baseM: 16
    baseN: 64
    baseK: 512
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 2
    depthA1: 4
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
    vectorsPerCube: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 13.17
  predicted_low_us: 9.345
  predicted_high_us: 17.37
  ranked_us: 13.9
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 512, singleCoreK: 2048, baseM: 16, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 60, stepKb: 4,
      depthA1: 120, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 18.45
  gain: {ratio: 1.401, low: 0.969, high: 1.828, basis: unvalidated}
  verdict: keep
  verdict_reason: The gain lies within the error.
  times_for: 325e74a9
  errors: []
  cautions: []
  needs: ['GroupedMatmul takes no tiling, so this one needs a kernel of your own', 'Cut each group into tasks of 16 rows x 192 columns, clipped by SetTail. Number
      the tasks of all groups in turn, and give task q to core q % 16', 'Build with CFG_MDL, enUnitFlag, enableKdimReorderLoad', 'Write int32 tiles to a ring of 4
      slots in GM, and scale them on both vector cores', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 128, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.15
    share_of_peak: 0.002
    share_of_hbm_floor: 0.296
    limit: gm_to_l1
    pipes_us: {cube: 0.5, l1_to_l0: 2.5, gm_to_l1: 5.34, write_out: 0.69, scalar: 1.71, hbm: 3.89, vector: 2.45, launch: 5.06}
    costs_us: {alignment: 0.0, conflicts: 0.01, l2_misses: 2.69, tails_and_idle_cores: 0.0}
    correction_us: -0.09
    cores_on_a_line: {A: 8.0, B: 1.0}
    hbm_bytes: 6300000
    outside_evidence: [no int8 tiling was measured, grouped matmuls were measured only with the default, few runs under 15 us were measured]
  setting: {predicted_us: 18.45}
  fingerprint: fd9c49a20b6e-68bf395ca81b-bdff1e087a3e-a3640d750b9a-fcfd6a82f96a-4e07408562be-c6ceedeb41df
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
  predicted_us: 10.46
  predicted_low_us: 7.399
  predicted_high_us: 13.83
  ranked_us: 11.0
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 1024, singleCoreK: 768, baseM: 16, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 60, stepKb: 4,
      depthA1: 120, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 15.47
  gain: {ratio: 1.479, low: 1.042, high: 1.908, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core reads 0.20 MB, not 0.79, so GM to L1 takes 2.8 us, not 7.1.
  times_for: 6d8cc814
  errors: []
  cautions: []
  needs: ['GroupedMatmul takes no tiling, so this one needs a kernel of your own', 'Cut each group into tasks of 16 rows x 256 columns, clipped by SetTail. Number
      the tasks of all groups in turn, and give task q to core q % 16', 'Build with CFG_MDL, enUnitFlag, enableKdimReorderLoad', 'Write int32 tiles to a ring of 4
      slots in GM, and scale them on both vector cores', 'The routings are assumed. For times of your own traffic, give each group''s rows in --groups']
  verified: {scope: parts, outputs: 256, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.152
    share_of_peak: 0.001
    share_of_hbm_floor: 0.186
    limit: launch
    pipes_us: {cube: 0.25, l1_to_l0: 1.2, gm_to_l1: 2.82, write_out: 0.46, scalar: 1.02, hbm: 1.95, vector: 2.22, launch: 5.06}
    costs_us: {alignment: 0.0, conflicts: 0.01, l2_misses: 1.48, tails_and_idle_cores: 0.0}
    correction_us: -0.14
    cores_on_a_line: {A: 8.0, B: 1.0}
    hbm_bytes: 3150000
    outside_evidence: [no int8 tiling was measured, grouped matmuls were measured only with the default, few runs under 15 us were measured]
  setting: {predicted_us: 15.47}
  fingerprint: 95124ee35234-68bf395ca81b-bdff1e087a3e-a3640d750b9a-fcfd6a82f96a-4e07408562be-9ccb9e4fbf1d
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
  predicted_us: 125.5
  predicted_low_us: 99.79
  predicted_high_us: 151.0
  ranked_us: 125.5
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 1900, singleCoreK: 2048, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 32, stepKb: 4,
      depthA1: 32, depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 125.5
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
    expected_error: 0.101
    share_of_peak: 0.004
    share_of_hbm_floor: 0.767
    limit: gm_to_l1
    pipes_us: {cube: 10.08, l1_to_l0: 47.45, gm_to_l1: 117.4, write_out: 2.11, scalar: 24.71, hbm: 96.29, vector: 0.0, launch: 5.48}
    costs_us: {alignment: 0.04, conflicts: 0.02, l2_misses: 69.24, tails_and_idle_cores: 0.0}
    correction_us: -1.3
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 156000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: d5bd52b96f65-68bf395ca81b-43de48c437b1-a3640d750b9a-fcfd6a82f96a-4e07408562be-762a1f233771
- name: qkv
  count: 48
  problem: {M: 16, K: 2048, "N": 1280, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token}
  chip: ascend910b3
  kernel: quantmatmul
  l2: cold
  tiling:
    usedCoreNum: 10
    singleCoreM: 16
    singleCoreN: 128
    singleCoreK: 2048
    baseM: 16
    baseN: 128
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
  predicted_us: 8.512
  predicted_low_us: 6.28
  predicted_high_us: 10.88
  ranked_us: 8.987
  verdict: unknown
  verdict_reason: 'No baseline: this shape runs QuantBatchMatmulV3''s grid family, whose default a closed library chooses.'
  times_for: 858916b8
  errors: []
  cautions: []
  needs: ['QuantBatchMatmulV3 runs this shape in the grid family''s decode kernel, and one vector core for each cube dequantises', 'Install it as a knowledge bank
      entry. As the default is unknown, `export --format bank` writes it only if it clearly beats a profile''s measured time, or with --all', 'A QuantBatchMatmulV3
      bank reaches only the grid family. That the operator loads a user''s bank is inferred from the banks that it ships, and was never seen on a card: profile before
      and after']
  verified: {scope: whole, outputs: 20480}
  prediction:
    counts: backend
    expected_error: 0.133
    share_of_peak: 0.017
    share_of_hbm_floor: 0.193
    limit: gm_to_l1
    pipes_us: {cube: 0.34, l1_to_l0: 1.6, gm_to_l1: 3.24, write_out: 0.27, scalar: 1.08, hbm: 1.64, vector: 2.04, launch: 2.43}
    costs_us: {alignment: 0.0, conflicts: 0.02, l2_misses: 1.49, tails_and_idle_cores: 0.0}
    correction_us: -0.06
    cores_on_a_line: {A: 10.0, B: 1.0}
    hbm_bytes: 2650000
    outside_evidence: [no int8 tiling was measured, few runs under 15 us were measured]
  fingerprint: a16da456558c-68bf395ca81b-934df10f913d-a3640d750b9a-fcfd6a82f96a-4e07408562be-243b1cc13907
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
    stepKb: 1
    depthA1: 4
    depthB1: 2
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 7.86
  predicted_low_us: 5.709
  predicted_high_us: 10.17
  ranked_us: 8.275
  verdict: unknown
  verdict_reason: 'No baseline: this shape runs QuantBatchMatmulV3''s grid family, whose default a closed library chooses.'
  times_for: ecc61157
  errors: []
  cautions: []
  needs: ['QuantBatchMatmulV3 runs this shape in the grid family''s decode kernel, and one vector core for each cube dequantises', 'Install it as a knowledge bank
      entry. As the default is unknown, `export --format bank` writes it only if it clearly beats a profile''s measured time, or with --all', 'A QuantBatchMatmulV3
      bank reaches only the grid family. That the operator loads a user''s bank is inferred from the banks that it ships, and was never seen on a card: profile before
      and after']
  verified: {scope: whole, outputs: 32768}
  prediction:
    counts: backend
    expected_error: 0.14
    share_of_peak: 0.014
    share_of_hbm_floor: 0.166
    limit: launch
    pipes_us: {cube: 0.17, l1_to_l0: 0.8, gm_to_l1: 2.18, write_out: 0.27, scalar: 0.79, hbm: 1.31, vector: 2.04, launch: 3.06}
    costs_us: {alignment: 0.0, conflicts: 0.02, l2_misses: 1.16, tails_and_idle_cores: 0.0}
    correction_us: -0.09
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 2110000
    outside_evidence: [no int8 tiling was measured, few runs under 15 us were measured]
  fingerprint: ff1a1c565158-68bf395ca81b-934df10f913d-a3640d750b9a-fcfd6a82f96a-4e07408562be-bed1164d2a8b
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
  predicted_us: 6.57
  predicted_low_us: 4.372
  predicted_high_us: 9.125
  ranked_us: 6.57
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 8, singleCoreM: 16, singleCoreN: 16, singleCoreK: 2048, baseM: 16, baseN: 16, baseK: 1024, stepM: 1, stepN: 1, stepKa: 2, stepKb: 2, depthA1: 2,
      depthB1: 2, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 6.57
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
    expected_error: 0.179
    share_of_peak: 0.004
    share_of_hbm_floor: 0.056
    limit: launch
    pipes_us: {cube: 0.08, l1_to_l0: 0.52, gm_to_l1: 1.31, write_out: 0.32, scalar: 0.4, hbm: 0.36, vector: 0.0, launch: 4.22}
    costs_us: {alignment: 0.09, conflicts: 0.02, l2_misses: 0.58, tails_and_idle_cores: 0.0}
    correction_us: -0.07
    cores_on_a_line: {A: 8.0, B: 1.0}
    hbm_bytes: 590000
    outside_evidence: [few runs under 15 us were measured]
  fingerprint: ff9e773939e0-68bf395ca81b-43de48c437b1-a3640d750b9a-fcfd6a82f96a-4e07408562be-f80448e47e7b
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
  predicted_us: 46.91
  predicted_low_us: 35.88
  predicted_high_us: 58.24
  ranked_us: 46.91
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 32, singleCoreN: 512, singleCoreK: 2048, baseM: 32, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 28, stepKb: 4,
      depthA1: 56, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 46.91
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
    expected_error: 0.118
    share_of_peak: 0.007
    share_of_hbm_floor: 0.623
    limit: gm_to_l1
    pipes_us: {cube: 3.57, l1_to_l0: 16.67, gm_to_l1: 36.93, write_out: 1.32, scalar: 8.65, hbm: 29.22, vector: 4.24, launch: 5.48}
    costs_us: {alignment: 0.0, conflicts: 0.0, l2_misses: 21.66, tails_and_idle_cores: 0.0}
    correction_us: -0.45
    cores_on_a_line: {A: 2.7, B: 1.0}
    hbm_bytes: 47300000
    outside_evidence: [no int8 tiling was measured, grouped matmuls were measured only with the default]
  setting: {predicted_us: 46.91}
  fingerprint: 5aa0d3b861a8-68bf395ca81b-bdff1e087a3e-a3640d750b9a-fcfd6a82f96a-4e07408562be-1f5a65143d1a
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
  predicted_us: 26.76
  predicted_low_us: 19.95
  predicted_high_us: 33.92
  ranked_us: 28.24
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 32, singleCoreN: 1024, singleCoreK: 768, baseM: 32, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 28, stepKb: 4,
      depthA1: 56, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 29.22
  gain: {ratio: 1.092, low: 0.915, high: 1.245, basis: unvalidated}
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
    expected_error: 0.129
    share_of_peak: 0.006
    share_of_hbm_floor: 0.546
    limit: gm_to_l1
    pipes_us: {cube: 1.59, l1_to_l0: 7.42, gm_to_l1: 17.57, write_out: 1.51, scalar: 4.35, hbm: 14.61, vector: 3.32, launch: 5.48}
    costs_us: {alignment: 0.0, conflicts: 0.03, l2_misses: 10.22, tails_and_idle_cores: 0.0}
    correction_us: -0.15
    cores_on_a_line: {A: 6.7, B: 1.0}
    hbm_bytes: 23600000
    outside_evidence: [no int8 tiling was measured, grouped matmuls were measured only with the default]
  setting: {predicted_us: 29.22}
  fingerprint: fdda13aabc8c-68bf395ca81b-bdff1e087a3e-a3640d750b9a-fcfd6a82f96a-4e07408562be-2242d60657b7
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
  predicted_us: 126.7
  predicted_low_us: 100.1
  predicted_high_us: 153.2
  ranked_us: 126.7
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 16, singleCoreN: 1900, singleCoreK: 2048, baseM: 16, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 32, stepKb: 4,
      depthA1: 32, depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 126.7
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
    expected_error: 0.103
    share_of_peak: 0.067
    share_of_hbm_floor: 0.76
    limit: gm_to_l1
    pipes_us: {cube: 10.08, l1_to_l0: 47.45, gm_to_l1: 117.92, write_out: 6.71, scalar: 24.71, hbm: 96.98, vector: 0.0, launch: 5.48}
    costs_us: {alignment: 0.6, conflicts: 0.05, l2_misses: 65.47, tails_and_idle_cores: 0.0}
    correction_us: -1.23
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 156000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: c82497b778d4-68bf395ca81b-43de48c437b1-a3640d750b9a-fcfd6a82f96a-4e07408562be-59f38f3b3468
- name: qkv
  count: 48
  problem: {M: 64, K: 2048, "N": 1280, dtype: int8, out_dtype: bf16, trans_a: false, trans_b: false, bias: false, b_format: nz, scale: token}
  chip: ascend910b3
  kernel: quantmatmul
  l2: cold
  tiling:
    usedCoreNum: 10
    singleCoreM: 64
    singleCoreN: 128
    singleCoreK: 2048
    baseM: 64
    baseN: 128
    baseK: 256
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
  predicted_us: 9.631
  predicted_low_us: 7.292
  predicted_high_us: 12.05
  ranked_us: 10.18
  verdict: unknown
  verdict_reason: 'No baseline: this shape runs QuantBatchMatmulV3''s grid family, whose default a closed library chooses.'
  times_for: 12b154db
  errors: []
  cautions: []
  needs: ['QuantBatchMatmulV3 runs this shape in the grid family''s decode kernel, and one vector core for each cube dequantises', 'Install it as a knowledge bank
      entry. As the default is unknown, `export --format bank` writes it only if it clearly beats a profile''s measured time, or with --all', 'A QuantBatchMatmulV3
      bank reaches only the grid family. That the operator loads a user''s bank is inferred from the banks that it ships, and was never seen on a card: profile before
      and after']
  verified: {scope: whole, outputs: 81920}
  prediction:
    counts: backend
    expected_error: 0.122
    share_of_peak: 0.059
    share_of_hbm_floor: 0.177
    limit: gm_to_l1
    pipes_us: {cube: 1.19, l1_to_l0: 1.81, gm_to_l1: 3.95, write_out: 0.38, scalar: 1.33, hbm: 1.7, vector: 2.25, launch: 2.43}
    costs_us: {alignment: 0.0, conflicts: 0.01, l2_misses: 1.81, tails_and_idle_cores: 0.0}
    correction_us: -0.06
    cores_on_a_line: {A: 2.6, B: 1.0}
    hbm_bytes: 2750000
    outside_evidence: [no int8 tiling was measured, few runs under 15 us were measured]
  fingerprint: 71ea60e93b6f-68bf395ca81b-934df10f913d-a3640d750b9a-fcfd6a82f96a-4e07408562be-bd84f0911d9c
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
    stepKa: 4
    stepKb: 1
    depthA1: 4
    depthB1: 2
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 8.62
  predicted_low_us: 6.396
  predicted_high_us: 10.97
  ranked_us: 9.078
  verdict: unknown
  verdict_reason: 'No baseline: this shape runs QuantBatchMatmulV3''s grid family, whose default a closed library chooses.'
  times_for: d6810292
  errors: []
  cautions: []
  needs: ['QuantBatchMatmulV3 runs this shape in the grid family''s decode kernel, and one vector core for each cube dequantises', 'Install it as a knowledge bank
      entry. As the default is unknown, `export --format bank` writes it only if it clearly beats a profile''s measured time, or with --all', 'A QuantBatchMatmulV3
      bank reaches only the grid family. That the operator loads a user''s bank is inferred from the banks that it ships, and was never seen on a card: profile before
      and after']
  verified: {scope: whole, outputs: 131072}
  prediction:
    counts: backend
    expected_error: 0.131
    share_of_peak: 0.053
    share_of_hbm_floor: 0.155
    limit: launch
    pipes_us: {cube: 0.59, l1_to_l0: 0.91, gm_to_l1: 2.57, write_out: 0.38, scalar: 0.79, hbm: 1.34, vector: 2.25, launch: 3.06}
    costs_us: {alignment: 0.0, conflicts: 0.04, l2_misses: 1.26, tails_and_idle_cores: 0.0}
    correction_us: -0.1
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 2160000
    outside_evidence: [no int8 tiling was measured, few runs under 15 us were measured]
  fingerprint: 835b29c7a8c6-68bf395ca81b-934df10f913d-a3640d750b9a-fcfd6a82f96a-4e07408562be-fdeccca0d43b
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
  predicted_us: 7.635
  predicted_low_us: 5.193
  predicted_high_us: 10.42
  ranked_us: 8.057
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 16, singleCoreM: 16, singleCoreN: 32, singleCoreK: 2048, baseM: 16, baseN: 16, baseK: 1024, stepM: 1, stepN: 2, stepKa: 2, stepKb: 2, depthA1: 2,
      depthB1: 4, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 8.755
  gain: {ratio: 1.147, low: 0.732, high: 1.582, basis: unvalidated}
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
    expected_error: 0.169
    share_of_peak: 0.015
    share_of_hbm_floor: 0.064
    limit: launch
    pipes_us: {cube: 0.34, l1_to_l0: 1.24, gm_to_l1: 2.57, write_out: 0.41, scalar: 1.08, hbm: 0.49, vector: 0.0, launch: 4.22}
    costs_us: {alignment: 0.18, conflicts: 0.03, l2_misses: 0.79, tails_and_idle_cores: 0.0}
    correction_us: -0.03
    cores_on_a_line: {A: 4.0, B: 2.0}
    hbm_bytes: 786000
    outside_evidence: [few runs under 15 us were measured]
  fingerprint: 65c0459fabaf-68bf395ca81b-43de48c437b1-a3640d750b9a-fcfd6a82f96a-4e07408562be-7fe22150fc90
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
  predicted_us: 66.17
  predicted_low_us: 51.15
  predicted_high_us: 81.44
  ranked_us: 66.17
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 512, singleCoreK: 2048, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 66.17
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
    expected_error: 0.113
    share_of_peak: 0.021
    share_of_hbm_floor: 0.679
    limit: gm_to_l1
    pipes_us: {cube: 6.12, l1_to_l0: 25.1, gm_to_l1: 59.74, write_out: 2.18, scalar: 8.42, hbm: 45.11, vector: 5.93, launch: 3.48}
    costs_us: {alignment: 0.0, conflicts: 0.06, l2_misses: 34.37, tails_and_idle_cores: 0.0}
    correction_us: -0.66
    cores_on_a_line: {A: 2.9, B: 1.0}
    hbm_bytes: 72900000
    outside_evidence: [no int8 tiling was measured, grouped matmuls were measured only with the default]
  setting: {predicted_us: 66.17}
  fingerprint: 1145acc159d2-68bf395ca81b-bdff1e087a3e-a3640d750b9a-fcfd6a82f96a-4e07408562be-ff9ab86940d9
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
  predicted_us: 36.4
  predicted_low_us: 27.43
  predicted_high_us: 45.72
  ranked_us: 38.42
  baseline:
    source: GroupedMatmul
    tiling: {usedCoreNum: 20, singleCoreM: 128, singleCoreN: 1024, singleCoreK: 768, baseM: 128, baseN: 256, baseK: 128, stepM: 1, stepN: 1, stepKa: 4, stepKb: 4,
      depthA1: 8, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1, vectorsPerCube: 1}
    predicted_us: 39.78
  gain: {ratio: 1.093, low: 0.903, high: 1.257, basis: unvalidated}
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
    expected_error: 0.124
    share_of_peak: 0.019
    share_of_hbm_floor: 0.616
    limit: gm_to_l1
    pipes_us: {cube: 2.71, l1_to_l0: 11.37, gm_to_l1: 27.12, write_out: 2.52, scalar: 6.64, hbm: 22.44, vector: 4.35, launch: 5.48}
    costs_us: {alignment: 0.0, conflicts: 0.05, l2_misses: 15.58, tails_and_idle_cores: 0.0}
    correction_us: -0.24
    cores_on_a_line: {A: 6.5, B: 1.0}
    hbm_bytes: 36300000
    outside_evidence: [no int8 tiling was measured, grouped matmuls were measured only with the default]
  setting: {predicted_us: 39.78}
  fingerprint: f49a351ecf44-68bf395ca81b-bdff1e087a3e-a3640d750b9a-fcfd6a82f96a-4e07408562be-71305700650b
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
  predicted_us: 129.2
  predicted_low_us: 105.7
  predicted_high_us: 151.9
  ranked_us: 139.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 64, singleCoreN: 1900, singleCoreK: 2048, baseM: 64, baseN: 272, baseK: 32, stepM: 1, stepN: 1, stepKa: 64, stepKb: 4,
      depthA1: 64, depthB1: 8, iterateOrder: 1, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 160.4
  gain: {ratio: 1.241, low: 0.988, high: 1.465, basis: unvalidated}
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
    expected_error: 0.088
    share_of_peak: 0.261
    share_of_hbm_floor: 0.746
    limit: gm_to_l1
    pipes_us: {cube: 35.47, l1_to_l0: 50.86, gm_to_l1: 119.69, write_out: 12.97, scalar: 24.71, hbm: 99.31, vector: 0.0, launch: 5.48}
    costs_us: {alignment: 1.29, conflicts: 0.17, l2_misses: 66.65, tails_and_idle_cores: 0.0}
    correction_us: -1.53
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 157000000
    outside_evidence: [no measured run is much like this one]
  fingerprint: 6116c1bedc3f-68bf395ca81b-43de48c437b1-a3640d750b9a-fcfd6a82f96a-4e07408562be-31f85d1f62e1
