"""A result document as one HTML page, which needs no network and no other file."""
