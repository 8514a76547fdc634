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
    singleCoreN: 423
    singleCoreK: 7168
    baseM: 128
    baseN: 224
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
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 298.0
  times_for: 764ff606
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 423',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 215808, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.706
    limit: gm_to_l1
    pipes_us: {cube: 230.08, l1_to_l0: 164.27, gm_to_l1: 282.09, write_out: 21.48, scalar: 92.33, hbm: 41.78, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 8.34, conflicts: 4.1, l2_misses: 48.66, tails_and_idle_cores: 0.24}
    cores_on_a_line: {A: 5.0, B: 4.0}
    hbm_bytes: 59900000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: d67224a41b08-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-a9e07cd1c615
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
    baseM: 128
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 12
    stepKb: 1
    depthA1: 12
    depthB1: 2
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 92.49
  times_for: b60aa52b
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 640',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.709
    limit: gm_to_l1
    pipes_us: {cube: 72.3, l1_to_l0: 57.87, gm_to_l1: 84.6, write_out: 25.6, scalar: 39.05, hbm: 10.93, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.56, conflicts: 0.15, l2_misses: 4.51, tails_and_idle_cores: 0.71}
    cores_on_a_line: {A: 3.8, B: 4.0}
    hbm_bytes: 15800000
  fingerprint: 3c69841654fe-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-4a180de5e0e9
- name: kv_b
  count: 61
  problem: {M: 2048, K: 512, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 512
    singleCoreN: 896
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
  predicted_us: 43.95
  times_for: d278f195
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 896',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.663
    limit: write_out
    pipes_us: {cube: 33.74, l1_to_l0: 27.0, gm_to_l1: 31.03, write_out: 35.84, scalar: 15.29, hbm: 4.4, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.5, conflicts: 0.1, l2_misses: 2.09, tails_and_idle_cores: 1.2}
    cores_on_a_line: {A: 3.8, B: 4.0}
    hbm_bytes: 6320000
  fingerprint: fd7f842da4a5-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-f181ae7a94dd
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
  predicted_us: 252.4
  times_for: 05258af7
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      768', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 196608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.808
    limit: gm_to_l1
    pipes_us: {cube: 231.35, l1_to_l0: 157.87, gm_to_l1: 233.74, write_out: 12.94, scalar: 88.57, hbm: 28.09, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 1.83, l2_misses: 1.95, tails_and_idle_cores: 3.57}
    cores_on_a_line: {A: 8.8, B: 2.0}
    hbm_bytes: 38700000
  fingerprint: 499cba1afeac-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-e88fe1bf5e46
- name: gate_up
  count: 3
  problem: {M: 2048, K: 7168, "N": 4608, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 480
    singleCoreK: 7168
    baseM: 176
    baseN: 160
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 6
    stepKb: 6
    depthA1: 12
    depthB1: 12
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 567.5
  times_for: a1e0edb6
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      480', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 194560, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.808
    limit: gm_to_l1
    pipes_us: {cube: 511.71, l1_to_l0: 330.77, gm_to_l1: 523.63, write_out: 64.0, scalar: 201.75, hbm: 70.98, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 25.0, conflicts: 10.83, l2_misses: 11.01, tails_and_idle_cores: 1.97}
    cores_on_a_line: {A: 8.8, B: 2.0}
    hbm_bytes: 98100000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: ce383b17db01-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-c0d1eb0483b9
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
  predicted_us: 281.6
  times_for: 44f40b30
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      768', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 196608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.815
    limit: gm_to_l1
    pipes_us: {cube: 260.27, l1_to_l0: 177.6, gm_to_l1: 262.95, write_out: 12.94, scalar: 99.39, hbm: 31.59, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 2.13, l2_misses: 2.25, tails_and_idle_cores: 3.57}
    cores_on_a_line: {A: 8.8, B: 2.0}
    hbm_bytes: 43600000
  fingerprint: 3dea5f0cc169-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-fe7a0c9e580d
- name: router
  count: 58
  problem: {M: 2048, K: 7168, "N": 256, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 205
    singleCoreN: 128
    singleCoreK: 7168
    baseM: 208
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
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 62.58
  times_for: 395241ff
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 10 along M x 2 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 10) * 205, column (i / 10 % 2) *
      128', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 52224, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.407
    limit: gm_to_l1
    pipes_us: {cube: 27.76, l1_to_l0: 17.55, gm_to_l1: 54.28, write_out: 2.05, scalar: 10.96, hbm: 22.82, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.59, conflicts: 0.6, l2_misses: 18.88, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 2.0, B: 10.0}
    hbm_bytes: 33000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 3f8556858be0-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-5f16ae860593
- name: expert_gate_up
  count: 14848
  problem: {M: 64, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 32
    singleCoreN: 52
    singleCoreK: 7168
    baseM: 32
    baseN: 64
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 3
    stepKb: 6
    depthA1: 6
    depthB1: 12
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 21.19
  times_for: 09d0fffa
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 32, column (i / 2 % 10) * 52',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 32768}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.075
    limit: gm_to_l1
    pipes_us: {cube: 2.46, l1_to_l0: 5.76, gm_to_l1: 14.28, write_out: 1.15, scalar: 3.32, hbm: 5.7, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.95, conflicts: 0.12, l2_misses: 6.28, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 10.0, B: 2.0}
    hbm_bytes: 8260000
  fingerprint: 0c6ff5ed5ed0-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-d2d174fe039c
- name: expert_down
  count: 14848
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
    depthA1: 2
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 9.304
  times_for: 51905ce9
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 19) * 384',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 458752}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.086
    limit: launch
    pipes_us: {cube: 0.95, l1_to_l0: 1.23, gm_to_l1: 3.28, write_out: 1.82, scalar: 1.01, hbm: 2.55, vector: 0.0, launch: 4.83}
    costs_us: {alignment: 0.25, conflicts: 0.03, l2_misses: 1.63, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 3700000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: ceb412a59d26-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-ce33dbb182e2
- name: shared_gate_up
  count: 58
  problem: {M: 2048, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 205
    singleCoreN: 256
    singleCoreK: 7168
    baseM: 208
    baseN: 128
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 8
    depthA1: 8
    depthB1: 16
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 97.57
  times_for: da2278b3
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 10 along M x 2 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 10) * 205, column (i / 10 % 2) *
      256', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 104448, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.522
    limit: gm_to_l1
    pipes_us: {cube: 55.53, l1_to_l0: 35.09, gm_to_l1: 89.78, write_out: 4.1, scalar: 23.08, hbm: 25.37, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.83, conflicts: 1.14, l2_misses: 27.78, tails_and_idle_cores: 0.17}
    cores_on_a_line: {A: 2.0, B: 10.0}
    hbm_bytes: 36700000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: f739086fae42-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-9e4be97ac6e8
- name: shared_down
  count: 58
  problem: {M: 2048, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 416
    singleCoreN: 1792
    singleCoreK: 256
    baseM: 128
    baseN: 256
    baseK: 64
    stepM: 4
    stepN: 1
    stepKa: 4
    stepKb: 4
    depthA1: 16
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 43.13
  times_for: 18baac86
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 416, column (i / 5 % 4) * 1792',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 409600, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.591
    limit: cube
    pipes_us: {cube: 27.76, l1_to_l0: 22.28, gm_to_l1: 9.28, write_out: 13.23, scalar: 10.96, hbm: 3.56, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 0.1, l2_misses: 3.47, tails_and_idle_cores: 0.18}
    cores_on_a_line: {A: 4.0, B: 3.6}
    hbm_bytes: 4860000
  fingerprint: d395ec6537e3-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-2a91487aa260
- name: lm_head
  count: 1
  problem: {M: 2048, K: 7168, "N": 16160, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 1616
    singleCoreK: 7168
    baseM: 128
    baseN: 240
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
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 1875.0
  times_for: d0e925d4
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      1616', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)']
  verified: {scope: parts, outputs: 106496, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.858
    limit: gm_to_l1
    pipes_us: {cube: 1714.12, l1_to_l0: 1201.64, gm_to_l1: 1787.91, write_out: 134.4, scalar: 646.33, hbm: 280.43, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 52.19, conflicts: 33.89, l2_misses: 68.59, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 10.0, B: 2.0}
    hbm_bytes: 309000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: fa8f24e4c74f-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-00d887b9da8d
- name: qkv_a
  count: 61
  problem: {M: 8192, K: 7168, "N": 2112, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 832
    singleCoreN: 1056
    singleCoreK: 7168
    baseM: 176
    baseN: 176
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
  predicted_us: 1013.0
  times_for: 4fdca2f9
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 10 along M x 2 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 10) * 832, column (i / 10 % 2) *
      1056', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 230912, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.83
    limit: gm_to_l1
    pipes_us: {cube: 910.6, l1_to_l0: 577.17, gm_to_l1: 952.83, write_out: 93.6, scalar: 381.25, hbm: 140.27, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 36.45, conflicts: 21.9, l2_misses: 39.66, tails_and_idle_cores: 0.93}
    cores_on_a_line: {A: 2.0, B: 9.0}
    hbm_bytes: 180000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: d4b6fe2193cf-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-893649c891b0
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
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 1
    stepKb: 12
    depthA1: 2
    depthB1: 12
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 310.8
  times_for: 2fb273b5
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 768',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.843
    limit: gm_to_l1
    pipes_us: {cube: 281.95, l1_to_l0: 225.68, gm_to_l1: 288.44, write_out: 99.84, scalar: 151.51, hbm: 29.97, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.51, conflicts: 0.19, l2_misses: 6.31, tails_and_idle_cores: 2.04}
    cores_on_a_line: {A: 4.0, B: 3.7}
    hbm_bytes: 37500000
  fingerprint: 2827bd2860a6-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-8f894bb93ca3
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
  predicted_us: 140.8
  times_for: 08f16693
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 1024',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.827
    limit: write_out
    pipes_us: {cube: 125.31, l1_to_l0: 100.3, gm_to_l1: 100.27, write_out: 133.12, scalar: 56.23, hbm: 15.57, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.5, conflicts: 0.15, l2_misses: 2.31, tails_and_idle_cores: 0.87}
    cores_on_a_line: {A: 4.0, B: 3.6}
    hbm_bytes: 15800000
  fingerprint: aaabb1866e73-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-6785912492a3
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
  predicted_us: 932.6
  times_for: 1b99a2d6
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 1792',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.875
    limit: cube
    pipes_us: {cube: 877.19, l1_to_l0: 598.58, gm_to_l1: 861.61, write_out: 49.07, scalar: 335.83, hbm: 123.85, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 0.02, l2_misses: 0.11, tails_and_idle_cores: 12.74}
    cores_on_a_line: {A: 4.0, B: 4.6}
    hbm_bytes: 101000000
  fingerprint: d647bb521d48-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-07c8875f2b7e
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
  predicted_us: 2100.0
  times_for: 8aba59a9
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 10 along M x 2 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 10) * 832, column (i / 10 % 2) *
      2304', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 196608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.874
    limit: gm_to_l1
    pipes_us: {cube: 1982.14, l1_to_l0: 1432.48, gm_to_l1: 2066.92, write_out: 32.37, scalar: 800.62, hbm: 251.21, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 59.3, l2_misses: 78.88, tails_and_idle_cores: 2.03}
    cores_on_a_line: {A: 2.0, B: 8.9}
    hbm_bytes: 276000000
  fingerprint: 8a410f872499-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-24b503f9bebf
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
  predicted_us: 1042.0
  times_for: 8cf28dcc
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 1792',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.881
    limit: cube
    pipes_us: {cube: 986.84, l1_to_l0: 673.4, gm_to_l1: 968.13, write_out: 49.07, scalar: 376.86, hbm: 135.55, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 0.02, l2_misses: 0.11, tails_and_idle_cores: 14.34}
    cores_on_a_line: {A: 4.0, B: 4.6}
    hbm_bytes: 112000000
  fingerprint: 5a7d9a65601a-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-5934080dafda
- name: router
  count: 58
  problem: {M: 8192, K: 7168, "N": 256, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 410
    singleCoreN: 256
    singleCoreK: 7168
    baseM: 208
    baseN: 128
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 16
    depthA1: 8
    depthB1: 16
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 181.1
  times_for: 93baa17d
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 20 along M x 1 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 20) * 410, column (i / 20 % 1) *
      256', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 207872, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.563
    limit: gm_to_l1
    pipes_us: {cube: 111.06, l1_to_l0: 70.19, gm_to_l1: 172.7, write_out: 8.2, scalar: 43.83, hbm: 84.99, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.28, conflicts: 4.03, l2_misses: 28.3, tails_and_idle_cores: 0.1}
    cores_on_a_line: {A: 1.0, B: 20.0}
    hbm_bytes: 122000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 973ecc379552-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-cd1233cc13bf
- name: expert_gate_up
  count: 14848
  problem: {M: 256, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 103
    singleCoreK: 7168
    baseM: 64
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 8
    depthA1: 8
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 34.71
  times_for: 7591027c
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 64, column (i / 4 % 5) * 103',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 12992, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.184
    limit: gm_to_l1
    pipes_us: {cube: 7.91, l1_to_l0: 10.52, gm_to_l1: 26.28, write_out: 2.04, scalar: 5.81, hbm: 7.6, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.79, conflicts: 0.15, l2_misses: 8.84, tails_and_idle_cores: 0.23}
    cores_on_a_line: {A: 5.0, B: 4.0}
    hbm_bytes: 11000000
  fingerprint: f22dff2177d2-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-243c8a57ec96
- name: expert_down
  count: 14848
  problem: {M: 256, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 19
    singleCoreM: 256
    singleCoreN: 384
    singleCoreK: 256
    baseM: 128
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
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 12.49
  times_for: 1945bb36
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 256, column (i / 1 % 19) *
      384', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.255
    limit: write_out
    pipes_us: {cube: 3.82, l1_to_l0: 3.23, gm_to_l1: 5.19, write_out: 7.3, scalar: 2.87, hbm: 2.62, vector: 0.0, launch: 4.83}
    costs_us: {alignment: 1.11, conflicts: 0.01, l2_misses: 0.09, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 18.1, B: 1.0}
    hbm_bytes: 3800000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 6eb625f90351-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-190d23e3bb42
- name: shared_gate_up
  count: 58
  problem: {M: 8192, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 416
    singleCoreN: 512
    singleCoreK: 7168
    baseM: 144
    baseN: 176
    baseK: 64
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
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 305.3
  times_for: 0129ba9c
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 20 along M x 1 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 20) * 416, column (i / 20 % 1) *
      512', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 188160, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.668
    limit: gm_to_l1
    pipes_us: {cube: 224.0, l1_to_l0: 162.4, gm_to_l1: 291.65, write_out: 16.64, scalar: 100.87, hbm: 92.82, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 4.13, conflicts: 11.9, l2_misses: 57.49, tails_and_idle_cores: 0.16}
    cores_on_a_line: {A: 1.0, B: 19.1}
    hbm_bytes: 131000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 319b42e196e5-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-f5cd69d7eb19
- name: shared_down
  count: 58
  problem: {M: 8192, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1639
    singleCoreN: 1792
    singleCoreK: 256
    baseM: 112
    baseN: 256
    baseK: 64
    stepM: 3
    stepN: 1
    stepKa: 4
    stepKb: 4
    depthA1: 24
    depthB1: 4
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 151.0
  times_for: 9a0c057f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1639, column (i / 5 % 4) * 1792',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 644608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.675
    limit: cube
    pipes_us: {cube: 109.59, l1_to_l0: 84.22, gm_to_l1: 49.93, write_out: 51.16, scalar: 41.93, hbm: 42.6, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 0.62, l2_misses: 12.84, tails_and_idle_cores: 0.25}
    cores_on_a_line: {A: 4.0, B: 5.0}
    hbm_bytes: 25400000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 62f78496ed6d-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-0e8cccf475f1
- name: lm_head
  count: 1
  problem: {M: 8192, K: 7168, "N": 16160, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1664
    singleCoreN: 4040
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
  predicted_us: 7263.0
  times_for: 460d9ea7
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 4040',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 233472, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.886
    limit: cube
    pipes_us: {cube: 6939.88, l1_to_l0: 4749.8, gm_to_l1: 6920.57, write_out: 531.44, scalar: 2643.31, hbm: 954.28, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 205.73, conflicts: 0.02, l2_misses: 0.13, tails_and_idle_cores: 26.02}
    cores_on_a_line: {A: 4.0, B: 4.1}
    hbm_bytes: 871000000
  fingerprint: c4abb8c4cc11-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-ffd3dc2aefd3
