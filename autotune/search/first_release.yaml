# What version 0.1.0 shipped, as far as it is part of the names that it gave to studies. Never change it.
rates:
  launch_us: 1.306
  launch_per_core_us: 0.08475
  vector_launch_us: 8.099
  runtime_tiling_us: 2
  scalar_step_cycles: 127.9
  scalar_copy_cycles: 150
  cube_start_cycles: 30.22
  load_start_cycles: 50
  fp32_transpose_loss: 0.5798
  handover_cycles: 127.3
  copy_start_us: 0.09068
  copy_bytes_per_cycle: 126
  request_cycles: 3.543
  tiny_row_cycles: 16.77
  sharer_slowdown: 0.0064
  conflict_cycles: 90.75
  odd_row_cycles: 0.4259
  queue_slack: 0.2154
  hbm_tb_per_s: 1.45
  miss_ns_per_kb: 4.641
  hbm_queueing: 0.3203
  hbm_knee: 11.13
  l2_reach: 1.079
  l2_sharpness: 6.767
  dirty_reach: 1.176
  dirty_sharpness: 2.735
  write_back_cost: 3.075
  pitch_hbm_loss: 1.332
  write_start_us: 0.184
  write_bytes_per_cycle: 102.5
  partial_line_cost: 2.79
  partial_write_ns: 1
  unit_flag_exposed: 0.2609
  prepass_us: 8.138
  prepass_bytes_per_cycle: 28.21
  sum_load_us: 0.4994
  vector_bytes_per_cycle: 85
  message_us: 1.5
measurements:
  ascend910b1: 6 Matmul API tilings of one problem
  ascend910b2c: 46 Matmul API tilings of one small problem
  ascend910b3: 1,056 MatMulV3 tilings, and micro-benchmarks
fields:   # of the default space, where today's has others
  baseK: [16, 32, 48, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384, 448, 512, 768, 1024]
