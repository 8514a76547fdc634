# What every Atlas A2 and A3 part shares. "ini" is CANN 8.1.RC1's platform_config/<soc>.ini, "devkit" is asc-devkit 9.1.0.
extends: rates
architecture: atlas_a2
design:
  title: Atlas A2 and A3
  families:
    - {title: Atlas A2, prefix: ascend910b, called: '(atlas)?(\d00[a-z]?)?a2|910bx?'}
    - {title: Atlas A3, prefix: ascend910_93, called: '(atlas)?(\d00[a-z]?)?a3|910c|91093(xx)?'}
  sector_bytes: 512           # devkit: a line has no parts
  max_pitch: 65535            # devkit: the copy instruction's 16-bit stride
  hf32_speedup: 2             # devkit's table of cube rates: 16 x 16 x 8 a cycle, against 16 x 16 x 4
  has_vector_model: true
  has_known_tilers: true
  has_known_build: true
l0a_bytes: 65536              # ini
l0b_bytes: 65536              # ini
l0c_bytes: 131072             # ini
l1_bytes: 524288              # ini
l1_reserved_bytes: 256        # devkit: the host keeps these for messages between cube and vector cores
bias_table_bytes: 1024        # ini
ub_bytes: 188160              # devkit, architecture 2201: the ini's 196608 less the API's reserve
staging_bytes: 196608         # devkit, kfc_comm_client.h: a vector core's ring in the system workspace
l2_bytes: 201326592           # ini, unless the part says otherwise
memory_bytes: 68719476736     # ini, unless the part says otherwise
hbm_share: 1                  # the fitted HBM rate holds for the 64 GiB parts on which it was measured
l0a_bytes_per_cycle: 256      # devkit's table of cube instruction rates; the ini's 512 is not seen in profiles
l0b_bytes_per_cycle: 128      # likewise, against the ini's 256
macs_per_cycle: {fp16: 4096, bf16: 4096, fp32: 1024, int8: 8192}   # devkit, same table
measurements: ""
