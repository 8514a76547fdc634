# Atlas A3. "ini" is CANN 8.1.RC1's platform_config/Ascend910_9372.ini.
extends: atlas
soc: Ascend910_9372
cube_cores: 20              # ini
vector_cores: 40            # ini
freq_mhz: 1800              # ini
