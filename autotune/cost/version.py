"""Tables and stored predictions go stale by this number; measurements never do.

Raise it whenever a count, a predicted time or a search's winner changes. The golden tests fail until you do.
"""

MODEL_VERSION = 4
