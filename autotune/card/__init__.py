"""Timing tilings on a card, by a kernel's runner or the user's command, and keeping the times."""
