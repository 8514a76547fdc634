# The cost model's constants, fitted by `python benchmarks/model_accuracy.py --refit`. docs/model.md gives their meanings and sources.
rates:
  launch_us: 1.351                  # us; fitted
  launch_per_core_us: 0.08242       # us; fitted
  vector_launch_us: 8.702           # us; fitted
  runtime_tiling_us: 2              # us; held
  scalar_step_cycles: 127.8         # cycles; fitted
  scalar_copy_cycles: 150           # cycles; held
  cube_start_cycles: 28.11          # cycles; fitted
  load_start_cycles: 49.83          # cycles; fitted
  fp32_transpose_loss: 0.6701       # share; fitted
  handover_cycles: 134.5            # cycles; fitted
  copy_start_us: 0.09009            # us; fitted
  copy_bytes_per_cycle: 139.9       # B/cycle; fitted
  request_cycles: 3.145             # cycles; fitted
  crowding: 0.1403                  # share; fitted
  nz_copy_share: 0.7894             # share; fitted
  tiny_row_cycles: 16.54            # cycles; fitted
  sharer_slowdown: 0.004616         # share; fitted
  conflict_cycles: 91.59            # cycles; fitted
  odd_row_cycles: 0.4304            # cycles; fitted
  queue_slack: 0.2537               # share; fitted
  hbm_tb_per_s: 1.45                # TB/s; held
  miss_ns_per_kb: 4.639             # ns/kB; fitted
  hbm_queueing: 0.3032              # share; fitted
  hbm_knee: 11.99                   # exponent; fitted
  l2_reach: 1.091                   # L2 sizes; fitted
  l2_sharpness: 7.194               # exponent; fitted
  dirty_reach: 1.163                # L2 sizes; fitted
  dirty_sharpness: 2.74             # exponent; fitted
  write_back_cost: 3.071            # reads; fitted
  pitch_hbm_loss: 1.298             # share; fitted
  pitch_wait_loss: 0.4432           # share; fitted
  write_start_us: 0.1833            # us; fitted
  write_bytes_per_cycle: 102.9      # B/cycle; fitted
  partial_line_cost: 2.804          # bytes; fitted
  unit_flag_exposed: 0.2977         # share; fitted
  prepass_us: 8.427                 # us; fitted
  prepass_bytes_per_cycle: 27.57    # B/cycle; fitted
  sum_load_us: 0.4629               # us; fitted
  vector_bytes_per_cycle: 85        # B/cycle; held
  message_us: 1.5                   # us; held
