# Atlas A2. "ini" is CANN 8.1.RC1's platform_config/Ascend910B3.ini.
extends: atlas
soc: Ascend910B3
cube_cores: 20              # ini
vector_cores: 40            # ini
freq_mhz: 1800              # ini
measurements: 1,232 MatMulV3 runs, and micro-benchmarks
