# Written by `python benchmarks/model_accuracy.py --refit`; docs/model.md gives meanings and sources.
rates:
  launch_us: 1.591                  # us; fitted
  launch_per_core_us: 0.09924       # us; fitted
  vector_launch_us: 7.929           # us; fitted
  runtime_tiling_us: 2              # us; held
  scalar_step_cycles: 131           # cycles; fitted
  scalar_copy_cycles: 150           # cycles; held
  tile_pause_us: 0.2156             # us; fitted
  cube_start_cycles: 10.45          # cycles; fitted
  load_start_cycles: 71.43          # cycles; fitted
  fp32_transpose_loss: 0.3926       # share; fitted
  handover_cycles: 157.7            # cycles; fitted
  copy_start_us: 0.1022             # us; fitted
  copy_bytes_per_cycle: 124.7       # B/cycle; fitted
  lone_core_gain: 0.15              # share; held
  nz_copy_gain: 0.2                 # share; held
  request_cycles: 3.55              # cycles; fitted
  tiny_row_cycles: 16.75            # cycles; fitted
  sharer_slowdown: 0.008            # share; held
  conflict_cycles: 67.47            # cycles; fitted
  odd_row_cycles: 0.59              # cycles; fitted
  queue_slack: 0.1596               # share; fitted
  prefetch_gain: 0.7115             # share; fitted
  hbm_tb_per_s: 1.623               # TB/s; fitted
  miss_bunching: 0.7869             # exponent; fitted
  miss_ns_per_kb: 2.907             # ns/kB; fitted
  hbm_queueing: 0.5547              # share; fitted
  hbm_knee: 10.6                    # exponent; fitted
  l2_reach: 1.09                    # L2 sizes; fitted
  l2_sharpness: 8.625               # exponent; fitted
  dirty_reach: 1.168                # L2 sizes; fitted
  dirty_sharpness: 2.638            # exponent; fitted
  write_back_cost: 3.628            # reads; fitted
  pitch_hbm_loss: 1.343             # share; fitted
  write_start_us: 0.2321            # us; fitted
  write_bytes_per_cycle: 115        # B/cycle; held
  write_request_cycles: 11.18       # cycles; fitted
  partial_line_cost: 2.328          # bytes; fitted
  partial_write_ns: 0.5             # ns; held
  unit_flag_exposed: 0.3529         # share; fitted
  prepass_us: 5.771                 # us; fitted
  prepass_bytes_per_cycle: 31.81    # B/cycle; fitted
  sum_load_us: 0.4646               # us; fitted
  vector_bytes_per_cycle: 100       # B/cycle; held
  message_us: 1.5                   # us; held
