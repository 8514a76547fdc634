# Atlas A2. "ini" is CANN 8.1.RC1's platform_config/Ascend910B2.ini.
extends: atlas
soc: Ascend910B2
cube_cores: 24              # ini
vector_cores: 48            # ini
freq_mhz: 1800              # ini
measurements: 19 MatMulV3 runs inside models, and other runs of unknown tilings
