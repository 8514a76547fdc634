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
    singleCoreM: 512
    singleCoreN: 1280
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
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 428.9
  times_for: 5601ed53
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 1280',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.815
    limit: gm_to_l1
    pipes_us: {cube: 385.58, l1_to_l0: 263.11, gm_to_l1: 415.28, write_out: 10.78, scalar: 145.95, hbm: 51.04, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 5.9, l2_misses: 26.31, tails_and_idle_cores: 1.77}
    cores_on_a_line: {A: 4.3, B: 4.0}
    hbm_bytes: 68900000
  fingerprint: 75d711125587-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-7a0468c927e9
- name: o
  count: 36
  problem: {M: 2048, K: 4096, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 224
    singleCoreN: 2048
    singleCoreK: 4096
    baseM: 112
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
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 306.9
  times_for: 989738ec
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 10 along M x 2 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 10) * 224, column (i / 10 % 2) *
      2048', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.759
    limit: gm_to_l1
    pipes_us: {cube: 272.05, l1_to_l0: 205.94, gm_to_l1: 294.04, write_out: 7.92, scalar: 106.09, hbm: 36.53, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 7.9, l2_misses: 16.45, tails_and_idle_cores: 1.33}
    cores_on_a_line: {A: 2.0, B: 8.7}
    hbm_bytes: 50800000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: b5075e520bb7-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-5edae4cbf766
- name: gate_up
  count: 36
  problem: {M: 2048, K: 4096, "N": 24576, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 2560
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
  predicted_us: 1650.0
  times_for: 2c18cc5e
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      2560', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.847
    limit: gm_to_l1
    pipes_us: {cube: 1542.31, l1_to_l0: 1052.44, gm_to_l1: 1608.4, write_out: 43.14, scalar: 583.8, hbm: 301.48, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 28.31, l2_misses: 58.06, tails_and_idle_cores: 7.24}
    cores_on_a_line: {A: 9.6, B: 2.0}
    hbm_bytes: 288000000
  fingerprint: f31c16669c6d-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-0960a7b177e7
- name: down
  count: 36
  problem: {M: 2048, K: 12288, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 448
    singleCoreK: 12288
    baseM: 128
    baseN: 224
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 8
    stepKb: 4
    depthA1: 16
    depthB1: 8
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 889.2
  times_for: 60c685b8
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      448', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.786
    limit: gm_to_l1
    pipes_us: {cube: 816.16, l1_to_l0: 576.85, gm_to_l1: 856.22, write_out: 46.08, scalar: 315.62, hbm: 124.74, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 17.89, conflicts: 15.02, l2_misses: 38.37, tails_and_idle_cores: 1.77}
    cores_on_a_line: {A: 8.7, B: 2.0}
    hbm_bytes: 168000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 4d34a143c740-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-29ac17e3c519
- name: lm_head
  count: 1
  problem: {M: 2048, K: 4096, "N": 151936, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 2048
    singleCoreN: 7680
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
  predicted_us: 9985.0
  times_for: 2eff5982
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 2048, column (i / 1 % 20) *
      7680', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 229376, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.866
    limit: gm_to_l1
    pipes_us: {cube: 9253.89, l1_to_l0: 6314.67, gm_to_l1: 9514.19, write_out: 614.4, scalar: 3502.83, hbm: 2209.06, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 237.85, conflicts: 227.84, l2_misses: 227.94, tails_and_idle_cores: 11.82}
    cores_on_a_line: {A: 19.8, B: 1.0}
    hbm_bytes: 1890000000
  fingerprint: 0f7e53c662f6-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-329e3a4efadc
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
  predicted_us: 1552.0
  times_for: 15896e8f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 1536',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.901
    limit: cube
    pipes_us: {cube: 1503.76, l1_to_l0: 1026.13, gm_to_l1: 1478.61, write_out: 42.06, scalar: 569.21, hbm: 178.81, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 0.02, l2_misses: 0.11, tails_and_idle_cores: 21.85}
    cores_on_a_line: {A: 4.0, B: 4.6}
    hbm_bytes: 164000000
  fingerprint: c34b474e8b29-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-f1a0d0b3c6a1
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
  predicted_us: 1041.0
  times_for: 994e6821
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 1024',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.895
    limit: gm_to_l1
    pipes_us: {cube: 1002.5, l1_to_l0: 684.09, gm_to_l1: 1007.32, write_out: 28.04, scalar: 379.47, hbm: 111.54, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 4.24, l2_misses: 4.36, tails_and_idle_cores: 1.8}
    cores_on_a_line: {A: 4.0, B: 4.8}
    hbm_bytes: 121000000
  fingerprint: afd2548e9a64-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-84b210900649
- name: gate_up
  count: 36
  problem: {M: 8192, K: 4096, "N": 24576, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1639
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
  predicted_us: 6133.0
  times_for: 4a0e917e
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1639, column (i / 5 % 4) * 6144',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 235008, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.912
    limit: cube
    pipes_us: {cube: 5960.41, l1_to_l0: 4097.71, gm_to_l1: 5955.26, write_out: 166.57, scalar: 2276.84, hbm: 1001.89, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 0.02, l2_misses: 0.12, tails_and_idle_cores: 8.6}
    cores_on_a_line: {A: 4.0, B: 5.0}
    hbm_bytes: 657000000
  fingerprint: 3653214da0a5-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-d7ddae162af9
- name: down
  count: 36
  problem: {M: 8192, K: 12288, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1639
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
  predicted_us: 3160.0
  times_for: 2e344a7a
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1639, column (i / 5 % 4) * 1024',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 235008, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.885
    limit: gm_to_l1
    pipes_us: {cube: 2980.21, l1_to_l0: 2048.85, gm_to_l1: 3132.03, write_out: 27.76, scalar: 1129.75, hbm: 352.29, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 58.23, l2_misses: 145.74, tails_and_idle_cores: 0.68}
    cores_on_a_line: {A: 4.0, B: 5.0}
    hbm_bytes: 396000000
  fingerprint: 3fb907761097-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-6108504f9c59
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
  predicted_us: 38680.0
  times_for: a4b64bec
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 2048, column (i / 4 % 5) * 30464',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 229376, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.894
    limit: cube
    pipes_us: {cube: 36707.09, l1_to_l0: 25048.18, gm_to_l1: 35829.94, write_out: 2437.12, scalar: 13894.55, hbm: 6199.58, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 943.46, conflicts: 0.02, l2_misses: 0.11, tails_and_idle_cores: 87.38}
    cores_on_a_line: {A: 5.0, B: 4.0}
    hbm_bytes: 3800000000
  fingerprint: 1c02446068bb-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-f9e6a3ca6847
