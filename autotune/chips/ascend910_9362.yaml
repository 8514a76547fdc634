# Atlas A3. "ini" is CANN 8.1.RC1's platform_config/Ascend910_9362.ini.
extends: atlas
soc: Ascend910_9362
cube_cores: 20              # ini
vector_cores: 40            # ini
freq_mhz: 1500              # ini
l2_bytes: 176160768         # ini
memory_bytes: 34359738368   # ini
