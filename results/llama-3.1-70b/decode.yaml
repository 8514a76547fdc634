format: 1
results:
- name: qkv
  count: 80
  problem: {M: 1, K: 8192, "N": 1280, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 64
    singleCoreK: 8192
    baseM: 16
    baseN: 64
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 32
    stepKb: 3
    depthA1: 32
    depthB1: 6
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 22.57
  times_for: 1b7d1794
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 64',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 64, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.003
    limit: gm_to_l1
    pipes_us: {cube: 1.68, l1_to_l0: 6.01, gm_to_l1: 15.76, write_out: 0.19, scalar: 3.36, hbm: 15.68, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 10.56, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 21000000
  fingerprint: 8cbdd807eceb-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-c76afbe3ad5b
- name: o
  count: 80
  problem: {M: 1, K: 1024, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 410
    singleCoreK: 1024
    baseM: 16
    baseN: 256
    baseK: 64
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
  predicted_us: 18.52
  times_for: dc462d23
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 410',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 812, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.003
    limit: gm_to_l1
    pipes_us: {cube: 1.46, l1_to_l0: 4.73, gm_to_l1: 12.15, write_out: 0.39, scalar: 3.19, hbm: 11.59, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 7.86, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 16800000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 918d21a31353-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-547c73ec7c97
- name: gate_up
  count: 80
  problem: {M: 1, K: 8192, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 359
    singleCoreK: 8192
    baseM: 16
    baseN: 96
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 5
    depthA1: 64
    depthB1: 10
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 99.0
  times_for: 638e853a
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 359',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 322, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.004
    limit: hbm
    pipes_us: {cube: 10.84, l1_to_l0: 35.56, gm_to_l1: 86.28, write_out: 0.78, scalar: 22.94, hbm: 87.75, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 57.24, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 117000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 8abb4b54ac14-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-997738fba382
- name: down
  count: 80
  problem: {M: 1, K: 3584, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 410
    singleCoreK: 3584
    baseM: 16
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 28
    stepKb: 6
    depthA1: 28
    depthB1: 12
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 49.9
  times_for: f6fa33db
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 410',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 300, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.004
    limit: gm_to_l1
    pipes_us: {cube: 5.12, l1_to_l0: 17.05, gm_to_l1: 41.55, write_out: 0.77, scalar: 10.04, hbm: 40.52, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 26.68, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 58700000
  fingerprint: 7b02ea272944-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-f598104ba35c
- name: lm_head
  count: 1
  problem: {M: 1, K: 8192, "N": 16032, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 802
    singleCoreK: 8192
    baseM: 16
    baseN: 64
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 7
    depthA1: 64
    depthB1: 14
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 213.8
  times_for: e9134b05
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 802',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 188, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.004
    limit: hbm
    pipes_us: {cube: 28.48, l1_to_l0: 88.53, gm_to_l1: 193.77, write_out: 2.5, scalar: 71.12, hbm: 196.28, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 119.21, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 263000000
  fingerprint: 0ba119ec9da3-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-4a7daa091dfe
- name: qkv
  count: 80
  problem: {M: 16, K: 8192, "N": 1280, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 64
    singleCoreK: 8192
    baseM: 16
    baseN: 64
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 32
    stepKb: 3
    depthA1: 32
    depthB1: 6
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 24.49
  times_for: 8b12522d
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 64',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 1024, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.046
    limit: gm_to_l1
    pipes_us: {cube: 1.68, l1_to_l0: 6.01, gm_to_l1: 18.18, write_out: 0.29, scalar: 3.36, hbm: 15.86, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.1, conflicts: 0.13, l2_misses: 11.16, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 21200000
  fingerprint: 05e19db648e8-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-7785f0fb1143
- name: o
  count: 80
  problem: {M: 16, K: 1024, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 410
    singleCoreK: 1024
    baseM: 16
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 8
    stepKb: 4
    depthA1: 8
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 18.91
  times_for: 261d0a69
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 410',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 4800, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.048
    limit: gm_to_l1
    pipes_us: {cube: 1.46, l1_to_l0: 4.87, gm_to_l1: 12.46, write_out: 1.41, scalar: 3.36, hbm: 11.61, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.14, conflicts: 0.02, l2_misses: 7.82, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 16800000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 54c65519c334-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-9791003c9487
- name: gate_up
  count: 80
  problem: {M: 16, K: 8192, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 359
    singleCoreK: 8192
    baseM: 16
    baseN: 64
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 7
    depthA1: 64
    depthB1: 14
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 100.6
  times_for: 48370b7a
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 359',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 3104, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.063
    limit: gm_to_l1
    pipes_us: {cube: 12.99, l1_to_l0: 40.25, gm_to_l1: 89.44, write_out: 2.11, scalar: 32.87, hbm: 87.99, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.15, conflicts: 0.09, l2_misses: 53.05, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 118000000
  fingerprint: 3c4a63c39418-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-34da9cd8da2f
- name: down
  count: 80
  problem: {M: 16, K: 3584, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 410
    singleCoreK: 3584
    baseM: 16
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 28
    stepKb: 6
    depthA1: 28
    depthB1: 12
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 50.76
  times_for: 44f135bd
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 410',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 4800, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.063
    limit: gm_to_l1
    pipes_us: {cube: 5.12, l1_to_l0: 17.05, gm_to_l1: 42.6, write_out: 1.41, scalar: 10.04, hbm: 40.6, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.14, conflicts: 0.05, l2_misses: 26.86, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 58800000
  fingerprint: 779205517aed-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-3a0ac6370d48
- name: lm_head
  count: 1
  problem: {M: 16, K: 8192, "N": 16032, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 802
    singleCoreK: 8192
    baseM: 16
    baseN: 64
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 64
    stepKb: 7
    depthA1: 64
    depthB1: 14
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 215.7
  times_for: b63b74e9
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 802',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 3008, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.066
    limit: hbm
    pipes_us: {cube: 28.48, l1_to_l0: 88.53, gm_to_l1: 196.37, write_out: 4.16, scalar: 71.12, hbm: 197.05, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.13, conflicts: 0.08, l2_misses: 119.76, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 263000000
  fingerprint: 50061c0a823e-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-6ab87d0ac46d
- name: qkv
  count: 80
  problem: {M: 64, K: 8192, "N": 1280, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 64
    singleCoreK: 8192
    baseM: 64
    baseN: 64
    baseK: 224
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
  predicted_us: 33.36
  times_for: 99b41ed6
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 64',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 4096, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.136
    limit: gm_to_l1
    pipes_us: {cube: 5.17, l1_to_l0: 7.85, gm_to_l1: 26.28, write_out: 0.96, scalar: 3.96, hbm: 16.45, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.74, conflicts: 0.67, l2_misses: 13.61, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 22000000
  fingerprint: fd2c31b2c156-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-fe640e63aa25
- name: o
  count: 80
  problem: {M: 64, K: 1024, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 410
    singleCoreK: 1024
    baseM: 64
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 8
    stepKb: 4
    depthA1: 8
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 20.35
  times_for: b27cb7fb
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 410',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 19200, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.179
    limit: gm_to_l1
    pipes_us: {cube: 4.24, l1_to_l0: 5.72, gm_to_l1: 13.42, write_out: 5.63, scalar: 3.36, hbm: 11.68, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.57, conflicts: 0.07, l2_misses: 7.04, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 16900000
  fingerprint: e5af5e3440fd-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-40a3063cfba1
- name: gate_up
  count: 80
  problem: {M: 64, K: 8192, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 359
    singleCoreK: 8192
    baseM: 64
    baseN: 368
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
  predicted_us: 109.1
  times_for: 996da0b3
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 359',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 45184, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.234
    limit: gm_to_l1
    pipes_us: {cube: 30.47, l1_to_l0: 35.56, gm_to_l1: 97.85, write_out: 2.04, scalar: 23.61, hbm: 88.78, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.47, conflicts: 0.71, l2_misses: 58.62, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 119000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 13b6bb3dc625-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-48065eef257f
- name: down
  count: 80
  problem: {M: 64, K: 3584, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 410
    singleCoreK: 3584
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
  predicted_us: 56.06
  times_for: 309f05c4
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 410',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 51968, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.227
    limit: gm_to_l1
    pipes_us: {cube: 14.82, l1_to_l0: 17.05, gm_to_l1: 46.77, write_out: 1.79, scalar: 10.37, hbm: 40.88, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.25, conflicts: 0.34, l2_misses: 27.94, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 59200000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 119e207e9c03-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-019041217f06
- name: lm_head
  count: 1
  problem: {M: 64, K: 8192, "N": 16032, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 802
    singleCoreK: 8192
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
  predicted_us: 227.2
  times_for: 6784b199
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 802',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 102144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.251
    limit: gm_to_l1
    pipes_us: {cube: 66.62, l1_to_l0: 76.8, gm_to_l1: 210.5, write_out: 2.55, scalar: 47.21, hbm: 199.56, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.53, conflicts: 1.21, l2_misses: 128.83, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 265000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 9f60b776d1e5-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-3449be0419de
