# The 32-core 950DT. "ini" is hicann/pypto's platform_config/950DT_9581.ini.
extends: a5
soc: Ascend950DT_9581
cube_cores: 32              # ini
vector_cores: 64            # ini
memory_bytes: 154618822656  # ini
hbm_share: 2.2              # DeepGEMM-Ascend's effective 3.5 TB/s over the PR's 1.6; the ini's rates give 2.6
