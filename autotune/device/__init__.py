"""Searches by the clock of a card, and studies that outlive a process."""
