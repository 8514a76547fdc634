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
    singleCoreM: 1
    singleCoreN: 308
    singleCoreK: 4096
    baseM: 16
    baseN: 64
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 16
    stepKb: 4
    depthA1: 16
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 44.16
  times_for: 9a36faf7
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 308',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 216, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.004
    limit: gm_to_l1
    pipes_us: {cube: 4.19, l1_to_l0: 15.02, gm_to_l1: 36.17, write_out: 0.97, scalar: 7.85, hbm: 35.44, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 23.05, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 50300000
  fingerprint: 39cbf835dc58-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-6156f6f23dc8
- name: o
  count: 36
  problem: {M: 1, K: 4096, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 205
    singleCoreK: 4096
    baseM: 16
    baseN: 128
    baseK: 128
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
  predicted_us: 31.45
  times_for: d4758a20
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 205',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 406, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.004
    limit: gm_to_l1
    pipes_us: {cube: 2.92, l1_to_l0: 9.74, gm_to_l1: 24.39, write_out: 0.39, scalar: 6.13, hbm: 23.63, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 15.75, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 33600000
  fingerprint: 05b26663ba00-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-ca91294ab2fd
- name: gate_up
  count: 36
  problem: {M: 1, K: 4096, "N": 24576, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 1229
    singleCoreK: 4096
    baseM: 16
    baseN: 176
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 8
    depthA1: 64
    depthB1: 16
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 157.6
  times_for: 5e76b172
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 1229',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 694, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.004
    limit: hbm
    pipes_us: {cube: 18.47, l1_to_l0: 58.24, gm_to_l1: 141.74, write_out: 1.36, scalar: 37.17, hbm: 141.78, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 92.94, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 201000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 4ac05d25fd38-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-41dd9ce726c7
- name: down
  count: 36
  problem: {M: 1, K: 12288, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 205
    singleCoreK: 12288
    baseM: 16
    baseN: 208
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 8
    stepKb: 8
    depthA1: 16
    depthB1: 16
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 83.45
  times_for: c0f16772
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 205',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 406, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.004
    limit: gm_to_l1
    pipes_us: {cube: 8.77, l1_to_l0: 28.37, gm_to_l1: 73.13, write_out: 0.2, scalar: 17.73, hbm: 70.89, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.17, l2_misses: 48.59, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 101000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: f5c66e426ecd-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-879ca21f9d49
- name: lm_head
  count: 1
  problem: {M: 1, K: 4096, "N": 151936, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 7597
    singleCoreK: 4096
    baseM: 16
    baseN: 80
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 32
    stepKb: 8
    depthA1: 32
    depthB1: 16
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 943.2
  times_for: 922a0a81
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 7597',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 310, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.004
    limit: gm_to_l1
    pipes_us: {cube: 118.59, l1_to_l0: 381.69, gm_to_l1: 878.46, write_out: 18.34, scalar: 255.68, hbm: 876.89, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 554.12, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 1240000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: fe6eb611b254-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-0b72a294c1dd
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
    baseN: 64
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 16
    stepKb: 4
    depthA1: 16
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 45.12
  times_for: 70a7cdb0
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 308',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 3456, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.061
    limit: gm_to_l1
    pipes_us: {cube: 4.19, l1_to_l0: 15.02, gm_to_l1: 37.38, write_out: 1.85, scalar: 7.85, hbm: 35.53, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.15, conflicts: 0.05, l2_misses: 23.26, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 50500000
  fingerprint: 28b32b966876-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-83a13ba31737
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
    baseN: 128
    baseK: 128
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
  predicted_us: 32.46
  times_for: bc7eeb8f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 205',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 6496, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.056
    limit: gm_to_l1
    pipes_us: {cube: 2.92, l1_to_l0: 9.74, gm_to_l1: 25.6, write_out: 0.7, scalar: 6.13, hbm: 23.72, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.14, conflicts: 0.06, l2_misses: 16.0, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 33700000
  fingerprint: d84d2a41bc93-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-ef2dd7978aa4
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
    baseN: 176
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 8
    depthA1: 64
    depthB1: 16
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 158.9
  times_for: ecb9a531
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 1229',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 11104, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.069
    limit: gm_to_l1
    pipes_us: {cube: 18.47, l1_to_l0: 58.24, gm_to_l1: 143.15, write_out: 2.39, scalar: 37.17, hbm: 142.48, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.14, conflicts: 0.04, l2_misses: 93.47, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 202000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 4b69d89c4cf6-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-ca6f02080644
- name: down
  count: 36
  problem: {M: 16, K: 12288, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 205
    singleCoreK: 12288
    baseM: 16
    baseN: 208
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 8
    stepKb: 8
    depthA1: 16
    depthB1: 16
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 86.2
  times_for: d7c8ab1d
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 205',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 6496, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.063
    limit: gm_to_l1
    pipes_us: {cube: 8.77, l1_to_l0: 28.37, gm_to_l1: 76.76, write_out: 0.38, scalar: 17.73, hbm: 71.17, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.17, conflicts: 0.34, l2_misses: 50.69, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 101000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: d01a256d2786-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-1fed2b77852b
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
    baseN: 80
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 32
    stepKb: 8
    depthA1: 32
    depthB1: 16
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 950.7
  times_for: 1872126a
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 7597',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 4960, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.071
    limit: hbm
    pipes_us: {cube: 118.59, l1_to_l0: 381.69, gm_to_l1: 882.72, write_out: 32.26, scalar: 255.68, hbm: 886.55, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.14, conflicts: 0.04, l2_misses: 560.96, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 1250000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 3a6c62a565f1-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-7cb42396d8cb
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
  predicted_us: 51.14
  times_for: 295cbfcd
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 320',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 24576, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.214
    limit: gm_to_l1
    pipes_us: {cube: 13.53, l1_to_l0: 16.07, gm_to_l1: 43.29, write_out: 0.96, scalar: 11.85, hbm: 35.83, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.55, conflicts: 0.41, l2_misses: 24.66, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 50900000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: e48d6f656ee6-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-9e0f3910da18
- name: o
  count: 36
  problem: {M: 64, K: 4096, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 205
    singleCoreK: 4096
    baseM: 64
    baseN: 208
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
  predicted_us: 37.89
  times_for: 0f60234b
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 205',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 25984, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.192
    limit: gm_to_l1
    pipes_us: {cube: 8.47, l1_to_l0: 10.31, gm_to_l1: 29.56, write_out: 1.53, scalar: 6.13, hbm: 24.0, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.19, conflicts: 0.29, l2_misses: 15.7, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 34100000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 10d80d24e4a9-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-6870eb82aaa1
- name: gate_up
  count: 36
  problem: {M: 64, K: 4096, "N": 24576, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 1229
    singleCoreK: 4096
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
  predicted_us: 169.9
  times_for: 85169b04
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 1229',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 103808, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.257
    limit: gm_to_l1
    pipes_us: {cube: 50.25, l1_to_l0: 57.88, gm_to_l1: 156.89, write_out: 4.09, scalar: 35.54, hbm: 144.79, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.56, conflicts: 0.99, l2_misses: 92.67, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 203000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: ed43ecacbcb5-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-4428c6a7075f
- name: down
  count: 36
  problem: {M: 64, K: 12288, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 205
    singleCoreK: 12288
    baseM: 64
    baseN: 208
    baseK: 16
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 16
    depthA1: 128
    depthB1: 32
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 98.96
  times_for: 0ea70eee
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 205',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 25984, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.221
    limit: gm_to_l1
    pipes_us: {cube: 35.08, l1_to_l0: 46.93, gm_to_l1: 89.31, write_out: 1.53, scalar: 59.65, hbm: 72.08, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.18, conflicts: 0.91, l2_misses: 22.75, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 102000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 716da4f927d7-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-84748691c9a1
- name: lm_head
  count: 1
  problem: {M: 64, K: 4096, "N": 151936, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 7597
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
  predicted_us: 1013.0
  times_for: a6f1db20
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 7597',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 87424, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.267
    limit: gm_to_l1
    pipes_us: {cube: 308.9, l1_to_l0: 354.7, gm_to_l1: 961.32, write_out: 24.09, scalar: 213.21, hbm: 917.45, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.55, conflicts: 5.31, l2_misses: 574.23, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 1260000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: ee61d2be8f73-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-eb58edf43010
