# Written by `python benchmarks/model_accuracy.py --refit`; docs/model.md gives meanings and sources.
rates:
  launch_us: 1.297                  # us; fitted
  launch_per_core_us: 0.08538       # us; fitted
  vector_launch_us: 8.151           # us; fitted
  runtime_tiling_us: 2              # us; held
  scalar_step_cycles: 128           # cycles; fitted
  scalar_copy_cycles: 150           # cycles; held
  cube_start_cycles: 30.3           # cycles; fitted
  load_start_cycles: 50             # cycles; held
  fp32_transpose_loss: 0.5832       # share; fitted
  handover_cycles: 128.2            # cycles; fitted
  copy_start_us: 0.09115            # us; fitted
  copy_bytes_per_cycle: 126         # B/cycle; fitted
  request_cycles: 3.553             # cycles; fitted
  tiny_row_cycles: 16.77            # cycles; fitted
  sharer_slowdown: 0.006466         # share; fitted
  conflict_cycles: 91.17            # cycles; fitted
  odd_row_cycles: 0.4239            # cycles; fitted
  queue_slack: 0.2233               # share; fitted
  hbm_tb_per_s: 1.45                # TB/s; held
  miss_ns_per_kb: 4.654             # ns/kB; fitted
  hbm_queueing: 0.3183              # share; fitted
  hbm_knee: 11.14                   # exponent; fitted
  l2_reach: 1.079                   # L2 sizes; fitted
  l2_sharpness: 6.976               # exponent; fitted
  dirty_reach: 1.174                # L2 sizes; fitted
  dirty_sharpness: 2.763            # exponent; fitted
  write_back_cost: 3.068            # reads; fitted
  pitch_hbm_loss: 1.335             # share; fitted
  write_start_us: 0.1838            # us; fitted
  write_bytes_per_cycle: 102.6      # B/cycle; fitted
  partial_line_cost: 2.798          # bytes; fitted
  partial_write_ns: 1               # ns; held
  unit_flag_exposed: 0.2641         # share; fitted
  prepass_us: 8.217                 # us; fitted
  prepass_bytes_per_cycle: 28.25    # B/cycle; fitted
  sum_load_us: 0.4952               # us; fitted
  vector_bytes_per_cycle: 85        # B/cycle; held
  message_us: 1.5                   # us; held
