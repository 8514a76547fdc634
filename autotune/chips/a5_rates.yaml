# Written by `python benchmarks/ascend950.py --refit`; docs/ascend950.md gives the runs.
rates:
  launch_us: 0.9609                 # us; fitted
  launch_per_core_us: 0.112         # us; fitted
  vector_launch_us: 5               # us; held
  runtime_tiling_us: 2              # us; held
  scalar_step_cycles: 130           # cycles; held
  scalar_copy_cycles: 150           # cycles; held
  tile_pause_us: 0.2                # us; held
  cube_start_cycles: 28.4           # cycles; fitted
  load_start_cycles: 42.61          # cycles; fitted
  fp32_transpose_loss: 0.3          # share; held
  handover_cycles: 130              # cycles; held
  copy_start_us: 0.1819             # us; fitted
  copy_bytes_per_cycle: 110.2       # B/cycle; fitted
  lone_core_gain: 0.04145           # share; fitted
  nz_copy_gain: 0.2                 # share; held
  request_cycles: 3.3               # cycles; held
  tiny_row_cycles: 16               # cycles; held
  sharer_slowdown: 0.01403          # share; fitted
  conflict_cycles: 39.32            # cycles; fitted
  odd_row_cycles: 0.4               # cycles; held
  queue_slack: 0.4                  # share; held
  prefetch_gain: 0.5                # share; held
  hbm_tb_per_s: 1.584               # TB/s; fitted
  miss_bunching: 0.7                # exponent; held
  miss_ns_per_kb: 0.6944            # ns/kB; fitted
  hbm_queueing: 0.01572             # share; fitted
  hbm_knee: 20.29                   # exponent; fitted
  l2_reach: 1                       # L2 sizes; held
  l2_sharpness: 10                  # exponent; held
  dirty_reach: 1.2                  # L2 sizes; held
  dirty_sharpness: 3                # exponent; held
  write_back_cost: 2                # reads; held
  pitch_hbm_loss: 0.4               # share; held
  write_start_us: 0.2               # us; held
  write_bytes_per_cycle: 183.3      # B/cycle; fitted
  write_request_cycles: 32.64       # cycles; fitted
  partial_line_cost: 2              # bytes; held
  partial_write_ns: 0.5             # ns; held
  unit_flag_exposed: 0.4            # share; held
  prepass_us: 5                     # us; held
  prepass_bytes_per_cycle: 30       # B/cycle; held
  sum_load_us: 0.02257              # us; fitted
  vector_bytes_per_cycle: 55.1      # B/cycle; fitted
  message_us: 1.5                   # us; held
