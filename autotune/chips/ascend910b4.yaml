# Atlas A2. "ini" is CANN 8.1.RC1's platform_config/Ascend910B4.ini.
extends: atlas
soc: Ascend910B4
cube_cores: 20              # ini
vector_cores: 40            # ini
freq_mhz: 1650              # profiler cycle counters; at the ini's 1500, measured cube times would be impossible
l2_bytes: 100663296         # ini
memory_bytes: 34359738368   # ini
hbm_share: 0.5              # inferred: half the memory is half the stacks, which profiles of this part bear out
