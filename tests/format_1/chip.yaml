# Written by `autotune calibrate`.
format: 1
soc: Ascend910B3
cube_cores: 20
vector_cores: 40
freq_mhz: 1800.0
l0a_bytes: 65536
l0b_bytes: 65536
l0c_bytes: 131072
l1_bytes: 524288
l1_reserved_bytes: 256
bias_table_bytes: 1024
ub_bytes: 188160
staging_bytes: 196608
l2_bytes: 201326592
memory_bytes: 68719476736
hbm_share: 1.0
l0a_bytes_per_cycle: 256
l0b_bytes_per_cycle: 128
macs_per_cycle: {fp16: 4096, bf16: 4096, fp32: 1024, int8: 8192}
measurements: ''
rates:
  launch_us: 1.306                  # us; fitted
  launch_per_core_us: 0.08475       # us; fitted
  vector_launch_us: 8.099           # us; fitted
  runtime_tiling_us: 2              # us; fitted
  scalar_step_cycles: 127.9         # cycles; fitted
  scalar_copy_cycles: 150           # cycles; fitted
  cube_start_cycles: 30.22          # cycles; fitted
  load_start_cycles: 50             # cycles; fitted
  fp32_transpose_loss: 0.5798       # share; fitted
  handover_cycles: 127.3            # cycles; fitted
  copy_start_us: 0.09068            # us; fitted
  copy_bytes_per_cycle: 126         # B/cycle; fitted
  request_cycles: 3.543             # cycles; fitted
  tiny_row_cycles: 16.77            # cycles; fitted
  sharer_slowdown: 0.0064           # share; fitted
  conflict_cycles: 90.75            # cycles; fitted
  odd_row_cycles: 0.4259            # cycles; fitted
  queue_slack: 0.2154               # share; fitted
  hbm_tb_per_s: 1.45                # TB/s; fitted
  miss_ns_per_kb: 4.641             # ns/kB; fitted
  hbm_queueing: 0.3203              # share; fitted
  hbm_knee: 11.13                   # exponent; fitted
  l2_reach: 1.079                   # L2 sizes; fitted
  l2_sharpness: 6.767               # exponent; fitted
  dirty_reach: 1.176                # L2 sizes; fitted
  dirty_sharpness: 2.735            # exponent; fitted
  write_back_cost: 3.075            # reads; fitted
  pitch_hbm_loss: 1.332             # share; fitted
  write_start_us: 0.184             # us; fitted
  write_bytes_per_cycle: 102.5      # B/cycle; fitted
  partial_line_cost: 2.79           # bytes; fitted
  partial_write_ns: 1               # ns; fitted
  unit_flag_exposed: 0.2609         # share; fitted
  prepass_us: 8.138                 # us; fitted
  prepass_bytes_per_cycle: 28.21    # B/cycle; fitted
  sum_load_us: 0.4994               # us; fitted
  vector_bytes_per_cycle: 85        # B/cycle; fitted
  message_us: 1.5                   # us; fitted
