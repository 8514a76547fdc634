"""A user's own Ascend C kernel on the Matmul API, with the MDL or the Norm template."""
