"""Turns counts into predicted time."""
