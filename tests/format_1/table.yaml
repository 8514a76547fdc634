format: 1
results:
- name: up
  count: 3
  problem: {M: 16, K: 256, "N": 512, dtype: fp16, out_dtype: fp16, trans_a: false, trans_b: false, bias: false}
  chip: ascend910b3
  kernel: matmulv3
  l2: cold
  tiling:
    usedCoreNum: 4
    singleCoreM: 16
    singleCoreN: 128
    singleCoreK: 256
    baseM: 16
    baseN: 128
    baseK: 64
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
    l2MTileCnt: 1
    l2NTileCnt: 4
    l2MTileBlock: 1
    l2NTileBlock: 1
    l2IterateOrder: 0
    tilingEnable: 0
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 3.546
  times_for: 778f4404
  errors: []
  cautions: []
  needs: [Install it as a knowledge bank entry; it acts only where aclnnMatmul sends this shape to MatMulV3]
  verified: {scope: whole, outputs: 8192}
  prediction:
    counts: backend
    expected_error: 0.12
    share_of_peak: 0.004
    limit: launch
    pipes_us: {cube: 0.14, l1_to_l0: 0.41, gm_to_l1: 1.4, write_out: 0.27, scalar: 0.62, hbm: 0.37, vector: 0.0, launch: 1.56}
    costs_us: {alignment: 0.46, conflicts: 0.01, l2_misses: 0.61, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 4.0, B: 2.0}
    hbm_bytes: 532000
    outside_evidence: [MatMulV3 was measured only with a warm L2, few runs under 20 us were measured]
  fingerprint: 185915e32f2b-a0ddf4eb6204-e54f1c949ccb-a3640d750b9a-fcfd6a82f96a-2f658e207f99-ee04ac3fea95
- name: down
  count: 3
  problem: {M: 16, K: 512, "N": 256, dtype: fp16, out_dtype: fp16, trans_a: false, trans_b: false, bias: false}
  chip: ascend910b3
  kernel: norm
  l2: cold
  tiling:
    usedCoreNum: 2
    singleCoreM: 16
    singleCoreN: 128
    singleCoreK: 512
    baseM: 16
    baseN: 128
    baseK: 128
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
  options: {split_k: false, unit_flag: false, k_stagger: false, static_tiling: false}
  predicted_us: 6.881
  times_for: 9ddf6076
  errors: []
  cautions: []
  verified: {scope: whole, outputs: 4096}
  prediction:
    counts: backend
    expected_error: 0.13
    share_of_peak: 0.002
    limit: launch
    pipes_us: {cube: 0.21, l1_to_l0: 0.72, gm_to_l1: 2.86, write_out: 0.27, scalar: 1.03, hbm: 0.37, vector: 0.0, launch: 3.39}
    costs_us: {alignment: 0.8, conflicts: 0.01, l2_misses: 1.41, tails_and_idle_cores: 0.0}
    cores_on_a_line: {A: 2.0, B: 2.0}
    hbm_bytes: 541000
    outside_evidence: [few runs under 20 us were measured]
  fingerprint: d344198c926a-a0ddf4eb6204-580c50a45dc5-a3640d750b9a-fcfd6a82f96a-2f658e207f99-59785790db2a
