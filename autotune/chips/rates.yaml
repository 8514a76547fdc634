# Written by `python benchmarks/model_accuracy.py --refit`; docs/model.md gives meanings and sources.
rates:
  launch_us: 1.375                  # us; fitted
  launch_per_core_us: 0.08085       # us; fitted
  vector_launch_us: 8.588           # us; fitted
  runtime_tiling_us: 2              # us; held
  scalar_step_cycles: 127.9         # cycles; fitted
  scalar_copy_cycles: 150           # cycles; held
  cube_start_cycles: 27.81          # cycles; fitted
  load_start_cycles: 50.06          # cycles; fitted
  fp32_transpose_loss: 0.6603       # share; fitted
  handover_cycles: 134.2            # cycles; fitted
  copy_start_us: 0.09               # us; fitted
  copy_bytes_per_cycle: 140.6       # B/cycle; fitted
  request_cycles: 3.112             # cycles; fitted
  crowding: 0.1498                  # share; fitted
  nz_copy_share: 0.7825             # share; fitted
  tiny_row_cycles: 16.5             # cycles; fitted
  sharer_slowdown: 0.004667         # share; fitted
  conflict_cycles: 91.68            # cycles; fitted
  odd_row_cycles: 0.4317            # cycles; fitted
  queue_slack: 0.2582               # share; fitted
  hbm_tb_per_s: 1.45                # TB/s; held
  miss_ns_per_kb: 4.582             # ns/kB; fitted
  hbm_queueing: 0.3068              # share; fitted
  hbm_knee: 11.97                   # exponent; fitted
  l2_reach: 1.093                   # L2 sizes; fitted
  l2_sharpness: 7.259               # exponent; fitted
  dirty_reach: 1.166                # L2 sizes; fitted
  dirty_sharpness: 2.742            # exponent; fitted
  write_back_cost: 3.08             # reads; fitted
  pitch_hbm_loss: 1.298             # share; fitted
  pitch_wait_loss: 0.4082           # share; fitted
  write_start_us: 0.1833            # us; fitted
  write_bytes_per_cycle: 102.9      # B/cycle; fitted
  partial_line_cost: 2.781          # bytes; fitted
  partial_write_ns: 1               # ns; held
  unit_flag_exposed: 0.3077         # share; fitted
  prepass_us: 8.155                 # us; fitted
  prepass_bytes_per_cycle: 27.07    # B/cycle; fitted
  sum_load_us: 0.4703               # us; fitted
  vector_bytes_per_cycle: 85        # B/cycle; held
  message_us: 1.5                   # us; held
