"""Timing tilings on a card: running the user's command, reading msprof's files, and keeping the times."""
