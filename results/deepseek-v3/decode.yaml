format: 1
results:
- name: qkv_a
  count: 61
  problem: {M: 1, K: 7168, "N": 2112, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 106
    singleCoreK: 7168
    baseM: 16
    baseN: 64
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 28
    stepKb: 4
    depthA1: 28
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 28.84
  times_for: ae79ca08
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 106',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 204, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.004
    limit: gm_to_l1
    pipes_us: {cube: 2.68, l1_to_l0: 9.52, gm_to_l1: 21.95, write_out: 0.39, scalar: 5.4, hbm: 20.92, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 13.3, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 30300000
  fingerprint: 28beda290a44-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-24e7e1e4c1cf
- name: q_b
  count: 61
  problem: {M: 1, K: 1536, "N": 3072, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 154
    singleCoreK: 1536
    baseM: 16
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 12
    stepKb: 4
    depthA1: 12
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 13.01
  times_for: 4f470b42
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 154',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 300, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.002
    limit: gm_to_l1
    pipes_us: {cube: 0.94, l1_to_l0: 3.01, gm_to_l1: 7.04, write_out: 0.39, scalar: 2.46, hbm: 6.51, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 4.21, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 9440000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: b0e8d7bace80-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-0b1ca360b485
- name: kv_b
  count: 61
  problem: {M: 1, K: 512, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 205
    singleCoreK: 512
    baseM: 16
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 2
    depthA1: 4
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 8.927
  times_for: 7c8a7074
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 205',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 4096}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.002
    limit: launch
    pipes_us: {cube: 0.37, l1_to_l0: 1.22, gm_to_l1: 3.3, write_out: 0.39, scalar: 1.15, hbm: 2.89, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 1.97, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 4200000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 399223644d60-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-e5020a9f3ea0
- name: o
  count: 61
  problem: {M: 1, K: 2048, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 359
    singleCoreK: 2048
    baseM: 16
    baseN: 128
    baseK: 128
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
  predicted_us: 28.03
  times_for: a9c40053
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 359',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 450, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.004
    limit: gm_to_l1
    pipes_us: {cube: 2.44, l1_to_l0: 8.3, gm_to_l1: 21.05, write_out: 0.58, scalar: 4.74, hbm: 20.36, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 13.69, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 29400000
  fingerprint: 286ddc0c5a83-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-a543b71e9494
- name: gate_up
  count: 3
  problem: {M: 1, K: 7168, "N": 4608, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 231
    singleCoreK: 7168
    baseM: 16
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 56
    stepKb: 4
    depthA1: 56
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 55.51
  times_for: 9b7e652b
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 231',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 450, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.004
    limit: gm_to_l1
    pipes_us: {cube: 5.61, l1_to_l0: 19.04, gm_to_l1: 47.35, write_out: 0.39, scalar: 10.54, hbm: 45.63, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 30.41, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 66100000
  fingerprint: 7cd667ccaace-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-1307d978dc1d
- name: down
  count: 3
  problem: {M: 1, K: 2304, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 359
    singleCoreK: 2304
    baseM: 16
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 18
    stepKb: 4
    depthA1: 18
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 30.72
  times_for: 263af031
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 359',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 450, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.004
    limit: gm_to_l1
    pipes_us: {cube: 2.75, l1_to_l0: 9.34, gm_to_l1: 23.77, write_out: 0.58, scalar: 5.42, hbm: 22.78, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 15.4, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 33000000
  fingerprint: 58b4af58722c-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-cb16c9c70e12
- name: router
  count: 58
  problem: {M: 1, K: 7168, "N": 256, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 13
    singleCoreK: 7168
    baseM: 16
    baseN: 16
    baseK: 512
    stepM: 1
    stepN: 1
    stepKa: 14
    stepKb: 3
    depthA1: 14
    depthB1: 6
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 8.853
  times_for: f4f4303c
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 13',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 256}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.001
    limit: launch
    pipes_us: {cube: 0.48, l1_to_l0: 1.88, gm_to_l1: 3.19, write_out: 0.19, scalar: 1.58, hbm: 2.54, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.02, l2_misses: 1.29, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 3680000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 9ff742403c4b-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-5696c54c47b4
- name: expert_gate_up
  count: 464
  problem: {M: 1, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 26
    singleCoreK: 7168
    baseM: 16
    baseN: 32
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 28
    stepKb: 4
    depthA1: 28
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 11.68
  times_for: 89d8ce58
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 26',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 512}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.002
    limit: gm_to_l1
    pipes_us: {cube: 0.97, l1_to_l0: 3.27, gm_to_l1: 5.87, write_out: 0.2, scalar: 2.74, hbm: 5.08, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.02, conflicts: 0.02, l2_misses: 2.68, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 7350000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 7b3da54258e4-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-0ee40d040e0c
- name: expert_down
  count: 464
  problem: {M: 1, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 359
    singleCoreK: 256
    baseM: 16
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
  predicted_us: 8.538
  times_for: 83f9a3c1
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 359',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 7168}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.001
    limit: launch
    pipes_us: {cube: 0.31, l1_to_l0: 1.04, gm_to_l1: 2.85, write_out: 0.58, scalar: 1.01, hbm: 2.53, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 1.72, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 3670000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 6aa7cd994933-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-17c15ff7bd50
- name: shared_gate_up
  count: 58
  problem: {M: 1, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 26
    singleCoreK: 7168
    baseM: 16
    baseN: 32
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 28
    stepKb: 4
    depthA1: 28
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 11.68
  times_for: 89d8ce58
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 26',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 512}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.002
    limit: gm_to_l1
    pipes_us: {cube: 0.97, l1_to_l0: 3.27, gm_to_l1: 5.87, write_out: 0.2, scalar: 2.74, hbm: 5.08, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.02, conflicts: 0.02, l2_misses: 2.68, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 7350000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 7b3da54258e4-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-0ee40d040e0c
- name: shared_down
  count: 58
  problem: {M: 1, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 359
    singleCoreK: 256
    baseM: 16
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
  predicted_us: 8.538
  times_for: 83f9a3c1
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 359',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 7168}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.001
    limit: launch
    pipes_us: {cube: 0.31, l1_to_l0: 1.04, gm_to_l1: 2.85, write_out: 0.58, scalar: 1.01, hbm: 2.53, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 1.72, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 3670000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 6aa7cd994933-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-17c15ff7bd50
- name: lm_head
  count: 1
  problem: {M: 1, K: 7168, "N": 16160, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 808
    singleCoreK: 7168
    baseM: 16
    baseN: 64
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 28
    stepKb: 4
    depthA1: 28
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 178.9
  times_for: 9575f38f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 808',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 104, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.004
    limit: gm_to_l1
    pipes_us: {cube: 18.8, l1_to_l0: 67.36, gm_to_l1: 164.53, write_out: 2.5, scalar: 34.61, hbm: 160.02, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 105.42, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 232000000
  fingerprint: 1541446016b7-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-dd0e9ad321e3
- name: qkv_a
  count: 61
  problem: {M: 16, K: 7168, "N": 2112, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 106
    singleCoreK: 7168
    baseM: 16
    baseN: 64
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 28
    stepKb: 4
    depthA1: 28
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 30.62
  times_for: 663ba0c3
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 106',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 3264, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.054
    limit: gm_to_l1
    pipes_us: {cube: 2.68, l1_to_l0: 9.52, gm_to_l1: 24.06, write_out: 0.67, scalar: 5.4, hbm: 21.07, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.14, conflicts: 0.11, l2_misses: 13.88, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 30500000
  fingerprint: 9c947478df64-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-ce97d3a2c7f2
- name: q_b
  count: 61
  problem: {M: 16, K: 1536, "N": 3072, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 154
    singleCoreK: 1536
    baseM: 16
    baseN: 64
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 6
    stepKb: 4
    depthA1: 6
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 13.54
  times_for: 0f0ce8f2
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 154',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 2752, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.038
    limit: gm_to_l1
    pipes_us: {cube: 0.84, l1_to_l0: 2.95, gm_to_l1: 7.49, write_out: 1.09, scalar: 2.11, hbm: 6.54, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.15, conflicts: 0.03, l2_misses: 4.39, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 9490000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 717fd3b3d68c-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-7bd5e04acaf3
- name: kv_b
  count: 61
  problem: {M: 16, K: 512, "N": 4096, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 205
    singleCoreK: 512
    baseM: 16
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 2
    depthA1: 4
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 9.21
  times_for: eb43e5b9
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 205',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 65536}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.025
    limit: launch
    pipes_us: {cube: 0.37, l1_to_l0: 1.22, gm_to_l1: 3.45, write_out: 0.7, scalar: 1.15, hbm: 2.9, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.14, conflicts: 0.02, l2_misses: 2.03, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 4210000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 3439dc3438af-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-1dbd482cd224
- name: o
  count: 61
  problem: {M: 16, K: 2048, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 359
    singleCoreK: 2048
    baseM: 16
    baseN: 128
    baseK: 128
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
  predicted_us: 28.62
  times_for: bc13993d
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 359',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 7200, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.056
    limit: gm_to_l1
    pipes_us: {cube: 2.44, l1_to_l0: 8.3, gm_to_l1: 21.65, write_out: 1.15, scalar: 4.74, hbm: 20.4, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.16, conflicts: 0.03, l2_misses: 13.82, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 29400000
  fingerprint: d75ec6e2b8fd-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-8a94d74a0eeb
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
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 56
    stepKb: 4
    depthA1: 56
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 57.17
  times_for: 7c0b5a9c
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 231',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 7200, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.063
    limit: gm_to_l1
    pipes_us: {cube: 5.61, l1_to_l0: 19.04, gm_to_l1: 49.46, write_out: 0.67, scalar: 10.54, hbm: 45.79, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.14, conflicts: 0.1, l2_misses: 30.86, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 66300000
  fingerprint: c508c5651285-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-b06cc4d226d1
- name: down
  count: 3
  problem: {M: 16, K: 2304, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 359
    singleCoreK: 2304
    baseM: 16
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 18
    stepKb: 4
    depthA1: 18
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 31.38
  times_for: 2c35955f
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 359',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 7200, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.057
    limit: gm_to_l1
    pipes_us: {cube: 2.75, l1_to_l0: 9.34, gm_to_l1: 24.45, write_out: 1.15, scalar: 5.42, hbm: 22.83, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.16, conflicts: 0.04, l2_misses: 15.55, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 33100000
  fingerprint: 39939dd43539-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-4a9d7a29399d
- name: router
  count: 58
  problem: {M: 16, K: 7168, "N": 256, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 13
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
  predicted_us: 11.04
  times_for: 3b989b6d
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 13',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 4096}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.018
    limit: gm_to_l1
    pipes_us: {cube: 0.48, l1_to_l0: 1.88, gm_to_l1: 5.21, write_out: 0.3, scalar: 1.49, hbm: 2.69, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.12, conflicts: 0.13, l2_misses: 2.27, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 3900000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 8be8581f990c-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-1c87b8b83989
- name: expert_gate_up
  count: 7424
  problem: {M: 1, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 26
    singleCoreK: 7168
    baseM: 16
    baseN: 32
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 28
    stepKb: 4
    depthA1: 28
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 11.68
  times_for: 89d8ce58
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 26',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 512}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.002
    limit: gm_to_l1
    pipes_us: {cube: 0.97, l1_to_l0: 3.27, gm_to_l1: 5.87, write_out: 0.2, scalar: 2.74, hbm: 5.08, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.02, conflicts: 0.02, l2_misses: 2.68, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 7350000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 7b3da54258e4-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-0ee40d040e0c
- name: expert_down
  count: 7424
  problem: {M: 1, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1
    singleCoreN: 359
    singleCoreK: 256
    baseM: 16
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
  predicted_us: 8.538
  times_for: 83f9a3c1
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 1, column (i / 1 % 20) * 359',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 7168}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.001
    limit: launch
    pipes_us: {cube: 0.31, l1_to_l0: 1.04, gm_to_l1: 2.85, write_out: 0.58, scalar: 1.01, hbm: 2.53, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.01, conflicts: 0.01, l2_misses: 1.72, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 3670000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 6aa7cd994933-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-17c15ff7bd50
- name: shared_gate_up
  count: 58
  problem: {M: 16, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 16
    singleCoreN: 26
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
  predicted_us: 13.97
  times_for: 2db36927
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 26',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 8192}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.029
    limit: gm_to_l1
    pipes_us: {cube: 0.97, l1_to_l0: 3.76, gm_to_l1: 8.07, write_out: 0.93, scalar: 2.91, hbm: 5.23, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.18, conflicts: 0.13, l2_misses: 3.26, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 7570000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 5fef1c329560-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-c1c4c54855e5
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
    baseN: 128
    baseK: 64
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 4
    depthA1: 4
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 8.71
  times_for: 376d1a8a
  errors: []
  cautions: []
  needs: ['Launch 19 blocks, on a grid of 1 along M x 19 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 19) * 384',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 114688}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.023
    limit: launch
    pipes_us: {cube: 0.41, l1_to_l0: 1.24, gm_to_l1: 3.04, write_out: 0.8, scalar: 1.44, hbm: 2.54, vector: 0.0, launch: 4.83}
    costs_us: {alignment: 0.06, conflicts: 0.01, l2_misses: 1.55, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 19.0, B: 1.0}
    hbm_bytes: 3680000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 09ea8ab514b8-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-945f711e6098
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
    baseN: 64
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 28
    stepKb: 4
    depthA1: 28
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 180.7
  times_for: 8d68b63e
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 16, column (i / 1 % 20) * 808',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 1664, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.07
    limit: gm_to_l1
    pipes_us: {cube: 18.8, l1_to_l0: 67.36, gm_to_l1: 166.8, write_out: 4.15, scalar: 34.61, hbm: 160.67, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.13, conflicts: 0.08, l2_misses: 106.06, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 232000000
  fingerprint: 08ca8b45cc90-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-31683a528afb
- name: qkv_a
  count: 61
  problem: {M: 64, K: 7168, "N": 2112, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 106
    singleCoreK: 7168
    baseM: 64
    baseN: 112
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 5
    stepKb: 5
    depthA1: 10
    depthB1: 10
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 39.45
  times_for: 5ad551fb
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 106',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 13056, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.167
    limit: gm_to_l1
    pipes_us: {cube: 7.91, l1_to_l0: 10.52, gm_to_l1: 31.75, write_out: 1.39, scalar: 6.06, hbm: 21.54, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.14, conflicts: 0.62, l2_misses: 18.36, tails_and_idle_cores: 0.02}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 31200000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 69d17e40339d-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-d469b091360f
- name: q_b
  count: 61
  problem: {M: 64, K: 1536, "N": 3072, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 154
    singleCoreK: 1536
    baseM: 64
    baseN: 64
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 6
    stepKb: 4
    depthA1: 6
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 15.55
  times_for: 10b97d37
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 154',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 11008, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.132
    limit: gm_to_l1
    pipes_us: {cube: 2.44, l1_to_l0: 3.91, gm_to_l1: 8.94, write_out: 4.35, scalar: 2.11, hbm: 6.65, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.57, conflicts: 0.11, l2_misses: 4.21, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 9630000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: c83f376e4b27-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-420b905079e5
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
    baseN: 128
    baseK: 128
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 2
    depthA1: 4
    depthB1: 4
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 10.14
  times_for: 5034e19b
  errors: []
  cautions: []
  needs: ['Launch 16 blocks, on a grid of 1 along M x 16 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 16) * 256',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: whole, outputs: 262144}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.09
    limit: launch
    pipes_us: {cube: 1.27, l1_to_l0: 1.64, gm_to_l1: 4.4, write_out: 1.04, scalar: 1.15, hbm: 2.94, vector: 0.0, launch: 4.58}
    costs_us: {alignment: 0.25, conflicts: 0.04, l2_misses: 2.3, tails_and_idle_cores: 0.02}
    cores_on_a_line: {A: 16.0, B: 1.0}
    hbm_bytes: 4260000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: d4f817fb1776-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-54e98895a5e7
- name: o
  count: 61
  problem: {M: 64, K: 2048, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 359
    singleCoreK: 2048
    baseM: 64
    baseN: 96
    baseK: 128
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
  predicted_us: 31.05
  times_for: e283198c
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 359',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 20608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.205
    limit: gm_to_l1
    pipes_us: {cube: 7.62, l1_to_l0: 10.6, gm_to_l1: 23.95, write_out: 5.88, scalar: 6.3, hbm: 20.54, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.59, conflicts: 0.13, l2_misses: 11.83, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 29600000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: 60a1dab5e898-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-830d770bb97d
- name: gate_up
  count: 3
  problem: {M: 64, K: 7168, "N": 4608, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 231
    singleCoreK: 7168
    baseM: 64
    baseN: 256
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
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 66.04
  times_for: 4f3f67a3
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 231',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 28800, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.217
    limit: gm_to_l1
    pipes_us: {cube: 16.81, l1_to_l0: 20.04, gm_to_l1: 57.73, write_out: 1.41, scalar: 11.21, hbm: 46.29, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 1.5, conflicts: 0.65, l2_misses: 34.98, tails_and_idle_cores: 0.02}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 67000000
  fingerprint: c6f768278423-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-726cabdd69a0
- name: down
  count: 3
  problem: {M: 64, K: 2304, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 359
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
  predicted_us: 33.98
  times_for: f9dbc2de
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 359',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 28800, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.1
    share_of_peak: 0.211
    limit: gm_to_l1
    pipes_us: {cube: 8.27, l1_to_l0: 10.78, gm_to_l1: 26.89, write_out: 4.61, scalar: 5.67, hbm: 22.99, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.62, conflicts: 0.15, l2_misses: 14.48, tails_and_idle_cores: 0.01}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 33300000
  fingerprint: 20a13545623a-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-271ad45804d1
- name: router
  count: 58
  problem: {M: 64, K: 7168, "N": 256, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 32
    singleCoreN: 26
    singleCoreK: 7168
    baseM: 32
    baseN: 32
    baseK: 320
    stepM: 1
    stepN: 1
    stepKa: 4
    stepKb: 12
    depthA1: 8
    depthB1: 12
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 15.77
  times_for: 191f6842
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 32, column (i / 2 % 10) * 26',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 16384}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.051
    limit: gm_to_l1
    pipes_us: {cube: 1.38, l1_to_l0: 3.63, gm_to_l1: 9.42, write_out: 0.57, scalar: 2.38, hbm: 3.17, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.38, conflicts: 0.16, l2_misses: 4.14, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 10.0, B: 2.0}
    hbm_bytes: 4590000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: 1bd7bfc470fa-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-e7a526568ed9
- name: expert_gate_up
  count: 14848
  problem: {M: 2, K: 7168, "N": 512, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 2
    singleCoreN: 26
    singleCoreK: 7168
    baseM: 16
    baseN: 32
    baseK: 256
    stepM: 1
    stepN: 1
    stepKa: 28
    stepKb: 4
    depthA1: 28
    depthB1: 8
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 11.82
  times_for: 5a5d58ad
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 2, column (i / 1 % 20) * 26',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 1024}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.004
    limit: gm_to_l1
    pipes_us: {cube: 0.97, l1_to_l0: 3.27, gm_to_l1: 6.01, write_out: 0.21, scalar: 2.74, hbm: 5.09, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.03, conflicts: 0.02, l2_misses: 2.73, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 7370000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: d5ea48f3f0e1-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-20906a95191f
- name: expert_down
  count: 14848
  problem: {M: 2, K: 256, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 18
    singleCoreM: 2
    singleCoreN: 399
    singleCoreK: 256
    baseM: 16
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
  predicted_us: 8.554
  times_for: 454783e3
  errors: []
  cautions: []
  needs: ['Launch 18 blocks, on a grid of 1 along M x 18 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 2, column (i / 1 % 18) * 399',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: whole, outputs: 14336}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.003
    limit: launch
    pipes_us: {cube: 0.36, l1_to_l0: 1.18, gm_to_l1: 3.13, write_out: 0.81, scalar: 1.32, hbm: 2.53, vector: 0.0, launch: 4.75}
    costs_us: {alignment: 0.02, conflicts: 0.01, l2_misses: 1.72, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 18.0, B: 1.0}
    hbm_bytes: 3670000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: fe279933a30c-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-c145b7ef86c8
- name: shared_gate_up
  count: 58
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
- name: lm_head
  count: 1
  problem: {M: 64, K: 7168, "N": 16160, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 64
    singleCoreN: 808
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
  predicted_us: 193.6
  times_for: f10627f1
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 1 along M x 20 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 1) * 64, column (i / 1 % 20) * 808',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 51712, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.26
    limit: gm_to_l1
    pipes_us: {cube: 58.29, l1_to_l0: 67.2, gm_to_l1: 181.09, write_out: 2.52, scalar: 41.33, hbm: 162.79, vector: 0.0, launch: 4.92}
    costs_us: {alignment: 0.51, conflicts: 1.24, l2_misses: 106.49, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 20.0, B: 1.0}
    hbm_bytes: 234000000
    outside_evidence: [few blocks with sides other than powers of two were measured]
  fingerprint: f3d79c8558d5-4473520a8bee-43de48c437b1-a3640d750b9a-fcfd6a82f96a-6b86b273ff34-11b4a154d38b
