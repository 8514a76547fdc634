"""What all kernels on an Ascend cube's Matmul template share: its fields, rules, closed forms and prediction."""
