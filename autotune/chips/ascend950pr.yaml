# The 32-core 950PR. "ini" is hicann/pypto's platform_config/950PR_9589.ini.
extends: a5
soc: Ascend950PR_9589
cube_cores: 32              # ini
vector_cores: 64            # ini
measurements: 9 Matmul API tilings of one problem, and copies
