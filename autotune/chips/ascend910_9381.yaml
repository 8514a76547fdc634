# Atlas A3. "ini" is CANN 8.1.RC1's platform_config/Ascend910_9381.ini.
extends: atlas
soc: Ascend910_9381
cube_cores: 24              # ini
vector_cores: 48            # ini
freq_mhz: 1800              # ini
