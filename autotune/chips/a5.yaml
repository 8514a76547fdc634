# What every 950 shares: architecture 3510, also called A5 and 910_95. None of it was run on a card by this project.
# "ini" is hicann/pypto's platform_config/950*.ini, "devkit" is asc-devkit 9.1.0.
extends: a5_rates
architecture: a5
design:
  title: the 950
  families:
    - {title: '950', prefix: ascend950, called: '(atlas)?a5|950|91095(xx)?'}
  sector_bytes: 128           # devkit: a 512-byte line has four sectors
  max_pitch: null             # devkit: a copy takes any pitch, without intrinsicsCheck
  hf32_speedup: 8             # devkit's table of cube rates: 16 x 16 x 8 a cycle, against 16 x 16 x 1
  has_vector_model: false     # L0C to UB and UB to L1 are on-chip paths here
  has_known_tilers: false
  has_known_build: false
  caveat: the 950's ranking is unvalidated
freq_mhz: 1650                # ini
l0a_bytes: 65536              # ini
l0b_bytes: 65536              # ini
l0c_bytes: 262144             # ini
l1_bytes: 524288              # ini
l1_reserved_bytes: 0          # devkit: messages between cube and vector cores have a buffer of their own
bias_table_bytes: 4096        # ini
ub_bytes: 253952              # ini: 256 KiB less the API's reserve
staging_bytes: 0              # devkit: nothing passes through GM between cube and vector cores
l2_bytes: 134217728           # ini
memory_bytes: 137438953472    # ini, unless the part says otherwise
hbm_share: 1                  # the fitted HBM rate is a 950PR's
l0a_bytes_per_cycle: 256      # ini and devkit
l0b_bytes_per_cycle: 256      # ini and devkit
macs_per_cycle: {fp16: 4096, bf16: 4096, fp32: 256, int8: 8192, fp8_e4m3: 8192, fp8_e5m2: 8192}   # devkit, same table
measurements: ""
