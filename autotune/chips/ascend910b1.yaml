# Atlas A2. "ini" is CANN 8.1.RC1's platform_config/Ascend910B1.ini.
extends: atlas
soc: Ascend910B1
cube_cores: 24              # ini
vector_cores: 48            # ini
freq_mhz: 1850              # ini
measurements: 6 Matmul API tilings of one problem
