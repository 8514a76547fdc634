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
  predicted_us: 209.9
  predicted_low_us: 191.0
  predicted_high_us: 232.8
  ranked_us: 218.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 256, singleCoreK: 8192, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 236.4
  gain: {ratio: 1.126, low: 1.042, high: 1.182, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 256 copies, not 384, so GM to L1 takes 199.8 us, not 215.9.
  times_for: 9d630825
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 256',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 65536, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.048
    share_of_peak: 0.694
    limit: gm_to_l1
    pipes_us: {cube: 151.99, l1_to_l0: 115.58, gm_to_l1: 199.83, write_out: 2.18, scalar: 58.93, hbm: 34.23, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 3.04, l2_misses: 48.61, tails_and_idle_cores: 0.0}
    correction: 0.999
    cores_on_a_line: {A: 5.0, B: 4.0}
    hbm_bytes: 54700000
  fingerprint: 7a9f124a0b2a-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-ad6885ee16c8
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
    stepKb: 2
    depthA1: 8
    depthB1: 4
    iterateOrder: 1
    dbL0A: 2
    dbL0B: 2
    dbL0C: 2
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 161.9
  predicted_low_us: 145.6
  predicted_high_us: 182.0
  ranked_us: 169.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 1639, singleCoreK: 1024, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 340.2
  gain: {ratio: 2.101, low: 1.581, high: 2.502, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, write-out takes 38.7 us, not 230.4.
  times_for: 855edc19
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 1664',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 131072, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.054
    share_of_peak: 0.72
    limit: cube
    pipes_us: {cube: 123.49, l1_to_l0: 108.7, gm_to_l1: 107.09, write_out: 38.74, scalar: 52.28, hbm: 14.43, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.36, conflicts: 0.11, l2_misses: 2.99, tails_and_idle_cores: 0.9}
    correction: 1.023
    cores_on_a_line: {A: 2.9, B: 4.0}
    hbm_bytes: 21700000
  fingerprint: b7f6aad37eb5-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-b755058d7b55
- name: gate_up
  count: 80
  problem: {M: 2048, K: 8192, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 768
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
  predicted_us: 1052.0
  predicted_low_us: 984.2
  predicted_high_us: 1130.0
  ranked_us: 1084.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 1434, singleCoreK: 8192, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 1368.0
  gain: {ratio: 1.3, low: 1.11, high: 1.428, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core writes 3,072 lines, not 6,144, so write-out takes 13.1 us, not 179.2.
  times_for: f8c31bc2
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      768', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 196608, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.034
    share_of_peak: 0.775
    limit: gm_to_l1
    pipes_us: {cube: 911.94, l1_to_l0: 693.47, gm_to_l1: 952.11, write_out: 13.08, scalar: 353.57, hbm: 123.07, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 6.18, l2_misses: 88.26, tails_and_idle_cores: 25.57}
    correction: 1.026
    cores_on_a_line: {A: 8.8, B: 2.0}
    hbm_bytes: 172000000
  fingerprint: 34e8f09be787-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-97cded01ca6e
- name: down
  count: 80
  problem: {M: 2048, K: 3584, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 512
    singleCoreN: 1664
    singleCoreK: 3584
    baseM: 256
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
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 511.6
  predicted_low_us: 468.5
  predicted_high_us: 563.3
  ranked_us: 531.9
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 1639, singleCoreK: 3584, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 7,
      depthA1: 2, depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 968.3
  gain: {ratio: 1.893, low: 1.512, high: 2.178, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 728 copies, not 1,792, so GM to L1 takes 469.4 us, not 807.7.
  times_for: '59743555'
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 512, column (i / 4 % 5) * 1664',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.045
    share_of_peak: 0.797
    limit: gm_to_l1
    pipes_us: {cube: 432.22, l1_to_l0: 276.91, gm_to_l1: 469.38, write_out: 32.79, scalar: 168.8, hbm: 53.44, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 18.62, conflicts: 5.55, l2_misses: 44.06, tails_and_idle_cores: 3.18}
    correction: 0.98
    cores_on_a_line: {A: 4.9, B: 4.0}
    hbm_bytes: 77400000
  fingerprint: 9e34b32f90c9-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-c1b1f1b92c52
- name: lm_head
  count: 1
  problem: {M: 2048, K: 8192, "N": 16032, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1024
    singleCoreN: 1632
    singleCoreK: 8192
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
  predicted_us: 2313.0
  predicted_low_us: 2125.0
  predicted_high_us: 2537.0
  ranked_us: 2401.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 512, singleCoreN: 3207, singleCoreK: 8192, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 3026.0
  gain: {ratio: 1.308, low: 1.112, high: 1.44, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, write-out takes 114.7 us, not 453.1, and the pipes overlap better.
  times_for: 94b238a1
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 2 along M x 10 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 2) * 1024, column (i / 2 % 10) *
      1632', 'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to
      A false and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 212992, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.043
    share_of_peak: 0.789
    limit: gm_to_l1
    pipes_us: {cube: 1939.46, l1_to_l0: 1256.76, gm_to_l1: 2088.79, write_out: 114.68, scalar: 766.08, hbm: 294.49, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 84.0, conflicts: 29.08, l2_misses: 193.93, tails_and_idle_cores: 21.57}
    correction: 1.02
    cores_on_a_line: {A: 9.8, B: 2.0}
    hbm_bytes: 347000000
  fingerprint: 6254d5dde37f-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-40ca919f0b64
- name: qkv
  count: 80
  problem: {M: 8192, K: 8192, "N": 1280, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 2048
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
  predicted_us: 759.9
  predicted_low_us: 700.7
  predicted_high_us: 830.0
  ranked_us: 786.7
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 2048, singleCoreN: 256, singleCoreK: 8192, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 875.5
  gain: {ratio: 1.152, low: 1.073, high: 1.205, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 1,024 copies, not 1,536, so GM to L1 takes 737.1 us, not 801.3.
  times_for: 59b4cf72
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 4 along M x 5 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 4) * 2048, column (i / 4 % 5) * 256',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)']
  verified: {scope: parts, outputs: 65536, parts: 1}
  prediction:
    counts: backend
    expected_error: 0.041
    share_of_peak: 0.767
    limit: gm_to_l1
    pipes_us: {cube: 607.96, l1_to_l0: 462.31, gm_to_l1: 737.11, write_out: 8.72, scalar: 235.72, hbm: 111.77, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 13.02, l2_misses: 124.99, tails_and_idle_cores: 0.0}
    correction: 1.011
    cores_on_a_line: {A: 5.0, B: 4.0}
    hbm_bytes: 162000000
  fingerprint: 23e2db6bef28-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-10517861d679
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
  predicted_us: 598.3
  predicted_low_us: 544.2
  predicted_high_us: 663.8
  ranked_us: 620.9
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 2048, singleCoreK: 1024, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 695.7
  gain: {ratio: 1.163, low: 1.014, high: 1.26, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 832 copies, not 1,248, so GM to L1 takes 481.1 us, not 540.7.
  times_for: d6d3d400
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 2048',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.048
    share_of_peak: 0.779
    limit: cube
    pipes_us: {cube: 493.97, l1_to_l0: 375.63, gm_to_l1: 481.15, write_out: 56.7, scalar: 199.1, hbm: 109.99, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 1.32, l2_misses: 8.85, tails_and_idle_cores: 6.09}
    correction: 1.011
    cores_on_a_line: {A: 4.0, B: 4.5}
    hbm_bytes: 74400000
  fingerprint: fc3a129ef40b-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-e26323e0f7b8
- name: gate_up
  count: 80
  problem: {M: 8192, K: 8192, "N": 7168, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1648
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
  predicted_us: 3832.0
  predicted_low_us: 3590.0
  predicted_high_us: 4110.0
  ranked_us: 3945.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 1792, singleCoreK: 8192, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 4686.0
  gain: {ratio: 1.223, low: 1.085, high: 1.313, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 5,824 copies, not 8,736, so GM to L1 takes 3,508.0 us, not 3,956.0.
  times_for: df5c2306
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1648, column (i / 5 % 4) * 1792',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 221184, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.033
    share_of_peak: 0.851
    limit: gm_to_l1
    pipes_us: {cube: 3425.92, l1_to_l0: 2625.42, gm_to_l1: 3507.99, write_out: 49.34, scalar: 1340.63, hbm: 384.01, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 23.99, l2_misses: 245.17, tails_and_idle_cores: 13.2}
    correction: 1.022
    cores_on_a_line: {A: 4.0, B: 5.0}
    hbm_bytes: 388000000
  fingerprint: 3754a8eb9121-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-e3bbfe023593
- name: down
  count: 80
  problem: {M: 8192, K: 3584, "N": 8192, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1664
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
    iterateOrder: 0
    dbL0A: 2
    dbL0B: 2
    dbL0C: 1
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 1878.0
  predicted_low_us: 1746.0
  predicted_high_us: 2032.0
  ranked_us: 1940.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 2048, singleCoreK: 3584, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 1, stepKb: 7,
      depthA1: 2, depthB1: 14, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 3040.0
  gain: {ratio: 1.619, low: 1.341, high: 1.817, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 2,912 copies, not 6,656, so GM to L1 takes 1,684.2 us, not 2,935.1.
  times_for: df3604a3
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 2048',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 262144, parts: 2}
  prediction:
    counts: backend
    expected_error: 0.037
    share_of_peak: 0.869
    limit: cube
    pipes_us: {cube: 1728.89, l1_to_l0: 1314.7, gm_to_l1: 1684.24, write_out: 56.7, scalar: 675.19, hbm: 235.99, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 0.0, conflicts: 7.75, l2_misses: 52.71, tails_and_idle_cores: 19.43}
    correction: 1.004
    cores_on_a_line: {A: 4.0, B: 4.5}
    hbm_bytes: 193000000
  fingerprint: c19766bfda18-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-6a81cd223f3c
- name: lm_head
  count: 1
  problem: {M: 8192, K: 8192, "N": 16032, dtype: bf16, out_dtype: bf16, trans_a: false, trans_b: true, bias: false}
  chip: ascend910b3
  kernel: mdl
  l2: cold
  tiling:
    usedCoreNum: 20
    singleCoreM: 1664
    singleCoreN: 4032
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
  predicted_us: 8990.0
  predicted_low_us: 8350.0
  predicted_high_us: 9737.0
  ranked_us: 9275.0
  baseline:
    source: GetTiling
    tiling: {usedCoreNum: 20, singleCoreM: 1639, singleCoreN: 4008, singleCoreK: 8192, baseM: 128, baseN: 256, baseK: 64, stepM: 1, stepN: 1, stepKa: 2, stepKb: 4,
      depthA1: 4, depthB1: 8, iterateOrder: 0, dbL0A: 2, dbL0B: 2, dbL0C: 1}
    predicted_us: 11080.0
  gain: {ratio: 1.232, low: 1.03, high: 1.366, basis: unvalidated}
  verdict: faster
  verdict_reason: By the model, a core makes 13,312 copies, not 19,968, so GM to L1 takes 7,983.8 us, not 8,804.6, and the pipes overlap better.
  times_for: dad0f6ec
  errors: []
  cautions: []
  needs: ['Launch 20 blocks, on a grid of 5 along M x 4 along N. With i = GetBlockIdx(), a core''s piece of C starts at row (i % 5) * 1664, column (i / 5 % 4) * 4032',
    'Build with CFG_MDL: the tiling does not name its template, and the default is Norm', 'Set ISTRANS in MatmulType, and the run-time transpose flags, to A false
      and B true (TRANS)', Call SetTail on the cores whose piece is clipped]
  verified: {scope: parts, outputs: 409600, parts: 4}
  prediction:
    counts: backend
    expected_error: 0.037
    share_of_peak: 0.812
    limit: gm_to_l1
    pipes_us: {cube: 7785.15, l1_to_l0: 5950.91, gm_to_l1: 7983.81, write_out: 425.39, scalar: 3064.3, hbm: 1103.98, vector: 0.0, launch: 5.17}
    costs_us: {alignment: 313.02, conflicts: 67.16, l2_misses: 502.15, tails_and_idle_cores: 61.16}
    correction: 1.025
    cores_on_a_line: {A: 4.0, B: 4.1}
    hbm_bytes: 1150000000
  advice:
  - option: kernel
    change: 'Use the matmulv3 kernel: search again with --kernel matmulv3'
    predicted_us: 8063.0
    gain: {ratio: 1.115, low: 1.032, high: 1.171, basis: unvalidated}
  fingerprint: 5bf8c4d736a5-7ca3c886f3d8-43de48c437b1-14c6e90217a9-fcfd6a82f96a-4b227777d4dd-b03608609c35
