"""Everything that is seen and heard, and the only layer that uses pygame. Private."""
