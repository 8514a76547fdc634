# Atlas A2. "ini" is CANN 8.1.RC1's platform_config/Ascend910B4-1.ini.
extends: atlas
soc: Ascend910B4-1
cube_cores: 20              # ini
vector_cores: 40            # ini
freq_mhz: 1650              # Huawei's modelling tool msKPP; the ini says 1500
l2_bytes: 176160768         # ini
memory_bytes: 34359738368   # ini
