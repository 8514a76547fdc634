"""From a Hugging Face config to the matmuls that a server runs: config, layers, quantisation, and then rows."""
