format: 1
results:
- name: qkv
  count: 80
  problem: {M: 2048, K: 8192, "N": 1280, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 512
    singleCoreN: 256
    singleCoreK: 8192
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
  predicted_us: 215.4
  times_for: 9d630825
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 256',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 65536, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.676
    limit: gm_to_l1
    pipes_us: {cube: 154.23, l1_to_l0: 105.24, gm_to_l1: 208.57, write_out: 2.16, scalar: 58.05, hbm: 40.99, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 2.89, l2_misses: 52.86, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 5.0, B: 4.0}
    hbm_bytes: 54600000
  fingerprint: 7a9f124a0b2a-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-14215b4fc452
- name: o
  count: 80
  problem: {M: 2048, K: 1024, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 512
    singleCoreN: 1664
    singleCoreK: 1024
    baseM: 128
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 8
    stepKb: 1
    depthA1: 8
    depthB1: 2
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 142.8
  times_for: 6f387a0f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 1664',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.816
    limit: gm_to_l1
    pipes_us: {cube: 125.31, l1_to_l0: 100.3, gm_to_l1: 134.7, write_out: 66.56, scalar: 68.89, hbm: 15.74, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.56, conflicts: 0.11, l2_misses: 3.15, tails_and_idle_cores: 0.85}
    cores_on_a_line: {A: 3.8, B: 4.0}
    hbm_bytes: 21600000
  fingerprint: b7f6aad37eb5-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-b46d864b69c6
- name: gate_up
  count: 80
  problem: {M: 2048, K: 8192, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 717
    singleCoreK: 8192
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
  predicted_us: 979.1
  times_for: 0957d17c
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      717', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 243712, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.833
    limit: gm_to_l1
    pipes_us: {cube: 870.78, l1_to_l0: 604.16, gm_to_l1: 936.08, write_out: 65.52, scalar: 316.28, hbm: 133.61, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 25.44, conflicts: 16.87, l2_misses: 61.37, tails_and_idle_cores: 0.22}
    cores_on_a_line: {A: 10.0, B: 2.0}
    hbm_bytes: 161000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 34e8f09be787-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-7f2178bd8891
- name: down
  count: 80
  problem: {M: 2048, K: 3584, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 832
    singleCoreK: 3584
    baseM: 128
    baseN: 240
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
  predicted_us: 513.5
  times_for: 4fa79c02
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      832', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 208896, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.794
    limit: gm_to_l1
    pipes_us: {cube: 444.24, l1_to_l0: 320.57, gm_to_l1: 463.49, write_out: 76.8, scalar: 186.0, hbm: 58.0, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 29.82, conflicts: 7.79, l2_misses: 15.04, tails_and_idle_cores: 0.45}
    cores_on_a_line: {A: 8.7, B: 2.0}
    hbm_bytes: 77000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 9e34b32f90c9-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-a23b03045645
- name: lm_head
  count: 1
  problem: {M: 2048, K: 8192, "N": 16032, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 1604
    singleCoreK: 8192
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
  predicted_us: 2133.0
  times_for: 70fc4c3c
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      1604', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 204800, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.855
    limit: gm_to_l1
    pipes_us: {cube: 1958.99, l1_to_l0: 1373.3, gm_to_l1: 2041.57, write_out: 143.04, scalar: 737.99, hbm: 329.4, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 55.54, conflicts: 39.05, l2_misses: 77.51, tails_and_idle_cores: 0.9}
    cores_on_a_line: {A: 10.0, B: 2.0}
    hbm_bytes: 349000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 6254d5dde37f-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-88acfb60d145
- name: qkv
  count: 80
  problem: {M: 8192, K: 8192, "N": 1280, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 416
    singleCoreN: 1280
    singleCoreK: 8192
    baseM: 144
    baseN: 224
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
  predicted_us: 746.1
  times_for: e82e1e0c
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 20 along M x 1 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 20) * 416, column (i / 20 % 1) *
      1280', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 215040, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.781
    limit: gm_to_l1
    pipes_us: {cube: 630.33, l1_to_l0: 425.81, gm_to_l1: 715.33, write_out: 41.6, scalar: 261.21, hbm: 160.21, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 16.2, conflicts: 35.4, l2_misses: 80.52, tails_and_idle_cores: 0.56}
    cores_on_a_line: {A: 1.0, B: 18.7}
    hbm_bytes: 203000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 23e2db6bef28-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-9a4690fb912f
- name: o
  count: 80
  problem: {M: 8192, K: 1024, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1664
    singleCoreN: 2048
    singleCoreK: 1024
    baseM: 128
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 2
    stepKb: 8
    depthA1: 4
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 556.1
  times_for: 468d8bfa
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 2048',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.838
    limit: cube
    pipes_us: {cube: 501.25, l1_to_l0: 401.21, gm_to_l1: 395.72, write_out: 266.24, scalar: 206.24, hbm: 103.01, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.5, conflicts: 0.33, l2_misses: 21.33, tails_and_idle_cores: 3.58}
    cores_on_a_line: {A: 4.0, B: 3.5}
    hbm_bytes: 71200000
  fingerprint: fc3a129ef40b-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-3dfafb61eeec
- name: gate_up
  count: 80
  problem: {M: 8192, K: 8192, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1639
    singleCoreN: 1792
    singleCoreK: 8192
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
  predicted_us: 3664.0
  times_for: 8dca9b87
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1639, column (i / 5 % 4) * 1792',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 235008, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.89
    limit: gm_to_l1
    pipes_us: {cube: 3476.91, l1_to_l0: 2390.33, gm_to_l1: 3617.71, write_out: 48.58, scalar: 1320.57, hbm: 446.61, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 66.45, l2_misses: 132.22, tails_and_idle_cores: 1.19}
    cores_on_a_line: {A: 4.0, B: 5.0}
    hbm_bytes: 431000000
  fingerprint: 3754a8eb9121-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-fb4b048bf33f
- name: down
  count: 80
  problem: {M: 8192, K: 3584, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1639
    singleCoreN: 2048
    singleCoreK: 3584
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
  predicted_us: 1814.0
  times_for: 507419ad
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1639, column (i / 5 % 4) * 2048',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 235008, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.899
    limit: gm_to_l1
    pipes_us: {cube: 1738.45, l1_to_l0: 1195.16, gm_to_l1: 1754.02, write_out: 55.52, scalar: 665.16, hbm: 235.65, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.0, conflicts: 13.37, l2_misses: 13.49, tails_and_idle_cores: 1.36}
    cores_on_a_line: {A: 4.0, B: 5.0}
    hbm_bytes: 191000000
  fingerprint: c19766bfda18-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-a849124b99d2
- name: lm_head
  count: 1
  problem: {M: 8192, K: 8192, "N": 16032, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1664
    singleCoreN: 4016
    singleCoreK: 8192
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
  predicted_us: 8399.0
  times_for: aa0032c8
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 4016',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 409600, parts: 4}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.869
    limit: gm_to_l1
    pipes_us: {cube: 7900.06, l1_to_l0: 5504.14, gm_to_l1: 8058.64, write_out: 530.4, scalar: 2912.44, hbm: 1254.66, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 205.95, conflicts: 122.95, l2_misses: 148.96, tails_and_idle_cores: 8.06}
    cores_on_a_line: {A: 4.0, B: 4.0}
    hbm_bytes: 1220000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 5bf8c4d736a5-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-ebf7b0e16ab0
