"""The frozen nouns that every layer shares, and the plumbing that reads and writes them. No kernel's logic is here."""
