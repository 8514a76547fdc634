# Written by `python benchmarks/model_accuracy.py --refit`; docs/model.md gives meanings and sources.
rates:
  launch_us: 1.472                  # us; fitted
  launch_per_core_us: 0.08945       # us; fitted
  vector_launch_us: 8.082           # us; fitted
  runtime_tiling_us: 2              # us; held
  scalar_step_cycles: 131           # cycles; fitted
  scalar_copy_cycles: 150           # cycles; held
  tile_pause_us: 0.2478             # us; fitted
  cube_start_cycles: 22.34          # cycles; fitted
  load_start_cycles: 86.33          # cycles; fitted
  fp32_transpose_loss: 0.3419       # share; fitted
  handover_cycles: 121.1            # cycles; fitted
  copy_start_us: 0.09816            # us; fitted
  copy_bytes_per_cycle: 125.6       # B/cycle; fitted
  lone_core_gain: 0.15              # share; held
  nz_copy_gain: 0.2                 # share; held
  request_cycles: 3.583             # cycles; fitted
  tiny_row_cycles: 16.76            # cycles; fitted
  sharer_slowdown: 0.008            # share; held
  conflict_cycles: 75.31            # cycles; fitted
  odd_row_cycles: 0.5826            # cycles; fitted
  queue_slack: 0.2209               # share; fitted
  prefetch_gain: 0.7342             # share; fitted
  hbm_tb_per_s: 1.642               # TB/s; fitted
  miss_bunching: 0.6282             # exponent; fitted
  miss_ns_per_kb: 3.462             # ns/kB; fitted
  hbm_queueing: 0.4763              # share; fitted
  hbm_knee: 11                      # exponent; fitted
  l2_reach: 1.076                   # L2 sizes; fitted
  l2_sharpness: 8.624               # exponent; fitted
  dirty_reach: 1.142                # L2 sizes; fitted
  dirty_sharpness: 2.62             # exponent; fitted
  write_back_cost: 3.597            # reads; fitted
  pitch_hbm_loss: 1.346             # share; fitted
  write_start_us: 0.2286            # us; fitted
  write_bytes_per_cycle: 115        # B/cycle; held
  write_request_cycles: 10.07       # cycles; fitted
  partial_line_cost: 2.064          # bytes; fitted
  partial_write_ns: 0.5             # ns; held
  unit_flag_exposed: 0.3287         # share; fitted
  prepass_us: 5.516                 # us; fitted
  prepass_bytes_per_cycle: 29.2     # B/cycle; fitted
  sum_load_us: 0.4776               # us; fitted
  vector_bytes_per_cycle: 100       # B/cycle; held
  message_us: 1.5                   # us; held
