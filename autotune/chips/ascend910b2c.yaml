# Atlas A2. "ini" is CANN 8.1.RC1's platform_config/Ascend910B2C.ini.
extends: atlas
soc: Ascend910B2C
cube_cores: 24              # ini
vector_cores: 48            # ini
freq_mhz: 1800              # ini
# The ini gives no memory size, so that of the other parts is assumed.
measurements: 46 Matmul API tilings of one small problem
